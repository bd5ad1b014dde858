"""Steps of every family, with the awkward ones first."""

import random
from functools import cache
from itertools import product

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.school import School, Taught

AWKWARD = {
    "adding": "0 + 0, 0 + 7, 340 + 0, 1 + 1, 5 + 5, 9 + 6, 8 + 7, 10 + 10, 27 + 15, 36 + 47, "
    "99 + 1, 198 + 57, 999 + 999, 1000 + 1000, 4096 + 5904, 9999 + 1, 34 + 205, "
    "123456 + 987654",
    "taking": "0 − 0, 7 − 0, 7 − 7, 2 − 1, 10 − 5, 15 − 7, 71 − 68, 52 − 38, 63 − 27, "
    "100 − 1, 302 − 148, 1000 − 999, 1000 − 1, 5003 − 2997, 4444 − 4444, "
    "9000 − 4567, 1000000 − 123457",
    "times": "0 × 0, 6 × 0, 1 × 1, 1 × 47, 2 × 2, 7 × 8, 9 × 9, 12 × 12, 4 × 50, 10 × 10, "
    "23 × 14, 99 × 99, 205 × 4, 1000 × 1000, 4096 × 7, 1234 × 5678, 123456 × 789",
    "sharing": "0 ÷ 5, 5 ÷ 1, 7 ÷ 7, 4 ÷ 2, 56 ÷ 7, 612 ÷ 6, 600 ÷ 30, 1000 ÷ 8, 9999 ÷ 9, "
    "7 ÷ 2, 2 ÷ 8, 1 ÷ 3, 100 ÷ 7, 9801 ÷ 99, 17 ÷ 4096, 7006652 ÷ 1234",
    "signed": "−6 + 8, 5 − (−3), 3 − 8, 0 − 4, −4 − 5, −7 + 7, −3 − (−3), 0 + (−2), −5 + 0, "
    "−1 + (−1), −450 + 1200, −3 × (−4), −1 × (−1), 0 × (−4), 12 ÷ (−3), −7 ÷ 2, "
    "−2048 ÷ (−64), 3 × (−4), −7 × (−8), −9 × 6, −2 − (−5), 0 − (−3), −7 + 4, 5 + (−3), "
    "−1⁄2 + 1⁄3, 2⁄3 − (−1 1⁄2), −0.5 − 0.25, 4 × (−1.5), −3⁄4 ÷ (−1⁄2), 0 ÷ (−5), "
    "−1234567 − (−7654321), 1 − 1000000, −1234567 × (−7654321), −12 ÷ (−3)",
    "fractions": "1⁄2 + 1⁄3, 2⁄4 + 1⁄4, 1⁄2 + 1⁄2, 1⁄3 − 1⁄3, 1 − 3⁄8, 1⁄4 − 5⁄6, 1 1⁄2 + 2 3⁄4, "
    "2⁄3 × 3⁄4, 5 × 2⁄3, 0 × 1⁄2, 3 ÷ (1⁄2), 1⁄2 ÷ 3, 2⁄3 ÷ (3⁄4), −1⁄2 × 2⁄3, "
    "17⁄36 + 11⁄35, 4⁄2 + 1, 2⁄3 + 0, 0 + 1 3⁄4, 5⁄6 − 0, 17⁄99 + 0, 0 ÷ (2⁄3), "
    "3 1⁄4 − 1 2⁄3, 23 2⁄3 + 40, 2 1⁄2 × 1 1⁄3, 2 1⁄2 ÷ (1⁄4), 0.25 × 2⁄3, 3⁄4 ÷ 0.5",
    "decimals": "0.90 + 0, 0.90 − 0.89, 5 − 4.85, 3.45 + 1.99, 9.1 − 5.118, 0.099 + 550004005410, "
    "0.7 + 0.5, 0.25 + 0.5, 1 − 0.01, 0.5 − 0.5, 0.3 − 1.2, 0.2 × 0.3, 2.5 × 4, "
    "3.7 × 10, 1.2 ÷ 4, 3 ÷ 0.5, 1 ÷ 0.3, 0.5 + 1⁄4, 1234.5 + 0.001",
    "gaps": "□ − 4 = 9, □ + 5 = 12, 12 = 5 + □, 20 − □ = 9, □ × 3 = 12, □ ÷ 3 = 4, "
    "12 ÷ □ = 3, □ + 0 = 0, □ + 7 = 7, □ × 5 = 0, □ + 9 = 4, □ × (−3) = 12, "
    "1⁄4 + □ = 5⁄6, □ − 1234 = 8766, □ × 2 + 4 = 8, 0.5 × □ = 2, "
    "(□ + 1) × 3 = 12, 20 − □ × 2 = 6, 24 ÷ (□ − 1) = 4, −7 − □ = −2, □ ÷ (−2) = 1⁄4, "
    "□ + 1234567 = 7654321, 6 × □ = 7407402",
}


def _made(family, pick):
    def whole():
        return pick.randrange(1, 10 ** pick.choice([1, 1, 2, 2, 2, 3, 4]))

    def part():
        bottom = pick.choice([2, 3, 4, 5, 6, 8, 10, 12])
        return f"({pick.randrange(1, bottom + 3)}⁄{bottom})"

    def point():
        return f"{whole() / pick.choice([10, 10, 100]):g}"

    def either(number):
        return f"({pick.choice(['', '−'])}{number})"

    a, b, sign = whole(), whole(), pick.choice("+−×÷")
    small = pick.randrange(2, 13)
    return {
        "adding": f"{a} + {b}",
        "taking": f"{a + b} − {b}",
        "times": f"{a} × {pick.choice([small, small, b])}",
        "sharing": pick.choice([f"{a * small} ÷ {small}"] * 3 + [f"{a * b} ÷ {b}", f"{a} ÷ {b}"]),
        "signed": f"−{small * pick.choice([1, 3, a])} {sign} {either(pick.choice([3, small, b]))}",
        "fractions": f"{pick.choice([part(), part(), small])} {sign} {part()}",
        "decimals": f"{point()} {sign} {pick.choice([point(), small])}",
        "gaps": pick.choice(
            [f"□ {sign} {small} = {small * a}", f"{a * small} {sign} □ = {pick.choice([a, b])}"]
        ),
    }[family]


@cache
def steps(family, count=300):
    pick = random.Random(family)
    texts = [*AWKWARD[family].split(", "), *(_made(family, pick) for _ in range(count))]
    return [step for text in dict.fromkeys(texts) for step in explain(text).steps]


def every_small_step():
    """All that the youngest can meet."""
    texts = (f"{a} {sign} {b}" for a, sign, b in product(range(-3, 21), "+−×÷", range(-3, 13)))
    return [step for text in texts for step in explain(text).steps if step.result is not None]


def teaching(**uses):
    return School(tuple(Taught(*each) for each in uses.items()))
