"""The points of one pupil's folder, for nbgrader's test cell."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..classbook.handins import HandIn, in_file
from ..homework.sheet import Item, Sheet
from ..homework.work import Work
from ..language.phrases import _
from ..pupils.names import likeness


def points_in(sheet: Sheet, folder: Path) -> float:
    """Those of the name that did most. Each puzzle has its best mark in any of their copies."""
    # In course/autograded/PUPIL/NAME, nbgrader has added all that is in course/source/NAME.
    source = folder.parent.parent.parent / "source" / folder.name
    teachers = {move for work in _found(sheet, source) for move in work.moves}
    works = [
        replace(work, moves=tuple(set(work.moves) - teachers)) for work in _found(sheet, folder)
    ]
    if not works:  # nbgrader shows this beside the 0
        ask = _("If the pupil did some, ask for the file from Hand in.")
        logging.getLogger("mathgames_widgets").warning("%s %s", _("It holds no answers."), ask)
        return 0.0
    name = likeness(max(works, key=lambda work: len(work.moves)).name)
    copies = [
        map(Item.earned, sheet.items, work.progress(sheet))
        for work in works
        if sheet.name or likeness(work.name) == name
    ]
    return round(sum(map(max, zip(*copies, strict=True))), 2)


def _found(sheet: Sheet, folder: Path) -> Iterator[Work]:
    for path in sorted([*folder.glob("*.json"), *folder.glob("*.ipynb")]):
        for each in in_file(path.name, path):
            if isinstance(each, HandIn) and isinstance(each.work, Work):
                yield from [each.work] * (each.work.sheet == sheet.id)
