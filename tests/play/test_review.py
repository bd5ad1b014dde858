"""The review after a game, held against plain brute force, and what it gives a pupil's journal."""

import re
import subprocess
import sys
from fractions import Fraction
from itertools import permutations

import pytest

from mathgames_widgets import Bot, MathEclipse, MathMaze, MinusPlusus
from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.math_eclipse.review.cards import luck
from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.review import cards_of
from mathgames_widgets.play.saved_game import SavedGame
from mathgames_widgets.pupils.known import FILE, KnownPupils, PupilNames
from mathgames_widgets.puzzles.journal import Journals
from mathgames_widgets.storage.stores import FolderStore
from tests.math_eclipse import brute_force as every_roll
from tests.math_eclipse import player as eclipse
from tests.math_maze import brute_force as every_sum
from tests.math_maze import player as maze
from tests.minus_plusus import brute_force as every_row
from tests.minus_plusus import player as dice
from tests.play.playing import PLAYERS, played
from tests.sitting import Screen

TABLES = [
    pytest.param(player, players, options, id=f"{player.BOARD.__name__}-{number}")
    for player in PLAYERS
    for number, (players, options) in enumerate(player.TABLES)
    if any(isinstance(each, str) for each in players)
]
ROLL = "2 7 1 4 3 5 × +"


class Reviewing(Screen):
    """The review's own board, on a game's screen."""

    def __init__(self, game):
        self.game = game.press("Review")

    @property
    def scene(self):
        return self.game.scene["review"]

    @property
    def cards(self):
        return {card["topic"]: card for card in self.scene["cards"]}

    def send(self, **message):
        self.game.send(do="in_review", said={"turn": self.scene["turn"], **message})
        return self

    def of(self, name):
        return self.send(do="review_for", name=name)

    def again(self, topic):
        return self.send(**self.cards[topic]["action"]["send"])


def cards(table, seat):
    return {card.topic: card for card in cards_of(table.game, list(table.steps()), seat)}


def dice_game(players=("Ann",), **options):
    """A slip, and then 6 of the 9 dice."""
    game = Screen(MinusPlusus(list(players), rolls=[ROLL], goal=6, seed=1, **options)._activity)
    return game.press("Roll").press("Check", "2 × 7 = 15").press("Check", "2 × 7 = 14")


@pytest.mark.parametrize(("player", "players", "options"), TABLES)
def test_every_player_has_a_review_whose_puzzles_can_be_solved(player, players, options):
    game = played(player, players, options, 7)
    loaded = GameActivity.of(SavedGame.read(game.activity.saved.written()), player.GAME)
    review, after_load = Reviewing(game), Reviewing(Screen(loaded))
    for name in (each for each in players if isinstance(each, str)):
        drawn = review.of(name).cards
        assert 1 <= len(drawn) <= 5
        assert drawn == after_load.of(name).cards
        assert all(card["says"] in review.scene["speech"] for card in drawn.values())
        run = game.activity._reviews[game.viewer].run(game.viewer)
        for topic in (topic for topic, card in drawn.items() if card["action"]):
            review.again(topic)
            while review.scene["trying"]:
                assert (review.scene["notes"], review.scene["open"]) == ([], True)
                review.send(do="move", kind="answer", what=run.now.puzzle.right)
                assert review.scene["notes"][0]["tone"] == "good"
                review.send(do="onward")
        assert sum(card["stars"] for card in review.cards.values()) == len(run.progress)
    assert review.press("Back to the game").scene is None


@pytest.mark.parametrize("version", ["original", "simplified", "inequalities"])
@pytest.mark.parametrize("seed", range(3))
def test_the_best_and_missed_rolls_are_those_of_brute_force(version, seed):
    few = ["1 2 3 4", "1 2 5 6", "1 3 4 8", "2 3 4 6", "1 2 7 9", "+ −", "+ ×"]
    options = {"version": version, "dice": few, "goal": 12}
    table = played(dice, ["Ann", Bot("easy")], options, seed).activity.table
    laid, left = [], {}
    for each in table.state.played:
        roll, own = each.roll, [call.typed for call in each.found if call.seat == 0]
        two_digit = roll.relation == "=" and version != "simplified"
        rows = every_row.quick_statements(roll.faces, roll.relation, two_digit)
        most = max(map(len, filter(every_row.is_gentle, rows)), default=0)
        laid += own
        left[str(roll)] = most - max((len(row.replace(" ", "")) for row in own), default=0)
    found = cards(table, 0)
    best = max(laid, key=lambda row: len(row.replace(" ", "")), default=None)
    assert (str(found["best"].maths[0]) if "best" in found else None) == best
    missed = max(left, key=left.get) if max(left.values()) > 0 else None
    assert (" ".join(found["missed"].pieces["faces"]) if "missed" in found else None) == missed


