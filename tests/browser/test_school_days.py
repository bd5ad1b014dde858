"""Days at school in a real `mathgames lab`, by people who only open files and press what they see."""

import csv
import io
import re
import zipfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, box, button, press, sign_in
from tests.browser.looks import LAPTOP, SCREENSHOTS
from tests.school import Child
from tools import pretend
from tools.lab import serve

pytestmark = pytest.mark.slow
PAIR = ("Ada Byron", "Ben Okafor")
SLOWLY = {"timeout": 120_000}


class Laptop:
    def __init__(self, page, lab):
        self.page, self.folder = page, lab.folder
        self.board = page.locator(".mathgames").filter(visible=True).first
        page.goto(f"{lab.url}/?token={lab.token}", **SLOWLY)
        expect(page.get_by_role("link", name="Practice")).to_be_visible(**SLOWLY)

    def open(self, *pictures):
        if self.board.count():
            press(self.page, "All games")
        expect(self.page.locator(".mathgames")).to_have_count(0)
        for words in pictures:
            self.page.get_by_role("link", name=words).filter(visible=True).first.click(**SLOWLY)
        expect(self.page.locator('[data-mathgames="ready"] .mathgames').first).to_be_visible(
            **SLOWLY
        )
        return self.board

    def see(self, name, whole=None):
        if whole:
            expect(whole).to_be_in_viewport(ratio=0.99)
        self.page.screenshot(path=SCREENSHOTS / "lab" / f"{name}.png", animations="disabled")


@contextmanager
def a_day(browser, home, teacher=False):
    """A server and a browser that remember nothing of the day before."""
    with serve(home, teacher=teacher) as lab, browser.new_context(viewport=LAPTOP) as context:
        yield Laptop(context.new_page(), lab)


def test_two_children_find_all_their_work_on_the_next_day(browser, tmp_path):
    typed = {"Ann": "3", "Ben": "8"}
    left = {}
    with a_day(browser, tmp_path) as laptop:
        for name, digit in typed.items():
            board = laptop.open("Practice")
            laptop.see(f"who-{name}", board)
            sign_in(board, name)
            for _ in range(len(left) + 1):
                press(board, "Skip")
                expect(board).to_contain_text("Press “Next puzzle”")
                press(board, "Next puzzle")
            expect(board).to_contain_text(f"puzzle {len(left) + 2} of 10")
            laptop.see(f"practice-{name}", board)

            board = laptop.open("Math Eclipse")
            if left:
                press(board, "New game")
                board.get_by_label("Name of player 1").fill(name)
            else:
                laptop.see("form", board)
                press(board, name)
            press(board, "Start", "Flip")
            expect(board.locator(".mg-seats")).to_contain_text(name)
            expect(board.locator(".mg-prompt")).not_to_contain_text("flip your card")

            board = laptop.open("Lessons", "What does = mean?")
            laptop.see(f"lesson-{name}", board)
            press(board, f"I am {name}")
            expect(button(board, "Not you?")).to_be_visible()
            answer(board, digit)
            expect(board).to_contain_text(f"Your guess: {digit}")
            laptop.see(f"guess-{name}", board)
            mend = laptop.page.locator(".mathgames", has_text="Sam slipped")
            box(mend).fill(digit * 2)
            laptop.page.wait_for_timeout(1500)  # a child takes longer to get up
            laptop.see(f"mend-{name}")
            left[name] = f"puzzle {len(left) + 2} of 10"

    with a_day(browser, tmp_path) as laptop:
        laptop.see("start")
        for name, digit in typed.items():
            board = laptop.open("Practice")
            press(board, f"I am {name}")
            expect(board).to_contain_text(left[name])
            board = laptop.open("Math Eclipse")
            laptop.see("games", board)
            board.get_by_role("button", name=f"Go on: {name}").click()
            expect(board.locator(".mg-seats")).to_contain_text(name)
            laptop.see(f"game-{name}", board)
            board = laptop.open("Lessons", "What does = mean?")
            press(board, f"I am {name}")
            expect(board).to_contain_text(f"Your guess: {digit}")
            mend = laptop.page.locator(".mathgames", has_text="Sam slipped")
            expect(box(mend)).to_have_value(digit * 2)
        press(laptop.page, "All games")
        laptop.page.get_by_role("link", name="lesson results").click()
        expect(laptop.page.get_by_text("2 pupils")).to_be_visible(**SLOWLY)
        laptop.see("results")


