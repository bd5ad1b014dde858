import base64
import shutil
from pathlib import Path

import pytest

from mathgames_widgets import MinusPlusus, Practice, Replay, minus_plusus
from mathgames_widgets.projector import saved_games
from mathgames_widgets.projector.replay import OpenGame, ReplayTool
from mathgames_widgets.projector.tool import projected
from tests.play.playing import TABLES, played, reopened
from tests.projector.teacher import Teacher

TESTS = Path(__file__).parents[1]
SAMPLES = [path for game in projected() for path in sorted(TESTS.glob(f"{game}/samples/*_v*.json"))]
REPLAYED = [table for table in TABLES if table.values[0].GAME.name in projected()]


@pytest.mark.parametrize(("player", "players", "options"), REPLAYED[::3])
def test_a_played_game_replays_to_its_own_ending(player, players, options):
    sitting = played(player, players, options, seed=4)
    ended = sitting.activity.table
    teacher = Teacher(ReplayTool())
    teacher.activity.showing = showing = OpenGame("game", reopened(sitting.activity))
    for place, turn in enumerate(showing.turns):
        showing.go_to(place)
        assert turn.deeds
        assert not teacher.scene["notes"]
        showing.revealing.go("next")
        assert bool(teacher.scene["notes"]) == (turn.position.answers is not None)
        if any(deed.right for deed in turn.deeds):
            assert turn.position.answers
    last = teacher.scene
    scores = [int(seat["score"].split()[0]) for seat in last["seats"]]
    assert scores == list(ended.game.scores(ended.view()))
    assert last["tip"] == sitting.scene["prompt"]


def test_a_replay_tells_the_slips_and_keeps_the_open_round_back(tmp_path):
    board = MinusPlusus(["Ann"], rolls=["12315+", "34122×"], autosave=tmp_path / "g.json")
    moves = [("anyone", "roll", None), (0, "lay", "12+3=51"), (0, "lay", "12+3=15")]
    for turn, (by, kind, what) in enumerate([*moves, moves[0]]):
        if turn == 2:
            with pytest.raises(ValueError, match="no finished turn yet"):
                Replay(tmp_path / "g.json")
        board._obey({"do": "move", "turn": turn, "by": by, "kind": kind, "what": what})
    teacher = Teacher(ReplayTool(tmp_path / "g.json"))
    assert [(deed["text"], deed["right"]) for deed in teacher.scene["deeds"]] == [
        ("Ann tried 12 + 3 = 51.", False),
        ("Ann found 12 + 3 = 15, for 7 points.", True),
    ]
    assert (teacher.labels, teacher.scene["tip"]) == (
        ["What was possible?"],
        "The saved game stops here.",
    )
    possible = [steps[0] for steps in teacher.reveal_all("What was possible?")]
    assert possible == list(map(str, minus_plusus.solve("12315+")))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_is_found_from_the_next_folder_and_left_alone(sample, tmp_path, monkeypatch):
    for folder in ("notebooks", "lessons"):
        (tmp_path / folder).mkdir()
    copy = Path(shutil.copy(sample, tmp_path / "lessons"))
    (tmp_path / "notebooks/other.json").write_text('{"a": 1}')
    Practice(autosave=tmp_path / "notebooks/practice.json")
    monkeypatch.chdir(tmp_path / "notebooks")
    teacher = Teacher(ReplayTool())
    (listed,) = teacher.scene["games"]
    assert listed["name"] == f"lessons/{sample.name}"
    teacher.send(**listed["send"])
    while "Next turn" in teacher.labels:
        teacher.press("Next turn")
    assert teacher.scene["deeds"]
    assert copy.read_bytes() == sample.read_bytes()


@pytest.mark.parametrize("game", projected().values())
def test_an_example_is_a_whole_game(game):
    example = saved_games.example(game)
    assert example.game.winners(example.view())


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "It is empty"),
        (b"{}", "not a saved game"),
        (SAMPLES[0].read_bytes()[:200], "It is damaged"),
        (b" " * 5_000_001, "over the limit of 5 MB"),
        (
            (TESTS / "practice/progress_v1.json").read_bytes(),
            "Practice, not Minus-Plusus, Math Maze or",
        ),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_game_says_why(data, says, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    upload = {"name": "a.json", "data": base64.b64encode(data).decode()}
    assert says in Teacher(ReplayTool()).send(do="upload", **upload).said
    Path("a.json").write_bytes(data)
    with pytest.raises(ValueError, match=says):
        Replay("a.json")
