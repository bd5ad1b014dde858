import json
import re
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
from markupsafe import Markup

from mathgames_widgets.arithmetic.slips import NAMED
from mathgames_widgets.marking.teaching import LESSONS, lesson_for
from mathgames_widgets.marking.templating import page
from mathgames_widgets.skills.map import SKILLS
from tests.roster.lists import CANVAS, LISTS
from tests.school import OWN, RIGHT, WEEK, Child, gradebook, mathgames, set_homework
from tools.notebooks import ROOT

SAMPLES = Path(__file__).with_name("samples")


class School:
    def __init__(self, path):
        self.path, self.week, self.tray = path, path / "week", path / "in"
        self.tray.mkdir()
        self.homes = 0

    def set(self, names, toml=OWN.format(top="")):  # noqa: B008
        set_homework(self.path, toml, names)
        return self

    def child(self, file, name=None):
        self.homes += 1
        return Child(self.week / f"pupils/{file}.ipynb", self.path / f"home{self.homes}", name)

    def hand_in(self, child, file):
        (self.tray / file).write_text(child.scene["copy"]["text"], "utf-8")

    def grade(self, *more, handins=None, ok=True):
        return mathgames("grade", self.week, handins or self.tray, *more, ok=ok)

    @property
    def points(self):
        return {row["Name"]: row["Points"] for row in gradebook(self.week / "grades.csv")}


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)


def test_with_nothing_handed_in_every_pupil_has_a_blank_row(school):
    assert "Missing: Zoë. Nothing was handed in." in school.set("Zoë\nBen").grade()
    assert school.points == {"Zoë": "", "Ben": ""}
    assert (school.week / "grades.csv").read_bytes().startswith("\ufeffName".encode())
    assert "no answers to go by" in (school.week / "report.html").read_text("utf-8")


