"""Prints, for each program named, the lines of `solve` that run, as one line of JSON.

Each line comes with the depth of its call and the variables as it leaves them.
"""

import contextlib
import io
import json
import runpy
import sys


def trace(path):
    steps = []
    running = []  # For each open call of `solve`, the step that it is in.

    def on_line(frame, event, _):
        if step := running[-1]:
            names = frame.f_locals
            step.update({name: names.get(name) for name in ("row", "col", "digit")})
            step["candidates"] = sorted(names["candidates"]) if "candidates" in names else None
            step["next"] = frame.f_lineno - 1 if event == "line" else None
        if event == "line":
            running[-1] = {"at": frame.f_lineno - 1, "depth": len(running) - 1}
            steps.append(running[-1])
        elif event == "return":
            running.pop()
        return on_line

    def on_call(frame, *_):
        if frame.f_code.co_name != "solve":
            return None
        running.append(None)
        return on_line

    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(on_call)
        runpy.run_path(path, run_name="__main__")
        sys.settrace(None)
    return steps


for path in sys.argv[1:]:
    print(json.dumps(trace(path)))
