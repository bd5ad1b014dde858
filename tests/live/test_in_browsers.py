"""A lesson and each game, across a teacher's page, a projector and four pupils' browsers."""

import re

import pytest
from playwright.sync_api import expect

from mathgames_widgets import minus_plusus
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.evidence import evidence_by_pupil
from mathgames_widgets.live.slip_names import SLIP_NAMES
from tests.browser.hands import answer, box, button, notes, press, prompt
from tests.browser.looks import LAPTOP
from tests.live.browsers import PHONE, SIDEWAYS, TABLET, InBrowsers, Served
from tests.school import mathgames

pytestmark = pytest.mark.slow
NAMES = ["Ada Byron", "Ben Ott", "Cleo Diaz", "Dev Rao"]


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("\n".join(["Name", *NAMES, "Eva Lind"]))
    mathgames("class", "4B", "--roster", "class.csv")
    served = Served(tmp_path, "--class=4B")
    yield served
    if served.process.poll() is None:
        served.stop()


@pytest.fixture
def room(browser, served):
    room = InBrowsers(browser, served.pupils, served.teacher)
    yield room
    assert room.close() == []


@pytest.fixture
def four(room):
    sizes = {"tablet": TABLET, "phone": PHONE, "sideways": SIDEWAYS, "laptop": LAPTOP}
    return {name: room.join(who, sizes[name]) for name, who in zip(sizes, NAMES, strict=True)}


def test_a_lesson_is_taught_through_a_killed_server_and_reaches_the_classbook(served, room, four):
    teacher, projector, (ada, ben, cleo, dev) = room.teacher, room.projector, four.values()
    expect(projector.get_by_role("listitem")).to_have_text(NAMES)
    expect(teacher.get_by_text("4 waiting")).to_be_visible()
    assert "#" not in projector.url + teacher.url
    room.look("lobby", **four, door=room.open(served.pupils, PHONE))

    room.run("Lesson", Lesson="Adding across zero")
    for page, guess in zip(four.values(), ["2", "2", "−14", "3"], strict=True):
        answer(page, guess)
        expect(notes(page)).to_contain_text("Your guess")
    expect(projector.get_by_role("listitem")).to_have_text(["−141", "22", "31"])
    expect(button(ada, "Was I right?")).to_have_count(0)
    room.look("guess", **four)
    press(teacher, "Show the answer")
    expect(projector.locator('[data-right="true"]')).to_have_text("✓ 31")
    press(dev, "Was I right?")
    expect(dev.locator(".mg-note")).to_have_attribute("data-tone", "good")

    for step in range(2, 9):
        press(teacher, "Next page")
        for page in (projector, *four.values()):
            expect(page.get_by_text(f"Page {step} of 8")).to_be_visible()
            expect(page.locator(".mg-mounted:empty")).to_have_count(0)
        if step == 3:
            press(ada, "Show me the first duel")
            press(projector, "Show me the first duel")
            expect(button(projector, "Show me the first duel")).to_have_count(0)
        room.look(f"step{step}", **four)

    for page, wrong in ((ben, "−11"), (cleo, "−11"), (ben, "6")):
        before = notes(page).inner_text()
        answer(page, wrong)
        expect(notes(page)).not_to_have_text(before, use_inner_text=True)
    expect(room.tile("Ben")).to_have_attribute("data-state", "stuck")
    expect(teacher.locator('[data-section="slips"]')).to_contain_text("Ben Ott, Cleo Diaz")
    press(teacher.locator('[data-section="slips"]').first, "Show a way")
    expect(projector.locator(".mg-how")).to_be_visible()
    room.look("stuck", phone=ben)
    room.tile("Cleo").click()
    press(teacher, "Show their work")
    expect(notes(projector)).to_have_text(notes(cleo).text_content())
    assert "Cleo" not in projector.content()
    press(teacher, "Pause all screens")
    expect(dev.get_by_text("Look at your teacher.")).to_be_visible()
    room.look("work", laptop=dev)
    press(teacher, "Go on")

    # Dev answers while the server is down, and Ada's tablet is swapped for another.
    answer(ada, "5")
    press(ada, "Next")
    expect(prompt(ada)).to_contain_text("−9 + 4")
    expect(box(dev)).to_be_visible()
    served.stop(kill=True)
    ada.close()
    answer(dev, "5")
    expect(dev.get_by_text("Looking for the teacher’s computer")).to_be_visible()
    served.start()
    expect(notes(dev)).to_contain_text("That is right!")
    expect(room.tile("Ada")).to_have_attribute("data-state", "away")
    expect(prompt(room.join("ada byron", PHONE, typed=True))).to_contain_text("−9 + 4")
    ben.reload()
    expect(notes(ben)).to_contain_text("Not yet")

    assert "handed in" in served.stop()
    shown = evidence_by_pupil(Book(served.home / "4B.classbook"))
    assert {member.name: [each.answer for each in own] for member, own in shown.items()} == {
        "Ada Byron": ["2", "5"],
        "Ben Ott": ["2", "−11"],
        "Cleo Diaz": ["−14", "−11"],
        "Dev Rao": ["3", "5"],
        "Eva Lind": [],
    }


