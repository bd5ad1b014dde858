"""Which of the 1,820 hands make 24, beside a plain cached recursion over Fractions."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations

from mathgames_widgets.math_maze import solvable
from tests.benchmarks._timing import report, timed

HANDS = list(combinations_with_replacement(range(1, 14), 4))


@cache
def plainly(numbers):
    if len(numbers) == 1:
        return numbers[0] == 24
    return any(
        plainly(tuple(sorted([made, *(n for k, n in enumerate(numbers) if k not in (i, j))])))
        for (i, a), (j, b) in permutations(enumerate(numbers), 2)
        for made in [a + b, a - b, a * b] + ([a / b] if b else [])
    )


def main():
    ours, seconds = timed(lambda: [solvable(hand, 24, 4, 4, fractions=True) for hand in HANDS])
    theirs, baseline = timed(lambda: [plainly(tuple(map(Fraction, hand))) for hand in HANDS])
    assert ours == theirs
    report("Math Maze, 24 from all 1,820 hands", seconds, baseline)


if __name__ == "__main__":
    main()
