"""Some cards and a target: what the solver solves and the referee checks."""

from dataclasses import dataclass, field
from fractions import Fraction

from ..arguments import a_list, one_of, shown, whole_number
from ..arithmetic.expression import RANK, Exact
from ..arithmetic.symbols import SPELLINGS
from ..errors import BadValue
from ..language.phrases import _
from .cards import MAX_CARD, read_cards, read_number
from .versions import ORIGINAL, VERSIONS

SIGNS = "+−×÷"
MAX_CARDS = 6
MAX_TARGET = MAX_CARD**MAX_CARDS


@dataclass(frozen=True)
class Aim:
    hand: tuple[Exact, ...]
    target: Exact | None
    """None in free play."""
    min_cards: int = 1
    max_cards: int = 3
    operations: str = SIGNS
    version: str = field(default=ORIGINAL, repr=False)  # a lesson keeps work under the repr

    @property
    def fractional(self) -> bool:
        """Whether fractions are as good as any other number."""
        return self.version == "fractions" or Fraction in map(type, self.hand)


def read_aim(
    hand: object,
    target: object,
    min_cards: object,
    max_cards: object,
    operations: object,
    version: object = ORIGINAL,
) -> Aim:
    most = whole_number("max_cards", max_cards, 1, MAX_CARDS)
    fewest = whole_number("min_cards", min_cards, 1, MAX_CARDS)
    if fewest > most:
        raise BadValue(f"min_cards is {fewest}, so give max_cards={fewest} or more, not {most}.")
    goal = None if target is None else read_number("target", target, MAX_TARGET)
    signs, version = read_signs(operations), one_of("version", version, VERSIONS)
    return Aim(read_cards("hand", hand), goal, fewest, most, signs, version)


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
