"""A lesson's dice or cards, which a teacher may change, and the reason when they will not do."""

import inspect
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from .. import arguments
from ..arithmetic import drawing
from ..errors import PlainError
from ..language.phrases import Words, _, any_of, joined
from .demands import Reader, need

TARGETS = range(1, 101)


@dataclass(frozen=True, repr=False)
class Notice:
    cause: Words
    instead: Words

    def __repr__(self) -> str:
        return str(self.cause)

    def _repr_html_(self) -> str:
        said = drawing.line(_("For the teacher: {cause}", cause=self.cause))
        style = "border-left:8px solid #b85400;padding-left:14px"
        card = drawing.card(drawing.box(style, said + drawing.paragraph(self.instead)))
        return f'<div class="mg-for-the-teacher">{card}</div>'


class Changeable:
    """It always holds a position that works, so no cell that uses it can fail."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        asked = inspect.signature(reader).parameters
        self._own = {name: each.default for name, each in asked.items()}
        self._take(self._own)

    def change(self, *unnamed: object, **given: object) -> Notice | None:
        """Use these dice or cards. If they will not do, use the lesson's own, and say why."""
        try:
            need(not unnamed, _("Each part of the position needs its name, and then =."))
            arguments.known_names(given, self._own)
            self._take(self._own | given)
        except PlainError as error:
            return self._refuse(error.says, self._other_targets(given))
        return None

    def _take(self, given: dict[str, object]) -> None:
        vars(self).update(self._reader(**given), _given=given)

    def _refuse(self, cause: Words, advice: Words = "") -> Notice:
        self._take(self._own)
        instead = _("Until that is mended, the lesson uses {own}.", own=str(self))
        return Notice(cause, joined(advice, instead))

    def _other_targets(self, given: dict[str, object]) -> Words:
        """Few targets suit a hand, and a teacher has no time to hunt for one."""

        def suits(target: int) -> bool:
            with suppress(PlainError):
                return bool(self._reader(**given | {"target": target}))
            return False

        if "target" not in self._own or given.keys() - self._own.keys():
            return ""
        found = list(islice(filter(suits, TARGETS), 5))
        return (
            _("These cards would do with a target of {targets}.", targets=any_of(found))
            if found
            else ""
        )

    def __str__(self) -> str:
        return ", ".join(f'{name}="{value}"' for name, value in vars(self)["_given"].items())

    def __repr__(self) -> str:
        return f"<Position: {self}>"
