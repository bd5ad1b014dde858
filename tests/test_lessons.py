import ast
import re

import nbformat
import pytest

import mathgames_widgets
from mathgames_widgets import Quiz
from mathgames_widgets.lessons.fold import Fold
from tools.answers import notes_of, outputs, with_answers
from tools.notebooks import ROOT

INDEX = ROOT / "lessons/index.ipynb"
LESSONS = sorted({*ROOT.glob("lessons/*.ipynb")} - {INDEX})
STEPS = ["1. Guess", "2. Play", "3. Look", "4. Mend", "5. Practise", "6. Check"]
# For each lesson, its position and another.
POSITIONS = {
    "across-zero": ("(-6, -7)", "(-3, -9)"),
    "below-zero": ("(-10, -7)", "(-9, -8)"),
    "bigger-card": ("-1, 2\n", "-3, 5\n"),
    "brackets": ("[2, 3, 4, 7], 20", "[2, 4, 5, 7], 45"),
    "fact-families": ("8, [[3, 4, 5, 7]", "9, [[3, 4, 5, 7]"),
    "greater-and-less": ("2 4 5 9 +", "1 3 4 8 +"),
    "same-or-different": ("[2, 4, 6], 8", "[3, 5, 9], 42"),
    "tens-and-ones": ("1 3 4 5 8 9 +", "1 2 3 5 7 9 +"),
    "two-dice": ("card = -7", "card = -9"),
    "what-equals-means": ("1 2 3 4 + +", "1 2 4 5 + +"),
    "which-sign-goes-first": ("1 2 3 5 7 − ×", "1 2 3 4 4 + ×"),
    "working-back": ("[2, 5, 6, 7, 9], 47", "[4, 5, 6, 9], 49"),
}
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def cells_of(path, kind=None):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if kind in (None, cell.cell_type)]


@every_lesson
def test_the_answers_in_the_notes_are_the_solvers(lesson):
    notes = notes_of(lesson).read_text("utf-8")
    assert notes == with_answers(lesson), "Run: python run.py notebooks"
    for part in ("Age:", "Time:", "Goal:", "Standards:", "to say", "Slips", "# Easier", "# Harder"):
        assert part in notes
    assert sum(map(int, re.findall(r", (\d+) minutes\.", notes))) == 40


@every_lesson
def test_a_lesson_takes_six_steps_and_gives_nothing_away(lesson):
    shown = list(outputs(cells_of(lesson)))
    assert list(dict.fromkeys(step for step, _ in shown)) == STEPS
    assert all(isinstance(each, Fold | Quiz) for step, each in shown if step != "2. Play")
    prose = " ".join(cell.source for cell in cells_of(lesson, "markdown"))
    assert not re.search(r"\d ?[+−×÷=<>] ?[\d(□]", re.sub("<.?span.*?>", "", prose))
    assert "<details open" not in lesson.read_text("utf-8")


@every_lesson
def test_the_code_is_out_of_sight_and_uses_only_public_names(lesson):
    for cell in cells_of(lesson, "code"):
        assert cell.metadata.jupyter.source_hidden
        assert cell.source.startswith("# ")  # all that JupyterLab shows of a hidden cell
        for node in ast.walk(ast.parse(cell.source)):
            assert not getattr(node, "attr", "").startswith("_")
            if isinstance(node, ast.ImportFrom):
                game = node.module.removeprefix("mathgames_widgets").lstrip(".")
                public = getattr(mathgames_widgets, game) if game else mathgames_widgets
                assert {alias.name for alias in node.names} <= set(public.__all__)


@every_lesson
def test_the_board_and_the_explanations_follow_the_position(lesson):
    def board_and_fold(cells):
        shown = list(outputs(cells))
        board = next(each for step, each in shown if step == "2. Play")
        fold = next(each for _, each in shown if isinstance(each, Fold))
        table = getattr(board._activity, "table", None)
        return table.game.options if table else repr(board), fold._repr_html_()

    cells, (old, new) = cells_of(lesson), POSITIONS[lesson.stem]
    assert sum(cell.source.count(old) for cell in cells) == 1
    before = board_and_fold(cells)
    for cell in cells:
        cell.source = cell.source.replace(old, new)
    after = board_and_fold(cells)
    assert (before[0] != after[0], before[1] != after[1]) == (True, True)


def test_the_index_has_every_lesson_by_age():
    rows = re.findall(r"\| (\d+) to (\d+) \| \[(.+)\]\((.+)\)", cells_of(INDEX)[-1].source)
    assert sorted(INDEX.with_name(file) for *_, file in rows) == LESSONS
    assert rows == sorted(rows, key=lambda row: (int(row[0]), int(row[1])))
    for youngest, oldest, title, file in rows:
        lesson = INDEX.with_name(file)
        assert cells_of(lesson)[0].source.startswith(f"# {title}\n")
        assert f"**Age:** {youngest} to {oldest}\n" in notes_of(lesson).read_text("utf-8")


@every_lesson
def test_its_links_lead_somewhere(lesson):
    text = " ".join(cell.source for cell in cells_of(lesson, "markdown"))
    links = re.findall(r"\]\((.+?)\)", text + notes_of(lesson).read_text("utf-8"))
    assert links
    assert [link for link in links if not (lesson.parent / link).exists()] == []
