import re

import pytest
from playwright.sync_api import expect

from mathgames_widgets.minus_plusus import bots, solve
from tests.browser.hands import (
    answer,
    box,
    button,
    buzz,
    die,
    drag,
    notes,
    press,
    prompt,
    rail,
    tap,
    voice,
)

ROLL = "1 2 3 1 5 4 7 + −"


def game(players="['Red']", options=""):
    return f"game = MinusPlusus({players}, rolls=['{ROLL}'] * 3, seed=1, {options})\ngame"


def best_on_the_table(board):
    expect(box(board)).to_be_editable()
    return str(solve("".join(board.locator(".mg-tray .mg-die").all_text_contents()))[0])


@pytest.mark.slow
def test_a_whole_game_against_a_bot_by_mouse(show):
    shown = show("game = MinusPlusus(seed=4)\ngame")
    board = shown.boards
    press(board, "Start", "Roll", "Give up")
    expect(prompt(board)).to_have_text(re.compile("Robot gets|No points"))
    for _ in range(4):
        press(board, "Roll")
        best = best_on_the_table(board)
        tap(board, best)
        press(board, "Check", "Show the best")
        expect(notes(board)).to_contain_text(f"such as {best}. Nothing beats")
        if button(board, "Play again").is_visible():
            break
    expect(prompt(board)).to_have_text("Blue wins!")
    assert shown.python("print(game.winners, game.scores['Blue'] >= 20)") == "['Blue'] True"
    press(board, "Best of round 1", "Next")
    expect(notes(board)).to_contain_text("2 of")
    press(board, "Play again")
    expect(prompt(board)).to_have_text("Press Roll to start.")


def test_a_whole_game_for_two_by_keyboard(show):
    shown = show(game("['Red', 'Blue']", "goal=14"))
    board, keys = shown.boards, shown.page.keyboard
    board.focus()
    keys.press("Enter")
    expect(voice(board)).to_contain_text("The dice show 1, 2, 3, 1, 5, 4, 7, plus, minus, equals.")
    keys.type("pq")
    expect(prompt(board)).to_contain_text("Blue, ")
    keys.type("q12+3=15\n")
    expect(voice(board)).to_contain_text("Yes! 12 plus 3 equals 15 is true.")
    expect(button(board, "Roll")).to_be_focused()
    keys.press("Enter")
    expect(prompt(board)).to_contain_text("buzzer")
    keys.press("p")
    expect(box(board)).to_be_focused()

    # This time with the dice themselves. They lie as + = − 1 2 3 1 5 4 7.
    keys.press("Shift+Tab")
    for arrows in (3, 1, 1, -5, 1, 5, 1):
        for _ in range(abs(arrows)):
            keys.press("ArrowRight" if arrows > 0 else "ArrowLeft")
        keys.press("Space")
    expect(rail(board)).to_have_text(["123", "+", "=", "15"])
    for key in ("Tab", "ArrowRight", "ArrowRight", "Shift+ArrowRight"):
        keys.press(key)
    expect(rail(board)).to_have_text(["12", "+", "3", "=", "15"])
    keys.press("Tab")
    keys.press("Enter")
    expect(prompt(board)).to_have_text("Blue wins!")
    expect(board.locator(".mg-actions")).to_be_focused()
    expect(button(board, "Play again")).to_be_visible()


def test_tap_drag_and_typing_build_the_same_thing(show):
    board = show(game()).boards
    press(board, "Roll")
    box(board).fill("１２ - 3")
    expect(rail(board)).to_have_text(["12", "−", "3"])
    button(board, "Take back minus").click()
    expect(rail(board)).to_have_text(["123"])
    drag(die(board, "+"), button(board, "Take back 3"), across=0.2)
    drag(die(board, "7"), board.locator(".mg-rail"), across=0.97)
    expect(box(board)).to_have_value("12 + 37")
    drag(button(board, "Take back 7"), prompt(board))
    tap(board, "=51")
    drag(button(board, "Take back 5"), board.locator(".mg-rail"), across=0.97)
    expect(box(board)).to_have_value("12 + 3 = 15")
    button(board, "Check").dblclick(delay=150)
    expect(prompt(board)).to_contain_text("Red gets 7 points")
    press(board, "Undo")
    expect(prompt(board)).to_contain_text("Red, tap")


