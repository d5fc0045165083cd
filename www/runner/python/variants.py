"""Compiles slightly changed copies of a program, for the search for a fix.

Rewriting a whole syntax tree for each copy would take ten times as long as running it. So a copy
gets no hooks, and only the top-level statements that differ from the original's are compiled again.
"""

import __future__

import ast
import json
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from .instrument import DEFINITIONS, definitions_of, hook
from .outline import literals_in
from .tracer import FILE


class Statement(NamedTuple):
    # The lines from `start` up to `end`, counted from 0. They take in the blank lines after it.
    start: int
    end: int
    code: CodeType
    # Whether it is run just as it is written.
    is_plain: bool
    # The numbers of the literals in it.
    literals: range


class Swapper(ast.NodeTransformer):
    def __init__(self, numbers: dict[ast.AST, int]) -> None:
        self.numbers = numbers

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr) and node in self.numbers:
            return hook("literal", self.numbers[node], node)
        return self.generic_visit(node)


def flags_of(source: str) -> int:
    return __future__.annotations.compiler_flag if "__future__" in source else 0


def prepared(body: list[ast.stmt], swapped: dict[ast.AST, int], job: Any, flags: int) -> CodeType:
    module = ast.Module(body, [])
    if job["call"]:
        module.body = definitions_of(module, job["call"]["skipped"])
    module = ast.fix_missing_locations(Swapper(swapped).visit(module))
    code: CodeType = compile(module, FILE, "exec", flags, dont_inherit=True)
    return code


def swapped_in(tree: ast.Module, job: Any, first: int = 0) -> dict[ast.AST, int]:
    literals = enumerate(literals_in(tree), first)
    return {node: number for number, (node, _) in literals if str(number) in job["swaps"]}


@lru_cache(maxsize=2)
def statements_of(source: str, plan: str) -> list[Statement]:
    job, tree = json.loads(plan), ast.parse(source, FILE)
    lines = [node.lineno - 1 for node, _ in literals_in(tree)]
    swapped = swapped_in(tree, job)
    groups: dict[int, list[ast.stmt]] = {}
    for node in tree.body:
        first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
        # One that begins on the last line of another, after a semicolon, goes with that one.
        starts = [start for start, nodes in groups.items() if nodes[-1].end_lineno == first]
        groups.setdefault(starts[0] if starts else first - 1, []).append(node)
    ends = [*list(groups)[1:], source.count("\n") + 1]
    statements = []
    for (start, body), end in zip(groups.items(), ends, strict=True):
        numbers = range(sum(line < start for line in lines), sum(line < end for line in lines))
        is_kept = not job["call"] or all(isinstance(node, DEFINITIONS) for node in body)
        is_plain = is_kept and not any(number in numbers for number in swapped.values())
        code = prepared(body, swapped, job, flags_of(source))
        statements.append(Statement(start, end, code, is_plain, numbers))
    return statements


def count_alike(ones: list[str], others: list[str]) -> int:
    pairs = enumerate(zip(ones, others, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(ones), len(others)))


def compile_variant(source: str, variant: str, plan: str) -> list[CodeType]:
    """The code of each part of the variant, in order. It may raise a SyntaxError."""
    statements, flags = statements_of(source, plan), flags_of(source)
    old, new = source.split("\n"), variant.split("\n")
    head = count_alike(old, new)
    tail = count_alike(old[head:][::-1], new[head:][::-1])
    # A line that is added between two statements belongs to the first.
    before = [one for one in statements if one.end < head]
    after = [one for one in statements if one.start >= max(len(old) - tail, head + 1)]
    changed = statements[len(before) : len(statements) - len(after)]
    start, end = changed[0].start, changed[-1].end + len(new) - len(old)
    text = "\n".join(new[start:end])
    if all(one.is_plain for one in changed):
        code = compile(text, FILE, "exec", flags, dont_inherit=True)
    else:
        job, tree = json.loads(plan), ast.parse(text, FILE)
        code = prepared(tree.body, swapped_in(tree, job, changed[0].literals.start), job, flags)
    return [*(one.code for one in before), code, *(one.code for one in after)]
