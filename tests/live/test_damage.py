"""What the fuzzer found in a room's damaged file."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mathgames_widgets.errors import BadValue
from mathgames_widgets.live import room
from tests.live.classroom import Classroom


def setting(part, value, name="room"):
    new = f"json_set(CAST(data AS TEXT), '$.{part}', json('{value}'))"
    return f"UPDATE files SET data = CAST({new} AS BLOB) WHERE name LIKE '{name}'"


@pytest.fixture
def damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(room, "NEW_SITTING", float("inf"))
    path = shutil.copy(Path(__file__).with_name("version-1.live"), tmp_path / "class.live")

    def change(statement):
        with closing(sqlite3.connect(path)) as db, db:
            assert db.execute(statement).rowcount
        return path

    return change


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE files SET name = 7 WHERE name = 'room'",
        "UPDATE files SET unhanded = 'a'",
        "UPDATE files SET data = x'7b' WHERE name = 'room'",
        setting("teacher", '""'),
        setting("port", 70_000),
        setting("name", '""', "seats/%"),
    ],
)
def test_a_damaged_room_is_refused_and_left_alone(damaged, change):
    before = (path := damaged(change)).read_bytes()
    with pytest.raises(BadValue, match=r"class\.live cannot be used\. It is damaged\."):
        Classroom(path.parent)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "change", [setting("plan.kind", '"a"'), setting("plan.tables[0][1]", '"a"')]
)
def test_a_damaged_plan_is_dropped_and_the_work_is_kept(damaged, change):
    with closing(Classroom(damaged(change).parent)) as live:
        assert "cannot be taken up again" in live.teacher.words
        ada = live.join("Ada")
        live.teacher.run("Practice")
        assert ada.scene["marks"][:2] == ["skipped", "now"]


def test_a_damaged_glance_stops_no_game(damaged):
    path = damaged("UPDATE files SET data = x'7b' WHERE name LIKE '%/glance %'")
    with closing(Classroom(path.parent)) as live:
        assert live.join("Ada").scene["seats"][0]["score"] == "7"
