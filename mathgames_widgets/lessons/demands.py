"""What a game reads a lesson's dice or cards with, and refuses those that will not do."""

import re
from collections.abc import Callable, Iterable, Sized
from typing import Any, TypeVar

from ..arithmetic.expression import Exact
from ..arithmetic.solutions import DRAWN
from ..arithmetic.symbols import SPELLINGS, visible
from ..errors import BadValue
from ..language.phrases import Words, _, any_of, ngettext

T = TypeVar("T")
Facts = dict[str, Any]
"""A position as it was read, and what a lesson takes from it."""
Reader = Callable[..., Facts]
"""Its defaults are the lesson's own position. It refuses one that cannot carry the lesson."""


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
