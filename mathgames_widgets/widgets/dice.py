"""Dice to roll, on their own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import traitlets

from .. import arguments
from ..arithmetic import drawing
from ..arithmetic.symbols import SPELLINGS
from ..chance import Chance, checked_seed
from ..errors import BadType, BadValue
from .widget import Widget

Face = int | str
MAX_DICE = 20
MAX_FACES = 100
MAX_LETTERS = 6


class Dice(Widget):
    """Any dice, with a Roll button.

    dice: how many, or a list that gives each die as a number of sides or as its faces:
        Dice(3), Dice([6, 20]), Dice(["1 2 3 4 + −", ["yes", "no"]]).
    sides: the sides of each die, when `dice` says how many.
    pips: whether 1 to 9 are shown as dots. Left out, only dice that run from 1 to 6 or less are.
    value: the faces that are up, as a tuple. Observe it, link it or set it.
    """

    _board = "dice"

    value = traitlets.Tuple().tag(sync=True)
    _pips: traitlets.List[bool] = traitlets.List().tag(sync=True)
    _throws = traitlets.Int().tag(sync=True)

    def __init__(
        self,
        dice: int | Sequence[int | str | Sequence[Face]] = 2,
        *,
        sides: int = 6,
        pips: bool | None = None,
        value: Sequence[Face] | None = None,
        seed: int | None = None,
        size: str = "normal",
    ) -> None:
        if isinstance(dice, int):
            dice = [sides] * arguments.whole_number("dice", dice, 1, MAX_DICE)
        given = arguments.a_list("dice", dice, '[6, "1 2 3 4 + −"]', MAX_DICE)
        if not given:
            raise BadValue("Give at least one die, such as Dice(1).")
        self._dice = [_faces(die) for die in given]
        self._chance = Chance(checked_seed(seed))
        dotted = [
            set(die) <= set(range(1, 7)) if pips is None else arguments.yes_or_no("pips", pips)
            for die in self._dice
        ]
        up = self._checked([die[0] for die in self._dice] if value is None else value)
        super().__init__(size, value=up, _pips=dotted)

    def roll(self) -> tuple[Face, ...]:
        """Roll every die, and return the new value."""
        with self.hold_sync():
            self._throws += 1
            self.value = tuple(self._chance.pick(die) for die in self._dice)
        return self.value

    @traitlets.validate("value")
    def _possible_value(self, proposal: Any) -> tuple[Face, ...]:
        return self._checked(proposal["value"])

    def _checked(self, value: object) -> tuple[Face, ...]:
        up = tuple(map(_face, arguments.a_list("value", value, "(3, 5)", MAX_DICE)))
        if len(up) != len(self._dice):
            raise BadValue(f"value needs {len(self._dice)} faces, one for each die, not {len(up)}.")
        for face, die in zip(up, self._dice, strict=True):
            if face not in die:
                raise BadValue(f"{face!r} is not on the die {' '.join(map(str, die))}.")
        return up

    def _obey(self, message: dict[str, Any]) -> None:
        if message.get("do") == "roll" and message.get("turn") == self._throws:
            self.roll()

    def _shown(self) -> list[str]:
        return [
            f"−{-face}" if isinstance(face, int) and face < 0 else str(face) for face in self.value
        ]

    def _still(self) -> str:
        return drawing.card(drawing.dice(self._shown()))

    def __repr__(self) -> str:
        return f"<Dice: {' '.join(self._shown())}>"


def _faces(die: object) -> tuple[Face, ...]:
    if isinstance(die, int):
        return tuple(range(1, arguments.whole_number("A die's sides", die, 1, MAX_FACES) + 1))
    listed = die.replace(",", " ").split() if isinstance(die, str) else die
    faces = arguments.a_list("A die", listed, "[1, 2, 3]", MAX_FACES)
    if not faces:
        raise BadValue('A die needs at least one face, such as "1 2 3".')
    return tuple(map(_face, faces))


def _face(face: object) -> Face:
    """Numbers become ints and signs take their proper look, however they were typed."""
    if isinstance(face, bool) or not isinstance(face, int | str):
        raise BadType(f"A face is a whole number or a short text, not {arguments.shown(face)}.")
    text = str(face)
    if not 0 < len(text) <= MAX_LETTERS:
        raise BadValue(f"A face has 1 to {MAX_LETTERS} characters, unlike {arguments.shown(face)}.")
    if text.removeprefix("-").removeprefix("−").isdecimal():
        return int(text.replace("−", "-"))
    return text if text.isalpha() else SPELLINGS.get(text, text)
