from collections.abc import Iterator
from dataclasses import replace

from puzzlekey.genres import modifiers, yajilin
from puzzlekey.model.legend import Need
from puzzlekey.model.puzzle import Puzzle
from puzzlekey.model.solution import Layer
from puzzlekey.model.wording import Wording
from puzzlekey.solve.rule import Rule


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    yield from yajilin.loop_and_arrows(puzzle, lone=False)
    yield modifiers.fleet(puzzle)


GENRE = yajilin.GENRE.variant(
    name="yajilin-battleships",
    title="Yajilin (Battleships)",
    modifiers=modifiers.FLEET,
    wording=Wording(
        says=("ship", "loop", "no touch corner", "number count arrow|direction"),
        also="water rotate path cross grey outlined row rim shade added",
    ),
    summary=(
        "Place the fleet on white cells, no two ships touching even at a corner, and draw one loop through the "
        "centres of all the other white cells. A number counts the ship cells from its arrow to the edge of the "
        "grid."
    ),
    legend=replace(yajilin.GENRE.legend, extras={"fleet": Need.ALWAYS}),
    rules=rules,
    layers=(Layer.SHIPS, Layer.LINKS),
)
