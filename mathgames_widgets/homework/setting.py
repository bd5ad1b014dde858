"""Sets an assignment. Done again, it adds late joiners and leaves everyone else as they were."""

from __future__ import annotations

import difflib
import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..arithmetic.school import school
from ..errors import BadValue
from ..jobs import track
from ..language.phrases import Words, _, joined, listed, ngettext
from ..pupils.names import likeness
from ..roster.pupils import IDS, OUR_ID, Pupil, counted, found_again
from ..roster.reading import Roster
from ..storage import files
from ..storage.document import fingerprint
from ..storage.shapes import plain
from . import notebook, toml_file
from .assignment import Assignment
from .dealing import Dealer
from .folder import COPY, PUPILS, SOURCE, Folder, Place, open_folder
from .sheet import Item, Sheet

ANYONE = Pupil("")


class Due(NamedTuple):
    """A pupil who is to get new puzzles, with their place in the folder."""

    pupil: Pupil
    at: int
    file: str
    details: dict[str, str]
    earlier: tuple[Sheet, ...] = ()


def sheet_of(
    assignment: Assignment, items: tuple[Item, ...], name: str = "", who: Any = ""
) -> Sheet:
    """`who` tells pupils of one name apart."""
    whole = fingerprint(assignment.identity)
    own = fingerprint([whole, who, list(map(plain, items))])
    return Sheet(own, whole, assignment.title, name, assignment.held, items, school=school())


def assign(
    assignment: Assignment,
    roster: Roster | None,
    out: Path,
    *,
    nbgrader: bool = False,
) -> list[Words]:
    """Write the folder. Returns what to tell the teacher."""
    if nbgrader and roster:
        raise BadValue(
            _("nbgrader gives every pupil the same notebook, so leave the class list out.")
        )
    if assignment.levels and not roster:
        raise BadValue(
            _("Levels for single pupils need a class list. Give one, or remove [levels].")
        )
    folder = _folder(assignment, out, for_all=roster is None)
    before = list(folder.places)
    pupils = _with_levels(roster.pupils, assignment.levels, before) if roster else [ANYONE]
    ids = {pupil.details.get(OUR_ID) for pupil in pupils}
    if assignment.named and not before and assignment.named.isdisjoint(ids):
        raise BadValue(
            _(
                "Its tasks are for single pupils of a classbook, and none of them is here. Set it "
                "for that class with a notebook each, or take the key for out of the tasks."
            )
        )
    known = found_again(pupils, [place.pupil for place in before]).places
    said = list(roster.notes) if roster else []
    said += [
        fault for task in assignment.tasks if task.questions for fault in task.questions.faults
    ]
    due, changes = _who_is_due(folder, pupils, known)
    _deal(assignment, folder, due)
    fresh = {each.file for each in due}
    missing = [p for p in folder.places if p.file in fresh or not folder.notebook(p).exists()]
    notebooks = [notebook.pupils_notebook(p.sheet) for p in track(missing, _("Making notebooks"))]
    folder.save()  # first, so that no pupil can hold puzzles that the teacher does not
    if not (out / SOURCE).exists():
        files.write(out / SOURCE, toml_file.written(assignment.given).encode())
    for place, data in zip(missing, notebooks, strict=True):
        files.write(folder.notebook(place), data)
    said += [*changes, *_not_listed(pupils, known, before)]
    said += [_written(folder, len(missing)), *_own_kinds(folder)]
    if not roster:
        said.append(
            _("To try it yourself, use a copy: a saved notebook holds the work done in it.")
        )
    if nbgrader:
        said.append(_for_nbgrader(folder))
    return said


def _who_is_due(
    folder: Folder, pupils: Sequence[Pupil], known: Mapping[int, int]
) -> tuple[list[Due], list[Words]]:
    """Newcomers, and those with a new level. It also brings the folder's names up to date."""
    said: list[Words] = []
    due: list[Due] = []
    taken = [place.file for place in folder.places]
    for number, pupil in enumerate(pupils):
        if number not in known:
            file = files.unused(files.file_name(pupil.name or folder.title), taken)
            due.append(Due(pupil, len(taken), file, dict(pupil.details)))
            taken.append(file)
            continue
        was = folder.places[at := known[number]]
        place = folder.places[at] = replace(
            was, name=pupil.name, details={**was.details, **pupil.details}
        )
        if likeness(pupil.name) != likeness(was.name):
            said.append(_("{old} is now {new}.", old=was.name, new=pupil.name))
        if pupil.level in (None, was.level):
            continue
        if _begun(folder, place):
            said.append(_("{name} has begun, so their level was not changed.", name=pupil.name))
            continue
        said.append(_("{name} has new puzzles, of level {n}.", name=pupil.name, n=pupil.level))
        due.append(Due(pupil, at, place.file, place.details, place.sheets))
    return due, said


