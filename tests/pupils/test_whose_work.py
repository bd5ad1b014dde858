"""Several children at one laptop. Making a board again stands for a restart, or the next day."""

import json
import shutil
from pathlib import Path

import pytest

from mathgames_widgets import (
    ExpressionBuilder,
    Homework,
    Lesson,
    LessonResults,
    MathEclipse,
    MathMaze,
    MinusPlusus,
    Practice,
    Question,
    Quiz,
    math_maze,
)
from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.practice import choosing
from mathgames_widgets.pupils import drafts
from tests.sitting import Screen

pytestmark = pytest.mark.usefixtures("laptop")

RELEASED_PRACTICE = Path(__file__).parents[1] / "practice/progress_v1.json"
SAMPLES = Path(__file__).with_name("samples")
ROLL = "1 2 3 4 5 6 7 + ×"


def at(widget):
    return Screen(widget._activity)


def practice():
    return at(Practice(kinds=["land"], autosave="practice.json"))


def solve(child, many):
    for _ in range(many):
        child.press("Check", child.activity.run(child.viewer).now.puzzle.right).send(do="onward")
    return child


def stars(child):
    return child.scene["seats"][0]["score"]


def test_a_second_child_at_practice_is_asked_who_they_are_and_has_their_own_stars():
    solve(practice().sign_in("Ann"), 3)
    ben = practice()
    assert ben.picks == ["Ann"]
    assert "cannot be done" in ben.press("Skip").said
    assert stars(ben.sign_in("Ben")) == "★ 0"
    assert stars(solve(ben, 1).choose("Not you?").choose("I am Ann")) == "★ 3"
    assert ben.scene["pupil"] == "Ann"
    assert stars(practice().sign_in(" ben ")) == "★ 1"
    assert Practice.load("practice.json").scores == {"Ann": 3}


def test_two_windows_that_begin_at_once_do_not_pool_two_childrens_work():
    one, other = practice(), practice()
    solve(one.sign_in("Ann"), 2)
    solve(other.sign_in("Ben"), 1)
    assert [stars(practice().sign_in(name)) for name in ("Ann", "Ben")] == ["★ 2", "★ 1"]


@pytest.mark.parametrize("name", ["", "  ", "you", "x" * 101])
def test_what_is_no_name_is_refused(name):
    child = practice().sign_in(name)
    assert child.scene["asking"]
    assert child.said == "Type your first name and your last name."


@pytest.mark.parametrize("name", ["../Ann", "CON", "<b>Zoë</b>", "李明", "a/b"])
def test_any_name_is_kept_beside_the_notebook_and_found_again(name):
    practice().sign_in("First")
    solve(practice().sign_in(name), 1)
    assert stars(practice().choose(f"I am {name}")) == "★ 1"
    assert {path.parent for path in Path().rglob("*")} == {Path()}


def test_work_with_no_name_is_offered_until_somebody_says_that_it_is_theirs():
    old = json.loads(RELEASED_PRACTICE.read_bytes())
    old["players"][0]["name"] = "You"
    Path("practice.json").write_text(json.dumps(old))
    assert Practice(autosave="practice.json").scores == {"You": 11}
    ben, ann, cy = practice().sign_in("Ben"), practice().sign_in("Ann"), practice().sign_in("Cy")
    assert ben.scene["asking"]["prompt"] == "Ben, is this your work?"
    assert "11 stars" in ben.scene["asking"]["tip"]
    assert stars(solve(ben.choose("No, it is not"), 1)) == "★ 1"
    assert stars(ann.choose("Yes, it is mine")) == "★ 11"
    assert stars(cy.send(do="claim", mine=True)) == "★ 0"
    assert [stars(practice().sign_in(name)) for name in ("Ann", "Ben")] == ["★ 11", "★ 1"]


def test_a_damaged_record_is_left_alone_and_spoken_of():
    Path("practice.json").write_text("{")
    assert "practice.json cannot be opened" in solve(practice().sign_in("Ann"), 1).scene["warning"]
    assert (stars(practice().sign_in("Ann")), Path("practice.json").read_text()) == ("★ 1", "{")


def test_puzzles_too_old_to_be_solved_again_still_count(monkeypatch):
    monkeypatch.setattr(choosing, "MEMORY", 10)
    ann = solve(practice().sign_in("Ann").press("Skip").send(do="onward"), 22)
    later = practice().sign_in("Ann")
    assert len(later.activity.run(later.viewer).progress) == 11
    for part in ("badge", "marks", "seats", "prompt"):
        assert later.scene[part] == ann.scene[part]
    assert [each.answer for each in later.activity.run(later.viewer).attempts()] == [
        each.answer for each in ann.activity.run(ann.viewer).attempts()
    ]


