"""Every sentence that the games share. A translator replaces this file."""

from ..arithmetic.wording import count, listed

ROBOT = "Robot"
COLOURS = {
    "blue": "Blue",
    "red": "Red",
    "green": "Green",
    "purple": "Purple",
    "orange": "Orange",
    "pink": "Pink",
    "teal": "Teal",
    "brown": "Brown",
    "yellow": "Yellow",
    "grey": "Grey",
}
LEVELS = {"easy": "Easy robot", "medium": "Medium robot", "hard": "Hard robot"}

ROLL = "Roll"
CHECK = "Check"
GIVE_UP = "Give up"
AGAIN = "Play again"
PASS_TO = "Pass to {name}. No peeking!"
I_AM = "I am {name}"
START_AGAIN = "Start again"
HINT = "Hint"
RUNG = "Hint {rung} of {rungs}. {words}"
NO_HINTS = "Hints are turned off."
SOLUTION = "Solution"
ONE_NUMBER = "Give just one number."
THINKING = "thinking"
UNDONE = "Taken back."

NOT_NOW = "That cannot be done just now."
SAME_NAME = "Two players are called {name}. Give each a different name."
BAD_NAME = "Every player needs a name of 1 to {limit} letters."
BROKEN = "Something went wrong. Try again, or show this to your teacher. ({cause})"
STILL = "This is a picture. To play, or to go on with a saved game, choose Run ▸ Run All Cells."
NOT_ON_OFFER = "{label}: there is no {word}. Choose from {first} to {last}."
NO_ROOM = "{label}: there is room for {most}, not {given}."

NO_FILE = "There is no file {file} in {folder}."
LEFT_ALONE = "The file has been left as it is."
CANNOT_OPEN = "{file} cannot be opened. {cause} " + LEFT_ALONE
CANNOT_SAVE = "{file} cannot be saved. {cause}"
NOT_SAVING = "This game is not being saved. {cause}"
NOT_A_GAME = "It is not a saved game."
OTHER_GAME = "It holds a game of {game}, not {title}."
TITLES = {
    "minus_plusus": "Minus-Plusus",
    "math_maze": "Math Maze",
    "math_eclipse": "Math Eclipse",
    "practice": "Practice",
}
"""By the names that saved games use. A game that is not here is called by that name."""
NEWER = (
    "It was saved by a newer mathgames-widgets (format {version}; this one reads up to {known}). "
    "Upgrade to open it."
)
TOO_BIG = "It is over the limit of {limit} MB."
DAMAGED = "It is damaged. {cause}"
EMPTY = "It is empty."
BREAKS_OFF = "It stops making sense at line {line}."
BAD_VERSION = "Its version must be a whole number, not {version}."
PART_MISSING = "It has no {part}."
WRONG_SHAPE = "Its players, options or moves are not laid out as a saved game's are."
ILLEGAL_MOVE = "One of its moves breaks the rules: {refusal}"
OTHER_SETTINGS = (
    "This is the saved game. It has other players or options than the code asks for. "
    "Press New game to use those."
)
MOVED_ON = "This game went on in another window. Here is where it stands now."


def player_count(seats: range, given: int) -> str:
    wanted = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
    return f"This game is for {wanted} players, not {given}."


def duration(seconds: float) -> str:
    if seconds % 60:
        return f"{seconds:g} second{'s' * (seconds != 1)}"
    return count(int(seconds // 60), "minute")


def won(names: list[str]) -> str:
    if not names:
        return "Nobody wins this time."
    return f"{names[0]} wins!" if len(names) == 1 else f"{listed(names)} win together!"


def score(names: list[str], scores: tuple[int, ...]) -> str:
    return f"Score: {', '.join(f'{n} {s}' for n, s in zip(names, scores, strict=True))}."


def solutions(number: int) -> str:
    return count(number, "solution")


def solutions_heading(number: int, drawn: int) -> str:
    if number == 0:
        return "There is no solution."
    if number == 1:
        return "There is just one solution. Click it to see its steps."
    best = f" Here are the best {drawn}." if number > drawn else ""
    return f"There are {number:,} different solutions.{best} Click one to see its steps."


def hints_used(used: dict[str, int]) -> str:
    return (
        "Hints used: "
        + listed([f"{name} {number}" for name, number in used.items() if number])
        + "."
    )
