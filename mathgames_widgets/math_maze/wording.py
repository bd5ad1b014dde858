"""Every sentence of Math Maze. A translator replaces this file."""

from collections.abc import Mapping, Sequence

from ..arithmetic.expression import Exact, Number
from ..arithmetic.wording import count, listed
from ..puzzles.verdict import Verdict
from .aim import Aim
from .options import CHOICE, Options

THEN = r"(?i),?\s*\bthen\b|[;\n]"
"""What may stand between two steps, besides a comma."""

BAR = "The bar"
BARS = {"standard": "+ − × ÷ and Player's Choice", "beginners": "Beginners: + and −"}
SOLVE_WITH = "Solve with"
ONLY_ADDING = "Only + and −"
HANDS = "Hands"
HAND_CHOICES = {False: "Hidden", True: "Open, for teaching"}
FACES = {"": "", "+": "add", "−": "subtract", "×": "multiply", "÷": "divide", CHOICE: "choice"}
PILE = "Draw pile {cards}"

DRAW = "Draw a card"
DISCARD = "Discard"
DONE = "Done"
WHAT_WAS_THERE = "What was there?"
SHOW_ME = "Show me"
HOW_TO_FIND = "How to find it"
WORK_FORWARDS = "Work it forwards"

PROMPTS = {
    "roll": "{name}, roll the bar.",
    "create": "{name}, pick a card. What does it make?",
    "solve": "{name}, make {target} with {so_many}.",
    "review": "{name}, look at your cards. Then press Done.",
    "discard": "Player's Choice! {name}, throw away {cards}.",
}
BOT_PROMPTS = {
    "roll": "{name} rolls next…",
    "create": "{name} is making a problem…",
    "solve": "{name} is trying to make {target}…",
    "discard": "Player's Choice! {name} throws away {cards}…",
}
TIPS = {
    "create": "Use the red card and one of yours.",
    "solve": "Build it in one line, or tap = to go step by step.",
}
NEW_CARD = "Your new card is {card}."
ON_THE_TABLE = "The red card is {red}. The bar shows {sign}."
THE_PROBLEM = "The problem is {problem}."
OUT_OF_TURNS = "That was {turns} turns, so the fewest cards win."
FREE_PLAY = "Build a sum. Then tap = and say what it makes."
SOLVED = "{name}: {verdict}"

NO_CARDS = "Tap some cards first."
NO_ANSWER = "What does it make? Put your answer after =."
SAY_WHAT = "What does it make? Tap = and give your answer."
ONLY_EQUALS = "Use = here, not < or >."
NOT_THAT = "Not yet. {sum} makes {value}, not {claim}."
SIDES_DIFFER = "The two sides of = must be worth the same."
RUNNING_ON = (
    "It looks as if you used = to mean “and then”. But {untrue} is not true. "
    "Write it as two steps: {first}, {second}."
)
BY_ZERO = "We cannot divide by zero."
TOO_MANY = "That is {used} cards. You may use up to {most}."
UNUSED = "You made {result} but did not use it. Use it, or start again."
IN_ONE_LINE = "In one line, that is {expression}."
PICK_FIRST = "Pick a green card first."
RED_AND_GREEN = "Use the red {red}, the sign {sign} and one of your cards."
BAR_SHOWS = "The bar shows {sign}. Use that sign."
RED_FIRST = "The red card must come first."
LOOK_AGAIN = "Look again! One of your cards does make a problem."
PICK_SO_MANY = "Pick {cards} to throw away."

PUT_TOGETHER = "Put the steps together."
IS_A_CARD = "It is one of the cards."
OTHER_CARDS = "They use different cards, so they are different solutions."

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def cards(number: int) -> str:
    return count(number, "card")


def left(number: int) -> str:
    return f"{cards(number)} left" if number else "no cards left"


def place(number: int) -> str:
    return _PLACES[number - 1]


def so_many(fewest: int, most: int, hand: int = 0) -> str:
    if fewest == most:
        return f"all {most} cards" if most == hand > 1 else cards(most)
    return f"up to {most} cards" if fewest == 1 else f"{fewest} to {most} cards"


def make(aim: Aim) -> str:
    if aim.target is None:
        return FREE_PLAY
    limit = so_many(aim.min_cards, aim.max_cards, len(aim.hand))
    return f"Make {Number(aim.target)} with {limit}."


def well_done(aim: Aim) -> str:
    return f"You made {Number(aim.target or 0)}!"