def most_cards(hand, target, fractions):
    def makes(tree, few):
        try:
            met = every_sum.steps(tree, few)
        except ZeroDivisionError:
            return False
        return met[-1] == target and (fractions or all(n.denominator == 1 for n in met))

    rows = {few for size in (1, 2, 3) for few in permutations(hand, size)}
    trees = ((tree, few) for few in rows for tree in every_sum.trees((0, 1, 2)[: len(few)], "+−×÷"))
    return max((len(few) for tree, few in trees if makes(tree, few)), default=0)


@pytest.mark.parametrize("version", ["original", "signed", "fractions"])
@pytest.mark.parametrize("seed", range(2))
def test_the_best_and_missed_hands_are_those_of_brute_force(version, seed):
    table = played(maze, ["Ann", "Bo"], {"version": version, "max_turns": 8}, seed).activity.table
    for seat in (0, 1):
        turns = []
        for before, move, after in table.steps():
            if move.by == seat and before.public.phase == "solve" != after.public.phase:
                hand, target = before.hands[seat], before.public.problem.answer
                used = max(0, len(hand) - len(after.hands[seat]))
                left = most_cards(hand, target, version == "fractions") - used
                turns.append((left, used, target))
        found = cards(table, seat)
        if most := max((used for _, used, _ in turns), default=0):
            assert str(found["best"].says).startswith(f"You put down {most} card")
        left, _, target = max(turns, key=lambda turn: turn[0], default=(0, 0, 0))
        assert ("missed" in found) == (left > 0)
        if left > 0:
            assert found["missed"].again[0].puzzle.target == target


def test_a_hand_too_large_for_a_puzzle_keeps_the_cards_that_are_needed():
    hands = [[5, 1], [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 9, 10]]
    board = MathMaze(["Ann", "Bo"], hands=hands, reds=[9], rolls="×", open_hands=True, max_turns=1)
    game = Screen(board._activity).press("Roll").press("Check", "9 × 5 = 45")
    game.send(do="move", by=1, kind="draw").send(do="move", by=1, kind="done")
    assert Reviewing(game).of("Bo").again("missed").press("Check", "9 × 10 ÷ 2").said[:4] == "Yes!"


@pytest.mark.parametrize(
    ("version", "odds"),
    [
        ("original", every_roll.odds),
        ("subtraction", every_roll.subtraction_odds),
        ("signed", every_roll.signed_odds),
    ],
)
def test_luck_is_that_of_counting_every_roll(version, odds):
    game = played(eclipse, ["Ann", Bot()], {"version": version, "duels": 12}, 3)
    table = game.activity.table
    duels = [
        each
        for each in table.state.played
        if version != "signed" or all(j.end > j.start for t in each.throws for j in t.jumps)
    ]
    assert 0 < len(duels) <= 12 - (version == "signed")
    chances = [odds(*(card.number for card in each.cards)) for each in duels]
    due = sum(Fraction(win, win + lose) for win, _, lose in chances)
    won = sum(each.winner == 0 for each in duels)
    assert luck(list(table.steps()), 0) == (len(duels), due, won)
    assert luck(list(table.steps()), 1) == (len(duels), len(duels) - due, len(duels) - won)
    counts = [each["count"] for each in Reviewing(game).cards["luck"]["tallies"]]
    assert counts == [f"{round(float(due), 1):g} of {len(duels)}", f"{won} of {len(duels)}"]


def duel(players=("Ann", "Bo"), rolls=((3, 4), (1, 2)), **options):
    board = MathEclipse(list(players), deal=[(2, 5)], rolls=rolls, duels=1, seed=1, **options)
    game = Screen(board._activity)
    return game.press("Flip").press("Check", "2").press("Flip").press("Check", "5").press("Roll")


def test_judgement_is_counted_apart_from_luck():
    game = duel(rolls=[(-3, 5), (2, 1)], version="signed")
    moves = [(0, "choose", "+"), (0, "land", "5"), (0, "land", "-1"), (0, "choose", "+")]
    moves += [(0, "land", "4"), (1, "roll", None), (1, "choose", "+"), (1, "land", "7")]
    moves += [(1, "choose", "+"), (1, "land", "8"), ("anyone", "judge", 1)]
    for by, kind, what in moves:
        game.send(do="move", by=by, kind=kind, what=what)
    found = Reviewing(game).of("Ann").cards
    assert {each["label"]: each["count"] for each in found["own"]["tallies"]} == {
        "Landings": "1 of 2",
        "Who won, together": "1 of 1",
        "Add or subtract": "1 of 2",
    }
    assert "luck" not in found
    assert found["best"]["maths"] == ["−1 + 5 = 4"]
    assert found["missed"]["maths"] == ["2 + (−3) □ 2 − (−3)"]
    assert found["slips"]["maths"] == ["2 + (−3) = □"]