@pytest.mark.parametrize("zipped", [False, True])
def test_each_bad_file_is_listed_by_name_while_the_rest_are_marked(school, tmp_path, zipped):
    school.set("Ada\nBen\nCy\nDi\nEve")
    ada = school.child("Ada").answer(0, "7")
    school.hand_in(ada, "early.json")
    (school.tray / "Ben_123_assignsubmission_file").mkdir()
    (school.tray / "Ben_123_assignsubmission_file/x").write_bytes(ada.solve().saved_notebook())
    ben = school.child("Ben").answer(0, "12", "17", "1")
    with zipfile.ZipFile(school.tray / "inner.zip", "w") as inner:
        inner.writestr("a.txt", ben.scene["copy"]["text"].encode("utf-16"))
        inner.writestr("__MACOSX/._a.txt", "\0")
    (school.tray / "cut.ipynb").write_bytes(school.child("Cy").solve().saved_notebook()[:-40])
    shutil.copy(school.week / "pupils/Di.ipynb", school.tray / "unsaved.ipynb")
    (school.tray / "huge.ipynb").write_bytes(b" " * 10_000_001)
    (school.tray / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (school.tray / "deep.json").write_text("[" * 100_000)
    set_homework(tmp_path / "other", WEEK, "Eve")
    school.hand_in(Child(tmp_path / "other/week/pupils/Eve.ipynb", tmp_path).solve(), "old.json")
    said = school.grade(
        handins=zipped and shutil.make_archive(tmp_path / "all", "zip", school.tray)
    )
    assert school.points == {"Ada": "10", "Ben": "0", "Cy": "", "Di": "", "Eve": ""}
    for line in [
        r"Repeated: .*early.json", "Damaged: .*cut.ipynb", "Damaged: .*deep.json",
        "Oversized: .*huge.ipynb", "Not homework: .*photo.jpg", "Missing: Cy",
        "Wrong assignment: .*old.json.*Eve.*Week 3",
        "Missing: Di. .*unsaved.ipynb holds no answers",
    ]:  # fmt: skip
        assert re.search(line, said)
    assert "MACOSX" not in said


def test_no_notebook_is_run_and_nothing_in_one_is_trusted(school, tmp_path):
    notebook = json.loads(school.set("Ada\nBen").child("Ada").answer(0, "12").saved_notebook())
    cell = notebook["cells"][1]
    cell["source"] = f"open({str(tmp_path / 'ran')!r}, 'w')\n" + cell["source"].replace(
        "+ 5", "+ 0"
    )
    (work,) = notebook["metadata"]["mathgames"]["answers"].values()
    work |= {"points": 10, "score": 10, "name": "Ben"}
    guesses = [(2, "true"), (2, "false"), (99, "7")]
    work["moves"] += [
        {"at": n, "puzzle": p, "kind": "answer", "what": w, "ok": True}
        for n, (p, w) in enumerate(guesses)
    ]
    (school.tray / "a.ipynb").write_text(json.dumps(notebook))
    school.grade()
    assert school.points == {"Ada": "0", "Ben": ""}
    assert not (tmp_path / "ran").exists()


def test_typed_names_are_matched_to_the_list_and_doubts_are_listed(school, tmp_path):
    school.set(None)
    typed = ["nunez zoe", "Ben Okafr", "Sam", "Stranger", "Cy Young", "Cy", "Cy Young"]
    for number, name in enumerate(typed):
        child = school.child("Own", name).answer(0, *["12"] * (number == 4), "7")
        school.hand_in(child, f"{number}.json")
    (tmp_path / "class.txt").write_text(
        "Zoë Núñez\nBen Okafor\nSam Lee\nSam Poe\nCy Young", "utf-8"
    )
    said = school.grade("--roster", tmp_path / "class.txt")
    assert school.points == {
        "Zoë Núñez": "4", "Ben Okafor": "4", "Sam Lee": "", "Sam Poe": "", "Cy Young": "4",
        "Sam": "4", "Stranger": "4",
    }  # fmt: skip
    for line in [
        "1.json. “Ben Okafr” was taken for Ben Okafor",
        "might be Sam Lee or Sam Poe",
        "“Stranger” is not on",
        "Doubtful: 5.json",
        "Repeated: 4.json, 5.json and 6.json",
    ]:
        assert line in said
    assert "0.json" not in said
    before = school.points
    school.grade()
    assert school.points == before


def test_canvas_gets_its_own_columns_with_the_ids_carried_through(school):
    school.hand_in(school.set(CANVAS).child("Zoë Núñez").answer(0, "12", "7"), "a")
    school.grade("--format", "canvas")
    assert (school.week / "grades-canvas.csv").read_text("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Own",
        "    Points Possible,,,,,10",
        '"Núñez, Zoë",101,007,zn,5B,3',
        '"O\'Neil, Ben",102,008,bo,5B,',
        '"Young, Cy",103,009,cy,5B,',
    ]


def test_moodle_gets_only_pupils_that_it_knows(school, tmp_path):
    school.hand_in(school.set("Cy Young\nA Visitor").child("Cy Young").solve(), "a")
    school.hand_in(school.child("A Visitor").solve(), "b")
    assert "participants export" in school.grade("--format", "moodle", ok=False)
    (tmp_path / "moodle.csv").write_text(LISTS["moodle"], "utf-8")
    said = school.grade("--format", "moodle", "--roster", tmp_path / "moodle.csv")
    assert "Moodle would not know them: A Visitor" in said
    rows = gradebook(school.week / "grades-moodle.csv")
    assert {row["Email address"]: row["Own"] for row in rows} == {
        "c@x.org": "100",
        "z@x.org": "",
        "b@x.org": "",
    }


def test_what_pupils_type_stays_text_in_every_file(school, tmp_path):
    names = ["=1+1", "+a", "-b", "@c", "d;=2", "<script>e</script>"]
    school.set(None, OWN.format(top="").replace("Own", "=Own"))
    for number, name in enumerate(names):
        school.hand_in(school.child("=Own", name).answer(0, "12"), f"<i>{number}")
    (school.tray / "<img src=x>").write_text("hello")
    school.grade()
    assert set(school.points) == {"'=1+1", "'+a", "'-b", "'@c", "d;'=2", names[-1]}
    school.grade("--out", tmp_path / "g.xlsx")
    cells = list(openpyxl.load_workbook(tmp_path / "g.xlsx").active["A"][1:])
    assert {(cell.value, cell.data_type) for cell in cells} == {(name, "s") for name in names}
    pages = [school.week / "report.html", *(school.week / "feedback").iterdir()]
    assert len(pages) == 7
    for each in pages:
        ours = r'<img alt="[^"<]*" width="\d+" style="max-width:100%" src="data:image/svg'
        text = re.sub(ours, "", each.read_text("utf-8"))
        assert not re.search("<script|<img|<link|https?:", text)


def test_the_report_names_the_commonest_slip_and_feedback_shows_the_solution(school):
    school.set("Ada\nBen\nCy")
    for name, first in (("Ada", "12"), ("Ben", "17"), ("Cy", "7")):
        school.hand_in(school.child(name).answer(0, first, "7").answer(1, RIGHT[1]), name)
    school.grade()
    report = re.sub(
        r"\s+", " ", re.sub("<.*?>", "", (school.week / "report.html").read_text("utf-8"))
    )
    for words in [
        "what = means: 2 pupils",
        "8 + 4 = □ + 5 Ben gave 17",
        "Teach next: What does = mean?",
        "Ada 7 75 100",
    ]:
        assert words in report
    assert ".ipynb" not in report
    feedback = (school.week / "feedback/Ada.html").read_text("utf-8")
    for words in ["<b>12</b>", "the answer comes next", "Put 7 in the gap", "You gave no answer"]:
        assert words in feedback
    assert "Ben" not in feedback


def test_every_skill_and_slip_leads_to_a_lesson():
    assert all(lesson_for(skill) for skill in SKILLS)
    assert all(lesson_for("add_larger", slip) for slip in NAMED)
    assert lesson_for("add_larger", "left_to_right") == LESSONS["which-sign-goes-first"]
    index = (ROOT / "lessons/index.ipynb").read_text("utf-8")
    for file, title in LESSONS.items():
        assert f'"# {title!s}' in (ROOT / f"lessons/{file}.ipynb").read_text("utf-8")
        assert f">{title!s}</b>" in index


@pytest.mark.parametrize(
    ("words", "whole"),
    [
        ("Which number is missing? 93 − 79 = □", ["93 − 79 = □"]),
        ("So −4 × (2 + 0.5) < 3, and 6 : 2 = ?", ["−4 × (2 + 0.5) < 3", "6 : 2 = ?"]),
        ("Add 1 3⁄4 + 1⁄8.", ["1 3⁄4 + 1⁄8"]),
        ("Ann's 3 tries, 4 hints and 5 points", []),
        (" + ".join("1" * 20), []),
    ],
)
def test_a_sum_that_can_fit_a_line_is_kept_whole(words, whole):
    html = page("page.html").environment.from_string(
        '{% extends "page.html" %}{% block body %}{{ words | maths }}'
        '<i title="1 + 1"></i><svg><text>2 + 2</text></svg>{% endblock %}'
    )
    found = re.findall('<span class="whole">(.*?)</span>', html.render(words=words))
    assert [Markup(each).striptags() for each in found] == whole


def test_a_wrong_argument_says_what_would_work(school, tmp_path):
    school.set("Ada")
    assert "no folder or file" in school.grade(handins=tmp_path / "nowhere", ok=False)
    assert "has no assignment.json" in mathgames("grade", school.tray, school.tray, ok=False)
    assert "must end in .csv" in school.grade("--out", school.week / "assignment.json", ok=False)
    roster = tmp_path / "class.csv"
    assert "is the class list" in school.grade("--roster", roster, "--out", roster, ok=False)


def test_version_1_of_every_format_still_opens(tmp_path):
    shutil.copytree(SAMPLES / "v1", tmp_path, dirs_exist_ok=True)
    mathgames("grade", tmp_path, tmp_path / "handins")
    points = {row["Name"]: row["Points"] for row in gradebook(tmp_path / "grades.csv")}
    assert points == {"Zoë Núñez": "13", "Ben Okafor": "0.75", "Cy Young": ""}
    child = Child(tmp_path / "handins/ben.ipynb", tmp_path / "home").solve()
    assert child.scene["marks"] == ["right"] * 13


def test_namesakes_get_a_platforms_ids_by_their_section_or_not_at_all(school, tmp_path):
    school.set("Name,Class\nSam Lee,5B\nSam Lee,5A\nGone Away,5A")
    school.hand_in(school.child("Sam Lee").solve(), "a")
    export = tmp_path / "canvas.csv"
    for sections, marks in (("5A 5B", {"2": "10", "1": ""}), ("Maths Maths", {})):
        (school.week / "marks.classbook").unlink(missing_ok=True)
        head = "Student,ID,SIS User ID,SIS Login ID,Section"
        export.write_text("{}\nSam Lee,1,,,{}\nSam Lee,2,,,{}".format(head, *sections.split()))
        said = school.grade("--format", "canvas", "--roster", export)
        rows = gradebook(school.week / "grades-canvas.csv")[1:]
        assert {row["ID"]: row["Own"] for row in rows if row["ID"]} == marks
    assert "Doubtful: Sam Lee and Sam Lee (2)" in said


def test_a_doubt_is_settled_by_the_files_name_but_a_clear_name_is_not_overruled(school, tmp_path):
    school.set(None)
    school.hand_in(school.child("Own", "sam").answer(0, "7"), "Sam Lee (2).json")
    school.hand_in(school.child("Own", "Cy Young").answer(0, "12", "7"), "Sam Lee.json")
    school.hand_in(school.child("Own", "Cy").answer(1, RIGHT[1]), "Cy Young.json")
    (tmp_path / "class.txt").write_text("Sam Lee\nSam Lee\nCy Young")
    school.grade("--roster", tmp_path / "class.txt")
    assert school.points == {"Sam Lee": "", "Sam Lee (2)": "4", "Cy Young": "7"}
