"""Rewrites a program's syntax tree so that it tells the recorder wherever a board may have changed."""

import ast
from collections.abc import Iterator

from .outline import FUNCTIONS, INPUTS, calls_in, is_store, literals_in, name_of, own_nodes

VARIABLES_KEPT = 3
DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)
# Reading these a second time has no effect.
PURE = (ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Tuple)


def hook(name: str, *args: ast.expr | int | None) -> ast.Call:
    """The name ends in two underscores, so that a class doesn't mangle it."""
    values = [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args]
    return ast.Call(ast.Name(f"__{name}__", ast.Load()), values, [])


def is_pure(node: ast.expr) -> bool:
    return all(isinstance(one, PURE) for one in ast.walk(node) if isinstance(one, ast.expr))


def root_of(target: ast.expr) -> ast.expr | None:
    """`self.board`, in `self.board[row][col].value`."""
    root = node = target.value
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        if isinstance(node, ast.Subscript):
            root = node.value
        node = node.value
    return root if isinstance(node, ast.Name) else None


def variables_in(node: ast.AST | None) -> Iterator[str]:
    """The plain names that an expression is sure to have read."""
    match node:
        case ast.Name(id=name):
            yield name
        case ast.Subscript(value=value, slice=index):
            yield from () if isinstance(value, ast.Name) else variables_in(value)
            yield from variables_in(index)
        case ast.Attribute(value=ast.Subscript() as value):
            yield from variables_in(value)
        case ast.Call(args=parts) | ast.Tuple(elts=parts):
            for part in parts:
                yield from variables_in(part)
        case ast.BinOp() | ast.UnaryOp() | ast.Slice():
            for part in ast.iter_child_nodes(node):
                yield from variables_in(part)


