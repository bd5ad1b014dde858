"""Practice by skill, and the journal that leads it."""

import json
import shutil
import time
from itertools import pairwise
from pathlib import Path

import pytest

from mathgames_widgets import SKILLS, Lesson, Practice, Quiz, puzzle
from mathgames_widgets.lessons import sam
from mathgames_widgets.practice import choosing, record, run
from mathgames_widgets.puzzles.journal import FOLDER, Journal
from mathgames_widgets.skills.map import STRANDS
from tests.practice.practising import Practising
from tests.sitting import Screen

pytestmark = pytest.mark.usefixtures("laptop")

JOURNAL = Path(__file__).with_name("journal_v1.json")
KEPT = {"seed": 1, "autosave": "practice.json"}


def served(child, many, cannot=()):
    """The skills of the next puzzles, which go right unless the child cannot do them."""
    skills = []
    for _ in range(many):
        skills.append(child.puzzle.practises)
        child.move("skip").send(do="onward") if skills[-1] in cannot else child.solve(1)
    return skills


def tiles(child):
    strands = child.scene["map"]["strands"]
    return {tile["title"]: tile for strand in strands for tile in strand["tiles"]}


def fail_a_lesson(name):
    asked = [puzzle("subtract_larger", 2, seed) for seed in range(2)]
    quiz = Screen(Quiz(asked, autosave=Lesson("tens").part("Check"))._activity).sign_in(name)
    for each in asked:
        quiz.press("Check", sam.slipped(each, "smaller_from_larger").answer)
        quiz.press("Check", each.right).send(do="onward")


def test_a_named_skill_starts_at_its_level_and_repeats_no_puzzle():
    child = Practising(skills=["order_of_operations"], level=3, seed=1)
    assert set(served(child, 30)) == {"order_of_operations"}
    assert [each.skill_level for each in child.run.record.puzzles[:5]] == [3, 3, 4, 4, 5]
    assert len({each.puzzle for each in child.run.progress}) == 31
    assert child.board.skills == {"The order of operations": (30, 30)}


def test_skills_take_turns_within_a_strand_and_the_age():
    skills = served(Practising(skills="fractions", level=5, seed=1), 20)
    assert set(skills) <= {each.id for each in STRANDS["fractions"].skills}
    assert all(one != other for one, other in pairwise(skills))
    assert max(SKILLS[id_].years[0] for id_ in served(Practising(skills="all", level=1), 9)) <= 2


def test_a_slip_is_tried_again_at_once():
    child = Practising(skills=["add_larger", "times_tables"], seed=1)
    child.move("answer", sam.slipped(child.puzzle, "drops_the_carry").answer).solve(1)
    assert child.puzzle.invites("drops_the_carry")
    assert served(child, 2) == ["add_larger", "times_tables"]


def test_a_child_who_is_stuck_is_led_back_kindly_and_then_on_again():
    child = Practising(skills="division_facts", name="Ann", **KEPT)
    served(child, 3, cannot=["division_facts"])
    child = Practising(skills="division_facts", name="Ann", **KEPT)
    assert child.puzzle.practises == "times_tables"
    assert "It will help with dividing within the tables." in child.scene["tip"]
    assert child.scene["tip"] in child.scene["speech"]
    assert served(child, 8)[-3:] == ["division_facts"] * 3


def test_an_old_skill_comes_round_again_however_much_else_presses(monkeypatch):
    child = Practising(skills="times_tables", level=5, name="Ann", **KEPT).solve(8)
    child.send(do="start", options={"game": "skills: all", "level": 3})
    assert "times_tables" not in served(child, 12, cannot=SKILLS)
    later = time.time() + 10 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert "times_tables" in served(child, 5, cannot=SKILLS)


def test_skills_that_stay_hard_do_not_keep_the_rest_from_coming_up():
    child = Practising(skills="all", level=4, seed=1)
    hard = served(child, 3, cannot=SKILLS)
    assert len({*served(child, 60, cannot=hard)} - {*hard}) >= 8


