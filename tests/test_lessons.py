import ast
import random
import re
import shutil
from itertools import islice, product
from pathlib import Path

import nbformat
import pytest

import mathgames_widgets
from mathgames_widgets import How, Position, Quiz
from mathgames_widgets.cli.site.pages import LESSON_DICE
from mathgames_widgets.lessons.fold import Fold
from mathgames_widgets.questions.sets import QuestionSet, sets_near
from tests.lessons.plainly import CHANGES, holds, lead, worth
from tools.answers import notes_of, outputs, with_answers
from tools.notebooks import ROOT

pytestmark = pytest.mark.usefixtures("in_a_folder_of_its_own")

INDEX = ROOT / "lessons/index.ipynb"
LESSONS = sorted({*ROOT.glob("lessons/*.ipynb")} - {INDEX})
STEPS = ["1. Guess", "2. Play", "3. Look", "4. Mend", "5. Practise", "6. Check"]
CHANGE = re.compile(r"position\.change\(.*\)")
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def cells_of(path, kind=None):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if kind in (None, cell.cell_type)]


UNITS = cells_of(INDEX)[-1].source.split("\n### ")[1:]


@every_lesson
def test_the_answers_in_the_notes_are_the_solvers(lesson):
    notes = notes_of(lesson).read_text("utf-8")
    assert notes == with_answers(lesson), "Run: python run.py notebooks"
    for part in ("Time:", "Goal:", "Standards:", "to say", "Slips", "# Easier", "# Harder"):
        assert part in notes
    assert sum(map(int, re.findall(r", (\d+) minutes\.", notes))) == 40


@every_lesson
def test_a_lesson_takes_six_steps_and_gives_nothing_away(lesson):
    shown = list(outputs(cells_of(lesson)))
    assert list(dict.fromkeys(step for step, _ in shown)) == STEPS
    rest = [(step, each) for step, each in shown if not isinstance(each, Fold | Quiz)]
    assert all(step == "2. Play" for step, _ in rest[:-1])
    assert rest[-1][0] == "5. Practise"
    assert isinstance(rest[-1][1], How)
    prose = " ".join(cell.source for cell in cells_of(lesson, "markdown"))
    assert not re.search(r"\d ?[+−×÷=<>] ?[\d(□]", re.sub("<.?span.*?>", "", prose))
    how_to_run = [cell for cell in cells_of(lesson, "markdown") if "Run All" in cell.source]
    assert [cell.metadata.tags for cell in how_to_run] == [["how-to-run"]]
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


def changed(lesson, given):
    """What the lesson shows, once a teacher has changed its one line."""
    cells = cells_of(lesson)
    (cell,) = [cell for cell in cells if CHANGE.search(cell.source)]
    cell.source = CHANGE.sub(f"position.change(**{given})", cell.source)
    return [each for _, each in outputs(cells)]


def seeded(lesson, count):
    """Changes that carry the lesson."""
    chance, position = random.Random(1), Position(lesson.stem)
    tried = (CHANGES[lesson.stem](chance) for _ in range(500))
    return list(islice((given for given in tried if not position.change(**given)), count))


def stills(shown):
    return [each._still() if hasattr(each, "_still") else each._repr_html_() for each in shown]


def rolls_out(card):
    return sum(worth(card) + a + b >= 0 for a, b in product(range(1, 7), repeat=2))


