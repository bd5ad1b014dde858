"""The sentences that Practice, quizzes and homework share. A translator replaces this file."""

YOU = "You"
NEXT = "Next puzzle"
CHOOSE = "Choose {choices}."


def which(number: int, of: int) -> str:
    return f"Puzzle {number} of {of}."
