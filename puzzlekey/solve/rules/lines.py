"""Rules for lines that start at clues."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from itertools import takewhile

from puzzlekey.model.puzzle import EMPTY, Cell, Spot
from puzzlekey.model.solution import Solution
from puzzlekey.solve.board import Board, Flag, Model
from puzzlekey.solve.cardinality import exactly_one, sum_in
from puzzlekey.solve.formula import FALSE, TRUE
from puzzlekey.solve.plane import STEPS, Edge, Plane, components, edge, linked, numbered
from puzzlekey.solve.rule import OFF_LOOP, Rule, SizedRule, cell_spot
from puzzlekey.solve.rules.loops import pass_through


class Paths(Rule):
    """With `fill`, the lines use every cell that is not kept off them."""

    def __init__(self, pairs: Mapping[str, Sequence[Cell]], blocked: Set[Cell], fill: bool) -> None:
        self.statement = "a line of its own joins each pair of equal labels" + (", and no cell is left" * fill)
        self.pairs, self.blocked, self.fill = pairs, blocked, fill
        self.spots = tuple(cell_spot(cell) for pair in pairs.values() for cell in pair)

    def without(self, spots: Set[Spot]) -> Rule:
        kept = {label: pair for label, pair in self.pairs.items() if spots.isdisjoint(map(cell_spot, pair))}
        return Paths(kept, self.blocked, self.fill and len(kept) == len(self.pairs))

    def narrow(self, board: Board) -> None:
        for cell in self.blocked:
            OFF_LOOP.fix(board, cell, True)

    def encode(self, board: Board) -> None:
        plane, formula, links = board.plane, board.formula, board.links
        ends = {cell: label for label, pair in self.pairs.items() for cell in pair}
        lines: dict[Cell, dict[str, int]] = {}
        for cell in plane.cells:
            ways = [links[link] for link in plane.edges_at[cell]]
            if cell in ends:
                lines[cell] = {label: TRUE if label == ends[cell] else FALSE for label in self.pairs}
                exactly_one(formula, ways)
            elif cell not in self.blocked:
                lines[cell] = {label: formula.new() for label in self.pairs}
                used = TRUE if self.fill else board.flags(Flag.ON_LOOP)[cell]
                exactly_one(formula, [-used, *lines[cell].values()])
                pass_through(formula, used, ways)

        # A line that runs beside itself has a short cut. Without such lines the search is far smaller.
        board.tidy = formula.new()
        for (first, second), link in links.items():
            if link != FALSE:
                same = formula.new()
                formula.add(-board.tidy, -same, link)
                for here, there in zip(lines[first].values(), lines[second].values(), strict=True):
                    formula.add(-link, -here, there)
                    formula.add(-link, here, -there)
                    formula.add(-here, -there, same)
        for a, b, c, d in plane.squares:
            sides = [links[a, b], links[b, c], links[d, c], links[a, d]]
            for skipped in range(4):
                formula.add(-board.tidy, *[-side for index, side in enumerate(sides) if index != skipped])

        def groups(model: Model) -> list[list[Cell]]:
            others = linked(link for link, literal in links.items() if literal in model)
            return components([*ends, *others], others)

        def cut(model: Model) -> None:
            for group in groups(model):
                if group[0] not in ends:
                    inner = {links[link] for cell in group for link in plane.edges_at[cell]}
                    formula.add(*[-literal for literal in inner & model])

        def read(solution: Solution, model: Model) -> Solution:
            found = groups(model)
            names = {cell: ends[group[0]] for group in found for cell in group}
            return replace(solution, regions=numbered(found), names=names)

        board.cutters.append(cut)
        board.readers.append(read)
        if not self.fill:
            board.essentials = lambda model: [lines[cell][ends[group[0]]] for group in groups(model) for cell in group]

    def check(self, solution: Solution, plane: Plane) -> bool:
        others = linked(solution.links)
        found = []
        for group in components(others, others):
            if any(len(others[cell]) > 2 for cell in group):
                return False
            found.append(sorted(cell for cell in group if len(others[cell]) == 1))
        return (
            sorted(found) == sorted(map(sorted, self.pairs.values()))
            and self.blocked.isdisjoint(others)
            and (not self.fill or len(others) + len(self.blocked) == len(plane.cells))
        )


class Beams(SizedRule):
    """The solution's grid gives the way in which the line in each cell points."""

    statement = "straight lines from the clues cover every other cell, and a clue is the total length of its lines"

    def encode(self, board: Board) -> None:
        plane, formula = board.plane, board.formula
        covers: dict[Cell, list[int]] = {cell: [] for cell in plane.cells if cell not in self.sizes}
        beams = []
        for clue, sizes in self.sizes.items():
            parts = []
            for direction in STEPS:
                ray = plane.ray(clue, direction, self.sizes)[: None if sizes is None else max(sizes)]
                literals = [board.choice() for _ in ray]
                for cell, literal, nearer in zip(ray, literals, [TRUE, *literals], strict=False):
                    covers[cell].append(literal)
                    formula.add(-literal, nearer)
                parts.append(literals)
                beams.append((clue, direction, ray, literals))
            if sizes is not None:
                sum_in(formula, parts, sizes)
        for literals in covers.values():
            exactly_one(formula, literals)

        def read(solution: Solution, model: Model) -> Solution:
            areas = {clue: [clue] for clue in self.sizes}
            directions = {}
            links: set[Edge] = set()
            for clue, direction, ray, literals in beams:
                lit = ray[: len(model.intersection(literals))]
                areas[clue] += lit
                directions.update(dict.fromkeys(lit, direction))
                links.update(map(edge, (clue, *lit), lit))
            return replace(
                solution,
                grid=tuple(tuple(directions.get(cell, EMPTY) for cell in row) for row in plane.rows),
                links=frozenset(links),
                regions=numbered(areas.values()),
                names={cell: str(len(area) - 1) for area in areas.values() for cell in area},
            )

        board.readers.append(read)

    def check(self, solution: Solution, plane: Plane) -> bool:
        def length(clue: Cell, direction: str) -> int:
            tokens = (solution.grid[row][col] for row, col in plane.ray(clue, direction, self.sizes))
            return len(list(takewhile(direction.__eq__, tokens)))

        totals = {clue: sum(length(clue, direction) for direction in STEPS) for clue in self.sizes}
        covers_all = sum(totals.values()) + len(totals) == len(plane.cells)
        return covers_all and all(self.fits(clue, total) for clue, total in totals.items())
