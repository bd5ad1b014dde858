"""Setting homework; and marking it beside running each pupil's notebook, as nbgrader must.

Every run is a new process, so its caches are cold, and its time includes starting Python.
"""

import resource
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.homework.work import PressOnSheet, Work
from tests.benchmarks._timing import report, report_growth
from tests.school import gradebook

TASKS = {"minus_plusus": 7, "math_maze": 7, "math_eclipse": 6}
WEEK = "".join(f'[[task]]\ngame = "{g}"\ncount = {n}\nlevel = 3\n' for g, n in TASKS.items())
MATHGAMES = ("-m", "mathgames_widgets")
RUN_ONE = "import sys, nbclient, nbformat; nbclient.execute(nbformat.read(sys.argv[1], 4))"


def seconds(*command):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    return used() - before


def setting(home, pupils):
    home.mkdir()
    (home / "week.toml").write_text(WEEK)
    (home / "class.txt").write_text("\n".join(f"Pupil {number}" for number in range(pupils)))
    return seconds(*MATHGAMES, "assign", home / "week.toml", "--roster", home / "class.txt")


def hand_in(home):
    """Every pupil solves all, and tries a wrong answer first on every fourth."""
    (home / "in").mkdir()
    for place in open_folder(home / "week").places:
        presses = []
        for number, item in enumerate(place.sheet.items):
            wrong = ["1 + 1 = 99", "99"] if number % 4 == 0 else []
            for answer in [*wrong, item.puzzle.answer]:
                presses.append(PressOnSheet(len(presses), number, "answer", answer))
        work = replace(Work.on(place.sheet, place.pupil.name), moves=tuple(presses))
        (home / "in" / place.file).write_bytes(work.written())


def marking(home, pupils):
    time = seconds(*MATHGAMES, "grade", home / "week", home / "in")
    rows = gradebook(home / "week/grades.csv")
    assert len(rows) == pupils
    assert all(17.5 <= float(row["Points"]) <= 20 for row in rows)
    return time


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        homes = {pupils: Path(folder, str(pupils)) for pupils in (35, 350)}
        report_growth(
            "Setting for 35 pupils and for 350 (s)", *(setting(homes[n], n) for n in homes)
        )
        for home in homes.values():
            hand_in(home)
        usual, large = (min(marking(homes[n], n) for _ in range(3)) for n in homes)
        notebooks = sorted((homes[35] / "week/pupils").iterdir())[:3]
        one = min(seconds("-c", RUN_ONE, notebook) for notebook in notebooks)
    print(
        f"       marking 35 pupils: {usual:.2f} s; running their notebooks takes {one:.2f} s each,"
    )
    print(f"       which is {35 * one / usual:.0f} times as long")
    report("marking 350 pupils, beside 35", large, usual, within=10)
