"""What runtime.js calls. All that crosses is JSON, but for the changes."""

import ast
import json
import re
import warnings
from collections.abc import Callable
from functools import lru_cache
from types import CodeType

from .host import lay_files
from .instrument import instrument
from .outline import outline, python_2_line
from .run import Run
from .tracer import FILE
from .variants import compile_variant

PYTHON_2_ERROR = re.compile(
    "Missing parentheses in call to|exception types must be parenthesized|parameters cannot be parenthesized"
)
# Much of Python 2's syntax gets an error that says nothing of it, such as `<>` or tabs among spaces.
PYTHON_2_TEXT = re.compile(r"""^[ \t]*print +["']|\b(xrange|raw_input)\(""", re.MULTILINE)


def load(source: str) -> str:
    """The reply to a request to load."""
    warnings.simplefilter("ignore")
    try:
        # Some errors, such as a stray `return`, are found only by compiling.
        compile(source, FILE, "exec")
        tree = ast.parse(source, FILE)
        if not (line := python_2_line(tree)):
            return json.dumps({"type": "outline", "outline": outline(tree)})
        failure = {"cause": "python2", "text": "", "line": line}
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        cause = "python2" if PYTHON_2_ERROR.search(text) or PYTHON_2_TEXT.search(source) else "syntax"
        failure = {"cause": cause, "text": text, "line": getattr(error, "lineno", None)}
    return json.dumps({"type": "refusal", "failure": failure})


@lru_cache(maxsize=8)
def rewrite(source: str, plan: str) -> tuple[CodeType, list[dict]]:
    tree = ast.parse(source, FILE)
    sites = instrument(tree, json.loads(plan))
    return compile(tree, FILE, "exec"), sites


def run(
    source: str, job_json: str, limits: str, send_sites: Callable, send_batch: Callable, start_heartbeat: Callable
) -> str:
    job = json.loads(job_json)
    plan = {key: job[key] for key in ("call", "solvers", "recursive", "wrappers", "routines", "watchesCalls")}
    plan |= {"swaps": list(job["swaps"]), "isTraced": job["traceFrom"] is not None}
    if "variant" not in job:
        code, sites = rewrite(source, json.dumps(plan))
        parts = [code]
    else:
        try:
            parts, sites = compile_variant(source, job["variant"], json.dumps(plan)), []
        except SyntaxError as error:
            return json.dumps({"stop": "error", "failure": {"cause": "syntax", "text": error.msg}})
    lay_files(source, job["input"])
    send_sites(json.dumps(sites))
    return json.dumps(Run(job, sites, json.loads(limits), send_batch).execute(parts, start_heartbeat))
