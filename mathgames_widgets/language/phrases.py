"""What is to be said, kept as data until somebody is there to read it.

`_`, `ngettext` and `pgettext` are named as in gettext, so that Babel finds their sentences.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import count
from os import PathLike
from string import Formatter
from typing import NoReturn

from .direction import whole
from .language import spoken
from .notation import FORMULA, Notation

LESSON = "lesson"
"""The catalogue's context for all that a notebook or a set of questions says."""
_LETTERS_AND_DIGITS = re.compile(r"(?=.*[A-Za-z])(?=.*\d)")


class Phrase:
    """`str()` puts it into words, in the language that is being spoken."""

    __slots__ = ()

    def with_gaps(self, change: Callable[[object], object]) -> Phrase:
        """The same, with each value in its gaps changed."""
        return self

    def __format__(self, spec: str) -> NoReturn:
        raise TypeError("An f-string would fix its language. Put it in a gap, or use joined().")

    def __repr__(self) -> str:
        return f"_({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._data() == other._data()

    def __hash__(self) -> int:
        return hash(self._data())

    def _data(self) -> tuple[object, ...]:
        names: tuple[str, ...] = self.__slots__
        return tuple(getattr(self, name) for name in names)


Words = Phrase | str
"""A `str` is somebody's own text, such as a name, and is shown as it is."""


class Sentence(Phrase):
    """An entry of the catalogue, with what goes in its gaps."""

    __slots__ = ("_context", "_gaps", "_id", "_plural")

    def __init__(self, id_: str, plural: str = "", context: str = "", /, **gaps: object) -> None:
        self._id, self._plural, self._context = id_, plural, context
        self._gaps = tuple(gaps.items())

    def fill(self, **gaps: object) -> Sentence:
        """For a sentence that is named in one place and said in others."""
        return Sentence(self._id, self._plural, self._context, **dict(self._gaps) | gaps)

    def with_gaps(self, change: Callable[[object], object]) -> Sentence:
        return self.fill(**{name: _changed(value, change) for name, value in self._gaps})

    def __str__(self) -> str:
        language, gaps = spoken(), dict(self._gaps)
        if isinstance(n := gaps.get("n"), int | float | Fraction) and self._plural:
            # gettext counts in whole numbers, and 1.5 is as plural as 2.
            template = language.catalogue.ngettext(self._id, self._plural, 2 if n % 1 else int(n))
        elif self._context:
            template = language.catalogue.pgettext(self._context, self._id)
        else:
            template = language.catalogue.gettext(self._id)
        text = ""
        for literal, name, spec in _parts(template, language.notation):
            text += literal + _in_a_gap(gaps[name], spec) if name else literal
        if language.notation.signs:  # or a lone dot or colon would pass for punctuation
            quoted = language.catalogue.pgettext("a sign among words", "“{sign}”")
            text = language.notation.lone_signs(text, quoted)
        return language.directed(text)


class Series(Phrase):
    __slots__ = ("_between", "_parts")

    def __init__(self, parts: Iterable[object], between: Words) -> None:
        self._parts, self._between = tuple(parts), between

    def with_gaps(self, change: Callable[[object], object]) -> Series:
        return Series((_changed(part, change) for part in self._parts), self._between)

    def __str__(self) -> str:
        return spoken().directed(str(self._between).join(map(_in_a_gap, self._parts)))


class Maths(Phrase):
    """Mathematics as text in the standard signs, to be shown in the reader's notation."""

    __slots__ = ("_text",)

    def __init__(self, mathematics: object) -> None:
        self._text = str(mathematics)

    def __str__(self) -> str:
        return spoken().notation.write(self._text)


class DecimalPoint(Phrase):
    """On its own, as between the columns of a written sum."""

    __slots__ = ()

    def __str__(self) -> str:
        return spoken().notation.signs.get(".", ".")


class _BetweenLabels(Phrase):
    """It is never a dot for a school that writes one for times, whatever its language."""

    __slots__ = ()

    def __str__(self) -> str:
        language = spoken()
        # Translators: if your schools write a dot for times, choose another mark.
        mark = language.catalogue.pgettext("between labels", " · ")
        return mark.replace("·", "|") if "·" in language.notation.write("×") else mark


