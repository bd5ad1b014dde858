"""The solver beside a brute force over every ordering, on the same seeded rolls.

Run it with: python run.py benchmark
"""

from statistics import mean

from mathgames_widgets.minus_plusus import solve
from mathgames_widgets.minus_plusus.options import Options
from mathgames_widgets.minus_plusus.throwing import throw
from mathgames_widgets.play.chance import Chance
from tests.benchmarks._timing import report, timed
from tests.minus_plusus import brute_force

COMPARED, SWEPT = 20, 1000


def fast(roll):
    found = solve(str(roll), two_digit=roll.relation == "=")
    return len(found), found[0].points


def slow(roll):
    found = list(brute_force.statements(roll.faces, roll.relation, roll.relation == "="))
    return len(set(map(brute_force.identity, found))), max(map(len, found))


def main():
    rolls = [throw(Options(), Chance(seed))[0] for seed in range(SWEPT)]
    ours = [timed(fast, roll) for roll in rolls]
    theirs = [timed(slow, roll) for roll in rolls[:COMPARED]]
    assert [answer for answer, _ in ours[:COMPARED]] == [answer for answer, _ in theirs]
    baseline = mean(seconds for _, seconds in theirs)
    same = mean(seconds for _, seconds in ours[:COMPARED])
    slowest, roll = max(
        (seconds, str(roll)) for (_, seconds), roll in zip(ours, rolls, strict=True)
    )
    _, its_baseline = timed(slow, next(each for each in rolls if str(each) == roll))
    report(f"Minus-Plusus, mean of {COMPARED} rolls", same, baseline)
    report(f"Minus-Plusus, slowest of {SWEPT} rolls ({roll})", slowest, its_baseline)


if __name__ == "__main__":
    main()
