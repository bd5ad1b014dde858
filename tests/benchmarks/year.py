"""A classbook's year of 38 weeks, for 35 pupils and for 350, beside its first week.

One week is really set and marked. Its rows are then copied under other ids, to stand for the rest.
"""

import json
import shutil
import sqlite3
import time
import zlib
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks._release import unpacked
from tests.benchmarks._timing import report, report_growth
from tests.benchmarks.marking import MATHGAMES, hand_in, seconds, setting
from tests.caches import empty_caches
from tests.classbook.teaching import AtThePage

WEEKS = 38
TURNS = 3
OPEN = "import mathgames_widgets as m; assert 'Pupil 34' in m.Classbook('4B')._scene['page']"


def dated(evidence, week):
    """Answers at the very same times would count once."""
    then = int(time.time() - (WEEKS - week) * 7 * 24 * 3600) * 1000
    rows = json.loads(zlib.decompress(evidence))
    return zlib.compress(json.dumps([[at + then, *rest] for at, *rest in rows]).encode())


def earlier_weeks(book):
    """The book's one week and its work give way to 37 copies, and the week alone stays."""
    with closing(sqlite3.connect(book)) as db, db:
        said = db.execute("SELECT * FROM said WHERE field IN ('week', 'folder')").fetchall()
        sheets, work = (
            db.execute(f"SELECT * FROM {each}").fetchall() for each in ("sheets", "work")
        )
        db.execute("DELETE FROM work")
        for n in range(1, WEEKS):
            for step, at, week, field, value in said:
                if field == "week":
                    value = json.dumps({**json.loads(value), "title": f"Week {n}", "at": n})
                db.execute(
                    "INSERT INTO said VALUES (?, ?, ?, ?, ?)",
                    (step, at, f"{n}{week}", field, value),
                )
            for id_, week, pupil, body in sheets:
                db.execute(
                    "INSERT INTO sheets VALUES (?, ?, ?, ?)",
                    (f"{n}{id_}", f"{n}{week}", pupil, body),
                )
            for id_, kind, sheet, name, earned, evidence, body in work:
                db.execute(
                    "INSERT INTO work VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (f"{n}{id_}", kind, f"{n}{sheet}", name, earned, dated(evidence, n), body),
                )


def marking(book):
    shutil.copy(book, "4B.classbook")
    return seconds(*MATHGAMES, "grade", "week", "in")


def skills_tab(home):
    page = AtThePage(home)
    empty_caches()
    before = time.process_time()
    page.do("Skills")
    spent = time.process_time() - before
    assert "These are the latest twelve." in page.scene["page"]
    return spent


def measure(home, pupils, release):
    setting(home, pupils)
    hand_in(home)
    with chdir(home):
        seconds(*MATHGAMES, "class", "4B", "--take", "week")
        shutil.copy("4B.classbook", "first")
        marking("first")
        earlier_weeks(shutil.copy("4B.classbook", "last"))
        turns = []
        for _ in range(TURNS):
            with chdir(release):
                was = seconds(*MATHGAMES, "grade", home / "week", home / "in")
            turns.append((was, marking("first"), marking("last"), seconds("-c", OPEN)))
        was, first, last, page = map(min, zip(*turns, strict=True))
        report(f"{pupils} pupils: marking week {WEEKS}, beside week 1", last, first, within=1.5)
        report(
            f"{pupils} pupils: marking week {WEEKS}, beside the first release", last, was, within=1
        )
        skills = min(skills_tab(home) for _ in range(TURNS))
        return page, skills, Path("4B.classbook").stat().st_size / 10**6


def main():
    with TemporaryDirectory() as folder:
        release = unpacked(folder)
        usual, large = (measure(Path(folder, str(n)), n, release) for n in (35, 350))
    report_growth("Opening the page, from starting Python (s)", usual[0], large[0])
    report_growth("Opening its Skills tab (s)", usual[1], large[1])
    report_growth("The classbook (MB)", usual[2], large[2])


if __name__ == "__main__":
    main()
