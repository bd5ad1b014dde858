"""Every state of the board: nothing sticks out, targets are 44 px, and axe finds nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, box, button, buzz, notes, press, prompt, tap
from tests.browser.looks import STYLES, Camera

ROLL = "1 2 3 4 5 0 7 + ×"


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_every_state(show, style):
    shown = show(
        f"roll = '{ROLL}'\nMinusPlusus(rolls=[roll] * 2, goal=12, seed=1, pace='untimed')",
        "MinusPlusus(['Red', 'Blue', 'Wilhelmina Featherstonehaugh', Bot()],"
        " version='inequalities', rolls=['1 4 6 9 2 2 3 + ÷ <'], pace='slow', seed=1)",
        "MinusPlusus(['Red', 'Blue'], dive_in=True, rolls=[roll], pace='slow')",
        "MinusPlusus(['Red'], dive_in=True, version='simplified', rolls=['1 2 3 4 5 + −'])",
        "MinusPlusus([f'Pupil {n}' for n in range(10)], seed=3, size='large')",
        "Dice([6, 6, '+ − × ÷', 20, [-3, 'yes']], value=(5, 6, '×', 17, -3))",
        "Steps('(2 + 3) ÷ 4 × 8 ≥ 12 − 2', step=2)",
    )
    camera = Camera(shown, style)
    look = camera.look
    alone, race, dive, collect, crowd, dice, steps = (shown.boards.nth(n) for n in range(7))

    look(alone, "mp-01-form")
    press(alone, "Start", "Rules")
    expect(button(alone, "Roll")).to_be_visible()
    look(alone, "mp-02-ready-with-rules")
    press(alone, "Rules", "Roll")
    expect(box(alone)).to_be_editable()
    look(alone, "mp-03-rolled")
    tap(alone, "2 + 3 × 4 = 10")
    press(alone, "Check")
    expect(notes(alone)).to_contain_text("Not yet")
    look(alone, "mp-04-wrong")
    answer(alone, "12 + 9 = 21")
    expect(notes(alone)).to_contain_text("No die shows 9")
    look(alone, "mp-05-missing-die")
    answer(alone, "7 + 3 = 10")
    expect(prompt(alone)).to_contain_text("6 points")
    look(alone, "mp-06-scored")
    press(alone, "Show the best", "Next")
    look(alone, "mp-07-best")
    press(alone, "Roll")
    answer(alone, "2 × 5 = 10")
    expect(prompt(alone)).to_have_text("Blue wins!")
    look(alone, "mp-08-won")

    press(race, "Roll")
    expect(prompt(race)).to_contain_text("buzzer")
    look(race, "mp-09-buzzers")
    buzz(race, "Red")
    tap(race, "9 ÷ 2 < 4")
    look(race, "mp-10-caller")
    press(race, "Check")
    expect(notes(race)).to_contain_text("Red sits out")
    look(race, "mp-11-sits-out")
    press(race, "Give up")
    expect(prompt(race)).to_contain_text("Robot gets")
    look(race, "mp-12-bot-scored")

    press(dive, "Roll")
    expect(dive.get_by_role("timer")).to_be_visible()
    look(dive, "mp-13-dive-in")
    press(dive, "Ring the bell")
    answer(dive, "7 + 3 = 10")
    expect(prompt(dive)).to_contain_text("Blue, ")
    look(dive, "mp-14-after-the-bell")
    answer(dive, "2 × 5 = 10")
    expect(prompt(dive)).to_contain_text("win together")
    press(dive, "Show the best")
    expect(notes(dive)).to_contain_text("The best")
    look(dive, "mp-15-dive-in-over")

    press(collect, "Roll")
    for statement in ("1 + 2 = 3", "12 − 5 = 3 + 4"):
        answer(collect, statement)
        expect(notes(collect)).to_contain_text(statement)
    answer(collect, "3 = 2 + 1")
    expect(notes(collect)).to_contain_text("repeat")
    look(collect, "mp-16-collecting")

    press(crowd, "Roll")
    expect(prompt(crowd)).to_contain_text("buzzer")
    look(crowd, "mp-17-ten-players-large")
    look(dice, "part-dice")
    look(steps, "part-steps")
    assert not camera.faults, "\n".join(camera.faults)
