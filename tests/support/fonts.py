"""Font families for drawings: those that ship with ReportLab, and DejaVu and Liberation where installed."""

from functools import cache
from pathlib import Path

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

SHIPPED = "Vera"
_FOLDERS = (Path(reportlab.__file__).parent / "fonts", Path("/usr/share/fonts"), Path("/Library/Fonts"))
FAMILIES = {  # the regular face, and the bold one
    SHIPPED: ("Vera", "VeraBd"),
    "DejaVu Serif": ("DejaVuSerif", "DejaVuSerif-Bold"),
    "DejaVu Condensed": ("DejaVuSansCondensed", "DejaVuSansCondensed-Bold"),
    "DejaVu Mono": ("DejaVuSansMono", "DejaVuSansMono-Bold"),
    "Liberation Sans": ("LiberationSans-Regular", "LiberationSans-Bold"),
    "Liberation Serif": ("LiberationSerif-Regular", "LiberationSerif-Bold"),
    "Liberation Mono": ("LiberationMono-Regular", "LiberationMono-Bold"),
}


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for folder in reversed(_FOLDERS) for path in sorted(folder.rglob("*.ttf"))}


@cache
def font_name(family: str, bold: bool = False) -> str:
    """The face's name in ReportLab. A family that is not installed falls back on the shipped one."""
    face = FAMILIES[family][bold]
    if face not in _files():
        return font_name(SHIPPED, bold)
    pdfmetrics.registerFont(TTFont(face, str(_files()[face])))
    return face
