"""The site as a pupil gets it: built from an installed wheel, and served by nginx in a folder."""

import inspect
import json
import os
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.evidence import evidence_by_pupil
from mathgames_widgets.cli.site import pages
from tests.browser.hands import answer, box, button, notes, press, prompt, sign_in
from tests.browser.looks import LAPTOP, SCREENSHOTS, misfits
from tests.hosts import rounds, seeded, window_rounds
from tests.hosts.environments import Environment
from tests.hosts.static import static
from tests.school import OWN, RIGHT, Child, gradebook, set_homework
from tools import chromium

pytestmark = pytest.mark.slow
PLACE = "year 4/maths"
CLASS = "Name,Level\nWilhelmina Quist,1\nBarnaby Xu,4\n"
LEVELLED = 'title = "{}"\n[[task]]\nkind = "missing"\ncount = 2\n'
STARTED = ".mg-site-status:not([data-state=loading])"


@pytest.fixture(scope="module")
def lite(built):
    return Environment.kept("site", built["wheel"], "[site]")


@pytest.fixture(scope="module")
def home(lite, tmp_path_factory):
    home = tmp_path_factory.mktemp("site")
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
    return home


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


def enter(device, front, link):
    page = device.new_page()
    page.set_viewport_size(LAPTOP)
    page.goto(front)
    page.get_by_role("link", name=re.compile(f"^{re.escape(link)}")).click()
    return page


def loaded(page):
    expect(page.locator(STARTED)).to_have_attribute("data-state", "quiet", timeout=rounds.STARTING)
    return page.locator(".mathgames")


def in_lite(page):
    page.get_by_role("link", name="All games").wait_for()
    expect(page.locator(".site-cover")).to_have_count(0, timeout=rounds.STARTING)
    return page.locator(".mathgames")


def look(page, name):
    for style, size in (("phone", {"width": 360, "height": 740}), ("light", LAPTOP)):
        page.set_viewport_size(size)
        page.screenshot(path=SCREENSHOTS / "site" / f"{name}-{style}.png", animations="disabled")
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def begin(board, name):
    """A game of Minus-Plusus alone. Returns its first dice."""
    board.get_by_role("button", name="Remove player 2").click()
    board.get_by_role("textbox").fill(name)
    press(board, "Start", "Roll")
    expect(box(board)).to_be_editable()
    return dice(board)


def go_on(board, name):
    board.get_by_role("button", name=f"Go on: {name}").click()


def sit(board, name):
    press(board, f"I am {name}")
    expect(button(board, "Not you?")).to_be_visible()


def dice(board):
    return board.locator(".mg-tray .mg-die").all_text_contents()


def downloaded(page, name, path):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path)
    return path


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


def test_a_game_goes_on_the_next_day_and_nothing_but_pages_is_fetched_again(device, server, front):
    page = enter(device, front, "Minus-Plusus")
    rolled = begin(loaded(page), "Ann")
    look(page, "game")
    page.close()
    packs = [sent for _, sent, path in server.asked() if "/packs/" in path]
    assert len(packs) == 4
    assert sum(packs) < 6_000_000

    board = loaded(enter(device, front, "Minus-Plusus"))
    go_on(board, "Ann")
    expect(board.locator(".mg-tray .mg-die")).to_have_text(rolled)
    press(board, "Hint")
    expect(notes(board)).to_contain_text("Hint 1")
    press(board, "New game", "Start")
    expect(prompt(board)).to_have_text("Press Roll to start.")
    for game in ("Math Maze", "Math Eclipse"):
        board = loaded(enter(device, front, game))
        press(board, "Start")
        expect(prompt(board)).to_be_visible()
    board = loaded(enter(device, front, "Practice"))
    press(board, "I am Ann", "Skip", "My skills")
    expect(board.locator(".mg-map")).to_be_visible()
    assert {path.rpartition(".")[2] for *_, path in server.asked()} == {"html"}
    assert device.outside == []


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


