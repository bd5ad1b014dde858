"""Some cards and a target: what the solver solves and the referee checks."""

from dataclasses import dataclass
from fractions import Fraction

from ..arguments import a_list, shown, whole_number
from ..arithmetic.expression import RANK, Exact
from ..arithmetic.symbols import SPELLINGS
from ..errors import BadType, BadValue
from ..language.phrases import _

SIGNS = "+−×÷"
MAX_CARDS = 6
MAX_HAND = 200
MAX_CARD = 10**12
MAX_TARGET = MAX_CARD**MAX_CARDS


@dataclass(frozen=True)
class Aim:
    hand: tuple[int, ...]
    target: Exact | None
    """None in free play."""
    min_cards: int = 1
    max_cards: int = 3
    operations: str = SIGNS


def read_aim(
    hand: object, target: object, min_cards: object, max_cards: object, operations: object
) -> Aim:
    if isinstance(target, bool) or not (target is None or isinstance(target, (int, Fraction))):
        raise BadType(f"target must be a whole number or a Fraction, not {shown(target)}.")
    if target and max(abs(target.numerator), target.denominator) > MAX_TARGET:
        raise BadValue("target is beyond anything that six cards can make.")
    most = whole_number("max_cards", max_cards, 1, MAX_CARDS)
    fewest = whole_number("min_cards", min_cards, 1, MAX_CARDS)
    if fewest > most:
        raise BadValue(f"min_cards is {fewest}, so give max_cards={fewest} or more, not {most}.")
    if target is not None and target.denominator == 1:
        target = target.numerator
    return Aim(read_cards("hand", hand), target, fewest, most, read_signs(operations))


def read_cards(
    name: str, cards: object, low: int = -MAX_CARD, high: int = MAX_CARD
) -> tuple[int, ...]:
    listed = a_list(name, cards, "[7, 5, 9, 2]", MAX_HAND)
    a_card = _("A card in {name}", name=name)
    return tuple([whole_number(a_card, card, low, high) for card in listed])


def read_signs(operations: object) -> str:
    """Signs given as text or as a list, in their usual order."""
    if operations is SIGNS:
        return SIGNS
    typed = (
        operations
        if isinstance(operations, str)
        else a_list("operations", operations, '["+", "−"]', 4)
    )
    signs = {SPELLINGS.get(str(sign)) for sign in typed if str(sign).strip(" ,")}
    if not signs or not signs <= RANK.keys():
        says = _('operations takes some of + − × ÷, such as "+−", not {given}.')
        raise BadValue(says.fill(given=shown(operations)))
    return "".join(sign for sign in SIGNS if sign in signs)