def test_a_name_given_at_one_board_is_offered_at_every_other():
    practice().sign_in("Ann")
    players = [{"name": name, "bot": None} for name in ("Ben", "Red")]
    at(MinusPlusus(autosave="game.json")).send(do="start", players=players, options={})
    assert at(lesson()[0]).picks == ["Ann", "Ben"]
    assert at(MathMaze(autosave="maze.json")).scene["form"]["known"] == ["Ann", "Ben"]


def lesson(first=12):
    kept = Lesson("sums", "Some sums")
    check = [Question("What is 5 + 7?", first), math_maze.puzzle("reach", cards=[2, 5], target=10)]
    return (
        Quiz(Question("Is it odd?", True), guess=True, autosave=kept.part("Guess")),
        MathEclipse(["Blue", "Red"], deal=[(-6, 2)], autosave=kept.part("Play")),
        Quiz(check, autosave=kept.part("Check")),
    )


def test_a_lesson_asks_once_and_keeps_each_childs_answers_and_game():
    boards = lesson()
    guess, game, check = map(at, boards)
    assert all(board._scene["asking"] for board in boards)
    assert not Path("work").exists()
    guess.sign_in("Ann").send(do="move", kind="answer", what="no")
    assert [(board._scene["pupil"], board._scene["asking"]) for board in boards] == [
        ("Ann", None)
    ] * 3
    fresh = game.scene["prompt"]
    game.send(**game.scene["actions"][-1]["send"])
    check.press("Check", "12").press("Next").press("Hint", "")
    left = [(each.scene["prompt"], each.said) for each in (guess, game, check)]
    assert left[1][0] != fresh

    guess, game, check = map(at, lesson())
    check.sign_in("Ben")
    assert (guess.said, game.scene["prompt"], check.scene["progress"]) == ("", fresh, "1 of 2")
    game.choose("Not you?").choose("I am Ann")
    assert [(each.scene["prompt"], each.said) for each in (guess, game, check)] == left


def test_a_lessons_builder_keeps_each_childs_steps():
    def builder(name):
        part = Lesson("cards").part("Play")
        return at(ExpressionBuilder([7, 2, 4], 10, autosave=part)).sign_in(name)

    ann = builder("Ann").press("Check", "7 × 2 = 14").lay("14 −")
    assert builder("Ben").said == ""
    assert (builder("Ann").said, builder("Ann").scene["laid_out"]) == (ann.said, "14 −")
    builder("Ann").press("Check", "14 − 4")
    assert builder("Ann").scene["prompt"] == "You made 10!"
    assert "Play" not in LessonResults()._repr_html_()


def test_a_puzzle_that_is_done_says_what_to_press():
    boards = [practice().sign_in("Ann"), at(lesson()[2]).sign_in("Ann"), at(Homework())]
    for board in boards:
        board.press("Check", board.activity.run(board.viewer).now.puzzle.right)
        assert board.scene["tip"] == f"Press “{board.labels[-1]}”."


def fail_the_check(name):
    check = at(lesson()[2]).sign_in(name)
    check.press("Check", "<11>").press("Check", "11").press("Check", "12").press("Next")
    return check.press("Show me")


def test_a_failed_check_cannot_be_wiped_and_the_teacher_sees_the_first_go():
    check = fail_the_check("Ann <b>")
    check.press("Start again").press("Check", "12").press("Next").press("Check", "2 × 5")
    for board in (check, at(lesson()[2]).sign_in("Ann <b>")):
        assert board.scene["progress"].endswith("First go: 0 of 2 right first time.")
    at(lesson()[2]).sign_in("Ben").press("Check", "12")
    results = LessonResults("..")._repr_html_()
    ann, ben = results.split("Ann &lt;b&gt;")[1].split("Ben")
    assert "✓✗ 0 of 2" in ann
    assert "What is 5 + 7? First answer: 11" in ann
    assert "★○ 1 of 2" in ben


def test_a_clean_go_on_another_computer_does_not_hide_the_failed_one():
    fail_the_check("Ann")
    shutil.move("work", "from school")
    at(lesson()[2]).sign_in("Ann").press("Check", "12").press("Next").press("Check", "2 × 5")
    assert "✓✗ 0 of 2" in LessonResults()._repr_html_()


def test_changed_questions_start_afresh_and_lose_nothing():
    at(lesson()[2]).sign_in("Ann").press("Check", "12")
    assert at(lesson(13)[2]).sign_in("Ann").press("Check", "12").scene["open"]
    assert not at(lesson()[2]).sign_in("Ann").scene["open"]


def test_two_windows_on_one_lesson_keep_in_step():
    one, other = (at(lesson()[2]).sign_in("Ann") for _ in range(2))
    one.press("Check", "11")
    other.press("Check", "12").press("Check", "12")
    assert "✓○" in LessonResults()._repr_html_()


