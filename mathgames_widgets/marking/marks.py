"""Gives each hand-in to its pupil, and puts their answers through the rules."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from pathlib import Path, PurePosixPath

from ..homework.folder import Folder
from ..homework.sheet import Item, Sheet
from ..homework.work import Work
from ..language.phrases import Words, _, any_of, joined, listed
from ..pupils.names import likeness, may_be
from ..puzzles.progress import Progress
from ..roster.pupils import Pupil, found_again, guesses
from ..storage import files
from .handins import Blank, Found, HandIn, Remark, in_file


@dataclass
class Mark:
    """A pupil's row in the gradebook."""

    pupil: Pupil
    file: str
    """What their feedback is called."""
    sheet: Sheet
    work: Work | None = None
    listed: bool = True
    """False for a typed name that is not on the class list."""

    @property
    def label(self) -> str:
        """Their name, with its number if another pupil has it too."""
        number = re.search(r" \(\d+\)$", self.file)
        name = self.pupil.name
        return name + number[0] if number and not name.endswith(number[0]) else name

    @cached_property
    def progress(self) -> list[Progress]:
        return self.work.progress(self.sheet) if self.work else []

    @property
    def scored(self) -> list[tuple[Item, Progress]]:
        return list(zip(self.sheet.items, self.progress, strict=False))

    @property
    def points(self) -> float | None:
        """None if nothing was handed in."""
        return points_of(self.sheet, self.progress) if self.work else None


def points_of(sheet: Sheet, progress: Iterable[Progress]) -> float:
    return round(sum(map(Item.earned, sheet.items, progress)), 2)


def points_in(sheet: Sheet, folder: Path) -> float:
    """The points of the fullest work on this sheet that lies in one pupil's folder."""
    paths = sorted([*folder.glob("*.json"), *folder.glob("*.ipynb")])
    found = (each for path in paths for each in in_file(path.name, path))
    own = [each for each in found if isinstance(each, HandIn) and each.work.sheet == sheet.id]
    return points_of(sheet, _histories(own)[0][0].progress(sheet)) if own else 0.0


@dataclass
class Marking:
    folder: Folder
    marks: list[Mark] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def out_of(self) -> float:
        return self.folder.places[0].sheet.points

    @property
    def handed_in(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.work]

    def add(self, pupil: Pupil, sheet: Sheet, file: str = "", listed: bool = True) -> Mark:
        taken = [*(mark.file for mark in self.marks), *(p.file for p in self.folder.places)]
        file = file or files.unused(files.file_name(pupil.name), taken)
        self.marks.append(Mark(pupil, file, sheet, listed=listed))
        return self.marks[-1]

    def note(self, trouble: str, who: Words, why: Words) -> None:
        self.remarks.append(Remark(trouble, who, why))


def mark(folder: Folder, found: Iterable[Found], roster: Sequence[Pupil] = ()) -> Marking:
    marking = Marking(folder)
    sheets = {sheet.id for place in folder.places for sheet in place.sheets}
    handins: dict[str, list[HandIn]] = defaultdict(list)
    blanks = []
    for each in found:
        if isinstance(each, Remark):
            marking.remarks.append(each)
        elif (each.sheet if isinstance(each, Blank) else each.work.sheet) not in sheets:
            marking.note("wrong assignment", each.file, _elsewhere(each, folder))
        elif isinstance(each, Blank):
            blanks.append(each)
        elif each.work.moves:
            handins[each.work.sheet].append(each)
        else:
            blanks.append(Blank(each.file, each.work.sheet))
    if folder.for_all:
        _by_typed_name(marking, handins[folder.places[0].sheet.id], roster)
    else:
        _by_sheet(marking, handins, roster)
    _note_missing(marking, blanks)
    return marking


def _elsewhere(found: HandIn | Blank, folder: Folder) -> Words:
    if isinstance(found, Blank):
        return _("It is a notebook from another assignment or class.")
    says = _("It is {name}'s work on another assignment, “{title}”.")
    if found.work.assignment == folder.id:
        says = _("It is {name}'s work on another class's assignment, “{title}”.")
    return says.fill(name=found.work.name, title=found.work.title)


def _by_sheet(marking: Marking, handins: dict[str, list[HandIn]], roster: Sequence[Pupil]) -> None:
    """A pupil's own sheet says whose it is. A class list only adds ids, and newcomers."""
    places = marking.folder.places
    pupils = [place.pupil for place in places]
    again = found_again(pupils, roster)
    unsure = guesses(pupils, roster, again)
    for number, place in enumerate(places):
        known = roster[again[number]].details if number in again.keys() - unsure else {}
        details = {**place.pupil.details, **known}
        if roster and number not in again and not any(handins[each.id] for each in place.sheets):
            why = _("Not on this class list, and nothing was handed in, so there is no row.")
            marking.note("missing", place.pupil.name, why)
            continue
        sheet = max(reversed(place.sheets), key=lambda sheet: bool(handins[sheet.id]))
        mark = marking.add(Pupil(place.pupil.name, details), sheet, place.file)
        if number in unsure:
            mark.listed = False
            why = _("Nothing says which pupil of that name on the class list this is.")
            marking.note("doubtful", mark.label, why)
        if own := handins[sheet.id]:
            mark.work = reduce(Work.merged, (each.work for each in own))
            _note_repeats(marking, mark, own)
        for older in (
            each for other in place.sheets if other != sheet for each in handins[other.id]
        ):
            why = _(
                "It is {name}'s work at their earlier level, and was not marked.",
                name=mark.pupil.name,
            )
            marking.note("repeated", older.file, why)
    matched = set(again.values())
    for pupil in (pupil for number, pupil in enumerate(roster) if number not in matched):
        marking.add(pupil, places[0].sheet)


