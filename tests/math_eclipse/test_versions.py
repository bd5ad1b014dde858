"""Our two versions: subtraction, and signed dice."""

import random
import re
from fractions import Fraction
from itertools import product

import pytest
import sympy

from mathgames_widgets import Bot, ClassChallenge, MathEclipse, RealTable, Replay, math_eclipse
from mathgames_widgets.arithmetic.line import Jump
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.play.game import Move
from mathgames_widgets.play.table import Table
from tests.math_eclipse import brute_force
from tests.projector.teacher import Teacher
from tests.scenes import assert_keeps_the_answer, numbers, written
from tests.sitting import Sitting

CARDS = list(math_eclipse.CARD_DICE)
TRUTHS = {"subtraction": brute_force.subtraction_odds, "signed": brute_force.signed_odds}


def rolled(version, cards, *rolls, **options):
    """A duel whose tokens are on their cards, and whose first dice have been rolled."""
    options |= {"version": version, "deal": [cards], "rolls": rolls, "duels": 1}
    game = Sitting(MathEclipseGame, ["Ann", "Bo"], **options)
    for card in cards:
        game.press("Flip")
        if game.state.phase == "place":
            game.press("Check", str(card))
    return game.press("Roll")


def choose(game, sign):
    return game.move(game.state.seat, "choose", sign)


@pytest.mark.parametrize("version", TRUTHS)
def test_the_odds_of_every_duel_match_a_brute_force(version):
    for pair in product(CARDS, CARDS):
        odds = math_eclipse.odds(*pair, version=version)
        assert (odds.win, odds.tie, odds.lose) == TRUTHS[version](*pair), pair


def test_the_other_solvers_mirror_the_printed_game():
    me, mirror = math_eclipse, {"version": "subtraction"}
    assert me.escape(6, **mirror).value == me.escape(-6, version="signed").value == Fraction(13, 18)
    assert me.escape(6, **mirror)._repr_html_().count("✓") == me.escape(-6)._repr_html_().count("✓")
    landings = me.landings(6, -2, **mirror).value
    assert landings == {-at: chance for at, chance in me.landings(-6, 2).value.items()}
    x, spread = sympy.Symbol("x"), me.generating_function(6, -2, **mirror).expand()
    assert {at: spread.coeff(x, at) for at in landings} == landings
    assert list(me.ranking(**mirror).value) == [-card for card in me.ranking().value]
    assert me.odds_map("positive", **mirror).value[3, 4] == me.odds(-3, -4).win_after_ties
    assert (me.move(3, 5, **mirror).value, me.move(5, -3, version="signed").value) == (-2, 8)
    assert "out of the positives" in me.odds(3, -4, **mirror).explain()._repr_html_()
    box = {**me.CARD_DICE, -3: "d12 then d4"}
    assert me.odds(3, -4, box, **mirror).win == me.odds(-3, 4, box).win != me.odds(-3, 4).win


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: MathEclipse(version="minus"), "'original', 'subtraction' or 'signed'"),
        (lambda: math_eclipse.odds(1, 2, version=[]), "version cannot be"),
        (lambda: math_eclipse.escape(-3, version="subtraction"), "not in the positives"),
        (lambda: MathEclipse(version="signed", rolls=[(1, 1)]), "No card can roll"),
        (lambda: MathEclipse(version="signed", rolls=[(1, 1)], deal=[(1, 2)]), "−1 2 −3 4 −5 6"),
        (lambda: math_eclipse.odds(1, 1, {1: "d6"}, version="subtraction"), "no card −1, whose"),
    ],
)
def test_bad_input_names_the_cause(make, says):
    with pytest.raises(ValueError, match=says):
        make()


@pytest.mark.parametrize("version", TRUTHS)
def test_whole_games_follow_the_rules_whatever_is_chosen(version):
    """Each duel is followed again from its faces and the choices, with plain integers."""
    way, seen = -1 if version == "subtraction" else 1, set()
    for seed in range(8):
        table = Table(MathEclipseGame(["A", "B"], {"version": version, "guided": False}), seed)
        chance, (low, high) = random.Random(seed), table.game.options.line
        while (state := table.state).phase != "over":
            sign = chance.choice("+−") if state.phase == "choose" else None
            table.play(Move(state.seat, state.phase, sign))
        for duel in state.played:
            at = [card.number for card in duel.cards]
            behind = [seat for seat in (0, 1) if way * at[seat] < 0 < way * at[1 - seat]]
            stuck = False
            for number, throw in enumerate(duel.throws):
                assert not stuck
                for place, face in enumerate(throw.faces):
                    if version == "signed":
                        assert face in brute_force.SIGNED_DICE[place]
                    at[throw.seat] += face if way > 0 and throw.signs[place] == "+" else -face
                    assert low <= at[throw.seat] <= high
                stuck = number == 0 and behind == [throw.seat] and way * at[throw.seat] < 0
            assert len(duel.throws) == (1 if stuck else 2 + len(behind))
            assert way * at[duel.winner] > way * at[1 - duel.winner]
            seen.add(len(duel.throws))
    assert seen == {1, 2, 3}


