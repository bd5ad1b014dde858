"""The solver beside a brute force over every ordering, on the same seeded rolls."""

from dataclasses import replace
from itertools import cycle
from statistics import mean, median

from mathgames_widgets.chance import Chance
from mathgames_widgets.minus_plusus import solve
from mathgames_widgets.minus_plusus.options import Options
from mathgames_widgets.minus_plusus.throwing import throw
from tests.benchmarks._timing import report, timed
from tests.minus_plusus import brute_force

COMPARED, UNLIKE, UNEQUAL, SWEPT, SUSPECTS = 20, 10, 200, 1000, 10


def best(roll):
    return solve(str(roll))[0].points


def count_and_best(roll):
    found = solve(str(roll))
    return len(found), found[0].points


def plainly(roll):
    found = list(brute_force.statements(roll.faces, roll.relation, roll.relation == "="))
    return len(set(map(brute_force.identity, found))), max(map(len, found))


def beside_brute_force(roll):
    """Our seconds, from runs before and after it, and its own."""
    before = [timed(count_and_best, roll) for _ in range(2)]
    theirs, baseline = timed(plainly, roll)
    ours = before + [timed(count_and_best, roll) for _ in range(3)]
    assert all(answer == theirs for answer, _ in ours)
    return median(seconds for _, seconds in ours), baseline


def equations(rolls):
    unlike = [roll for roll in rolls if len(set(roll.faces)) == len(roll.faces)][:UNLIKE]
    for some, which in ((rolls[:COMPARED], "rolls"), (unlike, "rolls of all different faces")):
        ours, theirs = zip(*map(beside_brute_force, some), strict=True)
        report(f"Minus-Plusus, mean of {len(some)} {which}", mean(ours), mean(theirs), faster=400)

    def seconds(roll, times=1):
        return median(timed(count_and_best, roll)[1] for _ in range(times))

    # One timing can be unlucky, so the slowest few are timed again.
    slowest = max(sorted(rolls, key=seconds)[-SUSPECTS:], key=lambda roll: seconds(roll, 3))
    work = f"Minus-Plusus, slowest of {SWEPT:,} rolls ({slowest})"
    report(work, *beside_brute_force(slowest), faster=60)


def inequalities(rolls):
    """The same faces with = and with each of the other relations in turn."""
    unequal = [replace(roll, relation=sign) for roll, sign in zip(rolls, cycle("<>≤≥"))]
    for roll in unequal[:4]:
        assert plainly(roll) == count_and_best(roll) == (count_and_best(roll)[0], best(roll))
    turns = [
        (timed(count_and_best, roll)[1], timed(best, other)[1], timed(count_and_best, other)[1])
        for roll, other in zip(rolls, unequal, strict=True)
    ]
    equation, first, count = map(mean, zip(*turns, strict=True))
    report(f"Minus-Plusus, best inequality, mean of {len(rolls)}", first, equation, within=1)
    report(f"Minus-Plusus, inequalities counted, mean of {len(rolls)}", count, equation, within=5)


def main():
    rolls = [throw(Options(), Chance(seed))[0] for seed in range(SWEPT)]
    equations(rolls)
    inequalities(rolls[:UNEQUAL])


if __name__ == "__main__":
    main()