def _by_typed_name(marking: Marking, handins: Sequence[HandIn], roster: Sequence[Pupil]) -> None:
    """Work is never merged on the strength of a name alone: two children may type the same."""
    sheet = marking.folder.places[0].sheet
    marks = [marking.add(pupil, sheet) for pupil in roster]
    named = defaultdict(list)
    for each in marks:
        named[likeness(each.pupil.name)].append(each)
    histories = _histories(handins)
    # Exact names choose first, so that no guess can take a pupil's place.
    for work, own in sorted(histories, key=lambda each: likeness(each[0].name) not in named):
        typed, where = work.name, listed([each.file for each in own])
        exact = named.get(likeness(typed), [])
        fitting = exact or [each for each in marks if may_be(typed, each.pupil.name)]
        free = len(fitting) == 1 and fitting[0].work is None
        if mark := _called_after(own, fitting or marks) or (fitting[0] if free else None):
            if not (exact and free):
                marking.note(
                    "doubtful",
                    where,
                    _("“{typed}” was taken for {label}.", typed=typed, label=mark.label),
                )
        else:
            mark = marking.add(Pupil(typed), sheet, listed=not roster and not exact)
            if roster or exact:
                _note_doubt(marking, mark, where, fitting, repeated=len(exact) == 1)
            else:
                named[likeness(typed)].append(mark)
        mark.work = mark.work.merged(work) if mark.work else work
        _note_repeats(marking, mark, own)
    if not roster:
        marking.marks.sort(key=lambda each: each.file.casefold())


def _called_after(own: Sequence[HandIn], marks: Sequence[Mark]) -> Mark | None:
    """A teacher settles a doubt by giving the file just the pupil's name."""
    names = {likeness(PurePosixPath(each.file).stem) for each in own}
    return next((mark for mark in marks if likeness(mark.label) in names), None)


def _note_doubt(
    marking: Marking, mark: Mark, where: Words, fitting: Sequence[Mark], repeated: bool
) -> None:
    why = (
        _("“{typed}” might be {names}.")
        if fitting[1:]
        else _("“{typed}” might be {names}, who has other work.")
    )
    why = (
        why.fill(names=any_of(each.label for each in fitting))
        if fitting
        else _("“{typed}” is not on the class list.")
    )
    words = joined(
        why.fill(typed=mark.pupil.name),
        _("It has a row of its own, as {label}.", label=mark.label),
        _("To settle it, rename the file to just the pupil's name."),
    )
    marking.note("repeated" if repeated else "doubtful", where, words)


def _histories(handins: Iterable[HandIn]) -> list[tuple[Work, list[HandIn]]]:
    """Copies under one name that share a move are one piece of work. The fullest comes first."""
    by_name: dict[str, list[tuple[Work, list[HandIn]]]] = defaultdict(list)
    for handin in handins:
        work, own, apart = handin.work, [handin], []
        for other, theirs in by_name[likeness(work.name)]:
            if set(other.moves).isdisjoint(handin.work.moves):
                apart.append((other, theirs))
            else:
                work, own = other.merged(work), theirs + own
        by_name[likeness(work.name)] = [*apart, (work, own)]
    every = (history for histories in by_name.values() for history in histories)
    return sorted(every, key=lambda history: -len(history[0].moves))


def _note_repeats(marking: Marking, mark: Mark, own: Sequence[HandIn]) -> None:
    if len(own) > 1:
        why = _("These are all {name}'s, and were marked together as one.", name=mark.pupil.name)
        marking.note("repeated", listed([each.file for each in own]), why)


def _note_missing(marking: Marking, blanks: Sequence[Blank]) -> None:
    ask = _("If the pupil did some, ask for the file from Hand in.")
    nothing = _("Nothing was handed in.")
    if any(mark.work and not mark.listed for mark in marking.marks):
        nothing = _("Nothing was handed in under this name.")
    places = marking.folder.places
    owners = {sheet.id: place.file for place in places for sheet in place.sheets}
    theirs = {owners[blank.sheet]: blank.file for blank in blanks}
    for each in (each for each in marking.marks if not each.work):
        why = (
            joined(_("{file} holds no answers.", file=theirs[each.file]), ask)
            if each.file in theirs
            else nothing
        )
        marking.note("missing", each.label, why)
    for blank in blanks if marking.folder.for_all else ():
        marking.note("missing", blank.file, joined(_("It holds no answers."), ask))
