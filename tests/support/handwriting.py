"""A solver's pen or pencil on a printed grid."""

import random
from collections.abc import Iterator

import cv2
import numpy as np
from PIL import Image

from puzzlekey.model.puzzle import Cell, Puzzle
from puzzlekey.model.solution import Solution
from tests.support.drawing import Drawing

TOOLS = {"pen": ((25, 45, 170), 0.9), "red pen": ((200, 30, 40), 0.9), "pencil": ((70, 70, 75), 0.55),
         "black pen": ((20, 20, 20), 0.95)}  # fmt: skip
# Strokes through the points of a pad, where "xy" is 0 to 4 across and 0 to 6 down.
_STROKES = {
    "0": "20 01 05 26 45 41 20", "1": "11 20 26", "2": "01 20 41 33 06 46", "3": "01 20 41 23 44 36 05",
    "4": "20 04 44|32 36", "5": "40 10 03 32 44 36 05", "6": "30 12 05 26 45 33 04", "7": "00 40 16|13 43",
    "8": "31 20 01 44 36 16 04 41 31", "9": "41 20 01 13 41 44 26", "+": "03 43|21 25", "-": "03 43",
    "A": "06 20 46|14 34", "B": "06 00|00 31 13 45 06", "C": "41 20 02 05 26 45", "D": "06 00|00 42 45 06",
    "shading": "01 20 03 40 05 42 16 44 36",
}  # fmt: skip


def fill_in(
    drawing: Drawing, puzzle: Puzzle, solution: Solution, seed: int, tool: str = "pen", share: float = 0.5
) -> Drawing:
    """Enters about that share of the solution by hand: its numbers, letters, shading and lines."""
    rng = random.Random(seed)
    pitch = float(np.linalg.norm(drawing.crossings[0, 1] - drawing.crossings[0, 0]))
    cover = np.zeros(drawing.image.size[::-1], np.uint8)
    for stroke in _strokes(drawing, puzzle, solution, rng, share):
        points = stroke + [[rng.gauss(0, 0.025 * pitch) for _ in "xy"] for _ in stroke]
        for _ in range(2):  # cutting the corners twice rounds them
            cuts = np.stack([0.8 * points[:-1] + 0.2 * points[1:], 0.2 * points[:-1] + 0.8 * points[1:]], axis=1)
            points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
        cv2.polylines(cover, [np.rint(points).astype(np.int32)], False, 255, max(1, round(pitch / 28)), cv2.LINE_AA)
    colour, strength = TOOLS[tool]
    alpha = (cover / 255 * strength * np.random.default_rng(seed).uniform(0.75, 1, cover.shape))[..., None]
    inked = np.asarray(drawing.image) * (1 - alpha * (1 - np.array(colour) / 255))
    return Drawing(Image.fromarray(inked.astype(np.uint8)), drawing.crossings)


def _strokes(
    drawing: Drawing, puzzle: Puzzle, solution: Solution, rng: random.Random, share: float
) -> Iterator[np.ndarray]:
    def corners(cell: Cell) -> np.ndarray:
        return drawing.crossings[cell[0] : cell[0] + 2, cell[1] : cell[1] + 2].reshape(4, 2)

    entries = dict.fromkeys(sorted(solution.shaded), "shading") | dict(solution.text)
    for cell, entry in entries.items():
        if entry in _STROKES and cell not in puzzle.clues() and rng.random() < share:
            origin, right, below, _ = corners(cell)
            width, height = (0.8, 0.8) if entry == "shading" else (rng.uniform(0.35, 0.5), rng.uniform(0.55, 0.75))
            slant = rng.uniform(-0.05, 0.25)
            for stroke in _STROKES[entry].split("|"):
                x, y = (np.array([[int(x) / 4, int(y) / 6] for x, y in stroke.split()]) - 0.5).T * [[width], [height]]
                yield origin + np.outer(0.5 + x - slant * y, right - origin) + np.outer(0.5 + y, below - origin)
    for first, second in sorted(solution.links):
        if rng.random() < share:
            yield np.linspace(corners(first).mean(axis=0), corners(second).mean(axis=0), 4)
