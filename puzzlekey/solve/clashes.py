"""Names the clues that are to blame when there is no solution."""

import time
from collections.abc import Sequence

from puzzlekey.model.puzzle import Spot
from puzzlekey.solve.formula import OutOfBudget
from puzzlekey.solve.plane import Plane
from puzzlekey.solve.rule import Rule
from puzzlekey.solve.search import Search

SHARE_OF_TIME_PER_TRY = 0.1  # of the time that is left: a board with few clues can be slow to solve


def clashing_spots(rules: Sequence[Rule], plane: Plane, deadline: float) -> tuple[Spot, ...]:
    """Few clues that alone leave no solution, given rules that have none.

    Clues are set aside in ever smaller batches for as long as the rest still clash, so stopping early gives
    a larger set that is still right.
    """
    suspects = sorted({spot for rule in rules for spot in rule.spots}, key=lambda spot: (spot.row, spot.col))
    cleared: set[Spot] = set()

    def clash_without(batch: list[Spot]) -> bool:
        doubted = cleared.union(batch)
        kept = [weaker for rule in rules if (weaker := rule.without(doubted)) is not None]
        now = time.monotonic()
        try:
            return next(iter(Search(kept, plane, now + (deadline - now) * SHARE_OF_TIME_PER_TRY)), None) is None
        except OutOfBudget:
            return False

    size = max(len(suspects), 2)
    while size > 1:
        size = (size + 1) // 2
        for batch in [suspects[start : start + size] for start in range(0, len(suspects), size)]:
            if time.monotonic() < deadline and clash_without(batch):
                cleared.update(batch)
        suspects = [spot for spot in suspects if spot not in cleared]
    return tuple(suspects)
