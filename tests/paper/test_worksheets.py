import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from mathgames_widgets.cli import main
from mathgames_widgets.errors import BadValue
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.paper.printing import print_homework
from mathgames_widgets.puzzles.pieces import question
from mathgames_widgets.registry import kinds
from mathgames_widgets.skills.map import SKILLS
from tests.paper.folders import EASY, NAMES, folder_of
from tests.paper.reading import MM, SIZES, check_page, pages, seen, squeezed, written


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def printed(path, *puzzles):
    """The text of the worksheet, and of the key."""
    print_homework(folder_of(path, puzzles))
    files = ("worksheets.pdf", "answer-key.pdf")
    return ["".join(map(written, pages(path / "print" / file))) for file in files]


@pytest.fixture(scope="module", params=SIZES)
def printout(week, request):
    assert (
        run("print", week, "--paper", request.param, "--out", week / request.param).exit_code == 0
    )
    files = (week / request.param).rglob("*.pdf")
    return request.param, {file.stem: pages(file) for file in files}


def test_every_page_is_sound(printout):
    paper, files = printout
    assert set(files) == {"worksheets", "answer-key", *NAMES}
    for page in files["worksheets"] + files["answer-key"]:
        check_page(page, paper)


def test_every_page_has_one_name_and_its_number(printout):
    _, files = printout
    for name in NAMES:
        keys = [page for page in files["answer-key"] if squeezed(name) in written(page)]
        for own in (files[name], keys):
            assert len(own) > 1
            for number, page in enumerate(own, 1):
                assert [each for each in NAMES if squeezed(each) in written(page)] == [name]
                assert written(page).endswith(f"Page{number}of{len(own)}")
    one_by_one = [written(page) for name in NAMES for page in files[name]]
    assert list(map(written, files["worksheets"])) == one_by_one


def test_a_worksheet_has_its_notebooks_puzzles_each_whole_and_no_answer(week, printout):
    for place in open_folder(week).places:
        notebook = (week / "pupils" / f"{place.file}.ipynb").read_text(encoding="utf-8")
        assert place.sheet.id in notebook
        texts = [written(page) for page in printout[1][place.file]]
        # A puzzle runs from its points to its answer box. One split over pages would not be found.
        blocks = [b for t in texts for b in re.findall(r"1point(.*?)Working(?:Answer|Circle)", t)]
        for block, item in zip(blocks, place.sheet.items, strict=True):
            puzzle = item.puzzle
            prompt = squeezed(puzzle.prompt.replace("Tap", "Use"))
            assert block.startswith(prompt)
            pieces = re.split(r"[a-z][.:]", block.removeprefix(prompt))[-1]
            faces = "".join(puzzle.shown).replace("□", "")
            if puzzle.game == "math_eclipse":
                assert re.fullmatch(r"[−\d]+", pieces)  # the line's numbers, and no jump's label
            elif puzzle.game == "math_maze":  # a card has its number twice
                assert pieces == "".join(face * (1 + face[-1].isdigit()) for face in puzzle.shown)
            else:
                assert pieces == faces
            assert squeezed(puzzle.ladder("", ()).solution) not in "".join(texts)


def test_the_key_works_every_puzzle(week, printout):
    for place in open_folder(week).places:
        texts = map(written, printout[1]["answer-key"])
        text = "".join(text for text in texts if squeezed(place.pupil.name) in text)
        for item in place.sheet.items:
            ladder = item.puzzle.ladder("", ())
            steps = map(str, ladder.working.steps) if ladder.working else ()
            for words in (f"1point{item.puzzle.answer}", ladder.solution, *steps):
                assert squeezed(words) in text
                text = text[text.index(squeezed(words)) :]


