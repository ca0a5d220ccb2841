"""Synthetic scraps of page: grids in many styles, among things that only look like grids."""

from dataclasses import dataclass

import cv2
import numpy as np

from training.fonts import glyph, pick_font

SIDE = 760  # pixels
PITCH = 48  # pixels; the warp to the network's input supplies the range of cell sizes
LETTERS = "eeettaaooiinnsshhrrdlcumwfgypb.,TAS12"


@dataclass
class Scene:
    picture: np.ndarray
    inside: np.ndarray  # 255 in every cell of a grid
    crossings: np.ndarray


class Painter:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.picture = np.full((SIDE, SIDE), 255, np.uint8)
        self.inside = np.zeros((SIDE, SIDE), np.uint8)
        self.crossings: list[tuple[int, int]] = []
        self.font = pick_font(rng)

    def chance(self, probability: float) -> bool:
        return bool(self.rng.random() < probability)

    def between(self, low: int, high: int) -> int:
        return int(self.rng.integers(low, high + 1))

    def write(self, text: str, x: float, y: float, scale: float, tone: int = 0) -> int:
        ink = glyph(self.font, text)
        if ink is None:
            return 3
        height, width = (max(1, int(side * scale)) for side in ink.shape)
        left, top = int(x - width / 2), int(y - height / 2)
        if left >= 0 and top >= 0 and left + width <= SIDE and top + height <= SIDE:
            alpha = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA) / 255
            under = self.picture[top : top + height, left : left + width]
            under[:] = under * (1 - alpha) + tone * alpha
        return width

    def fill(self, left: float, top: float, right: float, bottom: float, tone: int) -> None:
        self.picture[max(0, int(top)) : max(0, int(bottom)), max(0, int(left)) : max(0, int(right))] = tone

    def stroke(self, x: int, y: int, across: int, down: int, width: int, tone: int, dash: float = 0) -> None:
        before, after = width // 2, width - width // 2
        if not dash:
            self.fill(x - before, y - before, x + across + after, y + down + after, tone)
            return
        start = x if across else y
        for step in range(int(start // dash), int((start + across + down) // dash) + 1):
            low, high = max(step * dash, start), min((step + 0.55) * dash, start + across + down)
            if across:
                self.fill(low, y - before, high, y + after, tone)
            else:
                self.fill(x - before, low, x + after, high, tone)

    def circle(self, x: float, y: float, radius: float, tone: int, rim: int | None = 0) -> None:
        cv2.circle(self.picture, (int(x), int(y)), int(radius), tone, -1, cv2.LINE_AA)
        if rim is not None:
            cv2.circle(self.picture, (int(x), int(y)), int(radius), rim, 2, cv2.LINE_AA)

    def prose(self) -> None:
        scale, y = self.rng.uniform(0.15, 0.8), self.between(0, SIDE)
        left = self.between(-200, SIDE - 200)
        right, fixed = left + self.between(250, 900), self.chance(0.2)
        tone = 0
        if self.chance(0.12):
            self.fill(left - 20, y - 30, right + 20, y + 120, self.between(0, 110))
            tone = 255
        for _ in range(3 if tone else self.between(1, 9)):
            x = float(left)
            while x < min(right, SIDE):
                letter = LETTERS[self.between(0, len(LETTERS) - 1)]
                width = self.write(letter, x, y, scale, tone)
                x += 40 * scale if fixed else max(width, 24 * scale) + 5 * scale
                x += 24 * scale * self.chance(0.2)
            y += int(80 * scale)

    def clutter(self) -> None:
        x, y, kind = self.between(0, SIDE - 100), self.between(0, SIDE - 100), self.between(0, 5)
        if kind == 0:
            size = (x + self.between(60, 700), y + self.between(30, 500))
            cv2.rectangle(self.picture, (x, y), size, self.between(0, 220), int(self.rng.choice([-1, 1, 2, 4])))
        elif kind == 1:  # a table with wide cells
            width, height = self.between(110, 300), self.between(22, 48)
            for row, col in np.ndindex(self.between(2, 8), self.between(1, 3)):
                corner = (x + col * width, y + row * height)
                cv2.rectangle(self.picture, corner, (corner[0] + width, corner[1] + height), 0, 1)
                self.write("Round", corner[0] + 50, corner[1] + height / 2, 0.3)
        elif kind == 2:  # a fleet or a set of dominoes
            size, tone, solid = self.between(20, 44), self.between(0, 140), self.chance(0.6)
            for row, col in np.ndindex(self.between(2, 5), self.between(2, 8)):
                left, top = x + col * size * 1.12 + col // 2 * size * 0.4, y + row * size * 1.3
                if solid and self.chance(0.6):
                    self.circle(left + size / 2, top + size / 2, size / 2, tone, None)
                elif solid:
                    self.fill(left, top, left + size, top + size, tone)
                else:
                    cv2.rectangle(self.picture, (int(left), int(top)), (int(left + size), int(top + size)), 0, 2)
                    self.write(str(self.between(0, 9)), left + size / 2, top + size / 2, size / 80)
        elif kind == 3:  # hexagons
            radius, turn = self.between(20, 40), self.chance(0.5)
            for row, col in np.ndindex(5, 5):
                angles = np.arange(6) * np.pi / 3 + np.pi / 6
                centre = np.array([(col + row % 2 / 2) * 1.732, row * 1.5])
                points = (centre + np.stack([np.cos(angles), np.sin(angles)], 1)) * radius
                cv2.polylines(self.picture, [(points[:, :: -1 if turn else 1] + (x, y)).astype(np.int32)], True, 0, 2)
        elif kind == 4:  # a photograph or a desk
            part = self.picture[y : y + self.between(80, 400), x : x + self.between(80, 500)]
            noise = self.rng.integers(0, 200, (self.between(2, 40), self.between(2, 40)), np.uint8)
            part[:] = cv2.resize(noise, part.shape[::-1], interpolation=cv2.INTER_CUBIC)
        else:
            self.stroke(0, y, SIDE, 0, self.between(1, 5), self.between(0, 150))


class GridPainter:
    def __init__(self, painter: Painter, left: int, top: int, rows: int, cols: int) -> None:
        self.painter, self.left, self.top, self.rows, self.cols = painter, left, top, rows, cols
        rng = painter.rng
        self.present = np.ones((rows, cols), bool)
        if painter.chance(0.08):
            self.present[: painter.between(1, 2), : painter.between(1, 2)] = False
            self.present[-painter.between(1, 2) :, -painter.between(1, 2) :] = False
        self.style = rng.choice(["solid", "dashed", "dots", "bare", "tiles"], p=[0.45, 0.24, 0.17, 0.11, 0.03])
        seeds = rng.uniform(0, 1, (max(2, rows * cols // painter.between(2, 9)), 2)) * (rows, cols)
        if self.style == "bare":
            seeds = rng.uniform(0, 1, (rows * cols * painter.between(4, 8) // 12, 2)) * (rows, cols)
        centres = np.indices((rows, cols)).transpose(1, 2, 0)[:, :, None] + 0.5
        self.regions = np.abs(centres - seeds).sum(3).argmin(2)
        if self.style != "bare" and painter.chance(0.25):
            self.regions = np.add.outer(np.arange(rows) // 3 * 9, np.arange(cols) // 3)
        elif self.style != "bare" and painter.chance(0.75 if self.style == "dots" else 0.55):
            self.regions[:] = 0
        self.tones = np.full((rows, cols), 255 if painter.chance(0.85) else painter.between(170, 250))
        if self.style == "tiles":
            self.tones[:] = painter.between(150, 235)
        if painter.chance(0.35):
            self.tones[rng.random((rows, cols)) < rng.uniform(0.05, 0.6)] = rng.choice([0, 20, 70, 120, 170, 210])
        elif painter.chance(0.08):
            self.tones = rng.integers(140, 256, self.regions.max() + 1)[self.regions]

    def corner(self, row: float, col: float) -> tuple[int, int]:
        return int(self.left + col * PITCH), int(self.top + row * PITCH)

    def region(self, row: int, col: int) -> int:
        there = 0 <= row < self.rows and 0 <= col < self.cols and self.present[row, col]
        return int(self.regions[row, col]) if there else -1

    def paint(self) -> None:
        painter = self.painter
        corners = set()
        for row, col in np.argwhere(self.present):
            x, y = self.corner(row, col)
            painter.fill(x, y, x + PITCH, y + PITCH, self.tones[row, col])
            painter.inside[max(y, 0) : max(y + PITCH, 0), max(x, 0) : max(x + PITCH, 0)] = 255
            corners |= {(x + across, y + down) for across in (0, PITCH) for down in (0, PITCH)}
        painter.crossings += sorted(corners)
        self.lines()
        if self.style == "dots" or painter.chance(0.08):
            radius, square = painter.between(1, 6), painter.chance(0.25)
            for x, y in corners:
                if square:
                    painter.fill(x - radius, y - radius, x + radius, y + radius, 0)
                else:
                    painter.circle(x, y, radius, 0, None)
        self.marks()
        if painter.chance(0.22):
            self.route()
        self.margins()

    def lines(self) -> None:
        painter = self.painter
        thin = int(painter.rng.choice([1, 1, 1, 2, 2, 3]))
        tone = 0 if painter.chance(0.45) else painter.between(60, 228)
        tone, thin = (255, painter.between(2, 5)) if self.style == "tiles" else (tone, thin)
        dash = painter.rng.choice([4, 6, 8, 9.6, 12, painter.rng.uniform(4, 14)]) if self.style == "dashed" else 0
        thick = thin + painter.between(self.style == "solid", 2 if self.style == "bare" else 5)
        frame = painter.between(thin, 7) if painter.chance(0.1 if self.style in ("dots", "tiles") else 0.8) else 0
        frame = frame or thick * (self.style == "bare")
        heavy = []
        for row, col in np.ndindex(self.rows + 1, self.cols + 1):
            for other, extent in (((row - 1, col), (PITCH, 0)), ((row, col - 1), (0, PITCH))):
                low, high = sorted((self.region(row, col), self.region(*other)))
                if high >= 0 and self.style not in ("dots", "bare"):
                    painter.stroke(*self.corner(row, col), *extent, thin, tone, dash)
                if low != high and (width := frame if low < 0 else thick):
                    heavy.append((*self.corner(row, col), *extent, width))
        heavy_tone = painter.between(0, 170) if self.style == "bare" else 0
        for stroke in heavy:
            painter.stroke(*stroke, heavy_tone)

    def marks(self) -> None:
        painter, rng = self.painter, self.painter.rng
        painter.font = pick_font(rng)
        for kind in rng.choice(7, painter.between(0, 2), p=[0.42, 0.14, 0.08, 0.1, 0.14, 0.06, 0.06]):
            density, size = rng.choice([0.15, 0.3, 0.5, 0.7, 1]), rng.uniform(0, 1)
            weight, tone = painter.between(1, 8), int(rng.choice([0, 0, 0, 90, 150]))
            for row, col in np.argwhere(self.present & (rng.random(self.present.shape) < density)):
                x, y = self.corner(row + 0.5, col + 0.5)
                ink = tone if self.tones[row, col] > 110 else 255
                if kind == 0:
                    text = str(rng.choice([*"01231234567890123ABTX", "12", "10"]))
                    painter.write(text, x, y, 0.38 + size * (0.45 if len(text) == 1 else 0.2), ink)
                elif kind == 1:
                    painter.circle(x, y, 5 + size * 17, int(rng.choice([tone, 255])))
                elif kind == 2 and painter.chance(0.4):
                    x, y = x + 24 * painter.between(0, 1), y + 24 * painter.between(0, 1)
                    painter.circle(x, y, 4 + size * 11, int(rng.choice([0, 255])))
                elif kind == 3:
                    painter.write(str(rng.choice(["7+", "12x", "3", "2-"])), x - 10, y - 13, 0.2 + size * 0.12, ink)
                elif kind == 4 and row < self.rows - 1 and col < self.cols - 1:  # a solution's line
                    for extent in ((PITCH, 0), (0, PITCH)):
                        if painter.chance(0.5):
                            painter.stroke(x, y, *extent, weight, tone)
                elif kind == 5 and painter.chance(0.5):
                    cv2.line(painter.picture, (x - 24, y - 24), (x + 24, y + 24), ink, 2, cv2.LINE_AA)
                    painter.write("17", x + 10, y - 11, 0.3, ink)
                elif kind == 6 and painter.chance(0.5):
                    half = 10 + size * 12
                    painter.fill(x - half, y - half, x + half, y + half, ink)

    def route(self) -> None:
        """A printed solution's loop or snake, far heavier than the grid under it."""
        painter, rng = self.painter, self.painter.rng
        width = painter.between(3, 12) if painter.chance(0.65) else painter.between(20, 40)
        tone, free = int(rng.choice([0, 0, 0, 90, 150])), self.present & (self.tones > 110)
        for _ in range(1 + self.rows * self.cols // (5 if width < 20 else 25)):
            row, col, (down, across) = painter.between(0, self.rows - 1), painter.between(0, self.cols - 1), (0, 1)
            for _step in range(30):
                if painter.chance(0.4):
                    down, across = (across, down) if painter.chance(0.5) else (-across, -down)
                if 0 <= row + down < self.rows and 0 <= col + across < self.cols and free[row + down, col + across]:
                    x, y = self.corner(min(row, row + down) + 0.5, min(col, col + across) + 0.5)
                    painter.stroke(x, y, abs(across) * PITCH, abs(down) * PITCH, width, tone)
                    free[row, col], row, col = False, row + down, col + across

    def margins(self) -> None:
        painter = self.painter
        for side in range(4):
            kind, reach = painter.between(0, 7), painter.rng.uniform(0.4, 0.9)
            for index in range(self.cols if side < 2 else self.rows):
                along = index + 0.5
                far = (self.rows if side < 2 else self.cols) + reach
                out = far if side % 2 else -reach
                x, y = self.corner(out, along) if side < 2 else self.corner(along, out)
                if kind < 2 and painter.chance(0.75):
                    painter.write(str(painter.between(0, 9)), x, y, 0.55)
                elif kind == 2 and reach > 0.6:
                    painter.circle(x, y, 23, 255, 150)
        if painter.chance(0.3):
            self.neighbour()
        if painter.chance(0.12):
            gap = painter.between(8, 40)
            (left, top), (right, bottom) = self.corner(0, 0), self.corner(self.rows, self.cols)
            cv2.rectangle(
                painter.picture, (left - gap, top - gap), (right + gap, bottom + gap), 0, painter.between(1, 4)
            )

    def neighbour(self) -> None:
        """Something right under or over the grid: a caption, a panel of buttons, or the picture's edge."""
        painter, below = self.painter, self.painter.chance(0.6)
        left, edge = self.corner(self.rows * below, 0)
        right, gap, depth = left + self.cols * PITCH, painter.between(3, 30), painter.between(40, 200)
        top = edge + gap if below else edge - gap - depth
        kind = painter.between(0, 3)
        if kind == 0:
            scale = painter.rng.uniform(0.2, 0.5)
            for x in np.arange(left, right, 32 * scale):
                letter = LETTERS[painter.between(0, len(LETTERS) - 1)]
                painter.write(letter, x, edge + (gap + 25 * scale) * (1 if below else -1), scale)
            return
        tone = painter.between(0, 255)
        painter.fill(left - 4, top, right + 4, top + depth, tone)
        width, height = painter.between(36, 70), painter.between(40, 90)
        for x in range(left, right - width // 2, width) if kind == 1 else ():
            for y in range(top + 4, top + depth - height // 2, height):
                painter.fill(x + 3, y + 3, x + width - 3, y + height - 3, (tone + 50) % 256)
                painter.write(str(painter.between(1, 9)), x + width / 2, y + height / 2, 0.4, (tone + 170) % 256)


def make_scene(rng: np.random.Generator) -> Scene:
    painter = Painter(rng)
    for _ in range(painter.between(0, 3)):
        painter.clutter()
    for _ in range(painter.between(0, 3)):
        painter.prose()
    placed, left = [], painter.between(10, 200)
    while painter.chance(0.6 if placed else 0.92) and left < SIDE - 4 * PITCH:
        cols = painter.between(3, min(11, (SIDE - left - 5) // PITCH))
        top = painter.between(10, 250)
        rows = painter.between(4, min(11, (SIDE - top - 5) // PITCH))
        clear = painter.between(6, 70)
        painter.fill(left - clear, top - clear, left + cols * PITCH + clear, top + rows * PITCH + clear, 255)
        placed.append(GridPainter(painter, left, top, rows, cols))
        left += cols * PITCH + painter.between(30, 130)
    for grid in placed:
        grid.paint()
    return Scene(painter.picture, painter.inside, np.array(painter.crossings, np.float32).reshape(-1, 2) - 0.25)
