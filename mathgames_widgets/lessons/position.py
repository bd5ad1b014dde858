"""A lesson's dice or cards, which a teacher may change, and the reason when they will not do."""

import inspect
import re
from collections.abc import Callable, Iterable, Sized
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from .. import arguments
from ..arithmetic import drawing
from ..arithmetic.expression import Exact
from ..arithmetic.solutions import DRAWN
from ..arithmetic.symbols import SPELLINGS, visible
from ..errors import BadValue, PlainError
from ..language.phrases import Words, _, any_of, joined, ngettext

TARGETS = range(1, 101)
T = TypeVar("T")
Facts = dict[str, Any]
"""A position as it was read, and what a lesson takes from it."""
Reader = Callable[..., Facts]
"""Its defaults are the lesson's own position. It refuses one that cannot carry the lesson."""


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


def need(met: object, cause: Words) -> None:
    if not met:
        raise BadValue(cause)


def some(found: Iterable[T], cause: Words) -> list[T]:
    """There must be at least one."""
    listed = list(found)
    need(listed, cause)
    return listed


def led_by(telling: list[T], rest: Iterable[T]) -> list[T]:
    """As many solutions as a fold has room for, with those that make the lesson's point first."""
    return list(dict.fromkeys([*telling, *rest]))[:DRAWN]


def read_numbers(
    name: str, given: object, count: int | range, low: int, high: int
) -> tuple[int, ...]:
    """Whole numbers in any usual spelling, parted by spaces, commas or brackets."""
    numbers = []
    for word in _words(given):
        whole = re.fullmatch("[−+]?[0-9]{1,9}", word)
        number = int(word.replace("−", "-")) if whole else low - 1
        says = _("{name} takes whole numbers from {low} to {high}, and “{word}” is not one.")
        need(low <= number <= high, says.fill(name=name, low=low, high=high, word=word[:20]))
        numbers.append(number)
    _count(name, numbers, count)
    return tuple(numbers)


def read_among(
    name: str, given: object, count: int | range, known: Iterable[Exact]
) -> tuple[Exact, ...]:
    """The same for numbers that are no run of whole ones, such as a deck of fractions."""
    among = {_words(number)[0]: number for number in sorted(known)}
    for word in (words := _words(given)):
        says = _("{name} takes {numbers}, and “{word}” is none of them.", name=name)
        typed = word.replace("÷", "/")[:20]
        need(word in among, says.fill(numbers=any_of(among.values()), word=typed))
    _count(name, words, count)
    return tuple(among[word] for word in words)


def _words(given: object) -> list[str]:
    text = " ".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
    return re.findall(r"[^\s,()]+", "".join(SPELLINGS.get(each, each) for each in visible(text)))


def _count(name: str, numbers: Sized, count: int | range) -> None:
    counts = count if isinstance(count, range) else range(count, count + 1)
    says = ngettext(
        "{name} needs {n} number, and has {has}.",
        "{name} needs {n} numbers, and has {has}.",
        counts[0],
    )
    if len(counts) > 1:
        says = _("{name} needs {n} to {most} numbers, and has {has}.", n=counts[0], most=counts[-1])
    need(len(numbers) in counts, says.fill(name=name, has=len(numbers)))
