"""Homework as a pupil and a teacher meet it, in a real JupyterLab wherever that matters."""

import os
import shutil
import signal
from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from mathgames_widgets.storage.stores import FolderStore
from tests.browser.hands import (
    answer,
    box,
    bring,
    button,
    hand_in,
    load,
    notes,
    press,
    prompt,
    rail,
    right,
    sign_in,
    tab_to,
    tap,
    voice,
)
from tests.browser.looks import STYLES, Camera
from tests.browser.page import on_a_page
from tests.school import OWN, RIGHT, Child, gradebook, mathgames, set_homework, sheet_in, stripped

DICE_AND_LINE = """[[task]]
kind = "find"
dice = "1 2 3 5 +"
two_digit = false
[[task]]
kind = "land"
start = -3
dice = [4, 2]
"""


def begin(visit, home, given, **options):
    shutil.copy(given, home / "homework.ipynb")
    notebook = visit(f"{home.name}/homework.ipynb", **options)
    notebook.run_all()
    return notebook


def test_from_the_class_list_to_the_gradebook_with_the_kernel_killed_midway(visit, home, tmp_path):
    set_homework(tmp_path, names="Name\nZoë Núñez\nBen Okafor\nCy Young\n")
    given = tmp_path / "week/pupils/Zoë Núñez.ipynb"
    first, second, third = (item.puzzle.answer for item in sheet_in(given).items)
    notebook = begin(visit, home, given, fresh=True)
    board, page = notebook.boards, notebook.page
    right(board, first)
    expect(button(board, "Bring my work here")).to_be_hidden()  # this notebook keeps it
    expect(board).to_contain_text("1 of 3 done")

    os.kill(int(notebook.python("import os; print(os.getpid())")), signal.SIGKILL)
    page.get_by_role("button", name="Ok").click(timeout=60_000)  # Lab says that it has died
    hand_in(board, tmp_path / "in/rescued")
    page.reload()  # the notebook was never saved
    notebook.wait_until_idle()
    notebook.run_all()
    expect(board).to_contain_text("1 of 3 done")
    right(board, second)
    answer(board, third)
    expect(notes(board)).to_contain_text("Now press Hand in")
    hand_in(board, tmp_path / "in/okafor_ben_123_final (1).txt")

    said = mathgames("grade", tmp_path / "week", tmp_path / "in", "--out", tmp_path / "grades.csv")
    assert "Repeated: okafor_ben_123_final (1).txt and rescued" in said
    points = {row["Name"]: row["Points"] for row in gradebook(tmp_path / "grades.csv")}
    assert points == {"Zoë Núñez": "3", "Ben Okafor": "", "Cy Young": ""}


@pytest.mark.slow
def test_the_saved_notebook_alone_carries_the_work_through_a_reload_and_a_move(
    visit, home, tmp_path
):
    set_homework(tmp_path, OWN.format(top=""))
    notebook = begin(visit, home, tmp_path / "week/pupils/Own.ipynb", fresh=True)
    board = notebook.boards
    box(board).press_sequentially("Ada dd")
    box(board).press("Enter")
    expect(button(board, "Not you?")).to_be_visible()
    right(board, RIGHT[0])
    notebook.command("docmanager:save")
    load(notebook.page)
    button(board, "I am Ada dd").click(timeout=60_000)
    expect(prompt(board)).to_contain_text("Make 10", timeout=60_000)
    right(board, RIGHT[1])
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.command("docmanager:save")
    notebook.close()

    (home / "school").mkdir()
    (home / "homework.ipynb").rename(home / "school/renamed.ipynb")
    notebook = visit(f"{home.name}/school/renamed.ipynb")
    press(notebook.boards, "I am Ada dd")
    expect(notebook.boards).to_contain_text("2 of 3 done")
    expect(notebook.boards).to_contain_text("Ada dd")
    press(notebook.boards, "True")
    expect(notebook.boards).to_contain_text("3 of 3 done")
    notebook.command("docmanager:save")
    mathgames("grade", tmp_path / "week", home / "school/renamed.ipynb")
    (row,) = gradebook(tmp_path / "week/grades.csv")
    assert (row["Name"], row["Points"], row["Puzzle 3"]) == ("Ada dd", "8", "0")


