"""The tools for the front of the class, with no browser."""

import base64
import json
import random
import shutil
from itertools import permutations
from pathlib import Path

import pytest

from mathgames_widgets import (
    ClassChallenge,
    MinusPlusus,
    Practice,
    RealTable,
    Replay,
    math_maze,
    minus_plusus,
)
from mathgames_widgets.classroom.front import shelf
from mathgames_widgets.classroom.front.challenge import Challenge
from mathgames_widgets.classroom.front.games import HUNTING
from mathgames_widgets.classroom.front.real_table import TableHelper
from mathgames_widgets.classroom.front.replay import Replayer, Showing
from mathgames_widgets.play import record
from mathgames_widgets.play.chance import Chance
from tests.math_maze import brute_force as cards
from tests.minus_plusus import brute_force as dice
from tests.play.test_every_game import JUNK, TABLES, played

TESTS = Path(__file__).parents[1]
SAMPLES = sorted(TESTS.glob("*/samples/*_v1.json"))
HUNTS = [(game, version) for game, hunting in HUNTING.items() for version in hunting.versions]


class Teacher:
    def __init__(self, easel):
        self.easel = easel

    @property
    def scene(self):
        return self.easel.scene()

    @property
    def sent(self):
        """All that a browser is told."""
        return json.dumps(self.scene, ensure_ascii=False, allow_nan=False)

    @property
    def labels(self):
        return [action["label"] for action in self.scene["actions"]]

    @property
    def said(self):
        return self.scene["notice"] or " ".join(note["text"] for note in self.scene["notes"])

    @property
    def steps(self):
        return ["".join(line["pieces"]) for line in self.scene["notes"][0]["lines"]]

    def send(self, **message):
        self.easel.receive({"turn": self.easel.turn, **message})
        return self

    def press(self, label, what=None):
        (action,) = [action for action in self.scene["actions"] if action["label"] == label]
        return self.send(**action["send"], what=what)

    def reveal_all(self, first):
        """The steps of each answer in turn."""
        seen = [self.press(first).steps]
        while "Next answer" in self.labels:
            seen.append(self.press("Next answer").steps)
        return seen


def table(game, *texts):
    return Teacher(TableHelper(game)).press("Done", list(texts))


def challenge(game="minus_plusus", version="original", seconds=120):
    teacher = Teacher(Challenge(game, version, seconds, 1, now=lambda: teacher.time))
    teacher.time = 0
    teacher.send(do="begin")
    return teacher, [answer.text for answer in teacher.easel.tally.hunt.position.answers]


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
    teacher.press("Change").send(do="set", option="version", value="simplified")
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


def written(tree, hand):
    if isinstance(tree, int):
        return str(hand[tree])
    return f"({written(tree[0], hand)} {tree[1]} {written(tree[2], hand)})"


def every_call(game, version, position):
    """By brute force, each way to say each answer, and which answer that is."""
    faces = position.pieces[0]["faces"]
    if game == "minus_plusus":
        *faces, relation = faces
        for text in dice.statements(faces, relation, version == "original"):
            yield text, dice.identity(text)
        return
    hand, target = list(map(int, faces)), int(position.pieces[1]["faces"][0])
    for size in (1, 2, 3):
        for places in permutations(range(len(hand)), size):
            for tree in cards.trees(places, "+−" if version == "simplified" else "+−×÷"):
                try:
                    if cards.steps(tree, hand)[-1] == target:
                        yield written(tree, hand), cards.steps(tree, cards.LETTERS)[-1]
                except ZeroDivisionError:
                    continue


@pytest.mark.parametrize(("game", "version"), HUNTS)
def test_every_true_call_is_new_or_a_repeat_as_brute_force_says(game, version):
    teacher, answers = challenge(game, version)
    tally, seen = teacher.easel.tally, set()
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
        return {
            text for text in others if f'"{text}"' in teacher.sent or f" {text} " in teacher.sent
        }

    assert teacher.press("Check", first).said == f"Yes! {first} is a new one."
    assert teacher.press("Check", first).said == f"True, but we have {first} already."
    assert teacher.scene["tally"]["text"] == f"We found 1 of {len(answers)}."
    teacher.send(do="explain", place=1).send(do="reveal").send(do="reveal_all")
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
    low, next_, *_ = (card["face"] for card in teacher.scene["cards"]["cards"])
    assert teacher.press("Check", f"{low} - {next_}").said.startswith("Not yet. That makes −")
    total = int(low) - int(next_)
    assert "not finished" in teacher.press("Check", f"{low} - {next_} = {total}").said
    assert "cannot read" in teacher.press("Check", "ten").said
    assert teacher.scene["tally"]["wall"] == []


def test_choosing_again_loses_nothing_until_a_new_roll():
    teacher, answers = challenge()
    before = teacher.press("Check", answers[0]).scene
    teacher.send(do="choose").send(do="set", option="game", value="math_maze")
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


