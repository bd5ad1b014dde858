import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product

import pytest

from mathgames_widgets import Mastery
from mathgames_widgets.puzzles.evidence import Evidence
from mathgames_widgets.skills.profile import Profile
from tools.fit_mastery import auc, fitted, tracing

MONDAY = datetime(2026, 9, 7, tzinfo=UTC)


def after(answers, skill="a", **terms):
    mastery = Mastery()
    for right in answers:
        mastery.learn(skill, right == "+", **terms)
    return mastery


def test_an_answer_moves_its_own_skill_most_and_the_latest_counts_most():
    new, good, bad = Mastery(), after("+++"), after("---")
    assert bad.chance("a") < bad.chance("b") < new.chance("a") < good.chance("b") < good.chance("a")
    assert after("+++---").chance("a") < after("---+++").chance("a")


def test_guesses_hints_and_easy_puzzles_prove_less():
    plain = after("+++").chance("a")
    for terms in ({"guess": 0.5}, {"hints": 3}, {"difficulty": 1}):
        assert after("+++", **terms).chance("a") < plain
    assert after("+++", hints=1).chance("a") == plain < after("+++", difficulty=5).chance("a")
    assert after("+++", hints=4).chance("a") == after("---").chance("a")
    assert after("").chance("a", difficulty=5) < after("").chance("a", difficulty=1)
    assert after("-" * 50).chance("a", guess=0.5) > 0.5


def test_time_wears_down_what_was_known_and_mends_nothing():
    good, bad = after("++++", at=MONDAY), after("----", at=MONDAY)
    times = [MONDAY + timedelta(days) for days in (0, 1, 30, 200)]
    chances = [good.chance("a", at=at) for at in times]
    assert chances == sorted(set(chances), reverse=True)
    assert [good.standing("a", at=at) for at in times] == ["secure"] * 3 + ["nearly"]
    assert {bad.standing("a", at=at) for at in times} == {"not_yet"}
    assert good.chance("a", at=times[2].timestamp()) == chances[2]
    assert good.chance("a", at=MONDAY - timedelta(9)) == chances[0]


@pytest.mark.parametrize(
    ("answers", "guess", "standing"),
    [
        ("++", 0, "unknown"),
        ("+++", 0, "secure"),
        ("++++", 0.5, "unknown"),
        ("+-+-+", 0, "nearly"),
        ("+---", 0, "not_yet"),
        ("-----" + "+" * 10, 0, "secure"),
    ],
)
def test_how_a_pupil_stands(answers, guess, standing):
    assert after(answers, guess=guess).standing("a") == standing


def test_a_guess_that_is_always_right_is_refused():
    with pytest.raises(ValueError, match="less than 1"):
        Mastery().learn("a", True, guess=1)


def shown(*answers, level=0):
    """Each is right, or the slips that fit."""
    return [
        Evidence(at, "quiz", "a", each == "+", level=level, slips=tuple(each.strip("+-").split()))
        for at, each in enumerate(answers)
    ]


def test_a_slip_is_held_once_it_recurs_and_until_two_go_right():
    def held(*answers):
        return [slip.name for slip in Profile(shown(*answers)).slips()]

    assert held("wrong_way", "+") == []
    assert held("wrong_way", "+", "wrong_way", "+") == ["wrong_way"]
    assert held("wrong_way", "wrong_way", "+", "+") == []
    assert held("wrong_sign wrong_way", "wrong_sign wrong_way", "wrong_way") == ["wrong_way"]
    assert held("wrong_way wrong_way") == []
    assert [held(*["table_neighbour"] * n) for n in (2, 3)] == [[], ["table_neighbour"]]


def test_a_slip_that_guessing_would_give_as_often_is_not_held():
    def held(*answers):
        signs = [replace(each, guess=0.333) for each in shown(*answers)]
        return [slip.name for slip in Profile(signs).slips()]

    assert held(*["+", "reverses_relation"] * 4) == []
    assert held(*["larger_bottom reverses_relation"] * 3) == ["larger_bottom"]


def test_a_level_goes_up_after_two_right_and_down_after_one_wrong():
    levels = [Profile(shown(*each, level=3)).level("a", 1) for each in ("", "+", "++", "+-")]
    assert levels == [1, 3, 4, 2]


def test_an_answer_that_comes_twice_counts_once():
    assert Profile(shown(*"+-") + shown(*"+-+")).evidence == shown(*"+-+")


def test_the_fitting_scripts_measure_and_search():
    chance = random.Random(1)
    guesses = [(chance.randrange(5) / 5, chance.random() < 0.6) for _ in range(80)]
    pairs = [(a > b) + (a == b) / 2 for (a, x), (b, y) in product(guesses, repeat=2) if x > y]
    assert auc(guesses) == pytest.approx(sum(pairs) / len(pairs))
    coin = [[("a", chance.random() < 0.8)] for _ in range(400)]
    ((said, _),) = tracing(fitted(tracing, (0.5, 0.1, 0.2, 0.1), coin), coin[0])
    assert said == pytest.approx(sum(right for ((_, right),) in coin) / 400, abs=0.01)
