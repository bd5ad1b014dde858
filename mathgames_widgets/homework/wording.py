"""Every sentence that a pupil meets in homework. A translator replaces this file."""

from ..arithmetic.symbols import MAX_CHARACTERS

CHANGE = "Change my answer"
ALL_DONE = "You have done them all! Now press Hand in."
TYPE_YOUR_NAME = "Type your first name and your last name."
ANOTHER_NAME = "That is a different name. If it is yours, press Start."
WELCOME_BACK = "This is the work of {name}. If that is not you, press “Not you?”."
CHECK_SAVES = "Press Check to save your answer."
NO_MORE_HINTS = "There are no more hints for this one."
TRIED_ALREADY = "You have tried that one. Try something else."
TOO_LONG = f"That is too long. Use at most {MAX_CHARACTERS} letters."
FULL = "This homework is full. Press Hand in."
NOT_SAVED = (
    "Your work is not being saved ({cause}). Press Hand in now to keep a copy, "
    "and tell your teacher."
)
NEWER = "Your earlier work needs a newer mathgames. It is safe. Tell your teacher."
DAMAGED = "This homework will not open. {cause} Ask your teacher for a new copy."
STILL = "To begin, choose Run ▸ Run All Cells."
INTRODUCTION = (
    "Choose **Run ▸ Run All Cells** to begin. Your answers are saved as you go. "
    "When you have finished, press **Hand in**."
)
SAMPLE = "Sample homework"


def done(number: int, of: int) -> str:
    return f"{number} of {of} done"


def tries(left: int, tried: bool) -> str:
    many = "1 try" if left == 1 else f"{left} tries"
    return f"You have {many} left." if tried else f"You have {many}."


def hint(number: int, of: int, words: str) -> str:
    return f"Hint {number} of {of}. {words}"


def saved(answer: str, changing: bool) -> str:
    if changing:
        return f"Your answer is still {answer}, until you give a new one."
    return f"Your answer is saved: {answer}. Your teacher will mark it."
