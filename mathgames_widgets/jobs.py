"""How a long job shows its progress: as a bar in a terminal or on a form, or not at all."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Gives a long list back one by one, and shows how far it has got under a label."""


def unseen(things: Sequence[Any], label: str) -> Iterable[Any]:
    return things
