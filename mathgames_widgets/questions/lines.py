"""Reads pasted text, a question to a line. A bad line says what is wrong, and harms no other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..arithmetic.symbols import MAX_CHARACTERS, TOO_LONG, visible
from ..errors import BadValue, PlainError
from ..language.phrases import Words, _
from ..puzzles.puzzle import Puzzle
from .material import material_puzzle
from .sums import SIMPLEST, has_words, sum_puzzle
from .worded import LABEL, NO_ANSWER, worded_puzzle

MAX_QUESTIONS = 100
MAX_LINES = 1000
MAX_PASTED = 100_000
# Before a sign and a space it is the sum's first number, as in (3) + 4.
_NUMBERED = (
    r"(?:q(?:uestion)? ?\d{1,3}[.):]?\s|\(?\d{1,3}[a-z]?\)|\(?(?:[a-z]|[ivx]{2,4})\)"
    r"|(?:\d{1,3}|[a-z])\.(?:\s|$|(?=[-−(?_a-z]))|\d{1,3}\t)(?!\s*(?:[-−–+×x*÷/:=<>]\s|[+×*÷/=]))"
)
_MARKS = re.compile(rf"(?:[•◦▪●‣·*\uf0b7]\s*|{_NUMBERED}\s*)+", re.IGNORECASE)
_NEXT_COLUMN = re.compile(r"(?:\t|\s\s)(?=(?:\d{1,3}\.|\(?\d{1,3}\)|\(?[a-z]\))\s+[^\s+×x*÷/=])")
_DASH = re.compile(r"[-–—]\s+")
_A_SUM = re.compile(r"\d\s*[+×*÷=]|\d [-−–x] \d|[?_□]")


@dataclass(frozen=True)
class TypedLine:
    """With neither a puzzle nor a fault, it is a heading."""

    number: int
    """Where it begins in the text, from 1."""
    text: str
    puzzle: Puzzle | None = None
    fault: Words = ""


def read_lines(text: str) -> list[TypedLine]:
    """Raises BadValue only if there is too much."""
    if len(text) > MAX_PASTED:
        says = _("That is more than {most:,} characters. Make several sets.", most=MAX_PASTED)
        raise BadValue(says)
    if len(rows := text.splitlines()) > MAX_LINES:
        raise BadValue(_("That is more than {most:,} lines. Make several sets.", most=MAX_LINES))
    entries = list(_entries(rows))
    asked = [words for __, words in entries if not _is_heading(words)]
    if len(asked) > MAX_QUESTIONS:
        says = _("That is {n} questions, and a set holds up to {most}. Make several sets.")
        raise BadValue(says.fill(n=len(asked), most=MAX_QUESTIONS))
    dashed = sum(bool(_DASH.match(words)) for words in asked) > max(1, len(asked) / 2)
    lines, simplest = [], False
    for number, words in entries:
        if _is_heading(words):
            simplest = bool(SIMPLEST.search(words))
            lines.append(TypedLine(number, words.lstrip("# ")))
        else:
            lines.append(TypedLine(number, words, *_read(words, simplest, dashed)))
    return lines


def puzzle_of(line: str) -> Puzzle:
    """One line that is known to be a question. Raises BadValue."""
    return _puzzle(line, simplest=False, dashed=False)


def _entries(rows: list[str]) -> Iterator[tuple[int, str]]:
    """A question's answer may be on the line below it, and a worksheet may have columns."""
    joined: list[tuple[int, str]] = []
    for number, row in enumerate((visible(row).strip() for row in rows), 1):
        if joined and LABEL.match(row):
            joined[-1] = joined[-1][0], f"{joined[-1][1]} {row}"
        elif row:
            joined.append((number, row))
    for number, row in joined:
        columns = _MARKS.match(row) and not LABEL.search(row)
        yield from (
            (number, each.strip()) for each in (_NEXT_COLUMN.split(row) if columns else [row])
        )


def _is_heading(words: str) -> bool:
    if words[0] == "#" or not any(each.isalnum() for each in words):
        return True
    words = words[:MAX_CHARACTERS]
    if LABEL.search(words) or _MARKS.match(words) or _DASH.match(words):
        return words.endswith(":") and not LABEL.search(words)
    if words.endswith(":") or re.match(r"(?i)(name|date|class)\s*:", words):
        return True
    return has_words(words) and not _A_SUM.search(words) and len(re.findall(r"\d+", words)) < 2


@lru_cache(1024)
def _read(words: str, simplest: bool, dashed: bool) -> tuple[Puzzle | None, Words]:
    """It is remembered, since the form reads every line again at each key."""
    try:
        return _puzzle(words, simplest, dashed), ""
    except PlainError as error:
        return None, error.says


def _puzzle(words: str, simplest: bool, dashed: bool) -> Puzzle:
    if len(words) > MAX_CHARACTERS:
        raise BadValue(TOO_LONG)
    if dash := _DASH.match(words):
        words = words[dash.end() :]
        if words[0].isdigit() and not dashed:
            says = _("The dash could be a bullet or a minus. Take it out, or close the space.")
            raise BadValue(says)
    marks = _MARKS.match(words)
    words = " ".join(words[marks.end() if marks else 0 :].split())
    if LABEL.search(words):
        return worded_puzzle(words, simplest)
    if not has_words(words):
        return sum_puzzle(words, simplest)
    if puzzle := material_puzzle(words):
        return puzzle
    raise BadValue(NO_ANSWER)
