"""How to come by a puzzle of each genre: a random draft, and a random step that may narrow its solutions down."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import Any

from puzzlekey.model.puzzle import EMPTY, SIDES, Cell, Circle, Puzzle, Side
from puzzlekey.model.solution import Outcome
from tests.support import layouts
from tests.support.layouts import all_cells, beside, grid_of, line_counts, regions_of, shuffled

Draft = Callable[[Random, int], Puzzle]
Step = Callable[[Random, Puzzle, Outcome], Puzzle]


@dataclass(frozen=True)
class Recipe:
    sizes: tuple[int, ...]
    draft: Draft
    step: Step | None = None


def _square(size: int, cells: Mapping[Cell, object] | None = None, **fields: Any) -> Puzzle:
    return Puzzle("", size, size, grid_of(cells, size) if cells else (), **fields)


def _blank(**fields: Any) -> Draft:
    return lambda _, size: _square(size, **fields)


def with_clues(puzzle: Puzzle, clues: Mapping[Cell, object]) -> Puzzle:
    return replace(puzzle, cells=grid_of({**puzzle.clues(), **clues}, puzzle.rows, puzzle.cols))


def _any_of(tokens: Sequence[object], at_once: int = 1) -> Step:
    """A loop through all free cells needs an even number of them, and so takes its clues two at once."""

    def step(rng: Random, puzzle: Puzzle, _: Outcome) -> Puzzle:
        free = shuffled(rng, set(puzzle.positions()) - puzzle.clues().keys())
        return with_clues(puzzle, {cell: rng.choice(tokens) for cell in free[:at_once]})

    return step


def _scattered(tokens: Sequence[object], per_cell: float) -> Draft:
    return lambda rng, size: _square(
        size, {cell: rng.choice(tokens) for cell in shuffled(rng, all_cells(size))[: round(per_cell * size * size)]}
    )


def _outside(tokens: Callable[[int], Sequence[object]], sides: Sequence[Side] = SIDES) -> Step:
    def step(rng: Random, puzzle: Puzzle, _: Outcome) -> Puzzle:
        side, index = rng.choice(sides), rng.randrange(puzzle.rows)
        clues = list(puzzle.side(side) or EMPTY * puzzle.rows)
        if clues[index] == EMPTY:
            clues[index] = str(rng.choice(tokens(puzzle.rows)))
        return replace(puzzle, **{side: tuple(clues)})

    return step


def _either(*steps: Step) -> Step:
    return lambda rng, puzzle, outcome: rng.choice(steps)(rng, puzzle, outcome)


def _differing(outcome: Outcome) -> list[Cell]:
    assert outcome.solution and outcome.rival
    first, second = outcome.solution.grid, outcome.rival.grid
    return [(row, col) for row, col in all_cells(len(first), len(first[0])) if first[row][col] != second[row][col]]


def _reveal(rng: Random, puzzle: Puzzle, outcome: Outcome) -> Puzzle:
    assert outcome.solution
    cell = rng.choice(_differing(outcome))
    return with_clues(puzzle, {cell: outcome.solution.text.get(cell) or outcome.solution.names.get(cell, EMPTY)})


def _move_border(rng: Random, puzzle: Puzzle, outcome: Outcome) -> Puzzle:
    names = {(row, col): puzzle.regions[row][col] for row, col in puzzle.positions()}
    assert outcome.solution
    for cell in shuffled(rng, set(_differing(outcome)) - outcome.solution.shaded):
        others = [names[other] for other in beside(cell) if names.get(other, names[cell]) != names[cell]]
        rest = {other for other in names if names[other] == names[cell]} - {cell}
        if others and len(rest) > 1 and layouts.is_connected(rest):
            return replace(puzzle, regions=grid_of(names | {cell: rng.choice(others)}, puzzle.rows))
    return puzzle


def _fleet(size: int) -> tuple[int, ...]:
    return (3, 2, 2, 1, 1, 1) if size < 8 else (4, 3, 2, 2, 1, 1, 1)


def _battleships(rng: Random, size: int) -> Puzzle:
    def ship(length: int) -> Callable[[Cell], list[Cell]]:
        down = rng.randrange(2)
        return lambda cell: [(cell[0] + place * down, cell[1] + place * (1 - down)) for place in range(length)]

    cells = [cell for piece in layouts.apart(rng, size, map(ship, _fleet(size))) for cell in piece]
    return _square(size, fleet=_fleet(size), right=line_counts(cells, size, 0), bottom=line_counts(cells, size, 1))


def _snake(rng: Random, size: int) -> Puzzle:
    cells = all_cells(size)
    path = max((layouts.walk(rng, rng.choice(cells), cells, size * size, False) for _ in range(12)), key=len)
    return _square(size, {path[0]: "o", path[-1]: "o"}, left=line_counts(path, size, 0), top=line_counts(path, size, 1))


def _tents(rng: Random, size: int) -> Puzzle:
    tents = [piece[0] for piece in layouts.apart(rng, size, [lambda cell: [cell]] * (size * size // 5))]
    trees = {rng.choice([cell for cell in beside(tent) if cell in all_cells(size)]): "t" for tent in tents}
    return _square(size, trees, right=line_counts(tents, size, 0), bottom=line_counts(tents, size, 1))


def _tomtom(rng: Random, size: int) -> Puzzle:
    numbers, clues = layouts.latin_square(rng, size), {}
    cages = layouts.partition(
        rng, numbers, lambda start, free: layouts.blob(rng, start, free, rng.choice([2, 2, 3, 4]))
    )
    for cage in cages:
        largest, *rest = sorted((numbers[cell] for cell in cage), reverse=True)
        choices = [f"{largest + sum(rest)}+", f"{largest * math.prod(rest)}x"] if rest else [str(largest)]
        choices += [f"{largest - rest[0]}-"] if len(rest) == 1 else []
        choices += [f"{largest // rest[0]}/"] * 3 if len(rest) == 1 and largest % rest[0] == 0 else []
        clues[min(cage)] = rng.choice(choices)
    return _square(size, clues, regions=regions_of(cages, size))


def _products(error: Sequence[int]) -> Draft:
    def draft(rng: Random, size: int) -> Puzzle:
        order = rng.sample(range(size), size)
        cells = shuffled(
            rng,
            [
                (row, order[(index + turn) % size])
                for index, row in enumerate(rng.sample(range(size), size))
                for turn in (0, 1)
            ],
        )
        right, bottom = (
            tuple(
                str(math.prod(n for n, cell in enumerate(cells, 1) if cell[axis] == index) + rng.choice(error))
                for index in range(size)
            )
            for axis in (0, 1)
        )
        return _square(size, numbers=tuple(range(1, 2 * size + 1)), right=right, bottom=bottom)

    return draft


def _shikaku(error: Sequence[int]) -> Draft:
    def draft(rng: Random, size: int) -> Puzzle:
        pieces = layouts.partition(rng, all_cells(size), lambda start, free: layouts.rectangle(rng, start, free))
        return _square(size, {rng.choice(piece): len(piece) + rng.choice(error) or 2 for piece in pieces})

    return draft


def _galaxies(tetrominoes: int) -> Draft:
    def draft(rng: Random, size: int) -> Puzzle:
        cells = all_cells(size)
        shaded = layouts.apart(rng, size, [lambda cell: layouts.blob(rng, cell, cells, 4)] * tetrominoes)
        free = set(cells).difference(*shaded)
        pieces = layouts.partition(rng, free, lambda start, free: layouts.galaxy(rng, start, free))
        centres = sorted(((first[0] + far[0]) / 2, (first[1] + far[1]) / 2) for first, far, *_ in pieces)
        letters = "ABCDEFGHJKMNPQRUVWYZ"  # none that names a tetromino
        circles = tuple(Circle(*centre, letter) for centre, letter in zip(centres, letters, strict=False))
        return _square(size, {piece[0]: "#" for piece in shaded[:1]}, circles=circles)

    return draft


def _four_winds(rng: Random, size: int) -> Puzzle:
    def cross(start: Cell, free: set[Cell]) -> list[Cell]:
        centre = rng.choice([cell for cell in beside(start) if cell in free] or [start])
        piece = list(dict.fromkeys([centre, start]))
        for down, across in beside((0, 0)):
            for reach in range(1, rng.randint(1, size)):
                if (cell := (centre[0] + reach * down, centre[1] + reach * across)) not in free:
                    break
                piece += [cell] * (cell not in piece)
        return piece

    pieces = layouts.partition(rng, all_cells(size), cross)
    return _square(size, {piece[0]: len(piece) - 1 for piece in pieces if len(piece) > 1})


def _arukone(rng: Random, size: int) -> Puzzle:
    while True:
        paths = layouts.partition(rng, all_cells(size), lambda start, free: layouts.walk(rng, start, free, 2 * size))
        if min(map(len, paths)) > 2:
            labels = rng.choice(["ABCDEFGHJKLMNPQR", range(1, 17)])
            return _square(size, {path[end]: labels[index] for index, path in enumerate(paths) for end in (0, -1)})


def _hitori(rng: Random, size: int) -> Puzzle:
    numbers, white = layouts.latin_square(rng, size), set(all_cells(size))
    for cell in shuffled(rng, white):
        if all(other in white or other not in numbers for other in beside(cell)) and layouts.is_connected(
            white - {cell}
        ):
            white.remove(cell)
    for row, col in sorted(numbers.keys() - white):
        numbers[row, col] = numbers[rng.choice([cell for cell in sorted(white) if cell[0] == row or cell[1] == col])]
    return _square(size, numbers)


def _with_sums(size: int, digits: Mapping[Cell, int]) -> Puzzle:
    def total(row: int, col: int, down: int, across: int) -> int:
        following = (row + down, col + across)
        return digits[following] + total(*following, down, across) if following in digits else 0

    sums = {
        cell: f"{total(*cell, 1, 0) or ''}\\{total(*cell, 0, 1) or ''}"
        for cell in all_cells(size)
        if cell not in digits
    }
    return _square(size, {cell: token if token != "\\" else "x" for cell, token in sums.items()})


def _kakuro(rng: Random, size: int) -> Puzzle:
    while True:
        white = {cell for cell in all_cells(size) if all(cell) and rng.random() < 0.8}
        while lone := {
            cell for cell in white if not (white & set(beside(cell)[::2]) and white & set(beside(cell)[1::2]))
        }:
            white -= lone
        spans = all(len({cell[axis] for cell in white}) == size - 1 for axis in (0, 1))
        if spans and len(white) < 0.75 * (size - 1) ** 2 and layouts.is_connected(white):
            digits = layouts.latin_square(rng, 9)
            return _with_sums(size, {cell: digits[cell] for cell in white})


def _change_digit(rng: Random, puzzle: Puzzle, outcome: Outcome) -> Puzzle:
    """Sums near the ends of their range have the fewest ways."""
    assert outcome.solution
    digits = {cell: int(text) for cell, text in outcome.solution.text.items()}
    row, col = rng.choice(_differing(outcome))
    seen = {digit for cell, digit in digits.items() if cell[0] == row or cell[1] == col}
    free = sorted(set(range(1, 10)) - seen) or [digits[row, col]]
    return replace(puzzle, cells=_with_sums(puzzle.rows, digits | {(row, col): free[rng.choice([0, 0, -1])]}).cells)


def _domino_search(rng: Random, size: int) -> Puzzle:
    pairs = list(combinations_with_replacement(range(size), 2))
    pieces = zip(layouts.dominoes(rng, all_cells(size, size + 1)), rng.sample(pairs, len(pairs)), strict=True)
    numbers = {cell: number for piece, pair in pieces for cell, number in zip(shuffled(rng, piece), pair, strict=True)}
    return Puzzle("", size, size + 1, grid_of(numbers, size, size + 1), dominoes=tuple(pairs) if size % 2 else ())


def _kropki(rng: Random, size: int) -> Puzzle:
    numbers, circles = layouts.latin_square(rng, size), []
    for first, second in ((cell, other) for cell in numbers for other in beside(cell)[1:3] if other in numbers):
        low, high = sorted((numbers[first], numbers[second]))
        if colours := "w" * (high == low + 1) + "b" * (high == 2 * low):
            circles.append(Circle((first[0] + second[0]) / 2, (first[1] + second[1]) / 2, rng.choice(colours)))
    return _square(size, circles=tuple(sorted(circles)))


def _territories(count: Callable[[int], int], **fields: Any) -> Draft:
    return lambda rng, size: _square(
        size, regions=regions_of(layouts.territories(rng, size, count(size)), size), **fields
    )


def _pole_counts(size: int) -> list[str]:
    counts = range(1, size // 2 + 1)
    return [f"{plus},{minus}" for plus in (*counts, "?") for minus in counts] + [f"{plus},?" for plus in (0, *counts)]


_TAPA = _any_of(
    ["2", "3", "4", "5", "6", "7", "1,1", "1,2", "1,3", "2,2", "1,4", "2,3", "3,3", "1,5", "2,4", "1,1,2", "1,1,3"]
)
_ARROW_SETS = _any_of(["".join(ways) for count in (1, 1, 2, 3) for ways in combinations("nesw", count)])
_COUNTS_AND_ARROWS = [f"{count}{way}" for count in (0, 1, 1, 2, 2) for way in "nesw"]
_TETROMINOES = ("####", "###/#..", "##/##", ".##/##.", "###/.#.")

RECIPES: Mapping[str, Recipe] = {
    "akari": Recipe((6, 7, 8), _scattered("xxx12", 0.12), _any_of("x011223")),
    "arukone": Recipe((5, 6, 7), _arukone),
    "battleships": Recipe((6, 7, 8), _battleships, _any_of("~~o<>^v#")),
    "cave": Recipe((5, 6, 7), _blank(), _any_of(range(2, 9))),
    "domino-search": Recipe((5, 5, 6), _domino_search),
    "easy-as-abc": Recipe(
        (5, 5, 6), lambda _, size: _square(size, letters="ABCD"[: size - 2]), _outside(lambda size: "ABCD"[: size - 2])
    ),
    "fillomino": Recipe((5, 7, 7), _scattered(range(2, 7), 0.25), _either(_any_of(range(1, 7)), _reveal)),
    "four-winds": Recipe((5, 6, 7), _four_winds),
    "gaps": Recipe((9, 9, 9), _blank(), _outside(lambda size: range(1, size - 1), ("top", "left"))),
    "hitori": Recipe((5, 6, 7), _hitori),
    "kakuro": Recipe((6, 6, 7), _kakuro, _change_digit),
    "kropki": Recipe((5, 6, 6), _kropki),
    "kuromasu": Recipe((5, 6, 7), _blank(), _any_of(range(2, 10))),
    "lits": Recipe((5, 6, 7), _territories(lambda size: size * size // 7 + (size == 5)), _move_border),
    "magnets": Recipe(
        (6, 6, 6),
        lambda rng, size: _square(size, regions=regions_of(layouts.dominoes(rng, all_cells(size)), size)),
        _outside(_pole_counts, ("top", "left")),
    ),
    "masyu": Recipe((5, 7, 8), _blank(), _any_of("wwb")),
    "minesweeper": Recipe((5, 6, 7), _blank(), _any_of("01122334")),
    "nurikabe": Recipe((5, 6, 7), _scattered(range(2, 7), 0.11), _any_of(range(1, 5))),
    "pentominoes-myopia": Recipe((6, 7, 8), _blank(), _ARROW_SETS),
    "pentominous": Recipe((5, 5, 5), _scattered("FLNPTUVWYZ", 0.08), _reveal),
    "products": Recipe((5, 5, 6), _products([0])),
    "products-off-by-one": Recipe((5, 5, 6), _products([-1, 1])),
    "shikaku": Recipe((6, 7, 8), _shikaku([0])),
    "shikaku-off-by-one": Recipe((5, 6, 7), _shikaku([-1, 1])),
    "simple-loop": Recipe((6, 6, 8), _blank(), _any_of("x", at_once=2)),
    "skyscrapers": Recipe((5, 5, 6), _blank(), _outside(lambda size: range(2, size))),
    "skyscrapers-encoded": Recipe((5, 5, 5), _blank(), _outside(lambda _: "ABCD")),
    "slitherlink": Recipe((5, 7, 8), _blank(), _any_of("01122233")),
    "snake": Recipe((6, 7, 8), _snake),
    "snake-myopia": Recipe((5, 6, 7), _blank(), _ARROW_SETS),
    "spiral-galaxies": Recipe((5, 6, 7), _galaxies(0)),
    "spiral-galaxies-tetrominoes": Recipe((6, 6, 7), _galaxies(2)),
    "star-battle": Recipe((5, 7, 8), _territories(lambda size: size, stars=1), _move_border),
    "statue-park": Recipe((6, 7, 7), lambda _, size: _square(size, bank=_TETROMINOES[: 2 * size - 9]), _any_of("wb")),
    "sudoku": Recipe((9, 9, 9), _scattered(range(1, 10), 0.1), _either(_any_of(range(1, 10)), _reveal)),
    "tapa": Recipe((5, 7, 8), _blank(), _TAPA),
    "tapa-lits": Recipe((5, 6, 6), _blank(), _TAPA),
    "tents": Recipe((6, 7, 8), _tents),
    "tomtom": Recipe((5, 5, 6), _tomtom),
    "yajilin": Recipe((6, 7, 8), _blank(), _any_of(_COUNTS_AND_ARROWS)),
    "yajilin-battleships": Recipe((6, 6, 6), _blank(fleet=(3, 2, 1)), _any_of(_COUNTS_AND_ARROWS, at_once=2)),
}
