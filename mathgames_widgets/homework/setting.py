"""Sets an assignment. Done again, it adds late joiners and leaves everyone else as they were."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from ..arithmetic.wording import count, listed
from ..errors import BadValue
from ..jobs import Track, unseen
from ..roster.names import likeness
from ..roster.pupils import IDS, Pupil, found_again
from ..roster.reading import Roster
from ..storage import document as formats
from ..storage import files
from . import notebook, toml_file
from .assignment import Assignment
from .dealing import Dealer
from .folder import COPY, PUPILS, SOURCE, Folder, Place, open_folder
from .sheet import Item, Sheet

ANYONE = Pupil("")


def sheet_of(
    assignment: Assignment, items: tuple[Item, ...], name: str = "", who: Any = ""
) -> Sheet:
    """`who` tells pupils of one name apart."""
    whole = formats.fingerprint(assignment.identity)
    own = formats.fingerprint([whole, who, list(map(asdict, items))])
    return Sheet(own, whole, assignment.title, name, assignment.held, items)


def assign(
    assignment: Assignment,
    roster: Roster | None,
    out: Path,
    *,
    nbgrader: bool = False,
    track: Track = unseen,
) -> list[str]:
    """Write the folder. Returns what to tell the teacher."""
    if nbgrader and roster:
        raise BadValue("nbgrader gives every pupil the same notebook, so leave the class list out.")
    if assignment.levels and not roster:
        raise BadValue("Levels for single pupils need a class list. Give one, or remove [levels].")
    pupils = _with_levels(roster.pupils, assignment.levels) if roster else [ANYONE]
    folder = _folder(assignment, out, for_all=roster is None)
    before = list(folder.places)
    known = found_again(pupils, [place.pupil for place in before])
    dealt = (item for place in before for item in place.sheet.items)
    dealer = Dealer(assignment, len(before) + len(pupils) - len(known), dealt)
    said = list(roster.notes) if roster else []
    fresh = []
    for number, pupil in track(list(enumerate(pupils)), "Dealing"):
        if number in known:
            place = before[known[number]]
            was, details = place.pupil, {**place.pupil.details, **pupil.details}
            place.pupil = Pupil(pupil.name, details, was.level)
            if pupil.level in (None, was.level):
                continue
            if _begun(folder, place):
                said.append(f"{pupil.name} has begun, so their level was not changed.")
                continue
            place.pupil = replace(place.pupil, level=pupil.level)
            said.append(f"{pupil.name} has new puzzles, of level {pupil.level}.")
        else:
            taken = [place.file for place in folder.places]
            place = Place(pupil, files.file_name(pupil.name or assignment.title, taken), [])
            folder.places.append(place)
        who = [place.file, pupil.details]
        place.sheets.append(sheet_of(assignment, dealer.deal(pupil.level), pupil.name, who))
        fresh.append(place)
    folder.save()  # first, so that no pupil can hold puzzles that the teacher does not
    if not (out / SOURCE).exists():
        files.write(out / SOURCE, toml_file.written(assignment.given).encode())
    missing = [p for p in folder.places if p in fresh or not folder.notebook(p).exists()]
    for place in missing:
        files.write(folder.notebook(place), notebook.pupils_notebook(place.sheet))
    if gone := [p.pupil.name for n, p in enumerate(before) if n not in set(known.values())]:
        names = listed(gone) if len(gone) < 6 else count(len(gone), "pupil")
        said.append(f"Not on this class list, but kept from before: {names}.")
        if 0 < len(known) <= len(gone):
            said.append(
                f"Has a notebook already: {listed([pupils[n].name for n in known])}. "
                "To add another pupil of the same name, give the whole class list."
            )
    kept = len(folder.places) - len(missing)
    said.append(
        f"{count(len(missing), 'notebook')} written to {out / PUPILS}"
        + (f"; {kept} there already, and left alone." if kept else ".")
        + " Hand out only those, and keep the rest of the folder for marking."
    )
    if not roster:
        said.append("To try it yourself, use a copy: a saved notebook holds the work done in it.")
    if nbgrader:
        said.append(_for_nbgrader(folder))
    return said


def _folder(assignment: Assignment, out: Path, for_all: bool) -> Folder:
    identity = formats.fingerprint(assignment.identity)
    if not (out / COPY).exists():
        if any((out / PUPILS).glob("*.ipynb")):
            raise BadValue(f"{out / PUPILS} holds notebooks already. Name another folder.")
        return Folder(out, identity, assignment.title)
    folder = open_folder(out)
    if folder.id != identity or folder.for_all != for_all:
        how = f"with{'out' * folder.for_all} a class list"
        raise BadValue(
            f"{out} holds “{folder.title}”, set {how if folder.id == identity else 'differently'}. "
            "Homework that has been set is never changed: give this one a title and a folder of "
            "its own, or delete that folder."
        )
    return folder


def _with_levels(pupils: Sequence[Pupil], levels: Mapping[str, int]) -> list[Pupil]:
    pupils = list(pupils)
    for name, level in levels.items():
        places = [
            place
            for place, pupil in enumerate(pupils)
            if likeness(name) == likeness(pupil.name) or name.casefold() in map(pupil.detail, IDS)
        ]
        if len(places) > 1:
            raise BadValue(
                f"{name} has a level, but {len(places)} pupils are called that. "
                "Give the pupil's id, or add a column headed Level to the class list."
            )
        if not places:
            near = difflib.get_close_matches(name, [pupil.name for pupil in pupils], 1)
            advice = f"The nearest is {near[0]}." if near else "Take the name out of [levels]."
            raise BadValue(f"{name} has a level, but is not in the class. {advice}")
        pupils[places[0]] = replace(pupils[places[0]], level=level)
    return pupils


def _begun(folder: Folder, place: Place) -> bool:
    """Whether their notebook is no longer as it was written, as when pupils work in this folder."""
    path = folder.notebook(place)
    try:
        return "answers" in json.loads(path.read_bytes())["metadata"][notebook.KEY]
    except (OSError, ValueError, LookupError, TypeError):
        return path.exists()


def _for_nbgrader(folder: Folder) -> str:
    name = re.sub(r"\W+", "-", folder.title.lower()).strip("-") or "homework"
    path = folder.path / "source" / name / f"{name}.ipynb"
    files.write(path, notebook.nbgrader_source(folder.places[0].sheet))
    return f"For nbgrader, copy {path.parent} into your course's source folder."
