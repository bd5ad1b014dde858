"""A teacher at the command line, and pupils at their desks, with no browser."""

import ast
import csv
import json

from click.testing import CliRunner

from mathgames_widgets.cli import main
from mathgames_widgets.homework.activity import HomeworkActivity
from mathgames_widgets.homework.sheet import Sheet
from mathgames_widgets.storage.stores import FolderStore
from tests.sitting import Screen

WEEK = """title = "Week 3"
seed = 7
[[task]]
game = "math_maze"
count = 3
level = 2
"""
OWN = """title = "Own"
{top}
[[task]]
kind = "missing"
statement = "8 + 4 = □ + 5"
points = 4
[[task]]
game = "math_maze"
cards = [7, 2, 4, 9]
target = 10
points = 4
[[task]]
kind = "true_or_false"
statement = "2 + 3 × 4 = 20"
points = 2
"""
RIGHT = ["7", "7 × 2 − 4", "false"]


def mathgames(*words, ok=True, typed=None):
    result = CliRunner().invoke(main, list(map(str, words)), typed, catch_exceptions=False)
    assert (result.exit_code == 0) == ok, result.output
    return result.output


def set_homework(folder, toml=WEEK, names=None, *more, ok=True):
    """Sets folder/week."""
    folder.mkdir(exist_ok=True)
    (folder / "week.toml").write_text(toml, "utf-8")
    if names:
        (folder / "class.csv").write_text(names, "utf-8")
        more = ("--roster", folder / "class.csv", *more)
    return mathgames("assign", folder / "week.toml", "--out", folder / "week", *more, ok=ok)


def sheet_in(notebook):
    source = "".join(json.loads(notebook.read_text("utf-8"))["cells"][1]["source"])
    return Sheet.read(ast.parse(source).body[-1].value.args[0].value)


def stripped(notebook):
    """As Colab saves it: with no metadata of ours, and each source as a list of lines."""
    kept = json.loads(notebook)
    kept["metadata"] = {"colab": {}, "kernelspec": {"name": "python3", "display_name": "Python 3"}}
    for cell in kept["cells"]:
        cell.update(metadata={}, source="".join(cell["source"]).splitlines(keepends=True))
    return json.dumps(kept).encode()


def gradebook(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Child(Screen):
    """A pupil with a notebook open in a folder."""

    def __init__(self, notebook, folder, name=None):
        folder.mkdir(exist_ok=True, parents=True)
        self.notebook, self.sheet = notebook, sheet_in(notebook)
        super().__init__(HomeworkActivity(self.sheet, FolderStore(folder)))
        if name:
            self.send(do="name", what=name)

    @property
    def work(self):
        return self.activity.run(self.viewer).work

    @property
    def progress(self):
        return self.activity.run(self.viewer).progress

    @property
    def points(self):
        return [item.earned(at) for item, at in zip(self.sheet.items, self.progress, strict=True)]

    def answer(self, place, *answers):
        """ "hint" and "start_again" press those buttons."""
        self.send(do="go", to=place)
        for answer in answers:
            button = answer in ("hint", "start_again")
            self.send(do="move", kind=answer if button else "answer", what="" if button else answer)
        return self

    def solve(self, many=None):
        for place, item in enumerate(self.sheet.items[:many]):
            self.answer(place, item.puzzle.right)
        return self

    def saved_notebook(self):
        """As the browser leaves it."""
        notebook = json.loads(self.notebook.read_text("utf-8"))
        notebook["metadata"]["mathgames"]["answers"] = {self.sheet.id: self.work.stored()}
        return json.dumps(notebook).encode()
