"""What a sync program such as OneDrive does to a file while its board is open."""

import json
import shutil
from pathlib import Path

import pytest

from mathgames_widgets import MinusPlusus, Practice
from tests.school import OWN, RIGHT, Child, set_homework
from tests.sitting import Screen

ROLLS = ["1 2 3 4 5 6 7 + ×"] * 9
SHORT, LONG = "12 = 3 × 4", "62 + 43 = 15 × 7"
RELEASED = Path(__file__).parents[1] / "release/samples/64a980b/games"


class Playing(Screen):
    def __init__(self, path):
        super().__init__(
            MinusPlusus(["Ann"], rolls=ROLLS, goal=60, seed=1, autosave=path)._activity
        )

    def round(self, answer):
        return self.press("Roll").press("Check", answer)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def score(path):
    return MinusPlusus.load(path).scores["Ann"]


def test_an_older_copy_that_is_put_back_never_wins(file):
    game = Playing(file).round(SHORT)
    older = file.read_bytes()
    game.round(LONG)
    file.write_bytes(older)
    game.round(SHORT)
    assert (score(file), game.scene["warning"], game.scene["notice"]) == (22, "", "")
    assert list(file.parent.iterdir()) == [file]


def test_an_older_copy_does_not_bring_back_what_was_undone(file):
    game = Playing(file).round(SHORT).round(LONG)
    older = file.read_bytes()
    game.send(do="undo")
    file.write_bytes(older)
    game.press("Check", SHORT)
    assert (score(file), game.scene["warning"]) == (12, "")


def test_an_undo_on_another_board_is_not_taken_for_an_older_copy(file):
    one = Playing(file).round(SHORT).round(LONG)
    Playing(file).send(do="undo")
    assert one.send(do="wake").scene["seats"][0]["score"] == "6"
    assert "another window" in one.said


def test_a_file_of_the_first_version_that_is_put_back_never_wins(file):
    shutil.copy(RELEASED / "minus-plusus-race-unfinished.json", file)
    older, board = file.read_bytes(), MinusPlusus(autosave=file)
    board.undo()
    moves = json.loads(file.read_bytes())["moves"]
    file.write_bytes(older)
    Screen(board._activity).send(do="wake")
    assert json.loads(file.read_bytes())["moves"] == moves != json.loads(older)["moves"]


def test_copies_that_have_parted_are_both_kept_and_the_board_says_so(file, tmp_path):
    here, away = Playing(file).round(SHORT), tmp_path / "home/game.json"
    away.parent.mkdir()
    shutil.copy(file, away)
    Playing(away).round(LONG)
    here.round(SHORT)
    for _ in range(2):  # the same copy may arrive twice
        shutil.copy(away, file)
        here.send(do="wake")
    assert {path.name: score(path) for path in tmp_path.glob("*.json")} == {
        "game.json": 12,
        "game (other copy).json": 16,
    }
    assert "Both are kept: the other is in game (other copy).json" in here.scene["warning"]
    assert here.said == here.scene["warning"]


def test_a_copy_that_only_went_further_is_taken_up(file, tmp_path):
    here = Playing(file).round(SHORT)
    shutil.copy(file, away := tmp_path / "away")
    Playing(away).round(LONG).round(LONG)
    here.round(LONG)
    shutil.copy(away, file)
    assert (here.send(do="wake").scene["seats"][0]["score"], here.scene["warning"]) == ("26", "")


def practise(board, puzzles):
    screen = Screen(board._activity)
    for _ in range(puzzles):
        screen.press("Check", board._activity.run(screen.viewer).now.puzzle.right)
        screen.send(do="onward")
    return board


def test_practice_pools_an_older_copy_and_one_from_elsewhere(file, tmp_path):
    here = practise(Practice(kinds=["land"], name="Ann", autosave=file), 2)
    older = file.read_bytes()
    shutil.copy(file, away := tmp_path / "away")
    practise(Practice(kinds=["missing"], name="Ann", autosave=away), 3)
    practise(here, 1)
    for copy in (older, away.read_bytes()):
        file.write_bytes(copy)
        Screen(here._activity).send(do="ask", about="summary")
    assert Practice.load(file).scores == {"Ann": 6}


def test_homework_outlasts_an_older_copy(tmp_path):
    set_homework(tmp_path, OWN.format(top=""), "Ada")
    where = tmp_path / "week/pupils/Ada.ipynb", tmp_path / "home"
    child = Child(*where).answer(0, RIGHT[0])
    (file,) = where[1].iterdir()
    older = file.read_bytes()
    child.answer(1, RIGHT[1])
    file.write_bytes(older)
    child.answer(2, RIGHT[2])
    assert Child(*where).scene["marks"] == ["right"] * 3
