"""Colab's own versions of every package, in the classic Notebook, which shows ipywidgets 7.

Colab's page cannot be run here. Like it, this one gives a board no way to the notebook's metadata.
"""

import secrets
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    answer,
    box,
    bring,
    button,
    hand_in,
    notes,
    press,
    prompt,
    right,
    sign_in,
)
from tests.browser.looks import SCREENSHOTS
from tests.hosts import rounds
from tests.hosts.environments import Environment
from tests.school import OWN, RIGHT, gradebook, set_homework, stripped
from tests.storage.test_files import TEXTS, UNICODE
from tools.notebooks import ROOT

pytestmark = pytest.mark.slow
# From the list that googlecolab/backend-info gave in February 2026. pip fails if a floor is higher.
COLAB = """
    anywidget==0.9.21 attrs==25.4.0 chardet==5.2.0 click==8.3.1 ipykernel==6.17.1 ipython==7.34.0
    ipywidgets==7.7.1 jinja2==3.1.6 jupyter-core==5.9.1 jupyter-server==2.14.0 markdown-it-py==4.0.0
    notebook==6.5.7 openpyxl==3.1.5 psutil==5.9.5 sympy==1.14.0 tomlkit==0.13.3 tornado==6.5.1
    traitlets==5.7.1 typing-extensions==4.15.0
"""


@pytest.fixture(scope="module")
def colab(built):
    return Environment.kept("colab", built["wheel"], "", *COLAB.split())


@pytest.fixture(scope="module")
def server(colab, tmp_path_factory):
    home, token = tmp_path_factory.mktemp("colab"), secrets.token_hex()
    options = ("--no-browser", "--ip=127.0.0.1", "--allow-root", "--NotebookApp.show_banner=False")
    with colab.serve(home, "jupyter-notebook", *options, JUPYTER_TOKEN=token) as url:
        yield home, f"{url}notebooks/{{}}/work.ipynb?token={token}"


@pytest.fixture
def run(server, device):
    """Runs a notebook on a new machine: in an empty folder, with a kernel of its own."""
    home, address = server

    def run(notebook):
        (home / (machine := secrets.token_hex(4))).mkdir()
        (home / machine / "work.ipynb").write_bytes(stripped(notebook))
        page = device.new_page()
        page.set_viewport_size({"width": 1366, "height": 650})
        page.goto(address.format(machine))
        page.wait_for_function("""() => {
            const kernel = window.Jupyter?.notebook?.kernel;
            return kernel?.widget_manager && kernel.info_reply.status;
        }""")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        busy = page.locator(".input_prompt", has_text="*")
        expect(busy).to_have_count(0, timeout=rounds.STARTING)
        expect(page.locator(".output_error")).to_have_text([])
        return page

    return run


def look(board, name):
    board.evaluate("(board) => board.scrollIntoView()")
    board.page.screenshot(path=SCREENSHOTS / "hosts" / f"colab-{name}.png")


def test_a_round_of_each_game(run):
    page = run(rounds.notebook().encode())
    rounds.play(page, "colab")
    for game in ("minus-plusus", "math-maze", "math-eclipse"):
        look(page.locator(f".mg-{game}"), game)


def test_a_lesson_runs_and_its_quiz_takes_keys_that_are_the_notebooks_commands(run):
    page = run((ROOT / "lessons/brackets.ipynb").read_bytes())
    cells = page.locator(".cell").count()
    guess = page.locator(".mathgames").first
    box(guess).press_sequentially("Ada dd\n")
    check = page.locator(".cell", has_text="# The check").locator(".mathgames")
    expect(button(check, "Not you?")).to_be_visible()  # until then, its only box is the name's
    expect(prompt(check)).to_contain_text("3 × (2 + 5)")
    check.press("d")
    check.press("d")
    answer(check, "21")
    expect(button(check, "Next")).to_be_visible()
    expect(page.locator(".cell")).to_have_count(cells)
    look(check, "lesson")


def test_homework_is_carried_from_day_to_day_and_marked(run, colab, tmp_path):
    set_homework(tmp_path, OWN.format(top=""))
    given, handed = tmp_path / "week/pupils/Own.ipynb", tmp_path / "in"
    board = run(given.read_bytes()).locator(".mathgames")
    sign_in(board, "Zoë Ott")
    expect(board.get_by_text("Before you stop, press Hand in")).to_be_visible()
    look(board, "homework")
    right(board, RIGHT[0])
    hand_in(board, tmp_path / "monday.json")
    saved = board.page.evaluate("JSON.stringify(Jupyter.notebook.toJSON())").encode()

    board = run(saved).locator(".mathgames")
    sign_in(board, "Zoe")
    expect(board).to_contain_text("0 of 3 done")
    bring(board, tmp_path / "monday.json")
    expect(board).to_contain_text("1 of 3 done")
    look(board, "homework-brought")
    right(board, RIGHT[1])
    press(board, "False")
    expect(notes(board)).to_contain_text("Now press Hand in")
    hand_in(board, tmp_path / "tuesday.json")
    look(board, "homework-handed-in")

    handed.mkdir()
    (handed / "Zoë.ipynb").write_bytes(stripped(saved))
    said = colab.run(tmp_path, "mathgames", "grade", "week", "in")
    assert "Zoë.ipynb. It holds no answers. If the pupil did some, ask for the file" in said
    shutil.copy(tmp_path / "tuesday.json", handed)
    colab.run(tmp_path, "mathgames", "grade", "week", "in")
    (row,) = gradebook(tmp_path / "week/grades.csv")
    assert (row["Name"], row["Points"]) == ("Zoë Ott", "10")


def test_a_class_list_is_read_in_any_encoding(colab, tmp_path):
    script = f"""
from mathgames_widgets.storage.files import decoded
for encoding in {[*UNICODE, "cp1252"]}:
    assert decoded({TEXTS[1]!r}.encode(encoding)) == {TEXTS[1]!r}, encoding
"""
    colab.run(tmp_path, "python", "-c", script)
