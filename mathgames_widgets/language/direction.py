"""Unseen marks that keep a formula, or somebody's own text, whole among right-to-left words."""

import re

from .notation import FORMULA, LEFT_TO_RIGHT

OPEN, OWN, CLOSE, RIGHT_TO_LEFT = "\u2066", "\u2068", "\u2069", "\u200f"
LEFTWARD = re.compile("[\u05d0-\u05ea\u0620-\u064a\u066e-\u06d3]")
"""A Hebrew or Arabic letter."""
_UNMARKED = dict.fromkeys(map(ord, (OPEN, CLOSE, RIGHT_TO_LEFT)))
_KEPT = rf"({OWN}(?:[^{OPEN}{CLOSE}]|{OPEN}[^{CLOSE}]*{CLOSE})*{CLOSE}|</?[a-z][^<>]*>)"
_SIGNS = "[-+−×·÷⁄/?]|[=≠<>≤≥] \\?"
_TIME = rf"\d+{LEFT_TO_RIGHT}?:\d\d{LEFT_TO_RIGHT}?"
# With any loose signs at its ends, as in "+ 4" or "3 + ?". A lone bracket or < would be mirrored.
_APART = (
    rf"{_TIME}|(?:\? [-+−×·÷=] |[-+−×·÷] ?)?{FORMULA}(?: (?:{_SIGNS})(?![^ ]))*"
    r"|[<>≤≥]|\( ?\)|(?<= )[()](?= |\.)"
)


def leftwards(words: str) -> str:
    """A sentence that runs right to left, even if it begins with a name in Latin letters."""
    if not LEFTWARD.search(words):
        return words
    marked = formulas_apart(words)
    return marked if LEFTWARD.match(marked) else RIGHT_TO_LEFT + marked


def formulas_apart(words: str) -> str:
    parts = re.split(_KEPT, words)
    parts[::2] = [re.sub(_APART, _isolated, each.translate(_UNMARKED)) for each in parts[::2]]
    return "".join(parts)


def whole(text: str) -> str:
    """Or "Week 3" would come out as "3 Week"."""
    return text if text.startswith(OWN) else OWN + text + CLOSE


def _isolated(found: re.Match[str]) -> str:
    """A bracket that belongs to the sentence stays outside."""
    formula = found[0]
    spare = formula.count("(") - formula.count(")") if formula[1:] else 0
    start = min(max(spare, 0), len(formula) - len(formula.lstrip("(")))
    end = max(len(formula) + min(spare, 0), len(formula.rstrip(")" + LEFT_TO_RIGHT)))
    return f"{formula[:start]}{OPEN}{formula[start:end]}{CLOSE}{formula[end:]}"