@pytest.mark.parametrize(
    ("kind", "material", "others"),
    [
        ("find", {"dice": "1 2 3 1 5 +"}, "any true equation from these dice"),
        ("longest", {"dice": "1 2 3 1 5 +"}, "any true equation from 7 of these dice"),
        (*EASY, "any way to make 7"),
        ("brackets", {"row": "2 + 3 × 4", "target": 20}, "any brackets"),
        ("chance", {"start": 0, "goal": 7}, "any fraction"),
        ("make_a_problem", {"red": 8, "sign": "÷", "cards": [2, 3, 4]}, "8 ÷ "),
        ("make_a_problem", {"red": 8, "sign": "÷", "cards": [2, 3]}, None),
        ("missing", {"statement": "0 × □ = 0"}, "any number"),
        ("missing", {"statement": "0 ÷ (□ − 1) = 0"}, "any number"),
        ("missing", {"statement": "2 × □ = 6"}, None),
        ("land", {"start": 1, "dice": [2]}, None),
    ],
)
def test_the_key_says_when_other_answers_are_right(tmp_path, kind, material, others):
    _, key = printed(tmp_path, (kind, material))
    assert (squeezed(f"can be right: {others or ''}") in key) == bool(others)


def test_paper_states_a_rule_that_only_a_verdict_would_tell(tmp_path):
    worksheet, _ = printed(tmp_path, ("longest", {"dice": "1 2 3 1 5 +"}))
    assert worksheet.count("twodigits") == 1


@pytest.mark.parametrize(
    ("statement", "groups"),
    [
        ("1 1⁄2 + 3⁄4 = □", ["1 1/2", "+", "3/4", "="]),
        ("11⁄2 − □ = 5", ["11/2", "−", "=", "5"]),
        ("0.75 + □ = 12", ["0 . 7 5", "+", "=", "1 2"]),
        ("−3 − (−12) = □", ["− 3", "−", "− 1 2", "="]),
    ],
)
def test_one_numbers_dice_touch_and_a_fraction_is_one_die(tmp_path, statement, groups):
    print_homework(folder_of(tmp_path, [("missing", {"statement": statement})]))
    (page,) = pages(tmp_path / "print/worksheets.pdf")
    dice = [c for c in page.curves if c["fill"] and c["non_stroking_color"] in (1, (1,))]
    found, edge = [], 0
    for die in sorted(dice, key=lambda die: die["x0"]):
        face = "/".join(seen(page.filter(lambda thing, die=die: is_on(die, thing))))
        found += [f"{found.pop()} {face}" if die["x0"] - edge < 1 else face]
        edge = die["x1"]
    assert found == groups


def is_on(die, thing):
    x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    return die["x0"] < x < die["x1"] and die["top"] < y < die["bottom"]


def test_every_skill_prints_soundly_at_its_highest_level(tmp_path):
    puzzles = [skill.numbered(len(skill.levels), 0) for skill in SKILLS.values()]
    print_homework(folder_of(tmp_path, [(each.kind, each.material) for each in puzzles]))
    for file in ("worksheets.pdf", "answer-key.pdf"):
        for page in pages(tmp_path / "print" / file):
            check_page(page, "a4")


def test_a_line_shows_the_start_and_the_dice_but_not_the_landing(tmp_path):
    printed(tmp_path, ("land", {"start": -4, "dice": [3, 6]}))
    (page,) = pages(tmp_path / "print/worksheets.pdf")
    spots = [c for c in page.curves if c["fill"] and c["width"] < 4 * MM]
    (token,) = (spot for spot in spots if spot["width"] > 2 * MM)
    (label,) = (w for w in page.extract_words() if w["text"] == "−4" and w["top"] > token["top"])
    assert token["x0"] + token["x1"] == pytest.approx(label["x0"] + label["x1"], abs=0.1)
    assert len(spots) == 1 + 3 + 6


@pytest.mark.parametrize("paper", SIZES)
def test_the_largest_things_that_can_be_set_stay_on_the_page(tmp_path, paper):
    puzzles = [
        ("true_or_false", {"statement": " + ".join(["987654"] * 40) + " ≤ 1"}),
        ("relation", {"statement": "(999999 × 999999) × 999999 □ 7 ÷ 3"}),
        ("reach", {"cards": list(range(991, 1001)), "target": 999000}),
        ("make_a_problem", {"red": 1000, "sign": "×", "cards": list(range(960, 1000))}),
        ("brackets", {"row": "1000 − 999 × 1000 + 1000 + 1000", "target": 3000}),
        ("roll_needed", {"start": -20, "goal": 25}),
        ("who_wins", {"starts": [-20, 13], "rolls": [0, 12]}),
        ("who_wins", {"starts": [3, 3]}),
    ]
    print_homework(folder_of(tmp_path, puzzles, ["W" * 100], "M" * 100), paper)
    for file in ("worksheets.pdf", "answer-key.pdf"):
        for page in pages(tmp_path / "print" / file):
            check_page(page, paper)


