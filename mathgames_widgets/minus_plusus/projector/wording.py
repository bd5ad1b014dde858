"""What Minus-Plusus says at the front of the class. A translator replaces this file."""

VERSIONS = {
    "original": "Original: two digits needed",
    "simplified": "Simplified: any numbers",
}
DICE = "Dice"
TAP = "Tap in the dice that lie on the table."
NO_DICE = "Tap in some dice first."
QUESTION = "Make {goal} with these dice."
WORTH = "{statement} is worth {points}."
ROUND = "Round {number}"
TRIED = "{name} tried {statement}."
GAVE_UP = "{name} gave up."
NONE = "{name} found none."
TOO_LATE = "{name} ran out of time."
