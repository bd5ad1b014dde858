"""A made-up class that does weeks of homework by rules of our own.

`python -m tools.pretend FOLDER` builds one of 30, to look at with `Classbook("7B")`.
"""

import io
import random
import sys
import time
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from mathgames_widgets.arithmetic.expression import signed
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.collecting import collect
from mathgames_widgets.classbook.enrolling import enrol
from mathgames_widgets.classbook.handins import in_bytes
from mathgames_widgets.classbook.setting import roster_of, set_for
from mathgames_widgets.homework.assignment import assignment_of
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.homework.sheet import Sheet
from mathgames_widgets.homework.work import PressOnSheet, Work
from mathgames_widgets.puzzles.puzzle import Puzzle
from mathgames_widgets.roster.pupils import Pupil
from mathgames_widgets.skills.map import SKILLS
from mathgames_widgets.skills.planning import DAY

NAMES = """Ada Byron, Ben Okafor, Chloe Martin, Dev Patel, Ella Novak, Finn O'Brien, Grace Adeyemi,
Hamza Khan, Isla Murray, Jack Turner, Kasia Wójcik, Leo Rossi, Maya Cohen, Noah Williams,
Olivia Chen, Priya Sharma, Quinn Taylor, Ruby Evans, Sam Lee, Tariq Hussain, Una Doyle,
Victor Popescu, Willow Hart, Xavier Fernandez-Lopez, Yasmin Ali, Zoe Clarke, Arthur Green,
Bella Nguyen, Callum Scott, Daisy Brown"""
TOPICS = """times_tables subtract_larger multiply_larger order_of_operations work_brackets
compare_integers add_integers subtract_past_zero subtract_integers multiply_integers
add_fractions fraction_of_amount add_decimals two_step_equations"""


def wrong(puzzle: Puzzle, slip: str = "") -> str:
    """An answer that this slip gives, if there is one among the small numbers."""
    tried = [*puzzle.choices] or [signed(n) for n in sorted(range(-60, 130), key=abs)]
    verdicts = ((answer, puzzle.check(answer)) for answer in tried if slip)
    fitting = (answer for answer, said in verdicts if said.slip and said.slip.name == slip)
    return next(fitting, None) or next(a for a in tried[::-1] if not puzzle.check(a).ok)


def done(sheet: Sheet, answer: Callable[[Puzzle], str], days_ago: int = 0) -> bytes:
    """A file of answers. `answer` is given each puzzle."""
    at = int(time.time() * 1000) - days_ago * DAY
    moves = (
        PressOnSheet(at + n, n, "answer", answer(item.puzzle)) for n, item in enumerate(sheet.items)
    )
    return replace(Work.on(sheet, sheet.name), moves=tuple(moves)).written()


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(f"{name}.json", data)
    return packed.getvalue()


def build(home: Path, weeks: int = 8) -> None:
    """Each week has four skills, of which two are new. The last week's zip is left to collect."""
    chance, topics, book = random.Random(1), TOPICS.split(), Book(home / "7B.classbook")
    names = [name.strip() for name in NAMES.split(",")]
    enrol(book, [Pupil(name) for name in names])
    able = {name: chance.uniform(0.6, 1) for name in names}
    slipping = {skill: chance.sample(names, chance.randrange(8)) for skill in topics}
    for week in range(weeks):
        skills = [topics[(2 * week + n) % len(topics)] for n in range(4)]
        tasks = [{"skill": skill, "level": 2, "count": 4} for skill in skills]
        title, handed = f"Week {week + 1}", {}
        folder = home / "7B" / title
        set_for(book, assignment_of({"title": title, "task": tasks}), roster_of(book), folder)
        for place in open_folder(folder).places:

            def answer(puzzle: Puzzle, name: str = place.name) -> str:
                if name in slipping.get(puzzle.practises, ()) and chance.random() < 0.8:
                    return wrong(puzzle, SKILLS[puzzle.practises].slips[0])
                return puzzle.right if chance.random() < able[name] else wrong(puzzle)

            stopped = week >= {"Jack Turner": weeks - 3, "Una Doyle": 0}.get(place.name, weeks)
            if not stopped and chance.random() < 0.93:
                handed[place.name] = done(place.sheet, answer, 7 * (weeks - week - 1))
        slipping.update({skill: slipping[skill][::2] for skill in skills[2:] if week % 2})
        (home / "handins.zip").write_bytes(data := zipped(handed))
        if week < weeks - 1:
            collect(book, in_bytes("handins.zip", data))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True)
    build(Path(sys.argv[1]).resolve())
