"""Gives a meaning to what stands in the cells: writing, shapes, circles and shading."""

from collections import defaultdict
from itertools import product

import numpy as np

from puzzlekey.interpret.borders import shading_follows_regions
from puzzlekey.interpret.choices import PLAIN_CIRCLE, Choice, Findings, logistic, spot_in_words
from puzzlekey.interpret.tokens import Odds, shape_odds, written_odds
from puzzlekey.model.definition import Doubt
from puzzlekey.model.diagram import BLACK, GREY, Diagram, Mark, Round
from puzzlekey.model.legend import Circles, Legend, Need, Notation, Shape
from puzzlekey.model.puzzle import EMPTY, Cell, Spot
from puzzlekey.model.symbols import DISC, JUNK, RING, SEVERAL, SQUARE

LEAST_FIT = 0.01  # probability under which a mark is none of the genre's
ILLEGIBLE = 0.1  # likewise, under which leaving it out is worth telling
SHADE_BLUR = (0.012, 0.018)  # darkness over which one shade passes into the next: rendered, photographed
SOLID = 0.42  # a circle's fill, from which it is black
DOT_RADIUS = 0.27  # cells, at most, of an answer dot
DOT_FILL = 0.7  # at most, where the genre has black circles too
DIRT_SIZE = 0.15  # cells
SMALLER = 0.62  # of the clues' height: a mark under it is no clue of theirs
FAINT = 0.5  # of the print's contrast
SMUDGED_CAGE = 0.012  # probability that a mark of a cage clue's size and place is none
WATER_DOT = 0.14  # cells of radius, at most, of a dot that stands for water
BY_HAND = 0.9  # probability
OUTLINED = 1.9  # a clue cell's sides against the median line, by weight
PICTURES = (Shape.WAVES, Shape.TREE)  # often printed in a lighter ink than the other clues
SUMS = range(1, 46)