def test_a_long_title_and_a_long_name_stay_legible(tmp_path):
    title = "Year 6, spring term, week 3: order of operations, brackets, and numbers below zero"
    name = "María de los Ángeles Fernández-Villaverde y Rodríguez de la Fuente"
    print_homework(folder_of(tmp_path, names=[name], title=title))
    (page,) = pages(tmp_path / "print/worksheets.pdf")
    head = squeezed(name + title)
    assert written(page).startswith(head)
    assert min(letter["size"] for letter in page.chars[: len(head)]) > 8


def test_pupils_of_one_name_are_called_as_their_notebooks_are(tmp_path):
    print_homework(folder_of(tmp_path, names=["Sam", "Sam"]))
    heads = [written(page)[:6] for page in pages(tmp_path / "print/worksheets.pdf")]
    assert heads == ["pupil1", "pupil2"]


def test_with_no_class_list_there_is_one_sheet_with_a_line_for_the_name(tmp_path):
    print_homework(folder_of(tmp_path, [EASY] * 6, [""]))
    assert {file.name for file in tmp_path.glob("print/*")} == {"worksheets.pdf", "answer-key.pdf"}
    assert ["Name:" in written(p) for p in pages(tmp_path / "print/worksheets.pdf")] == [True] * 2


@pytest.mark.parametrize("out", ["pupils", "pupils/paper", "print/../Pupils"])
def test_the_key_never_goes_where_the_pupils_files_are(tmp_path, out):
    with pytest.raises(BadValue, match="handed out"):
        print_homework(folder_of(tmp_path), out=tmp_path / out)
    assert not list(tmp_path.iterdir())


def test_bad_input_gets_a_sentence(tmp_path, week):
    assert "has no assignment.json" in run("print", tmp_path).output
    assert "cannot be written" in run("print", week, "--out", week / "assignment.json").output
    with pytest.raises(BadValue, match="letter"):
        print_homework(folder_of(tmp_path), "a3")


def test_pieces_go_beside_the_homework(tmp_path):
    folder_of(tmp_path).save()
    assert run("print", tmp_path, "--pieces").exit_code == 0
    assert {"math-maze", "worksheets"} < {file.stem for file in tmp_path.glob("print/*.pdf")}


@pytest.mark.parametrize("absent", ["fpdf", "uharfbuzz", "ziafont"])
def test_without_the_extra_it_says_what_to_install(tmp_path, absent):
    code = (
        f"import sys; sys.modules[{json.dumps(absent)}] = None\n"
        "from mathgames_widgets.cli import main; main()"
    )
    command = [sys.executable, "-c", code, "print", "--out", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Error: The PDF library is not installed.")


@pytest.mark.parametrize("rows", [[], [["1", "2"], ["7", "7", "7"]]])
def test_a_short_question_prints_with_any_rows_and_no_line(rows, tmp_path, monkeypatch):
    monkeypatch.setattr(kinds()["land"], "pieces", lambda *_: question(rows=rows, keypad=""))
    print_homework(folder_of(tmp_path, [("land", {"start": -3, "dice": [4]})]), out=tmp_path)
    sheet, key = (
        written(pages(tmp_path / f"{pdf}.pdf")[0]) for pdf in ("worksheets", "answer-key")
    )
    assert ("12777" in sheet) == bool(rows)
    assert "−3+4=1" in key


def test_printing_again_gives_the_same_file_and_spares_one_that_is_not_ours(tmp_path):
    key = tmp_path / "print/answer-key.pdf"
    made = [print_homework(folder_of(tmp_path)) and key.read_bytes() for __ in range(2)]
    assert made[0] == made[1]
    key.write_bytes(b"%PDF-1.4 my own")
    with pytest.raises(BadValue, match="not a file of ours"):
        print_homework(folder_of(tmp_path))
