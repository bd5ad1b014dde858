"""Setting and printing a class's homework, beside the first release. Each run is a new process."""

import json
import shutil
from pathlib import Path
from statistics import mean, median, pstdev
from tempfile import TemporaryDirectory

from mathgames_widgets.puzzles.stages import STAGE
from tests.benchmarks._release import python, unpacked
from tests.benchmarks._timing import report
from tools.notebooks import ROOT

TASKS = {"minus_plusus": 7, "math_maze": 7, "math_eclipse": 6}
MATHGAMES = ("-m", "mathgames_widgets")
TURNS = 3
RATE = """
import json, sys, pathlib, mathgames_widgets as m
games = m.minus_plusus, m.math_maze, m.math_eclipse
def posed(item, game):
    return game.puzzle(item["kind"], **item["material"])
owners = [game for game, count in zip(games, (7, 7, 6)) for _ in range(count)]
places = json.loads(pathlib.Path(sys.argv[1], "assignment.json").read_bytes())["places"]
sheets = [map(posed, place["sheets"][-1]["items"], owners) for place in places]
print(json.dumps([[(repr(each), each.difficulty) for each in sheet] for sheet in sheets]))
"""


def assign(code, home, level, pupils, out):
    tasks = (f'[[task]]\ngame = "{g}"\ncount = {n}\nlevel = {level}\n' for g, n in TASKS.items())
    (week := home / "week.toml").write_text("".join(tasks))
    (roster := home / "class.txt").write_text("\n".join(f"Pupil {n}" for n in range(pupils)))
    shutil.rmtree(out, ignore_errors=True)
    return python(code, *MATHGAMES, "assign", week, "--roster", roster, "--out", out).seconds


def variety(code, folder, level):
    """Each release rates its own puzzles. Ours are counted from where their level begins."""
    sheets = json.loads(python(code, "-c", RATE, folder).printed)
    start = STAGE * (level - 1) if code == ROOT else 0
    totals = [sum(hard - start for _, hard in sheet) for sheet in sheets]
    different = len({name for sheet in sheets for name, _ in sheet})
    return f"{different} different, totals spread by {pstdev(totals) / abs(mean(totals)):.2%}"


def main(home):
    folders = {ROOT: home / "ours", unpacked(home): home / "theirs"}
    for code, out in folders.items():
        assign(code, home, 1, 1, out)  # so that both are compiled
    for level in (1, 2, 4, 5, 3):
        turns = [[assign(c, home, level, 35, folders[c]) for c in folders] for _ in range(TURNS)]
        report(f"assign, level {level}", *map(median, zip(*turns, strict=True)), faster=5)
        ours, theirs = (variety(code, out, level) for code, out in folders.items())
        print(f"       ours: {ours}; the release: {theirs}")

    turns = [[python(c, *MATHGAMES, "print", folders[c]) for c in folders] for _ in range(5)]
    ours, theirs = zip(*turns, strict=True)
    seconds = (median(used.seconds for used in runs) for runs in (ours, theirs))
    report("print, level 3", *seconds, faster=2)
    assign(ROOT, home, 3, 350, home / "school")
    usual, large = ours[0].megabytes, python(ROOT, *MATHGAMES, "print", home / "school").megabytes
    met = "met   " if large <= 2 * usual else "MISSED"
    print(f"{met} print for 350: {large:.0f} MB against {usual:.0f}; {large / usual:.2f}, target 2")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
