"""A picture as SVG. It has its own white ground, so that any theme can hold it."""

from collections.abc import Mapping
from html import escape
from itertools import groupby
from math import atan2, cos, sin

from ...language.phrases import Words
from .marks import HIGH, WIDE, Box, Dot, Label, Mark, Paint, Stroke, rulings, set_out

PAINTS: dict[Paint, str] = {
    "ink": "#1d2436",
    "soft": "#626a7a",
    "blue": "#2456c9",
    "orange": "#b85400",
    "sky": "#c5d8f7",
    "peach": "#ffd9b3",
    "gold": "#ffdf7e",
    "white": "#fff",
    "none": "none",
}


def svg(marks: Mapping[str, Mark], about: Words, high: float = HIGH) -> str:
    """Each mark is a group with its key and its place, by which a board can move it."""
    groups = "".join(
        f'<g data-key="{escape(key)}" transform="translate({_n(mark.x)} {_n(mark.y)})">'
        f"{''.join(map(_shape, set_out(mark))) if isinstance(mark, Label) else _drawn(mark)}</g>"
        for key, mark in marks.items()
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDE} {high}" role="img" '
        f'aria-label="{escape(str(about))}" font-family="system-ui,sans-serif" font-weight="700" '
        'text-anchor="middle" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round" '
        f'fill="none" style="max-width:100%"><rect width="{WIDE}" height="{high}" rx="12" '
        f'fill="#fff"/>{groups}</svg>'
    )


def curve(stroke: Stroke) -> list[tuple[float, float]]:
    """The two handles and the end of its Bézier curve, from its start."""
    along = ((0.12, 1), (0.88, 1), (1, 0))
    return [(t * stroke.across, t * stroke.down - up * stroke.rise * 4 / 3) for t, up in along]


def arrowhead(stroke: Stroke) -> list[tuple[float, float]]:
    """Its three points, from the start of the stroke."""
    x, y = curve(stroke)[1]
    angle = atan2(0.8 * (stroke.down - y), stroke.across - x) if stroke.rise else atan2(y, x)
    one, other = (
        (stroke.across - 11 * cos(angle + turn), stroke.down - 11 * sin(angle + turn))
        for turn in (-0.45, 0.45)
    )
    return [one, (stroke.across, stroke.down), other]


def _n(number: float) -> str:
    return f"{round(number, 1):g}"


def _points(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{_n(x)} {_n(y)}" for x, y in points)


def _shape(piece: Label | Stroke) -> str:
    if isinstance(piece, Stroke):
        return f'<g transform="translate({_n(piece.x)} 0)">{_drawn(piece)}</g>'
    align = "" if piece.align == "middle" else f' text-anchor="{piece.align}"'
    return (
        f'<text x="{_n(piece.x)}" y="{_n(piece.y + 0.36 * piece.size)}"{align} '
        f'font-size="{_n(piece.size)}" fill="{PAINTS[piece.ink]}">{escape(str(piece.words))}</text>'
    )


def _ruled(box: Box) -> str:
    """One path for each weight of line, since a mat of blocks has hundreds."""
    return "".join(
        f'<path stroke="{PAINTS[box.ink]}" stroke-width="{_n(weight)}" d="'
        + "".join(f"M{_points([line[:2]])}l{_points([line[2:4]])}" for line in lines)
        + '"/>'
        for weight, lines in groupby(rulings(box), lambda line: line.weight)
    )


def _drawn(mark: Box | Dot | Stroke) -> str:
    ink = f'stroke="{PAINTS[mark.ink]}"'
    if isinstance(mark, Dot):
        return f'<circle r="{_n(mark.radius)}" fill="{PAINTS[mark.paint]}" {ink}/>'
    dash = ' stroke-dasharray="6 6"' * mark.dashed
    if isinstance(mark, Box):
        return (
            f'<rect width="{_n(mark.wide)}" height="{_n(mark.high)}" rx="{_n(mark.radius)}" '
            f'fill="{PAINTS[mark.paint]}" {ink}{dash}/>{_ruled(mark)}'
        )
    ink += f' stroke-width="{_n(mark.weight)}"'
    line = f'<path d="M0 0C{_points(curve(mark))}" {ink}{dash}/>'
    return line + f'<polyline points="{_points(arrowhead(mark))}" {ink}/>' * mark.arrow
