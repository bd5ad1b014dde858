import json
from fractions import Fraction
from itertools import count

import pytest

from mathgames_widgets import (
    Question,
    Quiz,
    explain,
    fold,
    math_eclipse,
    math_maze,
    minus_plusus,
)
from mathgames_widgets.chance import Chance
from mathgames_widgets.minus_plusus.tutor.scales import ONE, POSTS, TEN
from mathgames_widgets.registry import kinds


def gap(statement):
    return minus_plusus.puzzle("missing", statement=statement)


def labels(question):
    return [str(label) for label in question.choices.values()]


def sum_(text):
    return Question(f"What is {text}?", explain(text))


def do(quiz, kind, what=None):
    quiz._obey({"turn": quiz._scene["turn"], "do": "move", "kind": kind, "what": what})
    return " ".join(note["text"] for note in quiz._scene["notes"])


def onward(quiz):
    quiz._obey({"turn": quiz._scene["turn"], "do": "onward"})


def buttons(quiz):
    return [action["label"] for action in quiz._scene["actions"]]


@pytest.mark.parametrize("blocks", [False, True])
def test_every_kind_can_be_hinted_answered_and_shown(blocks):
    puzzles = [kind.make(2, Chance(1)) for kind in kinds().values()]
    quiz = Quiz(puzzles, blocks=blocks)
    assert quiz._still()
    for puzzle in puzzles:
        assert do(quiz, "hint", "").startswith("Hint 1")
        do(quiz, "answer", puzzle.answer)
        progress = quiz._scene["progress"]
        onward(quiz)
    assert progress.startswith(f"All done! {len(puzzles)} of {len(puzzles)} ")
    for _ in puzzles:
        assert do(quiz, "skip")
        progress = quiz._scene["progress"]
        onward(quiz)
    assert progress.endswith(f"First go: {len(puzzles)} of {len(puzzles)} right first time.")


def test_a_miss_costs_the_star_and_nonsense_does_not():
    quiz = Quiz([sum_("2 + 3 × 4"), sum_("1 ÷ 2")])
    assert "left to right" in do(quiz, "answer", "20")
    onward(quiz)
    do(quiz, "answer", "14")
    onward(quiz)
    do(quiz, "answer", "half")
    assert quiz._scene["notice"]
    do(quiz, "answer", "2/4")
    assert quiz._scene["progress"].startswith("All done! 1 of 2")


def test_a_late_click_and_a_hint_that_is_not_offered_are_dropped():
    quiz = Quiz(hints=False)
    quiz._obey({"turn": quiz._scene["turn"] - 1, "do": "move", "kind": "skip"})
    assert (do(quiz, "hint", ""), buttons(quiz)) == ("", ["Show me", "Check"])


def test_a_guess_is_not_marked_until_the_child_asks():
    scenes = []
    for given in ("12", "7"):
        quiz = Quiz(gap("8 + 4 = □ + 5"), guess=True, blocks=True)
        assert (do(quiz, "skip"), buttons(quiz)) == ("", ["Check"])
        assert do(quiz, "answer", given) == f"Your guess: {given}"
        scenes.append(json.dumps(quiz._scene).replace(given, "7").replace("12", "7"))
        assert do(quiz, "mark").startswith("Yes!") == (given == "7")
        assert quiz._scene["open"] == (given == "12")
    assert scenes[0] == scenes[1]


def test_no_answer_reaches_the_browser_or_the_still_unasked():
    for question in (gap("90 + 47 = □"), sum_("90 + 47")):
        quiz = Quiz(question, blocks=True)
        assert "137" not in json.dumps(quiz._scene) + quiz._still()
        assert "137" in do(quiz, "skip")


@pytest.mark.parametrize(
    ("puzzle", "slip", "says"),
    [
        (gap("8 + 4 = □ + 5"), "answer_comes_next", "12"),
        (gap("27 + 15 = □"), "drops_the_carry", "32"),
        (sum_("2 + 3 × 4"), "left_to_right", "20"),
        (math_maze.puzzle("reach", cards=[2, 3, 4], target=20), "left_to_right", "3 + 2 × 4"),
        (
            math_maze.puzzle("make_a_problem", red=8, sign="÷", cards=[2]),
            "turns_it_round",
            "2 ÷ 8 = 4",
        ),
        (math_eclipse.puzzle("land", start=-2, dice=[5]), "skips_zero", "4"),
        (math_eclipse.puzzle("who_wins", starts=[-8, -2]), "negatives_by_size", "Blue"),
    ],
)
def test_sam_runs_the_slip_and_is_explained_once_it_is_mended(puzzle, slip, says):
    quiz = Quiz(puzzle, slip=slip)
    assert (quiz._scene["sam"][0], quiz._scene["notes"]) == (f"Sam says: {says}", [])
    do(quiz, "answer", puzzle.answer)
    told = quiz._scene["notes"][1]
    assert told["text"].startswith("Sam ")
    assert "You" not in json.dumps(told["beside"])


