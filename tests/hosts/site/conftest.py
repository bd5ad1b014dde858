"""The site as a pupil gets it: built from an installed wheel, and served by nginx in a folder."""

import fcntl
import inspect

import pytest

from tests.browser.looks import LAPTOP
from tests.hosts import rounds, seeded
from tests.hosts.environments import KEPT, Environment
from tests.hosts.site.visiting import (
    PLACE,
)
from tests.hosts.static import static
from tests.school import OWN, set_homework

CLASS = "Name,Level\nWilhelmina Quist,1\nBarnaby Xu,4\n"
LEVELLED = 'title = "{}"\n[[task]]\nkind = "missing"\ncount = 2\n'


def build(lite, home):
    set_homework(home, OWN.format(top=""))
    (home / "class.csv").write_text(CLASS)
    lite.run(home, "mathgames", "class", "4B", "--roster=class.csv")
    for week in ("autumn", "winter"):
        (home / f"{week}.toml").write_text(LEVELLED.format(week.title()))
        lite.run(home, "mathgames", "assign", f"{week}.toml", "--class=4B", f"--out={week}")
    games = f"{inspect.getsource(seeded)}\nprint(games())"
    algebra = "import sympy\nprint(sympy.factorint(360))"
    (home / "rounds.ipynb").write_text(
        rounds.notebook(rounds.IMPORTS, *rounds.CELLS, games, algebra)
    )
    (home / "boards.ipynb").write_text(rounds.notebook())
    (home / "Doubles.questions.txt").write_text(
        "4 + 4\nWhat is </script> & five and five? Answer: 10"
    )
    weeks = [f"--assignment={week}" for week in ("autumn", "winter", "week")]
    own = "--notebook=rounds.ipynb", "--notebook=boards.ipynb", "--questions=Doubles"
    lite.run(home, "mathgames", "site", "--offline", *weeks, *own, f"--out=www/{PLACE}")


@pytest.fixture(scope="session")
def home(built, tmp_path_factory, worker_id):
    """The teacher's folder. The first worker to need it builds the site, and the other waits."""
    own = tmp_path_factory.getbasetemp()
    home = (own if worker_id == "master" else own.parent) / "site"
    with home.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not home.exists():
            home.mkdir()
            build(Environment.kept("site", built["wheel"], "[site]"), home)
    return home


@pytest.fixture
def lite(home):
    return Environment(KEPT / "site")


@pytest.fixture(scope="module")
def server(home):
    with static(home / "www") as server:
        yield server


@pytest.fixture
def front(server):
    server.asked()
    return f"{server.url}{PLACE}/"


@pytest.fixture
def other_device(browser):
    with browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(90_000)
        yield context
