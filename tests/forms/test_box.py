import json
import shutil
from pathlib import Path

import pytest

from mathgames_widgets import MathEclipse, MathMaze, MinusPlusus, RealTable
from mathgames_widgets.forms.box import BoxForm
from mathgames_widgets.minus_plusus.options import DICE
from mathgames_widgets.play.box import BOXES
from mathgames_widgets.pupils import known
from tests.forms.teacher import Teacher
from tests.paper.reading import cards, check_page, pages, written
from tests.school import mathgames
from tests.sitting import Screen

SAMPLE = Path(__file__).with_name("samples") / "box_v1.json"
PAIR = ["Ann", "Bo"]


@pytest.fixture
def lab(tmp_path, monkeypatch):
    (tmp_path / "mathgames/notebooks").mkdir(parents=True)
    (tmp_path / "mathgames" / known.FILE).touch()
    monkeypatch.chdir(tmp_path / "mathgames/notebooks")
    return tmp_path / "mathgames"


@pytest.fixture
def box(lab):
    return Path(shutil.copy(SAMPLE, lab / BOXES.name))


def options(board):
    return board._activity.table.game.options


def saving(game, entries):
    teacher = Teacher(BoxForm, Path.cwd())
    teacher.use(game)
    for label, typed in entries.items():
        teacher.use(label, typed)
    teacher.use("Save for")
    return teacher


def test_what_is_entered_once_is_in_every_new_game_in_the_lab(lab, monkeypatch):
    board = MinusPlusus()
    assert "Saved" in saving("Minus-Plusus", {"Die 2": "7 7 8 8 * /"}).said
    assert "Saved" in saving("Math Maze", {"Red 3": "0", "The faces of the bar": "+ * choice"}).said
    assert "Saved" in saving("Math Eclipse", {"Card 5": "D8 + d4"}).said
    Screen(board._activity).send(do="start", players=board._scene["form"]["players"], options={})
    assert options(board).dice[1] == "7 7 8 8 × ÷"
    monkeypatch.chdir(lab)
    assert options(MinusPlusus(PAIR)).dice[1] == "7 7 8 8 × ÷"
    assert (3 in options(MathMaze(PAIR)).red, options(MathMaze(PAIR)).bar) == (False, "+ × choice")
    assert options(MathEclipse(PAIR)).table[5].text == "d8 + d4"


def test_the_sample_fills_the_form_and_is_saved_as_it_was(box):
    for game in ("Minus-Plusus", "Math Maze", "Math Eclipse"):
        saving(game, {})
    assert box.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("game", "entries", "cause"),
    [
        ("Minus-Plusus", {"Die 2": "1 2 12"}, "Die 2: A face has one digit"),
        ("Minus-Plusus", {"Die 2": "<script>"}, "Die 2: These are not dice"),
        ("Minus-Plusus", {f"Die {n}": "+ −" for n in range(2, 8)}, "too many signs"),
        ("Math Maze", {"Green 4": "many"}, "Green 4: type how many"),
        ("Math Maze", {"The faces of the bar": ""}, "at least one face"),
        ("Math Eclipse", {"Card 5": "two dice"}, "Card 5 cannot roll"),
    ],
)
def test_bad_pieces_are_refused_and_nothing_is_lost(box, game, entries, cause):
    teacher = saving(game, entries)
    assert cause in teacher.said
    assert all(teacher.field(label)["value"] == typed for label, typed in entries.items())
    assert box.read_bytes() == SAMPLE.read_bytes()


def test_a_saved_game_carries_its_own_and_the_next_game_follows_the_box(box):
    own = options(MinusPlusus(PAIR, autosave="game.json")).dice
    teacher = saving("Minus-Plusus", {})
    teacher.use("Fill in the stand-ins")
    teacher.use("Save for")
    board = MinusPlusus(PAIR, autosave="game.json")
    assert options(board).dice == options(MinusPlusus.load("game.json")).dice == own != DICE
    assert not board._scene["notice"]
    Screen(board._activity).send(do="again")
    assert options(board).dice == DICE


def test_a_notebooks_own_options_and_a_versions_own_cards_come_first(box):
    assert options(MinusPlusus(PAIR, dice=DICE)).dice == DICE
    signed = options(MathMaze(PAIR, version="signed"))
    assert (min(signed.green), signed.bar) == (-10, "+ + × choice")
    assert options(MathEclipse(PAIR, version="subtraction")).table[-1].text == "d12"


def test_a_game_that_the_box_cannot_serve_has_our_pieces_and_says_so(box):
    board = MathMaze([*PAIR, "Cy"])
    assert "3 players need 21 green cards, and the deck has 18" in board._scene["notice"]
    assert len(options(board).green) == 60
    assert "My box will not do" in Screen(board._activity).send(do="again").said


@pytest.mark.parametrize("damage", ["{", {"dice": 5}, {"sides": 6}, {"dice": ["1", "2"]}])
def test_a_damaged_box_is_named_and_stops_no_game(box, damage, caplog):
    games = [{"game": "minus_plusus", "options": damage}]
    box.write_text(
        "{" if damage == "{" else json.dumps(BOXES.found(box.parent).stored() | {"games": games})
    )
    assert options(MinusPlusus(PAIR)).dice == DICE
    assert RealTable()._scene["slots"][0]["most"] == len(DICE)
    assert caplog.text.count(f"{BOXES.name} cannot be opened") == 1


def test_the_real_table_has_the_boxs_faces_and_dice(box):
    assert "".join(RealTable()._scene["slots"][0]["faces"]) == "12345+−×=<>"
    assert RealTable("math_maze")._scene["slots"][0]["faces"] == ["1", "2", "5"]
    table = Screen(RealTable("math_eclipse")._activity)
    assert "have no 12" in table.press("Done", ["1", "2", "3", "12 1"]).said
    table.press("Done", ["1", "10", "12", "0"]).press("Show an answer")
    assert "1 + 12" in table.sent


def test_the_command_prints_the_boxs_pieces_from_beside_the_lab(box, lab, monkeypatch):
    monkeypatch.chdir(lab.parent)
    assert "For Math Maze, they are the pieces of My box." in mathgames("print")
    kits = {
        name: pages(f"print/{name}.pdf") for name in ("minus-plusus", "math-maze", "math-eclipse")
    }
    for page in (page for kit in kits.values() for page in kit):
        check_page(page, "a4")
    assert "12345+−×" in written(kits["minus-plusus"][0])
    assert [card[-4:] for card in cards(kits["math-maze"]) if "RED" in card] == ["9RED", "0RED"]
    assert "Step1AAStep2A" in cards(kits["math-eclipse"])[0]
