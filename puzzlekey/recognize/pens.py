"""Tells print from pencil, pen and an app's candidate marks, by colour, weight and hand."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from puzzlekey.model.page import Floats
from puzzlekey.model.symbols import DIGITS, JUNK
from puzzlekey.recognize.blobs import Blob
from puzzlekey.recognize.classifier import blobs_to_glyphs
from puzzlekey.recognize.sheet import Sheet

LARGEST_WRITING = 0.7  # cells; what is larger and no digit or scribble is a shadow or a printed shape
WRITTEN_SIZE = 0.14  # cells; smaller blobs say too little about their ink
BESIDE = 0.12  # cells
FEWEST = 2  # blobs on each side of a split
TINT_GAP = 0.22  # between the mean tints of two inks
PLAIN_TINT_GAP = 0.6  # from which colour alone sets an ink apart in a photo
IRREGULAR = 0.25  # the lead in shaky shapes and scatter that marks a hand
LIGHTER = 0.72  # pencil's contrast against the print's, at most
SEPARATION = 4.0  # gap between two groups' means, in their spreads
BY_HAND = 0.3  # mean probability
SAME_HEIGHT = 0.15  # log of the ratio
OFF_CENTRE = 0.04  # cells of scatter, beyond the print's


def set_apart(blobs: Sequence[Blob], sheet: Sheet, line_darkness: float) -> set[Blob]:
    """The blobs that were added to the print. Empty when all the ink looks alike."""
    added = _other_ink(blobs, sheet, line_darkness)
    printed = [blob.box for blob in blobs if blob not in added and blob.box.height >= WRITTEN_SIZE]
    # A sign beside a printed number is lighter than its digits only because it is finer.
    return {
        blob
        for blob in added
        if blob.box.height >= WRITTEN_SIZE or all(blob.box.distance(box) > BESIDE for box in printed)
    }


def _other_ink(blobs: Sequence[Blob], sheet: Sheet, line_darkness: float) -> set[Blob]:
    sizeable = [blob for blob in blobs if blob.box.height >= WRITTEN_SIZE]
    glyphs = dict(zip(sizeable, blobs_to_glyphs(sizeable), strict=True))
    written = [blob for blob in sizeable if blob.size < LARGEST_WRITING or glyphs[blob].chance(*DIGITS, JUNK) > 0.5]
    if len(written) < 2 * FEWEST:
        return set()
    tints = np.stack([blob.tint(sheet) for blob in written])
    peaks = np.array([blob.peak for blob in written], np.float32)
    axis = np.linalg.svd(tints - tints.mean(0), full_matrices=False)[2][0]
    by_tint, by_weight = _two_groups(tints @ axis), _two_groups(peaks)
    if by_tint is not None and np.linalg.norm(tints[by_tint].mean(0) - tints[~by_tint].mean(0)) < TINT_GAP:
        by_tint = None
    if by_weight is not None and peaks[~by_weight].mean() > LIGHTER * peaks[by_weight].mean():
        by_weight = None
    hands = np.array([glyphs[blob].handwritten + glyphs[blob].chance(JUNK) for blob in written])
    if by_tint is None and by_weight is None:
        # Where no clue is printed inside the grid, there are only its lines to compare with.
        other_ink = np.linalg.norm(tints.mean(0)) > TINT_GAP or np.median(peaks) < LIGHTER * line_darkness
        by_hand = np.mean([glyphs[blob].handwritten for blob in written]) > BY_HAND
        return set(blobs) if other_ink and by_hand else set()

    cells = np.array([np.floor(blob.box.centre) for blob in written])
    heights = np.array([blob.box.height for blob in written])
    levels = np.array([blob.box.centre[1] % 1 for blob in written])

    def like_print(added: NDArray[np.bool_]) -> set[Blob]:
        """Clean digits of the print's own size, which a shadow or glare has only discoloured."""
        usual = np.abs(np.log(heights / np.median(heights[~added]))) < SAME_HEIGHT
        return {
            blob for blob, is_usual, hand in zip(written, usual, hands, strict=True) if is_usual and hand < BY_HAND / 10
        }

    if by_tint is not None:

        def unlike_print(group: NDArray[np.bool_], coloured: bool = True) -> float:
            scatter = sum(np.abs(values - np.median(values)).mean() for values in (levels[group], heights[group]))
            few_cells = len(np.unique(cells[group], axis=0)) <= FEWEST
            colour = np.linalg.norm(tints[group].mean(0))
            return float(hands[group].mean() + 3 * scatter + coloured * (0.4 * few_cells + 0.5 * min(colour, 0.5)))

        added = by_tint if unlike_print(by_tint) > unlike_print(~by_tint) else ~by_tint
        # A shadow shifts the print's own tint a little, and changes nothing else about it.
        regular = unlike_print(added, coloured=False) < unlike_print(~added, coloured=False) + IRREGULAR
        gap = np.linalg.norm(tints[added].mean(0) - tints[~added].mean(0))
        if regular and gap < PLAIN_TINT_GAP and not sheet.clean:
            return set()
        inks = tints[added].mean(0), tints[~added].mean(0)
        tinted = {blob for blob in blobs if np.argmin([np.linalg.norm(blob.tint(sheet) - ink) for ink in inks]) == 0}
        return tinted if sheet.clean or (regular and gap >= PLAIN_TINT_GAP) else tinted - like_print(added)

    assert by_weight is not None
    light = ~by_weight
    # Small print blurs to a lighter tone too, so weight alone counts only between blobs of like size.
    as_large = np.median(heights[light]) > 0.8 * np.median(heights[by_weight])
    loose = levels[light].std() > levels[by_weight].std() + OFF_CENTRE and hands[light].mean() > BY_HAND / 3
    if hands[light].mean() > hands[by_weight].mean() + BY_HAND or (as_large and loose):
        limit = (peaks[light].max() + peaks[by_weight].min()) / 2
        return {blob for blob in blobs if blob.peak < limit} - like_print(light)
    return set()


def _two_groups(values: Floats) -> NDArray[np.bool_] | None:
    """The higher of two clearly separate groups."""
    ranked = np.sort(values)
    cuts = range(FEWEST, len(ranked) - FEWEST + 1)
    cut = min(cuts, key=lambda cut: float(ranked[:cut].var() * cut + ranked[cut:].var() * (len(ranked) - cut)))
    low, high = ranked[:cut], ranked[cut:]
    spread = np.sqrt((low.var() * len(low) + high.var() * len(high)) / len(ranked))
    return values >= high[0] if high.mean() - low.mean() > SEPARATION * spread else None
