"""A grid redrawn square and evenly lit, whatever the perspective, curl and shadows of its picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from puzzlekey.model.geometry import Box
from puzzlekey.model.page import Floats, Lattice, Picture

LIGHT_SAMPLES = 8  # to a cell's side
SHADOW_SIZE = 2.4  # cells: anything dark and wider than this is taken for shadow, not ink
DEEPEST_SHADOW = 0.4  # of the paper's brightness
FLAT_TONES = ((3, 0.75), (7, 0.9))  # so few tones make up this share of the light pixels only if no camera took them


@dataclass(frozen=True, eq=False)
class Sheet:
    colour: Picture  # grey where no ink needs telling from another
    darkness: Floats  # 0 for paper, 1 for black
    cell: int  # pixels
    margin: int  # cells
    rows: int
    cols: int
    clean: bool  # rendered, not scanned or photographed
    to_sheet: Floats  # the homography from the page's picture to cells

    def pixel(self, position: float) -> int:
        return round((position + self.margin) * self.cell)

    def window(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, self.pixel(edge)) for edge in box)
        return np.s_[top:bottom, left:right]

    def box_in_cells(self, left: float, top: float, right: float, bottom: float) -> Box:
        return Box(*(edge / self.cell - self.margin for edge in (left, top, right, bottom)))

    def outline_in_cells(self, points: Floats) -> Box:
        """The box around points of the page's picture."""
        moved = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(np.float32), self.to_sheet)[0]
        return Box(*map(float, (*moved.min(0), *moved.max(0))))


def lattice_to_sheet(picture: Picture, lattice: Lattice, cell: int, margin: int, coloured: bool = True) -> Sheet:
    places = np.indices(lattice.crossings.shape[:2], np.float32)[::-1].transpose(1, 2, 0).copy()
    homography, _ = cv2.findHomography(places.reshape(-1, 2), lattice.crossings.reshape(-1, 2))
    curl = lattice.crossings - cv2.perspectiveTransform(places, homography)
    curl = np.pad(curl, ((margin + 1,) * 2, (margin + 1,) * 2, (0, 0)), mode="edge")
    wider = np.indices(curl.shape[:2], np.float32)[::-1].transpose(1, 2, 0) - margin - 1
    mesh = (cv2.perspectiveTransform(wider.copy(), homography) + curl).astype(np.float32)

    left, top = np.clip(mesh.min((0, 1)), 0, np.array(picture.shape[1::-1]) - 2).astype(int)
    right, bottom = np.maximum(mesh.max((0, 1)).astype(int) + 2, (left + 2, top + 2))
    part, mesh = picture[top:bottom, left:right], mesh - np.array([left, top], np.float32)
    part = part if coloured else np.asarray(cv2.cvtColor(part, cv2.COLOR_RGB2GRAY), np.uint8)
    while lattice.pitch * part.shape[0] / (min(bottom, picture.shape[0]) - top) > 1.8 * cell:
        part, mesh = np.asarray(cv2.pyrDown(part), np.uint8), mesh * np.float32(0.5)
    start = cell + cell // 2
    dense = cv2.resize(mesh, None, fx=cell, fy=cell, interpolation=cv2.INTER_LINEAR)[start:-start, start:-start]
    inner = np.s_[margin * cell : -margin * cell : 7, margin * cell : -margin * cell : 7]
    sampled = np.asarray(cv2.remap(part, np.ascontiguousarray(dense[inner]), None, cv2.INTER_NEAREST), np.uint8)
    sampled = np.atleast_3d(sampled)
    middle, bright = np.percentile(sampled, [50, 92], axis=(0, 1))
    dark_theme = _is_dark_theme(sampled, part)
    smooth = cv2.INTER_CUBIC if lattice.pitch < 0.7 * cell else cv2.INTER_LINEAR
    paper = (middle if dark_theme else bright).tolist()
    colour = np.asarray(cv2.remap(part, dense, None, smooth, borderValue=paper), np.uint8)
    colour = 255 - colour if dark_theme else colour
    grey = np.asarray(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), np.uint8) if coloured else colour
    darkness, clean = _evenly_lit(grey, cell, margin)
    to_sheet = np.linalg.inv(homography).astype(np.float32)
    return Sheet(colour, darkness, cell, margin, lattice.rows, lattice.cols, clean, to_sheet)


def _is_dark_theme(grid: Picture, surroundings: Picture) -> bool:
    """Light marks on a dark ground, as opposed to a dim photo or a heavily shaded solution."""
    low, middle, high = np.percentile(grid.mean(2), [1, 50, 99.5])
    return bool(middle < 110 and high - middle > 2 * (middle - low) and np.median(surroundings[::7, ::7]) < 110)


def _evenly_lit(grey: Picture, cell: int, margin: int) -> tuple[Floats, bool]:
    edge = margin * cell - cell // 3
    near = grey[edge:-edge:3, edge:-edge:3]
    counts = np.bincount(near.ravel(), minlength=256)
    paper = int(np.percentile(near, 92))
    bright = counts[paper * 3 // 4 :]
    clean = any(np.sort(bright)[-tones:].sum() > share * bright.sum() for tones, share in FLAT_TONES)
    if clean:
        return np.asarray(1 - grey * np.float32(1 / max(paper, 1)), np.float32), True
    scale = LIGHT_SAMPLES / cell
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    size = int(SHADOW_SIZE * LIGHT_SAMPLES) | 1
    light = cv2.morphologyEx(small, cv2.MORPH_CLOSE, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size)))
    light = cv2.resize(np.maximum(light, max(1.0, DEEPEST_SHADOW * paper)).astype(np.float32), grey.shape[::-1])
    return np.asarray(1 - grey / light, np.float32), False
