"""Pupils' names: tidying them, and telling when two are the same child's."""

import re
import unicodedata
from functools import lru_cache

MAX_NAME = 100
NEAR = 0.8
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in Indic scripts
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """With single spaces, and nothing that cannot be seen or stored."""
    spaced = " ".join(text.split())
    kept = (
        letter
        for letter in spaced
        if letter in _JOINERS
        or not (unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in "\ufffe\uffff")
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()).strip(_JOINERS + " "))


@lru_cache(8192)
def words(name: str) -> tuple[str, ...]:
    """Its words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN)
    bare = re.sub("['’`\u0300-\u036f\u200c\u200d]", "", letters)
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in bare)
    return tuple(spaced.split()) or (name,)


def likeness(name: str) -> str:
    """The same for "José Díaz" and "diaz, jose"."""
    return " ".join(sorted(words(name)))


def may_be(typed: str, name: str) -> bool:
    """Whether a child with this name might have typed that: a part of it, or it misspelt."""
    given, whole = words(typed), words(name)
    if _part_of(given, whole) or (len(whole) > 1 and _part_of(whole, given)):
        return True
    wholes = [whole, whole[::-1], whole[:1]]
    return any(_near("".join(given), "".join(each)) for each in wholes)


def _part_of(few: tuple[str, ...], whole: tuple[str, ...]) -> bool:
    left = list(whole)
    for word in sorted(few, key=len, reverse=True):
        if (found := next((each for each in left if each.startswith(word)), None)) is None:
            return False
        left.remove(found)
    return any(len(word) > 2 or word in whole for word in few)


def _near(one: str, other: str) -> bool:
    from difflib import SequenceMatcher  # which a board seldom needs

    match = SequenceMatcher(None, one, other)
    return match.real_quick_ratio() >= NEAR and match.quick_ratio() >= NEAR <= match.ratio()
