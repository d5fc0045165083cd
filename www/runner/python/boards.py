"""Knows a board when it sees one, however a program holds it: any value that has all the givens."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

BLANKS = (0, "0", ".", "", " ", "_", "-", "*", -1, None)
FIELDS = ("value", "val", "digit", "number", "num", "answer", "v")
COLLECTIONS = (list, set, tuple, frozenset)
MOST_PARTS = 30


@dataclass
class Board:
    value: Any
    cells: list[int]
    # Whether its cells are sets of candidates, which may be a side table of the real board.
    is_loose: bool


class Reader:
    def __init__(self, puzzle: list[int]) -> None:
        self.count = len(puzzle)
        self.size = size = round(self.count**0.5)
        self.givens = [(index, digit) for index, digit in enumerate(puzzle) if digit][::-1]
        self.digits: dict[Any, int] = dict.fromkeys(BLANKS, 0)
        for digit in range(1, size + 1):
            self.digits |= dict.fromkeys((digit, str(digit), "123456789ABCDEFG"[digit - 1]), digit)
        self.rows = [{col: row * size + col for col in range(size)} for row in range(size)]
        self.flat = {key: index for index in range(self.count) for key in (index, divmod(index, size))}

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

    def flatten(self, value: Any) -> Any:
        """The cells in reading order, as the program holds them, or None."""
        if isinstance(value, dict):
            value = list(value.values()) if len(value) in (self.size, self.count) else None
        elif hasattr(value, "dtype"):
            value = value.tolist() if value.size == self.count else None
        if not isinstance(value, (list, tuple, str)):
            return None
        if len(value) == self.count:
            return value
        if len(value) != self.size:
            return None
        rows = [row.values() if isinstance(row, dict) else row for row in value]
        try:
            return list(chain(*rows)) if set(map(len, rows)) == {self.size} else None
        except TypeError:
            return None

    def cells_of(self, held: Any) -> list[int]:
        try:
            return list(map(self.digits.__getitem__, held))
        except (KeyError, TypeError):
            return list(map(self.digit_of, held))

    def read(self, value: Any) -> Board | None:
        held = self.flatten(value)
        # The last given first, since a board that is being filled gets it last.
        if held is None or any(self.digit_of(held[at]) != digit for at, digit in self.givens[:1]):
            return None
        cells = self.cells_of(held)
        if [cells[at] for at, _ in self.givens] != [digit for _, digit in self.givens]:
            return None
        return Board(value, cells, not set(map(type, held)).isdisjoint(COLLECTIONS))

    def boards_in(self, value: Any) -> list[Board]:
        """The value itself, or else its fields or items, that are boards."""
        if board := self.read(value):
            return [board]
        parts = value if isinstance(value, (tuple, list, dict)) else getattr(value, "__dict__", ())
        if len(parts) > MOST_PARTS:
            return []
        parts = parts.values() if hasattr(parts, "values") else parts
        return [board for board in map(self.read, list(parts)) if board]

    def places_in(self, value: Any) -> dict[int, dict]:
        """By the id of each object that holds cells, each key's place on the board."""
        if isinstance(value, dict) and len(value) == self.count:
            places = {id(value): dict(zip(value, range(self.count)))}
        elif isinstance(value, (list, tuple)) and len(value) == self.size:
            # Rows that are one and the same list all change at once, so they are read whole.
            is_apart = len(set(map(id, value))) == self.size
            places = {id(row): keys if is_apart else {} for row, keys in zip(value, self.rows)}
            places[id(value)] = {}
        else:
            places = {id(value): self.flat if not isinstance(value, dict) else {}}
        held = self.flatten(value) or [0]
        if not isinstance(held[0], (int, float, str, type(None), *COLLECTIONS)):
            places |= dict.fromkeys(map(id, held), {})
        return places

    def as_left(self, value: Any) -> list[int] | None:
        """The cells whatever has become of the givens, with any number that is no digit."""
        held = self.flatten(value)
        if held is None:
            return None
        pairs = zip(held, self.cells_of(held))
        return [cell if type(cell) is int and self.size < cell < 100 else digit for cell, digit in pairs]