def test_two_tabs_lose_no_move(device, front, tmp_path):
    boards = [loaded(enter(device, front, "Own")) for _ in range(2)]
    for board, puzzle in zip(boards, (1, 2), strict=True):
        sign_in(board, "Ann")
        board.get_by_role("button", name=f"Puzzle {puzzle}").click()
    expect(prompt(boards[1])).to_contain_text("Make 10")
    for board, right in zip(boards, RIGHT, strict=False):
        box(board).fill(right)
    at = boards[0].evaluate("Date.now() + 2000")
    for board in boards:
        button(board, "Check").evaluate(
            "(it, at) => setTimeout(() => it.click(), at - Date.now())", at
        )
    for board in boards:
        expect(board.locator(".mg-note")).to_have_attribute("data-tone", "good")
        board.page.close()
    board = loaded(enter(device, front, "Own"))
    press(board, "I am Ann")
    expect(board).to_contain_text("2 of 3 done")


def test_one_file_takes_a_childs_work_to_another_device_and_the_classbook(
    lite, home, device, other_device, front, tmp_path
):
    name = "Barnaby Xu"
    rolled = begin(loaded(enter(device, front, "Minus-Plusus")), name)
    board = loaded(enter(device, front, "Practice"))
    press(board, f"I am {name}", "Skip")
    expect(button(board, "Next puzzle")).to_be_visible()
    press(board, "Not you?")
    expect(button(board, f"I am {name}")).to_be_visible()
    sign_in(board, "Somebody Else")
    press(board, "Skip")
    board = loaded(page := enter(device, front, "Doubles"))
    sit(board, name)
    answer(board, "8")
    press(board, "Next")
    expect(prompt(board)).to_contain_text("</script> &")
    press(page, "My work")
    file = downloaded(page, name, tmp_path / "work.zip")
    look(page, "my-work")
    with zipfile.ZipFile(file) as archive:
        assert not any(b"Somebody" in archive.read(each) for each in archive.namelist())

    loaded(page := enter(other_device, front, "My work"))
    for _ in range(2):
        page.get_by_label("The file from").set_input_files(file)
        expect(page.get_by_text(f"The work of {name} is here now.")).to_be_visible()
    board = loaded(enter(other_device, front, "Minus-Plusus"))
    go_on(board, name)
    expect(board.locator(".mg-tray .mg-die")).to_have_text(rolled)
    board = loaded(enter(other_device, front, "Doubles"))
    press(board, f"I am {name}")
    expect(board).to_contain_text("2 of 2 ★")
    board = loaded(enter(other_device, front, "Practice"))
    press(board, f"I am {name}")
    expect(button(board, "Next puzzle")).to_be_visible()

    shutil.copy(home / "4B.classbook", tmp_path)
    assert "Not homework" not in lite.run(tmp_path, "mathgames", "class", "4B", "--collect", file)
    shown = {m.name: own for m, own in evidence_by_pupil(Book(tmp_path / "4B.classbook")).items()}
    assert {each.source for each in shown[name]} == {"practice", "quiz"}


def test_a_code_gives_a_pupil_their_own_weeks_which_are_marked_as_theirs(lite, home, device, front):
    lists = [
        (home / week / "site codes.txt").read_text("utf-8-sig") for week in ("autumn", "winter")
    ]
    assert lists[0] == lists[1]
    code = re.search(r"(\w+) +Wilhelmina", lists[0])[1]
    page = enter(device, front, "My homework")
    for typed, shown in (("nonsense", "That is not a code"), (f" {code.lower()}", "Winter")):
        page.get_by_label("Your code").fill(typed)
        press(page, "Start")
        expect(page.get_by_text(shown)).to_be_visible()
    look(page, "code")
    press(page, "Autumn")
    sign_in(board := loaded(page), "Mina")
    own = Child(home / "autumn/pupils/Wilhelmina Quist.ipynb", home / "try")
    answer(board, own.sheet.items[0].puzzle.right)
    expect(board).to_contain_text("1 of 2 done")
    downloaded(page, "Hand in", home / "mina" / "work.json")
    lite.run(home, "mathgames", "grade", "autumn", "mina")
    points = {row["Name"]: row["Points"] for row in gradebook(home / "autumn/grades.csv")}
    assert points["Wilhelmina Quist"] == str(own.sheet.items[0].points)


