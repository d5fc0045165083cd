"""What a program's text shows: see Outline in protocol.js."""

import ast
from collections.abc import Iterator
from typing import Any

from .reach import may_alter_interpreter

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
INPUTS = {"input", "open", "stdin", "argv", "fileinput", "parse_args", "loadtxt", "genfromtxt", "read_text"}
SEARCHES = {"find", "index", "count"}
PYTHON_2 = {"xrange", "raw_input"}
SHORTEST_ROW = 4
LONGEST_TEXT = 2000
UNKNOWN = object()


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All under a node, but for the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, FUNCTIONS):
            yield child
            yield from own_nodes(child)


def name_of(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def calls_in(node: ast.AST) -> list[str]:
    """The names that it calls, or hands to a call."""
    calls = [one for one in (node, *own_nodes(node)) if isinstance(one, ast.Call)]
    return sorted({name_of(part) for call in calls for part in (call.func, *call.args)} - {None})


def is_store(node: ast.AST) -> bool:
    return isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.ctx, ast.Store)


def params_of(function: ast.FunctionDef, is_bound: bool) -> tuple[list[str], list[str]]:
    names = [arg.arg for arg in function.args.posonlyargs + function.args.args]
    required = len(names) - len(function.args.defaults)
    return names[is_bound:required], names[max(is_bound, required) :]


def routines_in(node: ast.AST, owner: ast.ClassDef | None, is_nested: bool) -> Iterator[dict]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, FUNCTIONS):
            yield describe(child, owner, is_nested)
            yield from routines_in(child, None, True)
        else:
            # What a driver defines is left out with the driver.
            is_hidden = is_nested or isinstance(child, (ast.While, ast.For, ast.If))
            yield from routines_in(child, child if isinstance(child, ast.ClassDef) else owner, is_hidden)


def describe(function: ast.FunctionDef, owner: ast.ClassDef | None, is_nested: bool) -> dict:
    decorators = {name_of(one) for one in function.decorator_list}
    params, optional = params_of(function, bool(owner) and "staticmethod" not in decorators)
    owner_params = None
    if owner and not decorators & {"staticmethod", "classmethod"}:
        makers = [one for one in owner.body if getattr(one, "name", "") == "__init__"]
        required, others = params_of(makers[0], True) if makers else ([], [])
        owner_params = required or others[:1]
    return {
        # A class is called by its own name.
        "name": owner.name if owner and function.name == "__init__" else function.name,
        "line": function.lineno,
        "params": params,
        "optional": optional,
        "owner": owner and owner.name,
        "ownerParams": owner_params,
        # Python hides a method whose name only begins with two underscores.
        "isNested": is_nested or bool(owner and function.name.startswith("__") and not function.name.endswith("__")),
        "stores": any(map(is_store, own_nodes(function))),
        "calls": calls_in(function),
    }


def value_of(node: ast.AST, named: dict[str, Any]) -> Any:
    """A constant, or a list of them, or UNKNOWN."""
    match node:
        case ast.Constant(value=str() | int() | float() | None as value):
            return value if not isinstance(value, (int, float)) or abs(value) < 1e9 else UNKNOWN
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=1)):
            return -1
        case ast.Name(id=name, ctx=ast.Load()):
            return named.get(name, UNKNOWN)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            values = [value_of(item, named) for item in items]
            return UNKNOWN if any(value is UNKNOWN for value in values) else values
    return UNKNOWN


def literals_in(tree: ast.Module) -> list[tuple[ast.expr, Any]]:
    """In the order of the text, which gives each its number."""
    named = {}
    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant() | ast.UnaryOp()):
                named.setdefault(name, value_of(node.value, {}))

    def under(node: ast.AST) -> Iterator[tuple[ast.expr, Any]]:
        if isinstance(node, (ast.Constant, ast.List, ast.Tuple)):
            value = value_of(node, named)
            if isinstance(value, (str, list)) and SHORTEST_ROW <= len(value) <= LONGEST_TEXT:
                yield node, value
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not is_docstring and not isinstance(node, (ast.JoinedStr, ast.pattern)):
            for child in ast.iter_child_nodes(node):
                yield from under(child)

    return list(under(tree))


def python_2_line(tree: ast.Module) -> int | None:
    """The line of a name that only Python 2 has, unless the program defines it."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in PYTHON_2]
    is_handled = any(isinstance(node.ctx, ast.Store) for node in names) or any(
        isinstance(node, ast.ExceptHandler) and name_of(node.type) == "NameError"
        for node in ast.walk(tree)
    )
    return names[0].lineno if names and not is_handled else None


def outline(tree: ast.Module) -> dict:
    nodes = list(ast.walk(tree))
    sides = [(node.left, *node.comparators) for node in nodes if isinstance(node, ast.Compare)]
    sides += [node.args for node in nodes if isinstance(node, ast.Call) and name_of(node.func) in SEARCHES]
    compared = [value_of(side, {}) for some in sides for side in some]
    listed = {item for node in nodes for item in getattr(node, "elts", ())}
    numbers = [node for node in nodes if isinstance(node, ast.Constant) and type(node.value) is int]
    imported = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [one.name for node in nodes if isinstance(node, ast.Import) for one in node.names]
    return {
        "routines": list(routines_in(tree, None, False)),
        "calls": calls_in(tree),
        "loops": [(node.lineno, node.end_lineno) for node in reversed(nodes) if isinstance(node, ast.While)],
        "numbers": sorted({node.value for node in numbers if node not in listed and node.value <= 256}),
        "literals": [{"line": node.lineno, "value": value} for node, value in literals_in(tree)],
        "constants": [one for one in compared if one is not UNKNOWN and not isinstance(one, list)],
        "readsInput": any(name_of(node) in INPUTS for node in nodes),
        "mayAlterRuntime": may_alter_interpreter(tree),
        "packages": sorted({name.split(".")[0] for name in imported}),
    }