@pytest.mark.slow
def test_a_notebook_that_has_lost_its_metadata_goes_on_from_the_answers_file(visit, home, tmp_path):
    set_homework(tmp_path, OWN.format(top=""), "Ada")
    given = tmp_path / "week/pupils/Ada.ipynb"
    Child(given, tmp_path / "colab").answer(0, RIGHT[0])
    given.write_bytes(stripped(given.read_bytes()))
    board = begin(visit, home, given).boards
    bring(board, given)
    expect(board).to_contain_text("Ada.ipynb is not your work on this homework")
    bring(board, *(tmp_path / "colab").glob("*.json"))
    expect(board).to_contain_text("1 of 3 done")
    expect(prompt(board)).to_contain_text("Make 10")


def test_two_tabs_with_a_board_each_keep_all_the_work_and_a_failed_save_is_told(
    show, tmp_path, monkeypatch
):
    set_homework(tmp_path, OWN.format(top=""), "Ada")
    one = on_a_page(show, tmp_path / "week/pupils/Ada.ipynb").boards
    tab = on_a_page(show, tmp_path / "week/pupils/Ada.ipynb")
    press(tab.boards, "Puzzle 2: to do")
    expect(prompt(tab.boards)).to_contain_text("Make 10")
    right(one, RIGHT[0])
    answer(tab.boards, RIGHT[1])
    expect(tab.boards).to_contain_text("2 of 3 done")

    (kept,) = tab.folder.glob("*.json")
    kept.unlink()
    with monkeypatch.context() as disk:
        disk.setattr(FolderStore, "write", Mock(side_effect=OSError(28, "No space left")))
        press(one, "Puzzle 3: to do")
        expect(one).to_contain_text("Your work is not being saved")
    press(one, "False")
    expect(one).not_to_contain_text("not being saved")
    assert kept.read_text("utf-8").count('"answer"') == 2  # all that this tab knew


def test_an_answer_not_yet_checked_waits_on_its_puzzle(show, tmp_path):
    set_homework(tmp_path, OWN.format(top="") + DICE_AND_LINE, "Ada Byron")
    board = on_a_page(show, tmp_path / "week/pupils/Ada Byron.ipynb").boards
    drafts = {1: "7", 2: "7 × 2 − 4", 4: "2 + 3 = 5", 5: "3"}

    def go_to(number):
        board.get_by_role("button", name=f"Puzzle {number}:").click()
        expect(voice(board)).to_contain_text(f"Puzzle {number} of 5")

    for number, draft in reversed(drafts.items()):
        go_to(number)
        expect(box(board)).to_have_value("")
        box(board).fill(draft)
    go_to(5)
    expect(board.get_by_role("slider")).to_have_attribute("aria-valuenow", "3")
    for done, (number, draft) in enumerate(drafts.items(), 1):
        go_to(number)
        expect(box(board)).to_have_value(draft)
        expect(rail(board).filter(visible=True)).to_have_count(5 if " " in draft else 0)
        press(board, "Check")
        expect(board).to_contain_text(f"{done} of 5 done")


def test_a_teacher_sets_homework_by_keys_alone(show):
    shown = show("SetHomework()")
    form, keys = shown.boards, shown.page.keyboard
    field(form, "Title").focus()
    keys.press("Control+a")
    keys.type("Add and double")  # a, d d and m are commands to the notebook
    tab_to(form, "Add a task")
    keys.press("Enter")
    expect(form.get_by_role("group", name="Task 2")).to_be_visible()
    tab_to(form, "Paste the names, one to a line")
    keys.type("Ada Byron\nBen Adams")
    expect(form).to_contain_text("2 pupils")
    tab_to(form, "Set the homework")
    keys.press("Space")
    expect(form).to_contain_text("2 notebooks written to homework/Add and double/pupils")


def test_a_long_job_shows_its_progress_and_stops_at_a_press(show, gate):
    shown = show("SetHomework()")
    form = shown.boards
    field(form, "Paste the names").fill("Ada Byron\nBen Adams")
    button(form, "Set the homework").click()
    expect(form.get_by_role("progressbar", name="Dealing")).to_have_js_property("position", 0.5)
    button(form, "Stop").click()
    expect(form).to_contain_text("Stopped. Nothing is half written.")
    expect(form.get_by_role("progressbar")).to_have_count(0)
    assert not (shown.folder / "homework").exists()


def field(form, label, section=None):
    inside = form.get_by_role("group", name=section, exact=True) if section else form
    return inside.locator("label").filter(has_text=label).locator("input, select, textarea").first


