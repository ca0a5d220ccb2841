"""Turns the dither of a black-and-white scan back into the grey that it stands for."""

import cv2
import numpy as np

from puzzlekey.model.page import Picture

LEAST_SIDE = 1400  # pixels; in a smaller picture, small print is specks too
BILEVEL_SHARE = 0.85  # of the pixels that are nearly black or nearly white
SPECK_AREA = 10  # pixels
WINDOW = 15  # pixels
SPECKS = 5  # in a window; a dotted line puts fewer there
BLUR = 1.8  # pixels


def descreened(picture: Picture) -> Picture:
    sample = picture[::8, ::8, 1]
    if max(picture.shape) < LEAST_SIDE or ((sample < 8) | (sample > 247)).mean() < BILEVEL_SHARE:
        return picture
    grey = np.ascontiguousarray(picture[..., 1])
    _, _, stats, centres = cv2.connectedComponentsWithStats((grey < 128).astype(np.uint8), connectivity=4)
    x, y = centres[stats[:, cv2.CC_STAT_AREA] <= SPECK_AREA].astype(int).T
    specks = np.zeros_like(grey)
    specks[y, x] = 1
    dense = (cv2.boxFilter(specks, -1, (WINDOW, WINDOW), normalize=False) >= SPECKS).astype(np.uint8)
    if not dense.any():
        return picture
    dithered = cv2.dilate(dense, np.ones((WINDOW - 4,) * 2, np.uint8))
    cv2.copyTo(cv2.GaussianBlur(grey, (0, 0), BLUR), dithered, grey)
    return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB), np.uint8)
