"""Finds writing in a picture, without reading it."""

import cv2
import numpy as np

from puzzlekey.model.page import Picture

MIN_PROSE_RUN = 12  # letter heights


def count_prose_letters(grey: Picture) -> int:
    """About how many letters stand in long, close-set rows, as those of sentences do and a grid's clues don't."""
    ink = cv2.adaptiveThreshold(grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 31, 30)
    _, _, stats, _ = cv2.connectedComponentsWithStats(ink)
    left, top, width, height, area = stats[1:].T
    letters = (height >= 5) & (height <= 40) & (width >= 2) & (width < 6 * height) & (area < 0.8 * width * height)
    if letters.sum() < MIN_PROSE_RUN:
        return 0
    rows = np.zeros_like(ink)
    for x, y, w, h in zip(left[letters], top[letters], width[letters], height[letters], strict=True):
        rows[y + h // 3 : y + h - h // 3, x : x + w + h] = 1
    count, labels, runs, _ = cv2.connectedComponentsWithStats(rows)
    members = np.bincount(labels[(top + height // 2)[letters], left[letters]], minlength=count)
    is_prose = (members >= MIN_PROSE_RUN) & (runs[:, 2] > MIN_PROSE_RUN * runs[:, 3])
    return int(members[is_prose].sum())
