"""A card as it is given by a teacher, typed by a child, and stored."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ..arguments import a_list, shown
from ..arithmetic.expression import Exact
from ..arithmetic.reader import lone_number
from ..arithmetic.symbols import Symbol, read_symbols
from ..arithmetic.written import plain
from ..errors import BadType, BadValue
from ..language.notation import FRACTION_BAR
from ..language.phrases import Words, _

MAX_HAND = 200
MAX_CARD = 10**12
_SLASH = re.compile(r"(?<![\d.⁄/／∕])(\d+)[/／∕](\d+)(?![\d.])")
_NUMBER_OR_SIGN = re.compile(r"(?:(?<![\d)])(?<![\d)] )−)?\d+(?:⁄0*[1-9]\d*)?|[+−×÷⁄]")


def read_number(name: Words, given: object, most: int) -> Exact:
    """A whole number, a Fraction, or one of those as text. `most` limits its top and its bottom."""
    number = lone_number(given) if isinstance(given, str) else given
    if isinstance(number, bool) or not isinstance(number, (int, Fraction)):
        says = _('{name} must be a whole number or a Fraction, or text like "1/2", not {value}.')
        raise BadType(says.fill(name=name, value=shown(given)))
    if max(abs(number.numerator), number.denominator) > most:
        says = _("{name} must be written with numbers up to {most:,}, unlike {value}.")
        raise BadValue(says.fill(name=name, most=most, value=shown(given)))
    return plain(number)


def read_cards(name: str, cards: object, most: int = MAX_CARD) -> tuple[Exact, ...]:
    listed = tuple(a_list(name, cards, "[7, 5, 9, 2]", MAX_HAND))
    if {*map(type, listed)} == {int} and -most <= min(listed) <= max(listed) <= most:
        return listed  # a solver may be asked thousands of times
    return tuple(read_number(_("A card in {name}", name=name), card, most) for card in listed)


def stored(number: Exact) -> int | str:
    """JSON has no fractions."""
    return number.numerator if number.denominator == 1 else str(plain(number))


def with_bars(text: str, held: Iterable[Exact] = ()) -> str:
    """1/2 names the card 1⁄2. But with no such card left, and a 1 and a 2 held, it is 1 ÷ 2."""
    left = Counter(held)

    def one(slash: re.Match[str]) -> str:
        top, bottom = map(int, slash.groups())
        if not (bottom and top % bottom):
            return slash[0]
        if left[card := Fraction(top, bottom)] > 0:
            left[card] -= 1
        elif left[top] and left[bottom]:
            return slash[0]
        return f"{slash[1]}{FRACTION_BAR}{slash[2]}"

    return _SLASH.sub(one, text)


def spelt(symbols: Sequence[Symbol], *, as_typed: bool = False) -> str:
    """In the standard spellings, in which a fraction's bar is not ÷; or as it was typed."""
    return "".join(
        " " * each.spaced + (each.typed if as_typed or each.typed == FRACTION_BAR else each.face)
        for each in symbols
    )


def laid_out(text: str) -> list[Exact | str]:
    """The numbers and signs before any =, without brackets. It need not be a whole sum yet."""
    words = _NUMBER_OR_SIGN.findall(spelt(read_symbols(text)).split("=")[0])
    return [card_named(word) if word[-1].isdigit() else word for word in words]


def card_named(word: str) -> Exact:
    """From digits, with perhaps a minus and a bar or ÷."""
    return plain(Fraction(word.translate(str.maketrans("−÷⁄", "-//"))))
