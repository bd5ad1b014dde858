"""Negative cards and fraction cards, in the solver, the game and the puzzles."""

import json
import random
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets import Bot, ExpressionBuilder, MathMaze
from mathgames_widgets.math_maze import check, puzzle, solvable, solve
from mathgames_widgets.math_maze.game import MathMazeGame
from mathgames_widgets.math_maze.options import Options
from mathgames_widgets.math_maze.problems import Creating
from mathgames_widgets.projector.real_table import RealTableTool
from mathgames_widgets.puzzles.puzzle import posed
from tests.math_maze import brute_force
from tests.math_maze.test_whole_games import play_out
from tests.projector.teacher import Teacher
from tests.sitting import Screen, Sitting

OURS = pytest.mark.parametrize("version", ["signed", "fractions"])
HALF = Fraction(1, 2)


def dealt(version, cards, times):
    options, chance = Options(version=version), random.Random(version)
    for _ in range(times):
        yield chance.choice(options.red), chance.choice("+−×÷"), chance.sample(options.green, cards)


def table(version, hands, red, roll):
    options = {"version": version, "hands": hands, "reds": [red], "rolls": [roll]}
    return Sitting(MathMazeGame, ["Red", "Blue"], open_hands=True, **options).press("Roll")


@OURS
def test_the_solver_agrees_with_brute_force(version):
    count = 0
    for red, sign, (green, *hand) in dealt(version, 4, 80):
        target = brute_force.SIGNS[sign](Fraction(red), green)
        every = brute_force.solutions(hand, target)
        expected = [key for key, cost in every.items() if version == "fractions" or not cost[0]]
        found = solve(hand, target, version=version)
        trees = [brute_force.parse(str(way), hand) for way in found]
        assert sorted(brute_force.identity(tree, hand) for tree in trees) == sorted(expected)
        assert solvable(hand, target, version=version) == bool(expected)
        assert all(check(str(way), hand, target, version=version).ok for way in found)
        count += len(found)
    assert count > 50


@OURS
def test_the_problems_are_just_those_with_an_allowed_answer(version):
    for red, sign, hand in dealt(version, 4, 100):
        task = Creating(red, sign, tuple(hand), numbers=Options(version=version).numbers)
        allowed = set()
        for green in hand:
            for a, b in permutations((red, green)):
                answer = brute_force.SIGNS[sign](Fraction(a), b)
                legal = answer > 0 if version == "fractions" else answer.denominator == 1
                allowed |= {(green, answer)} if legal else set()
                typed = f"{a} {sign} {b} = {answer}"
                assert (getattr(task.judge(typed), "answer", None) == answer) == legal, typed
        assert sorted((each.green, each.answer) for each in task.problems) == sorted(allowed)


@pytest.mark.parametrize(
    ("typed", "hand", "target", "said"),
    [
        ("1/2+1/3", ["1/2", "1/3", 1, 2, 3], "5/6", "1⁄2 + 1⁄3 makes 5⁄6, with 2 cards"),
        ("3 ÷ 1/2", ["1/2", 1, 2, 3], 6, "3 ÷ (1⁄2) makes 6, with 2 cards"),
        ("1/2 + 1/2", ["1/2", 1, 2], 1, "1⁄2 + 1 ÷ 2 makes 1, with 3 cards"),
        ("1⁄2 = 1 ÷ 2", ["1/2", 1, 2], HALF, "1 ÷ 2 makes 1⁄2"),
        ("2/4 + 0.5", ["1/2", HALF], 1, "1⁄2 + 1⁄2 makes 1"),
        ("1 + 1/2 = 1 1/2", [1, "1/2"], "3/2", "Yes!"),
        ("1/2 x 1/3 = 2/12, 2 ÷ 1/6", ["1/2", "1/3", 2], 12, "2 ÷ (1⁄2 × 1⁄3) makes 12"),
        ("1/4 + 1/2", ["1/2", 1], "3/4", "no card 1⁄4"),
        ("1 1⁄2", ["1/2", 1], "3/2", "A sign is missing after 1."),
        ("-3*-5+2", [-3, -5, 2], 17, "−3 × (−5) + 2 makes 17"),
        ("2--3", [-3, 2], 5, "2 − (−3) makes 5"),
        ("2-3", [-3, 2], -1, "no card 3"),
        ("2 (−3)", [-3, 2], -6, "A sign is missing after 2."),
        ("(−3) 2", [-3, 2], -6, "A sign is missing after −3."),
    ],
)
def test_what_is_typed_finds_its_cards(typed, hand, target, said):
    assert said in check(typed, hand, target).message


