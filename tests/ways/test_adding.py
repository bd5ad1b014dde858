"""Adding and taking away: which way comes first, and that no step is left without one."""

import random
from graphlib import TopologicalSorter
from itertools import product

import pytest

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.school import teaching_in
from mathgames_widgets.arithmetic.ways.choosing import suited, way
from mathgames_widgets.arithmetic.ways.marks import Box
from mathgames_widgets.arithmetic.ways.way import Calculation
from tests.ways.steps import every_small_step, steps, teaching

FIRST = {
    "count_up": "71 − 68, 5 − 4.85",
    "round_and_adjust": "198 + 57, 3.45 + 1.99",
    "bridge_ten": "9 + 6, 6 + 9, 15 − 7",
    "columns": "302 − 148, 4567 + 3789, 123456 + 987654, 12.75 + 3.8",
    "count_on": "7 + 2, 2 + 47, 100 − 1, 0 + 0, 340 + 0, 7 − 0, 4444 − 4444, 0.5 − 0.5",
    "near_double": "6 + 7",
    "fill_frames": "5 + 5, 10 + 7, 9 − 5",
    "in_tens": "30 + 50, 1200 − 500, 0.7 + 0.5, 1 − 0.3",
    "blocks": "40 + 7, 47 − 7, 300 + 25",
    "one_part": "43 + 5, 40 − 7, 87 + 50",
}


def step_of(text):
    return explain(text).steps[0].calculation


@pytest.mark.parametrize("name", FIRST)
def test_which_way_comes_first(name):
    assert {text: suited(step_of(text))[0] for text in FIRST[name].split(", ")} == dict.fromkeys(
        FIRST[name].split(", "), name
    )


def ours():
    met = [*steps("adding"), *steps("taking"), *steps("decimals"), *every_small_step()]
    sums = [
        step.calculation for step in met if step.part.sign in "+−" and "⁄" not in str(step.part)
    ]
    return [step for step in sums if min(step.a, step.b, step.result) >= 0]


def test_every_step_has_a_way():
    assert [str(step) for step in ours() if not suited(step)] == []


def test_a_school_with_no_columns_or_blocks_has_a_way():
    pick = random.Random(1)
    numbers = {
        *range(31),
        *(int("".join(pick.choices("0001459", k=n % 12 + 1))) for n in range(70)),
    }
    sums = [Calculation(a, sign, b) for a, sign, b in product(numbers, "+−", numbers)]
    sums = [step for step in [*sums, *ours()] if step.result >= 0]
    with teaching_in(teaching(columns="never", blocks="never")):
        assert [str(step) for step in sums if not suited(step)] == []


@pytest.mark.parametrize("never", [(), ("columns", "blocks")])
def test_smaller_steps_come_to_an_end(never):
    leads_to, waiting = {}, ours()
    with teaching_in(teaching(**dict.fromkeys(never, "never"))):
        while waiting:
            if (step := waiting.pop()) not in leads_to:
                asked = way(suited(step)[0], step).small_steps
                leads_to[step] = [each.part for each in asked if each.part]
                waiting += leads_to[step]
    # It cannot put them in order if any step leads back to itself.
    assert len([*TopologicalSorter(leads_to).static_order()]) > len(set(ours()))


def test_an_exchange_across_a_zero_is_asked_for_a_place_at_a_time():
    assert way("columns", step_of("302 − 148")).lines == (
        *("10 + 0 = 10", "10 + 2 = 12", "12 − 8 = 4", "9 − 4 = 5"),
        "302 − 148 = 154",
    )


def in_columns():
    return [way("columns", step) for step in ours() if "columns" in suited(step)]


def test_the_blocks_that_are_left_make_the_answer():
    with_blocks = [each for each in in_columns() if any("block" in key for key in each.frames[0])]
    assert len(with_blocks) > 100
    for worked in with_blocks:
        there = (
            10 ** int(key.split()[1])
            for key, mark in worked.frames[-1].items()
            if key.startswith("block") and isinstance(mark, Box)
            if mark.paint not in ("white", "none")
        )
        assert sum(there) == worked.step.result, worked.step


def test_the_answer_under_the_columns_is_whole_only_at_the_end():
    def written(frame):
        row = [mark for key, mark in frame.items() if key.startswith("answer")]
        return "".join(str(mark.words) for mark in sorted(row, key=lambda mark: mark.x))

    for worked in in_columns():
        assert written(worked.frames[-2]).startswith("?"), worked.step
        digits = str(worked.step.result).replace(".", "")
        assert written(worked.frames[-1]).rstrip("0") == digits.rstrip("0"), worked.step
