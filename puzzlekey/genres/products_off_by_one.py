from collections.abc import Iterator

from puzzlekey.genres import modifiers, products
from puzzlekey.model.puzzle import Puzzle
from puzzlekey.solve.rule import Rule


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    return products.rules(puzzle, modifiers.off_by_one)


GENRE = products.GENRE.variant(
    name="products-off-by-one",
    title="Products (Off-by-One)",
    modifiers=modifiers.OFF_BY_ONE,
    wording=products.GENRE.wording.plus("off_by_one", also="added larger difference liar"),
    summary=(
        "Put each of the listed numbers in a cell of its own, so that every row and column has exactly two. A "
        "number outside is one more or one less than the product of the two in its row or column."
    ),
    rules=rules,
)
