import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, box, button, drag, notes, press, prompt, rail, tab_to, voice

THREE = (
    "game = MathMaze(['Red', 'Blue', 'Green'], hands=[[2, 9, 7], [7, 2, 4], [1, 5]], seed=1,"
    " reds=[8, 3, 6], draws=[10], rolls=['+', '−', 'choice', '+'])\ngame"
)


@pytest.mark.slow
def test_three_players_to_the_last_place_by_mouse(show):
    shown = show(THREE)
    board = shown.boards
    expect(board.locator(".mg-hand .mg-card")).to_have_count(0)
    press(board, "I am Red", "Roll")
    expect(box(board)).to_be_editable()
    press(board, "card 9", "card 2", "1", "0", "Check", "I am Blue")
    expect(board.locator(".mg-hand .mg-card")).to_have_text(["2", "4", "7"])
    press(board, "card 7", "times", "card 2", "equals", "1", "4", "Check", "result 14", "card 4")
    drag(button(board, "minus"), button(board, "Take back 4"), across=0.2)
    expect(rail(board)).to_have_text(["14", "−", "4"])
    press(board, "Check")
    expect(notes(board)).to_contain_text("Blue has no cards left, and comes 1st!")
    press(board, "I am Green", "Roll")
    expect(box(board)).to_be_editable()
    press(board, "card 5", "Swap the cards round", "2", "Check", "I am Red")
    press(board, "Draw a card", "What was there?")
    expect(notes(board)).to_contain_text("9 − 7 makes 2")
    press(board, "Done")
    expect(board).not_to_contain_text("9 − 7")
    press(board, "I am Green", "Roll", "I am Red", "card 9", "card 10", "Discard", "Roll")
    expect(box(board)).to_be_editable()
    press(board, "card 7", "1", "3", "Check")
    expect(board.locator(".mg-rounds li")).to_contain_text(["Blue", "Red", "Green"])
    assert shown.python("print(game.scores)") == "{'Red': 0, 'Blue': 0, 'Green': 1}"


def test_three_players_to_the_last_place_by_keyboard(show):
    shown = show(THREE)
    board, keys = shown.boards, shown.page.keyboard
    tab_to(board, "I am Red")
    for heard, typed in [
        ("", "\n"),
        ("Red, roll the bar.", "\n"),
        ("The red card is 8. The bar shows plus. You have 2, 7, 9.", "8+2=10\n"),
        ("Pass to Blue.", "\n"),
        ("You have 2, 4, 7. Blue, make 10", "7x2=14, 14-4=10\n"),
        ("Pass to Green.", "\n"),
        ("Green, roll the bar.", "\n"),
        ("The bar shows minus.", "3-1=2\n"),
        ("Pass to Red.", "\n"),
        ("Red, make 2", "9-7\n"),
    ]:
        expect(voice(board)).to_contain_text(heard)
        if heard.startswith("Pass to"):
            keys.press("Tab")
        keys.type(typed)
    expect(prompt(board)).to_have_text("Blue wins!")
    for name in ("Review", "Play again"):
        keys.press("Tab")
        expect(button(board, name)).to_be_focused()
    assert shown.python("print(game.places)") == "{'Blue': 1, 'Red': 2, 'Green': 3}"


@pytest.mark.slow
def test_a_child_against_a_bot_goes_on_after_a_restart(show):
    shown = show(
        "MathMaze(['Red', Bot('hard')], hands=[[2, 5, 6], [7, 2, 4, 3, 3]], reds=[8, 3],"
        " rolls='++', autosave='maze.json')"
    )
    board = shown.boards
    press(board, "Roll")
    answer(board, "8 + 2 = 10")
    expect(prompt(board)).to_contain_text("Red, make")
    expect(notes(board)).to_contain_text("with 3 cards")
    asked = prompt(board).inner_text()
    shown.reopen()
    expect(prompt(board)).to_have_text(asked)
    press(board, "Draw a card", "Done")
    expect(prompt(board)).to_contain_text("Robot")


def test_the_builder_with_brackets_by_tap(show):
    shown = show("builder = ExpressionBuilder([4, 1, 2], 10)\nbuilder")
    board = shown.boards
    press(board, "card 4", "plus", "card 1", "times", "card 2", "Check")
    expect(notes(board)).to_contain_text("went from left to right")
    drag(button(board, "open bracket"), button(board, "Take back 4"), across=0.1)
    drag(button(board, "close bracket"), button(board, "Take back times"), across=0.1)
    expect(box(board)).to_have_value("(4 + 1) × 2")
    press(board, "Check")
    expect(prompt(board)).to_have_text("You made 10!")
    assert shown.python("print(builder.solved, builder.expression)") == "True (4 + 1) × 2"


def test_negative_cards_by_tap_and_by_typing(show):
    board = show(
        "MathMaze(['Red', 'Blue'], version='signed', hands=[[-3, 7], [-5, 3, -3, 9]], reds=[4],"
        " rolls='×', open_hands=True)"
    ).boards
    press(board, "Roll", "card negative 3", "minus", "1", "2")
    expect(box(board)).to_have_value("4 × (−3) = −12")
    press(board, "Check")
    expect(prompt(board)).to_contain_text("Blue, make −12")
    box(board).fill("-3-9 + -5-3")
    expect(rail(board)).to_have_text(["−3", "−", "9", "+", "−5", "−", "3"])
    expect(board.locator(".mg-ghost")).to_have_count(0)
    answer(board, "-3-9")
    expect(notes(board)).to_contain_text("−3 − 9 = −12, with 2 cards")


def test_fraction_cards_by_drag_and_by_typing(show):
    board = show("ExpressionBuilder([1, 2, 3, '1/2', '1/3'], 6)").boards
    box(board).fill("1/2 + 1/2 + 1/4")
    expect(rail(board)).to_have_text(["1⁄2", "+", "1", "÷", "2", "+", "1⁄4"])
    expect(board.locator(".mg-ghost")).to_have_text(["1⁄4"])
    press(board, "Clear", "card 3", "divided by")
    drag(button(board, "card 1 over 2"), button(board, "Take back divided by"), across=0.9)
    press(board, "Check")
    expect(prompt(board)).to_have_text("You made 6!")
    expect(rail(board)).to_have_text(["3", "÷", "1⁄2"])
