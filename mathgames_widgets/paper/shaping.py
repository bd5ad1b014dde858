"""One line of text as glyphs: in the order in which they are seen, joined, and placed."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import uharfbuzz as hb
from fontTools.unicodedata import script
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

from ..language import direction
from ..language.direction import OPEN
from ..language.language import spoken
from . import installed
from .faces import BUNDLED, Face, Glyph

_STRICTLY_RIGHTWARDS = "\u202d"
_NO_LETTER = "\u034f"
"""It is invisible. A glyph that stood for nothing at all would be copied as rubbish."""
_STRONG = {"L": False, "R": True, "AL": True}
_PLAIN = {
    letter: BUNDLED.glyph(BUNDLED.font.get_nominal_glyph(ord(letter)) or 0, letter)
    for letter in map(chr, BUNDLED.font.face.unicodes)
    if unicodedata.category(letter)[0] not in "MC"
    and not _STRONG.get(unicodedata.bidirectional(letter))
}
_WIDTHS = {letter: glyph.width for letter, glyph in _PLAIN.items()}
_PLAIN_LETTERS = frozenset(_PLAIN)


class GlyphRun(NamedTuple):
    """Glyphs that follow one another at their own widths, from a place on the line."""

    x: int
    rise: int
    glyphs: tuple[Glyph, ...]


class ShapedLine(NamedTuple):
    width: int
    runs: tuple[GlyphRun, ...]


def forget() -> None:
    """So that a font which was installed since the last printing is found."""
    for cached in (installed.faces, _word):
        cached.cache_clear()


def is_plain(text: str) -> bool:
    """Plain text is one glyph of our own font to a letter, so it needs no shaping."""
    return _PLAIN_LETTERS.issuperset(text)


def runs_leftwards(text: str) -> bool:
    """Its first letter says so. On a page that runs leftwards, any letter of that kind does."""
    if is_plain(text):
        return False
    strong = (_STRONG[kind] for kind in map(unicodedata.bidirectional, text) if kind in _STRONG)
    return any(strong) if spoken().direction == "rtl" else next(strong, False)


def directed(text: str) -> str:
    """A teacher's own Hebrew or Arabic comes with no marks round its formulas."""
    return direction.leftwards(text) if OPEN not in text and runs_leftwards(text) else text


def width(text: str) -> int:
    """As `line` would give, but with no need to find the order."""
    if is_plain(text):
        return sum(map(_WIDTHS.__getitem__, text))
    return sum(_word(word, runs_leftwards(word)).width for word in _words(text))


def line(text: str) -> ShapedLine:
    if is_plain(text):
        return _plainly(text)
    leftwards = runs_leftwards(text)
    x, runs, end = 0, list[GlyphRun](), None
    for word in (_word(*each) for each in _in_order(text, leftwards)):
        for run in word.runs:
            if end == (x + run.x, run.rise):
                runs[-1] = runs[-1]._replace(glyphs=runs[-1].glyphs + run.glyphs)
            else:
                runs.append(run._replace(x=x + run.x))
            end = x + run.x + sum(glyph.width for glyph in run.glyphs), run.rise
        x += word.width
    return ShapedLine(x, tuple(runs))


def _plainly(text: str) -> ShapedLine:
    glyphs = tuple(map(_PLAIN.__getitem__, text))
    return ShapedLine(sum(map(_WIDTHS.__getitem__, text)), (GlyphRun(0, 0, glyphs),))


def _in_order(text: str, leftwards: bool) -> Iterator[tuple[str, bool]]:
    """Its words from left to right, each with whether it runs leftwards."""
    if not any(map(_STRONG.get, map(unicodedata.bidirectional, text))):
        yield from ((word, False) for word in _words(text))
        return
    # Even between the marks, Arabic-Indic numbers could change places, as in a spaced fraction.
    text = text.replace(OPEN, OPEN + _STRICTLY_RIGHTWARDS)
    base = TextDirection.RTL if leftwards else TextDirection.LTR
    seen = BidiParagraph(text, base, preserve_bn_chars=True).get_reordered_characters()
    for level, letters in groupby(seen, lambda letter: letter.embedding_level):
        way = -1 if level % 2 else 1
        words = _words("".join(letter.character for letter in letters)[::way])
        yield from ((word, way < 0) for word in words[::way])


def _words(text: str) -> list[str]:
    """Stretches of one script. An accent or a joiner goes with the letter before it."""
    words: list[str] = []
    last = None
    for letter in text:
        kind = _script(letter)
        if words and kind in (last, "Zinh"):
            words[-1] += letter
        else:
            words.append(letter)
            last = kind
    return words


@lru_cache(4096)
def _script(letter: str) -> str:
    return str(script(letter))


def _visible(word: str) -> str:
    """Marks of direction, joiners and selectors steer the shaping, and need no glyph."""
    return "".join(
        letter
        for letter in word
        if unicodedata.category(letter) != "Cf" and "VARIATION" not in unicodedata.name(letter, "")
    )


def _face_with(letters: str) -> Face | None:
    if BUNDLED.has(letters):
        return BUNDLED
    return next((face for face in installed.faces() if face.has(letters)), None)


@lru_cache(4096)
def _word(word: str, leftwards: bool) -> ShapedLine:
    """In one face if any has all of it, since letters join only within a face."""
    if not leftwards and is_plain(word):
        return _plainly(word)
    word = unicodedata.normalize("NFC", word)
    if face := _face_with(_visible(word)):
        parts = [(face, word)]
    else:
        by_face = groupby(word, lambda letter: _face_with(_visible(letter)) or BUNDLED)
        parts = [(face, "".join(letters)) for face, letters in by_face][:: -1 if leftwards else 1]
    x, runs = 0, []
    for glyph, place in chain.from_iterable(_shaped(*part, leftwards) for part in parts):
        runs.append(GlyphRun(x + place.x_offset, place.y_offset, (glyph,)))
        x += place.x_advance
    return ShapedLine(x, tuple(runs))


def _shaped(face: Face, word: str, leftwards: bool) -> Iterator[tuple[Glyph, hb.GlyphPosition]]:
    buffer = hb.Buffer()
    buffer.add_str(word)
    buffer.direction = "rtl" if leftwards else "ltr"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.guess_segment_properties()
    hb.shape(face.font, buffer)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    clusters = {at: word[at:end] for at, end in zip(starts, [*starts[1:], None], strict=False)}
    placed = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    widest = {info.cluster: info for info, __ in sorted(placed, key=lambda each: each[1].x_advance)}
    for info, place in placed:
        # One glyph of a cluster stands for its letters. So does any box, so that it is told of.
        stands = info is widest[info.cluster] or not info.codepoint
        letters = _visible(clusters[info.cluster]) if stands else _NO_LETTER
        yield face.glyph(info.codepoint, letters), place
