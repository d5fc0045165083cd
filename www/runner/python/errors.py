"""Turns what a program raises into one of the kinds of failure in protocol.js."""

import dis
import re
import traceback

from .tracer import FILE

# What Python and NumPy say of something that they used to allow.
REMOVED = re.compile(
    r"module 'numpy' has no attribute '(int|float|str|object|product|in1d|alltrue|sometrue)'"
    r"|was removed in the NumPy|only 0-dimensional arrays can be converted"
    r"|(module 'collections' has no attribute|cannot import name) "
    r"'(Iterable|(Mutable)?(Mapping|Sequence|Set))'"
    r"|Population must be a sequence|unexpected keyword argument 'newshape'"
)
# What these modules hold depends on the operating system.
NO_SYSTEM_CALL = re.compile(r"module '(os|signal)' has no attribute|can't start new thread")


def is_raised_by_program(error: BaseException) -> bool:
    place = error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    if not place or place.tb_frame.f_code.co_filename != FILE:
        return False
    return dis.opname[place.tb_frame.f_code.co_code[place.tb_lasti]] == "RAISE_VARARGS"


def failure_of(error: BaseException, lacks_input: bool) -> dict[str, object]:
    """`lacks_input`: it has asked for a line that there wasn't, and changed nothing since."""
    places = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == FILE]
    summary = traceback.TracebackException.from_exception(error, limit=-1)
    text = next(summary.format_exception_only()).strip()
    is_own_object = type(getattr(error, "obj", None)).__module__ in ("__main__", "solver")
    if isinstance(error, ModuleNotFoundError) and error.name:
        cause, text = "package", error.name.split(".")[0] or error.name
    elif isinstance(error, MemoryError):
        cause, text = "memory", ""
    elif isinstance(error, NameError) or (is_own_object and isinstance(error, AttributeError)):
        cause = "name"
    elif isinstance(error, AssertionError):
        cause = "assertion"
    elif REMOVED.search(text):
        cause = "removed"
    elif lacks_input or isinstance(error, (FileNotFoundError, EOFError)):
        cause = "input"
    elif isinstance(error, OSError) or NO_SYSTEM_CALL.search(text):
        cause = "unavailable"
    else:
        cause = "raised" if is_raised_by_program(error) else "thrown"
    return {"cause": cause, "text": text, "line": lines[-1] if lines else None}
