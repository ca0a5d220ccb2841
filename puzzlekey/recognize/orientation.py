"""Works out which way up a page is from the digits in its grids."""

from collections.abc import Sequence

import numpy as np

from puzzlekey.model.page import Lattice, Picture
from puzzlekey.recognize.classifier import blobs_to_glyphs
from puzzlekey.recognize.diagram import inner_sheet
from puzzlekey.recognize.inside import SYMBOL_SIZE, cut_inside
from puzzlekey.recognize.lines import sheet_to_lines
from puzzlekey.recognize.surroundings import Setting

TELLING = tuple("123457")  # 0, 8, 6 and 9 still read as digits upside down
MOST_BLOBS = 40
MOST_GRIDS = 3
LEAST_LEAD = 2.0  # symbols
LEAD_RATIO = 1.4


def upright_turns(picture: Picture, lattices: Sequence[Lattice]) -> int | None:
    """The anticlockwise quarter turns that stand the digits up; None when they don't tell."""
    votes = np.zeros(4)
    for lattice in sorted(lattices, key=lambda lattice: -lattice.box.width * lattice.box.height)[:MOST_GRIDS]:
        sheet = inner_sheet(Setting(picture), lattice)
        cells = cut_inside(sheet, sheet_to_lines(sheet)).cells.values()
        blobs = [blob for ink in cells for blob in ink.blobs if SYMBOL_SIZE * 0.8 < blob.size < 0.85]
        blobs = blobs[:: len(blobs) // MOST_BLOBS + 1]
        votes += [sum(glyph.chance(*TELLING) for glyph in blobs_to_glyphs(blobs, turns)) for turns in range(4)]
        second, first = np.sort(votes)[-2:]
        if first > LEAD_RATIO * second + LEAST_LEAD:
            return int(votes.argmax())
    return None
