"""A solution, and what the solver proved about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from puzzlekey.model.puzzle import Cell, Grid


class Status(StrEnum):
    SOLVED = "solved"
    REVIEW = "review"
    AMBIGUOUS = "ambiguous"
    UNSOLVABLE = "unsolvable"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"


class Layer(Enum):
    """One way of drawing a part of a solution."""

    SHADING = auto()  # fills the shaded cells
    OUTLINE = auto()  # a loop around the shaded cells
    STARS = auto()  # these five put a symbol in each shaded cell
    SHIPS = auto()
    LIGHTS = auto()
    MINES = auto()
    TENTS = auto()
    LINKS = auto()  # lines between the centres of linked cells
    TEXT = auto()  # writes `text`
    NAMES = auto()  # writes `names`
    BORDERS = auto()  # outlines `regions`


@dataclass(frozen=True)
class Solution:
    """`grid` is the notation of result records; the other fields say the same by layer."""

    grid: Grid
    layers: tuple[Layer, ...] = ()
    shaded: frozenset[Cell] = frozenset()
    links: frozenset[tuple[Cell, Cell]] = frozenset()  # neighbours that a line joins, the lesser cell first
    text: Mapping[Cell, str] = field(default_factory=dict)  # the number, letter or sign that a cell holds
    regions: Mapping[Cell, int] = field(default_factory=dict)  # the area, piece or line that a cell belongs to
    names: Mapping[Cell, str] = field(default_factory=dict)  # what that region is called: its letter or its clue


@dataclass(frozen=True)
class Outcome:
    """SOLVED (proved unique), AMBIGUOUS (`rival` is a second solution), UNSOLVABLE or TIMEOUT."""

    status: Status
    solution: Solution | None = None
    rival: Solution | None = None
    seconds: float = 0.0
