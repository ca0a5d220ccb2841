"""Gives a meaning to what stands outside the grid: clues, answer arrows and the names of the columns."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

import numpy as np

from puzzlekey.interpret.choices import Choice, Findings, spot_in_words
from puzzlekey.interpret.tokens import Odds, written_odds
from puzzlekey.model.definition import Doubt
from puzzlekey.model.diagram import Diagram, Mark
from puzzlekey.model.geometry import Box
from puzzlekey.model.legend import Legend, Notation
from puzzlekey.model.puzzle import EMPTY, SIDES, Side, side_spot
from puzzlekey.model.symbols import DIGITS, LETTERS

INWARD: dict[Side, str] = {"top": "s", "bottom": "n", "left": "e", "right": "w"}
CLUE_REACH = 0.85  # cells between the grid and the near side of a clue
CLUE_HEIGHTS = (0.2, 1.0)  # cells
UNLIKE_HEIGHT = 1.5  # ratio to the other clues' height
OUT_OF_LANE = 0.33  # cells between a clue's distance from the grid and that of its side's others
SECOND_LANE = 0.95  # cells from the grid to the centre of a clue in the second row of a margin
NAMES_SHARE = 0.7  # of the columns that must read as their own number or letter
ARROW_SIZE = 0.17  # cells
NEWSPRINT = 0.35  # cells; smaller writing around a photographed grid belongs to the rest of the page
SLENDER = 3.2  # length against width
SURE_ARROW = 0.97  # probability
LEAST_FIT = 0.03  # probability
ANY_NUMBER = range(1000)

Lane = tuple[Side, bool]  # and whether it is the outer one


@dataclass(frozen=True)
class Markers:
    rows: tuple[int, ...]
    cols: tuple[int, ...]
    column_names: tuple[str, ...]  # empty for plain numbers too
    named: bool
    doubtful: bool


class OutsideReader:
    def __init__(self, diagram: Diagram) -> None:
        self.diagram = diagram
        self.grid = Box(0, 0, diagram.cols, diagram.rows)
        self.marks = {place: list(marks) for place, marks in diagram.outside.items()}
        names = {side: self._take_names(side) for side in SIDES}
        arrows = {side: self._take_arrows(side) for side in SIDES}
        self.markers = Markers(
            rows=tuple(sorted({*arrows["left"], *arrows["right"]})),
            cols=tuple(sorted({*arrows["top"], *arrows["bottom"]})),
            column_names=names["top"] if names["top"][:1] == ("A",) else (),
            named=bool(names["top"]),
            doubtful=any(self._may_be_arrow(side, mark) for (side, _), marks in self.marks.items() for mark in marks),
        )

    def _length(self, side: Side) -> int:
        return self.diagram.cols if side in ("top", "bottom") else self.diagram.rows

    def _take_names(self, side: Side) -> tuple[str, ...]:
        count = self._length(side)
        numbers = [str(index + 1) for index in range(count)]
        for names in (numbers, [number[-1] for number in numbers], list(ascii_uppercase[:count])):
            found = [
                mark
                for index, name in enumerate(names)
                for mark in self.marks.get((side, index), ())[::-1]
                if written_odds(mark, [Notation.LETTER if name.isalpha() else Notation.NUMBER], ANY_NUMBER).get(name, 0)
                > 0.1
            ]
            distances = np.array([self.grid.distance(mark.box) for mark in found])
            lanes = [np.abs(distances - distance) < OUT_OF_LANE / 2 for distance in distances]
            lane = max(lanes, key=np.sum, default=np.zeros(0, bool))
            small = lane.any() and np.median([mark.box.height for mark in np.array(found)[lane]]) < 0.33
            if lane.sum() >= max((0.5 if small else NAMES_SHARE) * count, 3 if small else 4):
                distance = float(np.median(distances[lane]))
                for index in range(count):
                    marks = self.marks.get((side, index), [])
                    marks[:] = [
                        mark for mark in marks if abs(self.grid.distance(mark.box) - distance) > OUT_OF_LANE / 2
                    ]
                return tuple(names)
        return ()

    def _may_be_arrow(self, side: Side, mark: Mark, least: float = 0.08) -> bool:
        chance = max(
            parse.weight * parse.glyphs[-1 if side in ("top", "left") else 0].chance(INWARD[side])
            for parse in mark.parses
        )
        if chance <= least or min(mark.box.width, mark.box.height) < ARROW_SIZE or mark.strength < 0.4:
            return False
        slender = max(mark.box.width, mark.box.height) > SLENDER * min(mark.box.width, mark.box.height)
        if chance < SURE_ARROW and (slender or side in ("right", "bottom")):
            return False  # a blurred word is more likely
        # In a line of text that runs along the grid, some letter always looks like an arrow.
        distance = self.grid.distance(mark.box)
        lane = [
            other
            for (where, _), marks in self.diagram.outside.items()
            for other in marks
            if where == side and abs(self.grid.distance(other.box) - distance) < OUT_OF_LANE / 2
        ]
        return chance > SURE_ARROW or sum(other.whole.chance(INWARD[side]) < 0.01 for other in lane) < 3

    def _take_arrows(self, side: Side) -> list[int]:
        found = []
        for index in range(self._length(side)):
            marks = self.marks.get((side, index), [])
            arrows = [at for at, mark in enumerate(marks[:3]) if self._may_be_arrow(side, mark, 0.5)]
            if arrows:
                found.append(index)
                del marks[arrows[0] :]
        return found

    def read_clues(self, legend: Legend, findings: Findings) -> None:
        if Notation.PAIR in legend.sides:
            self._read_pairs(legend, findings)
            return
        nearest = {
            place: marks[0]
            for place, marks in self.marks.items()
            if marks
            and self.grid.distance(marks[0].box) < CLUE_REACH
            and CLUE_HEIGHTS[0] < marks[0].box.height < CLUE_HEIGHTS[1]
        }
        values = legend.values(self.diagram.rows, self.diagram.cols)
        odds = {place: written_odds(mark, legend.sides, values) for place, mark in nearest.items()}
        sure = {place: mark for place, mark in nearest.items() if sum(odds[place].values()) > 0.5}
        foreign: dict[Side, list[int]] = defaultdict(list)
        for (side, index), mark in nearest.items():
            fit = sum(odds[side, index].values())
            alike = self._is_like(side, mark, sure)
            if fit > LEAST_FIT or (alike and fit > LEAST_FIT / 30):
                stray = {EMPTY: 0.0 if alike and fit > LEAST_FIT else (LEAST_FIT if alike else 20 * fit)}
                findings.choices[side_spot(side, index, self.diagram.rows, self.diagram.cols)] = Choice.among(
                    odds[side, index] | stray
                )
            elif alike and self._is_writing(mark, legend):
                foreign[side].append(index)
        for side, indices in foreign.items():
            if len(indices) >= (1 if legend.sides else 2):
                spot = side_spot(side, indices[0], self.diagram.rows, self.diagram.cols)
                findings.unexplained.append(Doubt(f"a mark {spot_in_words(spot)} is none of this genre's clues", spot))

    def _is_writing(self, mark: Mark, legend: Legend) -> bool:
        """Where a genre has no outside clues, letters near its grid are more likely a caption than a clue."""
        number = (
            sum(written_odds(mark, [Notation.NUMBER], ANY_NUMBER).values()) if mark.whole.chance("I", "O") < 0.5 else 0
        )
        if not self.diagram.clean and not legend.sides and mark.box.height < NEWSPRINT:
            return False
        return number > 0.9 or (bool(legend.sides) and mark.whole.chance(*LETTERS, *DIGITS, "?") > 0.9)

    def _is_like(self, side: Side, mark: Mark, sure: dict[tuple[Side, int], Mark]) -> bool:
        """Whether it has the size and the place of the other clues."""
        if len(sure) < 3:
            return True
        ratio = mark.box.height / float(np.median([other.box.height for other in sure.values()]))
        lane = [self.grid.distance(other.box) for (where, _), other in sure.items() if where == side]
        lane = lane if len(lane) >= 3 else [self.grid.distance(other.box) for other in sure.values()]
        in_lane = abs(self.grid.distance(mark.box) - float(np.median(lane))) < OUT_OF_LANE * (
            1 if len(lane) < len(sure) else 1.3
        )
        return 1 / UNLIKE_HEIGHT < ratio < UNLIKE_HEIGHT and in_lane and mark.strength > 0.35

    def _lanes(self, mark: Mark) -> list[Lane]:
        x, y = mark.box.centre
        beyond: dict[Side, float] = {
            "left": -x,
            "right": x - self.grid.right,
            "top": -y,
            "bottom": y - self.grid.bottom,
        }
        return [(side, distance > SECOND_LANE) for side, distance in beyond.items() if 0 < distance < 2.1]

    def _read_pairs(self, legend: Legend, findings: Findings) -> None:
        """Which lane counts plus and which minus is told by the signs in the corners, where the lanes meet."""
        signs = {
            lane: sign
            for sign in "-+"
            for mark in self.diagram.corners
            if mark.whole.chance(sign) > 0.6 and len(self._lanes(mark)) == 2
            for lane in self._lanes(mark)
        }
        if not signs:
            findings.doubts.append(Doubt("no + or - was found to say which outside clues count which pole"))
        rows, cols = self.diagram.rows, self.diagram.cols
        homes: tuple[tuple[Side, Side], ...] = (("top", "bottom"), ("left", "right"))
        for sides in homes:
            known = {sign for lane, sign in signs.items() if lane[0] in sides}
            for index in range(self._length(sides[0])):
                counts: dict[str, Odds] = {"+": {"?": 1.0}, "-": {"?": 1.0}}
                for side in sides:
                    for mark in self.marks.get((side, index), ()):
                        odds = written_odds(mark, [Notation.NUMBER], legend.values(rows, cols))
                        for lane in self._lanes(mark) if sum(odds.values()) > 0.3 else ():
                            usual = "+" if lane[1] == (side == sides[0]) else "-"
                            sign = signs.get(lane) or ({"+", "-"} - known or {""}).pop() if known else usual
                            counts[sign] = odds
                pairs = {
                    f"{plus},{minus}": counts["+"][plus] * counts["-"][minus]
                    for plus, minus in product(counts["+"], counts["-"])
                }
                if "?,?" not in pairs:
                    findings.choices[side_spot(sides[0], index, rows, cols)] = Choice.among(pairs)
