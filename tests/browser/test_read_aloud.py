"""The button that reads the prompt, against the stand-in in voices.js."""

from playwright.sync_api import expect

from tests.browser.hands import answer, button, notes, press, prompt

NETWORK = {"name": "network", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr-FR", "localService": True}
INDIAN = {"name": "Indian", "lang": "en-IN", "localService": True}
OWN = {"name": "own", "lang": "en_US", "localService": True}


def install(page, *voices):
    page.evaluate("(voices) => speechSynthesis.install(voices)", list(voices))


def heard(board):
    press(board, "Read aloud")
    return board.page.evaluate("speechSynthesis.said.pop()")


def test_only_a_local_voice_reads_and_it_says_mathematics_in_words(show):
    shown = show(
        "MathEclipse(['Red', 'Blue'], deal=[(-6, 2)])",
        "ExpressionBuilder([2, 3, 4], 20)",
        "Steps('(2 + 3) × 4')",
        "DuelExperiment(seed=1)",
    )
    page = shown.page
    duel, builder, steps, experiment = (shown.boards.nth(n) for n in range(4))
    buttons, read = button(shown.boards, "Read aloud"), button(duel, "Read aloud")
    expect(experiment).to_be_visible()
    expect(buttons).to_have_count(0)
    install(page, NETWORK, FRENCH)
    expect(buttons).to_have_count(0)
    install(page, NETWORK, FRENCH, INDIAN, OWN)
    expect(buttons).to_have_count(4)

    assert heard(duel) == ["own", "Red, flip your card."]
    expect(read).to_have_attribute("aria-pressed", "true")
    assert heard(duel) is None, "a second press only stops it"
    assert page.evaluate("speechSynthesis.speaking") is None
    heard(duel)
    press(duel, "Flip")
    expect(prompt(duel)).to_contain_text("Red, put")
    assert page.evaluate("speechSynthesis.speaking") is None, "the words are out of date"
    answer(duel, "6")
    expect(notes(duel)).to_contain_text("That is 6")
    assert heard(duel)[1].startswith("That is 6. Your card says negative 6, which is 6 hops")

    press(duel, "Rules")
    assert heard(duel.locator(".mg-rules"))[1].startswith("Flip your card. Your token goes")
    press(duel, "Rules")

    install(page, NETWORK, INDIAN)
    assert heard(builder) == [
        "Indian",
        "Make 20 with up to 3 cards. Build it in one line, or tap equals to go step by step.",
    ]
    expect(read).to_have_attribute("aria-pressed", "false")
    assert heard(steps)[1].startswith("open bracket 2 plus 3 close bracket times 4.")
    assert "How often will negative 1 beat" in heard(experiment)[1]

    page.evaluate("(voice) => { speechSynthesis.voices = [voice] }", NETWORK)  # with no event
    assert heard(duel) is None
    expect(read).to_be_hidden()
    shown.clear()
    page.wait_for_function("speechSynthesis.speaking === null")
