"""What a player's hands do, and what their eyes see."""

from playwright.sync_api import expect

WAY = """(control) => control === document.activeElement ? null
    : control.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""
# ipywidgets naps for 100 ms while it waits for a model. On a busy computer the nap is longer.
LONG_NAPS = """{
    const soon = setTimeout;
    window.setTimeout = (go, ms, ...rest) => soon(go, ms === 100 ? 6000 : ms, ...rest);
}"""


def button(board, name):
    return board.get_by_role("button", name=name, exact=True)


def press(board, *names):
    for name in names:
        button(board, name).click()


def prompt(board):
    return board.locator(".mg-prompt")


def notes(board):
    return board.locator(".mg-notes")


def voice(board):
    return board.get_by_role("status")


def box(board):
    return board.get_by_role("textbox")


def answer(board, text):
    box(board).fill(text)
    press(board, "Check")


def sign_in(board, name):
    """Until Python answers, the only text box is still the name's."""
    box(board).fill(name)
    press(board, "Start")
    expect(button(board, "Not you?")).to_be_visible()


def buzz(board, name):
    board.get_by_role("button", name=f"{name} buzzer").click()
    expect(prompt(board)).to_contain_text(f"{name}, ")


def die(board, face):
    """A die with this face that is still in the tray."""
    return board.locator(f'.mg-tray [aria-pressed="false"]:has([data-face="{face}"])').first


def tap(board, statement):
    for face in statement.replace(" ", ""):
        die(board, face).click()


def rail(board):
    """What lies on the rail, with each block of joined pieces as one item."""
    return board.locator(".mg-rail > span")


def drag(piece, target, across=0.5):
    mouse, place = piece.page.mouse, target.bounding_box()
    piece.hover()
    mouse.down()
    mouse.move(place["x"] + place["width"] * across, place["y"] + place["height"] / 2, steps=5)
    mouse.up()


def tab_to(board, name):
    named = board.get_by_role("button", name=name, exact=True)
    control = named.or_(board.get_by_label(name, exact=True)).filter(visible=True).first
    for _ in range(30):
        if not (key := control.evaluate(WAY)):
            return
        board.page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {name}")


def load(page, url=None, boards=1):
    """Open or reload a page whose boards are alive in a kernel."""
    page.goto(url, timeout=120_000) if url else page.reload()
    expect(page.locator(".mathgames").nth(boards - 1)).to_be_attached(timeout=120_000)


def hand_in(board, to):
    with board.page.expect_download() as download:
        press(board, "Hand in")
    download.value.save_as(to)


def bring(board, file):
    with board.page.expect_file_chooser() as chooser:
        press(board, "Bring my work here")
    chooser.value.set_files(file)


def right(board, text):
    answer(board, text)
    press(board, "Next puzzle")
