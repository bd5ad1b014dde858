"""Seeded problems, each with the answer of a child who has a slip or two. It shares no code."""

import random


def sum_slips(pick):
    """For each slip in one operation: the two numbers, the sign, and what the child gets."""
    tens, ones = pick(3, 9), pick(0, 7)
    less_tens, more_ones = pick(1, tens - 1), pick(ones + 1, 9)
    x, y, small, start = pick(3, 9), pick(3, 9), pick(2, 6), pick(1, 9)
    carry_a, carry_b = pick(5, 9), pick(5, 9)
    return {
        "smaller_from_larger": (
            10 * tens + ones,
            "−",
            10 * less_tens + more_ones,
            10 * (tens - less_tens) + more_ones - ones,
        ),
        "drops_the_carry": (
            10 * small + carry_a,
            "+",
            20 + carry_b,
            10 * (small + 2) + carry_a + carry_b - 10,
        ),
        "turns_it_round": [(small, "−", small + x, x), (small, "÷", small * x, x)][pick(0, 1)],
        "table_neighbour": (x, "×", y, (x + [-1, 1][pick(0, 1)]) * y),
        "zero_and_one": [(x, "×", 0, x), (x, "×", 1, x + 1), (x, "+", 0, 0)][pick(0, 2)],
        "counts_the_start": [(x, "+", y, x + y - 1), (x + 9, "−", y, x + 10 - y)][pick(0, 1)],
        "drops_the_sign": (-start, "+", y, start + y),
        "wrong_way": (-start, "+", y, -start - y),
        "skips_zero": (-start, "+", start + small, small + 1),
    }


def planted(seed):
    """(slip, problem, answer) for every slip. One in a sum also comes in a longer sum."""
    chance = random.Random(seed)
    pick = chance.randint
    a, b, c = pick(2, 9), pick(2, 9), pick(2, 9)
    yield "left_to_right", f"{a} + {b} × {c}", (a + b) * c
    yield "multiplies_first", f"{a * b * c} ÷ {b} × {c}", a
    yield "adds_first", f"{a + b + c} − {b} + {c}", a
    yield "ignores_brackets", f"({a} + {b}) × {c}", a + b * c
    yield "ignores_brackets", f"{a} × ({b} + {c})", a * b + c
    yield "answer_comes_next", f"{a + c} + {b} = □ + {c}", a + b + c * pick(1, 2)
    yield "answer_comes_next", f"{a} × {b} = {a * b} + {c} = {a * b + c}", True
    yield "reverses_relation", f"{a + b + c} < {a} + {b}", True
    yield "excludes_equal", f"{a + b} ≤ {a} + {b}", False
    yield "negatives_by_size", f"−{a + b} > −{a}", True
    for slip, (left, sign, right, wrong) in sum_slips(pick).items():
        yield slip, f"{left} {sign} {right}", wrong
        yield slip, f"{left} {sign} {right} + {c + 20}", wrong + c + 20


def planted_in_pairs(seed):
    """(slips, problem, answer), where the child's working has both slips in turn."""
    pick = random.Random(seed).randint
    slips, times = sum_slips(pick), pick(3, 9)
    for slip in ("smaller_from_larger", "drops_the_carry"):
        left, sign, right, wrong = slips[slip]
        yield ("left_to_right", slip), f"{left} {sign} {right} × {times}", wrong * times
    left, sign, right, wrong = slips["drops_the_carry"]
    more = wrong + pick(11, 30)
    yield ("drops_the_carry", "turns_it_round"), f"{left} + {right} − {more}", more - wrong


def planted_in_a_gap(seed):
    """(slip, problem, answer), where the gap is undone rightly and the sum for it goes wrong."""
    slips = sum_slips(random.Random(seed).randint)
    for slip in ("smaller_from_larger", "drops_the_carry", "table_neighbour"):
        left, sign, right, wrong = slips[slip]
        opposite = {"−": "+", "+": "−", "×": "÷"}[sign]
        yield slip, f"□ {opposite} {right} = {left}", wrong
