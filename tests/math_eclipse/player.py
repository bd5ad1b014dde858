"""How a careless child plays Math Eclipse, for the tests that every game must pass."""

from mathgames_widgets import Bot, MathEclipse, math_eclipse
from mathgames_widgets.math_eclipse.game import MathEclipseGame

BOARD, GAME = MathEclipse, MathEclipseGame
OWN_DICE = {**math_eclipse.CARD_DICE, -3: "d8 + [0 0 5] then d4", 5: "d20"}
TABLES = [
    (["Red", Bot("easy")], {"cards": "negative"}),
    ([Bot(), Bot()], {"duels": 4}),
    (["Red", "Blue"], {"duels": 3, "deal": [(-6, 2)], "rolls": [(3, 5), (1, 2), (1, 2)]}),
    ([Bot("hard"), "Blue"], {"duels": 4, "card_dice": OWN_DICE, "deal": [(5, -3)]}),
    (["Red", "Blue"], {"cards": "positive", "guided": False}),
    (["Red", Bot()], {"version": "subtraction", "duels": 3, "deal": [(6, -2), (3, 8)]}),
    ([Bot(), "Blue"], {"version": "signed", "duels": 2, "deal": [(-2, 3), (4, -1)]}),
]


def offers(scene):
    """The buttons on the felt."""
    return [*scene["verdicts"], *scene["signs"]]


def right_number(state):
    if state.phase == "place":
        return state.mats[state.seat].card
    return state.throws[-1].end


def fill(sitting, move, chance):
    """The `what` of a move that the board fills in."""
    if move["kind"] == "hint":
        return chance.choice(["", "0", "?"])
    right = right_number(sitting.state)
    return str(chance.choice([right, right, right, right - 1, "oops"]))
