"""The ways in which Jupyter breaks widgets."""

import json

import pytest
from playwright.sync_api import expect

from mathgames_widgets import MinusPlusus
from tests.browser.hands import answer, box, button, die, load, press, prompt, rail, tap
from tools.lab import PANEL, Notebook, serve

pytestmark = pytest.mark.slow
GAME = "game = MinusPlusus(['Red'], rolls=['1 2 3 1 5 + ×'] * 3, seed=987654321{})\ngame"


def alarm(board):
    return board.locator(".mg-alarm:not(:empty)")


def test_keys_in_a_widget_never_reach_the_notebook(run):
    notebook = run(GAME.format(""), "Dice()", "Steps()", "MinusPlusus()")
    cells, board, keys = notebook.cells(), notebook.boards.first, notebook.page.keyboard

    def mash():
        keys.type("abm1dd")
        assert notebook.cells() == cells

    press(board, "Roll")  # the button goes, and takes its focus with it
    expect(box(board)).to_be_editable()
    mash()
    tap(board, "2")
    button(board, "Take back 2").click()
    mash()
    prompt(board).click()
    mash()
    for control in notebook.boards.locator(":is(button, input, select):visible").all():
        control.focus()
        mash()
    # The same keys do work on the notebook, so this test can fail.
    notebook.page.locator(".jp-InputPrompt").last.click()
    keys.type("b")
    assert notebook.cells() != cells


def test_focus_and_pieces_survive_a_repaint(run):
    notebook = run(GAME.format(""))
    board = notebook.boards
    press(board, "Roll")
    tap(board, "12")
    die(board, "+").focus()
    notebook.python("game._obey({'do': 'move', 'turn': 1, 'by': 0, 'kind': 'lay', 'what': '?'})")
    expect(board).to_contain_text("I cannot read")
    notebook.page.keyboard.press("Space")
    expect(rail(board)).to_have_text(["12", "+"])


def test_after_a_restart_the_board_says_what_to_do_and_autosave_goes_on(run):
    notebook = run(GAME.format(", autosave='game.json'"))
    board = notebook.boards
    press(board, "Roll")
    answer(board, "12 + 3 = 15")
    expect(prompt(board)).to_contain_text("7 points")
    notebook.restart()
    press(board, "Roll")
    expect(alarm(board)).to_contain_text("Run All Cells")
    for _ in range(2):
        notebook.run_all()
        expect(prompt(board)).to_contain_text("7 points")
    expect(alarm(board)).to_have_count(0)
    press(board, "Roll")
    answer(board, "12 + 3 = 15")
    expect(board.locator(".mg-seat strong")).to_have_text("14")


def test_a_kernel_that_is_slow_to_answer_is_reported_and_then_forgiven(run):
    notebook = run(
        "import time\n" + GAME.format("") + ".observe(lambda _: time.sleep(5), 'scores')\ngame"
    )
    board = notebook.boards
    press(board, "Roll")
    answer(board, "12 + 3 = 15")
    press(board, "Roll")  # the verdict was sent before the callback began
    expect(alarm(board)).to_contain_text("If a cell is running, wait")
    expect(alarm(board)).to_have_count(0)


def test_a_move_made_while_a_cell_runs_is_not_lost(run):
    notebook = run(GAME.format(""))
    notebook.page.evaluate(
        f"void {PANEL}.sessionContext.session.kernel.requestExecute({{code: 'import time; time.sleep(5)'}})"
    )
    press(notebook.boards, "Roll")
    expect(box(notebook.boards)).to_be_editable()
    expect(alarm(notebook.boards)).to_have_count(0)


def test_a_server_that_has_gone_is_reported(browser, tmp_path):
    with serve(tmp_path) as lab, browser.new_page() as page:
        notebook = Notebook(lab, page, lab.write("from mathgames_widgets import *\nDice()"))
        notebook.run_all()
        expect(notebook.boards).to_be_visible()
        lab.process.terminate()
        lab.process.wait()
        button(notebook.boards, "Roll").dispatch_event("click")  # Lab puts a dialog in the way
        expect(alarm(notebook.boards)).to_contain_text("Python is not answering")


def test_a_reload_after_many_runs_of_the_cell(run):
    notebook = run("Practice('math_eclipse', seed=1)")  # the largest widget
    for _ in range(150):
        notebook.run_all()
    press(notebook.boards, "Skip")
    expect(button(notebook.boards, "Next puzzle")).to_be_visible()
    alive = "import ipywidgets; print(len(ipywidgets.widgets.widget._instances))"
    assert notebook.python(alive) == "26"  # this one and 12 spare, each with its layout
    notebook.command("docmanager:save")
    load(notebook.page)
    button(notebook.boards, "Next puzzle").click(timeout=60_000)
    expect(notebook.boards).to_contain_text("puzzle 2 of 10")


