"""What each lesson needs of its duel, and what it takes from it."""

from collections.abc import Sequence

from ...arithmetic.line import Jump
from ...language.phrases import _, listed
from ...lessons.demands import Facts, Reader, need, read_numbers, some
from ..cards import NEGATIVE, POSITIVE, read_table
from ..solver.explanations import escape
from ..versions import SIGNED


def below_zero(cards: object = "-10 -7", rolls: object = "4 3, 1 1") -> Facts:
    duel = _duel(cards, rolls)
    blue, red = duel["cards"]
    need(blue != red, _("Both cards are {card}, so neither is greater.", card=blue))
    says = _("A card lands on {landing}, and both must stay below zero.")
    need(max(duel["landings"]) < 0, says.fill(landing=max(duel["landings"])))
    return duel


def across_zero(cards: object = "-6 -7", rolls: object = "5 3, 3 4") -> Facts:
    duel = _duel(cards, rolls)
    start, landing = _past_zero(duel, step=1)
    # Another roll that takes this card across, so that the guess gives nothing of the duel away.
    dice = next([6, die] for die in (3, 5, 6) if 0 < start + 6 + die != landing)
    return {**duel, "guess": (start, dice)}


def taking_away(cards: object = "4 6", rolls: object = "5 2, 3 3") -> Facts:
    duel = _duel(cards, rolls, POSITIVE, step=-1)
    start, landing = _past_zero(duel, step=-1)
    return {**duel, "guess": (start, start + (6 if landing == -5 else 5))}


def taking_away_a_negative(cards: object = "2 5", rolls: object = "-5 3, 2 -2") -> Facts:
    duel = _duel(cards, rolls, POSITIVE, low=-6)
    moves = []
    for card, roll in zip(duel["cards"], duel["rolls"], strict=True):
        for face, die in zip(roll, read_table(None, [card], SIGNED)[card].first, strict=True):
            says = _("{face} is not on the die that shows {faces}.", face=face, faces=listed(die))
            need(face in die, says)
        says = _("The card {card} rolls {roll}, and one of those must be negative.")
        need(min(roll) < 0, says.fill(card=card, roll=listed(roll)))
        moves += [(card, roll[0]), (card + abs(roll[0]), roll[1])]
    start = duel["cards"][1]
    face = next(face for face in (-3, -4, -2, -1, -5) if (start, face) not in moves)
    return {**duel, "moves": moves, "guess": str(Jump(start, face, "−").question)}


def two_dice(card: object = "-7") -> Facts:
    (number,) = read_numbers("card", card, 1, NEGATIVE[0], NEGATIVE[-1])
    says = _("{card} gets out with every roll, so there is nothing to guess.", card=number)
    need(escape(number).value != 1, says)
    return {"card": number}


def bigger_card(cards: object = "-1 2") -> Facts:
    low, high = sorted(read_numbers("cards", cards, 2, NEGATIVE[0], POSITIVE[-1]))
    need(low < 0 < high, _("One card must be negative and one positive, or neither rolls again."))
    return {"cards": (low, high)}


def _duel(
    cards: object, rolls: object, deck: Sequence[int] = NEGATIVE, step: int = 1, low: int = 1
) -> Facts:
    """Each token goes the way of `step`, whatever signs its dice have."""
    blue, red = read_numbers("cards", cards, 2, deck[0], deck[-1])
    a, b, c, d = read_numbers("rolls", rolls, 4, low, 6)
    landings = blue + step * (abs(a) + abs(b)), red + step * (abs(c) + abs(d))
    says = _("Both cards land on {landing}, so nobody wins the first duel.", landing=landings[0])
    need(landings[0] != landings[1], says)
    return {"cards": (blue, red), "rolls": [(a, b), (c, d)], "landings": landings}


def _past_zero(duel: Facts, step: int) -> tuple[int, int]:
    """The first card that passes zero, going the way of `step`, and where it lands."""
    blue, red = duel["landings"]
    moves = zip(duel["cards"], duel["landings"], strict=True)
    says = _("The cards land on {blue} and {red}, and one must pass zero.", blue=blue, red=red)
    return some((move for move in moves if move[1] * step > 0), says)[0]


READERS: dict[str, Reader] = {
    "below-zero": below_zero,
    "across-zero": across_zero,
    "taking-away": taking_away,
    "taking-away-a-negative": taking_away_a_negative,
    "two-dice": two_dice,
    "bigger-card": bigger_card,
}
