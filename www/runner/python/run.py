"""One run of a rewritten program: it streams changes and output, and stops it when time is up."""

import io
import signal
import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import repeat
from time import monotonic
from types import CodeType, FrameType, GeneratorType, ModuleType
from typing import Any

from .errors import failure_of
from .host import prepare
from .isolation import restore
from .recorder import start_recorder
from .tracer import frames_from, start_tracing

LARGEST_VARIABLE = 9999
TRACED_CHANGES = 40
NEVER = 2**62
MOST_FRAMES = 100


@cache
def codes_from(char_base: int) -> dict:
    numbers = {number: number for number in range(-99, LARGEST_VARIABLE)}
    return numbers | {chr(code): char_base + code for code in range(32, 127)}


class Halt(BaseException):
    """Not an Exception, so that few programs catch it."""


class Screen(io.BytesIO):
    """A program may wrap this anew. The wrapper that it drops would close it."""

    def close(self) -> None:
        pass

    def fileno(self) -> int:
        return 1


class Run:
    def __init__(self, job: dict, sites: list[dict], limits: dict, send: Callable) -> None:
        self.job, self.sites, self.limits, self.send = job, sites, limits, send
        self.recorder = start_recorder(job["cells"], len(sites) or 1, limits["freeMisses"], self.on_due)
        self.codes = codes_from(limits["charBase"])
        self.screen = Screen()
        self.sent_changes = self.sent_chars = 0
        self.is_sending = False
        self.prompts = (-1, 0)
        self.literals: dict[int, Any] = {}
        self.end = {"stop": "finished", "failure": None, "line": None, "traced": [], "calls": [], "isSpent": False}
        self.stack: list[int] = []
        # The count of changes when it was last seen to rise, and the operations by then.
        self.progress = (0, 0)
        self.operations = lambda: 0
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
        self.screen.seek(0)
        printed = self.screen.read(room)
        self.screen.seek(0)
        self.screen.truncate()
        self.sent_chars += len(printed)
        count, operations = self.recorder.count(), self.operations()
        if count != self.progress[0]:
            self.progress = (count, operations)
        output, idle = printed.decode(errors="replace"), operations - self.progress[1]
        self.send(changes, output, count, operations, idle, *self.stack)
        self.stack = []
        self.is_sending = False

    def on_due(self, count: int) -> int:
        job = self.job
        if job["traceFrom"] is not None:
            if count == job["traceFrom"]:
                start_tracing(self.on_line)
            return job["traceFrom"] if count < job["traceFrom"] else NEVER
        self.flush()
        if self.is_halted or (job["operations"] and count >= job["limit"]):
            self.halt("outOfBudget")
        # Often at first, in case it hangs where it can't be asked to stop.
        due = count + min(31 * count, self.limits["batchChanges"])
        return min(due, job["limit"]) if job["operations"] else due

    def on_line(self, line: int, variables: list) -> None:
        traced, count = self.end["traced"], self.recorder.count()
        if len(traced) >= self.limits["tracedLines"] or count >= self.job["traceFrom"] + TRACED_CHANGES:
            self.halt("interrupted")
        traced.append((count, line, variables))

    def on_heartbeat(self, _: int, frame: FrameType | None) -> None:
        if self.is_sending or not (frames := frames_from(frame)):
            return
        self.stack = [one.f_lineno for one in frames[:MOST_FRAMES]]
        self.flush()
        if self.sent_chars >= self.limits["outputChars"]:
            self.halt("error", "output")
        if self.operations() > (self.job["operations"] or NEVER):
            self.halt("outOfBudget")
        if self.is_halted or monotonic() > self.deadline:
            self.halt("interrupted")

    def on_call(self, site: int, result: Any, *args: Any) -> Any:
        if len(self.end["calls"]) < self.limits["calls"]:
            parts = [part for arg in args for part in (arg if type(arg) in (tuple, list) and len(arg) == 2 else [arg])]
            numbers = [int(part) for part in parts if type(part) in (int, str) and str(part).isdecimal()]
            self.end["calls"].append((site, numbers, result is not None and (type(result) not in (bool, int) or result != 0)))
        return result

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
        board = self.job["board"]
        if len(self.job["swaps"]) == 1 and self.literals:
            [board] = self.literals.values()
        if self.job["asArray"]:
            board = __import__("numpy").array(board)
        if earlier := self.job.get("earlierBoard"):
            self.call_on(earlier, names, [])
        held.append(board)
        self.recorder.begin_with(board)
        return self.call_on(board, names, held)

    def call_on(self, board: Any, names: dict[str, Any], held: list) -> Any:
        call = self.job["call"]
        is_text = any(isinstance(cell, str) and cell.isdigit() for cell in self.recorder.reader.plain_cells_of(board) or ())
        digits = [str(digit) if is_text else digit for digit in range(1, self.recorder.reader.size + 1)]

        def filled(args: list) -> list:
            return [board if arg == "board" else digits if arg == "digits" else arg for arg in args]

        if not call["owner"]:
            return names[call["name"]](*filled(call["args"]))
        owner = names[call["owner"]]
        if call["ownerArgs"] is not None:
            owner = owner(*filled(call["ownerArgs"]))
            held += [] if call["isJudged"] else [owner]
            self.recorder.hooks["__meet__"](0, owner)
        return owner if call["name"] == call["owner"] else getattr(owner, call["name"])(*filled(call["args"]))

    def execute(self, parts: list[CodeType], start_heartbeat: Callable) -> dict:
        """Returns the End of protocol.js."""
        module = ModuleType("solver" if self.job["call"] else "__main__")
        names = vars(module)
        supplied = prepare(self.job["input"], self.on_prompt)
        names["__builtins__"] = {**supplied, **self.recorder.hooks, "__literal__": self.swap, "__called__": self.on_call}
        names["__file__"] = "solver.py"
        sys.modules[module.__name__] = module
        stream = io.TextIOWrapper(self.screen, "utf-8", "replace", write_through=True)
        sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = stream
        self.deadline = monotonic() + self.job["ms"] / 1000
        signal.signal(signal.SIGINT, self.on_heartbeat)
        # Any sooner, a beat would be a KeyboardInterrupt.
        self.operations = start_heartbeat()
        held, result = [], None
        try:
            if self.job["traceFrom"] == 0:
                start_tracing(self.on_line)
            for code in parts:
                exec(code, names)
            result = self.call(names, held) if self.job["call"] else self.recorder.claim()[0]
            # A generator works only as it is asked for values: for solutions, or for steps.
            for result in result if isinstance(result, GeneratorType) else ():
                if 0 not in self.recorder.shown or ("variant" in self.job and self.holds_full_board(*held, result)):
                    break
        except Halt:
            pass
        except SystemExit as leaving:
            # As at a terminal.
            stream.write(f"{leaving.code}\n" if isinstance(leaving.code, str) else "")
        except BaseException as error:
            if not self.is_halted:
                self.end |= {"stop": "error", "failure": failure_of(error, self.prompts[0] == self.recorder.count())}
        finally:
            sys.settrace(None)
        with suppress(Exception, Halt):
            sys.stdout.flush()
            sys.stderr.flush()
        restore()
        return self.conclude(names, [*held, *self.literals.values()], result)

    def holds_full_board(self, *values: Any) -> bool:
        return any(0 not in board.cells for value in values for board in self.recorder.reader.boards_in(value))

    def conclude(self, names: dict[str, Any], held: list, result: Any) -> dict:
        recorder, reader, call = self.recorder, self.recorder.reader, self.job["call"]
        self.end["cells"] = reader.plain_cells_of(held[0] if call and held else recorder.board())
        boards = [cells for cells in map(reader.as_left, held) if cells]
        boards += [board.cells for value in (*held, result) for board in reader.boards_in(value)]
        self.job = {**self.job, "operations": None, "traceFrom": None}
        was_halted, self.is_halted = self.is_halted, False
        if not was_halted:
            recorder.finish(boards)
        # A variable may hold the expected answer, so only the board on show counts.
        variables = [] if call and call["isJudged"] else list(names.values())
        kept = [board.cells for value in variables for board in reader.boards_in(value)]
        boards += [cells for cells in kept if cells == recorder.shown or "variant" in self.job]
        self.flush()

        claimed, site = recorder.claim()
        claim = next((one for one in (result, claimed) if isinstance(one, bool)), None)
        # A wrapper may say the opposite of the search that it calls.
        if self.end["stop"] == "finished" and site is not None and claim in (None, claimed):
            self.end["line"] = self.sites[site]["line"]
        counts = (type(result) is int and result > 0) or any(0 not in cells for cells in kept)
        return {**self.end, "boards": boards, "claim": claim, "counts": counts}
