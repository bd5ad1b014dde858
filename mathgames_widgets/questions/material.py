"""A puzzle's dice, cards or other material, as a teacher types it and as it is written back."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from .. import registry
from ..chance import Chance
from ..errors import BadValue
from ..language.phrases import _
from ..puzzles.puzzle import Puzzle
from ..storage.shapes import Json

MOST_USED = 6
"""The cards in one answer, which is the solver's limit."""
_OTHER_NAMES = {"signs": "operations", "two_digits": "two_digit", "use_all": "all"}
_MAKE = re.compile(
    r"make (\S+) (?:from|with|using)(?: the)?(?: cards| numbers)?:? (?=[-−\d])", re.I
)
_ALL = re.compile(
    r"\(?\b(?:us(?:e|ing) )?all(?: of)?(?: the)?(?: cards| numbers| them)?\b\)?", re.I
)


def likeliest_kinds(kinds: Collection[str], keys: Collection[str]) -> list[str]:
    """First those that take just these keys."""

    def misfit(kind: str) -> tuple[int, int]:
        needs = registry.kind_named(kind).needs()
        lacking = sum(needed and name not in keys for name, needed in needs.items())
        return len(set(keys) - needs.keys()), lacking

    return sorted(kinds, key=misfit)


def as_text(value: object) -> object:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return value if isinstance(value, bool) else str(value)


def from_text(typed: Mapping[str, Any], example: Mapping[str, Any]) -> Json:
    """`example` is other material of its kind, which shows what is a list and what is text."""
    return {
        key: [a_number(word) for word in re.findall(r"[^\s,;]+", value)]
        if isinstance(example.get(key), list)
        else value
        if isinstance(example.get(key), str | bool)
        else a_number(value)
        for key, value in typed.items()
    }


def a_number(typed: Any) -> Any:
    """What is not a number stays as it is, for the puzzle or the assignment to refuse."""
    text = str(typed).strip().replace("−", "-").replace(",", ".")
    if re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", text):
        return float(text) if "." in text else int(text)
    return typed


def material_puzzle(text: str) -> Puzzle | None:
    """From a line such as "cards 7 2 4, target 10". None for a line of any other sort."""
    text = _MAKE.sub(r"target \1, cards ", text, 1) if _MAKE.match(text) else text
    head, __, rest = text.partition(":")
    named, kinds = _id(head), list(registry.kinds())
    keys = {key for kind in registry.kinds().values() for key in kind.needs()} - {"statement"}
    names = "|".join(key.replace("_", "[ _-]") for key in sorted(keys | {*_OTHER_NAMES}))
    text = _ALL.sub(" use all ", rest if named in kinds else text).replace(" and ", " ")
    before, *parts = re.split(rf"\b({names})\b:?", text, flags=re.IGNORECASE)
    values = [value.strip(" ,;.") for value in parts[1::2]]
    if before.strip() or not parts or any(re.search(r"[^\W\d_]{2}|\?", each) for each in values):
        return None
    given = (_OTHER_NAMES.get(key, key) for key in map(_id, parts[::2]))
    typed: Json = dict(zip(given, values, strict=True))
    use_all = typed.pop("all", None) is not None
    kind = registry.kind_named(named if named in kinds else likeliest_kinds(kinds, typed)[0])
    example = _example(kind)
    ticks = {key: key in typed for key, value in example.items() if isinstance(value, bool)}
    material = from_text(typed | ticks, example)
    if "max_cards" in kind.needs() and "cards" in material:
        material = _card_counts(len(material["cards"]), use_all) | material
    return kind.afresh(material)


def material_line(puzzle: Puzzle) -> str:
    """What `material_puzzle` reads as this puzzle."""
    material = puzzle.material
    if "max_cards" in puzzle.needs():
        counts = {"min_cards": 1, "max_cards": 3} | material
        held = len(material["cards"])
        material = {key: material[key] for key in ("cards", "target", "operations")}
        if counts["min_cards"] == held:
            material["use all"] = True
        else:
            usual = {"min_cards": 1, **_card_counts(held, False)}
            material |= {key: counts[key] for key in usual if usual[key] != counts[key]}
    parts = [
        key if value is True else f"{key} {as_text(value)}"
        for key, value in material.items()
        if value is not False and (key, value) != ("operations", "+−×÷")
    ]
    plain = likeliest_kinds(registry.kinds(), puzzle.material)[0] == puzzle.kind
    line = f"{'' if plain else puzzle.kind + ': '}{', '.join(parts)}"
    return line.replace("_", " ").replace("operations", "signs")


def _card_counts(held: int, use_all: bool) -> Json:
    """Unlike in the game, any of a few cards may be used."""
    if use_all and held > MOST_USED:
        raise BadValue(_("An answer can use up to {most} cards.", most=MOST_USED))
    if use_all:
        return {"min_cards": held, "max_cards": held}
    return {"max_cards": held if 3 < held <= MOST_USED else 3}


def _id(words: str) -> str:
    return re.sub(r"[ -]", "_", words.strip().casefold())


@lru_cache(64)
def _example(kind: type[Puzzle]) -> Json:
    return kind.make(kind.from_level, Chance(0)).material
