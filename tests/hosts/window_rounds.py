"""The rounds of rounds.py, played in a Window, with pieces dragged as well as tapped."""

DIE = '.mg-tray [aria-pressed="false"]:has([data-face="{}"])'
LABELS = "inSight(arguments[0]).map((each) => [each.textContent, each.getComputedTextLength()])"
TICK = """((slider, number) => {
    const tick = slider.parentNode.querySelectorAll(".mg-tick")[number - slider.ariaValueMin];
    const { x, y, width, height } = tick.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
})(inSight(arguments[0])[0], arguments[1])"""


def play(window, host):
    for game in (minus_plusus, math_maze, math_eclipse):
        name = game.__name__.replace("_", "-")
        game(window, f".mg-{name}")
        window.look(f".mg-{name}", f"{host}-{name}")


def minus_plusus(window, board):
    window.press(board, "Roll")
    window.sees(f"{board} .mg-typing")
    for face in "12+315":
        window.click(f"{board} {DIE.format(face)}")
    # The sign is dragged to its place between 3 and 1.
    three, one = (
        window.middle(f"{board} .mg-rail > span:last-child > :nth-child({n})") for n in (1, 2)
    )
    window.drag(
        window.middle(f"{board} {DIE.format('=')}"), one, [(three[0] + one[0]) // 2, one[1]]
    )
    window.press(board, "Check")
    window.sees(f"{board} .mg-prompt", "Red gets 7 points")


def math_maze(window, board):
    window.press(board, "Roll")
    window.type(board, "8 + 2 = 10")
    window.sees(f"{board} .mg-notes", "with 3 cards")
    window.sees(f"{board} .mg-prompt", "Red, make")


def math_eclipse(window, board):
    for name, card in (("Red", 3), ("Blue", 5)):
        window.sees(f"{board} .mg-prompt", f"{name}, flip")
        window.press(board, "Flip")
        window.sees(f"{board} .mg-prompt", f"{name}, put")
        move_token(window, board, card)
    for landing in (9, 7):
        window.press(board, "Roll")
        window.sees(f"{board} .mg-prompt", "Where do you land?")
        move_token(window, board, landing)
    window.press(board, "Red")
    window.sees(board, "Red wins")
    labels = window.run(LABELS, f"{board} .mg-line text")
    assert dict(labels)["10"] < 1.3, "the figures of a number have drifted apart"


def guess(window, host):
    """The start of the lesson on adding across zero."""
    window.type(".mg-quiz", window.engine.title())
    window.sees(".mg-quiz", "Make a guess.")
    move_token(window, ".mg-quiz", 3)
    window.sees(".mg-notes", "Your guess: 3")
    window.look(".mg-quiz", f"{host}-lesson")


def move_token(window, board, number):
    token = f"{board} .mg-movable .mg-slider"
    window.drag(window.middle(token), window.run(TICK, token, number))
    window.sees(f'{token}[aria-valuenow="{number}"]')
    window.press(board, "Check")
