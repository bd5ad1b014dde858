"""Text as a page needs it: whether it can be set, how wide it is, and where its lines break."""

import re
from functools import lru_cache

from ..language.direction import CLOSE, OPEN, RIGHT_TO_LEFT
from ..language.language import spoken
from ..language.notation import LEFT_TO_RIGHT
from . import shaping
from .faces import EM
from .shaping import ShapedLine

POINT = 25.4 / 72
"""In millimetres."""
_SIGN = "[+−×·÷=<>≤≥]"
# A colon divides only where it has a space on both sides.
_BETWEEN_SUMS = re.compile(rf"(?<= )(?<!{_SIGN} )(?<! : )(?!{_SIGN} |: )")
_BETWEEN_WORDS = re.compile("(?<= )|(?=[\u3041-\u30fa\u3400-\u9fff])")  # Chinese has no spaces
_NO_GLYPH = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def forget() -> None:
    shaping.forget()
    for cached in (_line, _ems):
        cached.cache_clear()


def line(text: str) -> ShapedLine:
    return _line(text, spoken().direction)


@lru_cache(2048)
def _line(text: str, direction: str) -> ShapedLine:
    return shaping.line(_spaced(shaping.directed(text)))


def missing(text: str) -> str:
    """Its letters that no font on this computer has."""
    glyphs = (glyph for run in line(text).runs for glyph in run.glyphs)
    return "".join(glyph.letters for glyph in glyphs if not glyph.number)


def can_set(text: str) -> bool:
    return not missing(text)


def _spaced(text: str) -> str:
    """The fraction slash is cut for small digits, and would run into ours."""
    return _NO_GLYPH.sub(" ", text).replace("⁄", "\u2009⁄\u2009")


def width(text: str, size: float) -> float:
    """In millimetres, for a size in points."""
    return _ems(text) * size * POINT


@lru_cache(4096)
def _ems(text: str) -> float:
    return shaping.width(_spaced(text)) / EM


def wrapped(text: str, size: float, room: float) -> list[str]:
    """A sum is kept on one line, if it fits on one."""
    text = shaping.directed(text)
    if text.strip() and width(text, size) <= room and shaping.is_plain(text):
        return [text.rstrip(" ")]
    lines: list[str] = []
    taken, space = 0.0, width(" ", size)
    for run in filter(None, _BETWEEN_SUMS.split(text)):
        fits = width(run, size) - space * run.endswith(" ") <= room
        for word in [run] if fits else filter(None, _BETWEEN_WORDS.split(run)):
            wide = width(word, size)
            if lines and taken + wide - space * word.endswith(" ") <= room:
                lines[-1] += word
                taken += wide
            else:
                lines.append(word)
                taken = wide
    lines = [each.rstrip(" ") for each in lines]
    return lines if shaping.is_plain(text) else _steered(lines, shaping.runs_leftwards(text))


def _steered(lines: list[str], leftwards: bool) -> list[str]:
    """Each is set by itself, so it is told the paragraph's direction, and if it is in a formula."""
    start, inside, steered = RIGHT_TO_LEFT if leftwards else LEFT_TO_RIGHT, False, []
    for each in lines:
        each = OPEN * inside + each
        inside = each.rfind(OPEN) > each.rfind(CLOSE)
        steered.append(start + each + CLOSE * inside)
    return steered
