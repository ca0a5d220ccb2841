"""The one place that talks to Tesseract."""

import os
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from puzzlekey.model.errors import InputError, MissingDependencyError
from puzzlekey.model.page import Picture

MARGIN = 14  # pixels around each strip
MAX_SHEET_SIDE = 30_000  # pixels; Tesseract's coordinates have 16 bits
TIME_LIMIT = 120  # seconds for one call
# The strips come black on white, one under another, so neither layout analysis nor inversion is wanted.
OPTIONS = "--oem 1 --psm 6 --dpi 200 -c tessedit_do_invert=0"
HOW_TO_INSTALL = (
    "Tesseract is needed to read the text of scans and photos. Install it with "
    "`sudo apt-get install tesseract-ocr` (Debian, Ubuntu) or `brew install tesseract` (macOS)."
)


class ReadWord(NamedTuple):
    text: str
    left: int  # pixels from the strip's left end
    right: int
    confidence: float


def read_strips(strips: Sequence[Picture]) -> list[list[ReadWord]]:
    """The words of each one-line picture. They are stacked into one sheet, since every call costs a start-up."""
    strips = [strip[:, : MAX_SHEET_SIDE - 2 * MARGIN] for strip in strips]
    pitch = max((strip.shape[0] for strip in strips), default=0) + MARGIN
    per_sheet = MAX_SHEET_SIDE // pitch
    found: list[list[ReadWord]] = [[] for _ in strips]
    for first in range(0, len(strips), per_sheet):
        batch = strips[first : first + per_sheet]
        sheet = np.full((len(batch) * pitch + MARGIN, max(s.shape[1] for s in batch) + 2 * MARGIN), 255, np.uint8)
        for index, strip in enumerate(batch):
            top = MARGIN + index * pitch
            sheet[top : top + strip.shape[0], MARGIN : MARGIN + strip.shape[1]] = strip
        for row in _run(sheet):
            left, top, width, height = map(int, row[6:10])
            index = min(max(0, (top + height // 2 - MARGIN // 2) // pitch), len(batch) - 1)
            word = ReadWord(row[11].strip(), left - MARGIN, left + width - MARGIN, max(float(row[10]), 0) / 100)
            found[first + index].append(word)
    return found


def _run(sheet: Picture) -> list[list[str]]:
    """The rows of Tesseract's table that hold a word."""
    import pytesseract

    os.environ["OMP_THREAD_LIMIT"] = "1"  # its threads cost more than they gain, and fight our workers
    image = Image.fromarray(sheet)
    image.format = "BMP"  # pytesseract hands the picture over in this format, and BMP costs no compression
    try:
        table = pytesseract.run_and_get_output(
            image, "tsv", "eng", f"{OPTIONS} -c tessedit_create_tsv=1", timeout=TIME_LIMIT
        )
    except pytesseract.TesseractNotFoundError:
        raise MissingDependencyError(HOW_TO_INSTALL) from None
    except pytesseract.TesseractError as error:
        if "traineddata" in str(error):
            raise MissingDependencyError(f"Tesseract has no English language data. {HOW_TO_INSTALL}") from None
        raise InputError("Tesseract failed on this page. Scan the page again, or give --genre.") from error
    except RuntimeError as error:
        raise InputError(f"Tesseract took over {TIME_LIMIT} s on this page. Scan it again, more cleanly.") from error
    rows = [row.split("\t") for row in table.splitlines()[1:]]
    return [row for row in rows if len(row) == 12 and row[11].strip()]
