"""What every board may say, held against seeded states of every game and kind of puzzle."""

import json
import operator
import random
import re
from functools import cache
from itertools import product
from statistics import mean

import pytest

from mathgames_widgets import ClassChallenge, ExpressionBuilder, Question, explain
from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.arithmetic.expression import signed
from mathgames_widgets.chance import Chance
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.math_maze.game import MathMazeGame
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from mathgames_widgets.registry import kinds
from tests.play.playing import PLAYERS, Playing, step
from tests.scenes import (
    KINDS,
    NUMBER,
    TwoTries,
    assert_keeps_the_answer,
    numbers,
    puzzles,
    value,
    written,
    wrong_answers,
)
from tests.sitting import Screen, Sitting

SIDE = rf"\(*{NUMBER}\)*(?: [+−×÷] \(*{NUMBER}\)*)*"
HOLDS = {
    **dict.fromkeys(["=", "is", "makes"], operator.eq),
    **dict.fromkeys(["<", "is less than", "is further left than"], operator.lt),
    **dict.fromkeys([">", "is more than", "is further right than"], operator.gt),
    "≤": operator.le,
    "≥": operator.ge,
}
CLAIM = re.compile(f"({SIDE}) ({'|'.join(HOLDS)}) ({SIDE})")


def answered(puzzle, *answers, **options):
    screen = Screen(TwoTries(puzzle, **options))
    for each in answers:
        screen.send(do="move", kind="answer", what=each)
    return screen.scene


@cache
def puzzle_scenes(kind):
    return [
        answered(puzzle, answer)
        for puzzle in puzzles(kind)
        for answer in [puzzle.right, *wrong_answers(puzzle)]
    ]


@cache
def game_scenes(player):
    scenes = []
    for seed, (players, options) in enumerate(player.TABLES):
        sitting, chance = Playing(player.GAME, players, seed, **options), random.Random(seed)
        for _ in range(80):
            scenes.append(sitting.scene)
            if sitting.scene["over"]:
                break
            step(player, sitting, chance)
    return scenes


def other_scenes():
    """The builder, a class challenge, and Sam's slip once it is mended."""
    builder = Screen(ExpressionBuilder([8, 3, 8, 3], 24)._activity)
    for line in ("8 ÷ 3 = 3", "8 ÷ 3 = 8⁄3", "3 − 8⁄3 = 1⁄3", "8 ÷ (1⁄3)"):
        yield builder.press("Check", line).scene
    games = dict.fromkeys(["minus_plusus", "math_maze"], "original") | {"math_eclipse": "signed"}
    for game, version in games.items():
        teacher = Screen(ClassChallenge(game, version=version, seed=1)._activity)
        teacher.send(do="begin")
        for answer in teacher.activity.tally.hunt.position.answers:
            yield teacher.press("Check", answer.text).scene
    untrue = kinds()["true_or_false"].pose("8 + 4 = 12 + 5")
    yield answered(untrue, "false", slip="answer_comes_next")


@cache
def every_scene():
    games = (scene for player in PLAYERS for scene in game_scenes(player))
    return [*games, *(scene for kind in KINDS for scene in puzzle_scenes(kind)), *other_scenes()]


def notes(tone, scenes):
    return [note for scene in scenes for note in scene["notes"] if note["tone"] == tone]


def sentences(text):
    return re.findall(r"[^.?!]+[.?!]", text)


def test_green_means_true():
    green = (text for note in notes("good", every_scene()) for text in written(note))
    claims = {claim for text in green for claim in CLAIM.findall(text)}
    assert len(claims) > 500
    assert [(a, says, b) for a, says, b in claims if not HOLDS[says](value(a), value(b))] == []


def how_to_answer(puzzle):
    """All that is set out to answer with."""
    ((piece, pieces),) = worded(puzzle.pieces((), "")).items()
    if piece == "question":
        line = pieces["line"] or {}
        return json.dumps([pieces["keypad"], pieces["choices"], line.get("arcs"), line.get("walk")])
    if piece == "dice":
        return json.dumps(pieces["rail"])
    cards = [value(card["face"]) for card in pieces["cards"]]
    others = [sign for sign in pieces["signs"] if sign not in "+−×÷"]
    return json.dumps([bool(pieces["laid"]) or cards == sorted(cards), others, pieces["at_fault"]])


@pytest.mark.parametrize("kind", KINDS)
def test_keys_and_choices_are_the_same_whatever_the_answer(kind):
    for choosing in (False, True):
        alike = [each for each in puzzles(kind) if bool(each.choices) == choosing]
        assert len(set(map(how_to_answer, alike))) == bool(alike)


@pytest.mark.parametrize("kind", ["true_or_false", "relation"])
def test_the_shape_of_a_statement_does_not_tell_whether_its_sides_are_equal(kind):
    made = [kinds()[kind].make(1 + seed % 3, Chance(seed)).question for seed in range(240)]
    equal = {shape: [] for shape in [(True, False), (False, True), (False, False)]}
    for each in made:
        shape = str(each.left).isdigit(), str(each.right).isdigit()
        equal[shape].append(each.left.value == each.right.value)
    assert all(0.15 < mean(each) < 0.7 for each in equal.values())


