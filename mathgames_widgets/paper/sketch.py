"""A drawing that is made once, measured, and then put on any number of pages.

Lengths are millimetres, from the top left. Type sizes are points. Greys run from 0, black, to 1.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from reportlab.pdfgen.canvas import Canvas

from ..language.phrases import Words
from . import font

Point = tuple[float, float]
BLACK, GREY, PALE, WHITE = 0.0, 0.4, 0.88, 1.0
"""A photocopier keeps GREY. It may lose PALE, so nothing is told by that alone."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
THIN, PLAIN, THICK = 0.18, 0.35, 0.7
DASHED, DOTTED = (1.4, 1.1), (0.01, 1.2)


class Sketch:
    def __init__(self, height: float = 0) -> None:
        self.height = height
        self._marks: list[Callable[[Canvas], None]] = []

    def draw(self, canvas: Canvas) -> None:
        for mark in self._marks:
            canvas.saveState()
            mark(canvas)
            canvas.restoreState()

    def put(self, other: Sketch, x: float, y: float, scale: float = 1) -> None:
        def mark(canvas: Canvas) -> None:
            canvas.transform(scale, 0, 0, scale, x, y)
            other.draw(canvas)

        self._marks.append(mark)

    def text(
        self,
        x: float,
        y: float,
        words: Words,
        size: float,
        align: float = LEFT,
        *,
        bold: bool = False,
        ink: float = BLACK,
        room: float = 1000,
    ) -> float:
        """One line whose digits are centred on `y`, shrunk to fit `room`. Returns its width."""
        text = str(words)
        size *= min(1, room / (font.width(text, size) or 1))
        wide, em = font.width(text, size), size * font.POINT

        def mark(canvas: Canvas) -> None:
            canvas.setFillGray(ink)
            line = canvas.beginText()
            # The font has one weight, so bold is an outline. That would blur ÷ into +.
            if bold and "÷" not in text:
                canvas.setStrokeGray(ink)
                canvas.setLineWidth(em / 28)
                line.setTextRenderMode(2)
            line.setFont(font.NAME, em)
            line.setTextTransform(1, 0, 0, -1, x - wide * align, y + 0.36 * em)
            line.textOut(font.spaced(text))
            canvas.drawText(line)

        self._marks.append(mark)
        return wide

    def paragraph(
        self, x: float, top: float, words: Words, size: float, room: float, *, bold: bool = False
    ) -> float:
        """Returns where it ends."""
        leading = 1.35 * size * font.POINT
        for line in font.wrapped(str(words), size, room):
            self.text(x, top + leading / 2, line, size, bold=bold, room=room)
            top += leading
        return top

    def line(
        self, *points: Point, weight: float = PLAIN, ink: float = BLACK, dash: Sequence[float] = ()
    ) -> None:
        def shape(canvas: Canvas) -> None:
            path = canvas.beginPath()
            path.moveTo(*points[0])
            for point in points[1:]:
                path.lineTo(*point)
            canvas.drawPath(path)

        self._shape(shape, weight, ink, None, dash)

    def curve(self, *points: Point, weight: float, ink: float, dash: Sequence[float]) -> None:
        """A Bézier curve: its start, its two handles and its end."""
        flat = [number for point in points for number in point]
        self._shape(lambda canvas: canvas.bezier(*flat), weight, ink, None, dash)

    def box(
        self,
        x: float,
        y: float,
        wide: float,
        high: float,
        radius: float = 0,
        *,
        weight: float = PLAIN,
        ink: float = BLACK,
        fill: float | None = None,
        dash: Sequence[float] = (),
    ) -> None:
        def shape(canvas: Canvas) -> None:
            if radius:
                canvas.roundRect(x, y, wide, high, radius, fill=fill is not None)
            else:
                canvas.rect(x, y, wide, high, fill=fill is not None)

        self._shape(shape, weight, ink, fill, dash)

    def circle(
        self, x: float, y: float, radius: float, *, weight: float = PLAIN, fill: float | None = None
    ) -> None:
        self._shape(lambda c: c.circle(x, y, radius, fill=fill is not None), weight, BLACK, fill)

    def bow(self, start: float, end: float, y: float, rise: float) -> None:
        """Half an ellipse, standing on `y`."""
        self._shape(lambda c: c.arc(start, y - rise, end, y + rise, 180, 180), PLAIN, BLACK, None)

    def _shape(
        self,
        shape: Callable[[Canvas], None],
        weight: float,
        ink: float,
        fill: float | None,
        dash: Sequence[float] = (),
    ) -> None:
        def mark(canvas: Canvas) -> None:
            canvas.setLineWidth(weight)
            canvas.setStrokeGray(ink)
            if fill is not None:
                canvas.setFillGray(fill)
            if dash:
                canvas.setDash(list(dash))
            shape(canvas)

        self._marks.append(mark)
