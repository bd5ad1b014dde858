"""Each row of docs/programmers/limits.md: its figure is allowed, and one more is refused."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from mathgames_widgets import (
    Dice,
    DuelExperiment,
    MathEclipse,
    MathMaze,
    MinusPlusus,
    NumberLine,
    Practice,
    Question,
    Quiz,
    explain,
    math_eclipse,
    math_maze,
    minus_plusus,
)
from tests.homework.limits import HOMEWORK
from tests.live.limits import LIVE
from tests.storage.limits import FILES

PAGE = Path(__file__).parents[1].joinpath("docs/programmers/limits.md").read_text("utf-8")
STATED = {
    what: int(figure.replace(",", ""))
    for what, figure in re.findall(r"^\| (.+?) \| ([\d,]*\d)", PAGE, re.MULTILINE)
}


def names(count):
    return [f"Child {n}" for n in range(count)]


def saved_game(megabytes):
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        MinusPlusus(["Ann"]).save(path)
        path.write_bytes(path.read_bytes().ljust(megabytes * 10**6))
        MinusPlusus.load(path)


def searching(cards):
    return lambda n: math_maze.solve(range(1, n + 1), 24, max_cards=cards)


def card_five(dice):
    return math_eclipse.odds(5, 1, {**math_eclipse.CARD_DICE, 5: dice})


def arcs(count):
    line = NumberLine(0, 100)
    for _ in range(count):
        line.add(1)


def duels_in_all(count):
    experiment = DuelExperiment()
    experiment._activity.duels = count - 1
    experiment.run(1)


TRIES = {
    "typed text": lambda n: explain("1".ljust(n)),
    "brackets inside brackets": lambda n: explain("(" * n + "1" + ")" * n),
    "a player's name": lambda n: MinusPlusus(["A" * n]),
    "a clock": lambda n: MinusPlusus(seconds=n),
    "a saved game": saved_game,
    "its players": lambda n: MinusPlusus(names(n)),
    "`goal`": lambda n: MinusPlusus(goal=n),
    "your own `dice`": lambda n: MinusPlusus(dice=["1 2 3 +"] * n),
    "the faces of your own die": lambda n: MinusPlusus(dice=["1" * n, *["1 2 +"] * 6]),
    "its set `rolls`": lambda n: MinusPlusus(rolls=["1 2 3 1 5 +"] * n),
    "a roll": lambda n: minus_plusus.solve("+".ljust(n, "1")),
    "its seats": lambda n: MathMaze(names(n)),
    "`max_turns`": lambda n: MathMaze(max_turns=n),
    "a deck": lambda n: MathMaze(red=[1] * n),
    "the different cards in a deck": lambda n: MathMaze(red=range(1, n + 1)),
    "a card in a deck": lambda n: MathMaze(red=[n]),
    "the faces of the `bar`": lambda n: MathMaze(bar="+" * n),
    "a hand for the solver or `ExpressionBuilder`": lambda n: math_maze.solve([1] * n, 2),
    "a card for the solver": lambda n: math_maze.solve([-n], 2),
    "the cards in a solution": lambda n: math_maze.solve([1] * 7, 2, max_cards=n),
    "the different cards, for solutions of three": searching(3),
    "the different cards, for solutions of four": searching(4),
    "the different cards, for solutions of five": searching(5),
    "the different cards, for solutions of six": searching(6),
    "`duels`": lambda n: MathEclipse(duels=n),
    "set throws in `rolls`": lambda n: MathEclipse(rolls=[(1, 2)] * n),
    "the dice in a card's step": lambda n: card_five(f"{n}d6"),
    "the highest faces of a step, added up": lambda n: card_five(f"d{n}"),
    "a die with listed faces": lambda n: card_five(f"[{'2 ' * n}]"),
    "a card's dice, written out": lambda n: card_five("d6".ljust(n)),
    "the puzzles between two summaries of `Practice`": lambda n: Practice(count=n),
    "`Dice`": Dice,
    "the sides of one of `Dice`": lambda n: Dice(sides=n),
    "a face of `Dice`": lambda n: Dice([["a" * n]]),
    "a number for `NumberLine`, `move` or `compare`": lambda n: NumberLine(max=n),
    "the arcs on a `NumberLine`": arcs,
    "the `tokens` of a `NumberLine`": lambda n: NumberLine(tokens=[1] * n),
    "the parts of one whole on a `NumberLine`": lambda n: NumberLine(step=f"1/{n}"),
    "a run of `DuelExperiment`": lambda n: DuelExperiment().run(n),
    "all the runs of a `DuelExperiment`": duels_in_all,
    "the questions of a `Quiz`": lambda n: Quiz([Question("How many?", 1)] * n),
    "the choices of a `Question`": lambda n: Question("Which?", 1, choices=range(n)),
    **HOMEWORK,
    **FILES,
    **LIVE,
}


@pytest.mark.parametrize("what", sorted(STATED.keys() | TRIES.keys()))
def test_the_limit_is_as_stated(what):
    TRIES[what](STATED[what])
    with pytest.raises(ValueError, match=r"\d"):
        TRIES[what](STATED[what] + 1)
