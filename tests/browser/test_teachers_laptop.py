"""A teacher at `mathgames lab --teacher`, in a laptop's small window."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, press
from tests.classbook.teaching import ALL, AtThePage, set_own, work
from tools.lab import serve

LAPTOP = {"width": 1366, "height": 650}
SLOWLY = 90_000
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def teachers(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("teacher"), teacher=True) as lab:
        yield lab


def test_a_live_class_is_found_again_after_going_home(visit, teachers):
    notebook = visit("notebooks/live-class.ipynb", teachers, viewport=LAPTOP)
    page, form = notebook.page, notebook.boards
    link = form.get_by_role("link", name="Open the teacher’s page")
    press(form, "Start")
    address = link.get_attribute("href", timeout=SLOWLY)
    press(page, "All games")
    expect(form).to_have_count(0)
    page.get_by_role("link", name="live class").click()
    expect(link).to_have_attribute("href", address, timeout=SLOWLY)

    with page.context.expect_page() as opened:
        link.click()
    globe = opened.value.locator(".mg-languages").bounding_box()
    row = opened.value.locator("[data-section=room] > div").bounding_box()
    assert globe["x"] >= row["x"] + row["width"]
    assert globe["y"] < row["y"] + row["height"]
    opened.value.close()

    press(form, "Stop")
    expect(button(form, "Start")).to_be_visible(timeout=SLOWLY)


def test_a_lesson_leads_to_its_notes_and_back(visit, teachers):
    page = visit("lessons/across-zero.ipynb", teachers, viewport=LAPTOP).page
    notes = button(page, "Teacher notes")
    notes.click()
    expect(page.get_by_role("heading", name="What to say and ask")).to_be_visible()
    expect(notes).to_be_hidden()
    page.get_by_role("link", name="the lesson", exact=True).click()
    expect(notes).to_be_visible()
    press(page, "All games")
    expect(notes).to_be_hidden()


def test_notes_that_were_open_show_the_answers_as_they_are_now(visit, teachers):
    page = visit("lessons/brackets.ipynb", teachers, viewport=LAPTOP).page
    file = teachers.folder / "lessons/brackets.teacher.md"
    for heading in ("Old answers", "New answers"):
        expect(page.locator("[data-mathgames=ready]")).to_be_visible(timeout=SLOWLY)
        file.write_text(f"# {heading}\n\n[the lesson](brackets.ipynb)\n", "utf-8")
        press(page, "Teacher notes")
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        page.get_by_role("link", name="the lesson", exact=True).click()


def test_the_whole_file_menu_is_in_sight(visit, teachers):
    page = visit("lessons/across-zero.ipynb", teachers, viewport=LAPTOP).page
    page.get_by_role("menuitem", name="File", exact=True).click()
    expect(page.get_by_role("menuitem", name="Shut Down", exact=True)).to_be_in_viewport(ratio=1)


def test_what_a_press_brings_comes_into_sight(visit, teachers, monkeypatch):
    monkeypatch.chdir(home := teachers.folder / "notebooks")
    AtThePage(home).enrol("Ada Byron\nBen Okafor")
    for title in ("One", "Two", "Three"):
        sheet = set_own(title)["Ada Byron"]
    (home / "ada.json").write_bytes(work(sheet, "Ada Byron", ALL, 1))
    form = visit("notebooks/classbook.ipynb", teachers, viewport=LAPTOP).boards
    said, frame = form.locator(".mg-said"), form.locator("iframe")

    def from_the_top():
        form.locator(".mg-title").scroll_into_view_if_needed()

    form.locator("input[type=file]").set_input_files(home / "ada.json")
    expect(said).to_contain_text("1 file is collected", timeout=SLOWLY)
    expect(said).to_be_in_viewport(ratio=0.95)
    form.get_by_label("Format").select_option(label="Moodle")
    for _ in range(2):  # the second press changes nothing but the view
        from_the_top()
        press(form, "Download the term’s gradebook")
        expect(said).to_contain_text("Moodle")
        expect(said).to_be_in_viewport(ratio=0.95)
    for name in ("Its report", "Its report", "Set homework", "Preview"):
        from_the_top()
        press(form, name)
        if name != "Set homework":
            expect(frame).to_be_in_viewport(ratio=0.3)
            expect(button(form, name)).to_be_in_viewport()
