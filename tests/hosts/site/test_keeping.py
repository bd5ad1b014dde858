"""A pupil's work on the site: the next day, on another device, and handed in."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.evidence import evidence_by_pupil
from tests.browser.hands import answer, box, button, notes, press, prompt, sign_in
from tests.hosts.site.visiting import (
    begin,
    downloaded,
    enter,
    go_on,
    in_lite,
    loaded,
    look,
    sit,
)
from tests.school import RIGHT, Child, gradebook

pytestmark = pytest.mark.slow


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
    game = Path(__file__).parents[2] / "release/samples/64a980b/games"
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
