"""Tells whether a program could change the interpreter past what isolation.py undoes.

The interpreter is replaced after such a program, before anyone else's is run. That takes seconds,
so it is spared for the many that only compute and print.
"""

import ast

PLAIN_MODULES = {
    *("array", "bisect", "collections", "copy", "heapq", "itertools", "queue"),
    *("__future__", "dataclasses", "enum", "functools", "typing"),
    *("json", "math", "numpy", "pprint", "random", "re", "string"),
    *("datetime", "os", "sys", "time", "timeit"),
}
# These two reach everything, so only their usual members are plain.
PLAIN_MEMBERS = {
    "os": {"system", "name", "linesep"},
    "sys": {"argv", "exit", "maxsize", "setrecursionlimit", "stderr", "stdin", "stdout"},
}
REFLECTION = {
    "eval",
    "exec",
    "compile",
    "getattr",
    "setattr",
    "delattr",
    "vars",
    "globals",
    "locals",
}
PLAIN_SPECIALS = {"__name__", "__init__", "__str__", "__repr__"}
FRAME_PREFIXES = ("f_", "tb_", "gi_", "cr_", "ag_")


def is_reflective(name: str) -> bool:
    is_special = name.startswith("__") and name.endswith("__")
    return name in REFLECTION or (is_special and name not in PLAIN_SPECIALS)


def may_alter_interpreter(tree: ast.Module) -> bool:
    nodes = list(ast.walk(tree))
    plainly_used = {
        node.value
        for node in nodes
        if isinstance(node, ast.Attribute)
        and node.attr in PLAIN_MEMBERS.get(getattr(node.value, "id", ""), ())
    }

    def reaches(node: ast.AST) -> bool:
        match node:
            case ast.Import(names=names):
                return any(
                    one.name.split(".")[0] not in PLAIN_MODULES
                    or bool(one.asname and one.name in PLAIN_MEMBERS)
                    for one in names
                )
            case ast.ImportFrom(module=str(module), names=names):
                taken = {one.name for one in names}
                is_plain = taken <= PLAIN_MEMBERS.get(module, taken - PLAIN_MEMBERS.keys())
                return module.split(".")[0] not in PLAIN_MODULES or not is_plain
            case ast.Name(id=name):
                return is_reflective(name) or (name in PLAIN_MEMBERS and node not in plainly_used)
            case ast.Attribute(value=value, attr=name):
                is_private = name.startswith("_") and getattr(value, "id", "") != "self"
                is_inner = is_private and name not in PLAIN_SPECIALS
                is_frame = name.startswith(FRAME_PREFIXES)
                return is_reflective(name) or is_inner or is_frame or name in PLAIN_MEMBERS
        return False

    return any(map(reaches, nodes))
