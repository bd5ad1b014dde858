"""Every sentence about arithmetic. A translator replaces this file."""

NOTHING_TYPED = "There is nothing here yet."
TOO_LONG = "That is too long. I can read up to {limit} characters."
TOO_DEEP = "That is too many brackets inside each other. I can read up to {limit}."
NEVER_OPENED = "The bracket {bracket} is never opened."
NEVER_CLOSED = "The bracket {bracket} is never closed."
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


def compared(left: str, order: str, right: str, relation: str, true: bool) -> str:
    fact = f"Both sides are {left}" if order == "=" else f"{left} {_ORDERS[order]} {right}"
    if order == "=" and relation in "≤≥":
        return f"{fact}, and {relation} allows that. It is true."
    return f"{fact}, so it is {'true' if true else 'not true'}."