def check_plainly(answer):
    """Whether this line of the notes had arithmetic in it. If so, that must be right."""
    asked, _, bold = answer.partition(" → **")
    said = bold.partition("**")[0]
    if found := re.fullmatch(r"You are on (\S+), and roll (.+)\. Where do you land\?", asked):
        assert worth(f"{found[1]}+{found[2].replace('and', '+')}") == worth(said)
    elif found := re.fullmatch(r"Blue is on (\S+)\. Red is on (\S+)\. Who wins\?", asked):
        assert (worth(found[1]) > worth(found[2])) == (said == "Blue")
    elif found := re.fullmatch(r"It is (\d+) degrees, and gets (\d+) degrees colder.*", asked):
        assert int(found[1]) - int(found[2]) == worth(said)
    elif found := re.fullmatch(r"Is (.+) more or less than (.+)\?", asked):
        assert (worth(found[1]) < worth(found[2])) == (said == "less")
    elif found := re.fullmatch(r"What is ([^a-z]+)\?", asked):
        assert worth(found[1]) == worth(said)
    elif found := re.fullmatch(r"Which (number is missing|sign goes in the gap)\? (.+)", asked):
        assert holds(found[2].replace("□", said))
    elif found := re.fullmatch(r"(Is this true|True or false)\? (.+)", asked):
        assert holds(found[2]) == (said in ("Yes", "True"))
    elif found := re.fullmatch(r"Your card is (\S+)\. Will it get out .*", asked):
        assert (rolls_out(found[1]) > 18) == (said == "Yes")
    elif found := re.search(r"(\S+) needs \d+ or more to reach 0\. That is (\d+) of 36", answer):
        assert rolls_out(found[1]) == int(found[2])
    elif found := re.fullmatch(r"Against (\S+), does (\S+) win more .*", asked):
        assert (lead(int(worth(found[2])), int(worth(found[1]))) > 0) == (said == "Yes")
    elif found := re.fullmatch(r"[^a-z□=]+ → [^a-z□=]+", answer):
        assert len(set(map(worth, answer.split(" → ")))) == 1
    elif found := re.fullmatch(r"\d+ solutions? for (\d+) from [^:,]+(?::|, such as) (.+)", answer):
        assert set(map(worth, found[2].split("; "))) == {int(found[1])}
    elif found := re.match(r"(?:\*\*|[^a-z]* → )?([^a-z□*→]+[=<>][^a-z□*→.]+)(\*\*|\.|$)", answer):
        assert holds(found[1])
    return bool(found)


@every_lesson
def test_the_guess_the_board_the_solutions_and_the_notes_follow_the_position(lesson):
    notes = Path(shutil.copy(notes_of(lesson), "."))
    prose, seen = notes.read_text("utf-8").partition("## Answers")[0], []
    for given in seeded(lesson, 4):
        guess, board, *rest = changed(lesson, given)
        table = getattr(board._activity, "table", None)
        look = next(each for each in rest if isinstance(each, Fold))
        advice, _, answers = notes.read_text("utf-8").partition("## Answers")
        assert advice == prose
        assert all(f'{name}="{value}"' in answers for name, value in given.items())
        assert "Kept from before" not in answers
        assert sum(map(check_plainly, re.findall(r"(?m)^- (.+)", answers))) >= 2
        options = repr(table.game.options if table else board)
        seen.append((*stills([guess, look]), options, answers.partition("###")[2]))
    assert all(len(set(each)) > 1 for each in zip(*seen, strict=True))


@every_lesson
def test_a_mistyped_position_leaves_the_lesson_as_it_came(lesson):
    as_it_came = [each for _, each in outputs(cells_of(lesson))]
    notice, *rest = changed(lesson, dict.fromkeys(seeded(lesson, 1)[0], "oops"))
    assert "For the teacher" in notice._repr_html_()
    assert stills(rest) == stills(as_it_came)
    assert list(Path().iterdir()) == []  # least of all, answers where there were no notes


def test_the_index_has_every_lesson_in_a_unit_that_goes_up_by_age():
    seen = []
    for unit in UNITS:
        rows = re.findall(r"\| (\d+) to (\d+) \| \[(.+)\]\((.+)\).* (Years .+) \| (.+) \|", unit)
        assert rows == sorted(rows, key=lambda row: (int(row[0]), int(row[1])))
        for youngest, oldest, title, file, years, standards in rows:
            seen.append(lesson := INDEX.with_name(file))
            notes = notes_of(lesson).read_text("utf-8")
            assert cells_of(lesson)[0].source == f"# {title}"
            assert f'Lesson("{lesson.stem}", "{title}")' in cells_of(lesson, "code")[0].source
            assert f"**Age:** {youngest} to {oldest}\n" in notes
            assert f"**England:** {years}\n" in notes
            assert all(each in notes for each in standards.split(", "))
            assert lesson.stem in LESSON_DICE
    assert sorted(seen) == LESSONS


def test_every_unit_has_homework_that_is_ready_to_set():
    named = [re.findall(r"\*\*(.+?)\*\*", unit) for unit in UNITS]
    sets = sets_near(INDEX.parent)
    assert all(named)
    assert sorted(name for names in named for name in names) == sorted(sets)
    for path in sets.values():
        ready = QuestionSet.open(path)
        assert not ready.faults
        assert 7 <= len(ready.puzzles) <= 10


@every_lesson
def test_its_links_lead_somewhere(lesson):
    text = " ".join(cell.source for cell in cells_of(lesson, "markdown"))
    links = re.findall(r"\]\((.+?)\)", text + notes_of(lesson).read_text("utf-8"))
    assert links
    assert [link for link in links if not (lesson.parent / link).exists()] == []
