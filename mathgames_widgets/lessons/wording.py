"""Every sentence of a Quiz. A translator replaces this file."""

TITLE = "Quiz"
YES, NO = "Yes", "No"
YES_OR_NO = "Choose Yes or No."
RIGHT = "That is right!"
NOT_YET = "Not yet. Try again."
SHOW_ME = "Show me"
NEXT = "Next"
GUESS = "Make a guess."
WAS_I_RIGHT = "Was I right?"
MEND = "Sam slipped. Can you see where? Mend it."
SAMS_WAY = "Sam’s way"
REALLY = "What it really makes"
STILL = "This is a picture. To answer, choose Run ▸ Run All Cells."


def answer_is(answer: str) -> str:
    return f"The answer is: {answer}."


def guessed(answer: str) -> str:
    return f"Your guess: {answer}"


def sam_says(answer: str) -> str:
    return f"Sam says: {answer}"


def of_sam(words: str) -> str:
    """What would be said to a child who had slipped, said of Sam."""
    return words.replace("It looks as if you ", "Sam ").replace("You said", "Sam said")


def progress(number: int, of: int, stars: int) -> str:
    return f"{number} of {of} {'★' * stars}".strip()


def finished(stars: int, of: int) -> str:
    return f"All done! {stars} of {of} right first time. {'★' * stars}".strip()
