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
    odd = _standing_apart(rows, found)
    if 2 * sum(bool(re.search(r"\d", name)) for name in names) < len(rows):
        odd |= {n for n, name in enumerate(names) if re.search(r"\d{4}|\d[/.]\d|^\d", name)}
        odd |= {0} if not found.head and re.search(r"\d", names[0]) else set()
    for n, (row, name) in enumerate(zip(rows, names, strict=True)):
        ids = [row.cell(found.details.get(which)) for which in IDS]
        known = any(re.search(r"@|\d", each) for each in ids)
        standing = {bare(row.cell(found.details.get(x))) for x in ("role", "status", "enabled")}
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
        elif n in odd or opens_a_list or standing - ENROLLED or (worded and not known):
            verdict = "doubt"
        yield Judged(row, name, verdict)


def _written(parts: Sequence[str]) -> str:
    """A column of whole names may stand beside one that repeats a part of them."""
    whole = max(parts, key=len)
    repeats = all(set(words(part)) < set(words(whole)) for part in parts if part not in ("", whole))
    return whole if repeats and parts.count(whole) == 1 else " ".join(filter(None, parts))


def _standing_apart(rows: Sequence[GridRow], found: Columns) -> set[int]:
    """The rows that are placed as a title or the name of a group would be, whatever they say."""
    lone = {n for n, row in enumerate(rows) if len(row.filled) == 1}
    if len(lone) < len(rows):
        above = {n for n in lone if n + 1 < len(rows) and n + 1 not in lone}
        if len(found.name) > 1 or not found.head:
            return lone if len(found.name) > 1 else lone & {0}
        return above if 0 in above and above - {0} and found.details.keys() & IDS else set()
    starts = [0, *(n for n in range(1, len(rows)) if rows[n].line > rows[n - 1].line + 1)]
    sizes = [end - start for start, end in pairwise([*starts, len(rows)])]
    if not found.head and sizes[0] == 1 and sizes[1:] and min(sizes[1:]) > 2:
        return {0, *(starts[1:] if starts[2:] else ())}
    return set(starts) if starts[1:] and min(sizes) > 1 and max(sizes) > 2 else set()
