"""What a teacher can run for the whole class, and what they and the projector see of it."""

import base64
import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mathgames_widgets.arithmetic.reader import read_any
from mathgames_widgets.cells.reading import title_of
from mathgames_widgets.cli import material
from mathgames_widgets.live import standing
from mathgames_widgets.projector.challenge import huntings
from mathgames_widgets.puzzles.verdict import Verdict
from mathgames_widgets.registry import game_named
from tests.live.classroom import NAMES

LESSONS = sorted(
    set(material.home().glob("lessons/*.ipynb")) - {material.home() / "lessons/index.ipynb"}
)


def write(live, *cells):
    nbformat.write(
        new_notebook(cells=[new_markdown_cell("# Mine"), *cells]), live.home / "mine.ipynb"
    )


def wall(live):
    live.settle()
    return [each["text"] for each in live.projector.scene["tally"]["wall"]]


@pytest.mark.parametrize(
    ("game", "version"), [(game, each) for game in huntings() for each in huntings()[game].versions]
)
def test_the_wall_gathers_each_different_answer_once(live, pair, game, version):
    title, label = game_named(game).title, huntings()[game].versions[version]
    live.teacher.run("Challenge", game=str(title), version=str(label))
    (ada, ben), answers = pair, [each.text for each in live.room.task._hunt.answers]
    for pupil, answer in (
        (ada, answers[0]),
        (ben, answers[0]),
        (ben, answers[1]),
        (ben, answers[1]),
    ):
        pupil.press("Check", answer)
    ada.send(do="finish").send(do="show_missed", every=True).send(do="begin")
    live.crash()
    live.start()
    assert wall(live) == answers[:2]
    assert f"knows {len(answers) - 2} more" in live.projector.scene["tip"]
    assert live.teacher.tiles == {"Ada Byron": ("away", "1 found"), "Ben Ott": ("away", "2 found")}
    assert not any(
        json.dumps(each, ensure_ascii=False) in text
        for each in answers[1:]
        if " " in each
        for text in ada.sent
    )
    live.teacher.do("Finish", "Show one we missed", "Show one we missed")
    ada.come_back()
    assert (len(wall(live)), ada.labels) == (4, [])


def test_finish_tells_the_pupils_and_their_tiles_until_they_look_again(live, pair):
    live.teacher.run("Challenge")
    ada, asked = pair[0], pair[0].scene["prompt"]
    live.teacher.do("Finish")
    assert ada.scene["prompt"] == "The challenge is over."
    assert "is over" in ada.scene["speech"]
    assert "is over" in live.projector.scene["tip"]
    assert live.teacher.tiles["Ada Byron"] == ("done", "0 found")
    live.teacher.do("Keep looking")
    assert (ada.scene["prompt"], live.teacher.tiles["Ada Byron"][0]) == (asked, "working")


@pytest.mark.parametrize("false", ["1 + 5 = 8", "8 = 1 + 5", "1 + 5 > 8"])
def test_a_false_statement_is_not_printed_as_if_it_were_a_step(false):
    (line,) = Verdict("false", "Not yet.", read_any(false)).note()["lines"]
    assert "".join(map(str, line["pieces"])) == "1 + 5"


def test_a_way_keeps_the_whole_question_in_sight(live, pair):
    live.teacher.run("Questions", typed="5 + 1 = □ + 4")
    for pupil in pair:
        pupil.answer("6")
    live.settle()
    live.teacher.send(do="change", section="slips", field="way answer_comes_next")
    live.settle()
    how = live.projector.send(do="follow", press="show").scene["how"]
    assert how["heading"] == "5 + 1 = □ + 4"
    assert how["says"] == "So 5 + 1 = 6. Now we have 6 = □ + 4."
    how = live.projector.send(do="follow", press="next").scene["how"]
    assert (how["heading"], how["title"]) == ("5 + 1 = □ + 4", "Keep the scales level: □ + 4 = 6")


def test_the_lessons_are_offered_in_the_order_of_the_course_after_the_teachers_own(live):
    write(live)
    live.teacher.do("Lesson")
    offered = live.teacher.fields("next")[0][1]["options"]
    assert offered == ["Mine", *(title for _, title, _, _ in material.course())]
    assert (offered[1], len(offered)) == ("What does = mean?", len(LESSONS) + 1)