@pytest.mark.parametrize(("player", "players", "options"), TABLES[::3])
def test_a_played_game_replays_to_its_own_ending(player, players, options):
    sitting = played(player, players, options, seed=4)
    ended = sitting.screen.table
    showing = Showing("game", record.read(record.write(ended), type(ended.game)))
    for place, turn in enumerate(showing.turns):
        showing.go_to(place)
        assert turn.deeds
        assert not showing.scene().get("notes")
        showing.revealing.obey("reveal")
        assert bool(showing.scene().get("notes")) == (turn.position.answers is not None)
        if any(deed.right for deed in turn.deeds):
            assert turn.position.answers
    last = showing.scene()
    scores = [int(seat["score"].split()[0]) for seat in last["seats"]]
    assert scores == list(ended.game.scores(ended.view()))
    assert last["tip"] == sitting.scene["prompt"]


def test_a_replay_tells_the_slips_and_keeps_the_open_round_back(tmp_path):
    board = MinusPlusus(["Ann"], rolls=["12315+", "34122×"], autosave=tmp_path / "g.json")
    moves = [("anyone", "roll", None), (0, "lay", "12+3=51"), (0, "lay", "12+3=15")]
    for turn, (by, kind, what) in enumerate([*moves, moves[0]]):
        if turn == 2:
            with pytest.raises(ValueError, match="no finished turn yet"):
                Replay(tmp_path / "g.json")
        board._obey({"do": "move", "turn": turn, "by": by, "kind": kind, "what": what})
    teacher = Teacher(Replayer(tmp_path / "g.json"))
    assert [(deed["text"], deed["right"]) for deed in teacher.scene["deeds"]] == [
        ("Ann tried 12 + 3 = 51.", False),
        ("Ann found 12 + 3 = 15, for 7 points.", True),
    ]
    assert (teacher.labels, teacher.scene["tip"]) == (
        ["What was possible?"],
        "The saved game stops here.",
    )
    possible = [steps[0] for steps in teacher.reveal_all("What was possible?")]
    assert possible == list(map(str, minus_plusus.solve("12315+")))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_is_found_from_the_next_folder_and_left_alone(sample, tmp_path, monkeypatch):
    for folder in ("notebooks", "lessons"):
        (tmp_path / folder).mkdir()
    copy = Path(shutil.copy(sample, tmp_path / "lessons"))
    (tmp_path / "notebooks/other.json").write_text('{"a": 1}')
    Practice(autosave=tmp_path / "notebooks/practice.json")
    monkeypatch.chdir(tmp_path / "notebooks")
    teacher = Teacher(Replayer())
    (listed,) = teacher.scene["shelf"]
    assert listed["name"] == f"lessons/{sample.name}"
    teacher.send(**listed["send"])
    while "Next turn" in teacher.labels:
        teacher.press("Next turn")
    assert teacher.scene["deeds"]
    assert copy.read_bytes() == sample.read_bytes()


@pytest.mark.parametrize("game", shelf.GAMES)
def test_an_example_is_a_whole_game(game):
    example = shelf.example(game)
    assert example.game.winners(example.view())


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "It is empty"),
        (b"{}", "not a saved game"),
        (SAMPLES[0].read_bytes()[:200], "It is damaged"),
        (b" " * 5_000_001, "over the limit of 5 MB"),
        ((TESTS / "classroom/progress_v1.json").read_bytes(), "It holds Practice"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_game_says_why(data, says, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    upload = {"name": "a.json", "data": base64.b64encode(data).decode()}
    assert says in Teacher(Replayer()).send(do="upload", **upload).said
    Path("a.json").write_bytes(data)
    with pytest.raises(ValueError, match=says):
        Replay("a.json")


@pytest.mark.parametrize(
    ("make", "error", "says"),
    [
        (lambda: RealTable("maze"), ValueError, "Use 'minus_plusus', 'math_maze' or"),
        (lambda: ClassChallenge("math_eclipse"), ValueError, "Use 'minus_plusus' or 'math_maze'"),
        (lambda: ClassChallenge("math_maze", version="inequalities"), ValueError, "'simplified'"),
        (lambda: ClassChallenge(seconds=0), ValueError, "None for no clock"),
        (lambda: Replay("nowhere.json"), ValueError, "There is no file nowhere.json"),
        (lambda: Replay(7), TypeError, "file name in quotes"),
    ],
)
def test_a_wrong_argument_says_what_would_work(make, error, says):
    with pytest.raises(error, match=says):
        make()


@pytest.mark.parametrize("widget", [RealTable, ClassChallenge, Replay])
def test_junk_and_late_clicks_break_nothing(widget, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    teacher, chance = Teacher(widget()._stage), random.Random(2)
    keys = ["what", "option", "value", "place", "name", "data"]
    verbs = "set done call explain reveal shorter previous open upload example later back choose"
    values = [*JUNK, "game", "version", "seconds", "math_maze", ["12315+"], ["1 2", "3"]]
    for _ in range(300):
        offers = [each["send"] for each in teacher.scene["actions"]]
        message = {key: chance.choice(values) for key in keys}
        message |= chance.choice([*offers, {"do": chance.choice([*verbs.split(), []])}])
        teacher.send(**message, game=chance.choice(values))
        assert teacher.scene["prompt"] in teacher.sent
        before = teacher.easel.turn
        teacher.send(**message, turn=before - 1)
        assert teacher.easel.turn == before
