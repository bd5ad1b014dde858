"""The faces of a real box's dice."""

import re
from collections.abc import Mapping

from ..errors import BadValue
from ..language.phrases import _
from ..play.box import BoxRow, Inventory
from ..storage.shapes import Json
from .options import Options
from .roll import MAX_DICE, read_faces

_DIE = _("Die {n}")


def rows(options: Options) -> list[BoxRow]:
    dice = [*options.dice, *[""] * (MAX_DICE - len(options.dice))]
    entries = {str(n): (_DIE.fill(n=n), die) for n, die in enumerate(dice, 1)}
    return [BoxRow(_("The faces of each die"), "text", entries)]


def read(written: Mapping[str, str]) -> Json:
    dice = [_die(n, faces) for n, faces in written.items() if faces.strip()]
    if not dice:
        raise BadValue(_("Every die is empty. Type the faces of each."))
    return {"dice": list(Options(dice=dice).dice)}


def _die(n: str, faces: str) -> str:
    try:
        if long := re.search(r"\d\d+", faces) if " " in faces.strip() else None:
            raise BadValue(_("A face has one digit, unlike {number}.", number=long[0]))
        return " ".join(read_faces(faces))
    except BadValue as error:
        raise BadValue(_("{label}: {cause}", label=_DIE.fill(n=n), cause=error.says)) from None


INVENTORY = Inventory(
    _(
        "Type the faces of each die, in any order, with spaces between them. You can type * for × "
        "and / for ÷, and <= for ≤. If you have fewer dice, leave the others empty."
    ),
    rows,
    read,
)
