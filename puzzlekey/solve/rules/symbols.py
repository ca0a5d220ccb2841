"""Rules for numbers, letters and signs in cells."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from puzzlekey.model.puzzle import Cell
from puzzlekey.model.solution import Solution
from puzzlekey.solve.board import BLANK, Board
from puzzlekey.solve.cardinality import at_most_one
from puzzlekey.solve.formula import FALSE, TRUE, Contradiction
from puzzlekey.solve.plane import Plane
from puzzlekey.solve.rule import Rule


def symbols_in(solution: Solution, cells: Iterable[Cell]) -> list[str]:
    return [solution.text.get(cell, BLANK) for cell in cells]


def places(board: Board, cells: Iterable[Cell]) -> dict[str, list[int]]:
    """For each symbol that may stand in some of the cells, the literals that put it there."""
    literals: dict[str, list[int]] = {}
    for cell in cells:
        for symbol, literal in board.symbols[cell].items():
            literals.setdefault(symbol, []).append(literal)
    return literals


class Fill(Rule):
    """It comes before every other rule about these cells."""

    statement = "each cell holds one of the allowed symbols"

    def __init__(self, cells: Collection[Cell], symbols: Iterable[object]) -> None:
        self.cells, self.symbols = cells, frozenset(map(str, symbols))

    def narrow(self, board: Board) -> None:
        board.alphabet |= self.symbols
        board.candidates.update(dict.fromkeys(self.cells, self.symbols))

    def encode(self, board: Board) -> None:
        board.symbols  # noqa: B018 - makes the variables

    def check(self, solution: Solution, plane: Plane) -> bool:
        return self.symbols.issuperset(symbols_in(solution, self.cells))


class Distinct(Rule):
    """No symbol but the blank repeats among the cells, and each of `needed` is there."""

    statement = "no symbol repeats"

    def __init__(self, cells: Sequence[Cell], needed: Iterable[object] = ()) -> None:
        self.scope, self.needed = cells, frozenset(map(str, needed))

    def narrow(self, board: Board) -> None:
        candidates = board.candidates
        taken: set[str] = set()
        open_cells = []
        for cell in self.scope:
            options = candidates[cell]
            if len(options) > 1:
                open_cells.append(cell)
            elif options <= taken:
                raise Contradiction
            elif BLANK not in options:
                taken |= options
        if not open_cells and self.needed <= taken:
            return
        once: set[str] = set()
        twice: set[str] = set()
        for cell in open_cells:
            options = candidates[cell]
            if not taken.isdisjoint(options):
                board.restrict(cell, options := options - taken)
            twice |= once & options
            once |= options
        for symbol in self.needed - taken - twice:
            homes = [cell for cell in open_cells if symbol in candidates[cell]]
            if not homes:
                raise Contradiction
            board.restrict(homes[0], (symbol,))

    def encode(self, board: Board) -> None:
        if board.settled(self.scope):
            return
        for symbol, literals in places(board, self.scope).items():
            if symbol in self.needed:
                board.formula.add(*literals)
            if symbol != BLANK and len(literals) > 1:
                at_most_one(board.formula, literals)

    def check(self, solution: Solution, plane: Plane) -> bool:
        symbols = [symbol for symbol in symbols_in(solution, self.scope) if symbol != BLANK]
        return len(set(symbols)) == len(symbols) and self.needed.issubset(symbols)


Relation = Callable[[str, str], bool]


class Related(Rule):
    """The symbols of two cells are in a relation, which must be symmetric."""

    statement = "two neighbours go together"

    def __init__(self, first: Cell, second: Cell, relation: Relation) -> None:
        self.scope, self.relation = (first, second), relation

    def narrow(self, board: Board) -> None:
        for here, there in (self.scope, self.scope[::-1]):
            board.restrict(here, _partners(self.relation, board.candidates[here], board.candidates[there]))

    def encode(self, board: Board) -> None:
        for here, there in (self.scope, self.scope[::-1]):
            options = board.symbols[there]
            for symbol, partners in _partners(self.relation, board.candidates[here], board.candidates[there]).items():
                if len(partners) < len(options):
                    board.formula.add(-board.symbols[here][symbol], *[options[partner] for partner in partners])

    def check(self, solution: Solution, plane: Plane) -> bool:
        return self.relation(*symbols_in(solution, self.scope))


@lru_cache(maxsize=8192)
def _partners(relation: Relation, mine: frozenset[str], theirs: frozenset[str]) -> dict[str, list[str]]:
    """For each of my symbols that has any, those of theirs that it goes with."""
    partners = {symbol: [other for other in sorted(theirs) if relation(symbol, other)] for symbol in sorted(mine)}
    return {symbol: others for symbol, others in partners.items() if others}


class FirstSeen(Rule):
    """For a line that holds the symbol once, and `blanks` empty cells."""

    statement = "a clue is the first symbol in its line"

    def __init__(self, line: Sequence[Cell], symbol: str, blanks: int) -> None:
        self.scope, self.symbol, self.blanks = line, symbol, blanks

    def narrow(self, board: Board) -> None:
        candidates = board.candidates
        for cell in self.scope:
            board.restrict(cell, (self.symbol, BLANK))
            if self.symbol in candidates[cell]:
                break
        blocked = False
        for index, cell in enumerate(self.scope):
            if blocked or index > self.blanks:
                board.restrict(cell, candidates[cell] - {self.symbol})
            blocked = blocked or BLANK not in candidates[cell]

    def encode(self, board: Board) -> None:
        earlier: list[int] = []
        for cell in self.scope[: self.blanks + 1]:
            options = board.symbols[cell]
            earlier.append(options.get(self.symbol, FALSE))
            board.formula.add(*earlier, options.get(BLANK, FALSE))
            if TRUE in earlier:
                break

    def check(self, solution: Solution, plane: Plane) -> bool:
        return next(filter(None, symbols_in(solution, self.scope)), BLANK) == self.symbol
