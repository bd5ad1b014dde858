"""Seeded puzzles of every kind, wrong answers to them, and what a scene's notes then say."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

from mathgames_widgets import Question, explain, math_maze
from mathgames_widgets.arithmetic.expression import signed
from mathgames_widgets.chance import Chance
from mathgames_widgets.lessons.quiz import QuizActivity
from mathgames_widgets.puzzles.progress import Policy, Progress
from mathgames_widgets.registry import kinds

KINDS = [*kinds(), "question"]
NUMBER = r"−?\d+(?:⁄\d+)?"


class TwoTries(QuizActivity):
    """The run that Practice, Quiz and Homework share, on terms that can run out."""

    def _asked(self, number, who):
        return Progress(self.questions[0], Policy(tries=2), who, "quiz")


@cache
def puzzles(kind):
    if kind == "question":
        sums = ["2 × 7", "3 − 8", "2 ÷ 8", "27 + 15", "2 + 3 × 4", "−6 + 4", "2 + 3 = 6", "−8 < −2"]
        same = Question("The same?", math_maze.same("9 − 4 − 3", "9 − 4 + 3"))
        return [same, *(Question(f"{each}?", explain(each)) for each in sums)]
    seeded = product(range(1, 6), range(4))
    return [kinds()[kind].make(level, Chance(seed)) for level, seed in seeded]


def value(text):
    """Worked by Python, and not by the package."""
    text = re.sub(r"(\d+)(?:⁄(\d+))?", lambda n: f"F({n[1]}, {n[2] or 1})", text)
    return eval(text.translate(str.maketrans("−×÷", "-*/")), {"F": Fraction})


def wrong_answers(puzzle):
    right = puzzle.right
    if puzzle.choices:
        tried = puzzle.choices
    elif re.fullmatch(NUMBER, right):
        near = (value(right) + by for by in (-10, -7, -2, -1, 1, 2, 7, Fraction(1, 36)))
        tried = map(signed, [*near, -value(right), 4, 20])
    else:  # two of its numbers swapped, no brackets, or its last number one out
        tried = [
            re.sub(r"(\d+)(\D+)(\d+)(\)?)$", r"\3\2\1\4", right),
            re.sub(r"(\d+)(\D+)(\d+)", r"\3\2\1", right, count=1),
            re.sub("[()]", "", right),
            re.sub(r"\d+$", lambda last: str(int(last[0]) - 1), right),
        ]
    return [each for each in tried if puzzle.check(each).kind == "false"]


def written(note):
    """All that a note holds: its text, and each line of each working."""
    columns = note["beside"]["columns"] if note["beside"] else []
    lines = [*note["lines"], *(line for column in columns for line in column["lines"])]
    parts = (("".join(line["pieces"]), line["why"], line["gives"]) for line in lines)
    return [note["text"], *(part for line in parts for part in line)]


def numbers(*texts):
    return set(re.findall(NUMBER, " ".join(texts)))


def assert_keeps_the_answer(note, known, secrets):
    """Only the child's own likely working may stumble on a number that they have to find."""
    assert note["tone"] == "nearly"
    theirs = []
    if note["beside"]:
        (column,) = note["beside"]["columns"]
        theirs = written({"text": "", "lines": column["lines"], "beside": None})
    said = " ".join(written(note)).replace("what 0 and 1 do", "")
    assert numbers(said) & secrets <= numbers(known, *theirs), note
    said = re.sub(r"−(\d+) is \1 below", "", said)  # it only reads a number that is shown
    told = rf"so it is|answer is|{NUMBER} (is|makes) (less than |more than |further|{NUMBER})"
    assert not re.search(told, said), note
