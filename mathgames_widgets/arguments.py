"""Checks on arguments. Every refusal says what would work, and a teacher's form may show it."""

import reprlib
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from .errors import BadType, BadValue
from .language.catalogue import code_for, languages
from .language.language import Language, language_of, spoken
from .language.notation import NOTATIONS
from .language.phrases import Words, _, any_of, joined, listed

MAX_SECONDS = 3600


def shown(value: object) -> str:
    """A value, cut short enough for a message."""
    return reprlib.repr(value)


def one_of(name: Words, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    cannot = _("{name} cannot be {value}.", name=name, value=shown(value))
    use = _("Use {choices}.", choices=any_of(map(repr, choices)))
    raise BadValue(joined(cannot, _nearest(value, choices), use))


def language(code: object, notation: object = None) -> Language | None:
    """None if neither is chosen, so that whatever is being spoken goes on."""
    if code is None and notation is None:
        return None
    wanted = code_for(code) or code if isinstance(code, str) else code
    known = spoken().code if code is None else one_of("language", wanted, languages())
    return language_of(known, "" if notation is None else one_of("notation", notation, NOTATIONS))


def known_names(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            none = _("There is no option {name}.", name=shown(name))
            those = _("The options are {names}.", names=listed(known)) if known else ""
            raise BadType(joined(none, _nearest(name, known), those))


def whole_number(name: Words, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        fault: type[BadType | BadValue] = BadType
    elif low <= value <= high:
        return value
    else:
        fault = BadValue
    says = _("{name} must be a whole number from {low} to {high}, not {value}.")
    raise fault(says.fill(name=name, low=f"{low:,}", high=f"{high:,}", value=shown(value)))


def yes_or_no(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadType(
            _("{name} must be True or False, not {value}.", name=name, value=shown(value))
        )
    return value


def clock_seconds(name: str, value: object) -> None:
    message = (
        f"{name} must be more than 0 and at most {MAX_SECONDS:,} seconds, "
        f"or None for no clock, not {shown(value)}."
    )
    if isinstance(value, bool) or not isinstance(value, int | float | None):
        raise BadType(message)
    if value is not None and not 0 < value <= MAX_SECONDS:
        raise BadValue(message)


def a_list(name: str, value: object, example: str, most: int) -> Sequence[Any]:
    if isinstance(value, (str, bytes)) or not isinstance(value, (tuple, list, Sequence)):
        says = _("{name} must be a list, such as {example}, not {value}.")
        raise BadType(says.fill(name=name, example=example, value=shown(value)))
    if len(value) > most:
        says = _("{name} can hold at most {most:,}, not {given:,}.")
        raise BadValue(says.fill(name=name, most=most, given=len(value)))
    return value


def drawable(result: object) -> Any:
    if not hasattr(result, "_repr_html_"):
        raise BadType(f"Give a solver's result, such as explain(…), not {shown(result)}.")
    return result


def _nearest(value: object, choices: Collection[str]) -> Words:
    import difflib  # only for a mistake, so a board need not wait for it

    near = difflib.get_close_matches(str(value)[:50].lower(), choices, n=1)
    return _("Did you mean {nearest}?", nearest=repr(near[0])) if near else ""