def test_a_lessons_wrong_answers_lead_that_childs_practice_and_no_other():
    fail_a_lesson("Ann")
    ann, ben = (Practising(skills="all", level=4, **KEPT).sign_in(n) for n in ("ann", "Ben"))
    assert "subtract_larger" in served(ann, 3)
    assert "subtract_larger" not in served(ben, 10)


def test_a_lesson_beside_an_open_board_leads_its_next_round():
    ann = Practising(skills="all", level=4, count=2, name="Ann", **KEPT)
    fail_a_lesson("Ann")
    assert "subtract_larger" in served(ann, 5)


@pytest.mark.parametrize("damaged", [False, True])
def test_a_journal_of_version_1_is_read_and_a_damaged_one_stops_nothing(damaged, tmp_path):
    assert Journal.read(JOURNAL.read_bytes()).evidence[0].slips[0] == "smaller_from_larger"
    (tmp_path / FOLDER).mkdir()
    file = Path(shutil.copy(JOURNAL, tmp_path / FOLDER / "journal - Ann.json"))
    if damaged:
        file.write_bytes(file.read_bytes()[:-30])
    ann = Practising(skills="all", level=4, name="Ann", **KEPT)
    assert (ann.puzzle.practises == "subtract_larger") is not damaged


def test_the_map_fills_in_and_a_tile_practises_its_skill():
    child = Practising(skills="all", level=1, seed=1).move("skip").press("My skills")
    assert {tile["standing"] for tile in tiles(child).values()} == {"unknown"}
    assert "Mixed numbers" not in tiles(child)
    child.send(**tiles(child)["Times tables"]["press"]["send"])
    assert served(child, run.PICKED) == ["times_tables"] * run.PICKED
    assert child.puzzle.practises != "times_tables"
    child.move("skip").press("My skills")
    assert tiles(child)["Times tables"]["standing"] == "secure"
    assert "Got it: Times tables." in child.scene["speech"]


def test_a_tile_cannot_drop_an_open_puzzle_or_name_no_skill():
    child = Practising(skills="all", seed=1)
    child.send(do="practise", skill="times_tables").move("skip").send(do="practise", skill="x")
    assert len(child.run.record.puzzles) == 1


def test_the_games_puzzles_fill_the_map_too():
    child = Practising(kinds="land", level=4, seed=1).solve(8).move("skip")
    child.press("My skills").press("My map")
    child.send(**tiles(child)["Adding with negatives"]["press"]["send"])
    assert served(child, run.PICKED) == ["add_integers"] * run.PICKED
    assert child.puzzle.kind == "land"


def test_every_choice_of_the_form_works_and_a_childs_own_age_is_kept():
    child = Practising(skills=["work_brackets", "times_tables"], name="Ann", **KEPT)
    for each in child.scene["form"]["choices"][0]["values"]:
        child.send(do="start", options={"game": each["value"], "level": 5}).solve(1)
        assert child.scene["form"]["choices"][0]["chosen"] == each["value"]
    assert Practice(skills="all", name="Ann", **KEPT).level == 5
    assert Practising(skills="all", **KEPT).sign_in("Ben").board.level == 2


def test_old_puzzles_are_posed_once_to_give_their_evidence(monkeypatch):
    whole = Practising(kinds="missing", name="Ann", **KEPT).solve(80).run.record.evidence
    stored = json.loads(Path("practice.json").read_bytes())
    assert "skills" not in stored["options"]
    for dealt in stored["puzzles"]:
        dealt.pop("evidence", None)
    Path("practice.json").write_text(json.dumps(stored))
    assert Practising(skills="all", name="Ann", **KEPT).run.profile.evidence == whole
    posed, pose = set(), record.posed
    monkeypatch.setattr(record, "posed", lambda *given: posed.add(str(given)) or pose(*given))
    assert Practising(skills="all", name="Ann", **KEPT).run.profile.evidence == whole
    assert len(posed) <= choosing.MEMORY + 1


def test_a_wrong_skill_says_what_would_work():
    with pytest.raises(ValueError, match="Did you mean 'times_tables'"):
        Practice(skills=["times tables"])
    with pytest.raises(ValueError, match="not both"):
        Practice("math_maze", skills="all")
