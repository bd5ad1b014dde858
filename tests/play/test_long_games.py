"""What a kernel keeps, and what it does at each move, must not grow with the game."""

import gc
import inspect
import pkgutil
import random
import subprocess
import sys
import weakref
from collections import deque
from importlib import import_module
from pathlib import Path

import pytest

import mathgames_widgets
from mathgames_widgets import MathMaze, MinusPlusus, Practice, minus_plusus
from mathgames_widgets.play import table
from mathgames_widgets.play.saved_game import SavedGame
from mathgames_widgets.play.table import Table
from mathgames_widgets.storage import document
from mathgames_widgets.storage.files import write_whole
from tests.caches import caches, lasting
from tests.fuzzing.trials import TRIALS
from tests.play.playing import PLAYERS, played
from tests.sitting import Screen


@pytest.fixture
def _every_module():
    for module in pkgutil.walk_packages(mathgames_widgets.__path__, "mathgames_widgets."):
        # The site's builder runs once, at the command line, and needs an extra of its own.
        if not module.name.endswith("__main__") and ".cli.site." not in module.name:
            import_module(module.name)


@pytest.mark.usefixtures("_every_module")
def test_every_lasting_cache_is_bounded():
    keyed = {name: each for name, each in caches().items() if inspect.signature(each).parameters}
    assert len(keyed) > 10
    assert [name for name, each in keyed.items() if each.cache_info().maxsize is None] == []


@pytest.mark.usefixtures("_every_module")
def test_no_module_or_class_gathers_things_as_games_are_played():
    def sizes():
        kinds = dict | list | set | deque
        return {name: len(value) for name, value in lasting() if isinstance(value, kinds)}

    before = sizes()
    for player in PLAYERS:
        played(player, *player.TABLES[0], seed=77)
    for seed in range(7700, 7730):
        TRIALS["typing"](random.Random(seed))
    assert sizes() == before


def test_a_rolls_tables_go_as_soon_as_its_solutions_do():
    found = minus_plusus.solve("1 2 3 4 5 6 7 + ×")
    assert len(found) == 150
    tables = weakref.ref(found._batches[0].shape._sides)
    gc.disable()
    try:
        del found
        assert tables() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("player", PLAYERS)
def test_undo_goes_back_past_the_states_that_are_kept(player, monkeypatch):
    monkeypatch.setattr(table, "KEPT_STATES", 3)
    long = played(player, *player.TABLES[-1], seed=4).activity.table
    assert len(long._states) == 3
    while long.can_undo:
        long.undo()
        fresh = Table(long.game, long.seed, long.moves)
        assert (long.state, long.can_undo) == (fresh.state, fresh.can_undo)
        assert list(long.hints_used.values()) == [
            sum((move.by, move.kind) == (seat, "hint") for move in long.moves)
            for seat in range(len(long.game.players))
        ]
        assert SavedGame.of(long, {}).written() == SavedGame.of(fresh, {}).written()


@pytest.fixture
def encoded(monkeypatch):
    values, encode = [], document._encoded
    monkeypatch.setattr(document, "_encoded", lambda value: values.append(value) or encode(value))
    return values


def test_a_save_encodes_only_the_new_moves(tmp_path, encoded):
    board = MinusPlusus(["Red"], seed=1, autosave=tmp_path / "game.json")
    screen = Screen(board._activity).press("Roll")
    for _ in range(30):
        screen.press("Hint", "")
    assert encoded.count({"by": 0, "kind": "hint", "what": ""}) == 30
    assert MinusPlusus.load(tmp_path / "game.json").hints_used == {"Red": 30}


def test_a_save_of_practice_encodes_only_the_puzzle_in_hand(tmp_path, encoded):
    screen = Screen(Practice(seed=1, name="Ann", autosave=tmp_path / "ann.json")._activity)
    for _ in range(5):
        screen.press("Skip").send(do="onward")
    encoded.clear()
    for _ in range(30):
        screen.press("Hint", "")
    puzzles = [value for value in encoded if isinstance(value, dict) and "presses" in value]
    assert [len(puzzle["presses"]) for puzzle in puzzles] == list(range(1, 31))
    assert Practice.load(tmp_path / "ann.json").hints_used == {"Ann": 30}


def test_a_file_that_will_not_open_is_read_through_only_once(tmp_path, monkeypatch):
    path, reads, read = tmp_path / "game.json", [], SavedGame.read
    MathMaze(["Red", "Blue"]).save(path)
    monkeypatch.setattr(SavedGame, "read", lambda *given: reads.append(given) or read(*given))
    board = MinusPlusus(["Red"], autosave=path)
    board._obey({"do": "move", "turn": 0, "by": "anyone", "kind": "roll"})
    assert len(reads) == 1
    assert "It holds a game of Math Maze, not Minus-Plusus." in board._scene["warning"]


@pytest.mark.parametrize("board", [player.BOARD for player in PLAYERS])
def test_another_games_file_is_called_by_that_games_own_title(board, tmp_path):
    saved, other = board(), MathMaze if board is MinusPlusus else MinusPlusus
    saved.save(tmp_path / "game.json")
    with pytest.raises(ValueError, match=f"It holds a game of {saved._scene['title']}, not M"):
        other.load(tmp_path / "game.json")


def test_a_file_of_practice_is_not_taken_for_a_game(tmp_path):
    with pytest.raises(ValueError, match="It holds a game of Practice, not Math Maze"):
        MathMaze.load(Path(__file__).parents[1] / "practice/progress_v1.json")
    Practice().save(tmp_path / "ann.json")
    with pytest.raises(ValueError, match="It is not a saved game"):
        MathMaze.load(tmp_path / "ann.json")


def test_crashes_in_the_middle_of_saves_leave_no_pile_of_drafts(tmp_path):
    one, other = tmp_path / "one.json", tmp_path / "other.json"
    write_whole(one, b"old")
    for path in (one, one, other):
        crash = (
            "import os, pathlib; from mathgames_widgets.storage.files import write_whole;"
            f"os.fsync = lambda _: os._exit(9); write_whole(pathlib.Path({str(path)!r}), b'new')"
        )
        assert subprocess.call([sys.executable, "-c", crash]) == 9
    assert (one.read_bytes(), len(list(tmp_path.glob("*.saving")))) == (b"old", 2)
    write_whole(one, b"new")
    assert len(list(tmp_path.glob("*.saving"))) == 1  # the other file's may still be in use
    write_whole(other, b"new")
    assert sorted(tmp_path.iterdir()) == [one, other]
