"""Takes the manual's pictures: real boards in a real JupyterLab, the paper, and the site."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pdfplumber
from PIL import Image
from playwright.sync_api import Locator, sync_playwright

from mathgames_widgets.cli.site.pages import Extras, shelves
from mathgames_widgets.cli.site.templating import render

from . import chromium
from .lab import COMMAND, Notebook, serve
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


WEEK = """title = "Week 3"
task = [
    { game = "math_maze", count = 2, level = 3 },
    { game = "minus_plusus", count = 1, level = 3 },
    { game = "math_eclipse", count = 2, level = 4 },
]"""
PRINTED = ("worksheets", "answer-key", "minus-plusus", "math-eclipse")


def paper(home: Path) -> Image.Image:
    """The first page of each kind of PDF, side by side."""
    (home / "week.toml").write_text(WEEK, "utf-8")
    (home / "class.txt").write_text("Nguyễn Thị Hoa", "utf-8")
    for words in ("assign week.toml --roster class.txt", "print week --pieces"):
        subprocess.run([*COMMAND, *words.split()], cwd=home, check=True, capture_output=True)
    sheets = []
    for name in PRINTED:
        with pdfplumber.open(home / "week" / "print" / f"{name}.pdf") as pdf:
            sheets.append(pdf.pages[0].to_image(58, antialias=True).original)
    wide, high = sheets[0].size
    row = Image.new("L", ((wide + 8) * len(sheets) - 8, high), "grey")
    for place, sheet in enumerate(sheets):
        row.paste(sheet, ((wide + 8) * place, 0))
    return row


def main() -> None:
    with TemporaryDirectory() as home, serve(Path(home)) as lab, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name in sys.argv[1:] or [*POSES, "paper", "site"]:
            path = ROOT / "docs" / "pictures" / f"{name}.png"
            page = browser.new_page(viewport={"width": 1200, "height": 1200})
            if name == "paper":
                paper(Path(home)).save(path)
            elif name == "site":
                page.set_content(render("front.html", icon="", mark="", **shelves(Extras())))
                page.screenshot(path=path, clip={"x": 0, "y": 0, "width": 1200, "height": 770})
            else:
                code, pose = POSES[name]
                cell = f"from mathgames_widgets import *\n{code}"
                notebook = Notebook(lab, page, lab.write(cell))
                notebook.run_all()
                pose(notebook.boards)
                page.mouse.move(0, 0)
                page.wait_for_timeout(1500)
                notebook.boards.screenshot(path=path)


if __name__ == "__main__":
    main()
