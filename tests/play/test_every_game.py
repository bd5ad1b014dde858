"""The contract that every game must keep. Which moves are legal is for its own tests.

playing.py says how a game joins.
"""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from mathgames_widgets.errors import BadValue, Refusal
from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.game import ANYONE, CHANCE
from mathgames_widgets.play.saved_game import SavedGame
from mathgames_widgets.play.table import Table
from tests.play.playing import JUNK, PLAYERS, TABLES, Playing, damaged, played, reopened, step
from tests.sitting import Screen

SCENE = {"badge", "rules", "prompt", "tip", "speech", "seats", "notes", "actions", "over"}


@pytest.mark.parametrize(("player", "players", "options"), TABLES)
def test_a_game_ends_is_its_record_and_can_be_undone(player, players, options):
    seed = 987654321

    def sound(sitting):
        assert str(seed) not in sitting.sent
        assert sitting.scene.keys() >= SCENE
        assert sitting.scene["prompt"]

    ended = played(player, players, options, seed, sound)
    table = ended.activity.table
    lit = [seat for seat, chip in enumerate(ended.scene["seats"]) if chip["active"]]
    assert lit == sorted(table.game.winners(table.view()))
    assert played(player, players, options, seed).activity.table.moves == table.moves
    again = reopened(ended.activity)
    assert (again.state, again.moves) == (table.state, table.moves)
    while table.can_undo:
        before = len(table.moves)
        table.undo()
        assert len(table.moves) < before
        assert table.moves == again.moves[: len(table.moves)]
    assert table.state == Table(table.game, seed, table.moves).state


@pytest.mark.parametrize(("player", "players", "options"), TABLES)
def test_every_note_and_prompt_is_spoken_by_the_time_it_shows(player, players, options):
    heard = []

    def listen(sitting):
        scene = sitting.scene
        heard.append(scene["speech"])
        for note in scene["notes"]:
            assert any(note["text"] in speech for speech in reversed(heard))
        # An answer may be spoken by itself.
        if sitting.activity._visit(sitting.viewer).asked is None:
            assert scene["prompt"] in scene["speech"]

    played(player, players, options, 11, listen)


@pytest.mark.parametrize(("player", "players", "options"), TABLES)
def test_junk_from_a_browser_breaks_nothing(player, players, options):
    chance = random.Random(5)
    kinds = sorted({move.kind for move in played(player, players, options, 5).activity.table.moves})
    sitting = Playing(player.GAME, players, **options)
    for _ in range(25):
        if sitting.scene["over"]:
            break
        assert step(player, sitting, chance).sent
        for _ in range(12):
            junk = {
                key: chance.choice(JUNK) for key in ("by", "what", "about", "players", "options")
            }
            do, kind = chance.choice(["move", "move", "ask", "start", 7]), chance.choice(kinds)
            visit = sitting.activity._visit(sitting.viewer)
            before = visit.turn, visit.refusals
            message = {"turn": visit.turn, "do": do, "kind": kind, **junk}
            sitting.activity.receive(message, sitting.viewer)
            if (visit.turn, visit.refusals) != before:  # most is dropped unread
                del sitting.scene
                assert sitting.sent
    assert reopened(sitting.activity).state == sitting.state


@pytest.mark.parametrize("player", PLAYERS)
def test_no_seat_can_make_the_moves_of_chance(player):
    table = played(player, *player.TABLES[0], seed=6).activity.table
    state, thrown = table.game.start(), 0
    for move in table.moves:
        if move.by == CHANCE:
            thrown += 1
            for by in (ANYONE, *range(len(table.game.players))):
                with pytest.raises(Refusal):
                    table.game.play(state, replace(move, by=by))
        state = table.game.play(state, move)
    assert thrown


@pytest.mark.parametrize("player", PLAYERS)
def test_a_damaged_record_is_read_or_refused_but_never_crashes(player):
    data = played(player, *player.TABLES[-1], seed=3).activity.saved.written()
    chance = random.Random(3)
    refused = 0
    for _ in range(400):
        try:
            activity = GameActivity.of(SavedGame.read(damaged(data, JUNK, chance)), player.GAME)
        except BadValue:
            refused += 1
        else:
            assert Screen(activity).scene["prompt"]
    assert refused > 200


@pytest.mark.parametrize("player", PLAYERS)
def test_the_samples_of_every_format_version_open_whole(player):
    folder = Path(player.__file__).with_name("samples")
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    samples = [folder / name for name in expected]
    versions = {json.loads(sample.read_bytes())["version"] for sample in samples}
    assert versions == set(range(1, SavedGame.version() + 1))
    for sample in samples:
        board = player.BOARD.load(sample)
        assert {"scores": board.scores, "winners": board.winners} == expected[sample.name]
        assert len(board._activity.table.moves) == len(json.loads(sample.read_bytes())["moves"])
