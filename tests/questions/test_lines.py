import re

import pytest

from mathgames_widgets import math_maze
from mathgames_widgets.chance import Chance
from mathgames_widgets.questions.alike import as_typed, line_of
from mathgames_widgets.questions.lines import read_lines
from mathgames_widgets.questions.sets import QuestionSet, sets_near
from mathgames_widgets.registry import kinds
from tests.questions.typed import SAMPLE, puzzle_of
from tools.notebooks import ROOT

PAGE = (ROOT / "docs/teachers/own-questions.md").read_text("utf-8")
EXAMPLES = re.findall(r"(?m)^\| `(.+)` \| (.+) \|$", PAGE)


def test_every_row_of_the_manuals_tables_is_an_example():
    rows = re.findall(r"(?m)^\| (?!you type)", PAGE)
    assert len(EXAMPLES) == len(rows) > 0


@pytest.mark.parametrize(("line", "asked"), EXAMPLES)
def test_each_line_in_the_manual_asks_what_it_says(line, asked):
    puzzle = puzzle_of(line)
    assert asked in repr(puzzle)
    assert puzzle.check(puzzle.answer).ok


@pytest.mark.parametrize(
    "mark",
    ["1. ", "12) ", "(3) ", "1)", "Q4 ", "q4. ", "b) ", "(iv) ", "c. ", "• ", "* ", "7\t", "2a) "],
)
@pytest.mark.parametrize(
    ("text", "answer"), [("-3 + 4", "1"), ("1.5 x 2", "3"), ("? - 4 = 9", "13")]
)
def test_numbering_is_never_part_of_the_sum(mark, text, answer):
    assert puzzle_of(mark + text).answer == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("1.5 + 3", "4.5"),
        ("(3) + 4", "7"),
        ("302\t-\t148", "154"),
        ("12 : 4", "3"),
        ("1½ + ¾", "2 1⁄4"),
        ("3 x -4", "−12"),
        ("3x4=", "12"),
        ("n - 4 = 9", "13"),
        ("Solve 3x = 12", "4"),
        ("[ ] x 3 = 12", "4"),
        ("8 + 4 = ..... + 5", "7"),
        ("3 + 4 = ?", "7"),
        ("Is 3 + 4 = 7?", "True"),
        ("-8 ? -3", "<"),
        ("1,200 – 450 = ____.", "750"),
        ("Write 6/8 in its simplest form", "3⁄4"),
        ("Simplify 1 2/4", "1 1⁄2"),
        ("3 + 4 = Answer: 7", "7"),
        ("Which is more? Choices: 1,200, 950. Answer: 1,200", "1200"),
        ("Which makes 12? Choices: 3 + 4, 3 x 4 Answer: 3 x 4", "3 x 4"),
        ("<img src=x>? Choices: <b>; a, b Answer: <b>", "<b>"),
    ],
)
def test_a_line_means_what_its_writer_meant(text, answer):
    assert puzzle_of(text).answer == answer


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("3 +", "missing after +"),
        ("5 / 0", "divide by zero"),
        ("0 x ? = 0", "Many numbers"),
        ("0 x ? = 5", "No number"),
        ("? + ? = 9", "one gap"),
        ("? + 4", "two sides"),
        ("42", "nothing to work out"),
        ("- 7 - 6", "bullet or a minus"),
        ("3 + 4 Answer: 8", "is 7, and not 8"),
        ("Sam has 3 apples and gets 4 more.", "needs its answer"),
        ("2. Name a prime", "needs its answer"),
        ("How cold? Answer: 5 degrees", "just a number"),
        ("Which? Choices: a, b Answer: c", "one of the choices"),
        ("Make 1000 from 1, 2", "can make the target"),
        ("1 + " * 200 + "1", "too long"),
    ],
)
def test_a_bad_line_says_why_and_loses_no_other(text, fault):
    before, bad, after = read_lines(f"1 + 1\n{text}\n\n2 + 2")
    assert fault in str(bad.fault)
    assert (before.puzzle.answer, bad.puzzle, after.puzzle.answer, after.number) == (
        "2",
        None,
        "4",
        4,
    )


def test_no_line_ends_in_a_traceback():
    signs = "1 23 0 1/2 .5 - + x / = ? _ ( ) , : < 1. a) \t \n ½ ²"
    words = "Answer: Choices: Why: cards dice target start row Make from all simplify land: is"
    bits, chance = f"{signs} {words}".split(" "), Chance(1)
    for _ in range(3000):
        text = " ".join(chance.pick(bits) for _ in range(chance.pick(range(1, 8))))
        for line in read_lines(text):
            assert not line.puzzle or line.puzzle.check(line.puzzle.answer).ok, text


def test_bullets_columns_and_headings():
    typed = QuestionSet("Name: ____\nWeek 3 sums\n- 7 - 6\n- -7 - 6\n- 2 + 2\na) 9+6     b) 8+8")
    assert ([each.answer for each in typed.puzzles], typed.faults) == (
        ["1", "−13", "4", "15", "16"],
        [],
    )


@pytest.mark.parametrize("kind", kinds().values())
def test_every_kind_can_be_written_as_a_line(kind):
    for level in (2, 5):
        puzzle = kind.make(level, Chance(level))
        again = puzzle_of(as_typed(puzzle))
        assert (again.asks, again.shown) == (puzzle.asks, puzzle.shown), line_of(puzzle)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_first_version_opens_however_it_was_saved(encoding):
    text = SAMPLE.read_text("utf-8").replace("−", "-").replace("\n", "\r\n")
    found = QuestionSet.read(text.encode(encoding), "")
    answers = ["154", "8", "5", "<", "7⁄12", "−3 × (−5) + 2", "colder"]
    assert ([each.answer for each in found.puzzles], found.faults) == (answers, [])
    assert (found.puzzles[4].check("14/24").ok, "café" in found.puzzles[6].prompt) == (False, True)
    assert QuestionSet.open(SAMPLE).written().splitlines() == SAMPLE.read_bytes().splitlines()


def test_a_later_version_and_a_document_are_refused():
    with pytest.raises(ValueError, match="later release"):
        QuestionSet.read(b"# mathgames questions, version 2\n1 + 1", "a.txt")
    with pytest.raises(ValueError, match="not plain text"):
        QuestionSet.read(b"PK\x03\x04\x14\0\0\0\x08\0word/document.xml", "a.docx")


def test_every_line_of_the_sets_that_we_ship_can_be_asked():
    sets = [SAMPLE, *sets_near(ROOT / "notebooks").values()]
    assert {path.name: QuestionSet.open(path).usable().faults for path in sets} == {
        path.name: [] for path in sets
    }


def test_cards_may_be_negative_and_may_all_be_needed():
    signed = math_maze.puzzle("reach", cards=[-3, -5, 2], target=17)
    every = math_maze.puzzle("reach", cards=[2, 3, 4, 6], target=24, min_cards=4, max_cards=4)
    assert (signed.check("-3 x -5 + 2").ok, every.check("6 x 4 x (3 - 2)").ok) == (True, True)
    assert not every.check("6 x 4").ok
    assert puzzle_of("Make 24 from 2, 3, 4 and 6, using all of them") == every
