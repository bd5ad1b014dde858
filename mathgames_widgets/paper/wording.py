"""Every sentence that paper adds to the puzzles' and the games' own. A translator replaces it."""

from collections.abc import Sequence
from pathlib import Path

from ..arithmetic.wording import count, listed
from ..math_maze.tutor.puzzles import MakeAProblem, Reach
from ..minus_plusus.tutor.puzzles import Find
from ..minus_plusus.tutor.wording import FIND
from ..puzzles.puzzle import Puzzle

# On a worksheet

HOMEWORK = "Homework"
NAME = "Name:"
WORKING = "Working"
ANSWER = "Answer"
CIRCLE_ONE = "Circle one"
YOUR_CARDS = "Your cards:"
_TIPS = {
    "missing": "Write the missing number.",
    "make_a_problem": "Either card can come first. Write the whole problem, with its answer.",
    "brackets": "Keep the cards and signs in this order.",
    "land": "Start on the dot, and hop to the right.",
    "who_wins": "The higher number wins.",
    "roll_needed": "Start on the dot, and hop to the right.",
    "chance": "Write the chance as a fraction.",
}


def prompt(puzzle: Puzzle) -> str:
    """Nothing can be tapped on paper."""
    return "Use the dice to make an equation." if puzzle.prompt == FIND else puzzle.prompt


def tip(puzzle: Puzzle) -> str:
    if isinstance(puzzle, Find):
        return "Use each die once at most. Digits side by side make one number."
    if isinstance(puzzle, Reach):
        return (
            f"Use each card once at most. You may use {' '.join(puzzle.operations)} and brackets."
        )
    return _TIPS.get(puzzle.kind, "")


def points(worth: float) -> str:
    return f"{worth:g} point{'s' * (worth != 1)}"


def page(number: int, of: int) -> str:
    return f"Page {number} of {of}"


def sheet(number: int) -> str:
    return f"Sheet {number}"


def foot(label: str, puzzles: int, worth: float) -> str:
    return " · ".join(filter(None, [label, count(puzzles, "puzzle"), points(worth)]))


# In the key

EVERYONE = "Everyone"
GOOD_ROLLS = "The boxed totals get there."
_OTHERS = "Other answers can be right:"
ANY_BRACKETS = f"{_OTHERS} any brackets that make this number, with the row kept in order."
ANY_FRACTION = f"{_OTHERS} any fraction equal to this one."
ANY_NUMBER = f"{_OTHERS} any number that makes it true."


def key(title: str) -> str:
    return f"Answer key: {title}"


def pieces(puzzle: Puzzle) -> str:
    if isinstance(puzzle, Find):
        return f"Dice: {' '.join(puzzle.shown)}"
    if isinstance(puzzle, Reach | MakeAProblem):
        return f"Cards: {', '.join(puzzle.shown)}"
    return " ".join(puzzle.shown)


def any_equation(dice: int, two_digit: bool) -> str:
    which = f"{dice} of these dice, counting the =" if dice else "these dice"
    needs = "a sign and a number of two digits or more" if two_digit else "a sign"
    return f"{_OTHERS} any true equation from {which}, with {needs}."


def any_way(target: int, signs: str) -> str:
    return f"{_OTHERS} any way to make {target} as asked, with {' '.join(signs)} and brackets."


def also(problems: Sequence[str], sign: str) -> str:
    turned = ["the two cards the other way round"] * (sign in "+×")
    return f"{_OTHERS} {'; '.join([*problems, *turned])}." if problems or turned else ""


# On the cut-outs

CREDIT = "Drawn by mathgames-widgets, which is independent of the game’s makers."
DICE, MAT, SPINNERS = "Dice", "Mat", "Spinners"
GREEN_CARDS, RED_CARDS = "Green cards", "Red cards"
GREEN, RED = "GREEN", "RED"
FOLD = "Cut along the solid lines. Fold back along the dashed lines, and glue the tabs inside."
FOLD_OR_NOT = f"{FOLD} Ordinary dice will do too."
CUT = "Cut along the straight lines."
CUT_RED = f"{CUT} These go face down on the mat, with one turned up."
SPIN = (
    "To roll the bar, hold a paper clip at the centre with a pencil, and flick it. "
    "★ is Player’s Choice."
)
BARS = {"standard": "The bar", "beginners": "The bar for beginners"}
HOW_TO_PLAY = "How to play"
SIGN = "Sign"
UNDER_THE_PILE = "Used cards go under their pile. Turn up a new red card after each problem."
ROLL_HERE = "Roll here"
LAY_IT_OUT = "Lay it out here. The number under your last die is your score."
SCORES = "Write your name, and cross off your points."
THE_PROBLEM, THE_SOLUTION = "The problem", "The next player’s way to make it"
RED_CARD, GREEN_CARD, RED_PILE, DRAW_PILE = "Red card", "Green card", "Red pile", "Draw pile"
PILES = ("Deck", "Card in play", "Wins", "Losses")
LOWER, HIGHER = "← lower", "higher →"


def cut_green(hand: int) -> str:
    return f"{CUT} Deal {hand} to each player. The rest are the draw pile."


def at_the_table(most_signs: int) -> list[str]:
    return [
        f"The die with = is not rolled. If no sign shows, or more than {most_signs}, roll again.",
        "Everyone looks at once. The first to call out lays the dice on the mat.",
    ]


def step(number: int) -> str:
    return f"Step {number}"


def player(number: int) -> str:
    return f"Player {number}"


def deck(number: int) -> str:
    return f"{player(number)}: cards"


def dice(number: int) -> str:
    return f"{player(number)}: dice and token"


def mat(number: int) -> str:
    return f"{player(number)}: mat"


# To the teacher

HOW_TO_PRINT = "Print them single-sided and at actual size, on card if you can."


def not_for_the_key(pupils: Path) -> str:
    return f"{pupils} is handed out, so the answer key cannot go there. Name another folder."


def title_not_set(title: str, instead: str) -> str:
    return f"The font cannot print all of the title “{title}”, so the pages say “{instead}”."


def names_not_set(pupils: Sequence[tuple[str, int]]) -> str:
    names = listed([f"{name} (sheet {number})" for name, number in pupils])
    return (
        f"The font cannot print {names}. There is a line to write the name on, "
        "and the sheet’s number is at the foot of each page."
    )


def one_worksheet(path: Path, pages: int) -> str:
    return f"The worksheet, with a line for a name, is {path} ({count(pages, 'page')})."


def worksheets(path: Path, pupils: int, pages: int, each: Path) -> str:
    return (
        f"{count(pupils, 'worksheet')} written to {path} ({count(pages, 'page')}; "
        f"print it single-sided), and one by one to {each}."
    )


def key_written(path: Path, pages: int) -> str:
    return f"The answer key is {path} ({count(pages, 'page')}). Keep it to yourself."


def kit_written(title: str, path: Path, pages: int) -> str:
    return f"The cut-outs for {title} are {path} ({count(pages, 'page')})."
