"""The term by skills, and the next homework."""

import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from mathgames_widgets import Practice
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.homework.assignment import assignment_of
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.homework.work import Work
from mathgames_widgets.marking.proposing import InPlay, proposed
from mathgames_widgets.marking.term import Term
from mathgames_widgets.puzzles.evidence import Evidence
from mathgames_widgets.puzzles.journal import Journal
from mathgames_widgets.registry import kind_named
from tests.caches import empty_caches
from tests.classbook.teaching import AtThePage
from tests.school import mathgames
from tests.sitting import Screen
from tools.pretend import done, wrong, zipped

ADA, BEN, CY = "Ada Byron", "Ben Okafor", "Cy Young"
SLIP, HARD, EASY = "minus_negative_goes_down", "subtract_integers", "times_tables"
TASKS = "".join(f'[[task]]\nskill = "{each}"\nlevel = 1\ncount = 4\n' for each in (HARD, EASY))


def right(puzzle):
    return puzzle.right


def slipping(puzzle):
    return wrong(puzzle, SLIP) if puzzle.practises == HARD else puzzle.right


def set_(title, tasks=TASKS):
    Path(f"{title}.toml").write_text(f'title = "{title}"\n{tasks}')
    mathgames("assign", f"{title}.toml", "--class", "4B")
    return sheets(title)


def sheets(folder):
    return {place.name: place.sheet for place in open_folder(Path(folder)).places}


def practised(sheet):
    return [item.puzzle.practises for item in sheet.items]


def term():
    known = Term(Book(Path("4B.classbook").resolve()))
    return known, {member.name: member for member in known.members}


@pytest.fixture
def page(tmp_path, monkeypatch):
    """Ada is right, Ben slips whenever he takes away a negative, and Cy hands nothing in."""
    monkeypatch.chdir(tmp_path)
    page = AtThePage(tmp_path)
    page.enrol(f"{ADA}\n{BEN}\n{CY}")
    own = set_("Week 1")
    files = {ADA: done(own[ADA], right, 7), BEN: done(own[BEN], slipping, 7)}
    page.hand_in(zipped(files), "in.zip")
    return page


def test_each_cell_has_its_standing_and_the_answers_behind_it(page):
    known, who = term()
    assert [cell.standing for cell in known.cells(HARD)] == ["secure", "not_yet", "unknown"]
    (group,) = known.groups()
    assert (group.slip, [*group.pupils]) == (SLIP, [who[BEN]])
    page.do("Skills")
    behind = re.search(rf'(?s)<div class="behind" id="{HARD}-2">.*?</div>', page.scene["page"])[0]
    assert BEN in behind
    assert behind.count('class="wrong"') == 4
    assert "Lesson: “Taking away a negative”." in page.scene["page"]
    assert "Way: “" in page.scene["page"]


def test_a_pupil_who_mends_a_slip_rises_and_one_who_misses_twice_has_stopped(page):
    assert not term()[0].stopped()
    for title in ("Week 2", "Week 3"):
        page.hand_in(done(set_(title)[BEN], right))
    known, who = term()
    assert (known.cell(who[BEN], HARD).change, known.groups()) == (1, [])
    assert [(each.member.name, each.missed) for each in known.stopped()] == [(CY, 3), (ADA, 2)]


def test_the_report_poses_no_puzzle(page, monkeypatch):
    empty_caches()
    monkeypatch.setattr(kind_named("missing"), "pose", None)
    page.do("Skills")
    assert "Taking away a negative" in page.scene["page"]


def test_practice_and_a_journal_count_and_an_answer_in_both_counts_once(page):
    practice = Practice(skills="add_decimals", name=CY, autosave="cy.json")
    screen = Screen(practice._activity)
    for _ in range(3):
        screen.press("Skip").send(do="onward")
    page.hand_in(Path("cy.json").read_bytes())
    known, who = term()
    assert known.cell(who[CY], "add_decimals").standing == "not_yet"
    at_home = [replace(each, level=0) for each in known.profiles[who[BEN]].evidence]
    in_a_game = Evidence(
        at_home[-1].at + 1, "game", "add_larger", False, asked="<script>", once="x"
    )
    for _ in range(2):
        page.hand_in(Journal(BEN, (*at_home, in_a_game)).written())
    known, who = term()
    assert [each.level for each in known.profiles[who[BEN]].evidence] == [1] * 8 + [0]
    page.do("Skills")
    assert "<script" not in page.scene["page"]


