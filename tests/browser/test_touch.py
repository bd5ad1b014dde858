"""Whole games with one finger: no mouse, no keys, and no text box to bring up a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.eclipse_hands import spot, stands_on, token
from tests.browser.hands import box, button, die, notes, prompt, rail, voice

pytestmark = pytest.mark.slow
SCREENS = [
    pytest.param((360, 740), id="phone"),
    pytest.param((820, 1180), id="tablet"),
    pytest.param((1280 // 2, 720 // 2), id="laptop-at-200%"),
]
SIGNS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "(": "open bracket",
    ")": "close bracket",
}
PAUSE = """async (control) => {
    await host.settle();
    if (!window.lifted) return;
    control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = control.getBoundingClientRect();
    if (Math.hypot(x + width / 2 - lifted.x, y + height / 2 - lifted.y) > 60) return;
    await new Promise((done) => setTimeout(done, lifted.timeStamp + 500 - performance.now()));
}"""
"""A second tap in the same place too soon is a double tap, which a board rightly drops."""
WATCH = """(board) => {
    window.used = new Set();
    board.addEventListener("pointerup", (event) => (window.lifted = event), true);
    board.addEventListener("pointerdown", (event) => used.add(event.pointerType), true);
    board.addEventListener("focusin", ({ target }) => target.type === "text" && used.add("keys"));
}"""


@pytest.fixture(params=SCREENS)
def touch(show, request):
    opened = []

    def touch(*cells):
        width, height = request.param
        shown = show(*cells, has_touch=True, viewport={"width": width, "height": height})
        expect(shown.boards).to_have_count(len(cells))
        for board in shown.boards.all():
            board.evaluate(WATCH)
        opened.append(shown.page)
        return shown

    yield touch
    assert [page.evaluate("[...used]") for page in opened] == [["touch"]]


def tap(board, *names):
    for name in names:
        tap_afresh(button(board, name))


def tap_afresh(control):
    control.evaluate(PAUSE)
    control.tap()


def at(control, across=0.5):
    place = control.bounding_box()
    return place["x"] + place["width"] * across, place["y"] + place["height"] / 2


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    for step in range(7):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(
        150
    )  # a finger that is still moving flings, and the next tap only stops it
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def centre(node):
    node.evaluate("(node) => node.scrollIntoView({ block: 'center' })")
    node.tap(trial=True)  # waits until it has stopped moving


def drag_before(piece, other):
    centre(piece)
    swipe(piece.page, at(piece), at(other, across=0.2))


def slide(slider, number):
    expect(slider).to_have_attribute("aria-readonly", "false")
    centre(slider)
    swipe(slider.page, at(slider), spot(slider, number))
    stands_on(slider, number)


def lay_dice(board, statement):
    expect(box(board)).to_be_editable()
    for face in statement.replace(" ", ""):
        die(board, face).tap()


def card(number):
    return f"card {number.strip('()').replace('−', 'negative ')}"


def keys(number):
    return [{"⁄": "over", "−": "minus"}.get(key, key) for key in number]


def lay_cards(board, expression):
    """A negative card brings its own brackets."""
    for word in re.findall(r"\(−\d+\)|−?\d+|\S", expression):
        if word in SIGNS:
            tap(board, SIGNS[word])
        else:
            board.get_by_role("button", name=card(word), exact=True, pressed=False).first.tap()


def test_minus_plusus(touch):
    board = touch(
        "MinusPlusus(rolls=['1 2 3 1 5 4 7 + −'] * 3, goal=14, seed=1, build_seconds=45)"
    ).boards
    board.get_by_text("No clocks").tap()
    tap(board, "Start", "Roll")
    expect(board).to_contain_text("first to 14 · no clocks")
    lay_dice(board, "12 + 3 = 51")
    tap(board, "Check")
    expect(notes(board)).to_contain_text("Not yet")
    drag_before(button(board, "Take back 1").last, button(board, "Take back 5"))
    expect(rail(board)).to_have_text(["12", "+", "3", "=", "15"])
    tap(board, "Check", "Show the best", "Next", "Roll", "Hint")
    expect(notes(board)).to_contain_text("Hint 1")
    lay_dice(board, "21 − 7 = 14")
    tap(board, "Check")
    expect(prompt(board)).to_have_text("Blue wins!")


def test_minus_plusus_with_buzzers(touch):
    board = touch(
        "MinusPlusus(['Red', 'Blue'], version='inequalities', rolls=['1 4 6 9 + + <'], goal=5, pace='slow')"
    ).boards
    tap(board, "Roll", "Blue buzzer, key P", "Turn the sign round")
    lay_dice(board, "6 + 9 > 14")
    tap(board, "Check")
    expect(prompt(board)).to_have_text("Blue wins!")


def test_math_maze(touch):
    board = touch(
        "MathMaze(['Red', 'Blue'], hands=[[2, 9], [7, 2, 4, 5, 6]], seed=1, reds=[8, 3],"
        " draws=[10], rolls=['+', '−', 'choice'])"
    ).boards
    tap(board, "I am Red", "Roll", "card 2", "1", "0", "Check", "I am Blue")
    tap(
        board,
        "card 7",
        "times",
        "card 2",
        "equals",
        "1",
        "4",
        "Check",
        "result 14",
        "card 4",
        "minus",
    )
    drag_before(button(board, "Take back minus"), button(board, "Take back 4"))
    tap(board, "Check", "Roll", "card 5", "Swap the cards round", "2", "Check", "I am Red")
    tap(
        board,
        "Draw a card",
        "Done",
        "I am Blue",
        "Roll",
        "I am Red",
        "card 9",
        "card 10",
        "Discard",
    )
    expect(prompt(board)).to_have_text("Red wins!")


def test_math_eclipse(touch):
    board = touch(
        "MathEclipse(['Red', 'Blue'], duels=1, deal=[(-6, 2)], rolls=['3 5', '3 4', '1 4'])"
    ).boards
    red, blue = token(board, "Red"), token(board, "Blue")
    board.locator(".mg-deck").first.tap()
    slide(red, -6)
    tap(board, "Check", "Flip")
    expect(prompt(board)).to_contain_text("Blue, put")
    tap(board, "One step right", "One step right", "Check", "Roll")
    expect(prompt(board)).to_contain_text("Where do you land?")
    centre(red)
    board.page.touchscreen.tap(*spot(red, 2))
    for slider, number in [(red, 9), (blue, 7)]:
        tap(board, "Check", "Roll")
        slide(slider, number)
    tap(board, "Check", "Red")
    expect(prompt(board)).to_have_text("Red wins!")
    expect(board).to_contain_text("Red got 2 of 2 landings right first time.")


def test_every_kind_of_puzzle(touch):
    shown = touch("game = Practice(level=4, count=13, seed=2)\ngame")
    board = shown.boards
    for number in range(1, 14):
        expect(board).to_contain_text(f"puzzle {number} of 13")
        asked = "p = game._activity.run(game._viewer).now.puzzle; print(p.kind, p.right)"
        kind, right = shown.python(asked).split(" ", 1)
        match kind:
            case "find" | "longest":
                lay_dice(board, right)
            case "reach" | "three_cards" | "brackets":
                tap(board, "Clear")
                lay_cards(board, right)
            case "make_a_problem":
                _, _, green, _, made = right.split()
                tap(board, card(green), *keys(made))
            case "missing" | "roll_needed" | "chance":
                tap(board, *keys(right))
            case "land":
                slide(board.get_by_role("slider"), int(right.replace("−", "-")))
        choice = board.locator(f'[data-what="{right}"]')
        tap_afresh(choice.or_(button(board, "Check")).locator("visible=true"))
        expect(board.locator('[data-mark="star"]')).to_have_count(number)
        if number < 13:
            tap(board, "Next puzzle")


def test_the_parts(touch):
    boards = touch(
        "Dice([[7, 7]])",
        "NumberLine()",
        "Steps('2 + 3 × 4')",
        "DuelExperiment(seed=1)",
        "ExpressionBuilder([4, 1, 2], 10)",
    ).boards
    dice, line, steps, experiment, builder = (boards.nth(n) for n in range(5))
    tap(dice, "Roll")
    expect(voice(dice)).to_have_text("7")
    slide(line.get_by_role("slider"), -7)
    tap(steps, "Next")
    expect(voice(steps)).to_contain_text("3 times 4 equals 12")
    tap(experiment, "Run 100")
    expect(experiment).to_contain_text("of 100 duels")
    lay_cards(builder, "4 ( + 1 ) × 2")
    drag_before(button(builder, "Take back open bracket"), button(builder, "Take back 4"))
    expect(box(builder)).to_have_value("(4 + 1) × 2")
    tap(builder, "Check")
    expect(prompt(builder)).to_have_text("You made 10!")


def test_homework_and_a_quiz(touch):
    shown = touch("work = Homework()\nwork", "Quiz(Question('What is 4 + 2 × 5?', 14))")
    work, quiz = shown.boards.all()
    asked = "print(*(each.puzzle.answer for each in work._activity.run(work._viewer).progress), sep=';')"
    missing, reach, land = shown.python(asked).split(";")
    tap(work, *missing, "Check", "Next puzzle")
    lay_cards(work, reach)
    tap(work, "Check", "Next puzzle")
    slide(work.get_by_role("slider"), int(land.replace("−", "-")))
    tap(work, "Check")
    expect(work.locator('[data-mark="right"]')).to_have_count(3)
    with shown.page.expect_download():
        tap(work, "Hand in")
    tap(quiz, "1", "4", "Check")
    expect(quiz.locator('[data-tone="good"]')).to_be_visible()


def test_the_front_of_the_class(touch):
    shown = touch("RealTable('math_maze')", "game = ClassChallenge(seed=1)\ngame", "Replay()")
    table, challenge, replay = shown.boards.all()
    pad = table.get_by_role("group", name="Pieces to tap in")
    tap(pad, "7", "5", "2")
    tap(table, "Target")
    tap(pad, "1", "9")
    tap(table, "Done", "Show an answer")
    expect(notes(table)).to_contain_text("7 × 2 + 5 makes 19")
    tap(challenge, "Roll", "No clock")
    lay_dice(challenge, shown.python("print(game._activity.tally.hunt.position.answers[-1].text)"))
    tap(challenge, "Check", "Finish", "Show one we missed")
    expect(challenge).to_contain_text("We found 1 of")
    tap(replay, "Math Maze An example game", "Next turn", "What was possible?")
    expect(notes(replay)).to_be_visible()
