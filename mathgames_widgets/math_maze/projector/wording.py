"""What Math Maze says at the front of the class. A translator replaces this file."""

from ...arithmetic.wording import count

VERSIONS = {"original": "Original: + − × ÷", "simplified": "Simplified: only + and −"}
DEAL = "Deal"
HAND = "Hand"
TARGET = "Target"
RED = "Red card"
BAR = "Bar"
TAP = "Tap in the hand, and then the target."
NO_HAND = "Tap in the cards of the hand first."
NO_TARGET = "Press Target, and tap in the number to make."
BAD_TARGET = "The target is a whole number of up to {digits} digits, like 24."
UNFINISHED = "That is true so far, but it is not finished. Give all the steps in one go."
CREATE = "Make a problem with the red card and one from the hand."
PROBLEM = "{problem} sets the target {answer}."
CHOICE = "Player's Choice: throw cards away."
TITLE = "Turn {number}: {name} {does}"
DOES = {"create": "makes a problem", "solve": "solves", "discard": "chooses"}
CREATED = "{name} made {problem}."
SOLVED = "{name} found {expression}, with {cards}."
TRIED = "{name} tried {text}."


def score(cards: int) -> str:
    return count(cards, "card left", "cards left")
