"""Reads the pieces drawn beside a grid: a fleet, a bank of shapes or a set of dominoes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from puzzlekey.model.diagram import Stock
from puzzlekey.model.geometry import Box
from puzzlekey.model.page import Picture
from puzzlekey.model.symbols import DIGITS
from puzzlekey.recognize.blobs import OUTLINE, ink_to_blobs, merged
from puzzlekey.recognize.classifier import blobs_to_glyphs
from puzzlekey.recognize.margins import linked_groups
from puzzlekey.recognize.surroundings import Surroundings

INK = 0.2  # darkness
THICKNESS = (0.24, 2.3)  # cells across a piece
LEAST_BODY = 0.4  # of its length that is as thick: a badge on a rule is no piece
LARGEST = 8  # cells on the side of a square as large as a piece's box
SAME_SET = 1.3  # thicknesses between the pieces of one set
LIKE_THICKNESS = 1.35  # ratio
SEGMENT_GAP = 0.45  # thicknesses between the segments of one ship
SEAM_PLAY = 0.07  # thicknesses by which those gaps differ
CORNER_INSET = 0.11  # thicknesses: a round end leaves this point bare, a flat one covers it
SQUARE_GAPS = (0.33, 0.2, 0.5)  # thicknesses between the squares of one shape
SQUARE_MISFIT = 0.22  # squares
MOST_SETS = 3


@dataclass(frozen=True, eq=False)
class Silhouette:
    """A drawing with its holes filled. Lengths are pixels of the sheet."""

    box: Box
    mask: Picture
    thickness: float
    hollow: bool


def read_stocks(around: Surroundings, kinds: Sequence[str], clues: Sequence[Box]) -> tuple[Stock, ...]:
    """Rival readings, likeliest first. `kinds` are the puzzle fields wanted; `clues` are marks known to be no pieces."""
    sheet, ink = around.sheet, around.ink.copy()
    for box in clues:
        ink[sheet.window(box.grown(0.04))] = 0
    darkest = cv2.dilate(ink, np.ones((sheet.cell // 5 | 1,) * 2, np.uint8))
    drawings = _silhouettes(((ink > INK) & (ink > OUTLINE * darkest)).astype(np.uint8), sheet.cell)
    return tuple(stock for kind in kinds for stock in _stocks(drawings, kind, around))


def _stocks(drawings: list[Silhouette], kind: str, around: Surroundings) -> tuple[Stock, ...]:
    sheet = around.sheet
    if kind == "fleet" and sum(not drawing.hollow for drawing in drawings) >= 3:
        drawings = [drawing for drawing in drawings if not drawing.hollow]
    groups = _groups(drawings, lambda a, b: a.box.distance(b.box) < SAME_SET * min(a.thickness, b.thickness))

    def extent(group: list[Silhouette]) -> Box:
        return sheet.box_in_cells(*_extent([drawing.box for drawing in group]))

    groups = [group for group in groups if sum(drawing.mask.sum() / drawing.thickness**2 for drawing in group) > 1.4]
    groups.sort(key=lambda group: (not around.is_nearest(extent(group)), around.grid.distance(extent(group))))
    candidates = groups[:MOST_SETS]
    if groups:
        first = _typical(groups[0])
        alike = [group for group in groups if 1 / LIKE_THICKNESS < _typical(group) / first < LIKE_THICKNESS]
        ours = [drawing for group in alike if around.is_nearest(extent(group)) for drawing in group]
        # One fleet may run on under the printed solution, too.
        in_line = [drawing for group in alike if extent(group).gaps(extent(groups[0]))[1] < 0 for drawing in group]
        candidates = [group for group in (ours, groups[0], in_line, *candidates[1:]) if group]
    candidates = list({tuple(group): group for group in candidates}.values())
    stocks = (stock for group in candidates for stock in READERS[kind](group, around))
    return tuple(dict.fromkeys(stock for stock in stocks if stock != Stock()))


def _silhouettes(inked: Picture, cell: int) -> list[Silhouette]:
    found = []
    outlines, nesting = cv2.findContours(inked, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for index, outline in enumerate(outlines):
        x, y, width, height = cv2.boundingRect(outline)
        is_hole = nesting[0, index, 3] >= 0
        if is_hole or min(width, height) < THICKNESS[0] * cell or width * height > (LARGEST * cell) ** 2:
            continue
        mask = np.zeros((height, width), np.uint8)
        cv2.drawContours(mask, [outline], -1, (1,), cv2.FILLED, offset=(-x, -y))
        thickness = 2 * float(cv2.distanceTransform(np.pad(mask, 1), cv2.DIST_L2, 5).max()) - 1
        if THICKNESS[0] < thickness / cell < THICKNESS[1] and mask.sum() > LEAST_BODY * thickness * max(width, height):
            hollow = (inked[y : y + height, x : x + width] & mask).sum() < 0.72 * mask.sum()
            found.append(Silhouette(Box(x, y, x + width, y + height), mask, thickness, bool(hollow)))
    # A box drawn around a fleet gives way to its ships, and a domino's digits to their domino.
    inner = {outer: [other for other in found if other is not outer and _encloses(outer, other)] for outer in found}
    boxes = {outer for outer, within in inner.items() if sum(not other.hollow for other in within) >= 3}
    covered = {other for outer, within in inner.items() if outer not in boxes for other in within}
    return [drawing for drawing in found if drawing not in boxes | covered]


def _encloses(outer: Silhouette, other: Silhouette) -> bool:
    x, y = other.box.centre
    if outer.box.overlap(other.box) < 1 or outer.mask.size <= other.mask.size:
        return False
    return bool(outer.mask[int(y - outer.box.top), int(x - outer.box.left)])


def _groups(items: list[Silhouette], linked: Callable[[Silhouette, Silhouette], bool]) -> list[list[Silhouette]]:
    links = np.array([[linked(a, b) for b in items] for a in items], bool)
    return [[items[index] for index in group] for group in linked_groups(links)]


def _extent(boxes: Sequence[Box]) -> Box:
    return Box(*np.min(boxes, 0)[:2], *np.max(boxes, 0)[2:])


def _typical(drawings: Sequence[Silhouette]) -> float:
    return float(np.median([drawing.thickness for drawing in drawings]))


def _segments(drawing: Silhouette, unit: float) -> list[Silhouette]:
    """The drawing cut at its waists, where round ends touch."""
    waist = 0.3 * unit
    depth = cv2.distanceTransform(np.pad(drawing.mask, 1), cv2.DIST_L2, 5)[1:-1, 1:-1]
    count, _, stats, _ = cv2.connectedComponentsWithStats((depth > waist).astype(np.uint8))
    if count <= 2:
        return [drawing]
    parts = []
    for x, y, width, height, _ in stats[1:]:
        left, top = max(0, round(x - waist + 0.5)), max(0, round(y - waist + 0.5))
        mask = drawing.mask[top : round(y + height + waist - 0.5), left : round(x + width + waist - 0.5)]
        left, top = left + drawing.box.left, top + drawing.box.top
        parts.append(Silhouette(Box(left, top, left + mask.shape[1], top + mask.shape[0]), mask, unit, drawing.hollow))
    return parts


def _ships(drawings: list[Silhouette], _: Surroundings) -> Iterator[Stock]:
    unit = float(np.percentile([drawing.thickness for drawing in drawings], 70))
    parts = [part for drawing in drawings if drawing.thickness > 0.55 * unit for part in _segments(drawing, unit)]
    unit = float(np.median([min(max(part.mask.shape), 1.1 * unit) for part in parts]))
    inset = round(CORNER_INSET * unit - 0.5)

    def flat(part: Silhouette, axis: int, end: int) -> bool:
        corners = part.mask[np.ix_([inset, -1 - inset], [inset, -1 - inset])]
        return bool(corners.take(end, axis).all())

    def seam(a: Silhouette, b: Silhouette) -> float:
        across, down = a.box.gaps(b.box)
        axis = int(across > down)
        first, second = sorted((a, b), key=lambda part: part.box[1 - axis])
        facing = flat(first, axis, 1) and flat(second, axis, 0)
        return max(across, down) if a is not b and facing and min(across, down) < -0.6 * unit else np.inf

    # Ships may lie side by side nearly as close as their own segments do, but never closer.
    narrowest = min(seam(a, b) for a in parts for b in parts)
    widest = min(max(narrowest, 0) + SEAM_PLAY * unit + 1, SEGMENT_GAP * unit)

    lengths, bent = [], 0
    for ship in _groups(parts, lambda a, b: seam(a, b) <= widest):
        extent = _extent([part.box for part in ship])
        if min(extent.width, extent.height) > 1.6 * unit:
            bent += 1
        else:
            lengths.append(sum(max(1, round(max(part.mask.shape) / unit - 0.05)) for part in ship))
    yield Stock(ships=tuple(sorted(lengths, reverse=True)), bent_ships=bent)


def _shapes(drawings: list[Silhouette], _: Surroundings) -> Iterator[Stock]:
    """Shapes may stand nearly as close as their own squares do, so a few widths of gap are tried."""
    banks = [_shapes_across(drawings, gap) for gap in SQUARE_GAPS]
    for bank in sorted(banks, key=lambda bank: len({shape.count("#") for shape in bank})):
        if all(shape.count("#") > 1 for shape in bank) or len(set(banks)) == 1:
            yield Stock(shapes=bank)


def _shapes_across(drawings: list[Silhouette], widest_gap: float) -> tuple[str, ...]:
    thickness = _typical(drawings)
    left, top, right, bottom = map(int, _extent([drawing.box for drawing in drawings]))
    gap = round(widest_gap * thickness) | 1
    canvas = np.zeros((bottom - top + 2 * gap, right - left + 2 * gap), np.uint8)
    for drawing in drawings:
        y, x = int(drawing.box.top) - top + gap, int(drawing.box.left) - left + gap
        canvas[y : y + drawing.mask.shape[0], x : x + drawing.mask.shape[1]] |= drawing.mask
    # Bridging along the axes alone keeps shapes apart that come close only at a corner.
    bridged = [cv2.morphologyEx(canvas, cv2.MORPH_CLOSE, np.ones(size, np.uint8)) for size in ((1, gap), (gap, 1))]
    labels, stats = cv2.connectedComponentsWithStats(np.maximum(*bridged), connectivity=4)[1:3]
    masks = [
        labels[y : y + h, x : x + w] == label
        for label, (x, y, w, h, _) in enumerate(stats)
        if label and max(w, h) > thickness / 2
    ]
    best: tuple[float, list[str]] = (SQUARE_MISFIT, [])
    for unit in np.arange(0.42, 1.4, 0.02) * thickness:
        half_gap = round(max(unit - thickness, 0) / 2)
        fits = [_squares(np.pad(mask, half_gap), unit) for mask in masks]
        # A finer unit always fits as well as the true one, so it has to fit clearly better.
        misfit = float(np.mean([fit[0] for fit in fits])) + 0.1 * (1.4 - unit / thickness)
        best = min(best, (misfit, [fit[1] for fit in fits]))
    return tuple(sorted(best[1]))


def _squares(mask: Picture, unit: float) -> tuple[float, str]:
    """How badly a silhouette fits squares of this side, and the squares that it covers."""
    sides = np.array(mask.shape) / unit
    rows, cols = np.maximum(np.round(sides), 1).astype(int)
    thirds = cv2.resize(mask.astype(np.float32), (3 * cols, 3 * rows), interpolation=cv2.INTER_AREA)
    covered = thirds.reshape(rows, 3, cols, 3).mean((1, 3))
    picture = "/".join("".join("#" if share > 0.5 else "." for share in row) for row in thirds[1::3, 1::3])
    impure = np.minimum(covered, np.clip(0.55 - covered, 0, 1)).max()
    empty_line = not (thirds[1::3, 1::3] > 0.5).any(0).all() or not (thirds[1::3, 1::3] > 0.5).any(1).all()
    return float(np.abs(sides - (rows, cols)).mean() + impure + empty_line), picture


def _dominoes(drawings: list[Silhouette], around: Surroundings) -> Iterator[Stock]:
    halves = []
    for drawing in drawings:
        left, top, right, bottom = drawing.box
        side = min(drawing.mask.shape)
        if not 1.5 < max(drawing.mask.shape) / side < 2.5:
            continue
        x, y = drawing.box.centre
        lying = right - left > bottom - top
        boxes = (
            (Box(left, top, x, bottom), Box(x, top, right, bottom))
            if lying
            else (Box(left, top, right, y), Box(left, y, right, bottom))
        )
        pair = []
        for box in boxes:
            x0, y0, x1, y1 = map(round, box.grown(-0.13 * side))
            blobs = ink_to_blobs(around.ink[y0:y1, x0:x1], x0, y0, around.sheet, INK)
            middle = around.sheet.box_in_cells(*box.grown(-0.33 * side))
            if blobs := [blob for blob in blobs if blob.box.overlap(middle)]:
                pair.append(merged(blobs, around.sheet))
        halves += pair if len(pair) == 2 else []
    numbers = [int(max(DIGITS, key=glyph.chance)) for glyph in blobs_to_glyphs(halves)]
    yield Stock(
        dominoes=tuple(sorted((min(pair), max(pair)) for pair in zip(numbers[::2], numbers[1::2], strict=True)))
    )


READERS: Mapping[str, Callable[[list[Silhouette], Surroundings], Iterator[Stock]]] = {
    "fleet": _ships,
    "bank": _shapes,
    "dominoes": _dominoes,
}
