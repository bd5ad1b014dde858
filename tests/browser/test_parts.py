from playwright.sync_api import expect

from tests.browser.hands import press, voice


def test_dice_roll_and_drive_other_widgets(run):
    notebook = run(
        "import ipywidgets as w\n"
        "dice, label = Dice(['3 4', '-2 -5'], value=(3, -2), pips=True, seed=1), w.Label()\n"
        "w.dlink((dice, 'value'), (label, 'value'), lambda up: f'total {sum(up)}')\n"
        "w.HBox([dice, label])"
    )
    dice = notebook.boards
    expect(dice.locator("circle")).to_have_count(3)
    press(dice, "Roll")
    expect(voice(dice)).to_contain_text("negative")
    expect(notebook.page.locator(".widget-label")).to_have_text(
        f"total {notebook.python('print(sum(dice.value))')}"
    )
    notebook.python("dice.value = (4, -5)")
    expect(dice.get_by_role("img")).to_have_accessible_name("4, negative 5")


def test_steps_go_forwards_and_backwards(show):
    shown = show("steps = Steps('12 + 3 × 4')\nsteps")
    steps, lines = shown.boards, shown.boards.locator("li b:visible")
    expect(lines).to_have_text(["12 + 3 × 4"])
    expect(steps.locator("mark:visible")).to_have_text("3 × 4")
    press(steps, "Next")
    expect(voice(steps)).to_contain_text("3 times 4 equals 12.")
    shown.page.keyboard.press("ArrowRight")
    expect(lines).to_have_text(["12 + 3 × 4", "12 + 12", "24"])
    press(steps, "Back")
    expect(lines).to_have_count(2)
    shown.python("steps.expression = '9 − 3'")
    expect(lines).to_have_text(["9 − 3"])