def test_a_subtraction_duel_goes_left_and_the_lower_number_wins():
    game = rolled("subtraction", (6, -2), (3, 5), (3, 4), (1, 4))
    assert "hop left" in game.scene["prompt"]
    assert "hopped over 0" in game.press("Check", "-3").said
    assert "went right" in game.press("Hint", "9").said
    assert game.press("Check", "-2").said == "Yes! 6 − 8 = −2: 6 hops to reach 0, then 2 more."
    assert game.scene["prompt"] == "Ann got out of the positives! Now roll step 2."
    game.press("Roll").press("Check", "-9").press("Roll").press("Check", "-7")
    assert "only at the digits" in game.move("anyone", "judge", 1).said
    assert "−9 is further left than −7" in game.move("anyone", "judge", 0).said
    assert game.scene["prompt"] == "Ann wins!"
    assert game.scene["rules"][-1].startswith("This version is our own.")


def test_each_signed_die_is_chosen_for_written_out_and_landed():
    game = rolled("signed", (5, 2), "−3 -4")
    assert [each["label"] for each in game.scene["signs"]] == ["Add −3", "Subtract −3"]
    assert "The roll is −3 and −4." in game.scene["speech"]
    for rung in range(4):
        assert ("Subtract −3." in game.press("Hint", "").said) == (rung == 3)
    assert choose(game, "×").scene["notice"]
    mat = choose(game, "−").scene["mats"][0]
    assert (mat["sum"], mat["token"], mat["arcs"]) == ("5 − (−3) = ?", 5, [])
    assert game.press("Hint", "").said.startswith("Hint 1 of 4")
    game.press("Check", "2")
    assert game.scene["notes"][0]["text"].startswith("Not yet. It looks as if")
    assert game.press("Check", "8").said == "Yes! 5 − (−3) = 8. Subtracting a negative goes right."
    assert [die["now"] for die in game.scene["mats"][0]["dice"][0]] == [False, True]
    assert "8 + (−4) = 4" in choose(game, "+").press("Check", "4").said
    assert game.scene["prompt"] == "Bo, roll your dice."


def test_the_signed_line_has_room_for_either_choice_and_does_not_tell_which_way():
    for card, signs in product((-10, 10), product("+−", repeat=2)):
        game, at = rolled("signed", (card, card), (6, -6)), card
        for sign, face in zip(signs, (6, -6), strict=True):
            ends = game.scene["low"], game.scene["high"]
            assert ends[0] <= at - 6 < at + 6 <= ends[1]
            assert (choose(game, sign).scene["low"], game.scene["high"]) == ends
            at += face if sign == "+" else -face
            game.press("Check", str(at))


def test_only_where_step_1_ends_decides_who_is_stuck():
    game = rolled("signed", (-2, 1), (4, 3), (6,), (6, -6), guided=False)
    assert choose(game, "−").scene["mats"][0]["stamp"] == ""
    assert "Ann did not get out" in choose(game, "+").said
    game = rolled("signed", (-2, 1), (4, 1), (6,), (6, -6), guided=False)
    choose(choose(choose(game, "+"), "+").press("Roll"), "−")
    assert [game.scene["mats"][0][key] for key in ("token", "stamp")] == [-3, "Got out!"]
    assert choose(choose(game.press("Roll"), "−"), "+").scene["prompt"] == "Ann wins!"


@pytest.mark.parametrize("start", [-7, -3, -1, 1, 2, 9])
def test_no_first_refusal_or_early_hint_states_the_landing(start):
    tried = [("signed", (face, 1), sign) for face in (-1, 2, -3, -5) for sign in "+−"]
    for version, faces, sign in [*tried, ("subtraction", (1, 2), ""), ("subtraction", (6, 3), "")]:
        amount = faces[0] if sign else sum(faces)
        end = start + amount if sign == "+" else start - amount
        for wrong in {end - 1, end + 1, end + 9, -end, 2 * start - end} - {end}:
            game = rolled(version, (start, start), faces)
            if sign:
                choose(game, sign)
            known, secret = f"{start} {amount} {faces} {wrong} 0", {str(end).replace("-", "−")}
            known = known.replace("-", "−")
            (note,) = game.press("Check", str(wrong)).scene["notes"]
            assert_keeps_the_answer(note, known, secret)
            walk = game.scene["mats"][0]["walk"]
            assert end not in [hop["to"] for hop in (walk["hops"] if walk else [])]
        for _ in range(3):
            (note,) = game.press("Hint", "").scene["notes"]
            said = re.sub(r"Hint \d of 4|\d+ hops?", "", " ".join(written(note)))
            assert numbers(said) & secret <= numbers(known), said
        assert secret <= numbers(game.press("Hint", "").said)


def test_a_jump_by_a_negative_begins_the_way_that_it_goes():
    assert [Jump(5, -3, sign).begun()["hops"][-1]["to"] for sign in "+−"] == [4, 6]


