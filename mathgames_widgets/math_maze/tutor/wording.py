"""The sentences of Math Maze's hints and puzzles."""

from collections.abc import Sequence

from ...arithmetic.expression import Exact, Number, Operation
from ...arithmetic.wording import how_to, listed

GOOD_START = "Good start!"
GOOD_CARD = "That card works!"
BAD_CARD = "That card makes no problem. Try another."
STEPS_LEAD_NOWHERE = "Your steps cannot get there. Press Start again."
READY = "Work it out. If you are happy, press Check."
NEEDS_BRACKETS = "The cards and signs are right. Now it needs brackets."
FIRST_STEP = "First, {step}. How can you get to {goal} from there?"
FILL_THE_GAP = "Fill the gap: {gapped}."
SOLUTION = "Here is one way: {statement}."
NO_PROBLEM = "None of your cards makes a problem. Draw a card."
USE_CARD = "Use the red card and your {card}."
CREATING = {
    "+": "Any card will do. A small one is easy to add.",
    "−": "Take the smaller number from the bigger one.",
    "×": "Any card will do. Pick a times table that you know.",
    "÷": "One number must be in the other one's times table.",
}

MAKE_A_PROBLEM = "Pick a card to go with {red} and {sign}. What does it make?"
PROBLEM_MADE = "Yes! {problem}."
BRACKETS = "Put brackets in, to make {target}."
KEEP_THE_ROW = "Keep the row as it is: {row}. Just add brackets."
BRACKETS_FIRST = "What is in brackets gets worked out first. Try a place, and work it out."
BRACKETS_WRONG = "Those brackets do not make {target}."
BRACKETS_FROM = "A bracket opens here: {begun} …"
DRAG_THEM = "Drag ( and ) into the row, or type them."
THE_CARD = "Your card {card} is the answer. Play just that one."
SKILLS = {
    "make_a_problem": "Making problems",
    "reach": "Reaching a target",
    "three_cards": "Using three cards",
    "brackets": "Brackets",
}

_TWO_CARDS = {
    "+": "Look for two numbers that add up to {goal}.",
    "−": "Look for two numbers that are {goal} apart.",
    "×": "Which times table is {goal} in?",
    "÷": "Try dividing one number by another.",
}
_MORE_CARDS = {
    "+": "Make a number smaller than {goal}. Then add the rest.",
    "−": "Start with a number bigger than {goal}. Then take some away.",
    "×": "Which two numbers multiply to {goal}? Try to make them.",
    "÷": "Make a bigger number. Then divide it to get {goal}.",
}


def strategy(last_sign: str, cards: int, goal: str) -> str:
    return (_TWO_CARDS if cards == 2 else _MORE_CARDS)[last_sign].format(goal=goal)


def no_way(goal: str) -> str:
    return f"There is no way to make {goal} with these cards."


def dead_end(kept: str) -> str:
    return "That cannot get there. " + (f"Go back to {kept}." if kept else "Start again.")


def one_card(goal: str) -> tuple[str, str, str]:
    return (
        "You may not need a sum at all.",
        "One card is enough.",
        f"Check each card. Is it {goal}?",
    )


def one_of_two(card: str) -> str:
    return f"Use the {card} and one more."


def these_cards(cards: Sequence[Exact], brackets: bool) -> str:
    more = " You will need brackets, or steps." if brackets else ""
    return f"Use {listed([str(Number(card)) for card in cards])}.{more}"


def how_to_work(sum_: Operation) -> str:
    return f"Work out {sum_}. {how_to(sum_.left.value, sum_.sign, sum_.right.value)}".strip()
