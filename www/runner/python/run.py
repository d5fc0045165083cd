"""One run of a rewritten program: it streams changes and output, and stops it when time is up."""

import io
import re
import signal
import sys
import time
import traceback
from array import array
from collections.abc import Callable
from contextlib import suppress
from itertools import repeat
from types import CodeType, FrameType, GeneratorType, ModuleType
from typing import Any

from .host import prepare
from .recorder import start_recorder
from .tracer import FILE, frames_from, start_tracing

LARGEST_VARIABLE = 9999
TRACED_CHANGES = 40
NEVER = 2**62
# What Python and NumPy say of something that they used to allow.
REMOVED = re.compile(
    r"module 'numpy' has no attribute '(int|float|str|object|product|in1d|alltrue|sometrue)'"
    r"|was removed in the NumPy|only 0-dimensional arrays can be converted"
    r"|(module 'collections' has no attribute|cannot import name) '(Iterable|(Mutable)?(Mapping|Sequence|Set))'"
    r"|Population must be a sequence|unexpected keyword argument 'newshape'"
)


class Halt(BaseException):
    """Not an Exception, so that few programs catch it."""


class Run:
    def __init__(self, job: dict, sites: list[dict], limits: dict, send: Callable) -> None:
        self.job, self.sites, self.limits, self.send = job, sites, limits, send
        self.recorder = start_recorder(job["cells"], len(sites) or 1, limits["freeMisses"], self.on_due)
        self.codes = {number: number for number in range(-99, LARGEST_VARIABLE)}
        self.codes |= {chr(code): limits["charBase"] + code for code in range(32, 127)}
        self.screen = io.TextIOWrapper(io.BytesIO(), "utf-8", "replace", write_through=True)
        self.sent_changes = self.sent_chars = 0
        self.is_sending = False
        self.prompts = (-1, 0)
        self.literals: dict[int, Any] = {}
        self.end = {"stop": "finished", "failure": None, "line": None, "traced": [], "isSpent": False}
        self.is_halted = False

    def halt(self, stop: str, cause: str | None = None) -> None:
        if not self.is_halted:
            line = next((frame.f_lineno for frame in frames_from(sys._getframe())), None)
            failure = cause and {"cause": cause, "text": "", "line": line}
            self.end |= {"stop": stop, "line": line, "failure": failure}
            # Last, since a heartbeat may come at any line, and one that finds this set raises at once.
            self.is_halted = True
        raise Halt

    def encode(self, values: list) -> bytes | array:
        # Nearly always they are small numbers, which are their own codes.
        with suppress(TypeError, ValueError):
            return bytes(values)
        unknown = repeat(self.limits["unknown"])
        with suppress(TypeError):
            return array("h", list(map(self.codes.get, values, unknown)))
        plain = (one if isinstance(one, (int, str)) else None for one in values)
        return array("h", map(self.codes.get, plain, unknown))

    def flush(self) -> None:
        log, width = self.recorder.log, self.limits["changeWidth"]
        self.is_sending = True
        kept = log[: max(0, self.job["limit"] - self.sent_changes) * width]
        log.clear()
        self.sent_changes += len(kept) // width
        changes = self.encode(kept)
        room = self.limits["outputChars"] - self.sent_chars
        output = ""
        if not self.screen.closed:
            self.screen.seek(0)
            output = self.screen.read(room)
            self.screen.seek(0)
            self.screen.truncate()
        self.sent_chars += len(output)
        self.send(changes, output, self.recorder.count())
        self.is_sending = False

    def on_due(self, count: int) -> int:
        job = self.job
        if job["traceFrom"] is not None:
            if count == job["traceFrom"]:
                start_tracing(self.on_line)
            return job["traceFrom"] if count < job["traceFrom"] else NEVER
        self.flush()
        if self.is_halted or (job["stopsAtLimit"] and count >= job["limit"]):
            self.halt("stopped")
        # Often at first, in case it hangs where it can't be asked to stop.
        due = count + min(count, self.limits["batchChanges"])
        return min(due, job["limit"]) if job["stopsAtLimit"] else due

    def on_line(self, line: int, variables: list) -> None:
        traced, count = self.end["traced"], self.recorder.count()
        if len(traced) >= self.limits["tracedLines"] or count >= self.job["traceFrom"] + TRACED_CHANGES:
            self.halt("stopped")
        traced.append((count, line, variables))

    def on_heartbeat(self, _: int, frame: FrameType | None) -> None:
        if self.is_sending or not frames_from(frame):
            return
        self.flush()
        if self.sent_chars >= self.limits["outputChars"]:
            self.halt("error", "output")
        if self.is_halted or time.monotonic() > self.deadline:
            self.halt("stopped")

    def on_prompt(self) -> None:
        count, asked = self.prompts
        self.prompts = (self.recorder.count(), asked + 1 if count == self.recorder.count() else 0)
        if asked > self.limits["idlePrompts"]:
            self.halt("finished")

    def swap(self, number: int, original: Any) -> Any:
        """In place of a literal: another puzzle, in the same kinds of container."""

        def like(old: Any, new: Any) -> Any:
            if not isinstance(new, list):
                return new
            return type(old)(like(old[0], item) for item in new)

        value = self.literals[number] = like(original, self.job["swaps"][str(number)])
        self.recorder.begin_with(value)
        return value

    def call(self, names: dict[str, Any], held: list) -> Any:
        call, board = self.job["call"], self.job["board"]
        if len(self.job["swaps"]) == 1 and self.literals:
            [board] = self.literals.values()
        if self.job["asArray"]:
            board = __import__("numpy").array(board)
        held.append(board)
        self.recorder.begin_with(board)

        def filled(args: list) -> list:
            return [board if arg == "board" else arg for arg in args]

        if not call["owner"]:
            return names[call["name"]](*filled(call["args"]))
        owner = names[call["owner"]]
        if call["ownerArgs"] is not None:
            owner = owner(*filled(call["ownerArgs"]))
            held += [] if call["isJudged"] else [owner]
            self.recorder.hooks["__meet__"](0, owner)
        return owner if call["name"] == call["owner"] else getattr(owner, call["name"])(*filled(call["args"]))

    def execute(self, code: CodeType, start_heartbeat: Callable) -> dict:
        """Returns the End of protocol.js."""
        module = ModuleType("solver" if self.job["call"] else "__main__")
        names = vars(module)
        supplied = prepare(self.job["input"], self.on_prompt)
        names["__builtins__"] = {**supplied, **self.recorder.hooks, "__literal__": self.swap}
        names["__file__"] = "solver.py"
        sys.modules[module.__name__] = module
        sys.stdout = sys.stderr = self.screen
        self.deadline = time.monotonic() + self.job["ms"] / 1000
        signal.signal(signal.SIGINT, self.on_heartbeat)
        # Any sooner, a beat would be a KeyboardInterrupt.
        start_heartbeat()
        held, result = [], None
        try:
            if self.job["traceFrom"] == 0:
                start_tracing(self.on_line)
            exec(code, names)
            result = self.call(names, held) if self.job["call"] else self.recorder.claim()[0]
            # A generator works only as it is asked for values: for solutions, or for steps.
            for result in result if isinstance(result, GeneratorType) else ():
                if 0 not in self.recorder.shown:
                    break
        except (Halt, SystemExit):
            pass
        except BaseException as error:
            if not self.is_halted:
                self.end |= {"stop": "error", "failure": failure_of(error)}
        finally:
            sys.settrace(None)
        return self.conclude(names, [*held, *self.literals.values()], result)

    def conclude(self, names: dict[str, Any], held: list, result: Any) -> dict:
        recorder, reader, call = self.recorder, self.recorder.reader, self.job["call"]
        self.end["isAfterPrompt"] = self.prompts[0] == recorder.count()
        boards = [cells for cells in map(reader.as_left, held) if cells]
        boards += [board.cells for value in (*held, result) for board in reader.boards_in(value)]
        self.job = {**self.job, "stopsAtLimit": False, "traceFrom": None}
        was_halted, self.is_halted = self.is_halted, False
        if not was_halted:
            recorder.finish(boards)
        # A variable may hold the expected answer, so only the board on show counts.
        variables = [] if call and call["isJudged"] else list(names.values())
        kept = [board.cells for value in variables for board in reader.boards_in(value)]
        if recorder.shown in kept:
            boards.append(recorder.shown)
        self.flush()

        claimed, site = recorder.claim()
        if self.end["stop"] == "finished" and site is not None:
            self.end["line"] = self.sites[site]["line"]
        claim = next((one for one in (result, claimed) if isinstance(one, bool)), None)
        counts = (type(result) is int and result > 0) or any(0 not in cells for cells in kept)
        return {**self.end, "boards": boards, "claim": claim, "counts": counts, "total": recorder.count()}


def failure_of(error: BaseException) -> dict:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else None
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"cause": "package", "text": error.name.split(".")[0] or error.name, "line": line}
    if isinstance(error, MemoryError):
        return {"cause": "memory", "text": "", "line": line}
    summary = traceback.TracebackException.from_exception(error, limit=-1)
    text = next(summary.format_exception_only()).strip()
    return {"cause": "removed" if REMOVED.search(text) else "thrown", "text": text, "line": line}
