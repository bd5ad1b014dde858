"""What each lesson needs of its duel, and what it takes from it."""

from ...language.phrases import _
from ...lessons.position import Facts, Reader, need, read_numbers, some
from ..cards import NEGATIVE, POSITIVE
from ..solver.explanations import escape


def below_zero(cards: object = "-10 -7", rolls: object = "4 3, 1 1") -> Facts:
    duel = _duel(cards, rolls)
    blue, red = duel["cards"]
    need(blue != red, _("Both cards are {card}, so neither is greater.", card=blue))
    says = _("A card lands on {landing}, and both must stay below zero.")
    need(max(duel["landings"]) < 0, says.fill(landing=max(duel["landings"])))
    return duel


def across_zero(cards: object = "-6 -7", rolls: object = "5 3, 3 4") -> Facts:
    duel = _duel(cards, rolls)
    blue, red = duel["landings"]
    start, landing = some(
        (move for move in zip(duel["cards"], duel["landings"], strict=True) if move[1] > 0),
        _("The cards land on {blue} and {red}, and one must pass zero.", blue=blue, red=red),
    )[0]
    # Another roll that takes this card across, so that the guess gives nothing of the duel away.
    dice = next([6, die] for die in (3, 5, 6) if 0 < start + 6 + die != landing)
    return {**duel, "guess": (start, dice)}


def two_dice(card: object = "-7") -> Facts:
    (number,) = read_numbers("card", card, 1, NEGATIVE[0], NEGATIVE[-1])
    says = _("{card} gets out with every roll, so there is nothing to guess.", card=number)
    need(escape(number).value != 1, says)
    return {"card": number}


def bigger_card(cards: object = "-1 2") -> Facts:
    low, high = sorted(read_numbers("cards", cards, 2, NEGATIVE[0], POSITIVE[-1]))
    need(low < 0 < high, _("One card must be negative and one positive, or neither rolls again."))
    return {"cards": (low, high)}


def _duel(cards: object, rolls: object) -> Facts:
    blue, red = read_numbers("cards", cards, 2, NEGATIVE[0], NEGATIVE[-1])
    a, b, c, d = read_numbers("rolls", rolls, 4, 1, 6)
    landings = blue + a + b, red + c + d
    says = _("Both cards land on {landing}, so nobody wins the first duel.", landing=landings[0])
    need(landings[0] != landings[1], says)
    return {"cards": (blue, red), "rolls": [(a, b), (c, d)], "landings": landings}


READERS: dict[str, Reader] = {
    "below-zero": below_zero,
    "across-zero": across_zero,
    "two-dice": two_dice,
    "bigger-card": bigger_card,
}
