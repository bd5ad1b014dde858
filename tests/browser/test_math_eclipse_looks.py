"""Every state of the board: nothing sticks out, targets are 44 px, and axe finds nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.eclipse_hands import flip, roll
from tests.browser.hands import answer, button, notes, press, prompt
from tests.browser.looks import STYLES, Camera


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_every_state(show, style):
    shown = show(
        "MathEclipse(deal=[(-6, 2), (-9, 4)], rolls=[(3, 5), (3, 4), (1, 4), (1, 2)], duels=2)",
        "game = MathEclipse(['Red', 'Wilhelmina Featherstonehaugh'], guided=False, seed=1, size='large',"
        " card_dice={**math_eclipse.CARD_DICE, -10: 'd20 + [0 5] then 4d6'},"
        " deal=[(-10, 3)], rolls=[(12, 5), (1, 1, 2, 1), (4, 5)])\ngame",
        "NumberLine(value=-6).add(8).subtract(-3).add(-9)",
        "NumberLine(-1000, 250, value=-300, confirm=True).subtract(450)",
        "DuelExperiment(seed=1)",
        "MathEclipse(['Red', 'Blue'], cards='negative', duels=1, deal=[(-8, -4)], rolls=['1 2', '1 1'])",
    )
    camera = Camera(shown, style)
    look = camera.look
    game, projector, line, wide, experiment, pair = (shown.boards.nth(n) for n in range(6))

    look(game, "me-01-form")
    press(game, "Start", "Rules")
    expect(button(game, "Flip")).to_be_visible()
    look(game, "me-02-ready-with-rules")
    press(game, "Rules")
    flip(game, "Blue", 6)
    expect(notes(game)).to_contain_text("Your card says −6")
    look(game, "me-03-wrong-place")
    answer(game, "-6")
    expect(prompt(game)).to_contain_text("roll step 1")
    look(game, "me-04-step-1")
    roll(game, 3)
    expect(notes(game)).to_contain_text("hopped over 0")
    look(game, "me-05-walked")
    answer(game, "2")
    roll(game)
    look(game, "me-06-step-2")
    answer(game, "9")
    press(game, "Robot")
    expect(notes(game)).to_contain_text("Look again")
    look(game, "me-07-who-wins")
    press(game, "Blue", "What were the odds?")
    expect(game.locator(".mg-odds")).to_contain_text("Blue is stuck")
    look(game, "me-08-odds")
    flip(game, "Blue", -9)
    roll(game, -6)
    expect(prompt(game)).to_contain_text("Who wins")
    look(game, "me-09-stuck")
    press(game, "Robot")
    expect(prompt(game)).to_have_text("It is a draw!")
    look(game, "me-10-draw")

    for label, then in [("Flip", "haugh, flip"), ("Flip", "step 1"), ("Roll", "step 2")]:
        press(projector, label)
        expect(prompt(projector)).to_contain_text(then)
    press(projector, "Roll")
    expect(prompt(projector)).to_contain_text("haugh, roll")
    press(projector, "Roll")
    expect(notes(projector)).to_contain_text("A tie!")
    look(projector, "me-11-tie-large")
    shown.python(
        "while not game._scene['actions'][1:]: game._obey({**game._scene['actions'][0]['send'], 'turn': game._scene['turn']})"
    )
    press(projector, "Who will win the game?")
    expect(projector.locator(".mg-odds")).to_contain_text("simulated")
    look(projector, "me-12-forecast-large")

    flip(pair, "Red", -8)
    flip(pair, "Blue", -4)
    roll(pair, -5)
    roll(pair, -2)
    press(pair, "Blue")
    expect(prompt(pair)).to_have_text("Blue wins!")
    look(pair, "me-13-won")

    look(line, "part-number-line")
    look(wide, "part-number-line-wide")
    look(experiment, "part-experiment-before")
    press(experiment, "Run 10,000")
    expect(experiment).to_contain_text("of 10,000 duels")
    look(experiment, "part-experiment")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_line_with_fractions_decimals_and_tokens(show, style):
    lines = {
        "fractions": "NumberLine(-1, 2).add('1/2').add('1/3').subtract('1 1/2')",
        "decimals": "NumberLine(-1, 1, tokens=[0.25, 0.5]).add(0.3).subtract(0.75)",
        "tokens": "NumberLine(tokens={'Oslo': -7, 'Leeds': -6, 'Rome': 10})",
    }
    shown = show(*lines.values())
    camera = Camera(shown, style)
    for place, name in enumerate(lines):
        camera.look(shown.boards.nth(place), f"part-number-line-{name}")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_our_own_versions(show, style):
    shown = show(
        "MathEclipse(['Ann', 'Bo'], version='subtraction', duels=1, deal=[(6, -2)],"
        " rolls=['3 5', '3 4', '1 4'])",
        "MathEclipse(['Ann', 'Bo'], version='signed', duels=1, deal=[(-6, 2)],"
        " rolls=['-3 5', '-1 -2', '4 -6'])",
        "hunt = ClassChallenge('math_eclipse', version='signed', seed=1)\nhunt",
        "RealTable('math_eclipse')",
    )
    camera = Camera(shown, style)
    left, signed, challenge, table = (shown.boards.nth(n) for n in range(4))

    flip(left, "Ann", 6)
    flip(left, "Bo", -2)
    roll(left, -3)
    expect(notes(left)).to_contain_text("hopped over 0")
    camera.look(left, "me-14-subtraction-slip")
    answer(left, "-2")
    roll(left, -9)
    roll(left, -7)
    press(left, "Ann")
    expect(prompt(left)).to_have_text("Ann wins!")
    camera.look(left, "me-15-subtraction-won")

    flip(signed, "Ann", -6)
    flip(signed, "Bo", 2)
    press(signed, "Roll", "Subtract negative 3")
    answer(signed, "-3")
    expect(prompt(signed)).to_contain_text("add 5 or subtract")
    camera.look(signed, "me-16-signed-choice")
    press(signed, "Add 5")
    answer(signed, "2")
    press(signed, "Roll", "Subtract negative 1")
    answer(signed, "3")
    press(signed, "Add negative 2")
    for wrong in ("5", "7"):
        answer(signed, wrong)
        shown.settle()
    expect(notes(signed)).to_contain_text("Count with me")
    camera.look(signed, "me-17-signed-told")

    press(challenge, "Flip")
    ways = shown.python(
        "print(*(way.text for way in hunt._activity.tally.hunt.position.answers), sep=';')"
    )
    for way in ways.split(";")[:7]:
        answer(challenge, way)
        shown.settle()
    for key in range(5):
        challenge.locator(".mg-moves button").nth(key).click()
    press(challenge, "Check")
    expect(notes(challenge)).to_contain_text("That lands on")
    camera.project(challenge, "me-18-challenge")

    table.get_by_label("Version").select_option("Signed dice (our own)")
    press(table, "Blue’s dice", "negative 3", "4")
    camera.project(table, "me-19-real-table-signed")
    assert not camera.faults, "\n".join(camera.faults)
