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
import time
import typing
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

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
RECURSION_LIMIT = sys.getrecursionlimit()
# In Pyodide's own memory, like all its files.
FOLDER = "/tmp/program"
FILE_NAME = re.compile(r"""["'](?:\./)?((?:[\w-]+/)*[\w -]+\.(?:txt|csv|dat|in|json))["']""")
MOST_FILES = 20


def lay_files(source: str, text: str | None) -> None:
    """Each file that a program names holds the input, for all that looks for it without `open`."""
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
    return __import__(name, globals, locals, fromlist)


def prepare(text: str | None, on_prompt: Callable[[], None]) -> dict[str, Any]:
    """Puts the interpreter as every run finds it, so that a run repeats. Returns its built-in names."""
    random.seed(0)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(0)
    time.sleep = os.system = lambda _: 0
    # Gone since Python 3.8, and older solvers time themselves with it.
    time.clock = time.perf_counter
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdin = io.TextIOWrapper(io.BytesIO((text or "").encode()))
    sys.argv = ["solver.py"] if text is None else ["solver.py", text.strip()]

    def answer(prompt: object = "") -> str:
        on_prompt()
        line = sys.stdin.readline().rstrip("\n")
        print(prompt, line, sep="")
        return line

    def open_file(path: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if mode not in ("r", "rt", "r+"):
            return io.BytesIO() if "b" in mode else io.StringIO()
        return open(path, mode, *args, **options) if text is None else io.StringIO(text)

    return {**SUPPLIED, **vars(builtins), "input": answer, "open": open_file, "__import__": import_module}
