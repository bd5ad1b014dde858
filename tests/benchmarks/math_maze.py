"""The 24 game beside a plain cached recursion, and Countdown beside a solver from PyPI."""

import io
from contextlib import redirect_stdout
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations

import countdown_numbers_solver

from mathgames_widgets.math_maze import same, solvable, solve
from tests.benchmarks._timing import in_turns, report, timed

HANDS = list(combinations_with_replacement(range(1, 14), 4))
COUNTDOWN = [25, 50, 75, 100, 3, 6]


def our_24():
    return [solvable(hand, 24, 4, 4, fractions=True) for hand in HANDS]


def _next_hands(numbers):
    for (i, a), (j, b) in permutations(enumerate(numbers), 2):
        rest = [number for k, number in enumerate(numbers) if k not in (i, j)]
        for made in [a + b, a - b, a * b] + ([a / b] if b else []):
            yield tuple(sorted([made, *rest]))


def stopping_24():
    """It stops at a hand's first solution."""

    @cache
    def makes(numbers):
        return numbers[0] == 24 if len(numbers) == 1 else any(map(makes, _next_hands(numbers)))

    return [makes(tuple(map(Fraction, hand))) for hand in HANDS]


def plain_24():
    """It finds all that a hand can make."""

    @cache
    def values(numbers):
        if len(numbers) == 1:
            return set(numbers)
        return set().union(*map(values, _next_hands(numbers)))

    return [24 in values(tuple(map(Fraction, hand))) for hand in HANDS]


def our_952():
    return [str(way) for way in solve(COUNTDOWN, 952, max_cards=6)]


def peer_952():
    with redirect_stdout(io.StringIO()) as printed:
        countdown_numbers_solver.solve(COUNTDOWN, 952)
    return printed.getvalue().splitlines()[:-1]  # the last line is the total


def ways_to_zero(fractions):
    return solve([0, 2, 3, 5, 7, 11], 0, max_cards=6, fractions=fractions)


def main():
    (ours, seconds), (theirs, baseline), (also, early) = in_turns(
        our_24, plain_24, stopping_24, times=5
    )
    assert ours == theirs == also
    report("Math Maze, which hands make 24", seconds, baseline, faster=130)
    print(f"       a recursion that stops early: {early:.1f} s; {early / seconds:.0f} times faster")

    (ours, seconds), (theirs, baseline) = in_turns(our_952, peer_952, times=7)
    assert len(ours) == len(theirs) == 2
    assert all(any(same(one, other) for other in theirs) for one in ours)
    report("Math Maze, every way to 952", seconds, baseline, faster=6)

    for fractions in (False, True):
        (first, seconds), (_, baseline) = in_turns(
            lambda f=fractions: ways_to_zero(f)[:5], our_952, times=7
        )
        report(f"Math Maze, the first 5 ways to 0 with {fractions=}", seconds, baseline, within=10)
        every, seconds = timed(list, ways_to_zero(fractions))
        assert first == every[:5]
        print(f"       Math Maze, {len(every):,} ways to 0 with {fractions=}: {seconds:.1f} s")


if __name__ == "__main__":
    main()
