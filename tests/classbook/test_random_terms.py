"""Seeded terms of sets, joins, leavers, renames and hand-ins, against a plain tally."""

import csv
import io
import random
import shutil
import tomllib
from dataclasses import dataclass, field

import pytest

from mathgames_widgets.classbook import enrolling, folders, handins, owning
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.collecting import collect
from mathgames_widgets.classbook.marks import give_marks, marks_of
from mathgames_widgets.classbook.setting import roster_of, set_for
from mathgames_widgets.homework.assignment import assignment_of
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.marking import gradebook
from mathgames_widgets.roster.pupils import Pupil
from tests.classbook.teaching import WORTH, own, work

# Twins, siblings and near names are common, on purpose.
FIRST = ["Ada", "Ava", "Ben", "Daniel", "Daniela", "Mia", "Mya", "Tom"]
LAST = ["Byron", "Okafor", "Lee"]


@dataclass(eq=False)
class Child:
    name: str
    id: int
    address: str
    here: bool = True
    earned: dict = field(default_factory=dict)
    given: dict = field(default_factory=dict)

    def mark(self, week):
        best = self.earned.get(week)
        return self.given.get(week, best and sum(best))


class Term:
    def __init__(self, home, seed):
        self.luck, self.home, self.book = random.Random(seed), home, Book(home / "4B.classbook")
        self.unused = [f"{first} {last}" for first in FIRST for last in LAST]
        self.luck.shuffle(self.unused)
        self.children, self.weeks, self.bag, self.sent, self.typed = [], [], [], [], {}
        for _ in range(6):
            self.newcomer()
        self.new_list()

    @property
    def here(self):
        return [child for child in self.children if child.here]

    def newcomer(self):
        """They get the lowest free id, which is often a leaver's, and their family's address."""
        name, taken = self.unused.pop(), {child.id for child in self.here}
        id_ = min(set(range(1, 99)) - taken)
        self.children.append(Child(name, id_, f"{name.split()[1].lower()}@home.example"))

    def new_list(self):
        zeros = self.luck.choice(["{:04}", "{}"])
        pupils = [Pupil(c.name, {"id": zeros.format(c.id), "email": c.address}) for c in self.here]
        self.luck.shuffle(pupils)
        enrolling.enrol(self.book, pupils)
        for subject, new, old in enrolling.may_be_one(self.book):
            one = any({new.name, old.name} <= {c.name, c.name.split("-")[0]} for c in self.children)
            enrolling.answer_same(self.book, subject, one)

    def join(self):
        self.newcomer()
        self.new_list()

    def leave(self):
        if len(self.here) > 4:
            self.luck.choice(self.here).here = False
            self.new_list()

    def rename(self):
        child = self.luck.choice(self.here)
        if "-" not in child.name:
            child.name += self.luck.choice(["-Smith", "-King"])
            self.new_list()

    def set(self):
        title = f"Week {len(self.weeks) + 1}"
        held, for_all = self.luck.random() < 0.3, self.luck.random() < 0.4
        given = assignment_of(tomllib.loads(own(title, 'feedback = "held"' * held)))
        set_for(self.book, given, None if for_all else roster_of(self.book), self.home / title)
        sheets = {place.name: place.sheet for place in open_folder(self.home / title).places}
        self.weeks.append((title, held, {c: sheets["" if for_all else c.name] for c in self.here}))

    def do_some(self):
        """On a device of its own, whose clock may say anything."""
        if not self.weeks:
            return
        title, held, sheets = self.luck.choice(self.weeks)
        child = self.luck.choice(list(sheets))
        slip = self.luck.random() < 0.5 and not held
        right = [place for place in range(3) if self.luck.random() < 0.5]
        answers = [(0, "12")] * slip + [(place, True) for place in right]
        earned = [WORTH[place] * (place in right) for place in range(3)]
        earned[0] *= 0.75 if slip else 1
        typed = child.name if self.luck.random() < 0.8 else child.name[:-1]
        at = self.luck.randrange(10**12)
        self.typed[typed] = child
        if answers:
            self.bag.append(
                (
                    work(sheets[child], sheets[child].name or typed, answers, at),
                    child,
                    title,
                    earned,
                )
            )

    def collect(self):
        self.luck.shuffle(self.bag)
        cut = self.luck.randrange(len(self.bag) + 1)
        batch, self.bag = self.bag[:cut], self.bag[cut:]
        self.sent += batch
        batch += self.luck.sample(self.sent, min(2, len(self.sent)))
        collect(self.book, (each for data, *__ in batch for each in handins.in_bytes("w", data)))
        for __, child, title, earned in batch:
            child.earned[title] = list(map(max, child.earned.get(title, earned), earned))
        while doubts := owning.doubts(self.book):
            owning.settle(self.book, doubts[0], self.book.named(self.typed[doubts[0].typed].name))

    def give(self):
        if self.weeks:
            child, title = self.luck.choice(self.here), self.luck.choice(self.weeks)[0]
            (week,) = (week for week in self.book.weeks if week.title == title)
            give_marks(
                self.book, week, {self.book.named(child.name): (mark := self.luck.randrange(11))}
            )
            if self.luck.random() < 0.3:
                self.book.undo(self.book.last_step[0])
            else:
                child.given[title] = mark

    def on_two_computers(self):
        shutil.copy(self.book.path, other := self.home / "4B (conflicted).classbook")
        ours, self.book = self.book, Book(other)
        self.collect()
        self.book = ours
        self.collect()
        folders.merge(self.book, other)

    def check(self):
        book = Book(self.book.path)
        data, __ = gradebook.written(marks_of(book, book.weeks), "csv", book.current)
        rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}
        assert {each.name for each in book.current} == {child.name for child in self.here}
        for child in self.children:
            row = rows.pop(child.name, {})
            for title, *__ in self.weeks:
                assert (float(row[title]) if row.get(title) else None) == child.mark(title), (
                    child,
                    title,
                )
        assert not rows


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 24))]
)
def test_every_mark_stays_on_its_child(tmp_path, seed):
    term = Term(tmp_path, seed)
    events = [term.join, term.leave, term.rename, term.set, term.give, term.on_two_computers]
    events += [term.collect] * 2 + [term.do_some] * 10
    term.set()
    for _ in range(90):
        term.luck.choice(events)()
        term.check()
    assert any(child.earned for child in term.children)
