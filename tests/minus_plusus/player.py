"""How a careless child plays Minus-Plusus, for the tests that every game must pass."""

from mathgames_widgets import Bot, MinusPlusus
from mathgames_widgets.minus_plusus import solve
from mathgames_widgets.minus_plusus.game import MinusPlususGame

BOARD, GAME = MinusPlusus, MinusPlususGame
TABLES = [
    (players, {"version": version, "dive_in": dive_in, "goal": 12})
    for version in ("original", "simplified", "inequalities")
    for dive_in in (False, True)
    for players in (["Red"], ["Red", Bot("easy")], ["Red", "Blue", Bot("hard")], [Bot(), Bot()])
]


def offers(scene):
    """The buttons on the felt."""
    return [buzzer for buzzer in scene["buzzers"] if buzzer["live"]]


def fill(sitting, move, chance):
    """The `what` of a move that the board fills in."""
    found = solve(str(sitting.state.round.roll), sitting.activity.table.game.options.version)
    right = next(iter(found))
    return chance.choice([str(right), str(right), "1 + 1 = 30", "oops"])
