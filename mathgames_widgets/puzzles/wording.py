"""The words that every game and puzzle uses."""

from ..language.phrases import _

CHECK = _("Check")
HINT = _("Hint")
START_AGAIN = _("Start again")
SHOW_ME = _("Show me")
NEXT_PUZZLE = _("Next puzzle")
WHICH_PUZZLE = _("Puzzle {number} of {count}.")
BY_ZERO = _("We cannot divide by zero.")
NOT_YET = _("Not yet.")
NOT_THIS_TIME = _("Not this time.")
TRY_AGAIN = _("Not yet. Try again.")
GOOD_START = _("Good start!")
