"""A number line with its tokens, on its own."""

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from math import isclose, isfinite
from typing import Literal

from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import any_time
from ..arguments import a_list, shown, yes_or_no
from ..arithmetic import drawing, pictures
from ..arithmetic.expression import Exact, signed
from ..arithmetic.line import MAX_NUMBER, AnyJump, Flag, LineMarks
from ..arithmetic.reader import lone_number
from ..arithmetic.ticks import WHOLES, Ticks
from ..arithmetic.written import decimal, is_decimal
from ..errors import BadType, BadValue
from ..language.phrases import Maths, Words, _, joined
from ..play.players import MAX_NAME

MAX_JUMPS = 20
MAX_TOKENS = 8
MAX_PARTS = 1000
COLOURS = ("red", "green", "purple", "orange", "teal", "pink", "brown", "grey")
Given = Exact | float | str


class LineScene(LineMarks):
    """Its places are counted in ticks."""

    value: int | None
    written: Words
    """The value as it was given: 1⁄2, even on a line of sixths."""
    confirm: bool
    speech: Words


def _exact(name: str, given: object, most: int = MAX_NUMBER) -> Exact:
    """A float is the number that it was meant to be: 0.1 + 0.2 is 0.3, and 1 / 3 is a third."""
    number = given
    if isinstance(given, str):
        number = lone_number(given)
    elif isinstance(given, float) and isfinite(given):
        near = Fraction(given).limit_denominator(MAX_PARTS)
        number = decimal(near) if isclose(near, given, abs_tol=1e-9) else Fraction(given)
    if isinstance(number, bool) or not isinstance(number, Exact):
        raise BadType(f'{name} must be a number, such as 3, 0.25 or "1/2", not {shown(given)}.')
    if not -most <= number <= most:
        raise BadValue(f"{name} must be from -{most:,} to {most:,}, not {shown(given)}.")
    if number.denominator > MAX_PARTS:
        raise BadValue(
            f"{name} cannot be {shown(given)}. A whole is cut into at most {MAX_PARTS:,} parts."
        )
    return int(number) if number.denominator == 1 else number


def _stepping(step: object) -> Ticks:
    one = _exact("step", step)
    if one.numerator != 1:
        raise BadValue(
            f'step must cut one whole into equal parts, as 0.1 and "1/4" do, not {shown(step)}.'
        )
    return Ticks(one.denominator, "decimal" if is_decimal(one) or one == 1 else "fraction")


def _named(tokens: object) -> list[tuple[str, Exact]]:
    places = [*tokens.values()] if isinstance(tokens, Mapping) else tokens
    places = a_list("tokens", places, '[-3, "1/2"] or {"Ann": -3}', MAX_TOKENS)
    names = [*tokens] if isinstance(tokens, Mapping) else [""] * len(places)
    for name in names:
        if not isinstance(name, str) or len(name) > MAX_NAME:
            raise BadValue(
                f"A token's name is text of at most {MAX_NAME} characters, not {shown(name)}."
            )
    return [(name, _exact("A token", at)) for name, at in zip(names, places, strict=True)]


class LineActivity(Activity):
    board = "number-line"

    def __init__(
        self, low: object, high: object, step: object, tokens: object, confirm: bool
    ) -> None:
        super().__init__()
        self._low, self._high = _exact("min", low), _exact("max", high)
        if self._high <= self._low:
            raise BadValue(f"max must be more than min, which is {self._low}, not {shown(high)}.")
        self._confirm = yes_or_no("confirm", confirm)
        self._tokens = _named(tokens)
        self._ticks = WHOLES if step is None else _stepping(step)
        self._cut_for(self._low, self._high, *(self._on("A token", at) for __, at in self._tokens))
        self.value: Exact | None = None if self._tokens and not confirm else self._start
        """Where the token that can be moved stands, if there is one."""
        self.jumps: list[AnyJump] = []

    @property
    def _start(self) -> Exact:
        return sorted((self._low, 0, self._high))[1]

    def _on(self, name: str, number: Exact) -> Exact:
        if not self._low <= number <= self._high:
            raise BadValue(f"{name} must be from {self._low} to {self._high}, not {number}.")
        return number

    def _cut_for(self, *numbers: Exact) -> None:
        ticks = reduce(Ticks.holding, numbers, self._ticks)
        if ticks.parts > MAX_PARTS:
            raise BadValue(
                f"These numbers would cut a whole into {ticks.parts:,} parts, and a line has at "
                f"most {MAX_PARTS:,}. Put them on separate lines."
            )
        self._ticks = ticks

    def place(self, value: object) -> None:
        if value is None and self.value is None:
            return
        number = self._on("value", _exact("value", value))
        self._cut_for(number)
        self.value = number

    def jump(self, amount: object, sign: Literal["+", "−"]) -> None:
        start = self._start if self.value is None else self.value
        jump = AnyJump(start, _exact("amount", amount, 2 * MAX_NUMBER), sign)
        if not self._low <= jump.end <= self._high:
            raise BadValue(
                f"{jump}, which is off this line. It runs {self._ends}; give it a wider min or max."
            )
        if len(self.jumps) == MAX_JUMPS:
            raise BadValue(f"A line shows at most {MAX_JUMPS} jumps. Use clear() first.")
        self._cut_for(jump.amount)
        self.jumps.append(jump)
        self.value = jump.end

    @any_time
    def put(self, visit: Visit, value: int) -> None:
        if self.value is not None:
            self.place(self._ticks.number(value))

    @property
    def _ends(self) -> str:
        return f"from {signed(self._low)} to {signed(self._high)}"

    def _scene(self, visit: Visit) -> LineScene:
        ticks, value = self._ticks, self.value
        flags: list[Flag] = [
            {"at": ticks.count(at), "name": name, "number": Maths(signed(at)), "colour": colour}
            for (name, at), colour in zip(self._tokens, COLOURS, strict=False)
        ]
        return {
            "low": ticks.count(self._low),
            "high": ticks.count(self._high),
            "arcs": [each.arc(ticks) for each in self.jumps],
            "cut": {"parts": ticks.parts, "style": ticks.style, "point": Maths(".")},
            "flags": flags,
            "value": None if value is None else ticks.count(value),
            "written": Maths("" if value is None else signed(value)),
            "confirm": self._confirm,
            "speech": self._speech(),
        }

    def _speech(self) -> Words:
        says = _("A number line from {low} to {high}, in steps of {step}.")
        line = says.fill(low=self._low, high=self._high, step=self._ticks.number(1))
        tokens = (
            _("{name} is at {at}.", name=name, at=at) if name else _("A token is at {at}.", at=at)
            for name, at in self._tokens
        )
        return joined(line, *tokens)

    def still(self, viewer: Viewer) -> str:
        moved = [] if self.value is None else [self.value]
        return drawing.card(
            pictures.number_line(
                self._low, self._high, moved, self.jumps, self._ticks, self._tokens
            )
        )

    def __repr__(self) -> str:
        moved = [] if self.value is None else [signed(self.value)]
        others = (f"{name} {signed(at)}".lstrip() for name, at in self._tokens)
        return f"<NumberLine {self._ends}: {', '.join([*moved, *others])}>"
