"""Short ways to write puzzles and solutions. Rows are parted by `/`, and tokens by spaces where any is long."""

from typing import Any

from puzzlekey.genres import GENRES
from puzzlekey.model.puzzle import SIDES, Circle, Grid, Puzzle
from puzzlekey.model.solution import Layer, Solution
from puzzlekey.solve.plane import edge, step


def grid(text: str) -> Grid:
    if " " in text:
        return tuple(tuple(row.split()) for row in text.split(" / "))
    return tuple(map(tuple, text.split("/")))


def puzzle(genre: str, cells: str, **fields: Any) -> Puzzle:
    for side in SIDES:
        if side in fields:
            fields[side] = grid(fields[side])[0]
    if "regions" in fields:
        fields["regions"] = grid(fields["regions"])
    fields["circles"] = tuple(Circle(*circle) for circle in fields.get("circles", ()))
    tokens = grid(cells)
    return Puzzle(genre, len(tokens), len(tokens[0]), tokens, **fields)


BOX_DRAWING = {
    "│": "ns",
    "─": "ew",
    "└": "ne",
    "┘": "nw",
    "┌": "es",
    "┐": "sw",
    "┼": "nesw",
    "╵": "n",
    "╶": "e",
    "╷": "s",
    "╴": "w",
}


def solution(genre: str, text: str) -> Solution:
    """`#` is shaded and box drawing gives lines. In a genre of areas, equal tokens are one area."""
    layers = GENRES[genre].layers
    rows = grid(text)
    tokens = {(row, col): token for row, line in enumerate(rows) for col, token in enumerate(line) if token != "."}
    links = {edge(cell, step(cell, way)) for cell, token in tokens.items() for way in BOX_DRAWING.get(token, "")}
    shaded = {cell for cell, token in tokens.items() if token == "#"}
    regions, written = {}, tokens if Layer.TEXT in layers else {}
    if Layer.BORDERS in layers or genre == "lits":
        regions = {cell: ord(token) for cell, token in tokens.items()}
        shaded |= {cell for cell, token in tokens.items() if token.isupper()}  # a shaded piece
        if written:
            written = {cell: str(list(tokens.values()).count(token)) for cell, token in tokens.items()}
    return Solution(rows, shaded=frozenset(shaded), links=frozenset(links), text=written, regions=regions)
