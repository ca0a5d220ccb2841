"""What printing, scanners and cameras do to a grey picture."""

import cv2
import numpy as np


def smooth_field(rng: np.random.Generator, shape: tuple[int, ...], knots: int) -> np.ndarray:
    field = rng.standard_normal((knots, knots)).astype(np.float32)
    return cv2.resize(field, shape[::-1], interpolation=cv2.INTER_CUBIC)


def blurred(rng: np.random.Generator, picture: np.ndarray, sigma: float) -> np.ndarray:
    if sigma < 0.3:
        return picture
    shake = rng.uniform(0.5, 1) if rng.random() < 0.3 else 1.0
    across, down = rng.permutation([sigma, sigma * shake])
    return cv2.GaussianBlur(picture, (0, 0), sigmaX=across, sigmaY=down)


def compressed(picture: np.ndarray, quality: int) -> np.ndarray:
    _, data = cv2.imencode(".jpg", np.clip(picture, 0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])
    return cv2.imdecode(data, cv2.IMREAD_GRAYSCALE).astype(np.float32)


def photographed(rng: np.random.Generator, picture: np.ndarray, blur: float) -> np.ndarray:
    picture = blurred(rng, picture, blur)
    black, white = rng.uniform(0, 80), rng.uniform(120, 255)
    picture = (black + picture * (white - black) / 255) * (1 + 0.08 * smooth_field(rng, picture.shape, 3))
    if rng.random() < 0.25:
        shadow = np.clip(smooth_field(rng, picture.shape, 3) * rng.uniform(2, 20), 0, 1)
        picture *= 1 - shadow * rng.uniform(0.15, 0.5)
    if rng.random() < 0.1:
        rows, cols = np.indices(picture.shape)
        phase = rows * rng.uniform(-1.5, 1.5) + cols * rng.uniform(-1.5, 1.5) + 4 * smooth_field(rng, picture.shape, 3)
        picture += np.sin(phase) * rng.uniform(2, 10)
    picture += rng.standard_normal(picture.shape, np.float32) * rng.uniform(0, 2.2) ** 2
    if rng.random() < 0.4:  # the paper's own grain
        picture += smooth_field(rng, picture.shape, int(rng.integers(20, 90))) * rng.uniform(0, 3.5)
    return compressed(picture, int(rng.integers(35, 95))) if rng.random() < 0.5 else picture
