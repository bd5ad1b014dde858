import json
import re
import subprocess
import sys
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets import math_eclipse
from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.math_eclipse import CARD_DICE, odds
from tests.math_eclipse import brute_force

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
CARDS = [*range(-10, 0), *range(1, 11)]
STEP = st.lists(st.lists(st.integers(0, 12), min_size=1, max_size=4), min_size=1, max_size=3)


def three(found):
    return found.win, found.tie, found.lose


@pytest.mark.parametrize("case", CASES)
def test_the_known_odds(case):
    expected = tuple(Fraction(case[end]) for end in ("win", "tie", "lose"))
    assert three(odds(case["card"], case["other"])) == expected


def test_all_400_pairs_agree_with_the_brute_force():
    chart = math_eclipse.odds_map().value
    assert len(chart) == 400
    for card, other in product(CARDS, CARDS):
        win, tie, lose = brute_force.odds(card, other)
        assert three(odds(card, other)) == (win, tie, lose)
        assert chart[card, other] == win / (win + lose) > 0


@given(st.sampled_from(CARDS), st.sampled_from(CARDS), STEP, STEP, STEP, STEP, st.booleans())
def test_any_dice_agree_with_the_brute_force(card, other, a, b, c, d, two_steps):
    dice = {card: (a, b if card < 0 and two_steps else []), other: (c, d if other < 0 else [])}
    table = {
        number: " then ".join(" + ".join(map(str, step)) for step in steps if step)
        for number, steps in dice.items()
    }
    expected = brute_force.odds(card, other, dice.get)
    if expected[1] == 1:
        with pytest.raises(ValueError, match="can only ever tie"):
            odds(card, other, table)
        return
    found = odds(card, other, table)
    assert three(found) == expected
    assert found.win_after_ties == expected[0] / (1 - expected[1])
    leaves = [leaf for top in found.branches("A", "B") for leaf in top["branches"] or [top]]
    for side, chance in zip((0, None, 1), expected, strict=True):
        assert sum(x["share"] for x in leaves if x["side"] == side) == pytest.approx(float(chance))


def test_the_map_never_rounds_a_chance_to_never_or_always():
    cells = re.findall(r"<td[^>]*>([^<]*)</td>", math_eclipse.odds_map()._repr_html_())
    assert (len(cells), cells[0], cells[19], cells[380]) == (400, "50", "&lt;1", "&gt;99")


def test_the_tree_multiplies_along_a_path():
    stuck, out = worded(odds(2, -6).branches("Red", "Blue"))
    assert (stuck["label"], stuck["working"]) == ("Blue is stuck, so Red wins", "5⁄18")
    assert out["branches"][2]["working"] == "13⁄18 × 1297⁄2808 = 1297⁄3888"


@pytest.mark.parametrize(
    ("start", "amount", "says"),
    [
        (-6, 8, "−6 + 8 = 2\nStart on −6. Go right: 6 hops to reach 0, then 2 more."),
        (-6, 6, "−6 + 6 = 0\nStart on −6. Go 6 hops to the right."),
        (1, -4, "1 + (−4) = −3\nStart on 1. Go left: 1 hop to reach 0, then 3 more."),
        (3, 0, "3 + 0 = 3\nStart on 3. There are no hops, so stay there."),
    ],
)
def test_a_move_bridges_through_zero(start, amount, says):
    assert str(math_eclipse.move(start, amount)) == says


@pytest.mark.parametrize(
    ("one", "other", "says"),
    [
        (-8, -2, "−8 < −2\n−2 is further right than −8.*Both are below 0, and −2 is closer"),
        (1, -9, "1 > −9\n1 is further right.*−9 is below 0, and 1 is above 0"),
        (0, -1, r"0 > −1\n0 is further right.*−1 is below 0\.$"),
        (4, 4, "4 = 4\nBoth are on 4"),
    ],
)
def test_a_comparison_says_why(one, other, says):
    assert re.match(says, str(math_eclipse.compare(one, other)))


