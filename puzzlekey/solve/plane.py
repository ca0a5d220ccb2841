"""The cells of a grid, and the ways in which they neighbour each other."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TypeVar

from puzzlekey.model.puzzle import Cell, Puzzle, Side

Edge = tuple[Cell, Cell]  # two neighbours, the lesser first
Label = TypeVar("Label")

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}
RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


def step(cell: Cell, direction: str, distance: int = 1) -> Cell:
    down, across = STEPS[direction]
    return cell[0] + down * distance, cell[1] + across * distance


def edge(first: Cell, second: Cell) -> Edge:
    return (first, second) if first < second else (second, first)


def exits(cell: Cell, links: Container[Edge]) -> str:
    """The sides by which lines leave a cell, in the order nesw."""
    return "".join(direction for direction in STEPS if edge(cell, step(cell, direction)) in links)


class Plane:
    def __init__(self, rows: int, cols: int) -> None:
        self.height, self.width = rows, cols
        self.rows = [tuple((row, col) for col in range(cols)) for row in range(rows)]
        self.cols = list(zip(*self.rows, strict=True))
        self.lines: list[tuple[Cell, ...]] = self.rows + self.cols
        self.cells = [cell for row in self.rows for cell in row]

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    @cached_property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        """The cells that share an edge with each cell."""
        return self._offset_by(tuple(STEPS.values()))

    @cached_property
    def around(self) -> dict[Cell, tuple[Cell, ...]]:
        """The cells that share an edge or a corner with each cell."""
        return self._offset_by(RING)

    @cached_property
    def edges(self) -> list[Edge]:
        return [(cell, other) for cell in self.cells for other in self.neighbours[cell] if cell < other]

    @cached_property
    def edges_at(self) -> dict[Cell, tuple[Edge, ...]]:
        """In the same order as `neighbours`."""
        return {cell: tuple(edge(cell, other) for other in others) for cell, others in self.neighbours.items()}

    @cached_property
    def squares(self) -> list[tuple[Cell, Cell, Cell, Cell]]:
        """Every 2x2 block, clockwise from its top left."""
        return [
            ((row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col))
            for row in range(self.height - 1)
            for col in range(self.width - 1)
        ]

    @cached_property
    def rim(self) -> frozenset[Cell]:
        return frozenset(self.rows[0] + self.rows[-1] + self.cols[0] + self.cols[-1])

    def ray(self, cell: Cell, direction: str, stops: Container[Cell] = ()) -> tuple[Cell, ...]:
        """The cells beyond `cell`, nearest first, up to the rim or just short of a stop."""
        line, index = (self.rows[cell[0]], cell[1]) if direction in "ew" else (self.cols[cell[1]], cell[0])
        cells = line[index + 1 :] if direction in "es" else line[:index][::-1]
        if stops:
            for distance, other in enumerate(cells):
                if other in stops:
                    return cells[:distance]
        return cells

    def line_from(self, side: Side, index: int) -> tuple[Cell, ...]:
        """A row or column as seen from outside."""
        line = self.cols[index] if side in ("top", "bottom") else self.rows[index]
        return line if side in ("top", "left") else line[::-1]

    def runs(self, stops: Container[Cell]) -> list[list[Cell]]:
        """The stretches of every row and column between stops."""
        return [list(run) for line in self.lines for is_stop, run in groupby(line, stops.__contains__) if not is_stop]

    def components(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        """The groups that the cells form along edges."""
        return components(cells, self.neighbours)

    def frontier(self, cells: Sequence[Cell]) -> set[Cell]:
        """The other cells that share an edge with these."""
        neighbours = self.neighbours
        return {other for cell in cells for other in neighbours[cell]}.difference(cells)

    def _offset_by(self, offsets: Sequence[Cell]) -> dict[Cell, tuple[Cell, ...]]:
        blank: list[Cell | None] = [None] * (self.width + 2)
        padded = [blank, *([None, *row, None] for row in self.rows), blank]
        found: dict[Cell, tuple[Cell, ...]] = {}
        for row, cells in enumerate(self.rows, 1):
            shifted = [padded[row + down][1 + across :] for down, across in offsets]
            found.update(zip(cells, (tuple(filter(None, near)) for near in zip(*shifted, strict=False)), strict=False))
        return found


def components(cells: Iterable[Cell], neighbours: Mapping[Cell, Iterable[Cell]]) -> list[list[Cell]]:
    """The connected groups among the cells, in order of their first cell."""
    starts = list(cells)
    unseen = set(starts)
    groups = []
    for start in starts:
        if start in unseen:
            unseen.remove(start)
            group = [start]
            for cell in group:
                for other in neighbours[cell]:
                    if other in unseen:
                        unseen.remove(other)
                        group.append(other)
            groups.append(group)
    return groups


def linked(links: Iterable[Edge]) -> dict[Cell, list[Cell]]:
    """For each cell that has a link, the cells at the other ends."""
    others: dict[Cell, list[Cell]] = {}
    for first, second in links:
        others.setdefault(first, []).append(second)
        others.setdefault(second, []).append(first)
    return others


def numbered(groups: Iterable[Iterable[Cell]], first: int = 1) -> dict[Cell, int]:
    return {cell: number for number, group in enumerate(groups, first) for cell in group}


def grouped(labels: Mapping[Cell, Label]) -> dict[Label, list[Cell]]:
    """The cells that bear each label."""
    groups: dict[Label, list[Cell]] = {}
    for cell, label in labels.items():
        groups.setdefault(label, []).append(cell)
    return groups


def plane_of(puzzle: Puzzle) -> Plane:
    return _plane(puzzle.rows, puzzle.cols)


_plane = lru_cache(maxsize=16)(Plane)
