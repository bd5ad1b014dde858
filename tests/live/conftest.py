import random
from unittest.mock import Mock
from uuid import UUID

import pytest

from mathgames_widgets.classbook import book
from mathgames_widgets.live import records
from tests.live.classroom import Classroom
from tests.school import mathgames

CLASS_LIST = "Name,Level\nAda Byron,1\nBen Ott,5\nCleo Diaz,1\nDev Rao,5\nEva Lind,3\n"


@pytest.fixture
def live(tmp_path, monkeypatch):
    """A live class of 4B, which has five pupils."""
    monkeypatch.chdir(tmp_path)
    chance = random.Random(1)  # for the dice, which follow from the plan's seed and the seats' ids
    monkeypatch.setattr(records, "checked_seed", lambda _: chance.getrandbits(32))
    monkeypatch.setattr(book, "uuid", Mock(uuid4=lambda: UUID(int=chance.getrandbits(128))))
    (tmp_path / "class.csv").write_text(CLASS_LIST)
    mathgames("class", "4B", "--roster", "class.csv")
    classroom = Classroom(tmp_path, "4B")
    yield classroom
    classroom.stop()
    classroom.loop.call_soon_threadsafe(classroom.loop.stop)


@pytest.fixture
def pair(live):
    return live.join("Ada Byron"), live.join("Ben Ott")
