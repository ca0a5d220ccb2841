"""The fonts that training draws with, and glyphs rendered from them."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FONT_ROOT = Path("/usr/share/fonts")
HANDWRITING = re.compile(r"breip|femke|dkg|rufscript|kristi|bwht|BecauseWe|Delphine|SteveHand", re.I)
UNUSABLE = re.compile(
    r"D050000L|StandardSymbols|Z003|Initials|_I\.|_K\.|Keyboard|Math|tamil|ding|marlett|symbol\.|Hairline|Thin"
    r"|Garamond|SC|smallcaps|Humor|tomson|cmunu|cmunci|cmunvi|cmunob|cmunoti|Outline|AllSC",
    re.I,
)
EM = 64  # pixels


@cache
def font_files(handwriting: bool = False) -> tuple[Path, ...]:
    files = sorted(path for path in FONT_ROOT.rglob("*") if path.suffix in (".ttf", ".otf"))
    if handwriting:
        return tuple(path for path in files if HANDWRITING.search(str(path)))
    return tuple(path for path in files if not HANDWRITING.search(str(path)) and not UNUSABLE.search(path.name))


@cache
def families() -> tuple[tuple[Path, ...], ...]:
    """Grouped by folder, so that a family of forty weights counts for little more than one of four."""
    groups: dict[Path, list[Path]] = {}
    for path in font_files():
        slanted = re.search(r"ital|obl|It\b|It\.|I\.", path.name, re.I)
        groups.setdefault(path.parent, []).extend([path] * (1 if slanted else 8))
    common = re.compile(r"liberation|urw|dejavu|open-sans|crosextra|freefont|roboto")
    return tuple(
        tuple(paths) for folder, paths in groups.items() for _ in range(3 if common.search(str(folder)) else 1)
    )


def pick_font(rng: np.random.Generator) -> Path:
    family = families()[rng.integers(len(families()))]
    return family[rng.integers(len(family))]


@cache
def load(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(path), EM)


@cache
def glyph(path: Path, text: str) -> np.ndarray | None:
    """Ink from 0 to 255, cropped tight; None where the font lacks the character."""
    image = Image.new("L", (EM * (len(text) + 1), EM * 2))
    ImageDraw.Draw(image).text((EM // 3, EM // 3), text, font=load(path), fill=255)
    box = image.getbbox()
    if box is None:
        return None
    ink = np.asarray(image.crop(box))
    missing = None if text == "\uffff" else glyph(path, "\uffff")
    return None if missing is not None and np.array_equal(ink, missing) else ink
