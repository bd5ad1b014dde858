"""The one typeface. It comes from a package, so that no system font is needed."""

import re
import unicodedata
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

NAME = "mathgames-sans"
POINT = 25.4 / 72
"""In millimetres."""

_FONT = TTFont(NAME, BytesIO(files("ziafont.fonts").joinpath("DejaVuSans.ttf").read_bytes()))
registerFont(_FONT)


def can_set(text: str) -> bool:
    """The font has Arabic and Hebrew letters too, but they would come out unjoined or backwards."""
    return all(
        ord(letter) in _FONT.face.charToGlyph
        and unicodedata.bidirectional(letter) not in ("R", "AL", "AN")
        for letter in text
    )


def spaced(text: str) -> str:
    """The fraction slash is cut for small digits, and would run into ours."""
    return text.replace("⁄", "\u2009⁄\u2009")


def width(text: str, size: float) -> float:
    """In millimetres, for a size in points."""
    return float(_FONT.stringWidth(spaced(text), size)) * POINT


def wrapped(text: str, size: float, room: float) -> list[str]:
    """A sum is kept on one line, if it fits on one."""
    lines: list[str] = []
    runs = re.split(r"(?<![+−×÷=<>≤≥]) (?![+−×÷=<>≤≥] )", text) if text else []
    for word in (w for run in runs for w in (run.split() if width(run, size) > room else [run])):
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
