"""A language: its catalogue of sentences, and how its schools write mathematics."""

import gettext
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction

FRACTION_BAR = "⁄"


class Notation:
    """How mathematics is shown. Whatever is read, stored or compared keeps the standard signs."""

    def __init__(self, signs: Mapping[str, str] | None = None) -> None:
        """`signs` are those that differ from the standard ones, such as {"÷": ":"}."""
        self._signs = str.maketrans(dict(signs or {}))

    def write(self, mathematics: str) -> str:
        return mathematics.translate(self._signs) if self._signs else mathematics

    def number(self, number: float | Fraction, spec: str = "") -> str:
        return self.write(format(number, spec).replace("-", "−").replace("/", FRACTION_BAR))


@dataclass(frozen=True, eq=False)
class Language:
    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)
    notation: Notation = field(default_factory=Notation)
    controls: Mapping[str, str] = field(default_factory=dict)
    """The sentences of web/, by their English. A browser is sent these alone."""


ENGLISH = Language()
_spoken = ContextVar("language", default=ENGLISH)
spoken = _spoken.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Within this, `str()` gives a phrase in that language, and so does whatever draws one."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
