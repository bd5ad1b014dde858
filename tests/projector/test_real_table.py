import pytest

from mathgames_widgets import (
    math_maze,
    minus_plusus,
)
from mathgames_widgets.projector.real_table import RealTableTool
from tests.projector.teacher import Teacher


def table(game, *texts):
    return Teacher(RealTableTool(game)).press("Done", list(texts))


@pytest.mark.parametrize(
    ("teacher", "solutions"),
    [
        (table("minus_plusus", "1 2 3 1 5 6 + ×"), minus_plusus.solve("1 2 3 1 5 6 + ×")),
        (table("math_maze", "7, 5 9 2 4", "1 0"), math_maze.solve([7, 5, 9, 2, 4], 10)),
    ],
    ids=["dice", "hand"],
)
def test_a_real_table_gives_the_solvers_answers_and_each_only_when_asked(teacher, solutions):
    texts = list(map(str, solutions))
    assert len(texts) > 3
    for place, text in enumerate(texts):
        assert f" {text} " not in teacher.sent.replace(texts[place - 1] if place else "?", "")
        teacher.press("Next answer" if place else "Show an answer")
        assert teacher.said.startswith(f"Answer {place + 1} of {len(texts)}: {text} ")
        assert teacher.steps[0] == text
        laid = "".join(face for group in teacher.scene["laid"] for face in group["faces"])
        assert laid == text.replace(" ", "")
    assert "Next answer" not in teacher.labels
    assert teacher.press("Previous answer").steps[0] == texts[-2]


def test_a_shorter_one_skips_to_the_first_with_fewer_dice():
    firsts = {}
    for row in minus_plusus.solve("12345+<"):
        firsts.setdefault(row.points, str(row))
    teacher = table("minus_plusus", "12345+<").press("Show an answer")
    seen = [teacher.steps[0]]
    while "A shorter one" in teacher.labels:
        seen.append(teacher.press("A shorter one").steps[0])
    assert seen == list(firsts.values())


def test_the_version_decides_what_counts():
    teacher = table("minus_plusus", "1 2 3 +")
    assert teacher.press("Show an answer").said == "There is no answer. It cannot be done."
    teacher.press("Change").send(do="pick", option="version", value="simplified")
    assert teacher.press("Done", ["1 2 3 +"]).reveal_all("Show an answer")[0][0] == "2 + 1 = 3"


def test_a_real_duel_is_worked_throw_by_throw():
    assert table("math_eclipse", "4", "-6", "1 2", "5 3 6 1").reveal_all("Show an answer")[:5] == [
        ["5 + 3 = 8", "−6 + 6 = 0", "0 + 2 = 2", "−6 + 8 = 2"],
        ["6 + 1 = 7", "2 + 7 = 9"],
        ["1 + 2 = 3", "4 + 3 = 7"],
        ["7 < 9"],
        ["−6 + 6 = 0", "26 of 36 rolls", "13⁄18"],
    ]


def test_two_cards_alone_give_what_could_happen():
    teacher = table("math_eclipse", "−8", "−2", "", "")
    *before, odds = teacher.reveal_all("Show an answer")
    assert before == [["−8 < −2"], ["−8 + 2 = −6", "−8 + 12 = 4"], ["−2 + 2 = 0", "−2 + 12 = 10"]]
    rolls = [a + b for a in range(1, 7) for b in range(1, 7)]
    assert sum(-8 + mine > -2 + theirs for mine in rolls for theirs in rolls) == 35
    assert (odds[0], teacher.scene["notes"][0]["lines"][0]["why"]) == (
        "about 3%",
        "Blue wins. The exact chance is 35⁄1296.",
    )


@pytest.mark.parametrize(
    ("game", "texts", "says"),
    [
        ("minus_plusus", [" "], "Tap in some dice"),
        ("minus_plusus", ["1 2 < >"], "just one of"),
        ("minus_plusus", ["1" * 11], "at most 10 dice"),
        ("minus_plusus", ["1 two"], "cannot read “t”"),
        ("math_maze", ["", "10"], "cards of the hand first"),
        ("math_maze", ["1 2", ""], "Press Target"),
        ("math_maze", ["1 11", "5"], "Hand: there is no 11. Choose from 1 to 10."),
        ("math_maze", ["1 " * 31, "5"], "room for 30, not 31"),
        ("math_maze", ["1", "-5"], "whole number of up to 3 digits"),
        ("math_maze", ["1" * 501, "5"], "500"),
        ("math_eclipse", ["3", "", "", ""], "Press Red’s card"),
        ("math_eclipse", ["0", "1", "", ""], "there is no 0"),
        ("math_eclipse", ["3", "5", "7", ""], "there is no 7"),
        ("math_eclipse", ["3", "5", "1", ""], "Blue’s 3 rolls 2 dice. You tapped in 1."),
        ("math_eclipse", ["3", "5", "1 2", "1 2 3"], "Red’s 5 rolls 2 dice. You tapped in 3."),
        ("math_eclipse", ["3", "5", "1 2 3", ""], "Blue’s 3 rolls 2 dice. You tapped in 3."),
        ("math_eclipse", ["3", "-5", "1 2", ""], "Red rolls first"),
        ("math_eclipse", ["-5", "3", "6 6", "1 2"], "2 dice, and 1 more if it gets out"),
        ("math_eclipse", ["-9", "3", "1 2", "1 2"], "Blue is stuck"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_its_cause(game, texts, says):
    teacher = table(game, *texts)
    assert says in teacher.said
    assert teacher.scene["choosing"]
