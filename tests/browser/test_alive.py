"""Under `mathgames lab`, our notebooks start by themselves, and no other code does."""

import json
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, button, press, prompt
from tests.school import OWN, set_homework
from tools.lab import PANEL, Notebook, serve
from tools.notebooks import LIVE_WIDGET, ROOT

pytestmark = pytest.mark.slow
RUN = "Run this notebook"
TELLTALE = "open('ran', 'w').close()"
TWO = "game = MinusPlusus(['Ann', 'Bo'], rolls=['1 2 3 1 5 + ×'])\ngame"


def ours(name="notebooks/real-table"):
    return nbformat.read(ROOT / f"{name}.ipynb", as_version=4)


def put(home, notebook):
    nbformat.write(notebook, home / "given.ipynb")
    return f"{home.name}/given.ipynb"


def test_our_notebook_starts_by_itself_and_again_after_a_restart(visit, home):
    notebook = visit(put(home, ours()))
    expect(notebook.boards).to_be_visible()
    notebook.boards.evaluate("(board) => board.classList.add('old')")
    notebook.restart()
    expect(notebook.page.locator(".mathgames:not(.old)")).to_be_visible()
    for needless in ("Run All Cells", "import RealTable", RUN):
        expect(notebook.page.get_by_text(needless).filter(visible=True)).to_have_count(0)
    assert not notebook.page.evaluate(f"{PANEL}.model.dirty")
    notebook.page.get_by_role("heading", name="Real table").dblclick()
    cells = notebook.cells()
    notebook.page.keyboard.type("dd")
    assert notebook.cells() == cells


def test_nothing_that_came_with_a_hand_in_runs_until_the_button_is_pressed(visit, home, tmp_path):
    set_homework(tmp_path, OWN.format(top=""))
    given = nbformat.read(tmp_path / "week/pupils/Own.ipynb", as_version=4)
    script = "window.ran = true; export default {}"
    state = {"_esm": script, "_anywidget_id": "theirs"}
    model = {"model_module": "anywidget", "model_module_version": "*", "model_name": "AnyModel"}
    stored = {"version_major": 2, "state": {"theirs": {**model, "state": state}}}
    given.metadata.widgets = {"application/vnd.jupyter.widget-state+json": stored}
    html = {"text/html": "<script>window.ran = true</script>"}
    given.cells[1].outputs = [nbformat.v4.new_output("display_data", html)]
    given.cells[1].metadata.trusted = True
    given.metadata.kernelspec.name = "theirs"
    shadows = "ipykernel_launcher pathlib sitecustomize ipython_config anywidget numpy doubles"
    for name in (*shadows.split(), "mathgames_widgets/__init__"):
        (home / name).parent.mkdir(exist_ok=True)
        (home / f"{name}.py").write_text(TELLTALE)

    notebook = visit(put(home, given))
    expect(notebook.boards).to_be_visible()
    unasked = """async () => (await %s.sessionContext.session.kernel.requestExecute(
        { code: "import doubles" }, true, { mathgames_unasked: true }).done).content.ename"""
    assert notebook.page.evaluate(unasked % PANEL) == "ModuleNotFoundError"
    notebook.page.evaluate(f"{PANEL}.model.cells.get(1).sharedModel.source += '\\nimport doubles'")
    notebook.restart()
    expect(button(notebook.page, RUN)).to_be_visible()
    notebook.command("docmanager:save")
    notebook.close()

    notebook = visit(f"{home.name}/given.ipynb")
    assert notebook.page.evaluate("window.ran") is None
    assert not (home / "ran").exists()
    press(notebook.page, RUN)
    notebook.wait_until_idle()
    assert (home / "ran").exists()


def test_a_cell_that_changes_while_the_server_is_asked_is_not_run(visit, home):
    notebook = visit(put(home, ours()), fresh=True)
    change = f"(code) => {PANEL}.model.cells.get(2).sharedModel.setSource(code)"

    def meanwhile(route):
        notebook.page.evaluate(change, TELLTALE)
        route.continue_()

    notebook.page.route("**/mathgames/whose*", meanwhile, times=1)
    notebook.restart()
    expect(button(notebook.page, RUN)).to_be_visible()
    assert not (home / "ran").exists()