def test_a_board_that_is_named_or_shown_elsewhere_outlives_any_number_of_runs(run):
    notebook = run("first = globals().get('first') or Dice(); first", "first", "Dice()")
    for _ in range(15):
        notebook.run_all()
    expect(notebook.boards).to_have_count(3)
    assert notebook.python("print(first.comm is not None)") == "True"


def test_two_views_show_one_game_and_a_removed_view_stops_its_timers(run):
    notebook = run(GAME.format(", dive_in=True, seconds=6"), "game")
    one, other = notebook.boards.nth(0), notebook.boards.nth(1)
    press(one, "Roll")
    answer(other, "12 + 3 = 15")
    expect(one.locator(".mg-found")).to_contain_text("12 + 3 = 15")
    expect(notebook.boards.locator("[id]")).to_have_count(0)
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.page.wait_for_timeout(6500)
    assert notebook.python("print(game.winners)") == "[]"
    # A view that comes late learns everything from the traits, and rings the overdue bell.
    notebook.page.evaluate(f"{PANEL}.content.activeCellIndex = 1")
    notebook.command("notebook:run-cell")
    expect(prompt(notebook.boards)).to_have_text("Red wins!")


def test_an_error_in_a_callback_shows_on_the_board(run):
    board = run(GAME.format("") + ".observe(lambda _: 1 / 0, 'scores')\ngame").boards
    press(board, "Roll")
    answer(board, "12 + 3 = 15")
    expect(alarm(board)).to_contain_text("ZeroDivisionError")
    press(board, "Roll")
    expect(box(board)).to_be_editable()


def test_a_wrong_argument_shows_no_traceback(run):
    page = run("Dice()", "MinusPlusus(version='orignal')").page
    error = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
    expect(error).to_have_text(
        "version cannot be 'orignal'. Did you mean 'original'? "
        "Use 'original', 'simplified' or 'inequalities'."
    )


def test_styles_keep_to_the_board_and_follow_the_lab_theme(run):
    notebook = run(GAME.format(""), color_scheme="dark")
    selectors = notebook.page.evaluate(
        """[...document.querySelector('style[id^=mathgames]').sheet.cssRules].map((r) => r.selectorText)"""
    )
    assert selectors == [".mathgames.mg-minus-plusus"]
    for dark, paper in ((True, "rgb(34, 38, 47)"), (False, "rgb(248, 246, 239)")):
        notebook.theme(dark)
        expect(notebook.boards).to_have_css("background-color", paper)


def test_a_board_starts_at_once_in_a_shadow_root_with_no_jupyter(browser):
    traits = MinusPlusus(["Red"]).get_state()
    script = """async (traits) => {
        const shadow = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
        shadow.appendChild(document.createElement("style")).textContent = traits._css;
        const url = URL.createObjectURL(new Blob([traits._esm], { type: "text/javascript" }));
        const widget = (await import(url)).default();
        const el = shadow.appendChild(document.createElement("div"));
        const done = widget.render({ el, model: { get: (name) => traits[name], on() {} } });
        return [widget.initialize, typeof done];
    }"""
    with browser.new_page() as page:
        # Nothing is awaited, so anywidget's two seconds cannot run out on our account.
        assert page.evaluate(script, json.loads(json.dumps(traits))) == [None, "function"]
        expect(page.locator(".mathgames")).to_have_css("color", "rgb(29, 36, 54)")
        expect(button(page, "Roll")).to_have_css("background-color", "rgb(36, 86, 201)")


def test_a_saved_notebook_holds_no_secret_and_shows_a_still_when_untrusted(run, visit):
    notebook = run(GAME.format("").replace("987654321", "987654320 + 1"))
    press(notebook.boards, "Roll", "Give up")
    expect(button(notebook.boards, "Show the best")).to_be_visible()
    synced = notebook.python("print(game.get_state())")
    assert "987654321" not in synced
    assert "12 + 3" not in synced.replace("like 12 + 3 = 15", "")
    notebook.command("docmanager:save")
    stranger = notebook.path.with_name("copy.ipynb")
    stranger.write_text(notebook.path.read_text("utf-8").replace("['Red']", "[ 'Red' ]"), "utf-8")
    page = visit(f"{stranger.parent.name}/copy.ipynb").page
    expect(page.locator(".jp-OutputArea-output")).to_contain_text("This is a picture")


def test_save_works_from_inside_a_widget(run, lab):
    notebook = run(GAME.format(""))
    path = lab.folder / notebook.page.evaluate(f"{PANEL}.context.path")
    press(notebook.boards, "Roll")
    box(notebook.boards).fill("1 + 2")
    assert "Minus-Plusus" not in path.read_text("utf-8")
    with notebook.page.expect_response(
        lambda sent: sent.request.method == "PUT" and "/contents/" in sent.url
    ):
        notebook.page.keyboard.press("Control+s")
    assert "Minus-Plusus" in path.read_text("utf-8")
    expect(box(notebook.boards)).to_be_focused()
    expect(box(notebook.boards)).to_have_value("1 + 2")