class Quoted(Phrase):
    """Text from a notebook or a set of questions, which is stored as it was written.

    What our own lessons say is in the catalogue, with gaps for its numbers. A teacher's own words
    are not, and stand as they are.
    """

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text

    def __bool__(self) -> bool:
        return bool(self._text)

    def __str__(self) -> str:
        language = spoken()
        for english, formulas in ((self._text, []), with_numbered_gaps(self._text)):
            if (said := language.catalogue.pgettext(LESSON, english)) != english:
                said = said.format(*formulas) if formulas else said
                return language.directed(language.notation.write(said))
        return language.directed(language.notation.write(self._text))


class Drawn(Phrase):
    """HTML, which is made once for each language that it is read in."""

    __slots__ = ("_draw", "_made")

    def __init__(self, draw: Callable[[], str]) -> None:
        self._draw = draw
        self._made = {spoken(): draw()}  # at once, so that a fault shows where it was made

    def __str__(self) -> str:
        if (language := spoken()) not in self._made:
            self._made[language] = self._draw()
        return self._made[language]

    def _data(self) -> tuple[object, ...]:
        return (self._draw,)


def with_numbered_gaps(text: str) -> tuple[str, list[str]]:
    """Gives "What is {0}?" for "What is 2 + 3?", and the sum that was taken out."""
    numbers = count()
    return re.sub(FORMULA, lambda __: f"{{{next(numbers)}}}", text), re.findall(FORMULA, text)


@lru_cache(4096)
def _parts(template: str, notation: Notation) -> list[tuple[str, str | None, str]]:
    """Each stretch of words, with the name and the format of the gap that follows it."""
    parsed = Formatter().parse(template)
    return [(notation.write(literal), name, spec or "") for literal, name, spec, __ in parsed]


def _changed(value: object, change: Callable[[object], object]) -> object:
    return value.with_gaps(change) if isinstance(value, Phrase) else change(value)


def _in_a_gap(value: object, spec: str = "") -> str:
    """Words and paths stand as they are. All else is mathematics, and takes the notation.

    In {skill:lower} it is the sentence that asks for small letters, so a translation need not.
    """
    if isinstance(value, str | Phrase | PathLike):
        text = str(value).lower() if spec == "lower" else str(value)
        own = not isinstance(value, Phrase) and spoken().direction == "rtl"
        return whole(text) if own and _LETTERS_AND_DIGITS.match(text) else text
    if isinstance(value, int | float | Fraction):
        return spoken().notation.number(value, spec)
    return spoken().notation.write(format(value, spec))


def _(sentence: str, /, **gaps: object) -> Sentence:
    return Sentence(sentence, **gaps)


def ngettext(one: str, many: str, n: float | Fraction, /, **gaps: object) -> Sentence:
    """The number goes in the gap {n}."""
    return Sentence(one, many, n=n, **gaps)


def pgettext(context: str, sentence: str, /, **gaps: object) -> Sentence:
    """For English that is the same in two places where another language's may not be."""
    return Sentence(sentence, "", context, **gaps)


def joined(*sentences: Words) -> Words:
    """One after another, leaving out any that are empty."""
    said = [each for each in sentences if each]
    return Series(said, " ") if said[1:] else said[0] if said else ""


def side_by_side(things: Iterable[object]) -> Words:
    """Original · first to 20"""
    return Series(things, _BetweenLabels())


def commas(things: Iterable[object]) -> Words:
    """2, 3, 5"""
    return Series(things, pgettext("between the things in a list", ", "))


def listed(things: Iterable[object]) -> Words:
    """Red, Blue and Green"""
    *some, last = things
    return _("{some} and {last}", some=commas(some), last=last) if some else commas([last])


def any_of(things: Iterable[object]) -> Words:
    """Red, Blue or Green"""
    *some, last = things
    return _("{some} or {last}", some=commas(some), last=last) if some else commas([last])