def test_no_address_runs_a_notebook(visit, lab):
    """A picture in a hand-in's text may have any address, and Voilà would run what it names."""
    name = lab.write(TELLTALE)
    page = visit(name).page
    assert page.request.get(f"{lab.url}/voila/render/{name}").status == 404
    assert not (lab.folder / name).with_name("ran").exists()


def test_yesterdays_board_shows_its_picture_and_comes_back_at_one_press(run, visit):
    notebook = run("Dice()")
    name = notebook.page.evaluate(f"{PANEL}.context.path")
    notebook.command("docmanager:save")
    assert LIVE_WIDGET in notebook.path.read_text("utf-8")
    notebook.close()
    notebook = visit(name)
    expect(notebook.page.locator(".jp-OutputArea-output.jp-RenderedHTML")).to_be_visible()
    press(notebook.page, RUN)
    expect(button(notebook.boards, "Roll")).to_be_visible()


def test_a_board_that_took_over_two_seconds_to_load_still_hears_python(run):
    late = (
        "from mathgames_widgets.widgets import jupyter\nreal = jupyter.bundle\n"
        "wait = 'await new Promise((go) => setTimeout(go, 2500));'\n"
        "jupyter.bundle = lambda *of: (wait + real(*of)[0], real(*of)[1])\n"
    )
    board = run(f"{late}MinusPlusus(['Ann'])").boards
    press(board, "Roll")
    expect(box(board)).to_be_editable()


def test_a_buzzer_key_reaches_a_board_that_nobody_has_clicked(run):
    roll = "game._obey({**game._scene['actions'][0]['send'], 'turn': game._scene['turn']})"
    notebook = run(TWO, f"_ = {roll}", "# the end")
    cells = notebook.cells()
    buzzer = notebook.boards.get_by_role("button", name="Ann buzzer")
    key = buzzer.get_attribute("aria-keyshortcuts").lower()
    expect(buzzer).to_be_visible()
    editor = notebook.page.locator(".jp-Cell .cm-content").last
    editor.press("End")
    editor.press(key)  # typing is still typing
    notebook.page.keyboard.press("Escape")
    expect(editor).not_to_be_focused()
    notebook.page.keyboard.press(key)
    expect(prompt(notebook.boards)).to_contain_text("Ann, ")
    assert notebook.cells() == [*cells[:-1], ["code", f"# the end{key}"]]


def test_homework_saves_itself_and_closes_without_a_question(visit, home, tmp_path):
    set_homework(tmp_path, names="Name\nZoë Núñez\n")
    shutil.copy(tmp_path / "week/pupils/Zoë Núñez.ipynb", home / "given.ipynb")
    notebook = visit(f"{home.name}/given.ipynb")
    with notebook.page.expect_response(lambda r: r.request.method == "PUT" and "given" in r.url):
        press(notebook.boards, "Hint")
    notebook.page.wait_for_function(f"!{PANEL}.model.dirty")
    assert json.loads(notebook.path.read_bytes())["metadata"]["mathgames"]["answers"]
    press(notebook.page, "All games")
    expect(notebook.boards).to_have_count(0)


def test_a_teacher_reaches_the_notes_and_the_code_and_is_asked_to_save_a_change(visit, home):
    shutil.copy(ROOT / "lessons/brackets.teacher.md", home)
    notebook = visit(put(home, ours()), fresh=True)
    page = notebook.page
    press(page, "Show the code")
    page.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    page.locator(".jp-CodeCell .cm-content").press_sequentially("#")
    assert page.evaluate(f"{PANEL}.model.dirty")
    press(page, "Show the code", "Files")
    notebook.command("filebrowser:go-to-path", path=home.name)
    page.locator(".jp-DirListing").get_by_text("brackets.teacher.md").dblclick()
    expect(page.get_by_role("heading", name="Answers")).to_be_attached()
    expect(page.locator(".jp-DirListing")).to_be_hidden()


def test_a_notebook_saved_yesterday_is_alive_under_a_new_server(browser, tmp_path):
    for _ in range(2):
        with serve(tmp_path) as lab, browser.new_page() as page:
            notebook = Notebook(lab, page, "notebooks/real-table.ipynb")
            expect(notebook.boards).to_be_visible()
            notebook.command("docmanager:save")
            page.evaluate(f"{PANEL}.sessionContext.shutdown()")
            press(page, RUN)
            notebook.wait_until_idle()
            expect(notebook.boards).to_be_visible()
