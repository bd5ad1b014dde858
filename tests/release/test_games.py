"""Games that a release saved open whole, and go on."""

import json
import shutil
from pathlib import Path

import pytest

import mathgames_widgets
from tests.release import cells, frozen, inside

TRAITS = ("scores", "winners", "hints_used", "places", "level", "skills", "slips")
ENCODINGS = [
    "cp1252",
    "utf-8 marked",
    *(f"utf-{n}-{end}{mark}" for n in (16, 32) for end in ("le", "be") for mark in ("", " marked")),
]
GAMES = frozen.entries("games.json")
FILE = Path("game.json")
RELEASED = "".join(
    path.read_text("utf-8") for path in Path(__file__).parent.glob("samples/*/promised.txt")
)


def games_with(key):
    return pytest.mark.parametrize(
        ("release", "name", "was"), [each for each in GAMES if key in each.values[2]]
    )


def standing(board, traits=TRAITS):
    now = json.loads(json.dumps({t: getattr(board, t) for t in traits if board.has_trait(t)}))
    if "slips" in now:  # an old answer may fit a slip that was added since
        now["slips"] = [name for name in now["slips"] if f"slip {name}\n" in RELEASED]
    return now


def copied(release, name, was):
    """Gives its board's class. The sample itself must be out of reach of a save."""
    shutil.copyfile(release / "games" / name, FILE)
    return getattr(mathgames_widgets, was["board"])


@games_with("standing")
def test_it_opens_and_can_be_saved_and_opened_again(release, name, was):
    board_type, moves = copied(release, name, was), frozen.read(FILE)["moves"]
    board = board_type.load(FILE)
    assert standing(board, was["standing"]) == was["standing"]
    assert cells.shown(board)["still"]
    board.save(FILE)
    assert inside.count_moves(frozen.read(FILE)) == len(moves)
    assert standing(board_type.load(FILE), was["standing"]) == was["standing"]


@games_with("next")
def test_autosave_goes_on_where_it_was(release, name, was):
    board_type = copied(release, name, was)
    named = {"name": frozen.read(FILE)["players"][0]["name"]}  # or Practice calls the child You
    board = board_type(autosave=FILE, **(named if was["board"] == "Practice" else {}))
    assert standing(board, was["standing"]) == was["standing"]
    for move in was["next"]:
        inside.move(board, **move)
    assert standing(board_type.load(FILE), was["then"]) == was["then"] != was["standing"]


@games_with("undone")
def test_undo_goes_back_through_the_same_scores(release, name, was):
    board = copied(release, name, was).load(FILE)
    for scores in was["undone"]:
        board.undo()
        assert list(board.scores.values()) == scores


@games_with("replay")
def test_replay_has_as_many_turns(release, name, was):
    copied(release, name, was).load(FILE).save("again.json")
    for file in (FILE, "again.json"):
        assert repr(mathgames_widgets.Replay(file)) == was["replay"]


@games_with("given")
def test_options_are_still_taken_and_have_the_same_defaults(release, name, was):
    board_type, old = copied(release, name, was), frozen.read(FILE)
    for options in (was["given"], old["options"]):
        board_type([player["name"] for player in old["players"]], **options).save("new.json")
        new = frozen.read(Path("new.json"))["options"]
        assert {key: new[key] for key in old["options"]} == old["options"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@games_with("recode")
def test_it_opens_in_another_encoding(release, name, was, encoding):
    board_type = copied(release, name, was)
    FILE.write_bytes(frozen.encoded(FILE.read_text("utf-8"), encoding))
    assert standing(board_type.load(FILE), was["standing"]) == was["standing"]