def field(form, label):
    return form.locator("label").filter(has_text=label).locator("input, select, textarea").first


def downloaded(form, name):
    with form.page.expect_download() as download:
        press(form, name)
    return download.value.path().read_bytes()


def test_a_class_goes_through_four_weeks_on_its_page_alone(browser, tmp_path):
    names = ["Ada Byron,007,byron@x.org", "Ben Okafor,8,okafor@x.org", "Cy Young,9,young@x.org"]
    late = []

    def give_the_list(form, press_):
        field(form, "Paste the names").fill("\n".join(["Name,ID,Email", *names]))
        expect(form).to_contain_text(f"{len(names)} pupils: Ada")
        press(form, press_)

    def set_(form, week):
        press(form, "Set homework")
        expect(field(form, "Title")).to_have_value(f"Week {week}")
        press(form, "Set the homework")
        expect(form).to_contain_text(f"Week {week}/pupils")
        data, out = downloaded(form, "Download the notebooks"), tmp_path / f"out{week}"
        out.mkdir()
        if data.startswith(b"{"):
            (out / f"Week {week}.ipynb").write_bytes(data)
        else:
            zipfile.ZipFile(io.BytesIO(data)).extractall(out)

    def do(week, name, places, device="home", typed=None):
        (notebook,) = (tmp_path / f"out{week}").glob(f"{name}*.ipynb")
        child = Child(notebook, folder := tmp_path / f"{week} {typed or name} {device}", typed)
        for place in places:
            child.answer(place, child.sheet.items[place].puzzle.right)
        return next(folder.glob("*.json"))

    def collect(form, *files):
        press(form, "Weeks")
        field(form, "Choose the files").set_input_files(files)
        expect(form).to_contain_text(f"{len(files)} files are collected")

    with a_day(browser, tmp_path) as laptop:
        form = laptop.open("classbook")
        field(form, "Name of a new class").fill("4B")
        laptop.see("book-new")
        press(form, "Begin this class")
        give_the_list(form, "Make the class")
        expect(form).to_contain_text("4B: 3 pupils")
        laptop.see("book-pupils")
        set_(form, 1)
        laptop.see("book-set")
        collect(form, do(1, "Ada Byron", [0, 1, 2]), do(1, "Cy Young", [0]))
        late.append(do(1, "Ben Okafor", [0, 1]))

        form = laptop.open("classbook")  # Ada's brother joins, with the address that she has
        expect(form).to_contain_text("Week 1: not handed in by Ben Okafor.")
        press(form, "Pupils")
        names.append("Tom Byron,10,byron@x.org")
        give_the_list(form, "Update the class")
        set_(form, 2)
        two_devices = do(2, "Ben Okafor", [0], "school"), do(2, "Ben Okafor", [1, 2])
        collect(form, *two_devices, do(2, "Tom Byron", [0]), do(2, "Ada Byron", [0, 1]), *late)

    with a_day(browser, tmp_path) as laptop:
        form = laptop.open("classbook")  # Cy leaves, and the school gives the id to Dee
        press(form, "Pupils")
        names[0], names[2] = "Ada Byron,7,byron@x.org", "Dee Roe,9,roe@x.org"
        give_the_list(form, "Update the class")
        expect(form).to_contain_text("Left the class, with their marks kept: Cy Young.")
        set_(form, 3)
        collect(
            form, do(3, "Dee Roe", [0, 1, 2]), do(3, "Ada Byron", [2]), do(2, "Cy Young", [0, 1])
        )
        press(form, "Change marks")
        field(form, "Ben Okafor").fill("E")
        field(form, "Tom Byron").fill("2.5")
        press(form, "Save these marks")
        expect(form).to_contain_text("The marks are saved.")
        laptop.see("book-marks")

        form = laptop.open("classbook")
        press(form, "Set homework")
        field(form, "The whole class").select_option(
            label="The whole class, with one notebook for all"
        )
        set_(form, 4)
        collect(form, do(4, "Week 4", [0], typed="ada byron"), do(4, "Week 4", [0, 1], typed="Tom"))
        form = laptop.open("classbook")
        laptop.see("book-question")
        press(form, "This is Tom Byron’s")
        expect(form).not_to_contain_text("might be")
        laptop.see("book-weeks")
        term = downloaded(form, "Download the term’s gradebook").decode("utf-8-sig")
        form.locator("iframe").scroll_into_view_if_needed()
        laptop.see("book-term")
    assert [[row[0], *row[3:]] for row in csv.reader(io.StringIO(term))][1:] == [
        ["Ada Byron", "3", "2", "1", "1", "7", "12", "58.3"],
        ["Ben Okafor", "2", "3", "excused", "", "5", "6", "83.3"],
        ["Tom Byron", "", "1", "2.5", "2", "5.5", "9", "61.1"],
        ["Dee Roe", "", "", "3", "", "3", "3", "100"],
        ["Cy Young", "1", "2", "", "", "3", "6", "50"],
    ]


