"""A pupil on a class list, and finding them again on another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from ..errors import BadValue
from ..language.phrases import Words, _, ngettext
from ..pupils.names import likeness, may_be, words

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


def counted(pupils: int) -> Words:
    return ngettext("{n:,} pupil", "{n:,} pupils", pupils)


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
        pair_by(partial(Pupil.detail, which=which))
    _refuse_reused_ids(pupils, among, places)
    pair_by(lambda pupil: pupil.detail("section") and _in_section(pupil))
    pair_by(lambda pupil: repr(pupil.name))  # which also finds the nameless sheet for all
    pair_by(lambda pupil: likeness(pupil.name))
    return places


def guesses(pupils: Sequence[Pupil], among: Sequence[Pupil], places: Mapping[int, int]) -> set[int]:
    """The pupils whom nothing but the order of the lists pairs with a namesake who has an id."""
    names, sections = Counter[str](), Counter[str]()
    for each in (pupils, among):
        names |= Counter(likeness(pupil.name) for pupil in each)
        sections |= Counter(map(_in_section, each))

    def guessed(pupil: Pupil, other: Pupil) -> bool:
        ids = [which for which in IDS if other.detail(which)]
        by_section = _in_section(pupil) == _in_section(other) and sections[_in_section(pupil)] == 1
        sure = by_section or names[likeness(pupil.name)] == 1 or any(map(pupil.detail, ids))
        return bool(ids) and not sure

    return {place for place, other in places.items() if guessed(pupils[place], among[other])}


def _in_section(pupil: Pupil) -> str:
    return f"{likeness(pupil.name)}/{pupil.detail('section')}"


def _refuse_reused_ids(
    pupils: Sequence[Pupil], among: Sequence[Pupil], places: Mapping[int, int]
) -> None:
    """A name may be corrected, but a renumbered register would give one child another's work."""
    pairs = [(pupils[place].name, among[other].name) for place, other in places.items()]
    agreed = Counter(likeness(one) for one, other in pairs if likeness(one) == likeness(other))
    ours, theirs = (Counter(likeness(p.name) for p in each) - agreed for each in (pupils, among))
    for one, other in pairs:
        related = may_be(one, other) or not set(words(one)).isdisjoint(words(other))
        elsewhere = likeness(one) in theirs or likeness(other) in ours
        if likeness(one) != likeness(other) and (elsewhere or not related):
            raise BadValue(
                _(
                    "{one} and {other} have the same id, one on this class list and one on the "
                    "earlier. If the list has been renumbered, remove that column.",
                    one=one,
                    other=other,
                )
            )
