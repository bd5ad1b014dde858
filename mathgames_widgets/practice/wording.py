"""Every sentence of Practice. A translator replaces this file."""

from ..arithmetic.wording import count, listed

WHAT = "Puzzles from"
GAMES = {
    None: "All three games",
    "minus_plusus": "Minus-Plusus: equations",
    "math_maze": "Math Maze: reach the target",
    "math_eclipse": "Math Eclipse: the number line",
}
START_AT = "Start at"
KEEP_GOING = "Keep going"
SKIP = "Skip"
STAR = "You earn a star."
MY_SKILLS = "My skills"
RULES = [
    "Solve each puzzle. You can try as often as you like.",
    "Right first time earns a star. One hint is free.",
    "Stuck? Press Skip to see the answer.",
    "The puzzles get harder or easier to suit you.",
]


def level(number: int, age: str) -> str:
    return f"Level {number}, age {age}"


def badge(level: int, number: int, of: int) -> str:
    return f"Level {level} · puzzle {number} of {of}"


def round_over(stars: int, puzzles: int) -> str:
    earned = f", and earned {count(stars, 'star')}" if stars else ""
    return f"You finished {count(puzzles, 'puzzle')}{earned}!"


def out_of(right: int, tried: int) -> str:
    return f"{right} of {tried} first time"


def watch_out(slips: list[str]) -> str:
    return f"Watch out for {listed(slips[:2])}." if slips else ""
