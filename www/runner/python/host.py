"""What a judge or a terminal would give a program: familiar names, input, and no waiting."""

import builtins
import collections
import copy
import functools
import heapq
import io
import itertools
import math
import os
import random
import re
import shutil
import string
import sys
import typing
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .isolation import watch
from .stand_ins import install_stand_ins, reset_state

MODULES = (collections, copy, functools, heapq, itertools, math, random, string, sys, typing)
STARRED = (typing, collections, functools, heapq, itertools)
SUPPLIED = {
    **{
        name: getattr(module, name)
        for module in STARRED
        for name in getattr(module, "__all__", dir(module))
        if not name.startswith("_")
    },
    **{module.__name__: module for module in MODULES},
    "deepcopy": copy.deepcopy,
    "inf": math.inf,
    "exit": sys.exit,
    "quit": sys.exit,
}
# In Pyodide's own memory, like all its files.
FOLDER = "/tmp/program"
FILE_NAME = re.compile(r"""["'](?:\./)?((?:[\w-]+/)*[\w -]+\.(?:txt|csv|dat|in|json))["']""")
MOST_FILES = 20

install_stand_ins()
for supplied in (*MODULES, builtins):
    watch(supplied)


def lay_files(source: str, text: str | None) -> None:
    """Each file that a program names holds the input, for all that looks for it without `open`."""
    os.makedirs(FOLDER, exist_ok=True)
    if os.listdir(FOLDER):
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)
    for name in FILE_NAME.findall(source)[:MOST_FILES] if text else ():
        with suppress(OSError):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)


def import_module(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    """A file beside the program is missing as a package is. Python would blame the `import` itself."""
    if level:
        raise ModuleNotFoundError(name="." * level + (name or fromlist[0]))
    module = __import__(name, globals, locals, fromlist)
    install_stand_ins()
    watch(module)
    watch(sys.modules[name])
    return module


def prepare(text: str | None, on_prompt: Callable[[], None]) -> dict[str, Any]:
    """Puts the interpreter as every run finds it, so that a run repeats. Returns its built-in names."""
    reset_state()
    sys.stdin = io.TextIOWrapper(io.BytesIO((text or "").encode()))
    sys.argv = ["solver.py"] if text is None else ["solver.py", text.strip()]

    def answer(prompt: object = "") -> str:
        if not (line := sys.stdin.readline()):
            on_prompt()
        line = line.rstrip("\n")
        print(prompt, line, sep="")
        return line

    def open_file(path: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if path in (1, 2):
            return sys.stdout.buffer if "b" in mode else io.TextIOWrapper(sys.stdout.buffer, "utf-8", write_through=True)
        if mode not in ("r", "rt", "r+"):
            return io.BytesIO() if "b" in mode else io.StringIO()
        return open(path, mode, *args, **options) if text is None else io.StringIO(text)

    return {**SUPPLIED, **vars(builtins), "input": answer, "open": open_file, "__import__": import_module}
