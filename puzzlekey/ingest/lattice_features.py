"""The input of the crossing network. Training imports this too, so that the two cannot drift apart."""

import cv2
import numpy as np

from puzzlekey.model.page import Floats, Picture

STRIDE = 4  # input pixels for each output pixel
NEIGHBOURHOOD = (13, 13)  # pixels
NOISE_FLOOR = 2.5  # grey levels


def picture_to_features(grey: Picture) -> Floats:
    """Brightness, and local contrast scaled so that a faint hairline shows as plainly as a frame."""
    level = grey.astype(np.float32)
    detail = level - cv2.blur(level, NEIGHBOURHOOD)
    spread = cv2.blur(np.abs(detail), NEIGHBOURHOOD)
    return np.stack([level / 128 - 1, detail / (2 * spread + NOISE_FLOOR)]).astype(np.float32)
