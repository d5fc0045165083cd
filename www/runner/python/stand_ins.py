"""What Pyodide lacks or does by chance. Nothing waits, and a thread runs to its end at once."""

import asyncio
import gc
import os
import random
import sys
from collections.abc import Callable, Coroutine
from typing import Any

from .isolation import replace

RECURSION_LIMIT = sys.getrecursionlimit()
# Stands in for the system's randomness, from which `secrets` and NumPy seed themselves.
entropy = random.Random()
ENVIRONMENT = dict(os.environ)
# A thread that has slept this often is waiting for another, which can't run until it ends.
MOST_SLEEPS = 1000
installed: set[str] = set()
# How often each thread that is running has slept, the innermost last.
sleeps: list[int] = []


class Loop(asyncio.BaseEventLoop):
    """An event loop whose clock jumps to the next timer. It is its own selector."""

    def __init__(self) -> None:
        super().__init__()
        self._selector, self.now = self, 0.0

    def select(self, timeout: float | None) -> list[None]:
        self.now += timeout or 0
        return []

    def time(self) -> float:
        return self.now

    def _process_events(self, _: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


def run_coroutine(main: Coroutine[Any, Any, Any], **_: object) -> Any:
    # Pyodide's own loop counts as running, and would wait for the browser.
    asyncio.events._set_running_loop(None)
    return Loop().run_until_complete(main)


def do_nothing(*_: object, **__: object) -> int:
    return 0


def sleep(_: float) -> None:
    if sleeps:
        sleeps[-1] += 1
        if sleeps[-1] > MOST_SLEEPS:
            raise OSError("threads can't run side by side")


def advancing(clock: Callable[[], float]) -> Callable[[], float]:
    """A browser's clock is coarse, and a program may divide by the time that it took."""
    last = 0.0

    def read() -> float:
        nonlocal last
        last = max(clock(), last + 1e-6)
        return last

    return read


def for_time(time: Any) -> dict[str, object]:
    names = ("time", "perf_counter", "process_time", "monotonic")
    clocks = {name: advancing(getattr(time, name)) for name in names}
    # `clock` is gone since Python 3.8, and older solvers time themselves with it.
    return {**clocks, "clock": clocks["perf_counter"], "sleep": sleep}


def for_threads(threading: Any) -> dict[str, object]:
    def start(thread: Any) -> None:
        sleeps.append(0)
        try:
            thread.run()
        finally:
            sleeps.pop()

    replace(threading.Thread, "start", start)
    replace(threading.Thread, "join", do_nothing)
    replace(threading.Timer, "run", lambda timer: None)
    return {"stack_size": do_nothing}


def for_thread_pools(module: Any) -> dict[str, object]:
    def submit(_: object, task: Callable[..., object], /, *args: object, **more: object) -> Any:
        future = module._base.Future()
        future.set_result(task(*args, **more))
        return future

    replace(module.ThreadPoolExecutor, "submit", submit)
    return {}


def for_random(module: Any) -> dict[str, object]:
    seed = module.Random.seed

    def seed_anyhow(generator: object, value: object = None, version: int = 2) -> None:
        seed(generator, entropy.getrandbits(64) if value is None else value, version)

    replace(module.Random, "seed", seed_anyhow)
    return {"seed": module._inst.seed, "_urandom": entropy.randbytes}


# By module: the members to put in it, once it has been imported.
STAND_INS: dict[str, Callable[[Any], dict[str, object]]] = {
    "asyncio": lambda _: {"run": run_coroutine, "new_event_loop": Loop},
    "concurrent.futures.thread": for_thread_pools,
    # Solvers start a process only to clear the screen.
    "os": lambda _: {"system": do_nothing, "urandom": entropy.randbytes},
    "random": for_random,
    "subprocess": lambda module: {
        "call": do_nothing,
        "run": lambda args, **_: module.CompletedProcess(args, 0, "", ""),
    },
    "threading": for_threads,
    "time": for_time,
}


def install_stand_ins() -> None:
    for name in (STAND_INS.keys() - installed) & sys.modules.keys():
        installed.add(name)
        for member, value in STAND_INS[name](sys.modules[name]).items():
            replace(sys.modules[name], member, value)


def reset_state() -> None:
    """Puts back the state that is kept inside objects, where isolation.py doesn't look."""
    entropy.seed(0)
    random.seed(0)
    gc.enable()
    sys.setprofile(None)
    sys.setrecursionlimit(RECURSION_LIMIT)
    if os.environ != ENVIRONMENT:
        os.environ.clear()
        os.environ.update(ENVIRONMENT)
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.Context())
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(0)
        numpy.set_printoptions(threshold=1000, linewidth=75, formatter=None)
    if logging := sys.modules.get("logging"):
        logging.disable(logging.NOTSET)
        for logger in (logging.root, *logging.root.manager.loggerDict.values()):
            if isinstance(logger, logging.Logger):
                logger.handlers.clear()
                logger.setLevel(logging.WARNING if logger is logging.root else logging.NOTSET)
