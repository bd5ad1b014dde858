"""Every sentence of Minus-Plusus. A translator replaces this file."""

from collections.abc import Sequence

from ..arithmetic.expression import Exact, Number
from ..arithmetic.wording import count, listed
from ..play.wording import duration
from .options import Options
from .state import Setting

VERSION = "Version"
VERSION_CHOICES = {
    "simplified": "Simplified: + and −, from age 6",
    "original": "Original: + − × ÷, from age 8",
    "inequalities": "Inequalities: also < > ≤ ≥",
}
MODE = "How to win"
MODE_CHOICES = {False: "Race: be first to find one", True: "Dive-in: find the longest"}
PACE = "Time to think"
PACE_CHOICES = {
    "usual": "The usual time",
    "slow": "Three times as long",
    "untimed": "No clocks, and robots wait",
}

PASS = "Pass"
RING = "Ring the bell"
SHOW_BEST = "Show the best"
BEST_OF = "Best of round {round}"
OUT = "sits out"
DONE = "done"
WAITING = "waiting"

START = "Press Roll to start."
START_DIVE = "Get ready, then press Roll to dive in."
RACE = "Find {goal} and hit your buzzer!"
BUILD = "{name}, tap the dice to make {goal}."
COLLECT = "{name}, find as many as you can. The longest wins."
WRITE_DOWN = "Write down all you can find. The longest wins."
ENTER = "{name}, lay out your longest. No peeking, everyone else!"
SCORED = "{name} gets {points}! Press Roll for new dice."
NO_SCORE = "No points this time. Press Roll for new dice."
BOT_FOUND = "{name} found {statement}."
BELL = "The bell has rung."
IS_OUT = "{name} sits out."
IS_DONE = "{name} is done."
LAID = "{name} found {statement}, for {points}."
TWO_DIGIT_TIP = "One number must have two digits."

NO_DICE = "Tap some dice first."
NO_RELATION = "The {relation} die is missing. Put it between the two sides."
BRACKETS = "No die shows a bracket. Try it without."
LEADING_MINUS = "A − needs a number in front of it."
OTHER_RELATION = "The blue die shows {relation}. Use that one."
LEADING_ZERO = "A number cannot start with 0."
BY_ZERO = "We cannot divide by zero."
NO_SIGN = "That is true, but an equation needs a sign too: + − × or ÷."
TWO_DIGIT = "That is true! But one number must have two digits, like 12."
TIME_UP = "Time is up."
REPEAT = "That is a repeat. You already have {statement}."

VOID = {
    "no_sign": "no sign",
    "many_signs": "more than {most} signs",
    "no_statement": "no legal statement",
}
_VOID_TO_A_CHILD = {
    "no_sign": "there was no sign",
    "many_signs": "there were more than {most} signs",
    "no_statement": "nothing could be made",
}
_RELATIONS = {
    "<": "less than",
    ">": "more than",
    "≤": "less than or equal to",
    "≥": "more than or equal to",
}


def points(number: int) -> str:
    return count(number, "point")


def goal(relation: str) -> str:
    return "an equation" if relation == "=" else f"something true with {relation}"


def thinking(names: list[str]) -> str:
    return f"{listed(names)} {'is' if len(names) == 1 else 'are'} thinking…"


def rolled(faces: str) -> str:
    return f"The dice show {', '.join(faces)}."


def buzzer_keys(names: list[str], keys: str) -> str:
    pairs = (f"{key} for {name}" for name, key in zip(names, keys, strict=False))
    return f"To buzz, press {', '.join(pairs)}."


def time_given(seconds: float) -> str:
    return f"You have {duration(seconds)}."


def void(reason: str, most_signs: int) -> str:
    return VOID[reason].format(most=most_signs)


def rolled_again(reasons: Sequence[str], most_signs: int) -> str:
    why = [_VOID_TO_A_CHILD[reason].format(most=most_signs) for reason in dict.fromkeys(reasons)]
    return f"We rolled again, because {listed(why, 'and then')}." if why else ""


def correct(statement: str, dice: int) -> str:
    return f"Yes! {statement} is true. {dice} dice make {points(dice)}."


def false(left: Exact, relation: str, right: Exact) -> str:
    one, other = Number(left), Number(right)
    if relation == "=":
        return f"Not yet. One side is {one} and the other is {other}. They must be the same."
    return f"Not yet. {one} is not {_RELATIONS[relation]} {other}."


def missing_die(face: str, there: int) -> str:
    if there == 0:
        return f"No die shows {face}."
    return f"Only {count(there, 'die shows', 'dice show')} {face}. Use each die once."


def miss(message: str, name: str, sits_out: bool) -> str:
    if sits_out:
        return f"{message} {name + ' sits' if name else 'You sit'} out this round."
    return f"{name}: {message}" if name else message


def best(statement: str, worth: int, matched: bool) -> str:
    praise = " Nothing beats what you found!" if matched else ""
    return f"The best was {points(worth)}, such as {statement}.{praise}"


def badge(options: Options) -> str:
    aim = "dive-in" if options.dive_in else f"first to {options.points_to_win}"
    pace = {"slow": " · more time", "untimed": " · no clocks"}.get(options.pace, "")
    return f"{options.version.capitalize()} · {aim}{pace}"


def rules(setting: Setting) -> list[str]:
    options = setting.options
    lines = [
        "Roll the dice. Use some of them to make something true, like 12 + 3 = 15.",
        "Use each die once at most. Digits side by side make one number.",
    ]
    if options.version != "simplified":
        lines.append("× and ÷ come before + and −.")
    if options.version == "inequalities":
        lines.append("Use the sign that the blue die shows. You may turn it round.")
    if options.needs_two_digits("="):
        only = not options.needs_two_digits("<") and options.version == "inequalities"
        lines.append("With =, one number must have two digits." if only else TWO_DIGIT_TIP)
    if options.dive_in:
        lines.append(
            "Find all you can before the bell."
            if len(setting.people) == 1
            else "Write them on paper. After the bell, take turns to lay out your longest."
        )
        return [*lines, "The one with the most dice wins."]
    if setting.buzzers:
        clock = f" {time_given(setting.build_seconds)}" if setting.build_seconds else ""
        lines.append(f"Found one? Hit your buzzer, then lay it out.{clock}")
    lines.append(
        "If it is wrong, try again."
        if setting.second_chance
        else "If it is wrong, sit out the round."
    )
    return [*lines, f"Each die you use is one point. The first to {options.points_to_win} wins."]
