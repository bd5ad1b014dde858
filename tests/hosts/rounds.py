"""One round of each game: the same cells and the same clicks in every host."""

import nbformat
from playwright.sync_api import expect

from tests.browser.eclipse_hands import flip, roll
from tests.browser.hands import box, notes, press, prompt, tap
from tests.browser.looks import SCREENSHOTS
from tools.lab import ITS_KERNEL
from tools.notebooks import KERNEL

STARTING = 240_000
IMPORTS = "from mathgames_widgets import Bot, MathEclipse, MathMaze, MinusPlusus"
CELLS = (
    'MinusPlusus(["Red"], rolls=["1 2 3 1 5 4 7 + −"])',
    'MathMaze(["Red", Bot("hard")], hands=[[2, 5, 6], [7, 2, 4, 3, 3]], reds=[8, 3], rolls="++")',
    'MathEclipse(["Red", "Blue"], deal=[(3, 5)], rolls=["2 4", "1 1"])',
)


def notebook(*cells):
    code = [nbformat.v4.new_code_cell(cell) for cell in cells or (IMPORTS, *CELLS)]
    return nbformat.writes(nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": KERNEL}))


def run_all(page):
    page.wait_for_function(f"{ITS_KERNEL}?.status === 'idle'", timeout=STARTING)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")


def play(page, host):
    expect(page.locator(".mathgames")).to_have_count(len(CELLS), timeout=STARTING)
    minus_plusus(page.locator(".mg-minus-plusus"))
    page.screenshot(path=SCREENSHOTS / "hosts" / f"{host}.png")
    math_maze(page.locator(".mg-math-maze"))
    math_eclipse(page.locator(".mg-math-eclipse"))


def minus_plusus(board):
    press(board, "Roll")
    expect(box(board)).to_be_editable()
    tap(board, "12 + 3 = 15")
    press(board, "Check")
    expect(prompt(board)).to_contain_text("Red gets 7 points")


def math_maze(board):
    """By real keys, which the host must not take for its own; then the bot has to be woken."""
    press(board, "Roll")
    expect(box(board)).to_be_editable()
    box(board).press_sequentially("8 + 2 = 10\n")
    expect(notes(board)).to_contain_text("with 3 cards")
    expect(prompt(board)).to_contain_text("Red, make")


def math_eclipse(board):
    flip(board, "Red", 3)
    flip(board, "Blue", 5)
    roll(board, 9)
    roll(board, 7)
    press(board, "Red")
    expect(board).to_contain_text("Red wins")
