import pytest
from playwright.sync_api import expect

from tests.browser.eclipse_hands import drag, flip, roll, spot, stands_on, tap, token
from tests.browser.hands import box, button, notes, press, prompt, voice

SHORT = "deal=[(-6, 2), (3, 5)], rolls=['3 5', '3 4', '1 4', '2 4', '1 3', '6 6', '1 1'], duels=2"


@pytest.mark.slow
def test_two_children_play_to_the_end_by_pointer(show):
    shown = show(f"game = MathEclipse(['Red', 'Blue'], {SHORT})\ngame")
    board = shown.boards
    red, blue = token(board, "Red"), token(board, "Blue")

    def check(slider, number, how=tap):
        expect(slider).to_have_attribute("aria-readonly", "false")
        how(slider, number)
        expect(box(board)).to_have_value(str(number).replace("-", "−"))
        press(board, "Check")

    board.locator(".mg-deck").first.click()
    check(red, -6, drag)
    press(board, "Flip")
    check(blue, 2)
    roll(board)
    tap(blue, 9)
    stands_on(blue, 2)

    check(red, 3)
    expect(board.locator(".mg-count")).to_have_text(list("123456"))
    check(red, 4)
    expect(notes(board)).to_contain_text("6 hops to reach 0, then 2 more")
    counts = board.locator(".mg-count")
    expect(counts).to_have_text(list("12345678"))
    times = counts.evaluate_all(
        "(all) => all.map((n) => n.getAnimations()[0]?.effect.getTiming().delay)"
    )
    assert times[6] - times[5] > 3 * (times[7] - times[6]) > 0, "it rests at zero"
    stands_on(red, -6)
    tap(red, 1)
    press(board, "One step right", "Check")
    expect(prompt(board)).to_contain_text("Red got out of the negatives")

    for slider, number in [(red, 9), (blue, 7)]:
        roll(board)
        check(slider, number, drag)
    press(board, "Red", "What were the odds?")
    expect(board.locator(".mg-odds")).to_contain_text("Red gets out of the negatives: about 72%")
    press(board, "Who will win the game?")
    expect(board.locator(".mg-odds")).to_contain_text("This is exact")

    for slider, number in [(red, 3), (blue, 5)]:
        press(board, "Flip")
        check(slider, number)
    for landings, verdict in [((9, 9), "Tie"), ((15, 7), "Red")]:
        for slider, number in zip((red, blue), landings, strict=True):
            roll(board)
            check(slider, number)
        press(board, verdict)
    expect(prompt(board)).to_have_text("Red wins!")
    expect(board).to_contain_text("Red got 3 of 4 landings right first time.")
    assert shown.python("print(game.scores, game.winners)") == "{'Red': 2, 'Blue': 0} ['Red']"
    press(board, "Undo")
    expect(prompt(board)).to_contain_text("Who wins")


@pytest.mark.slow
def test_a_child_plays_a_bot_to_the_end_by_keyboard(show):
    shown = show(f"MathEclipse(['Red', Bot('hard')], {SHORT})", reduced_motion="reduce")
    board = shown.boards

    def keys(when, *pressed):
        expect(prompt(board)).to_contain_text(when)
        for key in pressed:
            shown.page.keyboard.press(key)

    button(board, "Flip").focus()
    keys("Red, flip", "Enter")
    expect(token(board, "Red")).to_be_focused()
    keys("Red, put", "PageDown", "ArrowLeft", "d", "d", "a")
    expect(token(board, "Red")).to_have_attribute("aria-valuetext", "negative 6")
    keys("Red, put", "Enter")
    keys("step 1", "Enter")
    expect(voice(board)).to_contain_text("Red is on negative 6. The roll is 3 and 5.")
    keys("land", "ArrowRight", "2")
    stands_on(token(board, "Red"), 2)
    keys("land", "Enter")
    expect(voice(board)).to_contain_text("negative 6 plus 8 equals 2")
    keys("step 2", "Enter")
    keys("land", "9", "Enter")
    keys("Who wins", "ArrowRight", "Enter")
    keys("Red, flip", "Enter")
    keys("Red, put", "3", "Enter")
    for landing, arrows in [("9", 2), ("15", 1)]:
        keys("Red, roll", "Enter")
        keys("land", *landing, "Enter")
        keys("Who wins", *["ArrowRight"] * arrows, "Enter")
    keys("Red wins!")
    expect(board.locator(".mg-actions")).to_be_focused()
    expect(button(board, "Play again")).to_be_visible()


@pytest.mark.slow
def test_a_whole_game_for_the_projector_with_its_reshuffles(show):
    shown = show("game = MathEclipse(['Red', 'Blue'], guided=False, seed=2)\ngame")
    tips = shown.boards.evaluate(
        """async (board) => {
            const tips = new Set();
            const said = () => board.querySelector("[role=status]").firstChild;
            for (let main; (main = board.querySelector(".mg-main")).textContent !== "Play again"; ) {
                const before = said();
                main.click();
                while (said() === before) await new Promise((done) => setTimeout(done, 5));
                tips.add(board.querySelector(".mg-tip").textContent);
            }
            return [...tips].join(" ");
        }"""
    )
    assert "the wins have been shuffled" in tips
    assert "has no cards left" in tips
    assert shown.python("print(max(game.scores.values()))") == "20"


def test_a_finger_on_a_phone_after_a_restart(show):
    shown = show(
        "MathEclipse(['Red', 'Blue'], deal=[(-6, 2)], rolls=['3 5'], autosave='game.json')",
        has_touch=True,
    )
    board = shown.boards
    shown.page.set_viewport_size({"width": 360, "height": 1200})
    flip(board, "Red", -6)
    flip(board, "Blue", 2)
    roll(board)
    shown.reopen()
    red = token(board, "Red")
    expect(prompt(board)).to_contain_text("Where do you land?")
    shown.page.touchscreen.tap(*spot(red, 3))
    stands_on(red, 3)
    button(board, "One step right").tap()
    button(board, "Check").tap()
    expect(notes(board)).to_contain_text("Not 4")
    board.locator("g[transform] > .mg-tick").last.tap(force=True)  # the end of the close-up
    stands_on(red, 0)
    button(board, "One step right").tap()
    button(board, "One step right").tap()
    button(board, "Check").tap()
    expect(notes(board)).to_contain_text("Yes! −6 + 8 = 2")


def test_a_signed_die_is_added_or_subtracted_by_key_or_by_button(show):
    cell = "MathEclipse(['Ann', 'Bo'], version='signed', deal=[(5, 2)], rolls=['-3 -4'])"
    board = show(cell).boards.first
    flip(board, "Ann", 5)
    flip(board, "Bo", 2)
    press(board, "Roll")
    expect(board.locator(".mg-now")).to_have_text("−3")
    board.page.keyboard.press("-")
    expect(board.locator(".mg-mat-sum").first).to_have_text("5 − (−3) = ?")
    tap(token(board, "Ann"), 8)
    press(board, "Check")
    expect(board.locator(".mg-now")).to_have_text("−4")
    press(board, "Add negative 4")
    expect(prompt(board)).to_contain_text("what is 8 + (−4)?")


def test_a_class_calls_a_roll_with_the_keys(show):
    board = show("ClassChallenge('math_eclipse', seed=1)").boards.first
    press(board, "Flip", "plus 1", "Check")
    expect(notes(board)).to_contain_text("That lands on −3, and the goal is 5.")
    press(board, "plus 3", "plus 6", "Check")
    expect(notes(board)).to_contain_text("Yes! −4 + 3 + 6 is a new one.")
    expect(board.locator(".mg-call")).to_have_text("−4 …")