def about(aim: Aim) -> str:
    hand = " ".join(str(Number(card)) for card in aim.hand[:12])
    return f"{Number(aim.target or 0)} from {hand}{' …' * (len(aim.hand) > 12)}"


def you_hold(pieces: Sequence[Mapping[str, str]]) -> str:
    return f"You have {', '.join(piece['face'] for piece in pieces)}."


def counts(names: Sequence[str], held: Sequence[int]) -> str:
    return f"Cards left: {', '.join(f'{n} {h}' for n, h in zip(names, held, strict=True))}."


def open_hand(name: str, hand: Sequence[int]) -> str:
    return f"{name} has {', '.join(map(str, hand))}."


def placed(name: str, number: int) -> str:
    return f"{name} is {place(number)}."


def correct(expression: str, target: Exact, used: int) -> str:
    if used == 1:
        return f"Yes! The card {expression} is the answer."
    return f"Yes! {expression} makes {Number(target)}, with {cards(used)}."


def made(verdict: Verdict, steps: Sequence[str]) -> str:
    if verdict.points == 1:
        return f"the card {verdict.tree} is the answer."
    if len(steps) > 1:
        return f"{', then '.join(steps)}. {IN_ONE_LINE.format(expression=verdict.tree)}"
    return f"{steps[0]}, with {cards(verdict.points)}."


def step(statement: str, result: Exact) -> str:
    return f"Yes, {statement}. Now you can use {Number(result)} like a card."


def misses(value: Exact, target: Exact) -> str:
    return f"Not yet. That makes {Number(value)}, and you need {Number(target)}."


def too_few(target: Exact, aim: Aim) -> str:
    limit = so_many(aim.min_cards, aim.max_cards, len(aim.hand))
    return f"That makes {Number(target)}, but you must use {limit}."


def missing_card(card: Exact, held: int) -> str:
    if held == 0:
        return f"You have no card {Number(card)}."
    return f"You have only {count(held, 'card')} with {Number(card)} on it. Use each card once."


def only_signs(operations: str) -> str:
    return f"Use only {listed(list(operations))} here."


def no_whole_answer(sum_: str, sign: str, red_first: bool) -> str:
    fault = "does not share out exactly" if sign == "÷" else "leaves less than 1"
    return f"{sum_} {fault}. Try another card{'' if red_first else ', or swap the two round'}."


def happened(kind: str, name: str, number: int) -> str:
    if kind == "choice":
        return f"{name} rolled Player's Choice. The next player throws cards away, and rolls."
    if kind == "discarded":
        return f"{name} threw away {cards(number)}."
    why = "could not make it" if kind == "gave_up" else "had no problem to make"
    return f"{name} {why}, " + ("and drew a card." if number else "but there is no card to draw.")


def finished(name: str, number: int) -> str:
    return f"{name} has no cards left, and comes {place(number)}!"


def nothing_there(aim: Aim) -> str:
    hand = listed([str(Number(card)) for card in aim.hand])
    return f"There was no way to make {Number(aim.target or 0)} from {hand}."


def was_there(expression: str, aim: Aim, worth: str) -> str:
    return f"{expression} makes {Number(aim.target or 0)}, with {worth}."


def both_cards(goal: str, one: str, other: str) -> str:
    return f"To make {goal}, use the cards {one} and {other}."


def both_parts(goal: str, one: str, other: str) -> str:
    return f"To make {goal}, first make {one} and {other}."


def keep_back(goal: str, card: str, undoing: str, needed: str) -> str:
    gap = f"The gap is {undoing}, so we need {needed}." if undoing else f"{needed} fits the gap."
    return f"To make {goal}, keep the {card} for last. {gap}"


def compared(alike: bool, one: str, other: str) -> str:
    if alike:
        return f"With a letter for each card, both come to {one}. They are the same solution."
    return f"With a letter for each card, they come to {one} and {other}. They are different."


def rules(options: Options) -> list[str]:
    order = "The red card comes first." if options.red_first else "Either card can come first."
    lines = [
        "Be the first to have no cards.",
        f"Roll the bar. Make a problem with the red card and one of yours. {order}",
        "Say its answer. It must be a whole number, 1 or more. If no card works, draw a card.",
        f"The next player makes that answer with {so_many(options.min_cards, 3)} and "
        f"{' '.join(options.operations)}. More cards is better!",
        "If you make it, those cards go, and you roll next. If you cannot, draw a card.",
    ]
    choice = "★ is Player's Choice: the next player throws away two cards, and rolls."
    return [*lines, choice] if CHOICE in options.bar else lines
