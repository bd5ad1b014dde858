import pytest

from mathgames_widgets.registry import kinds
from tests.paper.folders import NAMES
from tests.school import mathgames


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    """Every kind of puzzle, at three levels."""
    home = tmp_path_factory.mktemp("paper")
    tasks = "".join(f'[[task]]\nkind = "{kind}"\n' for kind in kinds())
    (home / "week.toml").write_text(f'title = "Week 3"\nseed = 7\n{tasks}')
    rows = "".join(f"{name},{level}\n" for name, level in zip(NAMES, (1, 3, 5), strict=True))
    (home / "class.csv").write_text(f"Name,Level\n{rows}", encoding="utf-8")
    mathgames("assign", home / "week.toml", "--roster", home / "class.csv")
    return home / "week"
