"""Lists each line of the program that runs, with its variables as they stand before it."""

import reprlib
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

FILE = "<your code>"
SHOWN = (int, float, str, type(None), list, tuple, set, frozenset)
MOST_VARIABLES = 10
LONGEST_VALUE = 32
brief = reprlib.Repr(maxlevel=2, maxlist=9, maxset=9, maxtuple=9, maxstring=LONGEST_VALUE + 1)


def frames_from(frame: FrameType | None) -> list[FrameType]:
    """The program's own, innermost first."""
    frames = []
    while frame:
        frames += [frame] if frame.f_code.co_filename == FILE else []
        frame = frame.f_back
    return frames


def variables_of(frame: FrameType) -> list[tuple[str, str]]:
    plain = [pair for pair in frame.f_locals.items() if isinstance(pair[1], SHOWN)]
    texts = [(name, brief.repr(value)) for name, value in plain if name.isidentifier()]
    short = [pair for pair in texts if len(pair[1]) <= LONGEST_VALUE and pair[0][:2] != "__"]
    return short[-MOST_VARIABLES:]


def start_tracing(on_line: Callable[[int, list], None]) -> None:
    def trace(frame: FrameType, event: str, _: Any) -> Callable | None:
        if frame.f_code.co_filename != FILE:
            return None
        if event == "line":
            on_line(frame.f_lineno, variables_of(frame))
        return trace

    for frame in frames_from(sys._getframe()):
        frame.f_trace = trace
    sys.settrace(trace)
