import json
import random

import pytest

from mathgames_widgets import Homework
from mathgames_widgets.registry import kinds
from tests.school import OWN, RIGHT, Child, set_homework


@pytest.fixture
def sit(tmp_path):
    def sit(top="", names="Ada", name=None, toml=OWN):
        set_homework(tmp_path, toml.format(top=top), names)
        (notebook,) = (tmp_path / "week/pupils").iterdir()
        return Child(notebook, tmp_path / "home", name)

    return sit


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        (["7"], 4),
        (["hint", "7"], 4),
        (["12", "7"], 3),
        (["12", "12", "banana", "", "7"], 3),  # a repeat and what cannot be read cost nothing
        (["hint", "hint", "7"], 3),
        (["12", "17", "7"], 2),
        (["12", "17", "hint", "hint", "hint", "7"], 1),
        (["12", "17", "1", "7"], 0),
        (["7", "12"], 4),
    ],
)
def test_the_rule_for_partial_credit(sit, moves, points):
    assert sit().answer(0, *moves).points[0] == points


def test_any_right_answer_counts_in_steps_too_and_a_short_equation_earns_half(sit):
    child = sit(toml=OWN + '[[task]]\nkind = "longest"\ndice = "1 2 3 1 5 +"\ntwo_digit = false')
    child.answer(1, "9 − 7 = 2", "start_again", "2 × 7 = 14", "14 - 4").answer(3, "1 + 2 = 3")
    assert child.points == [0, 4, 0, 0.5]


def test_feedback_at_once_names_the_slip_and_shows_a_solution_only_at_the_end(sit):
    child = sit()
    assert "the answer comes next" in child.answer(0, "12").said
    assert "Hint 3 of 3" in child.answer(0, "hint", "hint", "hint").said
    assert "no more hints" in child.answer(0, "hint").said
    assert "Put 7" not in json.dumps(child.answer(0, "17").scene)
    assert "Put 7 in the gap" in child.answer(0, "3").said
    assert not child.answer(2, "true").scene["open"]  # one try at a choice


@pytest.mark.parametrize("kind", kinds())
def test_held_feedback_looks_the_same_for_a_right_and_a_wrong_answer(tmp_path, kind):
    set_homework(tmp_path, f'feedback = "held"\n[[task]]\nkind = "{kind}"\nlevel = 3', "Ada")
    scenes = []
    for right in (True, False):
        child = Child(tmp_path / "week/pupils/Ada.ipynb", tmp_path / str(right))
        puzzle = child.sheet.items[0].puzzle
        wrong = [
            "99",
            f"{puzzle.answer}9",
            "1/99",
            "1 + 1 = 99",
            "1 + 99",
            " ".join(puzzle.shown),
            *"<>",
            "true",
            "false",
            "red",
            "blue",
        ]
        answer = (
            puzzle.answer
            if right
            else next(w for w in wrong if puzzle.check(w).kind not in ("correct", "unreadable"))
        )
        scene = child.answer(0, answer).scene
        assert child.said.startswith(
            f"Your answer is saved: {puzzle.worded(answer)!s}. Your teacher will mark it."
        )
        assert child.points[0] == right
        scenes.append(
            {
                **scene,
                **dict.fromkeys(("copy", "typed", "speech")),
                "notes": [{**n, "text": ""} for n in scene["notes"]],
            }
        )
    assert scenes[0] == scenes[1]


def test_with_held_feedback_the_last_answer_counts(sit):
    child = (
        sit('feedback = "held"')
        .answer(0, "12", "start_again", "7")
        .answer(1, RIGHT[1], "start_again", "9 + 2")
    )
    assert child.points == [4, 0, 0]


def test_work_is_kept_by_name_and_a_restart_goes_on_from_it(sit):
    child = sit(names=None, name="Ada Byron").answer(0, "7")
    second = sit(names=None)
    assert (second.scene["copy"], second.picks) == (None, ["Ada Byron"])
    assert second.choose("I am Ada Byron").scene["number"] == 1
    child.send(do="leave").send(do="name", what="Ben").answer(1, RIGHT[1])
    again = sit(names=None)
    assert (again.scene["copy"], again.picks) == (None, ["Ada Byron", "Ben"])
    assert again.send(do="name", what=" ada  BYRON").scene["marks"] == ["right", "", ""]


def test_two_desks_and_a_browser_lose_nothing_of_each_others(sit, tmp_path):
    one, other = sit(), sit()
    elsewhere = Child(one.notebook, tmp_path / "tablet").answer(2, "false")
    one.answer(0, "7")
    other.answer(1, RIGHT[1])
    one.send(do="found", receipt=1, works=["junk", elsewhere.scene["copy"]["text"]])
    assert sit().scene["marks"] == ["right"] * 3


@pytest.mark.parametrize(
    "damage", ['{"format": "mathga', '{"format": "mathgames answers", "version": 2}']
)
def test_a_file_that_cannot_be_read_is_left_alone_and_saving_goes_on(sit, tmp_path, damage):
    child = sit().answer(0, "7")
    (kept,) = (tmp_path / "home").iterdir()
    kept.write_text(damage)
    child.answer(1, RIGHT[1])
    assert sit().scene["marks"] == ["right", "right", ""]
    assert damage in [path.read_text("utf-8") for path in (tmp_path / "home").iterdir()]


def test_later_work_in_the_notebook_is_left_alone(sit):
    scene = (
        sit()
        .send(do="found", receipt=1, works=['{"format": "mathgames answers", "version": 2}'])
        .scene
    )
    assert scene["keeping"]["paused"]
    assert "newer" in scene["warning"]


def test_random_late_and_malformed_messages_leave_what_is_saved_equal_to_what_is_shown(sit):
    child, luck = sit(names=None), random.Random(1)
    junk = [
        None,
        True,
        -1,
        0,
        1,
        2,
        1.5,
        "",
        "7",
        "12",
        "true",
        "7 × 2 = 14",
        "\ud800",
        "9" * 600,
        [],
        ["{}"],
        {},
    ]
    for _ in range(1500):
        message = {key: luck.choice(junk) for key in ("to", "what", "works", "receipt")}
        do, kind = (
            luck.choice(["move"] * 5 + ["go", "name", "leave", "found", None]),
            luck.choice(["answer", "hint", "start_again", "skip"]),
        )
        child.send(
            **message | ({"what": luck.choice(["Ada", "", 3])} if do == "name" else {}),
            do=do,
            kind=kind,
            turn=child.scene["turn"] - (luck.random() < 0.2),
        )
        json.dumps(child.scene, ensure_ascii=False).encode()
    child.send(do="name", what="Ada")
    assert child.progress == sit(names=None, name="Ada").progress
    assert any(at.attempts for at in child.progress)


def test_an_edited_notebook_gets_a_sentence(sit):
    stored = json.dumps(sit().sheet.stored())
    for edited in (
        stored[:-9],
        stored.replace('"target": 10', '"target": 999'),
        stored.replace("cards", "x"),
    ):
        with pytest.raises(ValueError, match="This homework will not open.*Ask your teacher"):  # noqa: RUF043
            Homework(edited)


def test_a_misspelt_name_can_be_mended_but_not_swapped_for_another(sit):
    child = sit(names=None, name="Ada Byrn").answer(0, "7")
    assert "different name" in child.send(do="leave").send(do="name", what="Ben", respell=True).said
    child.send(do="name", what="Ada Byron", respell=True)
    assert (child.scene["pupil"], child.scene["marks"][0]) == ("Ada Byron", "right")
