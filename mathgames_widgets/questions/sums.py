"""A line of arithmetic as a teacher writes it: 302 - 148, ? + 4 = 9, or 3 + 4 ? 8."""

import re
import unicodedata
from contextlib import suppress

from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import GAP, RELATIONS, Statement
from ..arithmetic.reader import read
from ..arithmetic.symbols import A_GAP, SPELLINGS
from ..errors import BadValue, Unreadable
from ..language.phrases import _
from ..puzzles.puzzle import Puzzle
from ..registry import kind_named

SIMPLEST = re.compile(
    r"[(\[]?\b(?:(?:giv(?:e|ing)|write) (?:it|your answer|the answer) )?(?:in )?(?:its |the )?"
    r"(?:simplest form|lowest terms|simplif(?:y|ied))\b\.?[)\]]?",
    re.IGNORECASE,
)
_ASKING = re.compile(
    r"^(?:work out|calculate|evaluate|solve|find|complete|write|what is|what[’']s|is"
    r"|true or false)\b[:?]?|\btrue or false\W*$",
    re.IGNORECASE,
)
_OTHER_GAPS = re.compile(r"\[\s*\]|\(\s*\)|\.{3,}|…+|\?{2,}|[⬜◻◽○◯⚪]")
# In 2x + 3 = 11 the x is the gap. In 2 x 3 and 2x-3 it is a sign.
_LETTER = re.compile(
    r"(?:(?:^|(?<=[-−–+×*÷/=(]))\s*[a-z]|(?<=\d)(?:[a-wyz]|x(?=\s*(?:[+=)/÷]|$)|\s+[-−–]\s)))"
    r"(?![a-z\d])",
)
_GLYPH = re.compile("[¼-¾⅐-⅞]")
_OF = re.compile(r"(?<=\d) of (?=\d)")


def bare_sum(text: str) -> str:
    """Without the words and stops around it, and with □ for its gap."""
    text = _GLYPH.sub(_spelt_out, _OTHER_GAPS.sub(GAP, SIMPLEST.sub("", text)))
    text = _OF.sub(" × ", _ASKING.sub("", text.strip())).lstrip(" ,:;").rstrip(" ,:;.")
    text = re.sub(r"(?<=[\d)])\?$", "", text)  # that one only ends the sentence
    if "=" in text and not A_GAP.search(text):
        text = _LETTER.sub(lambda at: f" × {GAP}" if _follows_digit(at) else f" {GAP}", text)
    return A_GAP.sub(GAP, text).strip()


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", bare_sum(text)))


def sum_puzzle(text: str, simplest: bool = False) -> Puzzle:
    """`simplest` is for when a heading has asked for it. Raises BadValue or Unreadable."""
    asked, statement = bool(SIMPLEST.search(text)), bare_sum(text)
    related = any(SPELLINGS.get(each) in RELATIONS for each in statement)
    if GAP in statement and not related:
        if not re.search(rf"[\d)]\s*{GAP}\s*[-−–(.\d]", statement):
            raise BadValue(_("A gap needs two sides with = between them, such as 8 + 4 = □ + 5."))
        _check_divisions(statement.replace(GAP, "="))
        return kind_named("relation").afresh({"statement": statement})
    if GAP not in statement:
        _check_divisions(statement.removeprefix("="))
        if isinstance(read(statement.removeprefix("=")), Statement):
            return kind_named("true_or_false").afresh({"statement": statement})
        sides = [GAP, statement[1:]] if statement[0] == "=" else [statement.rstrip("="), GAP]
        statement = " = ".join(sides)
    asked = asked or (simplest and bool(re.search(r"\d[/⁄]\d", statement)))
    puzzle = kind_named("missing").afresh({"statement": statement, "simplest": asked})
    if not (asked or Explanation(puzzle.question).steps):
        says = _("There is nothing to work out. Give a sum, or add “simplest form” to a fraction.")
        raise BadValue(says)
    return puzzle


def _check_divisions(text: str) -> None:
    with suppress(Unreadable):  # the puzzle says why
        if (worked := Explanation(read(text))).value is None:
            raise BadValue(worked.shows)


def _follows_digit(at: re.Match[str]) -> bool:
    return at.string[: at.start()][-1:].isdigit()


def _spelt_out(glyph: re.Match[str]) -> str:
    """A word processor turns 1/2 into ½."""
    return " " + unicodedata.normalize("NFKC", glyph[0])
