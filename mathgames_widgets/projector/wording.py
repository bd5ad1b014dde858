"""Every sentence of the tools for the front of the class. A translator replaces this file."""

from collections.abc import Sequence
from datetime import datetime

from ..arithmetic.wording import count
from ..play.wording import duration

STILL = "This is a picture. To use it, choose Run ▸ Run All Cells."
VERSION = "Version"
SHOW_ONE = "Show an answer"
NEXT_ANSWER = "Next answer"
PREVIOUS_ANSWER = "Previous answer"
SHORTER = "A shorter one"
ANSWER_OF = "Answer {place:,} of {count:,}:"
NO_ANSWER = "There is no answer. It cannot be done."

REAL_TABLE = "Real table"
REAL_TABLE_RULES = [
    "Choose the game that is on your table, and tap in its pieces.",
    "Press Done. The class sees the pieces, and no answer.",
    "Press Show an answer. Next goes through its steps, and Next answer shows another.",
]
TAKE_BACK = "To take a piece back, tap it where it lies."
CLEAR = "Start again"
CHANGE = "Change"
DONE = "Done"

CHALLENGE = "Class challenge"
CHALLENGE_RULES = [
    "The whole class gets one roll or one hand. It has 10 to 40 answers.",
    "Pupils call out, and you tap or type what they say.",
    "The same answer in another order is a repeat: 2 + 3 and 3 + 2 count once.",
    "The bell stops nothing. Press Finish when you are ready to see what was missed.",
]
READY = "How many answers can we find together?"
READY_TIP = "There will be 10 to 40."
CLOCK = "Clock"
NO_CLOCK = "No clock"
LONGER = "Add a minute"
TIME_UP = "Time is up! Any last answers?"
FINISH = "Finish"
GO_BACK = "Back to the challenge"
KEEP_LOOKING = "Keep looking"
SHOW_MISSED = "Show one we missed"
SHOW_ALL = "Show them all"
ANOTHER = "New challenge"
NEW = "Yes! {answer} is a new one."
OURS = "We found this one."
MISSED = "We missed this one."
TAP_FOR_STEPS = "Tap an answer to see its steps."

REPLAY = "Replay"
REPLAY_RULES = [
    "Choose a saved game. Replay only reads it.",
    "Each turn shows the pieces, what the players did, and the scores after it.",
    "Ask the class what else could have been done. Then press What was possible?",
]
WHICH_GAME = "Which game shall we look at?"
NO_GAMES = "There is no saved game here yet."
NO_GAMES_TIP = "Play a game and come back, or look at an example."
EXAMPLE = "An example game"
ROBOTS = ("Blue", "Red")
LOOK_AGAIN = "Look again"
NOT_BEGUN = "{file} has no finished turn yet, so there is nothing to replay."
TURN = "Turn"
TURN_OF = "turn {place} of {count}"
NEXT_TURN = "Next turn"
PREVIOUS_TURN = "Previous turn"
POSSIBLE = "What was possible?"
STOPS_HERE = "The saved game stops here."


def clock(seconds: float | None) -> str:
    return NO_CLOCK if seconds is None else duration(seconds)


def time_left(seconds: float | None) -> str:
    if seconds is None:
        return "The clock is off."
    minutes, rest = divmod(round(seconds), 60)
    odd = f" and {count(rest, 'second')}" if rest else ""
    return f"{count(minutes, 'minute')}{odd} left."


def we_found(found: int, total: int) -> str:
    return f"We found all {total}!" if found == total else f"We found {found} of {total}."


def repeat(said: str, earlier: str) -> str:
    if said == earlier:
        return f"True, but we have {said} already."
    return f"True, but {said} is a repeat. It is {earlier}, put another way."


def missed(answers: Sequence[str]) -> str:
    return f"We missed {'; '.join(answers)}."


def saved(title: str, changed: datetime) -> str:
    return f"{title or 'Damaged'} · {changed.day} {changed:%b %Y, %H:%M}"
