"""Which rows of a table are pupils. One that might not be is a question, and never a guess."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..pupils.names import words
from .columns import Columns
from .headings import ENROLLED, NOT_ENROLLED, bare
from .pupils import IDS
from .tables import Grid, GridRow

Verdict = Literal["pupil", "heading", "other", "doubt"]
_BULLET = re.compile(r"(\(?\d{1,3} ?[-–.):]+|[a-z]\)|\[.?\]|[-–—•*·◦▪●○☐✓\uf0b7]) ?(?=[^\W\d])")
_NUMBER = re.compile(r"\d{1,3} (?=[^\W\d])")
_HEADING = re.compile(
    r"(?i).*:$|#|.*\b(group|table|team|gruppe|groupe|grupo)\b|\d+ ?[a-z]$"
    r"|(class|klasse|classe|clase)\b|(year|grade|form|set|period|room) \d"
)
_REMARK = re.compile(
    r"(?i)(points( possible)?|manual posting|muted|(due )?date|(class )?average|totals?\b.*|\W+"
    r"|student, test|test student|.*: ?\d+|\d+ (pupils|students|children)|teacher ?:.*)$"
)
_DOUBTFUL = re.compile(
    r"(?i).*([:@]|,[^,]*,|\b(class|register|roster|pupils|students|children|names?|boys|girls|teacher"
    r"|assistant|absent|left|printed|updated|page \d)\b)|(mrs?|ms|miss|mx|dr|frau|herr|mme)\.? "
)
_NO_PUPIL = re.compile("(?i)teacher|staff|assistant|left|leaver|withdrawn|inactive")
_END = re.compile(r"(?i)(class )?(average|totals?|teachers|staff|adults|parents|left|leavers)\b")
"""What comes under one of these may not be pupils."""


class Judged(NamedTuple):
    cells: GridRow
    name: str
    verdict: Verdict


def judged(grid: Grid, found: Columns) -> Iterator[Judged]:
    """Every row under the headings."""
    rows = [row for row in grid.rows if not found.head or row.line > found.head.line]
    written = [_written([row.cell(place) for place in found.name]) for row in rows]
    numbered = 2 * sum(bool(_NUMBER.match(name)) for name in written) > len(rows)
    marks = [_BULLET.match(name) or (_NUMBER.match(name) if numbered else None) for name in written]
    names = [name[mark.end() if mark else 0 :] for name, mark in zip(written, marks, strict=True)]
    odd = _standing_apart(rows, found) | _unlike_the_rest(rows, names, found)
    begun = ended = False
    for n, (row, name) in enumerate(zip(rows, names, strict=True)):
        ids = [row.cell(found.details.get(which)) for which in IDS]
        known = any(re.search(r"@|\d", each) for each in ids)
        standing = {bare(row.cell(found.details.get(x))) for x in ("role", "status", "enabled")}
        gone = row.cell(found.details.get("left")) or any(map(_NO_PUPIL.fullmatch, row.cells))
        opens_a_list = not marks[n] and any(marks[n + 1 : n + 2]) and not (n and marks[n - 1])
        worded = _DOUBTFUL.match(name) or _HEADING.match(name)
        verdict: Verdict = "pupil"
        if standing & NOT_ENROLLED or (found.head and row.filled == found.head.filled):
            verdict = "other"
        elif not name:
            lone = len(row.filled) == 1 and _HEADING.match(row.filled[0])
            verdict = "heading" if lone else "pupil" if known else "other"
        elif _REMARK.match(written[n]):
            verdict = "other"
        elif _HEADING.match(name) and len(row.filled) == 1:
            verdict = "heading"
        elif n in odd or opens_a_list or (worded and not known):
            verdict = "doubt"
        if verdict == "pupil" and (ended or gone or standing - ENROLLED):
            verdict = "doubt"
        begun |= verdict == "pupil"
        if verdict == "heading" or (begun and _END.match(name)):
            ended = bool(_END.match(name))
        yield Judged(row, name, verdict)


def _written(parts: Sequence[str]) -> str:
    """A column of whole names may stand beside one that repeats a part of them."""
    whole = max(parts, key=len)
    repeats = all(set(words(part)) < set(words(whole)) for part in parts if part not in ("", whole))
    return whole if repeats and parts.count(whole) == 1 else " ".join(filter(None, parts))


def _unlike_the_rest(rows: Sequence[GridRow], names: Sequence[str], found: Columns) -> set[int]:
    """The first or last row, if it differs from all the others as a title or a footer would."""
    odd = set()
    for sign in (r"\d", r"(^| )[a-z]{4}"):
        having = {n for n, name in enumerate(names) if re.search(sign, name)}
        if 2 * len(having) < len(rows):
            lone = {n for n in having if len(rows[n].filled) == 1}
            odd |= lone & {len(rows) - 1, *([] if found.head else [0, 1])}
            odd |= {n for n in having if re.search(r"\d{4}|\d[/.]\d|^\d", names[n])}
    if not found.head and rows[2:]:
        numbered = [bool(re.search(r"[\d@]", "".join(row.cells))) for row in rows]
        spaced = [" " in name for name in names]
        if any(all(has[1:]) and not has[0] for has in (numbered, spaced if rows[3:] else [True])):
            odd.add(0)
    return odd


def _standing_apart(rows: Sequence[GridRow], found: Columns) -> set[int]:
    """The rows that are placed as a title or the name of a group would be, whatever they say."""
    lone = {n for n, row in enumerate(rows) if len(row.filled) == 1}
    if len(lone) < len(rows):
        above = {n for n in lone if n + 1 < len(rows) and n + 1 not in lone}
        if len(found.name) > 1 or not found.head:
            return lone if len(found.name) > 1 else lone & {0}
        heads = 0 in above and above - {0} and found.details.keys() & IDS
        return above if heads else {n for n in above if n and rows[n].line > rows[n - 1].line + 1}
    starts = [0, *(n for n in range(1, len(rows)) if rows[n].line > rows[n - 1].line + 1)]
    sizes = [end - start for start, end in pairwise([*starts, len(rows)])]
    if not found.head and sizes[0] == 1 and sizes[1:] and min(sizes[1:]) > 2:
        return {0, *(starts[1:] if starts[2:] else ())}
    return set(starts) if starts[1:] and min(sizes) > 1 and max(sizes) > 2 else set()
