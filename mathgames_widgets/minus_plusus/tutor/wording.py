"""The sentences of Minus-Plusus's hints and puzzles."""

from collections import Counter
from collections.abc import Sequence

from ...arithmetic.wording import count, listed
from ..wording import TWO_DIGIT_TIP

GOOD_START = "Good start!"
READY = "Work out both sides. If you are happy, press Check."
SOLUTION = "Here is one: {statement}."
ALL_FOUND = "You have found them all!"

FIND = "Tap the dice to make an equation."
FIND_TWO_DIGIT = f"Make an equation. {TWO_DIGIT_TIP}"
LONGEST = "Make the longest equation you can."
LONGEST_TWO_DIGIT = f"{LONGEST} {TWO_DIGIT_TIP}"
LONGER = "That is true, with {points} dice. But there is a longer one!"
MISSING = "Which number is missing?"
TRUE_OR_FALSE = "True or false?"
TRUE, FALSE = "True", "False"
RELATION = "Which sign goes in the gap?"
CHOOSE = "Choose one: {choices}."
RIGHT = "Yes! {conclusion}"
NOT_YET = "Not yet."
ONE_SIDE_AT_A_TIME = "Work out one side at a time. Then compare them."
WHOLE_SIDE_FIRST = "Both sides must be the same. Start with the side that has no gap."
SKILLS = {
    "find": "Finding equations",
    "longest": "Long equations",
    "missing": "Missing numbers",
    "true_or_false": "True or false",
    "relation": "Less, equal or more",
}


def dead_end(kept: str) -> str:
    return "That cannot be made true. " + (f"Go back to {kept}." if kept else "Start again.")


def strategy(left: Sequence[str], relation: str, right: Sequence[str]) -> str:
    if relation != "=":
        bigger = "right" if relation in "<≤" else "left"
        return f"With {relation}, the bigger side goes on the {bigger}."
    if left and left == right:
        return f"Try a sum with {listed([*left])} on each side."
    if left and right:
        return f"Try a sum on each side: one with {listed([*left])}, one with {listed([*right])}."
    signs = listed([*left, *right])
    return f"Make a sum with {signs}. Then look for its answer in the other dice."


def pieces(digits: Sequence[str], signs: Sequence[str], begun: bool) -> str:
    each = [sign if n == 1 else f"{n} dice that show {sign}" for sign, n in Counter(signs).items()]
    more = f", with {listed(each)}" if signs else ""
    return f"You {'also ' * begun}need {listed([*digits])}{more}."


def how_many_more(dice: int) -> str:
    return f"You need {count(dice, 'more die', 'more dice')}."


def first_step(side: str, relation: str, laid: bool, is_sum: bool) -> str:
    other = {"=": "the same", "<": "more", "≤": "more, or the same"}.get(relation, "less")
    if laid and is_sum:
        return f"Work out {side}. The other side must be {other}."
    if laid:
        return f"Your first side is {side}. The other side must be {other}."
    return f"Put {side} on one side. The other side must be {other}."


def look_at(side: str) -> str:
    return f"One side is just {side}." if side.isdigit() else f"Look at this side: {side}."


def then_other(side: str, value: str, other: str) -> str:
    return f"{side} makes {value}. Now work out {other}."


def then_gap(side: str, value: str, gapped: str) -> str:
    known = "" if side == value else f"{side} makes {value}. "
    return f"{known}So {gapped} must make {value} too."


def gap_is(face: str, statement: str) -> str:
    return f"Put {face} in the gap: {statement}."


def verdict_is(statement: str, true: bool) -> str:
    return f"{statement} is {'true' if true else 'false'}."