def test_results_name_a_damaged_file_and_a_missing_folder():
    fail_the_check("Ann")
    (file,) = Path("work").glob("*.json")
    file.write_bytes(file.read_bytes()[:-30])
    assert "sums - Ann.json cannot be opened" in LessonResults()._repr_html_()
    with pytest.raises(ValueError, match="no folder"):
        LessonResults("nowhere")


def game(**options):
    return at(MinusPlusus(rolls=[ROLL] * 3, autosave="game.json", **options))


def start(board, name):
    return board.send(do="start", players=[{"name": name, "bot": None}], options={})


def test_a_new_game_puts_the_unfinished_one_aside_for_tomorrow():
    start(game(), "Ann").press("Roll").press("Check", "12 = 3 × 4")
    second = game()
    assert second.picks == ["Ann"]
    start(second.choose("New game"), "Ben").press("Roll")
    tomorrow = game()
    assert tomorrow.picks == ["Ben", "Ann"]
    assert tomorrow.choose("Go on: Ann").scene["seats"][0]["score"] == "6"
    assert MinusPlusus.load("game.json").scores == {"Ann": 6}
    assert tomorrow.choose("Other games").picks == ["Ann", "Ben"]
    assert "Check" in tomorrow.choose("Go on: Ben").labels
    assert len(list(Path().glob("game*"))) == 2


def test_undo_brings_a_game_back_from_the_list_and_a_finished_one_is_not_listed():
    board = start(game(goal=6), "Ann").press("Roll")
    assert start(board, "Ben").send(do="undo").scene["switches"] == []
    assert start(board.press("Check", "12 = 3 × 4"), "Ben").scene["switches"] == []


def test_a_game_with_no_file_is_put_aside_too():
    board = at(MinusPlusus(["Ann"])).press("Roll")
    assert start(start(board, "Ben"), "Cy").choose("Other games").picks == ["Ann"]


def test_a_game_that_cannot_be_put_aside_is_not_replaced(monkeypatch):
    board = start(game(), "Ann").press("Roll")
    replace = Path.replace

    def full(draft, path):
        if "aside" in path.name:
            raise OSError(28, "No space left on device")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", full)
    assert "No space left" in start(board, "Ben").said
    assert MinusPlusus.load("game.json").scores == {"Ann": 0}


def test_a_clock_goes_on_with_the_time_that_was_left_and_waits_behind_the_list():
    board = start(game(dive_in=True), "Ann").press("Roll")
    table = board.activity.table
    now = table._now()
    table._now = lambda: now + 100
    board.lay("12=")
    later = game(dive_in=True)
    assert (later.scene["clock"], later.scene["wake_in"]) == (None, None)
    table = later.activity.table
    table._now = lambda: now + 10_000
    later.send(do="wake").choose("Go on: Ann")
    assert later.scene["clock"]["left"] == pytest.approx(80, abs=20)
    assert later.scene["laid_out"] == "12="


@pytest.mark.parametrize(
    "opened",
    [
        lambda: practice().sign_in("Ann"),
        lambda: at(lesson()[2]).sign_in("Ann"),
        lambda: at(Homework()),
    ],
)
def test_what_was_laid_out_is_there_again_until_it_is_checked(opened):
    opened().lay("4")
    again = opened()
    assert again.scene["laid_out"] == "4"
    turn = again.scene["turn"]
    again.press("Check", "999").send(do="lay", turn=turn, text="late")
    assert opened().scene["laid_out"] == ""


def test_a_busy_child_does_not_crowd_out_what_another_has_laid_out(monkeypatch):
    monkeypatch.setattr(drafts, "MOST", 4)
    practice().sign_in("Ann").lay("4")
    ben = practice().sign_in("Ben")
    for _ in range(8):
        solve(ben.lay("1"), 1)
    assert practice().sign_in("Ann").scene["laid_out"] == "4"


def test_nobody_is_shown_what_another_has_laid_out():
    at(lesson()[2]).sign_in("Ann").lay("4")
    assert at(lesson()[2]).sign_in("Ben").scene["laid_out"] == ""
    maze = at(MathMaze(["Ann", "Ben"], seed=1, autosave="maze.json"))
    maze.send(do="look").press("Roll").lay("7 +")
    again = at(MathMaze(["Ann", "Ben"], seed=1, autosave="maze.json"))
    assert again.scene["laid_out"] is None
    for seat in (0, 1):
        assert "7 +" not in Screen(again.activity, Viewer("Cy", frozenset({seat}))).sent
    assert again.send(do="look").scene["laid_out"] == "7 +"


def test_the_samples_of_each_format_open():
    shutil.copytree(SAMPLES, "..", dirs_exist_ok=True)
    check = at(lesson()[2])
    assert check.picks == ["Ann", "Zoë"]
    assert check.choose("I am Zoë").scene["laid_out"] == "13"
    assert "✗○ 0 of 2" in LessonResults()._repr_html_()
