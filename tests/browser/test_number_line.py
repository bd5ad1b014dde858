from playwright.sync_api import expect

from tests.browser.eclipse_hands import drag, stands_on, tap
from tests.browser.hands import press, voice


def test_a_line_is_a_slider_that_drives_other_widgets(run):
    notebook = run(
        "import ipywidgets as w\n"
        "line, asked, label = NumberLine(), NumberLine(0, 20, confirm=True), w.Label()\n"
        "w.dlink((line, 'value'), (label, 'value'), str)\n"
        "w.VBox([w.HBox([line, label]), asked])"
    )
    line, asked = notebook.boards.nth(0), notebook.boards.nth(1)
    slider, label = line.get_by_role("slider"), notebook.page.locator(".widget-label")
    drag(slider, -7)
    expect(label).to_have_text("-7")
    tap(slider, 4)
    for key in ["ArrowLeft"] * 7:
        notebook.page.keyboard.press(key)
    expect(label).to_have_text("-3")
    expect(slider).to_have_attribute("aria-valuetext", "negative 3")
    notebook.python("line.subtract(-5)")
    stands_on(slider, 2)
    expect(line.locator(".mg-arc")).to_have_text("− (−5)")
    expect(voice(line)).to_contain_text(
        "negative 3 minus open bracket negative 5 close bracket equals 2"
    )
    slider.press("End")
    press(line, "One step right", "One step left")
    expect(label).to_have_text("9")

    tap(asked.get_by_role("slider"), 13)
    press(asked, "One step left")
    assert notebook.python("print(asked.value)") == "0"
    press(asked, "Check")
    assert notebook.python("print(asked.value)") == "12"


def test_the_token_moves_by_fractions_among_tokens_that_stay(show):
    shown = show(
        "NumberLine(-2, 1, value='-1 1/2', tokens={'Ann': '2/3'})", "NumberLine(tokens=[-3, 0.5])"
    )
    line, only_to_look_at = shown.boards.nth(0), shown.boards.nth(1)
    slider = line.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", "negative 1 and 1 over 2")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "negative 1 and 2 over 6")
    line.locator(".mg-flag circle").click(force=True)
    expect(slider).to_have_attribute("aria-valuetext", "4 over 6")
    expect(line).to_contain_text("Ann is at 2 over 3.")
    expect(only_to_look_at.locator(".mg-flag text")).to_have_text(["−3", "0.5"])
    expect(only_to_look_at.get_by_role("slider")).to_have_count(0)


def test_a_flag_keeps_its_name_clear_of_its_number(show):
    line = show("NumberLine(tokens={'Rome': 9, 'Emma': 0, 'Wommmmm': -7})").boards
    boxes = [text.bounding_box() for text in line.locator(".mg-flag text").all()]
    assert len(boxes) == 6
    for name, number in zip(boxes[::2], boxes[1::2], strict=True):
        assert name["x"] + name["width"] < number["x"]


def test_the_experiment_runs_and_changes_its_cards(show):
    board = show("DuelExperiment(seed=1)").boards
    press(board, "Run 10", "Run 100")
    expect(voice(board)).to_contain_text("of 110 duels")
    board.get_by_role("combobox").last.select_option(label="−4")
    expect(board).to_contain_text("How often will −1 beat −4?")
    expect(board.locator(".mg-run")).to_have_count(0)