@pytest.mark.parametrize("card", range(-10, 0))
def test_the_escape_grid_marks_just_the_good_rolls(card):
    good = [a + b for a, b in product(brute_force.D6, repeat=2) if card + a + b >= 0]
    grid = math_eclipse.escape(card)
    cells = re.findall(r"<td[^>]*>([^<]*)</td>", grid._repr_html_())
    assert (grid.value, len(cells)) == (Fraction(len(good), 36), 36)
    assert [int(cell.split()[0]) for cell in cells if "✓" in cell] == good


def test_an_escape_with_other_dice():
    assert math_eclipse.escape(-3, {-3: "d4"}).value == Fraction(1, 2)
    assert math_eclipse.escape(-4, {-4: "3d2"}).value == Fraction(7, 8)


@pytest.mark.parametrize(("card", "other"), [(4, None), (-6, -2), (-6, 2), (-1, 9)])
def test_the_generating_function_expands_to_the_landings(card, other):
    chances, x = math_eclipse.landings(card, other).value, sympy.Symbol("x")
    expanded = sympy.expand(math_eclipse.generating_function(card, other))
    assert expanded == sum(chance * x**number for number, chance in chances.items())
    assert sum(chances.values()) == 1


def test_minus_one_is_stronger_than_two_and_even_three():
    ranked = math_eclipse.ranking()
    assert ranked.value[-1] == sum(brute_force.beats(-1, other) for other in CARDS) / 20
    assert list(ranked.value.values()) == sorted(ranked.value.values(), reverse=True)
    assert ranked.value[4] > ranked.value[-1] > ranked.value[3] > ranked.value[2]
    assert "−1 is a stronger card than 3" in str(ranked)
    assert "stronger" not in str(math_eclipse.ranking("positive"))


def test_solving_needs_neither_sympy_nor_jupyter():
    code = "import sys, mathgames_widgets as m; m.math_eclipse.ranking(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sympy", "ipywidgets"} & set(loaded)


@pytest.mark.parametrize(
    ("dice", "error", "says"),
    [
        ({5: "d0"}, ValueError, "Card 5 has a die with no sides"),
        ({-2: "d6 then []"}, ValueError, "Card −2 has a die with no sides"),
        ({5: ""}, ValueError, "Card 5 cannot roll ''"),
        ({5: "0d6"}, ValueError, "Card 5 cannot roll"),
        ({5: "[1 -2]"}, ValueError, "Card 5 cannot roll"),
        ({5: "[" + "1" * 900}, ValueError, "Card 5 cannot roll"),
        ({5: "d6 then d6"}, ValueError, "Card 5 has too many steps"),
        ({5: "7d6"}, ValueError, "Card 5 rolls too many dice"),
        ({5: "2d51"}, ValueError, "Card 5 can move too far"),
        ({5: str([1] * 21)}, ValueError, "Card 5 lists too many faces"),
        ({5: "d6" * 600}, ValueError, "Card 5 has its dice in over 1,000"),
        ({5: 2}, TypeError, "Card 5 needs its dice as text"),
        ({5: "[3 3]"}, ValueError, "Card 5 against card 5 can only ever tie"),
        ({0: "d6"}, ValueError, "no card 0"),
        ({range(9, 10**12): "d6"}, ValueError, "from -10 to 10, not 11"),
    ],
)
def test_a_table_that_cannot_work_names_the_card(dice, error, says):
    with pytest.raises(error, match=says):
        math_eclipse.odds_map(card_dice={**CARD_DICE, **dice})


@pytest.mark.parametrize(
    ("ask", "error", "says"),
    [
        (lambda: odds(0, 4), ValueError, "no card 0"),
        (lambda: odds("3", 4), TypeError, "whole number"),
        (lambda: odds(3, 4, {3: "d6"}), ValueError, "no card 4"),
        (lambda: odds(3, 4, ["d6"]), TypeError, "CARD_DICE"),
        (lambda: math_eclipse.escape(3), ValueError, "from −10 to −1"),
        (lambda: math_eclipse.move(1, 0.5), TypeError, "whole number"),
        (lambda: math_eclipse.ranking("al"), ValueError, "Did you mean 'all'"),
    ],
)
def test_a_wrong_argument_says_what_would_work(ask, error, says):
    with pytest.raises(error, match=says):
        ask()
