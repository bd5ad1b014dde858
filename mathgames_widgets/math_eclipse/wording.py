"""Every sentence of the Math Eclipse board. A translator replaces this file."""

from collections.abc import Sequence
from fractions import Fraction

from ..arithmetic.line import signed
from ..arithmetic.wording import count, listed
from . import duel
from .cards import Card, Dice, plain
from .duel import Throw
from .options import Options
from .solver import wording as solver_wording

CARDS = "Cards"
CARD_CHOICES = {"all": "All: −10 to 10", "positive": "Only 1 to 10", "negative": "Only −10 to −1"}
LENGTH = "How long"
LENGTH_CHOICES = {None: "The whole game", 5: "Short: 5 duels", 1: "Just one duel"}
TOKENS = "Who moves the tokens"
TOKEN_CHOICES = {True: "We do", False: "They move by themselves"}

FLIP = "Flip"
TIE = "Tie"
WINNER = "Wins!"
OUT = "Got out!"
STUCK = "Stuck!"
ASK_ODDS = "What were the odds?"
ASK_GAME = "Who will win the game?"

PROMPTS = {
    "flip": "{name}, flip your card.",
    "place": "{name}, put your token on your card’s number.",
    "roll": "{name}, roll your dice.",
    "land": "{name}, hop right by your dice. Where do you land?",
}
BOT_PROMPTS = {"flip": "{name} flips a card…", "roll": "{name} rolls…"}
STEP_1 = "{name}, roll step 1. Can you get out of the negatives?"
STEP_2 = "{name} got out of the negatives! Now roll step 2."
MUST_ESCAPE = "{name} must reach 0, or lose at once."
NO_STEP_2 = "Both cards are negative, so there is no step 2."
HOW_TO_MOVE = "Tap the line or drag your token. Then press Check."
HOW_TO_MOVE_UNSEEN = "Type the number, then press Enter."
JUDGE = "Who wins this duel?"
FURTHER_RIGHT = "The higher number wins."
IS_STUCK = "{name} is stuck in the negatives!"
NO_CARDS = "{name} has no cards left."
DRAW = "It is a draw!"
A_DRAW = "A draw"
EXACT = "This is exact: it counts every way the game can go."

MOVE_FIRST = "Move your token first, or type a number."
ONE_NUMBER = "Type just one number, like −3 or 7."
FAR_OFF = "That is a long way off the line. Try a number that is on it."
BAD_SHUFFLE = "A shuffle must hold just the player’s own cards, with any set cards on top."
BAD_ROLL = "That is not a roll that these dice could give here."


def badge(duel: int, duels: int | None) -> str:
    return f"Duel {max(duel, 1)}" + (f" of {duels}" if duels else "")


def rules(options: Options) -> list[str]:
    mixed = [
        "A negative card against a positive card rolls step 1 first. Still below 0? It loses at "
        "once. On 0 or more? It rolls step 2, and then the other card rolls."
    ]
    return [
        "Flip your card. Your token goes on that number.",
        "Roll the dice on your card. Your token hops that far to the right.",
        "The higher number wins. If it is a tie, go back to your cards and roll again.",
        *(mixed if options.cards == "all" else []),
        "The winner keeps their own card. The loser’s card is out of the game.",
        "When your deck is empty, your wins are shuffled into a new deck.",
        f"You play {count(options.duels, 'duel')}. Win the most to win the game."
        if options.duels
        else "If you have no cards left, you lose the game.",
    ]


def card(shown: Card) -> str:
    second = f", then {_dice(shown.second)}" if shown.second else ""
    return f"{shown}, with {_dice(shown.first)}{second}"


def _dice(dice: Dice) -> str:
    said = "1 die" if len(dice) == 1 else f"{len(dice)} dice"
    if all(plain(die) and len(die) == 6 for die in dice):
        return said
    kinds = (f"1 to {len(die)}" if plain(die) else " ".join(map(str, die)) for die in dice)
    return f"{said} ({'; '.join(kinds)})"


def has(name: str, shown: Card) -> str:
    return f"{name} has {card(shown)}."


def stands(name: str, number: int) -> str:
    return f"{name} is on {signed(number)}."


def _faces(throw: Throw) -> str:
    return listed([str(face) for face in throw.faces])


def rolled(name: str, throw: Throw) -> str:
    return f"{stands(name, throw.start)} The roll is {_faces(throw)}."


def moved(name: str, throw: Throw) -> str:
    return f"{name} rolled {_faces(throw)}. {_worked(throw)}"


def right_landing(throw: Throw) -> str:
    return f"Yes! {_worked(throw)}"


def _worked(throw: Throw) -> str:
    first, *rest = throw.jump.bridge()
    if not rest:
        return f"{throw.jump}."
    return f"{throw.jump}: {count(first.amount, 'hop')} to reach 0, then {rest[0].amount} more."


def wrong_place(given: int, number: int) -> str:
    where = f"{count(abs(number), 'hop')} to the {'left' if number < 0 else 'right'} of 0"
    return f"That is {signed(given)}. Your card says {signed(number)}, which is {where}. Try again."


def wrong_landing(given: int, throw: Throw, briefly: bool) -> str:
    if briefly:  # a slip is about to be named
        return f"Not {signed(given)}. {solver_wording.bridge(throw.jump)}"
    total = f"{' + '.join(map(str, throw.faces))} makes {throw.jump.amount}. "
    return (
        f"Not {signed(given)}. Count with me! {total if len(throw.faces) > 1 else ''}"
        f"{solver_wording.bridge(throw.jump)} Now you try."
    )


def wrong_verdict(one: int, other: int) -> str:
    return f"Look again. {solver_wording.greater(one, other)}"


def outcome(names: Sequence[str], cards: Sequence[Card], throws: Sequence[Throw]) -> str:
    winner, places = duel.leader(cards, throws), duel.places(cards, throws)
    if winner is None:
        return f"A tie! Both are on {signed(places[0])}. Roll again, from the same two cards."
    stuck = f"{names[1 - winner]} did not get out of the negatives."
    why = stuck if duel.stuck(cards, throws) else solver_wording.greater(*places)
    return f"{names[winner]} wins the duel! {why}"


def shuffled(names: list[str]) -> str:
    return f"New deck for {listed(names)}: the wins have been shuffled."


def first_time(name: str, right: int, landings: int) -> str:
    if not landings:
        return f"{name} did not need to roll."
    return f"{name} got {right} of {count(landings, 'landing')} right first time."


def odds_title(names: Sequence[str], one: Card, other: Card) -> str:
    return f"{names[0]}’s {one} against {names[1]}’s {other}"


def roughly(share: Fraction) -> str:
    return f"about {round(100 * share)}%"


def simulated(games: int, margin: Fraction) -> str:
    return (
        f"This is simulated, not exact: the computer played {games:,} games from here. "
        f"Give or take {100 * margin} in 100."
    )
