"""Seeded chance, built on `Random.random()` alone: the one stream that Python promises to keep."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import TypeVar

from .arguments import whole_number

MAX_SEED = 2**64
T = TypeVar("T")
_fresh: ContextVar[Chance | None] = ContextVar("fresh seeds", default=None)


def checked_seed(seed: object) -> int:
    """The seed that was given, or a fresh one for None."""
    if seed is None and (stream := _fresh.get()):
        return stream.seed()
    if seed is None:
        return random.SystemRandom().randrange(2**32)
    return whole_number("seed", seed, -MAX_SEED, MAX_SEED)


@contextmanager
def repeatably(seed: str) -> Iterator[None]:
    """Fresh seeds follow from this one, so that cells which are run again deal the same again."""
    token = _fresh.set(Chance(seed))
    try:
        yield
    finally:
        _fresh.reset(token)


class Chance:
    """A stream of luck. The same seed gives the same stream everywhere."""

    def __init__(self, seed: int | str) -> None:
        self._seed = str(seed)

    @cached_property
    def _random(self) -> random.Random:
        """Seeding is slow, and most streams are never drawn from."""
        stream = random.Random(0)
        stream.seed(self._seed, version=2)
        return stream

    def stream(self, name: str) -> Chance:
        """A stream of its own, which drawing from this one or any other cannot disturb."""
        return Chance(f"{self._seed}/{name}")

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def seed(self) -> int:
        """Not by `pick`: a browser's Python has 32 bits, and cannot measure so long a range."""
        return int(self._random.random() * 2**32)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random.random() * len(choices))]

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        return sorted(cards, key=lambda _: self._random.random())