def test_a_parents_page_names_no_other_child_and_goes_when_they_are_erased(page):
    mathgames("report", "4B")
    bens = Path(f"4B pupils/{BEN}.html").read_text("utf-8")
    assert "A slip to talk about" in bens
    assert ADA not in bens
    assert "too few answers" in Path(f"4B pupils/{CY}.html").read_text("utf-8")
    page.do("Pupils", ("Pupil", BEN), "Erase…", "Yes, erase")
    pages = [Path("4B skills.html"), Path("4B pupils.html"), *Path("4B pupils").iterdir()]
    assert len(pages) == 4
    assert not any("Okafor" in each.read_text("utf-8") for each in pages)


def test_the_next_homework_suits_each_pupil_says_why_and_can_be_changed(page):
    page.do("Set next homework")
    assert "They keep slipping on taking away a negative." in page.scene["page"]
    page.do(
        ("Change", ADA), ("Skill 1", "brackets"), "Accept, and set it", "Download the notebooks"
    )
    own = sheets("4B/Week 2")
    assert set(practised(own[BEN])) == {"add_integers", HARD, EASY}
    assert practised(own[ADA]).count("work_brackets") == 4
    assert {len(sheet.items) for sheet in own.values()} == {12}
    assert len(zipfile.ZipFile(io.BytesIO(page.downloads["Week 2.zip"])).namelist()) == 3

    page.hand_in(done(own[BEN], right))
    assert page.term()[BEN]["Week 2"] == "12"
    page.do("Pupils", ("Name", "Dee Roe"), "Add", "Set homework", ("Open one", "Week 2"))
    assert "1 notebook" in page.do("Set the homework")
    assert len(sheets("4B/Week 2")["Dee Roe"].items) == 12


def test_a_pupil_with_no_answers_is_never_moved_up_or_sent_back_with_the_others(page):
    for week in ("Week 2", "Week 3"):
        known, who = term()
        picks = proposed(known, InPlay(7, {HARD, EASY}))
        for unknown in (who[CY], None):
            assert {pick[:2] for pick in picks[unknown]} == {(HARD, 1), (EASY, 1)}
        assert min(pick.level for pick in picks[who[ADA]]) > 1
        page.do("Weeks", "Set next homework", "Accept, and set it")
        own = sheets(f"4B/{week}")
        page.hand_in(zipped({name: done(own[name], right) for name in (ADA, BEN)}), "in.zip")


def test_a_pupil_with_no_answers_stays_at_the_level_that_was_set_for_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = AtThePage(tmp_path)
    page.enrol(f"Name,Level\n{ADA},\n{BEN},1\n{CY},")
    page.hand_in(done(set_("Week 1", TASKS.replace("level = 1", "level = 2"))[ADA], right))
    known, who = term()
    picks = proposed(known, InPlay.of(known))
    assert [{pick.level for pick in picks[who[name]]} for name in (ADA, BEN, CY)] == [{3}, {1}, {2}]


def test_the_proposal_says_when_a_level_rises_and_why_a_skill_comes_twice(page):
    page.hand_in(done(set_("Week 2")[ADA], right))
    known, who = term()
    assert [str(pick.why) for pick in proposed(known, InPlay(1, {EASY, HARD}))[who[ADA]]] == [
        *["It is secure so far, and they are ready for more."] * 2,
        "More of the same, as no other skill in play suits them.",
    ]


def test_a_weeks_report_is_pale_where_there_is_too_little_to_tell(page):
    work = Work.read(done(sheets("Week 1")[CY], slipping))
    page.hand_in(replace(work, moves=work.moves[::4]).written())
    known, who = term()
    assert {known.cell(who[CY], each).standing for each in (EASY, HARD)} == {"unknown"}
    page.do("Its report")
    rows = dict(re.findall(r'(?s)<th scope="row">(.*?)</th>(.*?)</tr>', page.scene["page"]))
    bands = {name: re.findall(r"band(\d)", rows[name]) for name in (ADA, CY)}
    assert bands == {ADA: ["3", "3"], CY: ["2", "1"]}
    assert "secure" not in page.scene["page"]


def test_a_class_with_no_answers_is_asked_for_its_skills_first(tmp_path):
    page = AtThePage(tmp_path)
    page.enrol(ADA)
    page.do("Skills", "Set next homework")
    assert "No skill is in play yet" in page.use("Accept, and set it")
    page.do(("Add a skill", "times tables"), "Accept, and set it")
    assert set(practised(sheets(tmp_path / "4B/Week 1")[ADA])) == {EASY}


def test_sheets_of_different_sizes_are_refused():
    tasks = [{"skill": EASY, "for": ["others"]}, {"skill": HARD, "count": 2, "for": ["a1"]}]
    with pytest.raises(ValueError, match="as many puzzles and points"):
        assignment_of({"title": "Odd", "task": tasks})
