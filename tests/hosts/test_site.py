"""The site as a pupil gets it: built from an installed wheel, and served under a sub-path."""

import inspect
import json
import re
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mathgames_widgets.cli.site import pages
from tests.browser.hands import answer, box, button, press, prompt, sign_in
from tests.browser.looks import SCREENSHOTS
from tests.hosts import rounds, seeded
from tests.hosts.environments import Environment
from tests.hosts.static import static
from tests.school import OWN, RIGHT, gradebook, set_homework

pytestmark = pytest.mark.slow
PLACE = "year 4/maths"


@pytest.fixture(scope="module")
def lite(built):
    return Environment.kept("site", built["wheel"], "[site]")


@pytest.fixture(scope="module")
def home(lite, tmp_path_factory):
    home = tmp_path_factory.mktemp("site")
    set_homework(home, OWN.format(top=""))
    lite.run(home, "mathgames", "site", "--offline", "--assignment=week", f"--out=www/{PLACE}")
    return home


@pytest.fixture(scope="module")
def front(home):
    with static(home / "www") as server:
        yield f"{server.url}{PLACE}/"


def enter(device, front, link):
    page = device.new_page()
    page.goto(front)
    page.get_by_role("link", name=re.compile(f"^{re.escape(link)}")).click()
    return page


def loaded(page):
    page.get_by_role("link", name="All games").wait_for()
    expect(page.locator(".site-cover")).to_have_count(0, timeout=rounds.STARTING)
    return page.locator(".mathgames")


def look(page, name):
    for style, width in (("phone", 360), ("light", 1200)):
        page.set_viewport_size({"width": width, "height": 900})
        path = SCREENSHOTS / "site" / f"{name}-{style}.png"
        page.screenshot(path=path, full_page=True, animations="disabled")
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def with_cells(device, front, *cells):
    text = rounds.notebook(*cells).replace('"python3"', '"python"')
    device.route("**/files/play/practice.ipynb*", lambda route: route.fulfill(body=text))
    return enter(device, front, "Practice")


def test_the_front_page_has_a_picture_for_each_and_suits_every_child(device, front):
    page = device.new_page()
    page.goto(front)
    look(page, "front")
    expect(page.locator("a > svg")).to_have_count(page.get_by_role("link").count())
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert Axe().run(page).response["violations"] == []


def test_a_game_opens_on_its_board_and_goes_on_after_the_tab_is_closed(device, front):
    asked = []
    device.on("request", lambda request: asked.append(request.url))
    page = enter(device, front, "Minus-Plusus")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    look(page, "loading")
    board = loaded(page)
    board.get_by_role("button", name="Remove player 2").click()
    press(board, "Start", "Roll")
    expect(box(board)).to_be_editable()
    dice = board.locator(".mg-tray .mg-die").all_text_contents()
    page.mouse.click(5, 500)
    page.keyboard.type("mdd")  # in Jupyter these keys would do away with the cell
    look(page, "game")
    expect(button(board, "Check")).to_be_visible()
    assert not any("classroom" in url for url in asked)  # only reading a file needs it
    page.close()

    board = loaded(enter(device, front, "Minus-Plusus"))
    expect(board.locator(".mg-tray .mg-die")).to_have_text(dice)
    assert any(url.endswith("games.zip") for url in asked)
    assert not any(re.search("algebra|sympy", url) for url in asked)
    assert device.outside == []


def test_the_rounds_play_and_a_seed_gives_the_same_games_as_here(device, front):
    cells = (rounds.IMPORTS, *rounds.CELLS, f"{inspect.getsource(seeded)}\nprint(games())")
    page = with_cells(device, front, *cells)
    loaded(page)
    rounds.play(page, "lite")
    there = page.locator(".jp-OutputArea-output").last.inner_text()
    assert json.loads(there) == json.loads(seeded.games())
    assert device.outside == []


