"""What a scanner or a phone's camera does to a page. The same seed always does the same."""

import io

import cv2
import numpy as np
from PIL import Image

TABLE_MARGIN = 0.1  # of the page's size, on each side


def scan(image: Image.Image, seed: int, bilevel: bool | None = None) -> Image.Image:
    """Grey, a little askew, soft and speckled, with the back of the sheet showing through."""
    rng = np.random.default_rng([seed, 1])
    grey = np.asarray(image.convert("L"), np.float32)
    grey -= rng.uniform(0, 0.06) * cv2.GaussianBlur(255 - grey[:, ::-1], (0, 0), 2)
    grey = cv2.warpPerspective(grey, _skew(image.size, seed), image.size, borderMode=cv2.BORDER_REPLICATE)
    black, white = rng.uniform(5, 35), rng.uniform(235, 255)
    grey = black + cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.4, 0.8)) * (white - black) / 255
    grey += rng.standard_normal(grey.shape, np.float32) * rng.uniform(1.5, 4)
    for y, x in rng.integers(0, grey.shape, (grey.size // 150_000, 2)):
        cv2.circle(grey, (int(x), int(y)), 1, float(rng.uniform(60, 180)), -1)
    if rng.random() < 0.25 if bilevel is None else bilevel:
        return Image.fromarray(np.where(grey > 0.8 * white, 255, 0).astype(np.uint8)).convert("RGB")
    return _as_jpeg(grey, int(rng.integers(60, 85)))


def scanned_points(size: tuple[int, int], seed: int, points: np.ndarray) -> np.ndarray:
    """Where `scan` moves the points of an image of this size."""
    return _mapped(points, _skew(size, seed))


def photograph(image: Image.Image, seed: int) -> Image.Image:
    """The page on a table: curled, in perspective, under uneven tinted light, with a shadow, blur and noise."""
    rng = np.random.default_rng([seed, 2])
    view, size = _view(image.size, seed)
    places = np.stack(np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size)), axis=-1)
    sources = _mapped(places, np.linalg.inv(view))
    sources[..., 1] -= _curl(image.size, seed, sources[..., 0])
    table = tuple(float(level) for level in rng.uniform(60, 130) * np.array([1.25, 1.0, 0.75]))
    page = np.asarray(image.convert("RGB"))
    photo = cv2.remap(page, sources, None, cv2.INTER_LINEAR, borderValue=table).astype(np.float32)
    light = cv2.resize(rng.uniform(0.76, 0.96, (3, 3)).astype(np.float32), size, interpolation=cv2.INTER_CUBIC)
    angle = rng.uniform(0, 2 * np.pi)
    beyond = (places / size - 0.5) @ [np.cos(angle), np.sin(angle)] - rng.uniform(0.1, 0.4)
    light *= 1 - rng.uniform(0.05, 0.25) * np.clip(beyond / 0.08, 0, 1)
    photo *= light[..., None] * np.array([1, rng.uniform(0.96, 0.99), rng.uniform(0.9, 1)], np.float32)
    photo = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.5, 1.1))
    photo += rng.standard_normal((*light.shape, 1), np.float32) * rng.uniform(1.5, 4)
    return _as_jpeg(photo, int(rng.integers(70, 90)))


def photographed_points(size: tuple[int, int], seed: int, points: np.ndarray) -> np.ndarray:
    """Where `photograph` moves the points of an image of this size."""
    curled = np.stack([points[..., 0], points[..., 1] + _curl(size, seed, points[..., 0])], axis=-1)
    return _mapped(curled, _view(size, seed)[0])


def _mapped(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(points.astype(np.float32).reshape(1, -1, 2), matrix).reshape(points.shape)


def _skew(size: tuple[int, int], seed: int) -> np.ndarray:
    degrees = np.random.default_rng([seed, 3]).uniform(-1.8, 1.8)
    return np.vstack([cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1), [0, 0, 1]])


def _view(size: tuple[int, int], seed: int) -> tuple[np.ndarray, tuple[int, int]]:
    """The map from the page into the photo, and the photo's size."""
    rng = np.random.default_rng([seed, 4])
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float64)
    seen = corners + TABLE_MARGIN + rng.uniform(-0.6, 0.6, (4, 2)) * TABLE_MARGIN
    width, height = (round(side * (1 + 2 * TABLE_MARGIN)) for side in size)
    return cv2.getPerspectiveTransform(*((quad * size).astype(np.float32) for quad in (corners, seen))), (width, height)


def _curl(size: tuple[int, int], seed: int, across: np.ndarray) -> np.ndarray:
    """How far the bend of the sheet lowers each place across it, in pixels."""
    depth = np.random.default_rng([seed, 5]).uniform(-0.012, 0.012) * size[0]
    return depth * np.sin(np.pi * across / size[0])


def _as_jpeg(levels: np.ndarray, quality: int) -> Image.Image:
    file = io.BytesIO()
    Image.fromarray(np.clip(levels, 0, 255).astype(np.uint8)).save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")
