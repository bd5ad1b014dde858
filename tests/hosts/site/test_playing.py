"""The site's games, lessons and solvers, as a pupil meets them."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mathgames_widgets.cli.site import pages
from tests.browser.hands import answer, box, notes, press, prompt, sign_in
from tests.browser.looks import misfits
from tests.hosts import rounds, seeded, window_rounds
from tests.hosts.site.visiting import STARTED, begin, dice, enter, in_lite, loaded, look

pytestmark = pytest.mark.slow


def test_the_front_page_has_a_picture_for_each_and_suits_every_child(device, front):
    page = device.new_page()
    page.goto(front)
    look(page, "front")
    expect(page.locator("a > svg")).to_have_count(page.get_by_role("listitem").count())
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert Axe().run(page).response["violations"] == []


def test_the_first_scene_needs_no_python_and_a_press_outlasts_a_broken_download(device, front):
    held = []
    device.route("**/packs/first-*", lambda route: held.append(route))
    page = enter(device, front, "Minus-Plusus")
    board = page.locator(".mathgames")
    board.get_by_role("textbox").first.fill("Ann")
    press(board, "Start")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    look(page, "loading")
    held[0].fulfill(body=held[0].fetch().body()[:100_000])
    expect(page.get_by_text("It did not load")).to_be_visible()
    look(page, "failed")
    device.unroute("**/packs/first-*")
    press(page, "Try again")
    expect(prompt(loaded(page))).to_have_text("Press Roll to start.")
    expect(board.locator(".mg-seat").first).to_contain_text("Ann")
    assert misfits(board) == []
    assert Axe().run(page).response["violations"] == []


def test_two_visits_never_get_the_same_dice(device, other_device, front):
    rolls = []
    for each in (device, other_device):
        board = loaded(enter(each, front, "Minus-Plusus"))
        first = begin(board, "Ann")
        press(board, "Give up", "Roll")
        expect(box(board)).to_be_editable()
        rolls.append(first + dice(board))
    assert rolls[0] != rolls[1]


def test_a_teachers_notebook_plays_and_a_seed_gives_the_same_games_as_here(device, front):
    page = enter(device, front, "rounds")
    loaded(page)
    rounds.play(page, "site")
    there, factors = page.locator(".mg-item").all_inner_texts()
    assert json.loads(there) == json.loads(seeded.games())
    assert factors.strip() == "{2: 3, 3: 2, 5: 1}"
    assert device.outside == []


def test_firefox_and_webkit_play_each_game_and_keep_a_lesson(window, front):
    window.go(front)
    window.look("main", "site-front")
    window.go(f"{front}mathgames/own/boards.html")
    window.sees(STARTED)
    window_rounds.play(window, "site")

    window.go(lesson := f"{front}mathgames/lessons/across-zero.html")
    window.sees(STARTED)
    window_rounds.guess(window, "site")
    window.go(lesson)
    window.press(".mg-quiz", f"I am {window.engine.title()}")
    window.sees(".mg-notes", "Your guess: 3")


def test_a_browser_that_is_too_old_gets_a_sentence(device, front):
    device.add_init_script("delete self.DecompressionStream")
    expect(enter(device, front, "Math Maze").get_by_text("too old")).to_be_visible()


def test_a_lesson_keeps_its_answers_and_leads_back_to_the_front_page(device, front):
    page = enter(device, front, "Adding across zero")
    sign_in(board := loaded(page).first, "Ann")
    answer(board, "2")
    expect(notes(board)).to_contain_text("Your guess")
    expect(page.locator("main")).not_to_contain_text(re.compile("Error|Run All"))
    look(page, "lesson")
    page.reload()
    press(loaded(page).first, "I am Ann")
    expect(page.get_by_text("Your guess: 2", exact=True).filter(visible=True)).not_to_have_count(0)
    page.get_by_role("link", name="another lesson").click()
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    assert device.outside == []


def test_every_lesson_runs_in_the_browsers_python(device, server, front):
    page = device.new_page()
    for lesson in pages.shelves(pages.Extras())["lessons"]:
        page.goto(front + lesson.address)
        drawn = page.locator(".mg-items > *").count()
        expect(loaded(page).last).to_be_attached()
        expect(page.locator(".mg-items > *")).to_have_count(drawn)
        more = any("/more-" in path for *_, path in server.asked())
        assert more == ("same-or-different" in lesson.path)  # it needs sympy


def test_a_pupil_changes_a_cell_by_key_or_by_touch_and_sympy_comes_when_needed(device, front):
    page = enter(device, front, "More Math Maze")
    in_lite(page)
    expect(page.locator(".jp-Notebook")).not_to_contain_text(re.compile("Error|Run All"))
    cell = page.locator(".jp-CodeCell").last
    output, editor = cell.locator(".jp-OutputArea"), cell.get_by_role("textbox")
    editor.fill("import sympy; print(sympy.factorint(360))")
    editor.press("Shift+Enter")
    expect(output).to_contain_text("{2: 3, 3: 2, 5: 1}")
    editor.fill("math_maze.solve([1, 2], 'x')")
    press(page, "Run my change")
    expect(output).to_contain_text("target")
    expect(output).not_to_contain_text("Traceback")
    assert device.outside == []


def test_a_child_chooses_a_language_and_only_that_one_is_fetched(other_device, front, server):
    page = enter(other_device, front, "Adding across zero")
    sign_in(loaded(page).first, "Layla")
    assert [
        path for *_, path in server.asked() if re.search(r"/(ar|de|es|en-US)-\w+\.bin", path)
    ] == []
    page.get_by_label("Language").first.select_option("العربية")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("h1")).to_contain_text("الصفر")
    expect(page.locator("main")).not_to_contain_text(re.compile("zero|Play|Show me"))
    expect(page.locator(".mathgames").first).to_contain_text("Layla")
    assert len({path for *_, path in server.asked() if re.search(r"/\w\w-\w+\.bin", path)}) == 1
    look(page, "lesson-arabic")
    page.locator("header > a").click()
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    look(page, "front-arabic")
    page.get_by_role("link", name="Deutsch").click()
    look(page, "front-german")
    page.get_by_role("link", name=re.compile("^Minus-Plusus")).click()
    board = loaded(page)
    expect(board).to_have_attribute("lang", "de")
    expect(page.get_by_role("link", name="Alle Spiele")).to_be_visible()
    press(board, "Start", "Würfeln")
    expect(board.locator(".mg-tray")).to_be_visible()
    look(page, "game-german")