def test_a_question_takes_its_answer_from_a_result():
    same = Question("Same?", math_maze.same("9 − 4 − 3", "9 − (4 + 3)"))
    assert (same.answer, labels(same)) == ("Yes", ["Yes", "No"])
    landing = Question(f"{-6} + 2, or 6-2?", math_eclipse.move(-6, 2), choices=[-4, Fraction(4)])
    assert (landing.prompt, landing.answer) == ("−6 + 2, or 6-2?", "−4")
    assert labels(landing) == ["−4", "4"]
    assert "<img" not in Quiz(Question("<img src=x>", 1))._still()


def test_a_question_takes_words_and_tells_why_only_at_the_end():
    asked = Question("Which?", "colder", choices=["Colder", "warmer"], why="It is further left.")
    quiz = Quiz(asked)
    do(quiz, "answer", "warmer")
    assert (labels(asked), "further" in json.dumps(quiz._scene)) == (["Colder", "warmer"], False)
    do(quiz, "answer", "colder")
    assert "That is right! It is further left." in quiz._scene["speech"]
    assert asked.check("hot").kind == "unreadable"


@pytest.mark.parametrize(
    ("asked", "right", "wrong"),
    [
        (Question("Simplest?", "1/2", ["2/4", "1/2"]), "1⁄2", "2⁄4"),
        (Question("Half?", "0.5"), "1/2", "0.2"),
        (Question("Even?", "yes", ["yes", "no", "Sometimes"], why="-2 is."), "yes", "sometimes"),
        (Question("Even?", False), "no", "yes"),
        (Question("How many?", 0, [0, "none of these"]), "0", "none of these"),
    ],
)
def test_a_question_is_the_same_when_posed_again(asked, right, wrong):
    again = Question.made_of(asked.material)
    assert (again.material, labels(again)) == (asked.material, labels(asked))
    assert (again.check(right).ok, again.check(wrong).kind) == (True, "false")


def test_the_scales_count_tens_and_ones_and_tip_to_the_heavier_side():
    drawn = minus_plusus.scales("18 + 5 = 13").drawn()
    assert (drawn.count(f'background-color:{TEN}"><div'), drawn.count(ONE)) == (2, 8 + 5 + 3)
    assert drawn.index(f"height:{POSTS['heavy']}px") < drawn.index(f"height:{POSTS['light']}px")
    assert ONE not in minus_plusus.scales("9 − 4 = 5 × 1").drawn()


def test_dividing_by_zero_is_not_weighed():
    quiz = Quiz(gap("8 ÷ □ = 2"), blocks=True)
    unweighed = quiz._scene["scales"]
    assert "zero" in do(quiz, "answer", "0")
    assert quiz._scene["scales"] == unweighed


def test_a_fold_shows_only_its_label():
    outside, inside = fold("<Why?>", explain("90 + 47"))._repr_html_().split("</summary>", 1)
    assert ("&lt;Why?&gt;" in outside, "137" in outside, "137" in inside) == (True, False, True)


@pytest.mark.parametrize(
    ("make", "error", "says"),
    [
        (lambda: Quiz("2 + 2"), TypeError, "Give puzzles"),
        (lambda: Quiz([]), ValueError, "1 to 50"),
        (lambda: Quiz(count()), ValueError, "1 to 50"),
        (lambda: Quiz(slip="skips_zeor"), ValueError, "Did you mean 'skips_zero'"),
        (lambda: Quiz(slip="skips_zero"), ValueError, "gives no wrong answer"),
        (lambda: Question("?", "four"), TypeError, "needs choices"),
        (lambda: Question("?", 0.5), TypeError, "whole number"),
        (lambda: Question("?", 4, choices=[1, 2]), ValueError, "one of the choices"),
        (lambda: Question("?", 4, why=7), TypeError, "solver's result"),
        (lambda: fold(explain("1 + 1")), TypeError, "Give a label"),
        (lambda: minus_plusus.scales("1 + 1"), ValueError, "two sides"),
    ],
)
def test_a_wrong_argument_says_what_would_work(make, error, says):
    with pytest.raises(error, match=says):
        make()