def test_questions_at_their_own_level_with_a_first_name_a_tie_and_a_removal(served, room):
    teacher, projector = room.teacher, room.projector
    ada, ben, cleo = room.open(served.pupils, LAPTOP), *(room.join(n, LAPTOP) for n in NAMES[1:3])
    ada.get_by_label("Your name").fill("Ada")
    press(ada, "Join")
    expect(ada.get_by_text("Are you Ada Byron?")).to_be_visible()
    expect(button(ada, "Eva Lind")).to_have_count(0)
    room.look("first-name", laptop=ada)
    press(ada, "Ada Byron")

    own = "Like these, at their own level"
    room.run("Questions", Questions="47 + 38\n7 × 8\n9 − 4", Each_pupil_gets=own)
    for page in (ada, ben, cleo):
        shown = faces(page, ".mg-quiz [data-face]")
        a, b = map(int, re.findall(r"\d+", "".join(shown)))
        for given in [1, a + b - 10] if page is cleo else [a + b]:
            before = notes(page).inner_text()
            answer(page, str(given))
            expect(notes(page)).not_to_have_text(before, use_inner_text=True)
    expect(room.tile("Cleo")).to_contain_text("forgetting to carry")
    cut_off = (
        room.tile("Cleo")
        .locator("small")
        .evaluate(
            """(line, names) => names.filter((name) => {
            line.textContent = name;
            return line.scrollHeight > line.clientHeight + 2;
        })""",
            list(map(str, SLIP_NAMES.values())),
        )
    )
    assert cut_off == []
    press(teacher, "Show how it went")
    teacher.get_by_label("Leaderboard").check()
    expect(projector.get_by_role("listitem")).to_have_text(
        ["✓ Right first time2", "Not this time1", "No. 1: Ada Byron1", "No. 1: Ben Ott1"]
    )
    room.look("own-level", laptop=cleo)

    # Two presses before the page is drawn again, and then one by the key that still has the focus.
    button(teacher, "Next question").focus()
    button(teacher, "Next question").evaluate("(next) => [next.click(), next.click()]")
    expect(teacher.get_by_text("question 2 of 3")).to_be_visible()
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_text("That is the last question.")).to_be_visible()

    press(teacher, "Run something else")
    expect(teacher.get_by_label("Level, for")).to_be_visible()
    room.look("own-level-choice")
    room.tile("Cleo").click()
    press(teacher, "Remove")
    expect(button(teacher, "Yes, remove them")).to_be_visible()
    room.look("remove")
    press(teacher, "Yes, remove them")
    expect(cleo.get_by_text("You have left the class.")).to_be_visible()


