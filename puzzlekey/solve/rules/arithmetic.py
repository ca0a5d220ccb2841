"""Rules that add, subtract, multiply and divide the numbers in cells."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations
from math import prod

from puzzlekey.model.puzzle import Cell
from puzzlekey.model.solution import Solution
from puzzlekey.solve.board import BLANK, Board
from puzzlekey.solve.formula import FALSE, TRUE, Contradiction
from puzzlekey.solve.plane import Plane
from puzzlekey.solve.rule import Rule
from puzzlekey.solve.rules.symbols import places, symbols_in

OPERATORS = "+-x/"
DIGITS = "123456789"

_Progress = tuple[int, int]  # the largest number so far, and the sum or product of the others
_Moves = dict[_Progress, dict[str, _Progress]]


class Cage(Rule):
    """One of the operators gives the target. Subtraction and division start from the largest number."""

    statement = "a cage's numbers give its clue"

    def __init__(self, cells: Sequence[Cell], target: int, operators: str) -> None:
        self.scope, self.target, self.operators = cells, target, operators

    def narrow(self, board: Board) -> None:
        diagrams = self._diagrams(board)
        for index, cell in enumerate(self.scope):
            board.restrict(
                cell, {symbol for layers in diagrams for moves in layers[index].values() for symbol in moves}
            )

    def encode(self, board: Board) -> None:
        formula = board.formula
        diagrams = self._diagrams(board)
        starts = [TRUE] if len(diagrams) == 1 else [formula.new() for _ in diagrams]
        formula.add(FALSE, *starts)
        for start, layers in zip(starts, diagrams, strict=True):
            reached = dict.fromkeys(layers[0], start)
            for cell, layer, following in zip(self.scope, layers, [*layers[1:], None], strict=True):
                options = board.symbols[cell]
                after = (
                    {state: start if len(following) == 1 else formula.new() for state in following} if following else {}
                )
                sources: dict[_Progress, list[int]] = {state: [] for state in after}
                for state, moves in layer.items():
                    if len(moves) < len(options):
                        formula.add(-reached[state], *[options[symbol] for symbol in moves])
                    if len(after) > 1:
                        for symbol, target in moves.items():
                            formula.add(-reached[state], -options[symbol], after[target])
                            sources[target].append(options[symbol])
                for state, literals in sources.items():
                    if literals:
                        formula.add(-after[state], *literals)
                for symbol, literal in options.items():
                    formula.add(
                        -start, -literal, *[reached[state] for state, moves in layer.items() if symbol in moves]
                    )
                reached = after

    def check(self, solution: Solution, plane: Plane) -> bool:
        symbols = symbols_in(solution, self.scope)
        if BLANK in symbols:
            return False
        *others, largest = sorted(map(int, symbols))
        results = {
            "+": largest + sum(others) == self.target,
            "-": largest - sum(others) == self.target,
            "x": largest * prod(others) == self.target,
            "/": 0 not in others and largest == self.target * prod(others),
        }
        return any(results[operator] for operator in self.operators)

    def _diagrams(self, board: Board) -> list[list[_Moves]]:
        board.formula.check_budget()
        candidates = tuple(board.candidates[cell] for cell in self.scope)
        return [layers for operator in self.operators if (layers := _diagram(operator, self.target, candidates))]


@lru_cache(maxsize=512)
def _diagram(operator: str, target: int, candidates: tuple[frozenset[str], ...]) -> list[_Moves]:
    """For each cell in turn, the symbols that lead from each partial result towards the target. Empty if none do."""
    numbers = [sorted((int(symbol), symbol) for symbol in symbols) for symbols in candidates]
    top = max(options[-1][0] for options in numbers)

    def advance(state: _Progress, number: int, is_first: bool) -> _Progress | None:
        largest, rest = state
        if operator == "+":
            return (0, rest + number) if rest + number <= target else None
        if operator == "x":
            if not target:
                return 0, min(rest * number, 1)
            return (0, rest * number) if number and target % (rest * number) == 0 else None
        if is_first:
            return number, rest
        largest, other = max(largest, number), min(largest, number)
        if operator == "-":
            return (largest, rest + other) if rest + other + target <= top else None
        return (largest, rest * other) if other and rest * other * max(target, 1) <= top else None

    def is_goal(state: _Progress) -> bool:
        largest, rest = state
        return {"-": largest - rest == target, "/": largest == target * rest}.get(operator, rest == target)

    layers: list[_Moves] = []
    states = {(0, 0 if operator in "+-" else 1)}
    for options in numbers:
        layer = {
            state: {symbol: after for number, symbol in options if (after := advance(state, number, not layers))}
            for state in states
        }
        layers.append(layer)
        states = {after for moves in layer.values() for after in moves.values()}
    states = set(filter(is_goal, states))
    for index in reversed(range(len(layers))):
        layers[index] = {
            state: kept
            for state, moves in layers[index].items()
            if (kept := {symbol: after for symbol, after in moves.items() if after in states})
        }
        states = set(layers[index])
    return layers if states else []


class DigitSum(Rule):
    """For cells that hold distinct digits from 1 to 9."""

    statement = "a clue is the sum of its run"

    def __init__(self, cells: Sequence[Cell], total: int) -> None:
        self.scope, self.total = cells, total

    def narrow(self, board: Board) -> None:
        sets = self._sets(board)
        if not sets:
            raise Contradiction
        candidates = [board.candidates[cell] for cell in self.scope]
        for cell, usable in zip(self.scope, _usable_digits(sets, tuple(candidates)), strict=True):
            board.restrict(cell, usable)

    def encode(self, board: Board) -> None:
        formula = board.formula
        sets = self._sets(board)
        chosen = [TRUE] if len(sets) == 1 else [formula.new() for _ in sets]
        formula.add(FALSE, *chosen)
        for digit, literals in places(board, self.scope).items():
            users = [literal for literal, digits in zip(chosen, sets, strict=True) if digit in digits]
            used = TRUE if len(users) == len(sets) else formula.any_of(users)
            formula.add(-used, *literals)
            formula.implies_each(-used, [-literal for literal in literals])

    def check(self, solution: Solution, plane: Plane) -> bool:
        return sum(int(symbol or 0) for symbol in symbols_in(solution, self.scope)) == self.total

    def _sets(self, board: Board) -> tuple[frozenset[str], ...]:
        candidates = [board.candidates[cell] for cell in self.scope]
        offered = frozenset[str]().union(*candidates)
        return tuple(
            digits
            for digits in _digit_sets(len(self.scope)).get(self.total, ())
            if digits <= offered and not any(map(digits.isdisjoint, candidates))
        )


@lru_cache(maxsize=16)
def _digit_sets(size: int) -> dict[int, list[frozenset[str]]]:
    by_total: dict[int, list[frozenset[str]]] = {}
    for digits in combinations(DIGITS, size):
        by_total.setdefault(sum(map(int, digits)), []).append(frozenset(digits))
    return by_total


def _usable_digits(sets: Sequence[frozenset[str]], candidates: Sequence[frozenset[str]]) -> list[set[str]]:
    """For each cell, the digits it can take in some set. A digit that just one cell can take is that cell's."""
    usable: list[set[str]] = [set() for _ in candidates]
    for digits in sets:
        once: set[str] = set()
        twice: set[str] = set()
        for options in candidates:
            twice |= once & options
            once |= options
        lone = digits - twice
        if all(len(lone & options) <= 1 for options in candidates):
            for found, options in zip(usable, candidates, strict=True):
                found |= lone & options or digits & options
    return usable


