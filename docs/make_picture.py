"""Makes the README's picture from the sample booklet: `python -m docs.make_picture`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import puzzlekey

ROOT = Path(__file__).parent.parent
PAGE = 2
SCALE = 1.15  # pixels to a point
GAP = 16  # pixels


def page_of(path: Path) -> Image.Image:
    page = pypdfium2.PdfDocument(path.read_bytes())[PAGE - 1].render(scale=SCALE).to_pil().convert("RGB")
    return ImageOps.expand(page, 1, "#999999")


def main() -> None:
    booklet = ROOT / "samples" / "booklet.pdf"
    with tempfile.TemporaryDirectory() as out:
        puzzlekey.solve_archive(booklet, out)
        before, after = page_of(booklet), page_of(next(Path(out).rglob("solutions.pdf")))
    both = Image.new("RGB", (2 * before.width + GAP, before.height), "white")
    both.paste(before, (0, 0))
    both.paste(after, (before.width + GAP, 0))
    both.quantize(128).save(ROOT / "docs" / "before-and-after.png", optimize=True)


if __name__ == "__main__":
    main()