def test_a_wrong_call_and_a_right_one_reach_the_classbook(live, pair):
    live.teacher.run("Challenge", game="Math Eclipse")
    hunt = live.room.task._hunt
    wrong = next(each for each in ("1", "2") if not hunt.check(each).ok)
    pair[0].press("Check", wrong).press("Check", hunt.answers[0].text)
    live.teacher.do("Stop")
    assert [each.right for each in live.evidence()["Ada Byron"]] == [False, True]


def test_the_teacher_sees_who_is_stuck_done_and_shares_a_slip(live, monkeypatch):
    ada, ben, cleo, dev = map(live.join, NAMES[:4])
    live.teacher.run("Questions", typed="2 + 3 × 4")
    ada.answer("14")
    ben.answer("20")
    cleo.answer("19").answer("20")
    states = {name: state for name, (state, _) in live.teacher.tiles.items()}
    assert list(states.values()) == ["done", "working", "stuck", "working"]
    assert "Ben Ott, Cleo Diaz: " in live.teacher.words
    live.teacher.send(do="change", section="slips", field=live.teacher.fields("slips")[1][1]["key"])
    live.settle()
    assert live.projector.scene["how"]["heading"] == "2 + 3 × 4 = □"
    cleo.answer("14")
    live.room.moved_at[dev.device.seat.id] -= standing.IDLE
    assert live.teacher.tiles["Cleo Diaz"][0] == "done"
    assert live.teacher.tiles["Dev Rao"] == ("stuck", "no move for 2 min")


def test_the_projector_shows_no_name_and_no_timer_or_leaders_unasked(live, pair):
    ada, _ = pair
    live.teacher.run("Games", game="Minus-Plusus")
    live.projector.sent.clear()
    ada.press("Roll").press("Ada").press("Check", "1 = 2")
    assert ada.scene["clock"] is None
    live.teacher.do("Ada Byron", "Show their work")
    assert live.projector.scene["notes"]
    live.teacher.do("Close").run("Questions", typed="2 + 2")
    ada.answer("4")
    live.teacher.do("Show the answers")
    assert live.projector.charts == [[("4", "1", True)]]
    assert not any(name in text for name in ("Ada", "Ben") for text in live.projector.sent)
    assert live.projector.screen["front"]["timer"] == ""
    live.teacher.set("Leaderboard", True).set("Timer", "2 min")
    assert live.projector.charts[1] == [("No. 1: Ada Byron", "1", False)]
    assert live.projector.screen["front"]["timer"]


def test_a_pause_covers_every_screen_and_stops_moves_and_clocks(live, pair):
    ada, ben = pair
    live.teacher.run("Games", game="Minus-Plusus", pace="The usual time")
    ada.press("Roll").press("Ada")
    table, late = live.room.task._tables[0]._game.table, [0]
    clock, table._now = table._now, lambda: clock() + late[0]
    live.teacher.do("Pause all screens")
    assert ada.screen["says"] == ben.screen["says"] == "Look at your teacher."
    moves, late[0] = len(table.moves), 600
    ada.send(do="wake").press("Check", "1 = 2")
    live.teacher.do("Go on")
    ada.send(do="wake")
    assert (len(table.moves), ada.screen["says"]) == (moves, "")
    assert ada.scene["clock"]["left"] > 0


def test_practice_is_at_each_pupils_own_level_and_they_cannot_change_it(live, pair):
    pupils = *pair, live.join("Visitor")
    live.teacher.run("Practice", level="Level 3, age 8 to 10")
    pair[0].send(do="start", options={"level": 4})
    assert [each.scene["badge"][:7] for each in pupils] == ["Level 1", "Level 5", "Level 3"]
    for _ in range(3):
        pair[0].press("Skip").press("Next puzzle")
    live.teacher.run("Challenge").run("Practice")
    assert pair[0].scene["marks"][:4] == ["skipped"] * 3 + ["now"]
    assert len(live.evidence()["Ada Byron"]) == 3