def test_a_refusal_points_at_the_dice_and_leaves_them(show):
    board = show(game()).boards
    press(board, "Roll")
    answer(board, "12 + 9 = 15")
    expect(board.locator(".mg-fault")).to_have_text("9")
    expect(rail(board)).to_have_text(["12", "+", "9", "=", "15"])
    answer(board, "12 + <b>")
    expect(notes(board)).to_contain_text("I cannot read “b”")
    expect(box(board)).to_have_value("12 + <b>")


def test_the_relation_die_turns_round(show):
    board = show("MinusPlusus(['Red'], version='inequalities', rolls=['1 4 6 9 + + <'])").boards
    press(board, "Roll", "Turn the sign round")
    tap(board, "6 + 9 > 1 + 4")
    press(board, "Check")
    expect(prompt(board)).to_contain_text("7 points")


def test_the_clocks_run_out(show):
    shown = show(
        game("['Red', 'Blue']", "build_seconds=1"), game("['Red']", "dive_in=True, seconds=1")
    )
    race, dive = shown.boards.nth(0), shown.boards.nth(1)
    press(race, "Roll")
    race.get_by_role("button", name="Red buzzer").click()
    expect(notes(race)).to_contain_text("Time is up. Red sits out")
    press(dive, "Roll")
    expect(prompt(dive)).to_have_text("Nobody wins this time.")


def test_a_bot_waits_for_a_child_who_is_laying_out_in_any_view(show, monkeypatch):
    quick = bots.Child(seconds=(3, 3), dice=11, effort=99, luck=1)
    monkeypatch.setitem(bots.CHILDREN, "hard", quick)
    shown = show(game("['Red', Bot('hard')]"), "game")
    board = shown.boards.first
    shown.take_the_clocks()
    press(board, "Roll")
    box(board).fill("1")
    shown.skip(9)
    expect(prompt(board)).to_contain_text("Red, tap")
    press(board, "Clear")
    shown.skip(9)
    expect(prompt(board)).to_contain_text("Robot gets 10 points")


def test_players_and_version_are_chosen_on_the_board_and_names_stay_text(show):
    shown = show("game = MinusPlusus(seed=1)\ngame")
    board, name = shown.boards, "<img src=x onerror=f()> $x$"
    press(board, "Add a player")
    board.get_by_label("Name of player 3").fill("blue")
    board.get_by_label("Player 2 is").select_option("Hard robot")
    board.get_by_label("Simplified").check()
    press(board, "Start")
    expect(notes(board)).to_contain_text("Two players are called blue")
    board.get_by_label("Name of player 3").fill(name)
    press(board, "Start", "Roll")
    buzz(board, name)
    expect(board).to_contain_text("Simplified · first to 15")
    expect(board.locator("img")).to_have_count(0)
    press(board, "Full screen")
    expect(shown.page.locator(".mathgames:fullscreen")).to_be_visible()


def test_dice_tumble_unless_motion_is_reduced(show):
    shown = show(game())
    board = shown.boards
    spy = """() => {
        const animate = Element.prototype.animate;
        window.moved = 0;
        Element.prototype.animate = function (...given) { moved++; return animate.apply(this, given) };
    }"""
    shown.page.evaluate(spy)
    shown.page.emulate_media(reduced_motion="reduce")
    press(board, "Roll", "Give up")
    expect(prompt(board)).to_contain_text("No points")
    assert shown.page.evaluate("moved") == 0
    shown.page.emulate_media(reduced_motion="no-preference")
    press(board, "Roll")
    expect(box(board)).to_be_editable()
    assert shown.page.evaluate("moved") == 10
