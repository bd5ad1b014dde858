import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, box, button, notes, press, prompt
from tests.browser.looks import STYLES, Camera


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_every_state(show, style):
    shown = show(
        "MathMaze(['Red', 'Blue', 'Green'], hands=[[2, 3, 8, 10], [7, 5, 9, 2, 4, 6, 1], [1, 1]],"
        " reds=[8, 3], rolls=['+', '×', 'choice'], max_turns=3, seed=1)",
        "MathMaze(seed=1)",
        "MathMaze(['Red', Bot('easy'), 'Blue'], open_hands=True, seed=2)",
        "ExpressionBuilder([3, 3, 8, 8], 24)",
        "ExpressionBuilder([25, 50, 75, 100, 3, 6], size='large')",
    )
    camera = Camera(shown, style)
    board, form, teaching, builder, free = (shown.boards.nth(n) for n in range(5))

    def look(widget, state, says):
        expect(widget).to_contain_text(says)
        camera.look(widget, f"maze-{state}")

    look(board, "01-curtain", "Pass to Red")
    press(board, "I am Red")
    look(board, "02-roll", "roll the bar")
    press(board, "Roll")
    expect(box(board)).to_be_editable()
    press(board, "card 2", "1", "1", "Check")
    look(board, "03-wrong-answer", "does not make 11")
    press(board, "Rub out", "0", "Check", "I am Blue")
    look(board, "04-solve", "make 10")
    press(board, "card 7", "times", "card 2", "equals", "1", "4", "Check", "result 14", "minus")
    look(board, "05-step", "Now you can use 14")
    answer(board, "14 − 4")
    look(board, "06-solved", "In one line")
    press(board, "Roll")
    answer(board, "3 × 9 = 27")
    press(board, "I am Green", "Draw a card", "What was there?")
    look(board, "07-review", "no way to make 27 from 1 and 1")
    press(board, "Done", "I am Red", "Roll", "I am Blue")
    expect(prompt(board)).to_contain_text("Choice")
    press(board, "card 5")
    look(board, "08-discard", "throw away 2 cards")
    press(board, "card 6", "Discard")
    look(board, "09-over", "Blue wins!")
    look(form, "10-form", "Beginners")
    look(teaching, "11-open-hands", "Robot")

    answer(builder, "8 ÷ 3 = 8/3")
    expect(button(builder, "result 8 over 3")).to_be_visible()
    press(builder, "card 3", "minus", "result 8 over 3", "equals", "1", "over", "3")
    look(builder, "12-builder-fractions", "all 4 cards")
    press(builder, "Check", "Show me", "How to find it")
    expect(notes(builder)).to_contain_text("for last")
    press(builder, "Next")
    look(builder, "13-working-back", "for last")
    answer(builder, "8 ÷ (1/3)")
    look(builder, "14-builder-solved", "You made 24!")
    answer(free, "100 + 3 = 103 × 6 = 618")
    look(free, "15-free-play-running-on", "two steps")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_our_own_versions(show, style):
    shown = show(
        "MathMaze(['Red', 'Blue'], version='signed', open_hands=True, reds=[-4], rolls='−',"
        " hands=[[-10, -7, -3, 1, 2, 5, 10], [-10, -5, -2, -1, 3, 4, 8]])",
        "MathMaze(['Red', 'Blue'], version='fractions', open_hands=True, reds=['1/2'], rolls='+',"
        " hands=[['1/6', '1/3', '3/4', '5/6', 1, 3], ['1/6', '1/4', '1/2', '2/3', 1, 2, 3]])",
    )
    camera = Camera(shown, style)
    signed, parts = shown.boards.nth(0), shown.boards.nth(1)

    def look(widget, state, says):
        expect(widget).to_contain_text(says)
        camera.look(widget, f"maze-{state}")

    press(signed, "Roll", "card negative 10", "minus", "1", "4", "Check")
    look(signed, "16-signed-slip", "Your way?")
    answer(signed, "-4 - -10 = 6")
    press(signed, "card negative 2", "times", "card negative 5", "Hint", "Hint")
    look(signed, "17-signed-hint", "Hint 2")
    press(parts, "Roll", "card 1 over 3", "2", "over", "5", "Check")
    look(parts, "18-fractions-wrong", "Not yet")
    answer(parts, "1/2 + 1/3 = 5/6")
    press(parts, "card 1 over 2", "plus", "card 2 over 3", "equals", "7", "over", "6", "Check")
    press(parts, "result 7 over 6", "minus", "Hint")
    look(parts, "19-fractions-step", "Hint 1")
    assert not camera.faults, "\n".join(camera.faults)