def _deal(assignment: Assignment, folder: Folder, due: Sequence[Due]) -> None:
    everyone = len(folder.places) + sum(not each.earlier for each in due)
    dealer = Dealer(assignment, everyone, (it for each in folder.places for it in each.sheet.items))
    dealt = dealer.deal([(each.pupil.level, each.details.get(OUR_ID, "")) for each in due])
    for (pupil, at, file, details, sheets), items in zip(due, dealt, strict=True):
        sheet = sheet_of(assignment, items, pupil.name, [file, pupil.details])
        place = Place(pupil.name, details, pupil.level, file, (*sheets, sheet))
        folder.places[at : at + 1] = [place]


def _not_listed(
    pupils: Sequence[Pupil], known: Mapping[int, int], before: Sequence[Place]
) -> Iterator[Words]:
    if gone := [place.name for n, place in enumerate(before) if n not in set(known.values())]:
        names = listed(gone) if len(gone) < 6 else counted(len(gone))
        yield _("Not on this class list, but kept from before: {names}.", names=names)
        if 0 < len(known) <= len(gone):
            has = _("Has a notebook already: {names}.", names=listed(pupils[n].name for n in known))
            how = _("To add another pupil of the same name, give the whole class list.")
            yield joined(has, how)


def _written(folder: Folder, written: int) -> Words:
    kept = len(folder.places) - written
    says = _("{notebooks} written to {path}; {kept} there already, and left alone.")
    says = says if kept else _("{notebooks} written to {path}.")
    notebooks = ngettext("{n:,} notebook", "{n:,} notebooks", written)
    only = _("Hand out only those, and keep the rest of the folder for marking.")
    return joined(says.fill(notebooks=notebooks, path=folder.path / PUPILS, kept=kept), only)


def _own_kinds(folder: Folder) -> Iterator[Words]:
    """A notebook imports whatever registers its kinds, so a lone file of them goes out with it."""
    for name in sorted({name for place in folder.places for name in notebook.modules(place.sheet)}):
        module = sys.modules.get(name)
        if name == "__main__":
            yield _(
                "Its puzzles are of a kind made in this notebook, which pupils will not have. Put "
                "the kind in a file, import that, and set the homework in another folder."
            )
        elif module and module.__file__ and not module.__package__:
            files.write(folder.path / PUPILS / f"{name}.py", Path(module.__file__).read_bytes())
            yield _(
                "Each pupil also needs {file} beside their notebook. It is with them.",
                file=name + ".py",
            )
        else:
            yield _("Pupils need {package} installed.", package=name.partition(".")[0])


def _folder(assignment: Assignment, out: Path, for_all: bool) -> Folder:
    identity = fingerprint(assignment.identity)
    if not (out / COPY).exists():
        if any((out / PUPILS).glob("*.ipynb")):
            raise BadValue(
                _("{path} holds notebooks already. Name another folder.", path=out / PUPILS)
            )
        return Folder(out, identity, assignment.title)
    folder = open_folder(out)
    if folder.id != identity or folder.for_all != for_all:
        how = _("set without a class list") if folder.for_all else _("set with a class list")
        says = _(
            "{path} holds “{title}”, {how}. Homework that has been set is never changed: give this "
            "one a title and a folder of its own, or delete that folder."
        )
        how = how if folder.id == identity else _("set differently")
        raise BadValue(says.fill(path=out, title=folder.title, how=how))
    return folder


def _with_levels(
    pupils: Sequence[Pupil], levels: Mapping[str, int], before: Sequence[Place]
) -> list[Pupil]:
    """One who has their puzzles already need not be on the list."""
    pupils = list(pupils)
    for name, level in levels.items():
        places = [place for place, pupil in enumerate(pupils) if _is_called(pupil, name)]
        if not places and any(_is_called(place.pupil, name) for place in before):
            continue
        if len(places) > 1:
            raise BadValue(
                _(
                    "{name} has a level, but {places} pupils are called that. Give the pupil's id, "
                    "or add a column headed Level to the class list.",
                    name=name,
                    places=len(places),
                )
            )
        if not places:
            near = difflib.get_close_matches(name, [pupil.name for pupil in pupils], 1)
            advice = (
                _("The nearest is {near}.", near=near[0])
                if near
                else _("Take the name out of [levels].")
            )
            raise BadValue(
                _("{name} has a level, but is not in the class. {advice}", name=name, advice=advice)
            )
        pupils[places[0]] = replace(pupils[places[0]], level=level)
    return pupils


def _is_called(pupil: Pupil, name: str) -> bool:
    by_id = pupil.shares(Pupil("", dict.fromkeys(IDS, name)))
    by_name = likeness(name) in map(likeness, (pupil.name, *pupil.names))
    return by_id or by_name


def _begun(folder: Folder, place: Place) -> bool:
    """Whether their notebook is no longer as it was written, as when pupils work in this folder."""
    path = folder.notebook(place)
    try:
        return "answers" in json.loads(path.read_bytes())["metadata"][notebook.KEY]
    except (OSError, ValueError, LookupError, TypeError):
        return path.exists()


def _for_nbgrader(folder: Folder) -> Words:
    name = re.sub(r"\W+", "-", folder.title.lower()).strip("-") or "homework"
    path = folder.path / "source" / name / f"{name}.ipynb"
    files.write(path, notebook.nbgrader_source(folder.places[0].sheet))
    return _("For nbgrader, copy {parent} into your course's source folder.", parent=path.parent)