def test_the_ends_of_a_line_do_not_tell_where_the_token_lands():
    for start, dice in product(range(-15, 11), (1, 2)):
        landings = [kinds()["land"](start, roll) for roll in product(range(1, 7), repeat=dice)]
        lines = [each.pieces((), "")["question"]["line"] for each in landings]
        ((low, high),) = {(line["low"], line["high"]) for line in lines}
        assert low <= start < start + 6 * dice <= high


@pytest.mark.parametrize("kind", KINDS)
def test_while_a_try_is_left_a_refusal_keeps_the_answer(kind):
    refused = [(puzzle, each) for puzzle in puzzles(kind) for each in wrong_answers(puzzle)]
    assert len(refused) > 5
    for puzzle, wrong in refused:
        scene, verdict = answered(puzzle, wrong), puzzle.check(wrong)
        (note,) = scene["notes"]
        if kind in ("reach", "three_cards", "brackets"):  # the answer is a sum, and no number
            assert puzzle.right not in " ".join(written(note))
            continue
        worked = explain(verdict.tree or puzzle.question)
        secrets = numbers(puzzle.right, *(signed(step.result) for step in worked.steps))
        known = f"{puzzle!r} {wrong} 0"
        if kind == "missing":  # a way may part the 47 that is shown into 40 and 7
            tens = {str(int(face) // 10 * 10) for face in puzzle.shown if face.isdigit()}
            known += " " + " ".join(tens - {puzzle.right})
        if kind in ("land", "chance"):  # the dice's total, or the number of rolls
            known += f" {puzzle.question.right} 6 36"
        assert_keeps_the_answer(note, known, secrets)
        if walk := (scene["pieces"].get("question", {}).get("line") or {}).get("walk"):
            assert puzzle.right not in [signed(hop["to"]) for hop in walk["hops"]]


def test_the_scales_tip_but_keep_the_answer():
    gap = kinds()["missing"].pose("27 + 15 = □")
    for scene in (
        answered(gap, "32", blocks=True),
        answered(gap, blocks=True, slip="drops_the_carry"),
    ):
        assert re.findall(r">(42|\?)<", scene["scales"]) == ["?", "?"]
    assert ">42<" in answered(gap, "42", blocks=True)["scales"]
    sign = kinds()["relation"].pose("3 + 4 □ 8")
    assert answered(sign, "=", blocks=True)["scales"] == answered(sign, blocks=True)["scales"]


@pytest.mark.parametrize("said", [12, 13, 15, 16, 21])
def test_a_game_keeps_the_answer_while_anyone_can_score_with_it(said):
    def dice(players):
        return Sitting(MinusPlususGame, players, rolls=["2 7 1 4 2 3 5 6 ×"]).press("Roll")

    claim = f"2 × 7 = {said}"
    race = dice(["Ann", "Bo"]).move(0, "call").press("Check", claim)
    maze = Sitting(
        MathMazeGame, ["Ann", "Bo"], hands=[[7, 3]], reds=[2], rolls="×", open_hands=True
    )
    duel = Sitting(MathEclipseGame, ["Ann", "Bo"], deal=[(7, 1)], rolls=[(3, 4)])
    duel.press("Flip").press("Check", "7").press("Flip").press("Check", "1").press("Roll")
    for sitting in (
        race,
        dice(["Ann"]).press("Check", claim),
        maze.press("Roll").press("Check", claim),
        duel.press("Check", str(said)),
    ):
        (note,) = sitting.scene["notes"]
        assert_keeps_the_answer(note, claim, {"14"})
    assert [hop["to"] for hop in duel.scene["mats"][0]["walk"]["hops"]] == [8]
    (last,) = race.move(1, "call").press("Check", claim).scene["notes"]
    assert "14" in numbers(*written(last))


def test_once_no_try_is_left_the_slip_is_shown_beside_the_right_way():
    gap = kinds()["missing"].pose("2 × 7 = □")
    slip, solution = answered(gap, "3", "12")["notes"]
    assert "2 × 7 is 14" in slip["text"]
    assert len(slip["beside"]["columns"]) == 2
    assert (solution["text"], solution["lines"]) == ("Put 14 in the gap: 2 × 7 = 14.", [])
    assert answered(Question("?", 5), "1", "2")["notes"][0]["text"] == "Not this time."


def test_notes_are_short():
    first_misses = (scene for scene in every_scene() if scene.get("tries", 0) < 2)
    refusals = {note["text"] for note in notes("nearly", first_misses)}
    assert len(refusals) > 100
    for text in refusals:
        teaching = re.sub(rf"Not (yet|this time|{NUMBER})\.|\w+ sits? out this round\.", "", text)
        assert len(sentences(teaching)) <= 2, text
    for scene in every_scene():
        assert sum(len(note["text"]) for note in scene["notes"]) <= 220, scene["notes"]


@pytest.mark.parametrize("player", PLAYERS, ids=lambda player: player.GAME.name)
def test_one_line_says_whose_turn_it_is_and_what_to_do(player):
    doing = r"(?i)\b(press|tap|find|lay|write|roll|pick|make|throw|flip|put|hop|pass)\b|…$"
    for scene in game_scenes(player):
        prompt, seats = scene["prompt"], zip(scene["players"], scene["seats"], strict=True)
        if not scene["over"]:
            assert all(who["name"] in prompt for who, seat in seats if seat["active"]), prompt
            assert re.search(doing, prompt), prompt
        assert len(prompt) <= 70, prompt