class PairProduct(Rule):
    """For a line that holds two numbers."""

    statement = "a clue gives the product of the two numbers in its line"

    def __init__(self, line: Sequence[Cell], products: Collection[int]) -> None:
        self.scope, self.products = line, products

    def narrow(self, board: Board) -> None:
        offered = {symbol for cell in self.scope for symbol in board.candidates[cell]} - {BLANK}
        usable = {symbol for symbol in offered if any(self._fits(symbol, other) for other in offered)}
        for cell in self.scope:
            board.restrict(cell, usable | {BLANK})

    def encode(self, board: Board) -> None:
        formula = board.formula
        present = {symbol: formula.any_of(literals) for symbol, literals in places(board, self.scope).items() if symbol}
        for symbol, literal in present.items():
            formula.add(-literal, *[there for other, there in present.items() if self._fits(symbol, other)])
            if self._fits(symbol, symbol):  # then the clause above says nothing
                misfits = [there for other, there in present.items() if not self._fits(symbol, other)]
                formula.implies_each(literal, [-there for there in misfits])

    def check(self, solution: Solution, plane: Plane) -> bool:
        return prod(int(symbol) for symbol in symbols_in(solution, self.scope) if symbol) in self.products

    def _fits(self, symbol: str, other: str) -> bool:
        return int(symbol) * int(other) in self.products