def test_a_fortnight_on_negatives_and_a_week_on_fractions_from_the_forms_alone(browser, tmp_path):
    def set_(form, title, puzzles):
        press(form, "Set homework")
        field(form, "Title").fill(title)
        field(form, "Puzzles").select_option(label=f"Set: {puzzles}")
        field(form, "Each pupil gets their own numbers").check()
        press(form, "Set the homework")
        expect(form).to_contain_text(f"{title}/pupils")
        notebooks = zipfile.ZipFile(io.BytesIO(downloaded(form, "Download the notebooks")))
        notebooks.extractall(tmp_path / title)
        given = (tmp_path / title / f"{name} - {title}.ipynb" for name in PAIR)
        return [Child(notebook, tmp_path / "in" / title) for notebook in given]

    def collect(form, title):
        press(form, "Weeks")
        field(form, "Choose the files").set_input_files([*(tmp_path / "in" / title).glob("*- *")])
        expect(form).to_contain_text("2 files are collected")
        press(form, "Its report")
        return form.frame_locator("iframe").locator("body")

    with a_day(browser, tmp_path, teacher=True) as laptop:
        form = laptop.open("our methods")
        press(form, "Negative numbers")
        field(form, "Use counters").select_option(label="First")
        expect(form).to_contain_text("Saved")
        laptop.see("unit-methods")

        form = laptop.open("my questions")
        field(form, "Name").fill("Starter")
        lines = ["1. -7 - 6", "2. 5 - -3", "3. 0 x ? = 4", "4. Make 17 from -3, -5, 2"]
        lines += ["5. Is -8 colder or warmer than -3? Choices: colder, warmer. Answer: colder"]
        form.locator("textarea").fill("\n".join(lines))
        expect(form).to_contain_text("4 questions. 1 line needs mending.")
        expect(form.frame_locator("iframe").locator("body")).to_contain_text("No number makes")
        laptop.see("unit-questions")
        press(form, "More like this")
        expect(form).to_contain_text("3 were added.")
        press(form, "Save", "Print a worksheet")
        assert downloaded(form, "Download the answer key").startswith(b"%PDF")
        laptop.see("unit-questions-saved")

        board = laptop.open("class quiz")
        laptop.see("unit-sets")
        press(board, "Starter")
        answer(board, "13")
        expect(board).to_contain_text("two minuses")
        laptop.see("unit-projector")
        press(board, "How?")
        expect(board).to_contain_text("Use counters")
        laptop.see("unit-projector-how")

        board = laptop.open("Lessons", "Taking away a negative")
        sign_in(board, PAIR[0])
        answer(board, "2")
        expect(board).to_contain_text("Your guess: 2")
        laptop.see("unit-lesson")

        form = laptop.open("classbook")
        field(form, "Name of a new class").fill("7C")
        press(form, "Begin this class")
        field(form, "Paste the names").fill("\n".join(PAIR))
        expect(form).to_contain_text("2 pupils: Ada")
        press(form, "Make the class")
        ada, ben = set_(form, "Week 1", "Negative numbers 1")
        laptop.see("unit-set")
        assert ada.solve().sheet.items != ben.solve(4).sheet.items
        expect(collect(form, "Week 1")).to_contain_text("2 of 2 handed in")

    with a_day(browser, tmp_path, teacher=True) as laptop:
        board = laptop.open("your teacher’s quiz")
        press(board, "Starter", f"I am {PAIR[0]}")
        expect(button(board, "Not you?")).to_be_visible()
        answer(board, "-13")
        expect(board).to_contain_text("Yes!")
        laptop.see("unit-quiz", board)

        form = laptop.open("classbook")
        ada, ben = set_(form, "Week 2", "Negative numbers 2")
        first, second = map(int, re.findall(r"\d+", ben.sheet.items[0].material["statement"]))
        ada.solve()
        ben.answer(0, str(first - second))
        expect(collect(form, "Week 2")).to_contain_text("Taking away a negative")

        ada, ben = set_(form, "Week 3", "Fractions")
        a, b, c, d = map(int, re.findall(r"\d+", ben.sheet.items[2].material["statement"]))
        ada.solve()
        ben.answer(2, f"{a + c}/{b + d}")
        report = collect(form, "Week 3")
        expect(report).to_contain_text("Adding fractions")
        expect(form.locator("iframe")).to_be_in_viewport()
        laptop.see("unit-report")


