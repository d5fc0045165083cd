"""The hooks that a rewritten program calls. They keep one board on show, and log each change to it.

The hooks are closures and not methods, since they run millions of times and that is a third faster.
"""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from .boards import Board, Reader
from .lineage import Lineage

MISS_WAIT = 500


def blanks_in(board: Board) -> int:
    return board.cells.count(0)


def holds_only(value: Any, board: Any) -> bool:
    """Whether an object has this board as a field, and no other field of that type."""
    fields = getattr(value, "__dict__", {}).values()
    alike = [field for field in fields if type(field) is type(board)]
    return len(alike) == 1 and alike[0] is board


def start_recorder(
    puzzle: list[int], site_count: int, free_misses: int, on_due: Callable[[int], int]
) -> SimpleNamespace:
    """`on_due` is called with the count of changes at the first one, and returns when to call it next."""
    reader = Reader(puzzle)
    digits = reader.digits
    shown = list(puzzle)
    written_at = [0] * len(puzzle)
    log: list[Any] = []
    count, due = 0, 1
    current: Board | None = None
    places: dict[int, dict] = {}
    # The board on show, if it is a foreseen copy. Its places are worked out only if they are needed.
    unplaced = None
    # It holds only while the count of changes is the one beside it.
    lineage, lineage_count = None, -1
    waits, misses = [0] * site_count, [0] * site_count
    claimed, claim_site, last_site = None, None, 0

    def put(site: int, root: Any, holder: Any, key: Any, a: Any = 0, b: Any = 0, c: Any = 0) -> None:
        """After `holder[key] = …`, somewhere under `root`."""
        nonlocal count, due
        keys = places.get(id(holder))
        if keys is None:
            waits[site] -= 1
            if waits[site] >= 0 and root is not unplaced:
                return
            if count == lineage_count and (changed := lineage.move_to(root, holder, key)):
                return follow_lineage(site, root, changed, digits[holder[key]], a, b, c)
            return look_at_store(site, root, holder, key, (a, b, c))
        try:
            index = keys[key]
        except (LookupError, TypeError):
            return read_again(site, (a, b, c))
        try:
            digit = digits[holder[key]]
        except (LookupError, TypeError):
            digit = reader.digit_of(holder[key])
        if digit != shown[index]:
            shown[index] = digit
            log.extend((site, index, digit, a, b, c))
            count = written_at[index] = count + 1
            if count >= due:
                due = on_due(count)

    def turn_of(cells: list[int], at: int) -> int:
        """Erasures come first, the latest first, and then cells in the order they were last written."""
        if not cells[at]:
            return -written_at[at] - 1
        return written_at[at] + (0 if shown[at] else count + 1)

    def show(site: int, board: Board, variables: tuple) -> None:
        """The board has been compared with what is on show."""
        nonlocal count, due, last_site
        last_site = site
        cells, changed = board.cells, board.changed
        if len(changed) > 1:
            changed.sort(key=partial(turn_of, cells))
        for index in changed:
            shown[index] = cells[index]
            log.extend((site, index, cells[index], *variables))
            count = written_at[index] = count + 1
            if count >= due:
                due = on_due(count)

    def read_again(site: int, variables: tuple) -> None:
        nonlocal places
        if rows := reader.rows_of(current.value):
            board = reader.compare(current.value, rows, shown)
            places = reader.places_in(board)
            show(site, board, variables)

    def follow(site: int, board: Board, its_places: dict[int, dict], variables: tuple) -> None:
        nonlocal current, places
        current, places = board, its_places
        misses[site] = -(2**30)
        show(site, board, variables)

    def follow_lineage(site: int, copy: list, changed: list[int], digit: int, a: Any, b: Any, c: Any) -> None:
        nonlocal count, due, last_site, lineage_count, places, unplaced
        current.value = unplaced = copy
        places, last_site = {}, site
        while changed:
            index = changed.pop()
            new = shown[index] = 0 if changed else digit
            log.extend((site, index, new, a, b, c))
            count = written_at[index] = count + 1
            if count >= due:
                due = on_due(count)
        lineage_count = count

    def miss(site: int) -> None:
        misses[site] += 1
        waits[site] = MISS_WAIT if misses[site] > free_misses else 0

    def is_side_table(board: Board) -> bool:
        return board.is_loose and count > 0 and not current.is_loose

    def look_at_store(site: int, root: Any, holder: Any, key: Any, variables: tuple) -> None:
        nonlocal lineage, lineage_count, places
        lineage_count = -1
        if current and not places:
            places = reader.places_in(current)
        if id(holder) in places or (current and root is current.value):
            return read_again(site, variables)
        board = reader.read(root, shown)
        if not board or is_side_table(board):
            return miss(site)
        # A store that leaves its cell as it is on show only copies the board.
        its_places = reader.places_in(board)
        index = its_places.get(id(holder), {}).get(key) if key.__hash__ else None
        if index is None or index in board.changed or not count:
            follow(site, board, its_places, variables)
            if board.rows is root:
                lineage, lineage_count = Lineage(reader, board), count

    def see(site: int, value: Any, a: Any = 0, b: Any = 0, c: Any = 0) -> Any:
        """A value that may be the next board: an argument, a result, or a joined string."""
        waits[site] -= 1
        if waits[site] < 0 and not (current and value is current.value):
            # `self`, in a class that keeps its board, is seen at every call.
            if current and holds_only(value, current.value):
                miss(site)
                return value
            boards = [board for board in reader.boards_in(value, shown) if not is_side_table(board)]
            board = min(reversed(boards), key=blanks_in) if len(boards) > 1 else boards and boards[0]
            if not board or (current and boards[-1].value is current.value):
                miss(site)
            elif not count or (board.changed and board.cells != puzzle):
                follow(site, board, reader.places_in(board), (a, b, c))
            elif len(boards) > 1 or board.value is not value:
                miss(site)
        return value

    def meet(site: int, value: Any) -> Any:
        """An argument that may be the board, if the program has yet to change one."""
        return value if count else see(site, value)

    def claim(site: int, value: Any) -> Any:
        """What a recursive function returns."""
        nonlocal claimed, claim_site
        if value is not claimed:
            claimed, claim_site = value, site
            if value is not True and value is not False and value is not None:
                see(site, value)
        return value

    def begin_with(value: Any) -> None:
        nonlocal current, places
        if not count and (board := reader.read(value)):
            current, places = board, reader.places_in(board)

    def finish(handed: list[list[int]]) -> None:
        """Catches up with changes that no hook saw."""
        if current:
            read_again(last_site, (None,) * 3)
        for cells in handed:
            if 0 in shown and all(0 < digit <= reader.size for digit in cells):
                show(last_site, reader.compare(cells, reader.rows_of(cells), shown), (None,) * 3)

    return SimpleNamespace(
        hooks={"__put__": put, "__see__": see, "__meet__": meet, "__claim__": claim},
        reader=reader,
        shown=shown,
        log=log,
        begin_with=begin_with,
        finish=finish,
        count=lambda: count,
        board=lambda: current and current.value,
        claim=lambda: (claimed, claim_site),
    )
