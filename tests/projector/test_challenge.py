import random
from fractions import Fraction
from itertools import permutations

import pytest

from mathgames_widgets.chance import Chance
from mathgames_widgets.projector.challenge import ChallengeTool, huntings
from tests.math_maze import brute_force as cards
from tests.minus_plusus import brute_force as dice
from tests.projector.teacher import Teacher

HUNTING = huntings()
HUNTS = [(game, version) for game, hunting in HUNTING.items() for version in hunting.versions]


def challenge(game="minus_plusus", version="original", seconds=120):
    teacher = Teacher(ChallengeTool(game, version, seconds, 1, now=lambda: teacher.time))
    teacher.time = 0
    teacher.send(do="begin")
    return teacher, [answer.text for answer in teacher.activity.tally.hunt.position.answers]


def written(tree, hand):
    if isinstance(tree, int):
        return str(hand[tree])
    return f"({written(tree[0], hand)} {tree[1]} {written(tree[2], hand)})"


def every_call(game, version, position):
    """By brute force, each way to say each answer, and which answer that is."""
    faces = position.pieces[0]["faces"]
    if game == "minus_plusus":
        *faces, relation = faces
        for text in dice.quick_statements(faces, relation, version == "original"):
            yield text, dice.identity(text)
        return
    plain = str.maketrans("−⁄", "-/")
    *hand, target = (Fraction(f.translate(plain)) for f in [*faces, *position.pieces[1]["faces"]])
    for size in (1, 2, 3):
        for places in permutations(range(len(hand)), size):
            for tree in cards.trees(places, "+−" if version == "simplified" else "+−×÷"):
                try:
                    if cards.steps(tree, hand)[-1] == target:
                        yield written(tree, hand), cards.steps(tree, cards.LETTERS)[-1]
                except ZeroDivisionError:
                    continue


# Math Eclipse's brute force is with its versions.
@pytest.mark.parametrize(("game", "version"), [hunt for hunt in HUNTS if hunt[0] != "math_eclipse"])
def test_every_true_call_is_new_or_a_repeat_as_brute_force_says(game, version):
    teacher, answers = challenge(game, version)
    tally, seen = teacher.activity.tally, set()
    calls = list(every_call(game, version, tally.hunt.position))
    random.Random(1).shuffle(calls)
    for text, identity in calls:
        note = tally.call(text)
        assert note["tone"] == ("plain" if identity in seen else "good"), text
        seen.add(identity)
    assert len(calls) > len(seen) == len(answers) == len(tally.found)


@pytest.mark.parametrize(("game", "version"), HUNTS)
def test_every_challenge_has_10_to_40_answers(game, version):
    positions = [HUNTING[game].begin(version, Chance(seed)).position for seed in range(25)]
    assert all(10 <= len(position.answers) <= 40 for position in positions)
    assert len({str(position.pieces) for position in positions}) > 20
    if version == "simplified" and game == "minus_plusus":
        assert all(dice.is_gentle(a.text) for position in positions for a in position.answers)


@pytest.mark.parametrize("game", HUNTING)
def test_a_challenge_counts_and_keeps_the_missed_ones_until_asked(game):
    teacher, answers = challenge(game)
    *others, first = answers

    def told():
        sent = teacher.sent
        return {text for text in others if f'"{text}"' in sent or f" {text} " in sent}

    assert teacher.press("Check", first).said == f"Yes! {first} is a new one."
    assert teacher.press("Check", first).said == f"True, but we have {first} already."
    assert teacher.scene["tally"]["text"] == f"We found 1 of {len(answers)}."
    teacher.send(do="explain", place=1).send(do="show_missed").send(do="show_missed", every=True)
    assert not told()
    teacher.press("Finish").press("Keep looking").press("Finish")
    teacher.send(do="explain", place=1).send(do="call", what=others[0])
    assert not told()
    shown = teacher.press("Show one we missed").steps[0]
    assert told() == {shown}
    assert "Keep looking" not in teacher.labels
    wall = teacher.press("Show them all").scene["tally"]["wall"]
    assert sorted(chip["text"] for chip in wall) == sorted(answers)
    assert [chip["text"] for chip in wall if chip["found"]] == [first]
    assert teacher.press("New challenge").scene["tally"]["wall"] == []


def test_finding_them_all_ends_the_challenge():
    teacher, answers = challenge()
    for answer in answers:
        teacher.press("Check", answer)
    assert teacher.scene["tally"]["text"] == f"We found all {len(answers)}!"
    assert (teacher.labels, teacher.scene["clock"]) == (["New challenge"], None)


def test_a_wrong_call_is_explained_and_counts_for_nothing():
    teacher, _ = challenge("math_maze")
    low, next_, *_ = (card["face"] for card in teacher.scene["building"]["cards"]["cards"])
    assert teacher.press("Check", f"{low} - {next_}").said.startswith("Not yet. That makes −")
    total = int(low) - int(next_)
    assert "not finished" in teacher.press("Check", f"{low} - {next_} = {total}").said
    assert "cannot read" in teacher.press("Check", "ten").said
    assert teacher.scene["tally"]["wall"] == []


def test_choosing_again_loses_nothing_until_a_new_roll():
    teacher, answers = challenge()
    before = teacher.press("Check", answers[0]).scene
    teacher.send(do="choose").send(do="pick", option="game", value="math_maze")
    after = teacher.press("Back to the challenge").scene
    assert {**after, "turn": 0} == {**before, "turn": 0}


def test_the_clock_is_lengthened_or_turned_off_and_its_bell_stops_nothing():
    teacher, answers = challenge(seconds=120)
    teacher.time = 100
    assert teacher.press("Add a minute").scene["clock"] == {"left": 80, "seconds": 120}
    teacher.time = 500
    assert (teacher.scene["tip"], teacher.scene["wake_in"]) == (
        "Time is up! Any last answers?",
        None,
    )
    assert "new one" in teacher.press("Check", answers[0]).said
    assert teacher.press("Add a minute").scene["wake_in"] == 60
    assert teacher.press("No clock").scene["clock"] is None
    assert challenge(seconds=None)[0].scene["clock"] is None
