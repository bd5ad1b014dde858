"""How a careless child plays Math Maze, for the tests that every game must pass."""

from mathgames_widgets import Bot, MathMaze
from mathgames_widgets.math_maze import solve
from mathgames_widgets.math_maze.game import MathMazeGame
from mathgames_widgets.math_maze.problems import Creating

BOARD, GAME = MathMaze, MathMazeGame
TABLES = [
    (["Red", Bot("easy")], {}),
    (["Red", "Blue"], {"bar": "beginners", "operations": "+−"}),
    (["Red", "Blue", Bot("hard")], {}),
    (["Red", "Blue", "Green"], {"open_hands": True, "red_first": True, "min_cards": 2}),
    ([Bot(), "Red"], {"failed_solver_creates": True, "max_turns": 5}),
    ([Bot()] * 5 + ["Red"], {"green": [2, 3, 50] * 14, "red": [12]}),
    (["Red", Bot("medium")], {"version": "signed", "max_turns": 12}),
    (["Red", "Blue", Bot("easy")], {"version": "fractions", "max_turns": 12}),
]


def offers(scene):
    return []


def fill(sitting, move, chance):
    state, options = sitting.state, sitting.activity.table.game.options
    hand, public = state.hands[move["by"]], state.public
    if move["kind"] == "hint":
        return chance.choice(["", str(hand[0]), f"{hand[-1]} ×", "?"])
    if move["kind"] == "discard":
        return " ".join(map(str, hand[-2:]))
    if move["kind"] == "create":
        right = Creating(state.reds[0], public.face, hand, numbers=options.numbers).problems
    else:
        right = list(solve(hand, public.problem.answer, version=options.version))
    step = f"{hand[0]} + {hand[-1]} = {hand[0] + hand[-1]}"
    return (
        str(chance.choice(right)) if right and chance.random() < 0.7 else chance.choice([step, "?"])
    )