def test_two_pupils_share_a_tablet_and_their_homework_is_marked(lite, home, device, front):
    def hand_in(name):
        with board.page.expect_download() as download:
            press(board, "Hand in")
        download.value.save_as(home / "in" / name)

    board = loaded(enter(device, front, "Own"))
    look(board.page, "homework-name")
    sign_in(board, "Zoë Núñez")
    answer(board, RIGHT[0])
    expect(board).to_contain_text("1 of 3 done")
    press(board, "Not you?")
    expect(button(board, "I am Zoë Núñez")).to_be_visible()
    sign_in(board, "Ben Okafor")
    expect(board).to_contain_text("0 of 3 done")
    press(board, "Puzzle 3: to do", "False")
    expect(board).to_contain_text("1 of 3 done")
    board.page.close()

    board = loaded(enter(device, front, "Own"))
    press(board, "I am Ben Okafor")
    expect(board).to_contain_text("1 of 3 done")
    hand_in("ben")
    press(board, "Not you?", "I am Zoë Núñez", "Puzzle 2: to do")
    expect(prompt(board)).to_contain_text("Make 10")
    answer(board, RIGHT[1])
    expect(board).to_contain_text("2 of 3 done")
    hand_in("zoe")
    look(board.page, "homework")
    lite.run(home, "mathgames", "grade", "week", "in")
    points = {row["Name"]: row["Points"] for row in gradebook(home / "week/grades.csv")}
    assert points == {"Zoë Núñez": "8", "Ben Okafor": "2"}
    assert device.outside == []


def test_a_lesson_runs_by_itself_and_leads_back_to_the_front_page(device, front):
    page = enter(device, front, "What does = mean?")
    expect(loaded(page).first).to_be_in_viewport()
    expect(page.locator(".jp-Notebook")).not_to_contain_text(re.compile("Error|Run All"))
    expect(page).to_have_title("What does = mean?")
    look(page, "lesson")
    page.get_by_role("link", name="another lesson").click()
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    assert device.outside == []


def test_every_published_notebook_runs_in_the_browsers_python(device, front):
    notebooks = {
        page.path: "\n".join(c.source for c in page.notebook.cells if c.cell_type == "code")
        for shelf in pages.shelves(None).values()
        for page in shelf
    }
    running = f"for path, code in {notebooks!r}.items(): exec(code, {{}}); print(path)"
    page = with_cells(device, front, f"{rounds.IMPORTS}\n{rounds.CELLS[0]}", running)
    loaded(page)
    assert page.locator(".jp-OutputArea").last.inner_text().split() == list(notebooks)


def test_the_sample_homework_and_the_projectors_tools_fetch_what_they_need(device, front):
    page = with_cells(device, front, "from mathgames_widgets import *\nHomework()", "RealTable()")
    boards = loaded(page)
    press(boards.first, "Hint")
    expect(boards.first).to_contain_text("Hint 1 of")
    press(boards.nth(1), "Done")
    expect(boards.nth(1)).to_contain_text("Tap in some dice first.")
    assert device.outside == []


def test_offline_says_that_it_needs_npm_and_leaves_no_half_site(lite, tmp_path):
    without = Environment(lite.folder, path="")
    with pytest.raises(AssertionError, match="npm was not found"):
        without.run(tmp_path, "mathgames", "site", "--offline")
    assert list((tmp_path / "site").iterdir()) == []


def test_a_pupil_changes_a_cell_by_key_or_by_touch_and_sympy_comes_when_needed(device, front):
    page = enter(device, front, "More Math Maze")
    loaded(page)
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


def test_without_offline_python_comes_from_its_cdn_and_a_failure_is_told(lite, home, device):
    """The CDN is played by the offline site's copy."""
    Environment(lite.folder, path="").run(home, "mathgames", "site", "--out=online")  # no npm
    runtime = home / "www" / PLACE / "mathgames/static/pyodide"
    with lite.serve(home, "mathgames", "site", "--out=online", "--serve") as front:
        page = enter(device, front, "Math Eclipse")
        expect(page.get_by_text("It did not load")).to_be_visible(timeout=60_000)
        (cdn,) = {url.rpartition("/")[0] for url in device.outside}
        device.outside.clear()
        device.route(
            f"{cdn}/*",
            lambda route: route.fulfill(
                path=runtime / route.request.url.rpartition("/")[2],
                headers={"Access-Control-Allow-Origin": "*"},
            ),
        )
        page.get_by_role("link", name="Try again").click()
        board = loaded(page)
        press(board, "Start")
        expect(prompt(board)).to_contain_text("flip")
    assert device.outside == []


def test_nothing_of_the_teachers_is_published(home):
    site = home / "www" / PLACE
    names = [path.relative_to(site).as_posix() for path in site.rglob("*")]
    names += zipfile.ZipFile(site / "mathgames/ours/games.zip").namelist()
    assert "mathgames/files/lessons/what-equals-means.ipynb" in names
    assert not [
        name
        for name in names
        if re.search("\\.teacher\\.|set-home|mark-home|/cli/|assignment\\.json", name)
    ]
    for path in site.rglob("*"):
        assert path.is_dir() or bytes(home) not in path.read_bytes(), path
