"""Who is in the class: from its lists, and from what the teacher says of one pupil."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from ..language.phrases import Words, _, listed
from ..roster.pupils import IDS, OUR_ID, Pupil, counted, found_again
from ..storage.shapes import Json
from .book import Book, Member, new_id
from .owning import find_owners


def enrol(
    book: Book, pupils: Sequence[Pupil], whole: bool | None = None, choice: Json | None = None
) -> list[Words]:
    """Bring the class up to date with a list. Those who are not on a `whole` list have left.

    Left out, that is judged by who is on it. `choice` is how it was read.
    """
    with book.changing():
        known, step = book.members, book.step("list")
        found = found_again(pupils, [member.pupil for member in known])
        staying = {known[place] for place in found.places.values()}
        gone = [member for member in book.current if member not in staying]
        renamed, back, ids = [], [], {}
        for number, pupil in enumerate(pupils):
            if number not in found.places:
                ids[number] = admit(book, pupil, step)
                continue
            member = known[found.places[number]]
            back += [member.label] * member.left
            # An old list must not bring back a spelling that has been corrected.
            if pupil.name not in member.names:
                renamed.append(_("{old} is now {new}.", old=member.label, new=pupil.name))
            name = member.name if pupil.name in member.names else pupil.name
            details = pooled(member.details, {} if number in found.unsure else pupil.details)
            correct(book, step, member, name=name, details=details, left=False)
            correct(book, step, member, level=pupil.level or member.level)
        whole = _is_whole(staying, gone, book.alone) if whole is None else whole
        for member in gone if whole else ():
            book.say(step, member.id, "left", True)
        if choice:
            book.say(step, "list", "choice", choice)
        for new, old in found.maybe:
            book.say(step, f"{ids[new]} {known[old].id}", "same", None)
        find_owners(book)
    told = [
        (_("New: {names}."), [pupils[n].name for n in ids] if known else []),
        (_("Back in the class, with their earlier marks: {names}."), back),
        (_("Left the class, with their marks kept: {names}."), [m.label for m in gone if whole]),
        (
            _("Not on this list, but still in the class: {names}."),
            [m.label for m in gone if not whole],
        ),
        (
            _("Doubtful: {names}. Nothing says which pupil of that name on the list is which."),
            [
                known[found.places[n]].label
                for n in sorted(found.unsure)
                if any(map(pupils[n].detail, IDS))
            ],
        ),
    ]
    return [*renamed, *(says.fill(names=_some(names)) for says, names in told if names)]


def _is_whole(staying: Collection[Member], gone: Collection[Member], alone: bool) -> bool:
    """Unless it is a list of newcomers, or of one group."""
    groups = [{member.details.get("section") for member in each} for each in (staying, gone)]
    one_group = len(gone) > 1 and None not in groups[1] and groups[0].isdisjoint(groups[1])
    return bool(staying) and (alone or len(gone) <= len(staying)) and not one_group


def add_pupil(book: Book, pupil: Pupil) -> None:
    """Always a new one, even under a name that the class has."""
    with book.changing():
        id_ = new_id()
        admit(book, pupil, book.step("pupil", id_), id_)
        find_owners(book)


def change_pupil(book: Book, member: Member, **changes: object) -> None:
    """Any of their name, details, level, and whether they have left."""
    with book.changing():
        if any(getattr(member, what) != value for what, value in changes.items()):
            correct(book, book.step("pupil", member.id), member, **changes)
            find_owners(book)


def may_be_one(book: Book) -> list[tuple[str, Member, Member]]:
    """The questions that are open: each with its subject, a newcomer, and an earlier pupil."""
    asked = (subject for subject, answer in book.every("same").items() if answer is None)
    pairs = [(subject, [book.member(id_) for id_ in subject.split()]) for subject in asked]
    return [(subject, new, old) for subject, (new, old) in pairs if new and old and new is not old]


def answer_same(book: Book, subject: str, one: bool) -> None:
    with book.changing():
        new, old = map(book.member, subject.split())
        if new and old:
            step = book.step("pupil", new.id)
            book.say(step, subject, "same", one)
            if one:
                book.say(step, new.id, "left", new.left)
                book.say(step, new.id, "details", pooled(old.details, new.details))
                book.say(step, new.id, "level", new.level or old.level)
            find_owners(book)


def admit(book: Book, pupil: Pupil, step: str, id_: str = "", left: bool = False) -> str:
    """Undoing the step only takes them out of the class, so no work can lose its pupil."""
    id_, for_life = id_ or new_id(), book.step()
    book.say(for_life, id_, "name", pupil.name)
    book.say(for_life, id_, "details", pooled({}, pupil.details))
    book.say(for_life, id_, "level", pupil.level)
    book.say(step, id_, "left", left)
    return id_


def correct(book: Book, step: str, member: Member, **changes: object) -> None:
    for what, value in changes.items():
        if getattr(member, what) != value:
            book.say(step, member.id, what, value)


def pooled(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """An id keeps the zeros that a later list has dropped, and Canvas's own is not a school's."""
    was, now = Pupil("", old), Pupil("", new)
    shorter = {k for k in IDS if was.shares(now, [k]) and len(new[k]) < len(old[k])}
    if old.get("canvas") and not new.get("canvas"):
        shorter.add("id")
    return {k: v for k, v in {**old, **new, **{k: old[k] for k in shorter}}.items() if k != OUR_ID}


def _some(names: Sequence[str]) -> Words:
    return listed(names) if len(names) < 8 else counted(len(names))
