"""Every board, played by a hand that reads no language: what English is left, and what does not fit."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mathgames_widgets import Bot, explain, math_eclipse, math_maze, minus_plusus
from mathgames_widgets.language.catalogue import languages
from mathgames_widgets.language.language import language_of, speaking
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from tests.browser.hands import box, button, notes, press, prompt
from tests.browser.looks import SCREENSHOTS, misfits
from tests.language import pseudo
from tests.school import OWN, Child, mathgames, set_homework
from tests.sitting import Sitting
from tools.lab import serve

BOARDS = {
    "minus-plusus": "MinusPlusus(['Ḯṽ', Bot('easy')], seed=1, pace='untimed', goal=5, {})",
    "minus-plusus-form": "MinusPlusus(seed=2, {})",
    "math-maze": "MathMaze(['Blue', 'Red'], seed=1, {})",
    "math-eclipse": "MathEclipse(['Blue', 'Red'], seed=1, duels=2, {})",
    "practice": "Practice(level=4, seed=1, {})",
    "skills": "Practice(skills='all', level=4, seed=3, {})",
    "quiz": "Quiz([puzzle(each, 3, 1) for each in list(SKILLS)[::3]], {})",
    "sam": "Quiz(Question('What is 2 + 3 × 4?', explain('2 + 3 × 4')), slip='left_to_right', {})",
    "homework": "Homework({})",
    "builder": "ExpressionBuilder([2, 3, 4, 7], 20, {})",
    "how": "How('302 − 148', {})",
    "steps": "Steps('12 + 3 × 8 ÷ 2.5', {})",
    "dice": "Dice(['1 + × ÷', 6], {})",
    "number-line": "NumberLine(-2, 2, step=0.5, confirm=True, {}).add(1.5)",
    "experiment": "DuelExperiment(seed=1, {})",
    "real-table": "RealTable({})",
    "challenge": "ClassChallenge(seed=1, {})",
    "replay": "Replay('Ḯṽ.json', {})",
}
TYPED = ["4", "-2", "1/2", "2 + 3 = 6", "2 × 3", "12", "0"]
PRESSES = 30
NO_MATTER = "[aria-disabled=true], .mg-tools > :nth-child(n+3), .mg-read, .mg-key"
ALL_WORDS = """(root) => [root, ...root.querySelectorAll(":not(.mg-languages *, style)")].flatMap((node) => [
    ...["aria-label", "title", "placeholder", "alt"].map((name) => node.getAttribute(name) ?? ""),
    ...[...node.childNodes].map((child) => child.nodeType === Node.TEXT_NODE ? child.data : ""),
]).join(" ")"""


@pytest.fixture(autouse=True)
def a_game_to_replay(show):
    sitting = Sitting(MathEclipseGame, [Bot("easy"), Bot("hard")], duels=3)
    while not sitting.scene["over"]:
        sitting.wait()
    Path("Ḯṽ.json").write_bytes(sitting.activity.saved.written())


@pytest.fixture(scope="module", autouse=True)
def made_up(tmp_path_factory):
    with pseudo.installed(tmp_path_factory.mktemp("catalogues")):
        yield


def states(shown, name):
    """Yields after each press. The buttons under the felt are pressed most."""
    board, luck = shown.boards.first, random.Random(name)
    for number in range(PRESSES):
        yield f"{name}-{number:02}"
        if box(board).count() == 1 and luck.random() < 0.6:
            box(board).fill("Ḯṽ" if shown.scenes[0].get("pupil") == "" else luck.choice(TYPED))
        every = board.locator(f"button:not({NO_MATTER})").filter(visible=True)
        main = board.locator(f".mg-controls button:not({NO_MATTER})").filter(visible=True)
        buttons = main if main.count() and luck.random() < 0.75 else every
        if buttons.count():
            buttons.nth(luck.randrange(buttons.count())).evaluate("(button) => button.click()")
        shown.settle()


def played(show, name, chosen):
    shown = show(BOARDS[name].format(chosen), reduced_motion="reduce")
    board, words, faults = shown.boards.first, [], []
    for state in states(shown, name):
        words.append(board.evaluate(ALL_WORDS))
        faults += [f"{state}: {fault}" for fault in misfits(board)]
        board.screenshot(path=SCREENSHOTS / re.sub(r"\W+", "-", chosen).strip("-") / f"{state}.png")
    return " ".join(words), faults


@pytest.mark.slow
@pytest.mark.parametrize("name", BOARDS)
def test_in_a_longer_language_no_english_is_left_and_all_fits(show, name):
    words, faults = played(show, name, f"language='{pseudo.CODE}'")
    assert pseudo.english_in(words) - {"json"} == set()
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", BOARDS)
def test_in_german_every_sign_is_the_schools_own(show, name):
    words, faults = played(show, name, "language='de'")
    assert re.findall(r".{0,20}(?:[×÷]|\d\.\d).{0,20}", words) == []
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", BOARDS)
def test_in_arabic_every_digit_may_be_the_schools_own(show, name):
    shown = show(
        BOARDS[name].format("language='ar', notation='arabic-indic'"), reduced_motion="reduce"
    )
    board = shown.boards.first
    expect(board).to_have_attribute("dir", "rtl")
    for state in states(shown, name):
        seen = board.evaluate(SEEN)
        board.screenshot(path=SCREENSHOTS / "language-ar" / f"{state}.png")
        assert (re.findall(r".{0,20}[0-9].{0,20}", seen["words"]), seen["turned"]) == ([], [])
        assert misfits(board) == []


# A sum is turned round if one of its signs or digits is drawn to the left of the one before.
SEEN = """(root) => {
    const [words, turned, walk] = [[], [], document.createTreeWalker(root, NodeFilter.SHOW_TEXT)];
    const place = (node, at) => {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return range.getBoundingClientRect();
    };
    while (walk.nextNode()) {
        const node = walk.currentNode;
        if (node.parentElement.closest(".mg-unseen, title, desc") || !node.parentElement.checkVisibility()) continue;
        words.push(node.data);
        for (const sum of node.data.matchAll(/−?[٠-٩□]+\\u200e?(?: [+−×÷=<>] \\(?−?[٠-٩□]+\\u200e?\\)?)*/g)) {
            const boxes = [...sum[0]].map((_, n) => place(node, sum.index + n)).filter((box) => box.width);
            const back = (box, n) => n && Math.abs(box.top - boxes[n - 1].top) < 4 && box.left < boxes[n - 1].left;
            if (boxes.some(back)) turned.push(node.data);
        }
    }
    for (const row of root.querySelectorAll(".mg-equation, .mg-working b, .mg-keypad")) {
        const lefts = [...row.children].map((each) => each.getBoundingClientRect()).filter((box) => box.width);
        if (lefts[1] && Math.abs(lefts[0].top - lefts[1].top) < 4 && lefts[1].left < lefts[0].left) turned.push(row.textContent);
    }
    return { words: words.join(" | "), turned };
}"""


def test_a_child_changes_language_in_the_middle_of_a_game(show):
    shown = show(
        "game = MinusPlusus(['Blue'], rolls=['2 3 4 2 0 1 4 + ×'], autosave='a.json')", "game"
    )
    board = shown.boards
    press(board, "Roll")
    board.get_by_label("Language").select_option("Deutsch")
    expect(board).to_have_attribute("lang", "de")
    expect(board.locator(".mg-seats")).to_contain_text("Blau")
    expect(board.locator(".mg-tray")).to_contain_text("·")
    expect(button(board, "Regeln")).to_be_visible()
    expect(board.locator(".mg-tray").get_by_role("button", name="mal", exact=True)).to_be_visible()
    box(board).fill("2 + 3 · 4 = 20")
    box(board).press("Enter")
    expect(notes(board)).to_contain_text("von links nach rechts")
    board.get_by_label("Sprache").select_option("English (UK)")
    expect(notes(board)).to_contain_text("left to right")
    expect(prompt(board)).to_contain_text("Blue")
    assert shown.python("print(game.language, game.scores)") == "en {'Blue': 0}"


def test_an_offered_name_is_stored_in_english_and_a_childs_own_is_not(show):
    shown = show("game = MinusPlusus(language='es')", "game")
    board = shown.boards
    board.locator(".mg-rows > button").click()
    expect(box(board).first).to_have_value("Azul")
    box(board).last.fill("Rosa")
    box(board).last.press("Enter")
    expect(board.locator(".mg-seats")).to_contain_text("Azul")
    assert shown.python("print(*game.scores)") == "Blue Robot Rosa"


def test_the_keypad_has_a_decimal_comma(show):
    shown = show("Quiz(Question('What is 0.5 + 0.25?', '0.5 + 0.25'), language='de')")
    board = shown.boards
    expect(prompt(board)).to_contain_text("0,5 + 0,25")
    for key in "0,75":
        board.locator(".mg-key:visible", has_text=key).click()
    expect(box(board)).to_have_value("0,75")
    box(board).press("Enter")
    expect(board.locator('[data-tone="good"]')).to_be_visible()
    expect(button(board, "Check")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("code", "zero"), [("de", "Null"), ("ar", "الصفر")])
def test_a_lesson_in_jupyterlab_starts_by_itself_in_the_folders_language(
    visit, tmp_path, code, zero
):
    with serve(tmp_path, more=[f"--language={code}"]) as lab:
        notebook = visit(None, lab)
        page = notebook.page
        page.screenshot(path=SCREENSHOTS / "hosts" / f"start-{code}.png")
        notebook.command("docmanager:open", path="lessons/across-zero.ipynb")
        notebook.wait_until_idle()
        boards = notebook.boards
        expect(page.locator("h1:visible")).to_contain_text(zero)
        expect(boards.first).to_have_attribute("lang", code)
        box(boards.first).fill("Layla")
        box(boards.first).press("Enter")
        expect(boards.first.locator(".mg-pupil-name")).to_have_text("Layla")
        page.screenshot(path=SCREENSHOTS / "hosts" / f"lesson-{code}.png")
        page.locator("h2").nth(2).scroll_into_view_if_needed()
        page.locator("summary").first.click()
        page.screenshot(path=SCREENSHOTS / "hosts" / f"lesson-{code}-look.png")
        boards.first.locator(".mg-languages select").select_option("Español")
        expect(boards.nth(1)).to_have_attribute("lang", "es")
        expect(boards.nth(1)).to_contain_text("Azul")
        notebook.close()
        notebook.close = lambda: None


STILLS = {
    "move": lambda: math_eclipse.move(-6, 8),
    "odds": lambda: math_eclipse.odds(-1, 2),
    "landings": lambda: math_eclipse.landings(-3),
    "map": math_eclipse.odds_map,
    "scales": lambda: minus_plusus.scales("12 + 3 = 15"),
    "solutions": lambda: math_maze.solve([2, 3, 4, 7], 20),
    "working": lambda: explain("2 + 3 × (4 − 9)"),
}
ORDER = """() => {
    const all = [...document.querySelectorAll("body *")].filter((node) => !node.children.length && node.checkVisibility());
    const boxes = all.filter((node) => !/\\p{L}/u.test(node.textContent)).map((node) => node.getBoundingClientRect());
    return boxes.map((box, n) => n && Math.abs(box.top - boxes[n - 1].top) < 4 && box.left < boxes[n - 1].left);
}"""


@pytest.mark.parametrize("name", STILLS)
@pytest.mark.slow
def test_a_still_picture_is_laid_the_same_way_in_arabic(show, name):
    page, orders = show().page, []
    for code in ("en", "ar"):
        with speaking(language_of(code)):
            page.locator("body").evaluate(
                "(body, html) => (body.innerHTML = html)", STILLS[name]()._repr_html_()
            )
        orders.append(page.evaluate(ORDER))
    page.screenshot(path=SCREENSHOTS / "language-ar" / f"still-{name}.png")
    assert len(orders[0]) > 2
    assert orders[1] == orders[0]


def test_no_sum_is_turned_round_in_an_arabic_report_or_its_feedback(show, tmp_path):
    arabic, page = ["--language=ar", "--notation=arabic-indic"], show().page
    set_homework(tmp_path, OWN.format(top=""), "Name\nليلى\nسامر\n")
    for notebook in (tmp_path / "week/pupils").glob("*.ipynb"):
        child = Child(notebook, tmp_path / "in" / notebook.stem)
        child.answer(0, "12", "17").answer(1, "2 − 9").answer(2, "true")
    mathgames("grade", tmp_path / "week", tmp_path / "in", *arabic)
    for name in ("report.html", "feedback/ليلى.html"):
        html = (tmp_path / "week" / name).read_text("utf-8").replace("<details>", "<details open>")
        other = page.context.new_page()
        other.set_content(html)
        seen = other.locator("main").evaluate(SEEN)
        assert "□" in seen["words"]
        assert seen["turned"] == []


FORMS = [
    "SetHomework",
    "MarkHomework",
    "MyBox",
    "OurMethods",
    "MyQuestions",
    "Classbook",
    "LiveClass",
]
NAMES = r"Excel|Canvas|Moodle|CSV|A4|\S+\.(classbook|json|html|csv|ipynb|pdf|txt)|\d*d\d+"


@pytest.mark.slow
@pytest.mark.parametrize("code", [pseudo.CODE, "de", "ar"])
@pytest.mark.parametrize("form", FORMS)
def test_every_tab_of_a_teachers_form_is_translated(show, form, code):
    Path("class.csv").write_text("Name\nḮṽ\n", "utf-8")
    Path("1.toml").write_text(OWN.format(top="").replace("Own", "1"), "utf-8")
    mathgames("class", "4", "--roster=class.csv")
    mathgames("assign", "1.toml", "--class=4")
    shown = show(f"{form}(language='{code}')")
    board, words = shown.boards, []
    tabs = board.locator('[data-section="tabs"] button')
    for place in range(max(1, tabs.count())):
        if tabs.count():
            tabs.nth(place).click()
        shown.settle()
        words += [board.evaluate(ALL_WORDS), pseudo.text_of(shown.scenes[0]["page"])]
        assert [fault for fault in misfits(board) if "sticks out" in fault] == []
        shown.page.screenshot(path=SCREENSHOTS / f"language-{code}" / f"{form}-{place}.png")
    if code == pseudo.CODE:
        own = "|".join(re.escape(about.name) for about in languages().values())
        assert pseudo.english_in(re.sub(f"{NAMES}|{own}", "", " ".join(words))) == set()
