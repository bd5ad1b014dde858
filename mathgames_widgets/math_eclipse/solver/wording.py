"""Every sentence of the Math Eclipse solver. A translator replaces this file."""

from collections.abc import Sequence
from fractions import Fraction

from ...arithmetic.line import Jump, signed
from ...arithmetic.wording import count, listed
from ..cards import Card

AGAINST = "{card} against {other}"
ENDS = ("Win", "Tie", "Lose")
WINS = "{name} wins"
TIE = "A tie"
GETS_OUT = "{name} gets out of the negatives"
STUCK = "{name} is stuck, so {other}"
TREE_TITLE = "The tree of {card} against {other}"
TREE = "Follow a path, and multiply its chances. Add up the paths that end the same way."
ESCAPE_TITLE = "Can {card} get out of the negatives?"
GRID = "Each box is one roll. The good rolls have a ✓."
BARS = "Each bar is a place to land. The good ones are 0 and up."
MAP_TITLE = "Every card against every card"
MAP = (
    "Find your card down the side, and the other card along the top.",
    "The box says about how many duels in 100 you win. Blue is good for you.",
)
RANKING_TITLE = "The cards, strongest first"
RANKING = "Each bar is how often the card wins against a card picked by luck."
GUESS = "How often will {card} beat {other}? Make a guess. Then run some duels."
RUN = "Run {duels:,}"
SO_FAR_AND_EXACT = ("So far", "Exact")
ENOUGH = "An experiment stops at {limit:,} duels. Start again for more."


def in_100(share: Fraction) -> str:
    """Rounded, but never to 0 or 100 for something that may yet go the other way."""
    whole = round(100 * share)
    if share in (0, 1) or 0 < whole < 100:
        return str(whole)
    return "<1" if whole == 0 else ">99"


def percent(share: Fraction) -> str:
    return f"{in_100(share)}%".replace("<", "under ").replace(">", "over ")


def about(share: Fraction) -> str:
    rounded = percent(share)
    return f"about {rounded}" if rounded[0].isdigit() and (100 * share) % 1 else rounded


def chance(share: Fraction) -> str:
    return f"{signed(share)} ({about(share)})"


def product(before: Fraction, share: Fraction) -> str:
    return f"{signed(before)} × {signed(share)} = {signed(before * share)}"


def rolls_of(good: int, rolls: int) -> str:
    return f"{good:,} of {count(rolls, 'roll')}"


def sides(card: Card, other: Card) -> tuple[str, str]:
    if card == other:
        return f"Your {card}", f"Their {other}"
    return f"Card {card}", f"Card {other}"


def odds(card: Card, other: Card, win: Fraction, tie: Fraction, lose: Fraction) -> str:
    return f"{card} against {other}: win {win}, tie {tie}, lose {lose}"


def after_ties(name: str, win: Fraction, lose: Fraction) -> str:
    return (
        "A tie is played again, so only wins and losses count. "
        f"{name} wins in the end with a chance of {chance(win / (win + lose))}."
    )


def bridge(jump: Jump) -> str:
    """How a jump goes, without saying where it ends."""
    start, hops = signed(jump.start), count(abs(jump.amount), "hop")
    if jump.amount == 0:
        return f"Start on {start}. There are no hops, so stay there."
    way = "right" if jump.end > jump.start else "left"
    first, *rest = jump.bridge()
    if not rest:
        return f"Start on {start}. Go {hops} to the {way}."
    return (
        f"Start on {start}. Go {way}: {count(abs(first.amount), 'hop')} to reach 0, "
        f"then {abs(rest[0].amount)} more."
    )


def greater(one: int, other: int) -> str:
    low, high = sorted((one, other))
    less, more = signed(low), signed(high)
    if low == high:
        return f"Both are on {more}, so they are equal."
    said = f"{more} is further right than {less}, so it is greater."
    if high < 0:
        return f"{said} Both are below 0, and {more} is closer to 0."
    if low < 0:
        return f"{said} {less} is below 0" + (f", and {more} is above 0." if high else ".")
    return said


def escape(card: Card, good: int, rolls: int) -> str:
    return (
        f"{card} needs {-card.number} or more to reach 0. That is {rolls_of(good, rolls)}, "
        f"so the chance is {chance(Fraction(good, rolls))}."
    )


def landings_title(card: Card, other: int | None) -> str:
    return f"Where {card} lands" + ("" if other is None else f" against {signed(other)}")


def landings(low: int, high: int, likeliest: Sequence[int]) -> str:
    if low == high:
        return f"It always lands on {signed(low)}."
    said = f"The lowest landing is {signed(low)}, and the highest is {signed(high)}."
    if len(likeliest) > 3:
        return said
    return f"{said} It lands most often on {listed([signed(n) for n in likeliest], 'or')}."


def upset(low: int, high: int) -> str:
    return f"Look: {signed(low)} is a stronger card than {high}. Can you see why?"


def tally(card: Card, wins: int, duels: int) -> str:
    return (
        f"{card} won {wins:,} of {count(duels, 'duel')}. That is {tenths(Fraction(wins, duels))}."
    )


def exactly(share: Fraction) -> str:
    return f"The exact chance is {signed(share)}, which is {tenths(share)}."


def tenths(share: Fraction) -> str:
    whole, tenth = divmod(round(1000 * share), 10)
    return f"{'about ' if (1000 * share) % 1 else ''}{whole}{f'.{tenth}' if tenth else ''}%"
