"""Finds the lines of writing on a page and cuts each out straight, however the page tilts or curls."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlekey.ingest.ink import Blobs, erase_rules, letter_blobs, rows_of, separate_print, threshold
from puzzlekey.model.geometry import Box
from puzzlekey.model.page import Lattice, Picture
from puzzlekey.pixels import grey_of

WORK_SIDES = (1_300, 2_800)  # pixels; a page's long side is brought into this range
GLANCE_SIDE = 1_700  # pixels
MAX_ENLARGEMENT = 2.0
LEVEL_ENOUGH = math.radians(1.5)
DIRECTION_SAMPLE = 400  # letters
MIN_DIRECTION_VOTES = 8
ABOVE, BELOW, BESIDE = 1.32, 0.42, 0.6  # a cut's reach from the baseline and the line's ends, in capital heights
CURVED_LENGTH = 25  # capital heights; a longer line may bend
MENDED_GAP = 2.0  # capital heights
MAX_SLOPE = 0.1  # of a line, once the page is levelled
MAX_LINES = 400  # on a page; the longest are kept


@dataclass(frozen=True, eq=False)
class WrittenLine:
    left: float
    right: float
    baseline: NDArray[np.float64]  # coefficients of y as a polynomial in x
    height: float  # of its capitals
    blobs: Blobs
    on_dark: bool

    @property
    def is_wordy(self) -> bool:
        return len(self.blobs) >= 3 or self.right - self.left > 3 * self.height


@dataclass(frozen=True, eq=False)
class Writing:
    """A page's print, turned so that its lines run level."""

    grey: Picture
    to_picture: NDArray[np.float64]  # 2 by 3
    angle: float  # radians clockwise from level, at which the lines run in the picture
    lines: tuple[WrittenLine, ...]

    def cut(self, line: WrittenLine, height: float, span: tuple[float, float] | None = None) -> Picture:
        """A line or a span of it, straightened, at full contrast, with capitals `height` pixels high."""
        left, right = span or self.span(line)
        scale = height / line.height
        step = 1 / max(scale, 1)  # sampling is never coarser than the page, or thin strokes would be lost
        xs = np.arange(left, right, step, dtype=np.float32)
        offsets = np.arange(-ABOVE * line.height, BELOW * line.height, step, dtype=np.float32)
        map_y = (np.polyval(line.baseline, xs) + offsets[:, None]).astype(np.float32)
        map_x = np.ascontiguousarray(np.broadcast_to(xs, map_y.shape))
        strip = cv2.remap(self.grey, map_x, map_y, cv2.INTER_CUBIC, borderValue=255)
        if scale < 1:
            size = max(1, round(strip.shape[1] * scale)), round(strip.shape[0] * scale)
            strip = cv2.resize(strip, size, interpolation=cv2.INTER_AREA)
        darkest, paper = (_quantile(strip[::2, ::3].ravel(), share) for share in (0.01, 0.7))
        return np.asarray(((strip - darkest) * (255 / max(paper - darkest, 40))).clip(0, 255), np.uint8)

    @staticmethod
    def span(line: WrittenLine) -> tuple[float, float]:
        return line.left - BESIDE * line.height, line.right + BESIDE * line.height

    def place(self, line: WrittenLine, left: float, right: float) -> tuple[Box, float]:
        """The box in the picture of a stretch of a line, and its capitals' height there."""
        x = (left + right) / 2
        centre_x, centre_y = self.to_picture @ np.array([x, np.polyval(line.baseline, x) - 0.4 * line.height, 1])
        scale = math.hypot(*self.to_picture[:, 0])
        across, down = scale * (right - left) / 2, scale * 0.68 * line.height
        box = Box(*map(float, (centre_x - across, centre_y - down, centre_x + across, centre_y + down)))
        return box, scale * line.height