def test_old_addresses_lead_to_the_work_that_jupyterlite_kept(home, device, front):
    """A solver's notebook still keeps its game just where, and how, every page once did."""
    old, page = f"{front}mathgames/notebooks/index.html?path=", device.new_page()
    page.goto(f"{old}notebooks/minus-plusus.ipynb")
    rolled = begin(in_lite(page).first, "Ann")
    page.wait_for_function(HAS_ROLLED)
    child = Child(home / "week/pupils/Own.ipynb", home / "before", "Zoë").solve(1)
    kept = [f"mathgames {child.sheet.id} zoe", child.work.written().decode()]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", kept)

    page.goto(f"{old}play%2Fminus-plusus.ipynb")
    go_on(board := loaded(page), "Ann")
    expect(board.locator(".mg-tray .mg-die")).to_have_text(rolled)
    page.goto(f"{old}play/homework.ipynb")
    press(board := loaded(page), "I am Zoë")
    expect(board).to_contain_text("1 of 3 done")
    for path, title in (("lessons/brackets.ipynb", "brackets"), ("gone.ipynb", "Maths games")):
        page.goto(old + path)
        expect(page).to_have_title(re.compile(title, re.IGNORECASE))


HAS_ROLLED = """async () => {
    const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith("/saved"));
    const kept = await done(indexedDB.open(name));
    for (;;) {
        const files = await done(kept.transaction("FILE_DATA").objectStore("FILE_DATA").getAll());
        const texts = files.map(({ contents }) => new TextDecoder().decode(contents));
        if (texts.join().includes("rolled")) return true;
    }
}"""


VERSION_1 = """async (text) => {
    const request = indexedDB.open("mathgames work /year%204/maths/", 1);
    request.onupgradeneeded = () => {
        const kept = request.result.createObjectStore("kept");
        kept.createIndex("change", "change");
        const path = "/pupils/notebooks/minus-plusus.json";
        kept.put({ path, change: 1, data: new TextEncoder().encode(text) }, path);
    };
    await new Promise((go) => (request.onsuccess = go));
}"""


def test_a_browsers_folder_of_version_1_opens(device, front):
    game = Path(__file__).parents[1] / "release/samples/64a980b/games"
    text = (game / "minus-plusus-race-unfinished.json").read_text("utf-8")
    (page := device.new_page()).goto(front)
    page.evaluate(VERSION_1, text)
    name = json.loads(text)["players"][0]["name"]
    go_on(board := loaded(enter(device, front, "Minus-Plusus")), name)
    expect(board.locator(".mg-seat").first).to_contain_text(name)


