"""A vector picture that can be measured, moved, and then put on a PDF page or rendered. y grows downwards."""

import io
from collections.abc import Callable, Sequence
from functools import reduce

import pypdfium2
from PIL import Image
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from puzzlekey.model.geometry import Box, Point

DIGIT_HEIGHT = 0.71  # of the font's size, near enough in every family


class Sketch:
    def __init__(self) -> None:
        self._steps: list[Callable[[Canvas], None]] = []
        self._boxes: list[Box] = []

    @property
    def bounds(self) -> Box:
        return reduce(Box.joined, self._boxes) if self._boxes else Box(0, 0, 0, 0)

    def _add(self, box: Box, fill: str | None, stroke: str | None, width: float, draw: Callable[..., None]) -> None:
        def step(canvas: Canvas) -> None:
            canvas.setFillColor(fill or "black")
            canvas.setStrokeColor(stroke or "black")
            canvas.setLineWidth(width)
            draw(canvas, fill=bool(fill), stroke=bool(stroke))

        self._steps.append(step)
        self._boxes.append(box.grown(width / 2))

    def path(
        self,
        points: Sequence[Point],
        stroke: str | None = None,
        width: float = 0,
        fill: str | None = None,
        closed: bool = False,
        dash: Sequence[float] = (),
    ) -> None:
        def draw(canvas: Canvas, **paint: bool) -> None:
            path = canvas.beginPath()
            path.moveTo(*points[0])
            for point in points[1:]:
                path.lineTo(*point)
            if closed or fill:
                path.close()
            canvas.setLineCap(0 if dash else 2)
            if dash:
                canvas.setDash(list(dash), dash[0] / 2)
            canvas.drawPath(path, **paint)
            if dash:
                canvas.setDash([])

        xs, ys = zip(*points, strict=True)
        self._add(Box(min(xs), min(ys), max(xs), max(ys)), fill, stroke, width, draw)

    def box(
        self, box: Box, fill: str | None = None, stroke: str | None = None, width: float = 0, radius: float = 0
    ) -> None:
        def draw(canvas: Canvas, **paint: bool) -> None:
            if radius:
                canvas.roundRect(box.left, box.top, box.width, box.height, radius, **paint)
            else:
                canvas.rect(box.left, box.top, box.width, box.height, **paint)

        self._add(box, fill, stroke, width, draw)

    def disc(
        self, centre: Point, radius: float, fill: str | None = None, stroke: str | None = None, width: float = 0
    ) -> None:
        box = around(centre, radius)
        self._add(box, fill, stroke, width, lambda canvas, **paint: canvas.circle(*centre, radius, **paint))

    def text(self, at: Point, text: str, font: str, size: float, colour: str, align: float = 0.5) -> float:
        """`at` is level with a digit's middle; `align` is 0 at the left end and 1 at the right. Gives the width."""
        width = stringWidth(text, font, size)
        left, half = at[0] - align * width, size * DIGIT_HEIGHT / 2

        def draw(canvas: Canvas, **_: bool) -> None:
            run = canvas.beginText()
            run.setTextTransform(size / 10, 0, 0, -size / 10, left, at[1] + half)
            run.setFont(font, 10)
            run.textOut(text)
            canvas.drawText(run)

        self._add(Box(left, at[1] - half, left + width, at[1] + half), colour, None, 0, draw)
        return width

    def place(self, other: "Sketch", origin: Point, scale: float = 1) -> None:
        def step(canvas: Canvas) -> None:
            canvas.saveState()
            canvas.transform(scale, 0, 0, scale, *origin)
            other.paint(canvas)
            canvas.restoreState()

        self._steps.append(step)
        self._boxes.append(Box(*(origin[axis % 2] + scale * edge for axis, edge in enumerate(other.bounds))))

    def paint(self, canvas: Canvas) -> None:
        for step in self._steps:
            step(canvas)


def around(centre: Point, half: float) -> Box:
    return Box(*centre, *centre).grown(half)


def as_pdf(pages: Sequence[Sketch], size: Point, title: str = "") -> bytes:
    """Units become points. The same sketches always give the same bytes."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=size, invariant=True, pageCompression=1)
    canvas.setTitle(title)
    canvas.setAuthor("")
    for page in pages:
        canvas.transform(1, 0, 0, -1, 0, size[1])
        page.paint(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def rendered(pdf: bytes, page: int = 1, dpi: float = 72) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")