def find_writing(picture: Picture, lattices: Sequence[Lattice] = (), glance: bool = False) -> Writing:
    """A `glance` is coarser, and allows for lines that run in any direction rather than nearer level than plumb."""
    grey: cv2.typing.MatLike = grey_of(picture)
    scale = min(
        (GLANCE_SIDE if glance else float(np.clip(max(grey.shape), *WORK_SIDES))) / max(grey.shape), MAX_ENLARGEMENT
    )
    if scale < 0.5:
        grey = cv2.blur(grey, (round(0.6 / scale),) * 2)  # with the linear step below, much cheaper than INTER_AREA
    if scale != 1:
        size = max(1, round(grey.shape[1] * scale)), max(1, round(grey.shape[0] * scale))
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_CUBIC if scale > 1 else cv2.INTER_LINEAR)
    separated = separate_print(np.asarray(grey, np.uint8))
    flat, plates = separated.grey, separated.plates
    for lattice in lattices:
        outline = [cv2.convexHull((lattice.crossings.reshape(-1, 2) * scale).astype(np.int32))]
        cv2.fillPoly(flat, outline, 255)
        cv2.polylines(flat, outline, True, 255, max(3, round(0.2 * lattice.pitch * scale)))
    ink = threshold(flat)
    angle = _direction(letter_blobs(ink))
    if abs(angle) < LEVEL_ENOUGH or (abs(angle) > math.pi / 4 and not glance):
        angle = 0.0
    turn, size = _levelling(flat.shape, angle)
    if angle:
        flat = np.asarray(cv2.warpAffine(flat, turn, size, flags=cv2.INTER_CUBIC, borderValue=255), np.uint8)
        plates = np.asarray(cv2.warpAffine(plates, turn, size, flags=cv2.INTER_NEAREST), np.uint8)
        ink = threshold(flat)
    erase_rules(flat, ink)
    rows = [row for row in _single_rows(letter_blobs(ink), ink.shape) if _may_be_words(row, plates)]
    lines = _mended([_fitted(row, plates) for row in sorted(rows, key=len, reverse=True)[:MAX_LINES]], plates)
    lines.sort(key=lambda line: np.polyval(line.baseline, line.left))
    return Writing(flat, np.asarray(cv2.invertAffineTransform(turn), np.float64) / scale, angle, tuple(lines))


def baseline_evidence(writing: Writing) -> float:
    """Positive when the writing stands upright, in standard deviations.

    In Latin script more letters rise above their neighbours than hang below them.
    """
    rising = hanging = 0
    for line in writing.lines:
        if len(line.blobs) >= 10:
            _, top, _, height, _ = line.blobs[np.argsort(line.blobs[:, 0])].T
            top_step, bottom_step = (np.abs(np.diff(edge)) / line.height for edge in (top, top + height))
            rising += int(np.count_nonzero((top_step > 0.17) & (bottom_step < 0.1)))
            hanging += int(np.count_nonzero((bottom_step > 0.17) & (top_step < 0.1)))
    return (rising - hanging) / math.sqrt(rising + hanging + 1)