def test_an_answer_is_kept_back_until_it_is_asked_for_and_then_has_how():
    review = Reviewing(dice_game())
    assert review.cards["slips"]["maths"] == ["2 × 7 = □"]
    assert "14" not in review.again("slips").press("Check", "12").sent
    review.press("My review").again("missed")
    assert "longer" in review.press("Check", "2 × 7 = 14").said
    (solution,) = review.press("Show me").scene["notes"]
    (longest,) = re.findall(r"Here is one: (.+)\.", solution["text"])
    assert len(longest.replace(" ", "")) == 9
    lead = next(line["how"] for line in solution["lines"] if line["how"])
    assert review.send(do="how", **lead).scene["how"]["picture"]


def test_a_player_who_found_nothing_is_told_something_true():
    game = Screen(MinusPlusus(["Ann"], rolls=[ROLL], dive_in=True)._activity).press("Roll")
    found = Reviewing(game.press("Ring the bell")).cards
    assert [*found] == ["played", "missed"]
    assert found["played"]["says"].startswith("You played 1 round.")


def test_there_is_no_review_before_the_end_after_undo_or_of_another_seat():
    game = duel()
    assert game.send(do="review").scene["review"] is None
    game.press("Check", "9").press("Roll").press("Check", "8")
    game.send(do="move", by="anyone", kind="judge", what=0)
    own = Reviewing(Screen(game.activity, Viewer("Bo", frozenset({1}))))
    assert own.of("Ann").scene["pupil"] == "Bo"
    assert game.scene["review"] is None
    game.send(do="undo")
    assert own.scene is None


def test_a_game_loads_none_of_the_review_until_it_is_opened():
    code = f"""
import sys
from mathgames_widgets import MinusPlusus
board = MinusPlusus(["Ann"], rolls=[{ROLL!r}], goal=6)
def press(**message):
    board._obey({{"turn": board._scene["turn"], **message}})
    print(any(".review" in name for name in sys.modules))
press(do="move", by="anyone", kind="roll")
press(do="move", by=0, kind="lay", what="2 * 7 = 14")
print("mg-review-cards" in board._esm)
press(do="review")
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert ran.stdout.split() == [b"False", b"False", b"False", b"True"]


@pytest.fixture
def journal(tmp_path, monkeypatch):
    """Reads one pupil's, on a computer that knows these names."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / FILE).write_bytes(PupilNames(()).written())
    known = KnownPupils(FolderStore(tmp_path))
    known.add(["Ann", "Blue", "Robot"])
    return lambda name: sorted(
        (each.source, each.skill, each.answer, each.right, each.hints)
        for each in Journals(known).of(name)
    )


def test_a_landing_counts_once_through_undo_and_reload(journal):
    duel(autosave="duel.json").press("Hint", "").press("Check", "8").send(do="undo")
    game = Screen(MathEclipse(autosave="duel.json")._activity).send(do="go_on")
    game.press("Check", "9").press("Roll").press("Check", "8")
    assert game.scene["verdicts"]
    assert journal("Ann") == [("game", "add_within_20", "8", False, 1)]
    assert journal("Bo") == []


def test_a_puzzle_tried_again_counts_once_and_a_missed_chance_never(journal):
    game = dice_game(["ann"])
    assert journal("Ann") == [("game", "times_tables", "15", False, 0)]
    for screen in (game, Screen(GameActivity.of(game.activity.saved, dice.GAME))):
        review = Reviewing(screen).again("missed").press("Show me").press("Back to my review")
        assert review.again("slips").press("Check", "14").said
    assert [each[2:4] for each in journal("Ann")] == [("14", True), ("15", False)]


def test_a_maze_gives_each_sum_to_whoever_worked_it_out(journal):
    hands = [[7, 1], [3, 4, 2, 9]]
    board = MathMaze(["Bo", "Ann"], hands=hands, reds=[2], rolls="×", open_hands=True)
    game = Screen(board._activity).press("Roll").press("Check", "2 × 7 = 14")
    game.press("Check", "9 + 4").press("Check", "3 + 4 = 7").press("Check", "7 × 2")
    assert [each[1:4] for each in journal("Ann")] == [
        ("add_within_20", "14", False),
        ("add_within_20", "7", True),
        ("times_tables", "14", True),
    ]


def test_colours_and_bots_have_no_journal(journal, tmp_path):
    played(dice, ["Blue", Bot(name="Ann"), Bot()], {"goal": 12}, 1)
    assert not (tmp_path / "journals").exists()
    played(dice, ["Ann"], {"goal": 12}, 1)
    assert journal("Ann")
