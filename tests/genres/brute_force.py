"""Every way to mark a tiny board, listed with no regard to clues or clauses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product

from puzzlekey.model.puzzle import Cell, Puzzle
from puzzlekey.model.solution import Solution
from puzzlekey.solve.plane import OPPOSITE, Edge, Plane, numbered, plane_of

Area = frozenset[Cell]


def subsets(items: Sequence[Cell]) -> Iterator[Area]:
    return (frozenset(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size))


@cache
def _shadings(plane: Plane) -> list[Solution]:
    return [Solution((), shaded=cells) for cells in subsets(plane.cells)]


def shadings(puzzle: Puzzle) -> Iterable[Solution]:
    return _shadings(plane_of(puzzle))


def one_in_each_line(puzzle: Puzzle) -> Iterator[Solution]:
    return (Solution((), shaded=frozenset(enumerate(order))) for order in permutations(range(puzzle.cols)))


def two_in_each_line_apart(puzzle: Puzzle) -> Iterable[Solution]:
    return _two_in_each_line_apart(puzzle.rows)


@cache
def _two_in_each_line_apart(size: int) -> list[Solution]:
    pairs = [pair for pair in combinations(range(size), 2) if pair[1] - pair[0] > 1]
    below = {
        above: [pair for pair in pairs if all(abs(a - b) > 1 for a in above for b in pair)] for above in [(), *pairs]
    }

    @cache
    def rest(above: tuple[int, ...], room: tuple[int, ...]) -> list[tuple[tuple[int, ...], ...]]:
        if not any(room):
            return [()]
        return [
            (pair, *rows)
            for pair in below[above]
            if room[pair[0]] and room[pair[1]]
            for rows in rest(pair, tuple(left - (col in pair) for col, left in enumerate(room)))
        ]

    boards = rest((), (2,) * size)
    return [
        Solution((), shaded=frozenset((row, col) for row, pair in enumerate(rows) for col in pair)) for rows in boards
    ]


@cache
def _link_sets(plane: Plane, odd: Area) -> list[frozenset[Edge]]:
    """Those that give an odd number of links to just the `odd` cells."""
    found = [frozenset[Edge]()]
    for cell in plane.cells:
        later = [link for link in plane.edges_at[cell] if link[0] == cell]
        extended = (links.union(added) for links in found for size in range(3) for added in combinations(later, size))
        found = [links for links in extended if len(links.intersection(plane.edges_at[cell])) % 2 == (cell in odd)]
    return found


def loops(puzzle: Puzzle) -> Iterator[Solution]:
    return (Solution((), links=links) for links in _link_sets(plane_of(puzzle), frozenset()))


def loops_and_shading(puzzle: Puzzle) -> Iterator[Solution]:
    white = frozenset(puzzle.positions()).difference(puzzle.clues())
    return (Solution((), shaded=white.difference(*loop.links), links=loop.links) for loop in loops(puzzle))


def paths(puzzle: Puzzle) -> Iterator[Solution]:
    ends = frozenset(cell for cell, token in puzzle.clues().items() if token != "x")
    return (Solution((), links=links) for links in _link_sets(plane_of(puzzle), ends))


def beams(puzzle: Puzzle) -> Iterator[Solution]:
    plane, clues = plane_of(puzzle), puzzle.clues()
    options = [
        ["."] if cell in clues else [way for way in "nesw" if clues.keys() & plane.ray(cell, OPPOSITE[way])]
        for cell in plane.cells
    ]
    for tokens in product(*options):
        yield Solution(tuple(tokens[start : start + puzzle.cols] for start in range(0, len(tokens), puzzle.cols)))


@cache
def _areas(plane: Plane, size: int) -> set[Area]:
    if size == 1:
        return {frozenset([cell]) for cell in plane.cells}
    return {area | {cell} for area in _areas(plane, size - 1) for cell in plane.frontier(list(area))}


@cache
def _partitions(plane: Plane, cells: Area, size: int | None) -> list[tuple[Area, ...]]:
    """Into connected areas of one size, or of any."""
    if not cells:
        return [()]
    sizes = [size] if size else range(1, len(cells) + 1)
    firsts = [area for count in sizes for area in _areas(plane, count) if min(cells) in area and area <= cells]
    return [(area, *rest) for area in firsts for rest in _partitions(plane, cells - area, size)]


def divisions(puzzle: Puzzle, size: int | None = None) -> Iterator[Solution]:
    cells = frozenset(cell for cell in puzzle.positions() if puzzle.token(cell) != "x")
    return (Solution((), regions=numbered(areas)) for areas in _partitions(plane_of(puzzle), cells, size))


def numbered_divisions(puzzle: Puzzle) -> Iterator[Solution]:
    for areas in _partitions(plane_of(puzzle), frozenset(puzzle.positions()), None):
        yield Solution((), regions=numbered(areas), text={cell: str(len(area)) for area in areas for cell in area})


def shaded_tetrominoes(puzzle: Puzzle) -> Iterator[Solution]:
    plane = plane_of(puzzle)
    for cells in (board.shaded for board in _shadings(plane) if len(board.shaded) % 4 == 0):
        for areas in _partitions(plane, cells, 4):
            yield Solution((), shaded=cells, regions=numbered(areas))


def divisions_with_tetrominoes(puzzle: Puzzle) -> Iterator[Solution]:
    for areas in _partitions(plane_of(puzzle), frozenset(puzzle.positions()), None):
        for chosen in product(*([(), area] if len(area) == 4 else [()] for area in areas)):
            yield Solution((), shaded=frozenset[Cell]().union(*chosen), regions=numbered(areas))


def _written(cells: Iterable[Cell], symbols: Iterable[object]) -> Solution:
    return Solution((), text={cell: str(symbol) for cell, symbol in zip(cells, symbols, strict=True) if symbol != ""})


@cache
def _latin_squares(size: int) -> list[tuple[int, ...]]:
    squares: list[tuple[int, ...]] = [()]
    for _ in range(size):
        squares = [
            square + row
            for square in squares
            for row in permutations(range(size))
            if all(value not in square[col::size] for col, value in enumerate(row))
        ]
    return squares


def latin_squares(puzzle: Puzzle) -> Iterator[Solution]:
    letters = [*puzzle.letters, *[""] * (puzzle.rows - len(puzzle.letters))]
    symbols = letters if puzzle.letters else puzzle.numbers or range(1, puzzle.rows + 1)
    return (_written(puzzle.positions(), map(symbols.__getitem__, square)) for square in _latin_squares(puzzle.rows))


def numbers_with_a_blank_in_each_line(puzzle: Puzzle) -> Iterator[Solution]:
    for blanks in one_in_each_line(puzzle):
        cells = [cell for cell in puzzle.positions() if cell not in blanks.shaded]
        yield from (_written(cells, order) for order in permutations(puzzle.numbers))


def poles(puzzle: Puzzle) -> Iterator[Solution]:
    return (_written(puzzle.positions(), signs) for signs in product(("+", "-", ""), repeat=puzzle.rows * puzzle.cols))


def digits(puzzle: Puzzle) -> Iterator[Solution]:
    cells = [cell for cell in puzzle.positions() if puzzle.token(cell) in ".123456789"]
    return (_written(cells, filling) for filling in product(range(1, 10), repeat=len(cells)))
