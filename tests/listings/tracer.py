"""Prints, for each program named, the lines of `solve` that run, as one line of JSON.

Each line comes with the depth of its call and the variables as it leaves them. With `--calls`, the line
of each call and the line to which it returns are there too. In a program with domains the recursive
function is `search`, and the lines of `infer` are listed too, as deep as the digits that are placed.
"""

import contextlib
import io
import json
import runpy
import sys


def trace(path, with_calls):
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
            if with_calls and running:
                steps.append({"at": frame.f_back.f_lineno - 1, "depth": len(running) - 1})
        return on_line

    def on_inference(frame, event, _):
        if event == "line":
            row, col = divmod(frame.f_locals.get("cell", 0), frame.f_globals["N"])
            steps.append({"at": frame.f_lineno - 1, "depth": len(running), "row": row, "col": col})
            steps[-1]["inferring"] = True
            if len(steps) > 1 and steps[-2].get("inferring"):
                steps[-2]["next"] = frame.f_lineno - 1
        return on_inference

    def on_call(frame, *_):
        if frame.f_code.co_name == "infer":
            return on_inference
        if frame.f_code.co_name != ("search" if "search" in frame.f_globals else "solve"):
            return None
        if with_calls:
            steps.append({"at": frame.f_lineno - 1, "depth": len(running)})
        running.append(None)
        return on_line

    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(on_call)
        runpy.run_path(path, run_name="__main__")
        sys.settrace(None)
    return steps


for path in sys.argv[1:]:
    if path != "--calls":
        print(json.dumps(trace(path, "--calls" in sys.argv)))
