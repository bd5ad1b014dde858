"""Every notebook is opened and run, and every lesson is then worked through as its pupil would."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from mathgames_widgets import How, Quiz
from tests.browser.hands import answer, box, button, notes, press, sign_in
from tests.browser.looks import LAPTOP, PROJECTOR, STYLES, Camera, misfits
from tools.answers import notes_of, outputs
from tools.lab import PANEL
from tools.notebooks import LIVE_WIDGET, ROOT, notebooks

QUICK = "what-equals-means"
GAMES = ("minus-plusus", "math-maze", "math-eclipse")
OPENERS = re.compile("^(Roll|Flip|Hint|Run 10)$")
EACH = [
    pytest.param(path, id=path.stem, marks=[] if path.stem == QUICK else [pytest.mark.slow])
    for path in notebooks()
    if path.stem not in ("index", "start", "lesson-results")
]
OUTPUTS = f"""{PANEL}.content.widgets.map((cell) => cell.model.toJSON().outputs ?? [])"""


def run_and_find_widgets(notebook):
    """The cells that hold a widget, once each has been drawn and nothing has gone wrong."""
    page = notebook.page
    live = []
    for place, shown in enumerate(page.evaluate(OUTPUTS)):
        assert not [each for each in shown if "error" in (each["output_type"], each.get("name"))]
        assert "stderr" not in [each.get("name") for each in shown]
        if any(LIVE_WIDGET in each.get("data", {}) for each in shown):
            live.append(page.locator(".jp-Notebook .jp-Cell").nth(place))
    assert live
    for cell in live:
        expect(cell.locator(".mathgames, .jupyter-widgets input").first).to_be_attached()
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Error")
    return live


def give(board, text):
    if box(board).count():
        answer(board, text)
    else:
        board.locator(f'[data-what="{text}"]').click()


def follow(board):
    """Every small step of a way, to its end."""
    onward = board.get_by_role("button", name=re.compile("^(Show me|Next: .*)$"))
    while onward.count():
        assert misfits(board) == []
        before = board.inner_text()
        onward.click()
        expect(board).not_to_have_text(before, use_inner_text=True)
    expect(board.locator(".mg-how-says")).to_contain_text("So ")


def work_through(board, quiz, again):
    asking = quiz._activity
    if asking.guess and not again:
        give(board, asking.questions[0].right)
        expect(notes(board)).to_have_text(f"Your guess: {asking.questions[0].answer}")
        return
    for place, question in enumerate(asking.questions):
        if place:
            press(board, "Next")
            expect(board).to_contain_text(f"{place + 1} of {len(asking.questions)}")
        assert misfits(board) == []
        if asking.guess:
            press(board, "Was I right?")
        else:
            give(board, question.right)
        expect(board.locator('.mg-note[data-tone="good"]')).to_be_in_viewport()
        assert misfits(board) == []
    expect(button(board, "Start again")).to_be_visible()


@pytest.mark.parametrize("path", EACH)
def test_every_widget_comes_alive_and_a_lesson_can_be_finished(visit, path):
    notebook = visit(f"{path.parent.name}/{path.name}", viewport=LAPTOP)
    page, live = notebook.page, run_and_find_widgets(notebook)
    if path.stem in GAMES:
        expect(live[0].get_by_role("button", name="Start")).to_be_in_viewport()
    if path.parent.name == "lessons":
        expect(box(live[0])).to_be_in_viewport()
        sign_in(live[0], "Ann")
        expect(live[0].locator(".mg-prompt")).to_be_in_viewport()
        expect(page.locator(".jp-Notebook .jp-CodeCell .cm-content:visible")).to_have_count(0)
        shown = [each for _, each in outputs(nbformat.read(path, as_version=4).cells)]
        widgets = [each for each in shown if hasattr(each, "_repr_mimebundle_")]
        for place, (cell, widget) in enumerate(zip(live, widgets, strict=True)):
            cell.scroll_into_view_if_needed()
            if isinstance(widget, Quiz):
                work_through(cell.locator(".mathgames"), widget, again=widget in widgets[:place])
            elif isinstance(widget, How):
                follow(cell.locator(".mathgames"))
            else:
                before = cell.inner_text()
                cell.get_by_role("button", name=OPENERS).first.click()
                expect(cell).not_to_have_text(before, use_inner_text=True)
    expect(page.locator(".mg-alarm:not(:empty)")).to_have_count(0)
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)


@pytest.mark.slow
def test_a_teacher_changes_the_dice_and_mends_a_slip_of_the_finger(visit, lab):
    lesson, name = ROOT / f"lessons/{QUICK}.ipynb", lab.write("")
    shutil.copy(lesson, lab.folder / name)
    teacher_notes = Path(shutil.copy(notes_of(lesson), (lab.folder / name).parent))
    notebook = visit(name, viewport=LAPTOP)
    page, notice = notebook.page, notebook.page.get_by_text("For the teacher: A quotation mark")
    sign_in(run_and_find_widgets(notebook)[0], "Ann")
    press(page, "Show the code")
    page.get_by_text("# Teachers: change the dice").click()
    for typed, guess, slips in [("2 3 5 6 + +", "4 + 3", 1), ('2 3 5 6 + +"', "6 + 5", 0)]:
        page.locator(".cm-content", has_text="position.change").fill(
            f'position.change(dice="{typed})'
        )
        notebook.run_all()
        expect(notice).to_have_count(slips)
        assert len(run_and_find_widgets(notebook)) == 7
        expect(notice if slips else box(notebook.boards.first)).to_be_in_viewport(ratio=1)
        assert f"Which number is missing? {guess} = □" in teacher_notes.read_text("utf-8")
    press(page, "Show the code")


@pytest.mark.slow
def test_a_late_jump_to_the_foot_is_undone_until_the_child_takes_over(visit):
    notebook = visit(f"lessons/{QUICK}.ipynb", viewport=PROJECTOR)
    guess = box(run_and_find_widgets(notebook)[0])
    jump = """async (foot) => {
        foot.scrollIntoView();
        for (const _ of "123") await new Promise(requestAnimationFrame);
    }"""
    foot = notebook.page.locator(".jp-Notebook .jp-MarkdownCell").last
    foot.evaluate(jump)
    expect(guess).to_be_in_viewport()
    guess.click()
    foot.evaluate(jump)
    expect(guess).not_to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_how_a_quiz_looks(show, style):
    shown = show(
        "Quiz(slip='answer_comes_next', blocks=True)",
        "Quiz(Question('What is 4 + 2 × 5?', explain('4 + 2 × 5')), slip='left_to_right')",
        "Quiz(Question('Does it get out?', True, why=math_eclipse.escape(-7)), guess=True)",
        "Quiz(minus_plusus.puzzle('missing', statement='27 + 15 = □ + 30'), blocks=True)",
    )
    camera = Camera(shown, style)
    for place, right in enumerate(["7", "14", "yes", "12"]):
        board = shown.boards.nth(place)
        camera.look(board, f"quiz-{place}-asked")
        give(board, right)
        if right == "yes":
            press(board, "Was I right?")
        expect(button(board, "Start again")).to_be_visible()
        camera.look(board, f"quiz-{place}-answered")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
def test_a_guess_that_was_wrong_leaves_the_box_empty_for_the_next_try(show):
    board = show(
        "Quiz(minus_plusus.puzzle('missing', statement='4 + 3 = □ + 2'), guess=True)"
    ).boards
    press(board, "7", "Check", "Was I right?")
    expect(notes(board)).to_contain_text("Not yet")
    press(board, "5")
    expect(box(board)).to_have_value("5")
