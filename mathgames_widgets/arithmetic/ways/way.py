"""A way: small steps that are each a true statement, and a picture that grows with them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ...language.notation import FRACTION_BAR
from ...language.phrases import Maths, Words, _, joined
from .. import drawing
from ..expression import GAP, Exact, Number, Operation, calculate, has_gap, signed
from ..written import is_fraction
from .marks import HIGH, WIDE, Label, Mark
from .svg import svg

LAST_RESORT, CLUMSY, USUAL, NEAT, MADE_FOR_IT = 1, 3, 5, 7, 9
"""How well a method fits. Anything between will do too."""
MOST_LINES = 8


class Calculation(NamedTuple):
    """One step, as a method sees it."""

    a: Exact
    sign: str
    b: Exact
    undoes: Operation | None = None
    """For □ − 4 = 9 the step is 9 + 4, and this is □ − 4. For 20 − □ = 9 the step is 20 − 9."""

    @property
    def result(self) -> Exact:
        return calculate(self.a, self.sign, self.b)

    @property
    def total(self) -> Exact:
        """What the side with the gap has to make."""
        undoes = self.undoes
        return self.b if undoes and undoes.sign in "−÷" and has_gap(undoes.right) else self.a

    def wholes(self, signs: str) -> tuple[int, int] | None:
        """Its numbers, if it has one of these signs, no gap, and counting numbers throughout."""
        a, b = self.a, self.b
        if self.undoes or self.sign not in signs or not (isinstance(a, int) and isinstance(b, int)):
            return None
        return (a, b) if min(a, b, self.result) > 0 and isinstance(self.result, int) else None

    def decimals(self, signs: str) -> bool:
        """Whether it has one of these signs, no gap, and no fraction or negative number."""
        plain = (n >= 0 and not is_fraction(n) for n in (self.a, self.b))
        return not self.undoes and self.sign in signs and all(plain)

    def __str__(self) -> str:
        if self.undoes:
            return f"{self.undoes} = {Number(self.total)}"
        return str(Operation(Number(self.a), self.sign, Number(self.b)))


class SmallStep(NamedTuple):
    says: Words
    """What to do, without its answer. It is enough to follow by ear."""
    asked: str
    """A statement with one gap."""
    answer: Exact
    part: Calculation | None = None
    """The sum that it asks for, if it is one, and so has ways of its own."""

    @property
    def question(self) -> Words:
        return joined(self.says, _("{line}.", line=Maths(self.asked)))

    @property
    def line(self) -> str:
        before, after = self.asked.split(GAP)
        sign, number = before.rstrip()[-1:], signed(self.answer)
        held = sign in tuple("+−×÷") and (
            self.answer < 0 or (sign == "÷" and FRACTION_BAR in number)
        )
        return f"{before}({number}){after}" if held else f"{before}{number}{after}"


class Chalkboard:
    """What is drawn before a question is in sight while it is asked, so it holds no answer."""

    def __init__(self) -> None:
        self.small_steps: list[SmallStep] = []
        self.frames: list[dict[str, Mark]] = [{}]
        self._count = 0

    def draw(self, mark: Mark, key: str = "") -> str:
        """Returns its key. Drawn again with that key, it changes, and glides to its new place."""
        self._count += 1
        key = key or str(self._count)
        self.frames[-1][key] = mark
        return key

    def rub_out(self, *keys: str) -> None:
        for key in keys:
            del self.frames[-1][key]

    def ask(self, says: Words, a: Exact, sign: str, b: Exact) -> Exact:
        """Asks for one sum, and returns its answer."""
        part = Calculation(a, sign, b)
        return self.ask_for(says, f"{part} = {GAP}", part.result, part)

    def ask_for(
        self, says: Words, asked: str, answer: Exact, part: Calculation | None = None
    ) -> Exact:
        """Asks for any gap, as in 68 + □ = 70 or 1⁄2 = □⁄6."""
        self.small_steps.append(SmallStep(says, asked, answer, part))
        self.frames.append(dict(self.frames[-1]))
        return answer


class Way:
    """One method, worked with one step's numbers. `lines` are true, and end on its result."""

    def __init__(self, name: str, title: Words, step: Calculation, worked: Chalkboard) -> None:
        self.name, self.title, self.step = name, title, step
        self.small_steps = tuple(worked.small_steps)
        self.frames: tuple[Mapping[str, Mark], ...] = tuple(worked.frames)
        """The picture while each small step is asked, and then at the end."""

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(each.line for each in self.small_steps)

    def picture(self, done: int = -1) -> str:
        """As SVG, after so many lines."""
        return svg(self.frames[done], self.title)

    def drawn(self) -> str:
        """Its name, its picture and its lines, as HTML."""
        rows = [((each.line, "", ""), each.says) for each in self.small_steps]
        picture = drawing.box("", drawing.image(self.picture(), self.title, 420))
        return f"<div>{drawing.line(self.title)}</div>" + picture + drawing.working(rows)

    def __str__(self) -> str:
        said = (joined(each.says, Maths(f"{each.line}.")) for each in self.small_steps)
        return "\n".join(map(str, [self.title, *said]))

    def __repr__(self) -> str:
        return f"<Way: {self.name}>"

    def _repr_html_(self) -> str:
        return drawing.card(self.drawn())

    def _repr_svg_(self) -> str:
        lines = {
            f"line {n}": Label(WIDE / 2, HIGH + 22 + 48 * n, Maths(line), room=WIDE - 20)
            for n, line in enumerate(self.lines)
        }
        return svg({**self.frames[-1], **lines}, str(self), HIGH + 48 * len(lines))
