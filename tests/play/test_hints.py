import contextlib
import random
from itertools import permutations

import pytest

from mathgames_widgets import Bot, ExpressionBuilder, math_maze
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.math_maze.aim import Aim
from mathgames_widgets.math_maze.checking import NO_STEPS
from mathgames_widgets.math_maze.game import MathMazeGame
from mathgames_widgets.math_maze.tutor import hints as maze_hints
from mathgames_widgets.minus_plusus import check
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from mathgames_widgets.minus_plusus.roll import Roll
from mathgames_widgets.minus_plusus.tutor.hints import ladder
from tests.math_maze import brute_force as maze_force
from tests.minus_plusus import brute_force as dice_force
from tests.sitting import Sitting


def dice(players=("Red",), **options):
    return Sitting(MinusPlususGame, players, rolls=["1 2 3 1 5 4 0 + ×"], **options).press("Roll")


def cards(**options):
    options = {
        "hands": [[2, 3], [7, 5, 9, 2, 4]],
        "reds": [8],
        "rolls": "+",
        "open_hands": True,
        **options,
    }
    return Sitting(MathMazeGame, ["Red", "Blue"], **options).press("Roll")


def line(**options):
    game = Sitting(
        MathEclipseGame, ["Red", Bot()], deal=[(-2, -8)], rolls=[(2, 3), (1, 1)], **options
    )
    return game.press("Flip").press("Check", "-2").wait().press("Roll")


@pytest.mark.parametrize("position", [dice, cards, line])
def test_one_rung_a_click_kept_in_the_record_and_off_if_the_teacher_says(position):
    game = position()
    rungs = [game.press("Hint", "").said for _ in range(5)]
    assert [rung[:11] for rung in rungs] == [f"Hint {n} of 4" for n in (1, 2, 3, 4, 4)]
    assert game.activity.table.hints_used["Red"] == 5
    off = position(hints=False)
    assert "Hint" not in off.labels
    assert off.move(0, "hint", "").said == "Hints are turned off."


def test_the_ladder_starts_again_for_the_next_question_and_the_ending_counts_hints():
    assert (
        cards()
        .press("Hint", "")
        .press("Check", "8+2=10")
        .press("Hint", "")
        .said.startswith("Hint 1")
    )
    race = (
        dice(["Red", "Blue"], second_chance=True, goal=5)
        .move(0, "call")
        .press("Hint", "")
        .press("Pass")
    )
    assert race.move(1, "call").said == ""
    assert race.press("Check", "12+3=15").scene["tip"] == "Hints used: Red 1."


def test_every_board_shows_the_slip_with_its_working():
    builder = ExpressionBuilder([2, 3, 4], 20)
    builder._obey({"do": "check", "turn": builder._scene["turn"], "what": "2 + 3 × 4"})
    judged = line().press("Check", "3").wait().move("anyone", "judge", 1)
    for scene, says, workings in [
        (dice().press("Check", "2 + 3 × 1 = 4").scene, "counted", 1),
        (cards().press("Check", "8 + 2 = 9").scene, "counted 8 itself", 1),
        (line().press("Check", "4").scene, "hopped over 0", 1),
        (judged.move("anyone", "judge", 1).scene, "only at the digits", 2),
        (builder._scene, "left to right", 2),
    ]:
        (note,) = scene["notes"]
        assert says in note["text"]
        assert len(note["beside"]["columns"]) == workings


def test_in_dive_in_a_hint_leads_to_something_new():
    game = dice(dive_in=True)
    for _ in range(3):
        for _ in range(4):
            game.press("Hint", "")
        assert "Yes" in game.press("Check", game.said.split(": ")[1].rstrip(".")).said


@pytest.mark.parametrize("seed", range(25))
def test_dice_hints_build_on_the_rail_just_when_a_brute_force_can(seed):
    chance = random.Random(seed)
    faces = "".join(chance.choices("0112234689", k=5) + chance.choices("+−×÷", k=2))
    relation = chance.choice("===<")
    true = list(dice_force.quick_statements(faces, relation, two_digit=False))
    true += list(dice_force.quick_statements(faces, ">", two_digit=False)) * (relation == "<")
    for _ in range(12 if true else 0):
        laid = chance.choice(faces[:5]) + "".join(
            chance.sample(faces[1:] + relation, chance.randint(0, 3))
        )
        laid = chance.choice([laid, chance.choice(sorted(true))[: chance.randint(1, 4)]])
        rungs = ladder(Roll(faces, relation), False, laid)
        solution = str(rungs.working.tree)
        assert check(solution, faces + relation, two_digit=False).ok
        can = any(text.startswith(laid) for text in true)
        assert ("cannot" not in str(rungs.so_far), solution.replace(" ", "").startswith(laid)) == (
            can,
            can,
        )


@pytest.mark.parametrize("seed", range(25))
def test_card_hints_build_on_the_rail_just_when_a_brute_force_can(seed):
    chance = random.Random(seed)
    hand, target = tuple(chance.choices(range(1, 10), k=4)), chance.randint(1, 15)

    def row(tree):
        return (
            [str(hand[tree])] if isinstance(tree, int) else [*row(tree[0]), tree[1], *row(tree[2])]
        )

    def value(tree):
        with contextlib.suppress(ZeroDivisionError):
            return maze_force.steps(tree, hand)[-1]

    every = [
        tree
        for size in (1, 2, 3)
        for places in permutations(range(4), size)
        for tree in maze_force.trees(places, "+−×÷")
    ]
    true = [row(tree) for tree in every if value(tree) == target]
    for _ in range(20 if true else 0):
        laid = chance.choice([row(chance.choice(every)), chance.choice(true)])[
            : chance.randint(1, 4)
        ]
        rungs = maze_hints.solving(Aim(hand, target), NO_STEPS, " ".join(laid))
        assert ("cannot" not in str(rungs.so_far)) == any(
            known[: len(laid)] == laid for known in true
        )
        assert rungs.working is None or math_maze.check(rungs.working.tree, hand, target).ok


def test_card_hints_go_on_from_a_step_or_say_that_it_leads_nowhere():
    def after(step):
        return (
            cards()
            .press("Check", "8+2=10")
            .press("Check", step)
            .press("Hint", "")
            .press("Hint", "")
            .said
        )

    assert "Good start! Use the 14" in after("7 × 2 = 14")
    assert "Your steps cannot get there" in after("9 × 7 = 63")


def test_line_hints_start_from_the_token():
    assert "2 hops so far" in line().press("Hint", "0").said
    assert "too far" in line().press("Hint", "6").said