def has_slice(node: ast.AST) -> bool:
    return any(isinstance(one, ast.Slice) for one in ast.walk(node))


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, job: dict) -> None:
        self.sites: list[dict] = []
        self.solvers, self.recursive = set(job["solvers"]), set(job["recursive"])
        self.wrappers = set(job["wrappers"])
        self.is_traced = job["isTraced"]
        self.reported = set(job["routines"] if job["watchesCalls"] else ())
        self.function: str | None = None
        # What each variable of the loops around a node is taken from.
        self.sources: dict[str, ast.expr] = {}
        literals = enumerate(literals_in(tree))
        self.swapped = {node: number for number, (node, _) in literals if str(number) in job["swaps"]}
        indexes = [node.slice for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
        self.indexes = {name for index in indexes for name in variables_in(index)}

    def site(self, node: ast.AST, *parts: ast.AST | None) -> tuple[int, list[ast.expr]]:
        """A new site's number, and the variables to record there."""
        names = list(dict.fromkeys(name for part in parts for name in variables_in(part)))
        names = names[:VARIABLES_KEPT]
        self.sites.append({"line": node.lineno, "names": names})
        return len(self.sites) - 1, [ast.Name(name, ast.Load()) for name in names]

    def visit(self, node: ast.AST) -> ast.AST:
        if node in self.swapped:
            return hook("literal", self.swapped[node], node)
        return super().visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.function = self.function, node.name
        last = node.body[-1]
        # Falling off the end is a result too. A trace would take it for the last line.
        if node.name in self.recursive and not isinstance(last, ast.Return) and not self.is_traced:
            node.body.append(ast.Return(None, lineno=last.end_lineno, end_lineno=last.end_lineno))
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        outer, self.function = self.function, None
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        outer, target, items = self.sources, node.target, node.iter
        if isinstance(items, ast.Call) and name_of(items.func) == "enumerate" and items.args:
            target, items = getattr(target, "elts", [None])[-1], items.args[0]
        source = items if isinstance(items, ast.Name) else root_of(ast.Subscript(items))
        if isinstance(target, ast.Name) and source and name_of(source) != target.id:
            self.sources = outer | {target.id: outer.get(getattr(source, "id", None), source)}
        self.generic_visit(node)
        self.sources = outer
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        is_truth = isinstance(getattr(node.value, "value", None), bool)
        if self.function in self.recursive or (is_truth and self.function in self.wrappers):
            node.value = hook("claim", self.site(node)[0], node.value)
        elif self.function in self.solvers and self.may_be_board(node.value):
            node.value = hook("see", self.site(node)[0], node.value)
        return node

    def may_be_board(self, node: ast.expr | None) -> bool:
        if isinstance(node, ast.Name):
            return node.id not in self.indexes
        if isinstance(node, ast.Call):
            return name_of(node.func) not in ("__see__", "super")
        return isinstance(node, (ast.Attribute, ast.Subscript, ast.ListComp, ast.Tuple, ast.List))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = name_of(node.func)
        args = [arg.value if isinstance(arg, ast.Starred) else arg for arg in node.args]
        plain = [[arg] if is_pure(arg) else [ast.Name(one, ast.Load()) for one in variables_in(arg)] for arg in args]
        self.generic_visit(node)
        if name in self.solvers:
            self.watch_arguments(node, name)
        if name not in self.reported:
            return node
        self.sites.append({"line": node.lineno, "names": [name]})
        return hook("called", len(self.sites) - 1, node, *(part for parts in plain for part in parts))

    def watch_arguments(self, node: ast.Call, name: str) -> None:
        kind = "see" if name in self.recursive else "meet"

        def watched(arg: ast.expr) -> ast.expr:
            return hook(kind, self.site(node)[0], arg) if self.may_be_board(arg) else arg

        node.args = [watched(arg) for arg in node.args]
        if isinstance(node.func, ast.Attribute):
            node.func.value = watched(node.func.value)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """A string or a tuple is changed by joining slices of it."""
        if isinstance(node.op, ast.Add) and has_slice(node.left) and has_slice(node.right):
            site, variables = self.site(node, node)
            return hook("see", site, node, *variables)
        return self.generic_visit(node)

    def visit_store(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> list[ast.AST]:
        whole = getattr(node, "targets", None) or [node.target]
        targets = [one for top in whole for one in getattr(top, "elts", [top]) if is_store(one)]
        calls = []
        for target in targets if node.value else []:
            root = root_of(target)
            if root is None:
                continue
            key = getattr(target, "slice", None)
            # `cell.value`, in a loop over the cells, is a store in what the loop goes through.
            if isinstance(target.value, ast.Name) and (key is None or isinstance(getattr(key, "value", None), str)):
                root = self.sources.get(target.value.id, root)
            # Assigning to several things at once may change what the target's text means.
            is_exact = whole == [target] and is_pure(target) and not has_slice(target)
            site, variables = self.site(node, target, node.value)
            place = (target.value, key) if is_exact else (None, None)
            calls.append(ast.copy_location(ast.Expr(hook("put", site, root, *place, *variables)), node))
        return [self.generic_visit(node), *calls]

    visit_Assign = visit_AugAssign = visit_AnnAssign = visit_store


def definitions_of(tree: ast.Module, skipped: list[str]) -> list[ast.stmt]:
    """The top level without its driver. What is left may fail for want of it, and is let fail."""
    unwanted = {*skipped, *INPUTS}
    body = []
    for statement in tree.body:
        # Only a bare docstring may come before an import from `__future__`.
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if is_text or isinstance(statement, DEFINITIONS):
            body.append(statement)
        elif not unwanted & {*calls_in(statement), *map(name_of, own_nodes(statement))}:
            handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
            body.append(ast.copy_location(ast.Try([statement], [handler], [], []), statement))
    return body


def instrument(tree: ast.Module, job: dict) -> list[dict]:
    """Rewrites the tree for this job, and returns its sites."""
    instrumenter = Instrumenter(tree, job)
    if job["call"]:
        tree.body = definitions_of(tree, job["call"]["skipped"])
    ast.fix_missing_locations(instrumenter.visit(tree))
    return instrumenter.sites