def _direction(blobs: Blobs) -> float:
    """A letter's nearest neighbour is the next letter of its word."""
    if len(blobs) < MIN_DIRECTION_VOTES:
        return 0.0
    centres = (blobs[:, 0] + blobs[:, 2] / 2 + 1j * (blobs[:, 1] + blobs[:, 3] / 2)).astype(np.complex64)
    sample = np.arange(0, len(blobs), len(blobs) // DIRECTION_SAMPLE + 1)
    distances = np.abs(centres[sample, None] - centres)
    distances[np.arange(len(sample)), sample] = np.inf
    nearest = distances.argmin(axis=1)
    steps = centres[nearest] - centres[sample]
    sizes = blobs[:, 2:4].max(axis=1)
    close = (np.abs(steps) < 1.2 * sizes[sample]) & (np.abs(np.log(sizes[nearest] / sizes[sample])) < 0.4)
    if np.count_nonzero(close) < MIN_DIRECTION_VOTES:
        return 0.0
    doubled = np.exp(2j * np.angle(steps[close]))
    mean = doubled.mean()
    return float(np.angle(mean) + np.median(np.angle(doubled * np.conj(mean)))) / 2


def _levelling(shape: tuple[int, ...], angle: float) -> tuple[NDArray[np.float64], tuple[int, int]]:
    cos, sin = math.cos(angle), math.sin(angle)
    turn = np.array([[cos, sin], [-sin, cos]])
    corners = turn @ np.array([[0, shape[1], 0, shape[1]], [0, 0, shape[0], shape[0]]])
    width, height = np.ceil(np.ptp(corners, axis=1)).astype(int).tolist()
    return np.column_stack([turn, -corners.min(axis=1)]), (width, height)


def _single_rows(blobs: Blobs, shape: tuple[int, ...]) -> list[Blobs]:
    """A drawing, or two letters that touch across lines, can join several lines into one: those are parted."""
    rows, tangled = [], []
    for row in rows_of(blobs, shape):
        usual = median(row[:, 3].tolist())
        if len(row) > 3 and (row[:, 3].max() > 2.2 * usual or _scatter(row) > 0.9 * usual):
            tangled.append(row[row[:, 3] < 1.9 * usual])
        else:
            rows.append(row)
    if tangled:
        parted = rows_of(np.concatenate(tangled), shape, band=0.12)
        rows += [row for row in parted if len(row) <= 3 or _scatter(row) < 1.2 * np.median(row[:, 3])]
    return rows


def _may_be_words(row: Blobs, plates: Picture) -> bool:
    """A lone blob is a clue or an arrow, unless it is a disc's number or a word whose letters have run together."""
    left, top, width, height, _ = row[0].tolist()
    return len(row) > 1 or width > 2 * height or bool(plates[top + height // 2, left + width // 2])


def _mended(pieces: list[WrittenLine], plates: Picture) -> list[WrittenLine]:
    """Joins the pieces of a line that dashes, quotes or wide spaces have parted. They come longest first."""
    long: list[WrittenLine] = []
    short: list[WrittenLine] = []
    for piece in pieces:
        for index, line in enumerate(long):
            is_far = max(piece.left - line.right, line.left - piece.right) > MENDED_GAP * line.height
            if is_far or abs(piece.blobs[0, 1] - line.blobs[0, 1]) > 2 * line.height + MAX_SLOPE * (
                line.right - line.left
            ):
                continue
            x = min(max(piece.left, line.left), line.right)
            step = abs(np.polyval(piece.baseline, np.clip(x, piece.left, piece.right)) - np.polyval(line.baseline, x))
            if step < 0.35 * line.height and 0.6 < piece.height / line.height < 1.45 and piece.on_dark == line.on_dark:
                long[index] = _fitted(np.concatenate([line.blobs, piece.blobs]), plates)
                break
        else:
            (long if len(piece.blobs) >= 5 else short).append(piece)
    return long + short


def _scatter(row: Blobs) -> float:
    x, y = row[:, 0] + row[:, 2] / 2, row[:, 1] + row[:, 3] / 2
    return _quantile(np.abs(y - np.polyval(_fit(x, y, 2 if len(row) > 20 else 1), x)), 0.95)


def _quantile(values: NDArray[Any], share: float) -> float:
    """Far cheaper than numpy's, on the few values of one line."""
    return float(np.sort(values)[min(int(share * len(values)), len(values) - 1)])


def _fit(x: NDArray[np.float64], y: NDArray[np.float64], degree: int) -> NDArray[np.float64]:
    return np.asarray(np.linalg.lstsq(np.vander(x, degree + 1), y)[0], np.float64)


def _fitted(row: Blobs, plates: Picture) -> WrittenLine:
    left, top, width, height, _ = row.astype(np.float64).T
    x, bottom = left + width / 2, top + height
    usual = _quantile(height, 0.6)
    length = (left + width).max() - left.min()
    degree = 0 if len(row) < 5 or length < 5 * usual else 1 if length < CURVED_LENGTH * usual else 2
    standing = height > 0.6 * usual
    for _ in range(3):  # descenders and commas drop out
        baseline = _fit(x[standing], bottom[standing], degree)
        drop = bottom - np.polyval(baseline, x)
        standing = (np.abs(drop - _quantile(drop[standing], 0.5)) <= 0.15 * usual + 0.5) & (height > 0.6 * usual)
        if np.count_nonzero(standing) <= degree:
            standing = height > 0
    capitals = _quantile(np.polyval(baseline, x) - top, 0.94 if len(row) > 16 else 0.87)
    on_dark = plates[(top + height / 2).astype(int), x.astype(int)].mean() > 0.5
    return WrittenLine(left.min(), (left + width).max(), baseline, max(capitals, 0.8 * usual), row, bool(on_dark))
