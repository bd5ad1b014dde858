import random

import pytest

from mathgames_widgets import ClassChallenge, RealTable, Replay
from tests.play.playing import JUNK
from tests.projector.teacher import Teacher


@pytest.mark.parametrize(
    ("make", "error", "says"),
    [
        (lambda: RealTable("maze"), ValueError, "Use 'minus_plusus', 'math_maze' or"),
        (lambda: ClassChallenge("math_eclipse", version="simplified"), ValueError, "'signed'"),
        (lambda: ClassChallenge("math_maze", version="inequalities"), ValueError, "'simplified'"),
        (lambda: ClassChallenge(seconds=0), ValueError, "None for no clock"),
        (lambda: Replay("nowhere.json"), ValueError, "There is no file nowhere.json"),
        (lambda: Replay(7), TypeError, "file name in quotes"),
    ],
)
def test_a_wrong_argument_says_what_would_work(make, error, says):
    with pytest.raises(error, match=says):
        make()


@pytest.mark.parametrize("widget", [RealTable, ClassChallenge, Replay])
def test_junk_and_late_clicks_break_nothing(widget, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    teacher, chance = Teacher(widget()._activity), random.Random(2)
    keys = ["what", "option", "value", "place", "name", "data", "which", "turns", "every"]
    verbs = "pick done call explain reveal show_missed open upload example step back choose"
    values = [*JUNK, "game", "version", "seconds", "math_maze", ["12315+"], ["1 2", "3"]]
    values += ["next", "previous", "shorter"]
    for _ in range(300):
        offers = [each["send"] for each in teacher.scene["actions"]]
        message = {key: chance.choice(values) for key in keys}
        message |= chance.choice([*offers, {"do": chance.choice([*verbs.split(), []])}])
        teacher.send(**message, game=chance.choice(values))
        scene = teacher.scene
        assert scene["prompt"]
        assert teacher.send(**message, turn=scene["turn"] - 1).scene["turn"] == scene["turn"]