def test_a_set_of_questions_is_asked_and_a_bad_line_is_told_to_the_teacher(live, pair):
    live.teacher.run("Questions", typed="2 + 2\n3 + + 4")
    assert "Line 2" in live.teacher.scene["notice"]
    assert pair[0].screen["says"] == "You are in! Wait for your teacher."
    (live.home / "Doubles.questions.txt").write_text("4 + 4\n5 + 5")
    live.teacher.run("Questions", set="Doubles")
    (live.home / "Doubles.questions.txt").unlink()
    pair[0].answer("8").press("Next")
    live.crash()
    live.start()
    pair[0].come_back()
    assert pair[0].answer("10").right


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_every_lesson_is_taught_to_its_end_and_its_guess_waits_for_the_teacher(live, path):
    ada = live.join("Ada Byron")
    live.teacher.run("Lesson", notebook=title_of(path))
    (guess,) = live.room.task._asked().values()
    ada.answer(guess.questions[0].right).send(do="move", kind="mark")
    assert [note["text"][:10] for note in ada.scene["notes"]] == ["Your guess"]
    assert [(says, right) for _, says, right in live.projector.charts[0]] == [("1", False)]
    live.teacher.do("Show the answer")
    assert live.projector.charts[0][0][2]
    assert ada.press("Was I right?").scene["notes"][0]["tone"] == "good"
    while "last page" not in live.teacher.words:
        live.teacher.do("Next page")
        assert ada.items
        assert all(chart[0][2] for chart in live.projector.charts)  # the answer stays shown
        assert ada.screen["says"] == live.projector.screen["says"] == ""
    assert not any(each in "".join(ada.sent) for each in ("Run All", ".ipynb", "down the page"))
    assert sorted(each.name for each in live.home.iterdir() if ".live" not in each.name) == [
        "4B.classbook",
        "class.csv",
    ]


def test_a_teachers_own_notebook_keeps_each_pupils_work_and_sends_nothing_of_the_teachers(
    live, pair
):
    (ada, ben), picture = pair, b"\x89PNG mine"
    (live.home / "pizza.png").write_bytes(picture)
    (live.home.parent / "private.png").write_bytes(b"\x89PNG not for them")
    write(
        live,
        new_markdown_cell(
            "Hello <!-- SECRET --> ![](pizza.png) ![](../private.png) ![](class.csv)"
        ),
        new_markdown_cell("SECRET", metadata={"tags": ["teacher"]}),
        new_code_cell("%matplotlib inline\nimport random\nfrom mathgames_widgets import *"),
        new_code_cell("n = random.randint(1, 999)  # SECRET\nQuiz(Question(f'{n} + 0?', n))"),
        new_code_cell("Classbook('4B')"),
        new_markdown_cell("## Then"),
        new_code_cell("fold('Open me', explain('123456 + 654321'))"),
        new_code_cell("MinusPlusus(['Red'], autosave='game.json')"),
    )
    live.teacher.run("Lesson", notebook="Mine", pace="Each at their own pace")
    assert "Pupils do not see its Classbook" in live.teacher.words
    ada.answer(ada.scene["prompt"].split()[0]).press("Next page")
    ada.press("Roll")
    ben.press("Next page")
    assert ("Roll" in ada.labels, "Roll" in ben.labels) == (False, True)
    sent = "".join(ada.sent)
    assert sent.count("data:image") == sent.count(base64.b64encode(picture).decode()) == 1
    assert not any(each in sent for each in ("SECRET", "777777"))
    ada.press("Open me")
    assert "777777" in ada.sent[-2]
    live.crash()
    live.start()
    ada.come_back()
    assert "Roll" not in ada.labels
    ada.press("Back")
    assert ada.right
    live.teacher.do("Bring everybody here", "Next page")
    ada.say(**ada.numbered({"do": "turn_to", "key": ada.board["key"][:-1] + "steps", "step": 0}))
    assert (ada.screen["where"], ada.screen["actions"]) == ("Page 2 of 2", [])
    assert not (live.home / "game.json").exists()


@pytest.mark.parametrize(
    ("cell", "says"),
    [("1 / 0", "Cell 2 of Mine cannot be run. ZeroDivisionError"), ("x = 1", "nothing to show")],
)
def test_a_notebook_that_will_not_run_is_told_to_the_teacher_and_the_class_goes_on(
    live, pair, cell, says
):
    write(live, new_code_cell(cell))
    live.teacher.run("Practice").run("Lesson", notebook="Mine")
    assert says in live.teacher.scene["notice"]
    assert pair[0].screen["title"] == "Practice"


def test_a_damaged_notebook_is_refused_and_not_taught_in_part(live):
    write(live, new_code_cell("1"))
    path = live.home / "mine.ipynb"
    path.write_text(path.read_text().replace('"markdown"', '"Markdown"'))
    assert "cannot be read" in live.teacher.run("Lesson", notebook="mine").scene["notice"]
