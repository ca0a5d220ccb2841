"""Says what symbols blobs of ink may be."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from puzzlekey.model.diagram import Glyph
from puzzlekey.model.symbols import SYMBOLS
from puzzlekey.network import run_network
from puzzlekey.recognize.blobs import Blob
from puzzlekey.recognize.symbol_features import ink_to_features

WEIGHTS = Path(__file__).with_name("symbols.onnx")
BATCH = 64
LEAST_ODDS = 2e-5  # probability; less likely symbols are not kept


def blobs_to_glyphs(blobs: Sequence[Blob], turns: int = 0) -> list[Glyph]:
    """`turns` reads each as if the page were turned anticlockwise by that many quarters."""
    glyphs = []
    for start in range(0, len(blobs), BATCH):
        batch = blobs[start : start + BATCH]
        features = np.stack([np.rot90(ink_to_features(blob.ink, blob.mask), turns) for blob in batch])
        for blob, logits in zip(batch, run_network(WEIGHTS, features[:, None]), strict=True):
            odds = np.exp(logits[:-1] - logits[:-1].max())
            odds /= odds.sum()
            kept = {SYMBOLS[index]: float(odds[index]) for index in np.flatnonzero(odds > LEAST_ODDS)}
            glyphs.append(Glyph(blob.box, kept, float(1 / (1 + np.exp(-np.clip(logits[-1], -20, 20))))))
    return glyphs
