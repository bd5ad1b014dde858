"""A pupil on a class list, and finding them again on another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from ..language.phrases import Words, ngettext
from ..pupils.names import likeness, may_be, words

MOST_ASKED = 50
"""Of a list with more newcomers than a class has, only so many are compared with every leaver."""
OUR_ID = "pupil"
SCHOOL_IDS = ("id", "sis_id", "login")
IDS = (*SCHOOL_IDS, "email")
"""Each is only evidence of who is meant: ids are used again, and siblings share an address."""


@dataclass(frozen=True)
class Pupil:
    name: str
    details: Mapping[str, str] = field(default_factory=dict)
    """Any of IDS; OUR_ID; "section", their group; "listed", the name as the list wrote it; and
    "canvas", if their id is Canvas's own."""
    level: int | None = None
    names: tuple[str, ...] = ()
    """Those that they have had before."""
    left: bool = False

    def detail(self, which: str) -> str:
        """Without the zeros that Excel drops."""
        value = self.details.get(which, "").casefold()
        return value.lstrip("0") or value

    def shares(self, other: "Pupil", kinds: Sequence[str] = IDS) -> bool:
        return any(self.detail(each) and self.detail(each) == other.detail(each) for each in kinds)

    def differs(self, other: "Pupil", kinds: Sequence[str] = (OUR_ID, *IDS)) -> bool:
        """By the first of these that both have."""
        both = next((each for each in kinds if self.detail(each) and other.detail(each)), "")
        return self.detail(both) != other.detail(both)


def counted(pupils: int) -> Words:
    return ngettext("{n:,} pupil", "{n:,} pupils", pupils)


class Found(NamedTuple):
    places: dict[int, int]
    """For each listed pupil who is known, their place among the known."""
    unsure: set[int]
    """Those whom only the order of the lists tells from a namesake."""
    maybe: list[tuple[int, int]]
    """A newcomer, and a known pupil who is not listed. Only a teacher knows if they are one."""


def found_again(listed: Sequence[Pupil], known: Sequence[Pupil]) -> Found:
    """In doubt, a pupil is taken to be new, since that moves nobody's marks."""
    places: dict[int, int] = {}
    taken: set[int] = set()
    unsure: set[int] = set()
    called: dict[str, list[int]] = defaultdict(list)
    for place, pupil in enumerate(known):
        for name in {likeness(each) for each in (pupil.name, *pupil.names)}:
            called[name].append(place)
    having: dict[tuple[str, str], set[int]] = defaultdict(set)
    for place, which in product(range(len(known)), (OUR_ID, *IDS)):
        having[which, known[place].detail(which)].add(place)
    times = Counter(likeness(pupil.name) for pupil in listed)

    def pair(
        fits: Callable[[Pupil, Pupil], bool],
        exactly: bool = False,
        by_name: bool = True,
        any_: bool = False,
    ) -> None:
        free = [place for place in range(len(listed)) if place not in places]
        spelt = str if exactly else likeness
        rivals = Counter(spelt(listed[place].name) for place in free)
        for place in free:
            one, name = listed[place], likeness(listed[place].name)
            ids = (
                having[which, one.detail(which)] for which in (OUR_ID, *IDS) if one.detail(which)
            )
            among = called[name] if by_name else sorted(set[int]().union(*ids))
            fitting = [other for other in among if other not in taken and fits(one, known[other])]
            fitting = [at for at in fitting if known[at].name == one.name or not exactly]
            fitting.sort(key=lambda at: (likeness(known[at].name) != name, known[at].left))
            if fitting and (any_ or len(fitting) == 1):
                taken.add(places.setdefault(place, fitting[0]))
                if any_ and (
                    rivals[spelt(one.name)] > 1 or sum(not known[at].left for at in fitting) > 1
                ):
                    unsure.add(place)

    pair(lambda one, other: one.shares(other, [OUR_ID]), by_name=False)
    # The very spelling comes first, as Thu and Thư are two children.
    for exactly in (True, False):
        pair(lambda a, b: a.shares(b) and not a.differs(b, [OUR_ID, *SCHOOL_IDS]), exactly)
        pair(lambda a, b: a.shares(b, ["section"]) and not a.differs(b), exactly)
        pair(lambda a, b: not a.differs(b), exactly, any_=True)

    # One name with another id is a namesake, unless the list has been renumbered or readdressed.
    moved = {
        likeness(one.name)
        for place, one in enumerate(listed)
        if place not in places and times[name := likeness(one.name)] == len(called[name]) == 1
        if called[name][0] not in taken and not known[called[name][0]].left
    }

    def renumbered(one: Pupil, other: Pupil) -> bool:
        readdressed = bool(places) and not one.differs(other, SCHOOL_IDS)
        passed_on = any(each.shares(other, SCHOOL_IDS) for each in listed)
        plausible = len(moved) > 1 or readdressed or passed_on
        return likeness(one.name) in moved and plausible and not one.differs(other, [OUR_ID])

    pair(renumbered)
    whole = bool(places) and 2 * len(places) >= sum(not each.left for each in known) - 1
    pair(lambda one, other: _corrected(one, other, whole), by_name=False)
    new = [place for place in range(len(listed)) if place not in places]
    maybe = [
        (place, other)
        for other in range(len(known))
        if other not in taken and not known[other].left
        for place in new[:MOST_ASKED]
        if _related(listed[place], known[other])
    ]
    return Found(places, unsure, maybe)


def _corrected(one: Pupil, other: Pupil, whole: bool) -> bool:
    """On a list that is not `whole`, a near name is likelier a sibling's than a new spelling."""
    if other.left or one.differs(other) or not one.shares(other):
        return False
    (first, *last), (firsts, *lasts) = words(one.name), words(other.name)
    if not _alike(" ".join(last), " ".join(lasts)):
        return False
    if one.shares(other, SCHOOL_IDS):
        return first == firsts or (whole and _alike(first, firsts))
    return whole and first == firsts


def _related(one: Pupil, other: Pupil) -> bool:
    a_word = not set(words(one.name)).isdisjoint(words(other.name))
    first = words(one.name)[0] == words(other.name)[0]
    by_id = (a_word and one.shares(other, SCHOOL_IDS)) or (first and one.shares(other))
    return by_id or _alike(one.name, other.name)


def _alike(one: str, other: str) -> bool:
    return one == other or may_be(one, other) or may_be(other, one)
