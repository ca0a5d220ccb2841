from collections.abc import Iterator
from dataclasses import replace

from puzzlekey.genres import modifiers, snake
from puzzlekey.model.legend import Legend, Need, Notation, Shape
from puzzlekey.model.puzzle import Puzzle
from puzzlekey.model.wording import Wording
from puzzlekey.solve.rule import Rule


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    yield from modifiers.myopia(puzzle)
    yield from snake.rules(replace(puzzle, cells=()))


GENRE = snake.GENRE.variant(
    name="snake-myopia",
    title="Snake (Myopia)",
    modifiers=modifiers.MYOPIA,
    wording=Wording(says=("snake", "no touch corner", "arrow nearest"), also="path loop shade see added"),
    summary=(
        "Shade a snake, a path one cell wide that never touches itself, not even at a corner. It avoids the "
        "arrows, which show all the directions in which the nearest snake cells lie."
    ),
    legend=Legend(cells=(Notation.ARROWS,), shapes={Shape.CROSS: "x"}, extras={"length": Need.OPTIONAL}),
    rules=rules,
)
