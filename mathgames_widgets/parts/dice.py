"""Dice to roll, on their own."""

from typing import TypedDict

from .. import arguments
from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import message
from ..arithmetic import drawing
from ..arithmetic.expression import signed
from ..arithmetic.symbols import SPELLINGS
from ..chance import Chance
from ..errors import BadType, BadValue

Face = int | str
MAX_DICE = 20
MAX_FACES = 100
MAX_LETTERS = 6


class DiceScene(TypedDict):
    faces: list[str]
    pips: list[bool]
    throws: int


class DiceActivity(Activity):
    board = "dice"

    def __init__(self, dice: object, sides: int, pips: bool | None, chance: Chance) -> None:
        super().__init__()
        if isinstance(dice, int):
            dice = [sides] * arguments.whole_number("dice", dice, 1, MAX_DICE)
        given = arguments.a_list("dice", dice, '[6, "1 2 3 4 + −"]', MAX_DICE)
        if not given:
            raise BadValue("Give at least one die, such as Dice(1).")
        self._dice, self._chance = [_faces(die) for die in given], chance
        self._pips = [
            set(die) <= set(range(1, 7)) if pips is None else arguments.yes_or_no("pips", pips)
            for die in self._dice
        ]
        self.value = tuple(die[0] for die in self._dice)
        self._throws = 0

    def throw(self) -> None:
        self._throws += 1
        self.value = tuple(self._chance.pick(die) for die in self._dice)

    def turn_to(self, value: object) -> None:
        up = tuple(map(_face, arguments.a_list("value", value, "(3, 5)", MAX_DICE)))
        if len(up) != len(self._dice):
            raise BadValue(f"value needs {len(self._dice)} faces, one for each die, not {len(up)}.")
        for face, die in zip(up, self._dice, strict=True):
            if face not in die:
                raise BadValue(f"{face!r} is not on the die {' '.join(map(str, die))}.")
        self.value = up

    @message
    def roll(self, visit: Visit) -> None:
        self.throw()

    def _moment(self, viewer: Viewer) -> object:
        return self._throws

    def _scene(self, visit: Visit) -> DiceScene:
        return {"faces": self._shown(), "pips": self._pips, "throws": self._throws}

    def _shown(self) -> list[str]:
        return [signed(face) if isinstance(face, int) else face for face in self.value]

    def still(self, viewer: Viewer) -> str:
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
