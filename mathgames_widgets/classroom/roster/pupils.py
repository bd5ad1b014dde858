"""A pupil on a class list, and finding them again on another."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from .names import likeness

IDS = ("id", "sis_id", "email", "login")
"""The details that tell one pupil from another."""


@dataclass(frozen=True)
class Pupil:
    name: str
    details: Mapping[str, str] = field(default_factory=dict)
    """Any of IDS; "section"; and "listed", which is the name as the list wrote it."""
    level: int | None = None

    def detail(self, which: str) -> str:
        return self.details.get(which, "").casefold()

    def may_be(self, other: "Pupil") -> bool:
        """Unless the first id that both have says that they are two."""
        shared = (which for which in IDS if self.detail(which) and other.detail(which))
        which = next(shared, "")
        return not which or self.detail(which) == other.detail(which)


def found_again(pupils: Sequence[Pupil], among: Sequence[Pupil]) -> dict[int, int]:
    """For each pupil's place, their place on the other list: by an id if any, or else by name."""
    places: dict[int, int] = {}

    def pair_by(mark: Callable[[Pupil], str]) -> None:
        free, taken = defaultdict(list), set(places.values())
        for place, other in enumerate(among):
            if place not in taken and mark(other):
                free[mark(other)].append(place)
        for place, pupil in enumerate(pupils):
            alike = free[mark(pupil)] if place not in places else []
            fitting = next((each for each in alike if pupil.may_be(among[each])), None)
            if fitting is not None:
                places[place] = fitting
                alike.remove(fitting)

    for which in IDS:
        pair_by(lambda pupil, which=which: pupil.detail(which))  # type: ignore[misc]
    pair_by(lambda pupil: repr(pupil.name))  # which also finds the nameless sheet for all
    pair_by(lambda pupil: likeness(pupil.name))
    return places
