"""Every sentence about arithmetic. A translator replaces this file."""

from fractions import Fraction

NOTHING_TYPED = "There is nothing here yet."
TOO_LONG = "That is too long. I can read up to {limit} characters."
TOO_DEEP = "That is too many brackets inside each other. I can read up to {limit}."
NEVER_OPENED = "The bracket {bracket} is never opened."
NEVER_CLOSED = "The bracket {bracket} is never closed."
MINUS_BRACKET = "I cannot read − straight before a bracket. Write 0 − ( … ) instead."
MISSING_SIGN = "A sign is missing after {number}."
SECOND_RELATION = "There is one {relation} too many. There can only be two sides."
BY_ZERO = "{part} has no answer. We cannot divide by zero."
ANSWER = "The answer is {number}."

_ORDERS = {"<": "is less than", ">": "is more than"}


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun: 1 point, 7 points."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(words: list[str], last: str = "and") -> str:
    """Red, Blue and Green."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def unknown_character(character: str) -> str:
    shown = f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
    return f"I cannot read {shown}. Use whole numbers and + − × ÷."


def missing_number(before: str, after: str) -> str:
    if before and after:
        return f"A number is missing between {before} and {after}."
    return (
        f"A number is missing after {before}." if before else f"A number must come before {after}."
    )


def why(kind: str, part: str, sign: str, rival: str, in_brackets: bool) -> str:
    reason = {
        "only": "",
        "rank": f"{sign} comes before {rival}. ",
        "left_to_right": "Go from left to right. "
        if sign == rival
        else f"{sign} and {rival} go from left to right. ",
    }[kind]
    return f"{'Brackets come first. ' if in_brackets else ''}{reason}Work out {part}."


def how_to(a: int | Fraction, sign: str, b: int | Fraction) -> str:
    """A way into one operation on numbers above zero, short of its answer."""
    less, more = sorted((a, b))
    if less <= 0:
        return ""
    if sign in "+−" and (less if sign == "+" else b) > 12:
        return "Do the tens first, and then the ones."
    return {
        "+": f"Start at {more} and count on {less}.",
        "−": f"Start at {a} and count back {b}.",
        "×": f"That is {less} {'lot' if less == 1 else 'lots'} of {more}.",
        "÷": f"How many times does {b} go into {a}?",
    }[sign]


def compared(left: str, order: str, right: str, relation: str, true: bool) -> str:
    fact = f"Both sides are {left}" if order == "=" else f"{left} {_ORDERS[order]} {right}"
    if order == "=" and relation in "≤≥":
        return f"{fact}, and {relation} allows that. It is true."
    return f"{fact}, so it is {'true' if true else 'not true'}."


THEIRS = "Your way?"
RIGHT = "The right way"
SLIP_NAMES = {
    "answer_comes_next": "what = means",
    "left_to_right": "which sign goes first",
    "ignores_brackets": "brackets",
    "multiplies_first": "the order of ÷ and ×",
    "adds_first": "the order of − and +",
    "negatives_by_size": "which number is greater below 0",
    "excludes_equal": "the line under ≤ and ≥",
    "reverses_relation": "which way < and > face",
    "drops_the_sign": "minus signs",
    "wrong_way": "which way to hop",
    "turns_it_round": "which number comes first",
    "smaller_from_larger": "borrowing",
    "drops_the_carry": "carrying",
    "zero_and_one": "sums with 0 and 1",
    "counts_the_start": "where to start counting",
    "skips_zero": "stopping on 0",
    "table_neighbour": "times tables",
}
_SLIPS = {
    "answer_comes_next": "you read = as “the answer comes next”. It means “is the same as”.",
    "left_to_right": "you went from left to right. But {sign} comes first, so do {part} first.",
    "ignores_brackets": "you missed the brackets. Work out what is inside them first.",
    "multiplies_first": "you did × before ÷. They go from left to right, so do {part} first.",
    "adds_first": "you did + before −. They go from left to right, so do {part} first.",
    "negatives_by_size": "you looked only at the digits. Further right on the line is greater.",
    "excludes_equal": "you forgot the line under the sign. It means “or the same”.",
    "reverses_relation": "you read the sign backwards. Its wide end faces the greater side.",
    "drops_the_sign": "you lost a minus sign. {part} is {value}.",
    "wrong_way": "you moved the wrong way along the line. {part} is {value}.",
    "turns_it_round": "you did {b} {sign} {a}. The order matters: {part} is {value}.",
    "smaller_from_larger": (
        "you took the smaller digit from the larger. You need to borrow: {part} is {value}."
    ),
    "drops_the_carry": "you forgot to carry. {part} is {value}.",
    "zero_and_one": "you mixed up what 0 and 1 do. {part} is {value}.",
    "counts_the_start": "you counted {a} itself. Start with the next number: {part} is {value}.",
    "skips_zero": "you hopped over 0. It is a step on the line too: {part} is {value}.",
    "table_neighbour": "you are one step out in the times table. {part} is {value}.",
}


def slip(name: str, **facts: str) -> str:
    return "It looks as if " + _SLIPS[name].format(**facts)


def said(true: bool) -> str:
    return "You said true." if true else "You said not true."


def said_number(number: str) -> str:
    return f"You said {number}."
