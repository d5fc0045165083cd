"""Knows a board when it sees one, however a program holds it: any value that has all the givens."""

from dataclasses import dataclass
from functools import cache
from itertools import chain, compress
from operator import ne
from typing import Any

BLANKS = (0, "0", ".", "", " ", "_", "-", "*", -1, None)
FIELDS = ("value", "val", "digit", "number", "num", "answer", "v")
COLLECTIONS = (list, set, tuple, frozenset)
PLAIN = (int, float, str, type(None), *COLLECTIONS)
MOST_PARTS = 30


@dataclass(slots=True)
class Board:
    value: Any
    # The cells as the program holds them, a row at a time.
    rows: Any
    cells: list[int]
    # Where they differ from the cells that it was compared with.
    changed: list[int]
    # Whether its cells are sets of candidates, which may be a side table of the real board.
    is_loose: bool


@cache
def tables_for(size: int) -> tuple[dict[Any, int], bytes, list[dict[int, int]], dict[Any, int]]:
    """The digit that each value and each byte stands for, and each key's place in a row and in a flat board."""
    digits: dict[Any, int] = dict.fromkeys(BLANKS, 0)
    for digit in range(1, size + 1):
        digits |= dict.fromkeys((digit, str(digit), "123456789ABCDEFG"[digit - 1]), digit)
    rows = [{col: row * size + col for col in range(size)} for row in range(size)]
    flat = {key: index for index in range(size * size) for key in (index, divmod(index, size))}
    return digits, bytes(digits.get(chr(code), 0) for code in range(256)), rows, flat


class Reader:
    def __init__(self, puzzle: list[int]) -> None:
        self.puzzle, self.count = puzzle, len(puzzle)
        self.size = size = round(self.count**0.5)
        self.last_given = max(compress(range(self.count), puzzle), default=None)
        self.spans = [slice(first, first + size) for first in range(0, self.count, size)]
        self.digits, self.digit_bytes, self.rows, self.flat = tables_for(size)

    def digit_of(self, cell: Any) -> int:
        if cell is None or isinstance(cell, (int, float, str)):
            return self.digits.get(cell, 0)
        if isinstance(cell, COLLECTIONS):
            return self.digit_of(next(iter(cell))) if len(cell) == 1 else 0
        if hasattr(cell, "dtype"):
            return self.digit_of(cell.tolist())
        for field in FIELDS:
            held = cell.get(field) if isinstance(cell, dict) else getattr(cell, field, None)
            if isinstance(held, (int, str)):
                return self.digit_of(held)
        return 0

    def rows_of(self, value: Any) -> Any:
        """None if the value has not the shape of a board."""
        if isinstance(value, dict):
            value = list(value.values()) if len(value) in (self.size, self.count) else None
        elif hasattr(value, "dtype"):
            value = value.tolist() if value.size == self.count else None
        if not isinstance(value, (list, tuple, str)):
            return None
        if len(value) == self.count:
            return [value[span] for span in self.spans]
        if len(value) != self.size:
            return None
        try:
            if set(map(len, value)) != {self.size}:
                return None
            if set(map(type, value)) == {list}:
                return value
            return [list(row.values() if isinstance(row, dict) else row) for row in value]
        except TypeError:
            return None

    def compare(self, value: Any, rows: Any, known: list[int]) -> Board:
        """Whatever has become of the givens. A solver that copies its board has each copy read, so a
        row that is as it was known costs one comparison."""
        board = Board(value, rows, known.copy(), [], False)
        # A cell of the program's own class may not bear being compared with a number.
        is_numbers = type(rows[0][0]) is int
        for row, span in zip(rows, self.spans):
            old = known[span]
            try:
                if is_numbers and row == old:
                    continue
                new = list(map(self.digits.__getitem__, row))
            except Exception:
                new = list(map(self.digit_of, row))
                board.is_loose |= not set(map(type, row)).isdisjoint(COLLECTIONS)
            if new != old:
                board.cells[span] = new
                board.changed += compress(range(span.start, span.stop), map(ne, new, old))
        return board

    def compare_text(self, text: str, known: list[int]) -> Board:
        """A solver whose board is a string makes a new one for each digit, so this has no loop in Python."""
        cells = list(text.encode("latin-1", "replace").translate(self.digit_bytes))
        return Board(text, [text], cells, list(compress(range(self.count), map(ne, cells, known))), False)

    def read(self, value: Any, known: list[int] | None = None) -> Board | None:
        """None unless it has the givens."""
        puzzle, last = self.puzzle, self.last_given
        if type(value) is str and len(value) == self.count:
            board = self.compare_text(value, known or puzzle)
        elif (rows := self.rows_of(value)) is None:
            return None
        # The last given first, since a board that is being filled gets it last.
        elif last is not None and self.digit_of(rows[last // self.size][last % self.size]) != puzzle[last]:
            return None
        else:
            board = self.compare(value, rows, known or puzzle)
        for at in board.changed:
            if puzzle[at] and board.cells[at] != puzzle[at]:
                return None
        return board

    def boards_in(self, value: Any, known: list[int] | None = None) -> list[Board]:
        """The value itself, or else its fields or items, that are boards."""
        if board := self.read(value, known):
            return [board]
        parts = value if isinstance(value, (tuple, list, dict)) else getattr(value, "__dict__", ())
        if len(parts) > MOST_PARTS:
            return []
        parts = parts.values() if hasattr(parts, "values") else parts
        return [board for part in list(parts) if (board := self.read(part, known))]

    def places_in(self, board: Board) -> dict[int, dict]:
        """By the id of each object that holds cells, each key's place on the board."""
        value = board.value
        if isinstance(value, (list, tuple)) and len(value) == self.size:
            places = dict(zip(map(id, value), self.rows))
            # Rows that are one and the same list all change at once, so they are read whole.
            if len(places) < self.size:
                places = dict.fromkeys(places, {})
            places[id(value)] = {}
        elif isinstance(value, dict):
            places = {id(value): dict(zip(value, range(self.count))) if len(value) == self.count else {}}
        else:
            places = {id(value): self.flat}
        if not isinstance(board.rows[0][0], PLAIN):
            places |= dict.fromkeys(map(id, chain(*board.rows)), {})
        return places

    def as_left(self, value: Any) -> list[int] | None:
        """The cells whatever has become of the givens."""
        rows = self.rows_of(value)
        return rows and list(map(self.digit_of, chain(*rows)))

    def plain_cells_of(self, value: Any) -> list | None:
        """The cells as the program holds them. None if any is an object."""
        cells = list(chain(*(self.rows_of(value) or ())))
        return cells if all(cell is None or type(cell) in (int, str, bool) for cell in cells) else None
