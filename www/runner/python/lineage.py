"""Foresees the next board of a solver that copies its rows for each call.

Reading a copy cell by cell costs twice what the solver spends on it. But each copy is the last with
one more digit, or with the latest guesses taken back, and one `==` shows whether that holds.
"""

from typing import Any

from .boards import Board, Reader


class Lineage:
    def __init__(self, reader: Reader, board: Board) -> None:
        self.rows = [list(row) for row in board.rows]
        self.places, self.digits = reader.rows, reader.digits
        # For each guess since the first board: its place, and how to take it back.
        self.guesses: list[int] = []
        self.blanks: list[tuple[list, int, Any]] = []

    def move_to(self, copy: Any, holder: Any, col: Any) -> list[int] | None:
        """After `holder[col] = …` in a copy: the place of that digit, and then of each guess that has gone.
        None if the copy is not as foreseen, and then the lineage is spoilt."""
        guesses, blanks = self.guesses, self.blanks
        try:
            row = copy.index(holder)
            line, at = self.rows[row], self.places[row][col]
            old, new = line[col], holder[col]
            if self.digits[old]:
                changed = guesses[guesses.index(at) :]
                while guesses[-1] != at:
                    guesses.pop()
                    other_line, other_col, blank = blanks.pop()
                    other_line[other_col] = blank
            else:
                changed = [at]
                guesses.append(at)
                blanks.append((line, col, old))
            line[col] = new
            is_news = self.digits[new] not in (0, self.digits[old])
            return changed if is_news and copy == self.rows else None
        except Exception:
            return None