def test_a_term_is_read_and_a_zip_becomes_next_weeks_sheets_in_five_presses(browser, tmp_path):
    with a_day(browser, tmp_path, teacher=True) as laptop:
        pretend.build(home := laptop.folder / "notebooks")
        form = laptop.open("classbook")
        field(form, "Choose the files").set_input_files(home / "handins.zip")
        expect(form).to_contain_text("files are collected", **SLOWLY)
        laptop.see("term-collected")
        press(form, "Set next homework")
        page = form.frame_locator("iframe")
        expect(page.get_by_text("They keep slipping on").first).to_be_in_viewport()
        laptop.see("term-next")
        press(form, "Accept, and set it")
        expect(form).to_contain_text("30 notebooks written", **SLOWLY)
        laptop.see("term-accepted")
        notebooks = zipfile.ZipFile(io.BytesIO(downloaded(form, "Download the notebooks")))
        assert len(notebooks.namelist()) == 30

    with a_day(browser, tmp_path, teacher=True) as laptop:
        form = laptop.open("classbook")
        press(form, "Skills")
        page = form.frame_locator("iframe")
        expect(page.get_by_text("Jack Turner has missed the last 3")).to_be_visible()
        laptop.see("term-skills")
        page.get_by_title(re.compile("Taking away a negative. Not yet")).first.click()
        behind = page.locator("[open] .behind")
        expect(behind).to_contain_text("Right first time")
        laptop.see("term-cell", behind.get_by_role("heading"))
        laptop.page.mouse.click(250, 300)
        expect(behind).to_have_count(0)
        page.locator(".groups section").first.scroll_into_view_if_needed()
        laptop.see("term-groups")
        field(form, "The whole class").select_option(label="Ben Okafor")
        expect(page.get_by_role("heading", name="What is next")).to_be_visible()
        laptop.see("term-pupil")
