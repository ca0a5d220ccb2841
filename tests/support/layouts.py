"""Random arrangements on a square grid, from which drafts of puzzles take their clues."""

from collections.abc import Callable, Collection, Iterable, Mapping
from random import Random

from puzzlekey.model.puzzle import EMPTY, Cell, Grid

Piece = list[Cell]


def all_cells(rows: int, cols: int | None = None) -> list[Cell]:
    return [(row, col) for row in range(rows) for col in range(cols or rows)]


def beside(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]


def touching(cells: Iterable[Cell]) -> set[Cell]:
    return {(row + down, col + across) for row, col in cells for down in (-1, 0, 1) for across in (-1, 0, 1)}


def shuffled(rng: Random, cells: Iterable[Cell]) -> list[Cell]:
    ordered = sorted(cells)
    return rng.sample(ordered, len(ordered))


def is_connected(cells: Collection[Cell]) -> bool:
    reached = list(cells)[:1]
    for cell in reached:
        reached += [other for other in beside(cell) if other in cells and other not in reached]
    return len(reached) == len(cells)


def grid_of(tokens: Mapping[Cell, object], rows: int, cols: int | None = None) -> Grid:
    return tuple(tuple(str(tokens.get((row, col), EMPTY)) for col in range(cols or rows)) for row in range(rows))


def regions_of(pieces: Iterable[Piece], size: int) -> Grid:
    return grid_of({cell: number for number, piece in enumerate(sorted(pieces, key=min), 1) for cell in piece}, size)


def latin_square(rng: Random, size: int) -> dict[Cell, int]:
    rows: list[list[int]] = []
    while len(rows) < size:
        row: list[int] = []
        for col in range(size):
            if free := sorted(set(range(1, size + 1)) - set(row) - {above[col] for above in rows}):
                row.append(rng.choice(free))
        if len(row) == size:
            rows.append(row)
    return {(row, col): rows[row][col] for row, col in all_cells(size)}


def partition(rng: Random, cells: Iterable[Cell], take: Callable[[Cell, set[Cell]], Piece]) -> list[Piece]:
    """`take` makes a piece from a free cell and others. The most hemmed-in cell goes first, to leave few strays."""
    free, pieces = set(cells), []
    while free:
        start = min(shuffled(rng, free), key=lambda cell: sum(other in free for other in beside(cell)))
        pieces.append(take(start, free))
        free -= set(pieces[-1])
    return pieces


def blob(rng: Random, start: Cell, free: Collection[Cell], size: int) -> Piece:
    piece = [start]
    while len(piece) < size and (
        edge := [new for old in piece for new in beside(old) if new in free and new not in piece]
    ):
        piece.append(rng.choice(edge))
    return piece


def dominoes(rng: Random, cells: Collection[Cell]) -> list[Piece]:
    while True:
        pieces = partition(rng, cells, lambda start, free: blob(rng, start, free, 2))
        if all(len(piece) == 2 for piece in pieces):
            return pieces


def territories(rng: Random, size: int, count: int) -> list[Piece]:
    free = shuffled(rng, all_cells(size))
    pieces = [[free.pop()] for _ in range(count)]
    while free:
        piece = rng.choice(pieces)
        if (cell := rng.choice(beside(rng.choice(piece)))) in free:
            free.remove(cell)
            piece.append(cell)
    return pieces


def rectangle(rng: Random, start: Cell, free: Collection[Cell]) -> Piece:
    spans = [range(-before, after + 1) for before in range(4) for after in range(4 - before)]
    boxes = [
        [(start[0] + down, start[1] + across) for down in rows for across in cols] for rows in spans for cols in spans
    ]
    return rng.choice([box for box in boxes if 2 <= len(box) <= 12 and all(cell in free for cell in box)] or [[start]])


def galaxy(rng: Random, start: Cell, free: Collection[Cell]) -> Piece:
    """The piece's first two cells lie opposite each other."""
    cores = [blob(rng, start, free, rng.randint(1, 4)) for _ in range(6)]
    for core in sorted(cores, key=len, reverse=True):
        for far in shuffled(rng, touching(core)):
            piece = [start, far, *core, *((start[0] + far[0] - row, start[1] + far[1] - col) for row, col in core)]
            middle = {
                ((start[0] + far[0] + down) // 2, (start[1] + far[1] + across) // 2) for down, across in all_cells(2)
            }
            if all(cell in free for cell in piece) and middle <= set(piece) and is_connected(set(piece)):
                return piece
    return [start, start]


def walk(rng: Random, start: Cell, free: Collection[Cell], most: int, corners_may_touch: bool = True) -> Piece:
    """A path that never runs beside itself."""
    path = [start]
    while len(path) < most:
        barred = {cell for old in path[:-1] for cell in (old, *beside(old))}
        barred |= set() if corners_may_touch else touching(path[:-2])
        if not (steps := [cell for cell in beside(path[-1]) if cell in free and cell not in barred]):
            break
        path.append(rng.choice(steps))
    return path


def apart(rng: Random, size: int, makers: Iterable[Callable[[Cell], Piece]]) -> list[Piece]:
    """Pieces that do not touch, not even at a corner. One that finds no room is left out."""
    free, pieces = set(all_cells(size)), []
    for make in makers:
        if piece := next((piece for piece in map(make, shuffled(rng, free)) if set(piece) <= free), None):
            pieces.append(piece)
            free -= touching(piece)
    return pieces


def line_counts(cells: Collection[Cell], size: int, axis: int) -> tuple[str, ...]:
    return tuple(str(sum(cell[axis] == index for cell in cells)) for index in range(size))
