"""The sentences of Math Eclipse's hints and puzzles."""

from collections.abc import Sequence
from fractions import Fraction

from ...arithmetic.line import Jump, signed
from ...arithmetic.wording import count, listed
from ..solver import wording as solver_wording

NAMES = ("Blue", "Red")
TIE = "Tie"
RIGHT = "Yes! {why}"
LOOK_AGAIN = "Look again. {why}"
CHOOSE = "Choose one: Blue, Tie, Red."
AS_A_FRACTION = "Write it as a fraction: good rolls over all {rolls} rolls."
NOT_THAT_CHANCE = "Not yet. Count the rolls that get there, out of all {rolls}."
SKILLS = {
    "land": "Hopping along the line",
    "who_wins": "Which is greater",
    "roll_needed": "How far to go",
    "chance": "Chances with dice",
}


def _hops(number: int) -> str:
    return count(number, "hop")


def placing(card: int) -> tuple[str, str, str, str]:
    side = "left" if card < 0 else "right"
    return (
        "Start at 0. Numbers with a minus are on the left. The others are on the right.",
        f"Your card has {'a' if card < 0 else 'no'} minus, so go {side}.",
        f"Count {_hops(abs(card))} {side} from 0.",
        f"Your token goes on {signed(card)}.",
    )


def token_so_far(jump: Jump, token: int) -> str:
    if token == jump.start:
        return ""
    if token < jump.start:
        return f"Your token went left. Go back to {signed(jump.start)}."
    if token > jump.end:
        return f"Your token has gone too far. Go back to {signed(jump.start)}."
    return f"Your token has made {_hops(token - jump.start)} so far."


def landing(jump: Jump, faces: Sequence[int]) -> tuple[str, str, str]:
    start, adding = signed(jump.start), "Add up the dice. " if len(faces) > 1 else ""
    strategy = f"{adding}Hop right, one hop for each dot."
    if jump.start < 0:
        strategy += " Remember that 0 is a step too."
    total = " + ".join(map(str, faces))
    if len(faces) > 1 and jump.start:  # from 0, the total is the answer
        total += f" = {jump.amount}"
    pieces = (
        f"Start on {start}. Your hops are {total}."
        if len(faces) > 1
        else f"Start on {start}. Make {_hops(jump.amount)}."
    )
    if len(jump.bridge()) > 1:
        return strategy, pieces, f"It is {_hops(-jump.start)} to 0. How many are left after that?"
    if jump.amount > 1:
        return (
            strategy,
            pieces,
            f"The first hop takes you to {signed(jump.start + 1)}. Count on from there.",
        )
    return strategy, pieces, "Go to the very next number on the right."


def judging(names: Sequence[str], places: Sequence[int]) -> tuple[str, str, str]:
    where = " ".join(
        f"{name} is on {signed(place)}." for name, place in zip(names, places, strict=True)
    )
    if max(places) < 0:
        first = "Both are below 0. Which is nearer to 0?"
    elif min(places) < 0:
        first = "One is below 0, and one is not. Which is further right?"
    else:
        first = "Count up from 0. Which do you get to last?"
    return "Further right on the line is greater.", where, first


def judged(names: Sequence[str], places: Sequence[int]) -> str:
    one, other = places
    winner = "It is a tie." if one == other else f"{names[other > one]} wins."
    return f"{solver_wording.greater(one, other)} {winner}"


def land(start: int, faces: Sequence[int]) -> str:
    return (
        f"You are on {signed(start)}, and roll {listed(list(map(str, faces)))}. Where do you land?"
    )


def who_wins(jumps: Sequence[Jump]) -> str:
    told = [
        f"{name} is on {signed(jump.start)}"
        + (f" and rolls {jump.amount}." if jump.amount else ".")
        for name, jump in zip(NAMES, jumps, strict=True)
    ]
    return f"{' '.join(told)} Who wins?"


def both_landings(jumps: Sequence[Jump]) -> tuple[str, str, str]:
    return (
        "Find where each one lands. Further right wins.",
        f"Work out {jumps[0].question} for Blue, and {jumps[1].question} for Red.",
        f"Blue lands on {signed(jumps[0].end)}. Where does Red land?",
    )


def landed(jumps: Sequence[Jump]) -> str:
    return "".join(f"{jump}. " for jump in jumps if jump.amount)


def roll_needed(start: int, goal: int, beat: bool) -> str:
    if beat:
        return (
            f"You are on {signed(start)}. What is the smallest roll that beats {signed(goal - 1)}?"
        )
    return f"You are on {signed(start)}. What must you roll to land on {signed(goal)}?"


def needing(jump: Jump, beat: bool) -> tuple[str, str, str]:
    start, goal = signed(jump.start), signed(jump.end)
    strategy = (
        "To beat a number, you must land past it."
        if beat
        else "Count the hops between the two numbers."
    )
    if len(jump.bridge()) > 1:
        first = f"It is {_hops(-jump.start)} to 0. How many more to {goal}?"
    else:
        first = f"Do not count {start} itself. The first hop lands on {signed(jump.start + 1)}."
    return strategy, f"Fill the gap: {start} + □ = {goal}.", first


def roll_is(jump: Jump) -> str:
    return f"{solver_wording.bridge(jump)} You need {jump.amount}: {jump}."


def overshot(jump: Jump, goal: int) -> str:
    return f"Not yet. {jump}, and you want {signed(goal)}."


def chance(start: int, goal: int, dice: int) -> str:
    where = f"You are on {signed(start)}, with {'one die' if dice == 1 else 'two dice'}."
    return f"{where} What is the chance of getting to {signed(goal)} or past it?"


def chance_rungs(need: int, dice: int, exactly: int) -> tuple[str, str, str]:
    first = (
        f"{count(exactly, 'roll makes', 'rolls make')} exactly {need}. Count the bigger ones too."
    )
    if dice == 1 or need == 6 * dice:
        first = "List the rolls that are big enough."
    strategy = f"Count the good rolls. Put that over all {6**dice} rolls."
    return strategy, f"You need to roll {need} or more.", first


def chance_is(need: int, good: int, rolls: int) -> str:
    share = Fraction(good, rolls)
    simpler = f", which is {signed(share)}" if share.denominator != rolls else ""
    return f"You need {need} or more. That is {good} of {rolls} rolls: {good}⁄{rolls}{simpler}."
