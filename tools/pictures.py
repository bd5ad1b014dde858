"""Takes the README's pictures, of real boards in a real JupyterLab."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, sync_playwright

from . import chromium
from .lab import Notebook, serve
from .notebooks import ROOT


def press(board: Locator, *names: str) -> None:
    for name in names:
        board.get_by_role("button", name=name, exact=True).click()


def minus_plusus(board: Locator) -> None:
    for statement in ("7 + 3 = 10", "2 + 3 × 4 = 14"):
        press(board, "Roll")
        board.get_by_role("textbox").fill(statement)
        press(board, "Check")


def math_maze(board: Locator) -> None:
    press(board, "I am Red", "Roll")
    board.get_by_role("textbox").fill("8 + 2 = 10")
    press(board, "Check", "I am Blue", "card 7", "times", "card 2", "minus", "card 4")


def math_eclipse(board: Locator) -> None:
    for button, answer in (("Flip", "-6"), ("Roll", "2"), ("Roll", "9")):
        press(board, button)
        board.get_by_role("textbox").fill(answer)
        press(board, "Check")
    board.get_by_text("Who wins this duel?").first.wait_for()


def homework(board: Locator) -> None:
    press(board, "Puzzle 2: to do")
    board.get_by_text("Make").first.wait_for()
    press(board, "Hint")


POSES: dict[str, tuple[str, Callable[[Locator], None]]] = {
    "minus-plusus": (
        'MinusPlusus(["Blue", Bot("easy")], rolls=["1 3 0 7 5 + ×", "4 2 7 + 1 6 3 4 ×"])',
        minus_plusus,
    ),
    "math-maze": (
        'MathMaze(["Red", "Blue"], hands=[[2, 3, 3, 8, 10], [7, 5, 9, 2, 4, 6, 1]], reds=[8],'
        ' rolls=["+"])',
        math_maze,
    ),
    "math-eclipse": (
        'MathEclipse(["Blue", Bot("hard")], deal=[(-6, 2)], rolls=[(3, 5), (3, 4), (1, 4)])',
        math_eclipse,
    ),
    "homework": ("Homework()", homework),
}


def main() -> None:
    with TemporaryDirectory() as home, serve(Path(home)) as lab, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name in sys.argv[1:] or POSES:
            code, pose = POSES[name]
            page = browser.new_page(viewport={"width": 1200, "height": 1200})
            notebook = Notebook(lab, page, lab.write(f"from mathgames_widgets import *\n{code}"))
            notebook.run_all()
            pose(notebook.boards)
            page.mouse.move(0, 0)
            page.wait_for_timeout(1500)
            notebook.boards.screenshot(path=ROOT / "docs" / "pictures" / f"{name}.png")


if __name__ == "__main__":
    main()