def test_a_full_device_says_so_plays_on_and_keeps_it_all_once_there_is_room(device, front, server):
    board = loaded(page := enter(device, front, "Own"))
    sign_in(board, "Ann")
    expect(page.get_by_text("may lose your work")).to_be_visible()
    (worker,) = page.workers
    worker.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () {
            this.transaction.abort();
            throw new DOMException("", "QuotaExceededError");
        };
    }""")
    answer(board, RIGHT[0])
    expect(page.get_by_text("This device is full")).to_be_visible()
    look(page, "full")
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.put)")
    press(board, "Next puzzle")
    expect(page.get_by_text("This device is full")).to_have_count(0)
    page.reload()
    press(loaded(page), "I am Ann")
    expect(board).to_contain_text("1 of 3 done")


def test_where_storage_is_forbidden_it_plays_and_says_that_nothing_is_kept(device, front):
    def forbidding(route):
        page = route.fetch().text().replace("indexedDB.open(", "self.forbidden(")
        route.fulfill(body=page, content_type="text/html")

    device.route("**/play/*.html", forbidding)
    page = enter(device, front, "Minus-Plusus")
    assert begin(page.locator(".mathgames"), "Ann")
    expect(page.get_by_text("This browser is not keeping your work")).to_be_visible()


def test_a_front_page_that_the_browser_has_kept_gives_way_to_a_newer_one(
    other_device, home, tmp_path
):
    page, built = other_device.new_page(), (home / "www" / PLACE / "index.html").read_text("utf-8")
    older = re.sub('"[0-9a-f]{12}"', '"older"', built).replace("Doubles", "Last week")
    (path := tmp_path / "index.html").write_text(older, "utf-8")
    os.utime(path, (10**9, 10**9))  # the older a file, the longer it is kept unasked
    with static(tmp_path) as server:
        page.goto(server.url, wait_until="networkidle")
        page.goto("about:blank")
        path.write_text(built, "utf-8")
        page.goto(server.url)
        expect(page.get_by_role("link", name="Doubles")).to_be_visible()


def test_a_browser_that_is_too_old_gets_a_sentence(device, front):
    device.add_init_script("delete self.DecompressionStream")
    expect(enter(device, front, "Math Maze").get_by_text("too old")).to_be_visible()


def test_over_https_it_plays_with_no_network_and_a_new_build_takes_the_place_of_the_old(
    lite, home, playwright, tmp_path
):
    site, ready = tmp_path / "www/maths", "navigator.serviceWorker.controller"
    shutil.copytree(home / "www" / PLACE, site)
    trusting = chromium.launch(playwright, "--ignore-certificate-errors")
    with trusting, trusting.new_context() as device:
        with static(tmp_path / "www", https=True) as server:
            front = f"{server.url}maths/"
            (page := device.new_page()).goto(front)
            page.wait_for_function(ready)
            tools = device.new_cdp_session(page)
            assert tools.send("Page.getAppManifest")["errors"] == []
            faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert [each["errorId"] for each in faults if each["errorId"] != "in-incognito"] == []
            (before,) = page.evaluate("caches.keys()")

            (tmp_path / "Halves.questions.txt").write_text("10 ÷ 2")
            lite.run(
                tmp_path, "mathgames", "site", "--offline", "--questions=Halves", f"--out={site}"
            )
            page.reload()
            expect(page.get_by_role("link", name="Halves")).to_be_visible()
            page.evaluate(RENEWED, before)

        assert begin(loaded(enter(device, front, "Minus-Plusus")), "Ann")
        sit(board := loaded(enter(device, front, "Halves")), "Ann")
        answer(board, "5")
        expect(board.locator(".mg-note")).to_have_attribute("data-tone", "good")


RENEWED = """async (before) => {
    await (await navigator.serviceWorker.ready).update();
    while (await caches.has(before)) await new Promise((wake) => setTimeout(wake, 100));
}"""


def test_two_pupils_share_a_tablet_and_their_homework_is_marked(lite, home, device, front):
    def hand_in(name):
        downloaded(board.page, "Hand in", home / "in" / name)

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


def test_offline_says_that_it_needs_npm_and_leaves_no_half_site(lite, tmp_path):
    without = Environment(lite.folder, path="")
    with pytest.raises(AssertionError, match="npm was not found"):
        without.run(tmp_path, "mathgames", "site", "--offline")
    assert list((tmp_path / "site").iterdir()) == []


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


def test_without_offline_python_comes_from_its_cdn_and_a_failure_is_told(lite, home, device):
    """The CDN is played by the offline site's copy."""
    Environment(lite.folder, path="").run(home, "mathgames", "site", "--out=online")  # no npm
    runtime = home / "www" / PLACE / "mathgames/lite/static/pyodide"
    with lite.serve(home, "mathgames", "site", "--out=online", "--serve") as front:
        page = enter(device, front, "Math Eclipse")
        expect(page.get_by_text("It did not load")).to_be_visible(timeout=60_000)
        (cdn,) = {url.rpartition("/")[0] for url in device.outside}
        device.outside.clear()
        device.route(
            f"{cdn}/*",
            lambda route: route.fulfill(
                path=runtime / route.request.url.rpartition("/")[2].replace(".mjs", ".js"),
                headers={"Access-Control-Allow-Origin": "*"},
            ),
        )
        press(page, "Try again")
        board = loaded(page)
        press(board, "Start")
        expect(prompt(board)).to_contain_text("flip")
    assert device.outside == []


def test_nothing_of_the_teachers_and_no_pupils_name_is_published(home):
    site = home / "www" / PLACE
    names = [path.relative_to(site).as_posix() for path in site.rglob("*")]
    for path in (site / "mathgames/lite/ours/games.zip", *site.glob("mathgames/packs/more-*")):
        names += zipfile.ZipFile(path).namelist()
    assert "mathgames/lessons/what-equals-means.html" in names
    secret = r"\.teacher\.|set-home|mark-home|widgets/cli/|assignment\.json|site codes|\.mjs$"
    assert not [name for name in names if re.search(secret, name)]
    for path in filter(Path.is_file, site.rglob("*")):
        assert not any(
            each in path.read_bytes() for each in (bytes(home), b"Wilhelmina", b"Barnaby")
        )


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