def test_a_sum_stays_on_one_line_and_the_end_of_the_class_alarms_nobody(served, room):
    teacher, projector, ada = room.teacher, room.projector, room.join("Ada Byron", LAPTOP)
    projector.set_viewport_size(LAPTOP)
    room.run("Lesson", Lesson="What does = mean?")
    answer(ada, "7")
    expect(projector.get_by_role("listitem")).to_have_count(1)
    the_sum = projector.get_by_text("4 + 3 = □ + 2", exact=True)
    size = the_sum.evaluate("(sum) => parseFloat(getComputedStyle(sum).fontSize)")
    assert the_sum.bounding_box()["height"] < 2 * size
    room.look("sum", laptop=ada)
    teacher.get_by_label("A sum").fill("5 + 1 = □ + 4")
    press(teacher, "Show a way")
    press(projector, "Show me")
    expect(projector.locator(".mg-how-says")).to_contain_text("Now we have 6 = □ + 4.")
    room.look("way")

    press(teacher, "End the class", "Yes, end it")
    expect(ada.get_by_text("The class has ended.")).to_be_visible()
    served.stop()
    expect(teacher.get_by_text("cannot be reached")).to_be_visible()
    ada.wait_for_timeout(1500)  # each page tries again at its own moment
    expect(ada.locator(".mg-door .mg-alarm, .mg-cut-off:not(:empty)")).to_have_count(0)
    room.look("ended", laptop=ada)