@given(st.lists(st.sampled_from([*"0123+−×÷/⁄.=(), ", "1/2", "-3"]), max_size=12).map("".join))
def test_nothing_typed_raises_and_nothing_wrong_passes(text):
    hand = ["1/2", -3, 1, 2]
    verdict = check(text, hand, 1)
    assert not verdict.ok or verdict.explain().value == 1
    for posing in (
        puzzle("reach", cards=hand, target=1),
        puzzle("make_a_problem", red="1/2", sign="÷", cards=hand),
        puzzle("brackets", row="1/2 − −3 × 2", target=7),
    ):
        assert posing.check(text).message
        assert posing.ladder(text, ()).solution


def test_the_version_lets_whole_cards_pass_through_fractions():
    asked = [3, 3, 8, 8], 24, 4, 4
    assert (solvable(*asked), solvable(*asked, version="fractions")) == (False, True)
    with pytest.raises(ValueError, match="Did you mean 'fractions'"):
        solve([1], 1, version="fraction")
    builder = ExpressionBuilder(["1/2", -3, 2], "-1/2")
    assert (builder.cards, builder.target) == ((HALF, -3, 2), -HALF)
    assert Screen(builder._activity).press("Check", "-3+2+1/2").activity.solved


def test_a_signed_turn_with_a_slip_a_hint_and_an_answer_of_zero():
    game = table("signed", [[-3, 7], [-2, 2, 9]], -3, "−")
    assert "The red card is −3." in game.scene["speech"]
    assert game.press("Check", "-3 - -3 = -6").scene["notes"][0]["beside"]
    assert "Taking away a negative" in game.press("Hint", "").said
    assert game.press("Check", "-3 - -3 = 0").scene["prompt"].startswith("Blue, make 0")
    assert game.press("Check", "-2+2").state.hands[1] == (9,)


def test_a_fraction_turn_keeps_plain_cards_however_they_were_typed():
    game = table("fractions", [["1/3", "1/2"], ["1/6", 1, "2/3"]], "1/2", "−")
    assert "1⁄3 − 1⁄2 is not more than 0" in game.press("Check", "1/3 - 1/2 = 1/6").said
    assert game.press("Check", "1/2 - 2/6 = 2/12").scene["table"]["green"] == "1⁄3"
    assert list(map(str, game.press("Check", "2/12").state.pile[-2:])) == ["1/3", "1/6"]


@pytest.mark.parametrize(
    ("version", "hand", "typed", "left"),
    [
        ("signed", [-3, 3, -5], "-3 -5", 3),
        ("signed", [-3, 3, -5], "3 (−5)", -3),
        ("fractions", [1, 2, "1/2"], "1 1/2", 2),
    ],
)
def test_discards_are_named_with_their_signs_and_bars(version, hand, typed, left):
    game = table(version, [[1], hand], 1, "choice")
    assert game.press("Discard", typed).state.hands[1] == (left,)


@pytest.mark.parametrize(
    ("version", "keys"), [("original", ""), ("signed", "−"), ("fractions", "⁄")]
)
def test_the_keypad_follows_the_version_and_not_the_cards(version, keys):
    assert table(version, [[2]], 1, "+").scene["builder"]["problem"]["keys"] == keys


@OURS
def test_bots_of_every_level_play_to_the_end(version):
    for seed in range(3):
        game = MathMazeGame([Bot("easy"), Bot("medium"), Bot("hard")], {"version": version})
        assert len(play_out(game, seed).public.out) == 2


