"""The simulation by which the decks of our own versions were chosen."""

import random
from statistics import mean

import pytest

from mathgames_widgets.math_maze import solvable
from mathgames_widgets.math_maze.options import Options
from mathgames_widgets.math_maze.problems import Creating
from mathgames_widgets.math_maze.versions import HAND


def solved(deals, **options):
    """In percent: a creator with a full hand sets any problem, for a hand of one to seven cards."""
    options, chance, shares = Options(**options), random.Random(1), []
    for deal in range(deals):
        cards = chance.sample(options.green, HAND + 1 + deal % HAND)
        table = chance.choice(options.red), chance.choice("+−×÷"), tuple(cards[:HAND])
        if made := Creating(*table, numbers=options.numbers).problems:
            answers = [problem.answer for problem in made]
            shares.append(mean(solvable(cards[HAND:], n, version=options.version) for n in answers))
    return 100 * mean(shares)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("version", "even"), [("signed", {"green": 3, "red": 1}), ("fractions", {"green": 6, "red": 2})]
)
def test_about_as_many_problems_can_be_solved_as_in_the_printed_game(version, even):
    printed, ours = solved(7000), solved(7000, version=version)
    plain = solved(7000, version=version, **even)
    print(f"printed {printed:.1f}%, {version} {ours:.1f}%, with even decks {plain:.1f}%")
    assert abs(ours - printed) < min(4, abs(plain - printed))