def test_a_teacher_answers_the_question_about_a_class_list(show):
    form = show("SetHomework()").boards
    field(form, "Paste the names").fill("Familiya\tIsm\nQayin\tLola\nTol\tTemur")
    form.get_by_role("checkbox", name="Familiya Ism").click()
    press(form, "Column 2")
    press(form, "Column 1")
    expect(form).to_contain_text("2 pupils: Lola Qayin, Temur Tol.")
    expect(form.get_by_role("button", pressed=True)).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_teacher_sets_and_marks_with_the_forms_alone(show, style, tmp_path):
    shown = show("SetHomework()", "MarkHomework()")
    camera = Camera(shown, style)
    form, marking = shown.boards.nth(0), shown.boards.nth(1)
    said = form.locator(".mg-said")
    field(form, "Title").fill("Week 3")
    field(form, "Puzzles").press("m")  # which would turn the cell into text
    field(form, "Puzzles").select_option(label="Math Maze: a mix")
    press(form, "Add a task")
    field(form, "Puzzles", "Task 2").select_option(label="Minus-Plusus: missing numbers")
    field(form, "My own numbers").check()
    field(form, "Statement").fill("0 x ? = 7")
    press(form, "Preview")
    expect(said).to_contain_text("Task 2: No number makes")
    field(form, "Statement").fill("2 x ? = 8")
    field(form, "Or choose a class list").set_input_files(
        {
            "name": "5b.csv",
            "mimeType": "text/csv",
            "buffer": "Vorname;Name\nZoë;Weiß\nBen;Ott".encode("cp1252"),
        }
    )
    field(form, "Their own level").select_option(label="Level 4, age 10 to 12")
    press(form, "Preview")
    expect(form.frame_locator("iframe").locator("body")).to_contain_text("Which number is missing?")
    camera.look(form, "set-homework")
    press(form, "Set the homework")
    expect(said).to_contain_text("2 notebooks written to homework/Week 3/pupils")

    week = shown.folder / "homework/Week 3"
    child = Child(week / "pupils/Zoë Weiß.ipynb", tmp_path).solve()
    assert [item.puzzle.level for item in child.sheet.items[:3]] == [4, 4, 4]
    press(marking, "Look again")
    field(marking, "Choose the files").set_input_files(list(tmp_path.glob("*.json")))
    expect(marking).to_contain_text("now holds 1 file")
    press(marking, "Mark the homework")
    expect(marking).to_contain_text("Missing: Ben Ott")
    expect(marking.frame_locator("iframe").locator("body")).to_contain_text("1 of 2 handed in")
    camera.look(marking, "mark-homework")
    with marking.page.expect_download() as download:
        press(marking, "Download the gradebook")
    assert download.value.path().read_bytes() == (week / "grades.csv").read_bytes()
    assert [row["Points"] for row in gradebook(week / "grades.csv")] == ["4", ""]
    assert camera.faults == []


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_every_state_of_homework_looks_right(show, tmp_path, style):
    set_homework(tmp_path, OWN.format(top="") + DICE_AND_LINE)
    shown = on_a_page(show, tmp_path / "week/pupils/Own.ipynb")
    camera, board = Camera(shown, style), shown.boards

    def look(state, showing):
        expect(board).to_contain_text(showing)
        camera.look(board, f"homework-{state}")

    press(board, "Start")
    look("name", "Type your first name")
    sign_in(board, "Ada <b>Byron</b>")
    answer(board, "12")
    look("slip", "the answer comes next")
    right(board, "7")
    expect(prompt(board)).to_contain_text("Make 10")
    press(board, "Hint")
    look("hint", "Hint 1 of 3")
    right(board, RIGHT[1])
    press(board, "True")
    look("missed", "is false")
    press(board, "Next puzzle")
    tap(board, "2 + 3 = 5")
    press(board, "Check", "Next puzzle")
    look("line", "Where do you land?")
    answer(board, "3")
    expect(board).to_contain_text("5 of 5 done")
    hand_in(board, tmp_path / "answers")
    look("handed-in", "Give that file to your teacher")
    press(board, "Not you?")
    expect(button(board, "I am Ada <b>Byron</b>")).to_be_visible()
    look("not-you", "What is your name?")
    sign_in(board, "Ben")
    look("next-child", "0 of 5 done")
    expect(box(board)).to_have_value("")
    assert camera.faults == []