def test_the_usual_decks_follow_the_version_on_the_form_and_ones_own_stay(tmp_path):
    MathMaze(["A", "B"], version="fractions", red=[2, 3]).save(tmp_path / "game.json")
    activity = MathMaze.load(tmp_path / "game.json")._activity
    players = Screen(activity).send(do="new_game").scene["form"]["players"]
    Screen(activity).send(do="start", players=players, options={"version": "signed"})
    options = activity.table.game.options
    assert (options.green, options.red) == (Options(version="signed").green, (2, 3))


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"red": [-3]}, 'not -3. For that card, give version="signed"'),
        ({"version": "signed", "red": ["1/2"]}, 'give version="fractions"'),
        ({"version": "signed", "red": [0]}, "other than 0"),
        ({"version": "fractions", "red": ["1/101"]}, "up to 100"),
        ({"version": "fractions", "hands": [["1/5"]]}, "needs 1 of the green 1/5"),
        ({"version": "negative"}, "'signed'"),
    ],
)
def test_a_card_of_another_version_is_refused(options, says):
    with pytest.raises(ValueError, match=says):
        MathMaze(**options)


@pytest.mark.parametrize(
    ("version", "texts", "laid"),
    [("signed", ["-3 −5 2", "−13"], "2 − −5 × −3"), ("fractions", ["1/2 1⁄3", "5/6"], "1⁄2 + 1⁄3")],
)
def test_a_real_table_takes_the_versions_cards(version, texts, laid):
    teacher = Teacher(RealTableTool("math_maze")).send(do="pick", option="version", value=version)
    groups = teacher.press("Done", texts).press("Show an answer").scene["laid"]
    assert sorted(face for group in groups for face in group["faces"]) == sorted(laid.split())


@pytest.mark.parametrize(
    ("kind", "material", "right", "wrong"),
    [
        ("reach", {"cards": [-3, -5, 2], "target": 17}, "-3 x -5 + 2", "-3 + 2"),
        (
            "reach",
            {"cards": [2, 3, 4, 6], "target": 24, "min_cards": 4, "max_cards": 4},
            "6*4*(3-2)",
            "6*4",
        ),
        ("reach", {"cards": [3, 3, 8, 8], "target": 24, "min_cards": 4}, "8/(3-8/3)", "8*3"),
        ("reach", {"cards": [HALF, "1/3", 2], "target": "5/6"}, "1/2+1/3", "2 × 1/3"),
        ("reach", {"cards": [1, 3, 4], "target": "3/4"}, "3/4", "4/3"),
        ("three_cards", {"cards": ["1/2", -1, 3], "target": -HALF * 3}, "-1*3*1/2", "3-1/2"),
        ("make_a_problem", {"red": -6, "sign": "−", "cards": [-2, 4]}, "-6 - 4 = -10", "-6-4=-2"),
        ("make_a_problem", {"red": "1/2", "sign": "÷", "cards": [3]}, "3 ÷ 1/2 = 6", "3÷1/2=3/2"),
        ("brackets", {"row": "-2 + 5 × -3", "target": -9}, "(-2+5)*-3", "-2+(5*-3)"),
        ("brackets", {"row": "1/2 + 1/3 × 3", "target": "5/2"}, "(1/2+1/3)*3", "1/2+1/3*3"),
        ("brackets", {"row": "6/8-5", "target": 2}, "6/(8-5)", "6/8-5"),
    ],
)
def test_a_puzzle_is_posed_again_from_what_it_stores(kind, material, right, wrong):
    made = puzzle(kind, **material)
    again = posed(type(made), json.loads(json.dumps(made.material)))
    assert again == made
    assert (again.check(right).ok, again.check(wrong).ok) == (True, False)
    assert again.check(again.answer).ok
    assert again.answer in str(again.ladder("", ()).solution)
    assert again.difficulty < 250  # the top of level 5


def test_a_puzzle_stores_no_key_that_it_does_not_use():
    stored = {"cards": [7, 2, 4], "target": 10, "operations": "+−×÷"}
    assert puzzle("reach", **stored, min_cards=1, max_cards=3).material == stored
    assert puzzle("three_cards", **stored).material == stored


def test_brackets_round_one_number_are_not_hinted_as_brackets():
    ladder = puzzle("reach", cards=[-3, -5, 2], target=17).ladder("", ())
    assert str(ladder.pieces) == "Use −5, −3 and 2."
    ladder = puzzle("brackets", row="4 × −2 − −3 + 1", target=5).ladder("4 × (−2) − (−3) + 1", ())
    assert (str(ladder.pieces), ladder.so_far) == ("A bracket opens here: 4 × (−2 …", "")