class CellReader:
    """`marked_up` says that the page may have been written on or soiled, as a vector PDF cannot."""

    def __init__(self, diagram: Diagram, legend: Legend, findings: Findings, marked_up: bool) -> None:
        self.diagram, self.legend, self.findings, self.marked_up = diagram, legend, findings, marked_up
        self.values = legend.values(diagram.rows, diagram.cols)
        self.odds = {cell: self._mark_odds(mark) for cell, mark in diagram.marks.items()}
        sure = [diagram.marks[cell] for cell, odds in self.odds.items() if sum(odds.values()) > 0.5]
        heights = [mark.box.height for mark in sure] or [0.5]
        cornered = Notation.CAGE in legend.cells
        self.height = float(np.percentile(heights, 30 if cornered else 85))
        self.several_a_cell = cornered or bool({Notation.NUMBER_LIST, Notation.ARROWS} & set(legend.cells))
        self.coloured_regions = legend.regions is not Need.NEVER and shading_follows_regions(diagram)
        self.dots: list[Cell] = []
        self.tinted: list[Cell] = []
        self.left_out = 0

    def read(self) -> None:
        centred = {(int(r.row), int(r.col)): r for r in self.diagram.rounds if not (r.row % 1 or r.col % 1)}
        for row, col in product(range(self.diagram.rows), range(self.diagram.cols)):
            cell, spot = (row, col), Spot("cells", row, col)
            odds = self._cell_odds(cell, centred.get(cell))
            if sum(odds.values()) < LEAST_FIT:
                self._unexplained(spot, "a mark")
                odds = {token: chance / LEAST_FIT for token, chance in odds.items()} | {EMPTY: 1.0}
            if odds != {EMPTY: 1.0}:
                choice = self.findings.choices[spot] = Choice.among(odds)
                if choice.likeliest == EMPTY and choice.fit < ILLEGIBLE:
                    self.findings.notes.append(f"left out an illegible mark {spot_in_words(spot)}")
        self._read_circles()
        self._check_hands()
        if self.left_out:
            self.findings.notes.append(f"left out what looks written in, not printed, in {self.left_out} cells")

    def _unexplained(self, spot: Spot, what: str) -> None:
        self.findings.unexplained.append(Doubt(f"{what} {spot_in_words(spot)} is none of this genre's clues", spot))

    def _mark_odds(self, mark: Mark) -> Odds:
        odds = defaultdict(float, written_odds(mark, self.legend.cells, self.values))
        for token, chance in shape_odds(mark, self.legend.shapes).items():
            odds[token] += chance
        return dict(odds)

    def _cell_odds(self, cell: Cell, circle: Round | None) -> Odds:
        mark = self.diagram.marks.get(cell)
        if halves := self.diagram.halves.get(cell):
            return self._sums_odds(halves)
        if circle and self.legend.circles is Circles.CENTRES:
            return self._ground_odds(cell)
        if circle and not self._is_writing(cell, circle):
            if (odds := self._circle_odds(cell, circle)) is not None:
                return odds
            if mark and max(mark.box.width, mark.box.height) < 2.3 * circle.radius:
                mark = None
        if added := self.diagram.added.get(cell):
            drawn = shape_odds(added, {s: self.legend.shapes[s] for s in PICTURES if s in self.legend.shapes})
            if not mark and sum(drawn.values()) > 0.25:
                return drawn
            if not mark and not self.marked_up:
                return self._mark_odds(added)
            self.left_out += 1
        ground = self._ground_odds(cell)
        if mark is None:
            return ground
        odds, fit = self.odds[cell], sum(self.odds[cell].values())
        if (
            Shape.WAVES not in self.legend.shapes
            and fit < 0.5
            and mark.whole.chance(DISC) > 0.5
            and mark.box.height < 2 * DOT_RADIUS
            and not circle
        ):
            self.dots.append(cell)
            return ground
        if self.diagram.shade[cell] > BLACK and self.legend.clue_ground is None and self.legend.cells:
            if Shape.BLACK_CELL not in self.legend.shapes:
                self.tinted.append(cell)
            elif fit < 0.5 or Notation.NUMBER not in self.legend.cells:
                return ground | {EMPTY: 0.0}  # a decoration on a given cell
        speck = max(mark.box.width, mark.box.height) < 2 * WATER_DOT and mark.whole.chance(DISC, SQUARE) > 0.5
        if speck and Shape.WAVES in self.legend.shapes and max(abs(at % 1 - 0.5) for at in mark.box.centre) < 0.08:
            return {self.legend.shapes[Shape.WAVES]: 0.9, EMPTY: 0.1}
        stray = self._stray(cell, mark, fit)
        odds = {token: chance * (1 - stray) for token, chance in odds.items()}
        for token, chance in ground.items():
            odds[token] = odds.get(token, 0) + chance * stray
        return odds

    def _is_writing(self, cell: Cell, circle: Round) -> bool:
        """Whether what looks like a circle reads better as a clue. A flat disc lighter than the print never does."""
        mark = self.diagram.marks.get(cell)
        if mark is None or not self.legend.cells or (mark.strength < DOT_FILL and circle.radius < DOT_RADIUS * 0.8):
            return False
        return sum(self.odds[cell].values()) > mark.whole.chance(DISC, RING) / 3

    def _stray(self, cell: Cell, mark: Mark, fit: float) -> float:
        """The probability that a mark is dirt or a solver's note, and no print."""
        size = max(mark.box.width, mark.box.height)
        if size < DIRT_SIZE and (fit < 0.9 or not self.several_a_cell):
            return 0.99
        if not self.marked_up:
            return 0.0
        across, down = (abs(middle % 1 - 0.5) for middle in mark.box.centre)
        if Notation.CAGE in self.legend.cells:
            noted = mark.box.top % 1 > 0.24 and mark.box.height > self.height / SMALLER or mark.box.top % 1 > 0.4
        else:
            tallest = max(glyph.box.height for glyph in max(mark.parses, key=lambda p: len(p.glyphs)).glyphs)
            noted = (
                not self.several_a_cell and tallest < SMALLER * self.height and (max(across, down) > 0.13 or fit < 0.5)
            )
            noted = noted and bool(self.legend.cells)
        if noted:
            self.left_out += mark.whole.chance(JUNK) < 0.5
            return 0.995
        faint = logistic((FAINT - mark.strength) / 0.035) * (0.6 if fit > 0.9 else 1)
        scrap = mark.whole.chance(JUNK, SEVERAL, "-", "/") * (max(across, down) > 0.25 or size < 0.25) * (fit < 0.5)
        if Notation.CAGE in self.legend.cells and mark.box.top % 1 < 0.24 and 0.6 < mark.box.height / self.height < 1.6:
            return SMUDGED_CAGE  # small print is faint in any photo, and stands off centre by design
        return min(max(faint, scrap), 0.995)

    def _ground_odds(self, cell: Cell) -> Odds:
        shade, shapes = float(self.diagram.shade[cell]), self.legend.shapes
        shade -= min(float(np.percentile(self.diagram.shade, 10)), GREY)
        blur = SHADE_BLUR[not self.diagram.clean]
        black_token = shapes.get(Shape.BLACK_CELL, shapes.get(Shape.GREY_CELL))
        if self.coloured_regions and shade < BLACK:
            return {EMPTY: 1.0}
        if black_token is None:
            if shade > GREY:
                self.tinted.append(cell)
            return {EMPTY: 1.0}
        grey_token = shapes.get(Shape.GREY_CELL, black_token)
        shaded, black = logistic((shade - GREY) / blur), logistic((shade - BLACK) / 0.03)
        if self.legend.clue_ground is Shape.GREY_CELL and self._is_outlined(cell):
            shaded = max(shaded, 0.9)  # a bilevel scan loses the grey and keeps the outline
        odds: Odds = defaultdict(float, {EMPTY: 1 - shaded})
        odds[grey_token] += shaded * (1 - black)
        odds[black_token] += shaded * black
        return dict(odds)

    def _is_outlined(self, cell: Cell) -> bool:
        (row, col), (level, upright) = cell, self.diagram.weights
        sides = level[row, col], level[row + 1, col], upright[row, col], upright[row, col + 1]
        return bool(min(sides) > OUTLINED * np.median(self.diagram.weights.inner()) + 0.004)

    def _sums_odds(self, halves: tuple[Mark | None, Mark | None]) -> Odds:
        if Notation.SPLIT_SUMS not in self.legend.cells:
            return {}
        down, across = (written_odds(half, [Notation.NUMBER], SUMS) if half else {"": 1.0} for half in halves)
        blank = self.legend.shapes.get(Shape.BLACK_CELL, EMPTY)
        return {f"{a}\\{b}" if a or b else blank: down[a] * across[b] for a, b in product(down, across)}

    def _circle_odds(self, cell: Cell, circle: Round) -> Odds | None:
        """None for an answer dot, which is no clue."""
        shapes = self.legend.shapes
        if Shape.WAVES in shapes and circle.radius < WATER_DOT:
            return {shapes[Shape.WAVES]: 1.0}
        small = circle.radius < DOT_RADIUS and not circle.rimmed and not circle.inside
        if small and (Shape.BLACK_CIRCLE not in shapes or circle.fill < DOT_FILL and circle.radius < DOT_RADIUS * 0.8):
            self.dots.append(cell)
            return None
        if circle.inside and self.legend.cells:
            return written_odds(circle.inside, self.legend.cells, self.values)
        black = logistic((circle.fill - SOLID) / 0.035) if circle.rimmed else 1.0
        odds: Odds = defaultdict(float)
        for shape, chance in ((Shape.BLACK_CIRCLE, black), (Shape.WHITE_CIRCLE, 1 - black)):
            if shape in shapes and not circle.inside:
                odds[shapes[shape]] += chance
        if not odds and circle.rimmed and circle.radius < 0.33 and Notation.LETTER in self.legend.cells:
            return {"O": 0.5}
        if not odds and Shape.TREE in shapes:
            return {shapes[Shape.TREE]: 0.5}
        return dict(odds)

    def _read_circles(self) -> None:
        kind = self.legend.circles
        for circle in self.diagram.rounds:
            spot, on_lines = (
                Spot("circles", _tidy(circle.row), _tidy(circle.col)),
                bool(circle.row % 1) + bool(circle.col % 1),
            )
            if kind is Circles.CENTRES:
                odds = (
                    written_odds(circle.inside, [Notation.LETTER], self.values)
                    if circle.inside
                    else {PLAIN_CIRCLE: 1.0}
                )
                self.findings.choices[spot] = Choice.among(odds or {PLAIN_CIRCLE: LEAST_FIT})
            elif kind is Circles.COLOURED_EDGES and on_lines == 1:
                black = logistic((circle.fill - SOLID) / 0.05) if circle.rimmed else 0.999
                self.findings.choices[spot] = Choice.among({"b": black, "w": 1 - black})
            elif on_lines and (
                circle.rimmed or circle.radius > (0.07 if self.diagram.clean and on_lines == 1 else 0.2)
            ):
                self._unexplained(spot, "a circle")

    def _check_hands(self) -> None:
        """Entries in the print's own ink and size can only be told by their shapes, which is not enough to drop them."""
        marks = [mark for cell, mark in self.diagram.marks.items() if sum(self.odds[cell].values()) > 0.5]
        by_hand = [mark for mark in marks if mark.whole.handwritten > BY_HAND and mark.strength > FAINT]
        if self.marked_up and 2 <= len(by_hand) < 0.9 * len(marks):
            left, top = by_hand[0].box.centre
            spot = Spot("cells", int(top), int(left))
            reason = f"{len(by_hand)} of the numbers, such as the one {spot_in_words(spot)}, may be handwritten"
            self.findings.doubts.append(Doubt(reason, spot))


def _tidy(position: float) -> float:
    return position if position % 1 else int(position)
