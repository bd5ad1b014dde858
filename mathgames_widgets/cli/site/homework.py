"""Homework on the site. A pupil's own is found by a code, and has no name on it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...errors import BadValue
from ...homework.folder import CODES, Folder, Place, open_folder
from ...homework.notebook import modules
from ...roster.pupils import OUR_ID
from ...storage import files

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that a child could take for another."""
_LENGTH = 6


def weeks_in(paths: Sequence[Path]) -> list[Folder]:
    weeks = {week.path.resolve(): week for week in map(open_folder, paths)}
    for place in (place for week in weeks.values() for place in week.places):
        if others := modules(place.sheet):
            raise BadValue(
                f"A site has only our own kinds of puzzle, and not those of {others[0]}."
            )
    return list(weeks.values())


def code_of(place: Place) -> str:
    """A pupil of a class keeps theirs all year. With only a class list, each week has its own."""
    digest = hashlib.sha256(f"code {place.details.get(OUR_ID) or place.sheets[0].id}".encode())
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest.digest()[:_LENGTH])


def publish(weeks: Sequence[Folder], folder: Path) -> None:
    """A sheet keeps its id, so whatever name is typed on it, it is marked as its pupil's."""
    own = defaultdict(list)
    for week in reversed(weeks):
        for place in () if week.for_all else week.places:
            sheet = json.dumps(replace(place.sheet, name="").stored(), ensure_ascii=False)
            own[code_of(place)].append({"title": week.title, "sheet": sheet})
    for code, sheets in own.items():
        files.write(folder / f"{code}.json", json.dumps(sheets).encode())


def write_codes(weeks: Sequence[Folder]) -> list[Path]:
    """The teacher's lists, to cut up and hand out. They stay in each week's own folder."""
    lists = [week for week in weeks if not week.for_all]
    for week in lists:
        lines = (f"{code_of(place).upper()}  {place.file}\n\n" for place in week.places)
        files.write(week.path / CODES, "".join(lines).encode("utf-8-sig"))
    return [week.path / CODES for week in lists]
