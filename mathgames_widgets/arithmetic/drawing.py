"""HTML for results and still pictures.

Styles are inline and plain, because an untrusted notebook drops style sheets, SVG and most of CSS.
Text and background are always set together, so that any theme can hold them.
"""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from itertools import chain, repeat

from ..language.direction import LEFTWARD, whole
from ..language.language import spoken
from ..language.notation import FRACTION, FRACTION_BAR
from ..language.phrases import Maths, Words

_PLAIN = "text-align:left;background-color:#f8f6ef;color:#1d2436;border:none"


def text(words: Words) -> str:
    """Any words as safe HTML, with fractions set as fractions."""
    safe = escape(str(words))
    if spoken().direction == "rtl" and safe:  # it takes its own direction, wherever it is put
        safe = whole(safe)
    if FRACTION_BAR not in safe:
        return safe
    return FRACTION.sub(rf"<sup>\1</sup>{FRACTION_BAR}<sub>\2</sub>", safe)


def card(*parts: str) -> str:
    """A panel. The classes keep MathJax off it, so that a name with $ in it stays text."""
    return (
        f'<div{_language()} class="tex2jax_ignore mathjax_ignore" '
        'style="background-color:#f8f6ef;color:#1d2436;'
        "border-radius:14px;padding:12px 18px;max-width:720px;font-size:16px;line-height:1.5;"
        'forced-color-adjust:none">'
        f"{''.join(parts)}</div>"
    )


def _language() -> str:
    language = spoken()
    return "" if language.code == "en" else f' lang="{language.code}" dir="{language.direction}"'


def left_to_right() -> str:
    """For mathematics on a page that runs the other way."""
    return ' dir="ltr"' if spoken().direction == "rtl" else ""


def box(style: str, inside: str = "") -> str:
    """A part of a picture."""
    return f'<div{left_to_right()} style="{style}">{inside}</div>'


def paragraph(words: Words) -> str:
    return f'<div style="margin:4px 0">{text(words)}</div>'


def line(before: Words, marked: Words = "", after: Words = "") -> str:
    """A line of mathematics in large type, with one part marked."""
    mark = str(marked) and (
        '<u style="background-color:#ffdf7e;color:#1d2436;border-radius:6px;padding:1px 5px">'
        f"{text(marked)}</u>"
    )
    own = "" if LEFTWARD.search(str(before)) else left_to_right()  # a title, or mathematics
    return f'<b{own} style="font-size:22px">{text(before)}{mark}{text(after)}</b>'


def working(steps: Iterable[tuple[tuple[str, str, str], Words]], under: Iterable[str] = ()) -> str:
    """A table of marked lines, each beside its reason, and perhaps with some HTML under it."""
    cell = f'<td style="{_PLAIN};padding:4px 24px 4px 0;font-size:16px">'
    narrow = cell.replace('">', ';max-width:340px">')  # a long reason wraps before the maths does
    wide = f'<tr><td colspan="2" style="{_PLAIN};padding:0;font-size:16px">'
    rows = "".join(
        f"<tr>{cell}{line(*map(Maths, pieces))}</td>"
        f"{narrow if len(str(why)) > 60 else cell}{text(why)}</td></tr>"
        + (more and f"{wide}{more}</td></tr>")
        for (pieces, why), more in zip(steps, chain(under, repeat("")), strict=False)
    )
    style = "margin:0;border:none;table-layout:auto"
    return f'<table{left_to_right()} style="{style}">{rows}</table>'


def image(svg: str, about: Words, width: int) -> str:
    """An untrusted notebook keeps SVG only as an image."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img alt="{escape(str(about))}" width="{width}" style="max-width:100%" src="{source}">'


def folded(summary: str, inside: str) -> str:
    """HTML that stays out of sight until it is asked for."""
    return (
        f'<details><summary style="cursor:pointer;padding:6px 0">{summary}</summary>'
        f'<div style="padding:0 0 8px 24px">{inside}</div></details>'
    )


def dice(faces: Iterable[Words]) -> str:
    """A row of dice on green felt."""
    row = " ".join(die(face) for face in faces)
    return (
        f'<div{left_to_right()} style="background-color:#17634f;color:#ffffff;'
        "border-radius:12px;padding:10px;"
        f'margin:6px 0;text-align:center">{row}</div>'
    )


def die(face: Words) -> str:
    paint, ink = "#fffdf6", "#1d2436"
    if face in tuple("=<>≤≥"):
        paint, ink = "#2456c9", "#ffffff"
    elif face in tuple("+−×÷"):
        paint = "#ffc94a"
    shown = escape(str(Maths(face) if isinstance(face, str) else face))
    shown = f"<u>{shown}</u>" if face in ("6", "9") else shown
    return (
        f'<b style="display:inline-block;min-width:36px;padding:0 6px;margin:3px;line-height:48px;'
        f'font-size:26px;border-radius:10px;background-color:{paint};color:{ink}">{shown}</b>'
    )


def columns(*insides: str) -> str:
    cell = f'<td style="{_PLAIN};vertical-align:top;padding:4px 32px 4px 0;font-size:16px">'
    cells = "".join(f"{cell}{inside}</td>" for inside in insides)
    return f'<table style="margin:0;border:none;table-layout:auto"><tr>{cells}</tr></table>'