def test_a_bot_goes_right_with_every_signed_die():
    game = Sitting(MathEclipseGame, [Bot(), Bot()], version="signed", duels=4)
    while not game.scene["over"]:
        assert (game.scene["signs"], "Hint" in game.labels) == ([], False)
        game.wait()
    jumps = [jump for duel in game.state.played for each in duel.throws for jump in each.jumps]
    assert {jump.sign for jump in jumps} == {"+", "−"}
    assert all(jump.end > jump.start for jump in jumps)
    assert "if every die is used to go right" in game.press("What were the odds?").scene["speech"]


def test_the_form_starts_a_version_and_only_ours_are_named_in_a_file():
    game = Sitting(MathEclipseGame, ["Ann", "Bo"])
    assert "version" not in game.activity.saved.options
    players = [{"name": name, "bot": None} for name in ("Ann", "Bo")]
    for version, line in [("subtraction", (-22, 10)), ("signed", (-16, 16))]:
        scene = game.send(do="start", players=players, options={"version": version}).scene
        assert (scene["low"], scene["high"]) == line
        assert game.activity.saved.options["version"] == version


def test_a_signed_game_is_loaded_between_two_dice_and_replayed(tmp_path):
    game, file = rolled("signed", (5, 2), (-3, -4), (2, 1)), tmp_path / "game.json"
    choose(game, "−").press("Check", "2").press("Check", "8")
    file.write_bytes(game.activity.saved.written())
    assert MathEclipse.load(file)._scene["prompt"].startswith("Ann, will you add −4")
    choose(game, "+").press("Check", "4").press("Roll")
    choose(choose(game, "+").press("Check", "4"), "+").press("Check", "5").move(
        "anyone", "judge", 1
    )
    file.write_bytes(game.activity.saved.written())
    teacher = Teacher(Replay(file)._activity)
    assert "Ann said 2 for 5 − (−3)." in teacher.sent
    assert ["5 − (−3) = 8", "8 + (−4) = 4"] in teacher.reveal_all("What was possible?")


@pytest.mark.parametrize(
    ("version", "tapped", "first", "last"),
    [
        ("subtraction", ["3", "5", "1 6", "2 2"], ["1 + 6 = 7", "3 − 3 = 0"], "−4 < 1"),
        ("signed", ["3", "5", "-1 5", "2 −4"], ["3 − (−1) = 4", "4 + 5 = 9"], "9 < 11"),
    ],
)
def test_a_real_table_takes_each_version(version, tapped, first, last):
    teacher = Teacher(RealTable("math_eclipse")._activity)
    teacher.send(do="pick", option="version", value=version).send(do="done", what=tapped)
    answers = teacher.reveal_all("Show an answer")
    assert (answers[0][:2], answers[2]) == (first, [last])
    teacher.press("Change").send(do="pick", option="game", value="minus_plusus")
    assert teacher.scene["choices"][0]["chosen"] == "original"


def challenge(version, seed):
    teacher = Teacher(ClassChallenge("math_eclipse", version=version, seed=seed)._activity)
    return teacher.press("Flip"), teacher.activity.tally.hunt


@pytest.mark.parametrize(("version", "seed"), list(product(["original", *TRUTHS], range(3))))
def test_a_class_that_calls_every_way_in_any_order_finds_them_all(version, seed):
    teacher, hunt = challenge(version, seed)
    if version == "signed":
        calls = product(*(["", f"+({face})", f"-({face})"] for face in reversed(hunt.rolled)))
    else:
        sign = "+" if version == "original" else "-"
        calls = product(["", *(f"{sign}{face}" for face in range(1, 7))], repeat=4)
    right = [call for call in calls if eval(f"{hunt.start}{''.join(call)}") == hunt.goal]
    different = {tuple(sorted(filter(None, call))): call for call in right}
    assert teacher.scene["tally"]["text"] == f"We found 0 of {len(different)}."
    assert 10 <= len(different) <= 40
    for call in different.values():
        teacher.press("Check", f"{hunt.start}{''.join(call)}")
    assert teacher.scene["tally"]["text"] == f"We found all {len(different)}!"


def test_a_wrong_call_is_told_why():
    teacher, hunt = challenge("original", 1)
    start, faces = hunt.start, [face for __, face in hunt.ways[0]]
    assert "new one" in teacher.press("Check", " ".join(map(str, faces))).said
    again = " + ".join(map(str, [start, *reversed(faces)]))
    assert "repeat" in teacher.press("Check", f"{again} = {hunt.goal}").said
    for call, says in [
        (f"{start} + 7", "No die shows 7"),
        (f"{start} − 2", "every die is added"),
        ("1 1 1 1 1", "That is 5 dice"),
        (f"{start} × 2", "and then give each die"),
        ("30 + 1", "and then give each die"),
        ("1 1", "and the goal is"),
    ]:
        assert says in teacher.press("Check", call).said
    assert len(teacher.scene["building"]["question"]["line"]["arcs"]) == 1
    teacher, hunt = challenge("signed", 1)
    twice = f"{hunt.start}" + f" + ({hunt.rolled[0]})" * 2
    assert "Use it once" in teacher.press("Check", twice).said
