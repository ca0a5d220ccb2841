from collections.abc import Iterator
from dataclasses import replace

from puzzlekey.genres import modifiers, shikaku
from puzzlekey.model.puzzle import Puzzle
from puzzlekey.solve.rule import Rule


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    return shikaku.rules(puzzle, modifiers.off_by_one)


GENRE = shikaku.GENRE.variant(
    name="shikaku-off-by-one",
    title="Shikaku (Off-by-One)",
    modifiers=modifiers.OFF_BY_ONE,
    wording=shikaku.GENRE.wording.plus("off_by_one", also="added larger difference liar"),
    summary=(
        "Divide the grid into rectangles that each hold exactly one number, which is one more or one less than "
        "the area of the rectangle."
    ),
    legend=replace(shikaku.GENRE.legend, values=lambda rows, cols: range(rows * cols + 2)),
    rules=rules,
)
