"""What Math Eclipse says at the front of the class. A translator replaces this file."""

from ...arithmetic.wording import count
from ..cards import Card

NAMES = ("Blue", "Red")
CARD = "{name}’s card"
DICE = "{name}’s dice"
TAP = "Tap in both cards, and their dice if they have been rolled."
NO_CARD = "Press {label}, and tap in that card."
ROLLS_FIRST = "{name} rolls first here. Tap in {name}’s dice too."
NEVER_ROLLS = "{stuck} is stuck in the negatives, so nobody rolls again. Take the other dice away."
BEFORE = "Who is more likely to win?"
AFTER = "Where do they land, and who wins?"
START = "Who starts ahead?"
REACH = "Where can {name} land?"
ESCAPE = "Can {name} get out of the negatives?"
ODDS = "What are the chances?"
LAND = "Where does {name} land?"
WINNER = "Who wins?"
ADD_THE_DICE = "Add the dice."
HOPS_TO_ZERO = "Hop to 0 first."
HOPS_LEFT = "Then make the hops that are left."
LANDS = "{name} lands on {number}."
LOWEST = "The lowest roll."
HIGHEST = "The highest roll."
NEEDS = "It takes {need} or more to reach 0."
GOOD_ROLLS = "That many make {need} or more."
THE_CHANCE = "That is the chance: {chance}."
EXACTLY = "{end}. The exact chance is {chance}."
IN_THE_END = "Ties are played again, and {name} wins in the end"
STEP_1 = "That is with step 1 alone."
DUEL = "Duel {number}"
TIED = "Duel {number}, a tie"
WON = "{name} won the duel."
NOBODY_WON = "It was a tie, so they rolled again."
SAID = "{name} said {said} for {question}."


def dice_count(name: str, card: Card, other: Card, given: int) -> str:
    then = f", and {len(card.second)} more if it gets out" if card.must_escape(other) else ""
    dice = count(len(card.first), "die", "dice")
    return f"Against {other}, {name}’s {card} rolls {dice}{then}. You tapped in {given}."


def score(duels: int) -> str:
    return count(duels, "duel won", "duels won")
