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

import pytest
from mathgames_widgets.storage.disk import write_whole

import mathgames_widgets
from mathgames_widgets import MathMaze, MinusPlusus, Practice, minus_plusus
from mathgames_widgets.play import saved_game as record
from mathgames_widgets.play import table, wording
from mathgames_widgets.play.game import Move
from mathgames_widgets.play.table import Table
from tests.caches import caches, lasting
from tests.fuzzing.trials import TRIALS
from tests.play.test_every_game import PLAYERS, played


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
    long, writer = played(player, *player.TABLES[-1], seed=4).screen.table, record.Writer()
    assert len(long._states) == 3
    while long.can_undo:
        long.undo()
        fresh = Table(long.game, long.seed, long.moves)
        assert (long.state, long.can_undo) == (fresh.state, fresh.can_undo)
        assert list(long.hints_used.values()) == [
            sum((move.by, move.kind) == (seat, "hint") for move in long.moves)
            for seat in range(len(long.game.players))
        ]
        assert writer.write(long) == record.write(fresh)


def test_a_save_encodes_only_the_new_moves(monkeypatch):
    one, other = (Practice(seed=seed)._stage.table for seed in (1, 2))
    writer, encoded, encode = record.Writer(), [], record._json
    monkeypatch.setattr(record, "_json", lambda value: encoded.append(value) or encode(value))
    for _ in range(30):
        one.play(Move(0, "hint", ""))
        writer.write(one)
    assert encoded.count({"by": 0, "kind": "hint", "what": ""}) == 30
    assert writer.write(other) == record.write(other)


def test_a_file_that_will_not_open_is_read_through_only_once(tmp_path, monkeypatch):
    path, reads, read = tmp_path / "game.json", [], record.read
    MathMaze(["Red", "Blue"]).save(path)
    monkeypatch.setattr(record, "read", lambda *given: reads.append(given) or read(*given))
    board = MinusPlusus(["Red"], autosave=path)
    board._obey({"do": "move", "turn": 0, "by": "anyone", "kind": "roll"})
    assert len(reads) == 1
    assert "It holds a game of Math Maze, not Minus-Plusus." in board._scene["warning"]


def test_another_games_file_is_called_by_that_games_own_title():
    games = [board._game_type for board in [Practice, *(player.BOARD for player in PLAYERS)]]
    assert wording.TITLES.items() <= {game.name: game.title for game in games}.items()


def test_crashes_in_the_middle_of_saves_leave_no_pile_of_drafts(tmp_path):
    one, other = tmp_path / "one.json", tmp_path / "other.json"
    write_whole(one, b"old")
    for path in (one, one, other):
        crash = (
            "import os, pathlib; from mathgames_widgets.play.disk import write_whole;"
            f"os.fsync = lambda _: os._exit(9); write_whole(pathlib.Path({str(path)!r}), b'new')"
        )
        assert subprocess.call([sys.executable, "-c", crash]) == 9
    assert (one.read_bytes(), len(list(tmp_path.glob("*.saving")))) == (b"old", 2)
    write_whole(one, b"new")
    assert len(list(tmp_path.glob("*.saving"))) == 1  # the other file's may still be in use
    write_whole(other, b"new")
    assert sorted(tmp_path.iterdir()) == [one, other]
