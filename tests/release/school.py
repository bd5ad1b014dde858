"""A release's homework, laid out again in the current folder.

week.toml, class.csv   what the teacher wrote
week/                  what `mathgames assign` wrote
handins/N/             one pupil's answers file or saved notebook, under the name that it had
"""

import csv
import io
from pathlib import Path

from click.testing import CliRunner

from mathgames_widgets.cli import main
from tests.release import cells, frozen


def lay_out(files, encoding=None):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(frozen.encoded(text, encoding) if encoding else text.encode())


def mathgames(*words):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def assign(toml):
    roster = ["--roster", "class.csv"] if Path("class.csv").exists() else []
    return mathgames("assign", toml, "--out", "week", *roster)


def gradebook(format_="csv", handins="handins"):
    mathgames("grade", "week", handins, "--out", "grades.csv", "--format", format_)
    return list(csv.reader(io.StringIO(Path("grades.csv").read_text("utf-8-sig"))))


def run(notebook):
    """The value of each code cell: the board, and for nbgrader then the points."""
    code = (cell for cell in frozen.read(notebook)["cells"] if cell["cell_type"] == "code")
    return [cells.run("".join(cell["source"]), {}) for cell in code]


def standing(board):
    return {"name": board.name, "done": board.done}
