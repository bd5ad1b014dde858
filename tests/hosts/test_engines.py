"""JupyterLab and the live class in Firefox and in WebKit. test_site.py plays the site in them."""

import re

import pytest

from mathgames_widgets import minus_plusus
from mathgames_widgets.activity.bundle import WEB
from tests.hosts import rounds, window_rounds
from tests.hosts.static import static
from tests.live.browsers import Served
from tests.school import mathgames
from tools.lab import ITS_KERNEL, PANEL, serve

pytestmark = pytest.mark.slow
GOOD = '.mg-note[data-tone="good"]'


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Name\nAda Byron\nBen Ott")
    mathgames("class", "4B", "--roster", "class.csv")
    served = Served(tmp_path, "--class=4B")
    yield served
    served.stop()


def visit(window, lab, name, workspace):
    window.go(f"{lab.url}/lab/workspaces/{window.engine}-{workspace}/tree/{name}?token={lab.token}")
    window.until(f"{ITS_KERNEL}?.status === 'idle'")
    window.until(f"['ready', 'foreign'].includes({PANEL}.node.dataset.mathgames)")


def test_a_window_notices_a_misfit_and_an_error(window, tmp_path):
    (tmp_path / "index.html").write_text("<p>Fine</p><button onclick='null.oops'>Small</button>")
    with static(tmp_path) as server:
        window.go(server.url)
    window.look("p", "plain")
    with pytest.raises(AssertionError, match="too small"):
        window.look("body", "plain")
    window.press("body", "Small")
    with pytest.raises(AssertionError, match="oops"):
        window.look("p", "plain")


def test_every_declaration_of_the_style_sheets_is_understood(window):
    css = "".join(sheet.read_text("utf-8") for sheet in WEB.parent.rglob("*.css"))
    declared = re.findall(r"^ +([\w-]+):\s([^;{}]+);", css, re.MULTILINE)
    unknown = window.run("arguments[0].filter((each) => !CSS.supports(...each))", declared)
    spared = {"firefox": set(), "webkit": {"forced-color-adjust", "user-select"}}[window.engine]
    assert len(declared) > 1000
    assert {name for name, _ in unknown} <= spared


def test_a_round_of_each_game_in_jupyterlab(window, lab):
    visit(window, lab, lab.write(rounds.IMPORTS, *rounds.CELLS), "games")
    window.press("", "Run this notebook")
    window_rounds.play(window, "lab")


def test_a_lesson_in_jupyterlab(window, lab):
    visit(window, lab, "lessons/across-zero.ipynb", "lesson")
    window_rounds.guess(window, "lab")
    window.press(".mg-quiz", "Was I right?")
    window.sees(GOOD)
    window.look(f".mg-quiz:has({GOOD})", "lab-lesson-verdict")


def test_a_live_class_whose_teacher_has_the_other_engine(window, windows, served):
    (teacher,) = (each for each in windows.values() if each is not window)
    teacher.go(served.teacher)
    window.go(served.pupils)
    window.press("", "Ada Byron")
    teacher.sees("main", "1 waiting")
    teacher.press("", "Challenge")
    teacher.sees('[aria-pressed="true"]', "Challenge")
    teacher.look(".mg-teacher-form", "live-teacher-choice")
    teacher.press("", "Start")
    window.sees(".mg-tray [data-face]")
    dice = window.run("inSight('.mg-tray [data-face]').map((die) => die.dataset.face)")
    best = str(minus_plusus.solve(" ".join(dice))[0])
    for face in best.replace(" ", ""):
        window.click(window_rounds.DIE.format(face))
    window.press("", "Check")
    window.sees(GOOD, best)
    teacher.sees(".mg-tile", "1 found")
    window.look("main .mathgames", "live-pupil")
    teacher.look(".mg-teacher-form", "live-teacher")


def test_the_live_class_tells_a_browser_with_no_nested_css_that_it_is_too_old(device, served):
    device.add_init_script("CSS.supports = () => false")
    (page := device.new_page()).goto(served.pupils)
    assert "too old" in page.inner_text("body")
