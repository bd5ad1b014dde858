"""How to reach each of homework's limits, for tests/test_limits.py."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from mathgames_widgets.classbook.book import class_path
from mathgames_widgets.classbook.handins import in_file
from mathgames_widgets.homework.assignment import assignment_of
from mathgames_widgets.homework.toml_file import open_assignment
from mathgames_widgets.questions.sets import QuestionSet
from mathgames_widgets.roster.reading import read_roster
from tests.school import WEEK

BLANK = b'{"metadata": {"mathgames": {"sheet": "a"}}}'


def task(key):
    return lambda n: assignment_of({"task": [{"game": "math_maze", key: n}]})


def tasks_for_pupils(n):
    own = [{"kind": "land", "for": f"pupil {k}"} for k in range(1, n)]
    assignment_of({"task": [{"kind": "land", "for": "others"}, *own]})


def one_question(n):
    QuestionSet(f"{'How many'.ljust(n - 11, 'y')}? Answer: 1").usable()


def roster(text):
    read_roster(text.encode(), "")


def on_disk(read, data):
    with TemporaryDirectory() as folder:
        Path(folder, "file").write_bytes(data)
        read(Path(folder, "file"))


def hand_in(path):
    found = next(in_file("", path))
    if hasattr(found, "why"):
        raise ValueError(found.why)


def zipped(data, copies=1, deep=1):
    for _ in range(deep):
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for number in range(copies):
                archive.writestr(str(number), data)
        data = packed.getvalue()
    return data


def megabytes(n):
    """A small zip that unpacks to so many."""
    with zipfile.ZipFile(
        packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as zip_:
        for number in range(n):
            zip_.writestr(str(number), BLANK.ljust(10**6))
    return packed.getvalue()


HOMEWORK = {
    "an assignment file": lambda n: on_disk(open_assignment, WEEK.ljust(n * 1000).encode()),
    "a title": lambda n: assignment_of({"title": "a" * n, "task": {"kind": "land"}}),
    "a pupil's puzzles": task("count"),
    "the tasks, where some are `for` certain pupils": tasks_for_pupils,
    "a puzzle's `points`": task("points"),
    "a puzzle's `hints`": task("hints"),
    "a puzzle's `attempts`": task("attempts"),
    "a set of questions": lambda n: on_disk(QuestionSet.open, b"1 + 1".ljust(n * 1000)),
    "pasted questions": lambda n: QuestionSet("1 + 1".ljust(n)).lines,
    "one question": one_question,
    "the lines of a set": lambda n: QuestionSet("\n" * (n - 1) + "1 + 1").lines,
    "the questions in a set": lambda n: QuestionSet("1 + 1\n" * n).lines,
    "a class list": lambda n: roster("Ada\n" + f"{' ' * 9999}\n" * (n * 100 - 1)),
    "the lines of a class list": lambda n: roster("\n" * (n - 1) + "Ada"),
    "the pupils on a class list": lambda n: roster("\n".join(f"Child {k}" for k in range(n))),
    "a pupil's name": lambda n: roster("a" * n),
    "a class's name": lambda n: class_path(Path(), "a" * n),
    "one hand-in": lambda n: on_disk(hand_in, BLANK.ljust(n * 10**6)),
    "the files in a zip or folder of hand-ins": lambda n: on_disk(hand_in, zipped(BLANK, n)),
    "one pupil's zip, unpacked": lambda n: on_disk(hand_in, zipped(megabytes(n))),
    "zips inside one another": lambda n: on_disk(hand_in, zipped(BLANK, deep=n)),
}
