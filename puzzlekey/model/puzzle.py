"""A puzzle: its printed clues and its answer markers. Rows and columns count from 0."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Cell = tuple[int, int]
Grid = tuple[tuple[str, ...], ...]
Side = Literal["top", "bottom", "left", "right"]

EMPTY = "."
SIDES: tuple[Side, ...] = ("top", "bottom", "left", "right")
UNKNOWN_GENRE = "unknown"
MAX_GRID_SIDE = 100  # cells


class Spot(NamedTuple):
    """Where a clue stands: a field of the puzzle and a position in grid coordinates.

    Cell centres are whole numbers and edges halves. Outside clues lie at -1, `rows` or `cols`.
    """

    field: str
    row: float
    col: float


class Circle(NamedTuple):
    """A circle on a cell, an edge or a corner. `label` is its letter, or its colour (`w`, `b`)."""

    row: float
    col: float
    label: str = ""


@dataclass(frozen=True)
class Key:
    """The answer markers, and the form that turns a solution into an answer string."""

    rows: tuple[int, ...] = ()
    cols: tuple[int, ...] = ()
    dots: tuple[Cell, ...] = ()
    form: str | None = None  # None: no answer string is asked for, or its text was not understood
    letters: str = ""  # the form's letters, where it has any
    column_names: tuple[str, ...] = ()  # printed above the columns; none means 1, 2, 3 ...
    whole_numbers: bool = False  # write 12 as 12, and not as its last digit
    leeway: Literal["none", "swap", "any"] = "none"  # a contestant may swap the two letters, or choose any others


@dataclass(frozen=True)
class Puzzle:
    """Hashable, so that equal puzzles are solved once. An empty field is one with nothing printed."""

    genre: str
    rows: int
    cols: int
    cells: Grid = ()
    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    right: tuple[str, ...] = ()
    regions: Grid = ()
    circles: tuple[Circle, ...] = ()
    borders: tuple[tuple[float, float], ...] = ()  # given borders, each as the middle of its edge
    fleet: tuple[int, ...] = ()
    bank: tuple[str, ...] = ()  # shapes as pictures, such as "###/.#."
    dominoes: tuple[tuple[int, int], ...] = ()  # none means the full set over the grid's numbers
    numbers: tuple[int, ...] = ()
    letters: str = ""
    stars: int | None = None
    length: int | None = None
    mines: int | None = None
    fill: bool = False
    key: Key = field(default_factory=Key)

    def positions(self) -> Iterator[Cell]:
        """Every cell, in reading order."""
        return ((row, col) for row in range(self.rows) for col in range(self.cols))

    def token(self, cell: Cell) -> str:
        return self.cells[cell[0]][cell[1]] if self.cells else EMPTY

    def clues(self) -> dict[Cell, str]:
        """The cells in which something is printed."""
        return {cell: token for cell in self.positions() if (token := self.token(cell)) != EMPTY}

    def side(self, side: Side) -> tuple[str, ...]:
        return {"top": self.top, "bottom": self.bottom, "left": self.left, "right": self.right}[side]

    def side_clues(self, side: Side) -> dict[int, str]:
        """The outside clues of one side, by row or column."""
        return {index: token for index, token in enumerate(self.side(side)) if token != EMPTY}

    def side_spot(self, side: Side, index: int) -> Spot:
        return side_spot(side, index, self.rows, self.cols)


def side_spot(side: Side, index: int, rows: int, cols: int) -> Spot:
    row, col = {"top": (-1, index), "bottom": (rows, index), "left": (index, -1), "right": (index, cols)}[side]
    return Spot(side, row, col)