def faces(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page.locator(selector).evaluate_all("all => all.map((each) => each.dataset.face)")


def test_a_challenge_questions_and_practice(room, four):
    teacher, projector, (ada, ben, cleo, _) = room.teacher, room.projector, four.values()
    room.run("Challenge", Game="Minus-Plusus", Version="Simplified: + and −, from age 6")
    found = minus_plusus.solve(" ".join(faces(ada, ".mg-tray [data-face]")), "simplified")
    for page, row in ((ada, found[0]), (ben, found[0]), (ben, found[-1]), (cleo, found[1])):
        answer(page, str(row))
        expect(notes(page)).to_contain_text(str(row))
    expect(projector.locator(".mg-wall > *")).to_have_count(3)
    expect(projector.locator(".mg-tip")).to_contain_text(f"knows {len(found) - 3} more")
    expect(room.tile("Ben")).to_contain_text("2 found")
    room.look("challenge", **four)
    press(teacher, "Finish", "Show one we missed")
    expect(notes(projector)).to_contain_text("We missed this one")
    teacher.get_by_label("Leaderboard").check()
    teacher.get_by_label("Timer").select_option(label="2 min")
    expect(projector.get_by_role("listitem").filter(has_text="Ben Ott")).to_have_text(
        "No. 1: Ben Ott2"
    )
    expect(projector.locator(".mg-timer")).to_contain_text("1:5")
    room.look("missed", tablet=ada)
    teacher.get_by_label("Leaderboard").uncheck()
    for game in ("Math Maze", "Math Eclipse"):
        room.run("Challenge", Game=game)
        for page in (projector, *four.values()):
            expect(page.locator(".mg-badge")).to_have_text(game)
        room.look(f"challenge-{game[5:]}", **four)

    room.run("Questions", Questions="2 + 3 × 4\n1/2 + 1/3")
    for page, given in zip(four.values(), ["14", "20", "20", "14"], strict=True):
        expect(page.locator(".mg-quiz")).to_be_visible()
        answer(page, given)
    expect(projector.get_by_text("4 answers so far")).to_be_visible()
    expect(projector.get_by_role("listitem")).to_have_count(0)
    press(teacher, "Show the answers")
    expect(projector.get_by_role("listitem")).to_have_text(["✓ 142", "202"])
    room.look("questions", **four)

    room.run("Practice")
    for page in four.values():
        press(page, "Skip")
        expect(button(page, "Next puzzle")).to_be_visible()
    expect(room.tile("Ada")).to_contain_text("0 of 1 right")
    room.look("practice", **four)


def test_each_game_is_played_between_devices(room, four):
    ada, ben, cleo, dev = four.values()
    room.run("Games", Game="Minus-Plusus")
    expect(room.tile("Ada")).to_contain_text("with Ben Ott")
    for _ in range(10):
        expect(button(ben, "Roll").or_(button(ben, "Play again"))).to_be_visible()
        if button(ben, "Play again").count():
            break
        press(ben, "Roll")
        ada.get_by_role("button", name="Ada buzzer").click()
        expect(prompt(ben)).to_contain_text("Ada, ")
        expect(box(ben)).to_have_count(0)
        best = minus_plusus.solve(" ".join(faces(ada, ".mg-tray [data-face]")))[0]
        room.look("minus-plusus", **four)
        answer(ada, str(best))
    expect(prompt(ben)).to_contain_text("Ada wins")
    expect(room.tile("Ada")).to_have_attribute("data-state", "done")
    press(ada, "Review")
    expect(ada.locator(".mg-review")).to_be_visible()
    room.look("over", **four)
    press(ben, "Play again")
    expect(ben.get_by_text("Finding you somebody")).to_be_visible()
    expect(room.tile("Ben")).to_contain_text("with a robot")

    room.run("Games", Game="Math Maze", Pairs="I will choose")
    for name, partner in (("Ada", "Dev Rao"), ("Ben", "Cleo Diaz")):
        room.tile(name).click()
        expect(room.teacher.get_by_role("group", name=name)).to_be_visible()
        room.teacher.get_by_label("Begin a game with").select_option(label=partner)
        expect(room.tile(name)).to_contain_text(f"with {partner}")
    press(ben, "Roll")
    expect(box(ben)).to_be_visible()
    expect(box(cleo)).to_have_count(0)
    answer(ben, "3 − 1 = 2")
    expect(prompt(cleo)).to_contain_text("Cleo, make 2")
    expect(box(ben)).to_have_count(0)
    room.look("maze", **four)
    answer(cleo, "8 ÷ 4")
    expect(notes(ben)).to_contain_text("8 ÷ 4")
    press(room.teacher, "Close")

    room.run(
        "Games",
        Game="Math Eclipse",
        Who_moves="They move by themselves",
        How_long="Short: 5 duels",
        Pairs="By level",
    )
    expect(room.tile("Cleo")).to_contain_text("with Ben Ott")  # Ada has shown the most
    for pair in ((ada, dev), (ben, cleo)):
        for page in pair:
            expect(page.locator(".mg-math-eclipse")).to_be_visible()
        while not button(pair[0], "Play again").count():
            for page in pair:
                move = page.get_by_role("button", name=re.compile("^(Flip|Roll)$"))
                if move.count():
                    before = page.locator(".mathgames").inner_text()
                    move.click()
                    expect(page.locator(".mathgames")).not_to_have_text(before, use_inner_text=True)
    expect(room.projector.get_by_role("listitem").last).to_contain_text("exact")
    room.look("eclipse", **four)


def test_a_german_and_an_arabic_child_play_each_other(served, room):
    ada, ben = room.open(served.pupils, TABLET), room.join("Ben Ott", PHONE)
    ada.get_by_label("Language").locator("visible=true").select_option("العربية")
    expect(ada.locator("html")).to_have_attribute("dir", "rtl")
    room.look("languages-door", tablet=ada)
    press(ada, "Ada Byron")
    ben.get_by_label("Language").locator("visible=true").select_option("Deutsch")
    room.run("Games", Game="Minus-Plusus")
    press(ben, "Würfeln")
    ada.reload()
    expect(ada.locator(".mathgames")).to_have_attribute("lang", "ar")
    expect(ada.locator(".mg-tray .mg-die").first).to_be_visible()
    expect(ben.locator(".mathgames")).to_have_attribute("lang", "de")
    room.look("languages-game", tablet=ada, phone=ben)
    room.run("Lesson", Lesson="Adding across zero")
    expect(ada.locator(".mg-prose").first).to_contain_text("الصفر")
    expect(ben.locator(".mg-prose").first).to_contain_text("Null")
    expect(room.projector.locator(".mg-prose").first).to_contain_text("zero")
    room.teacher.get_by_label("Language").locator("visible=true").select_option("Español")
    expect(room.teacher.locator(".mathgames")).to_have_attribute("lang", "es")
    room.look("languages-lesson", tablet=ada, phone=ben)
