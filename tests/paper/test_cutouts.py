import re
from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from click.testing import CliRunner

from mathgames_widgets.arithmetic.expression import signed
from mathgames_widgets.cli import main
from mathgames_widgets.math_eclipse.cards import CARD_DICE
from mathgames_widgets.math_maze.options import Options
from mathgames_widgets.math_maze.versions import VERSIONS
from mathgames_widgets.minus_plusus.options import DICE
from mathgames_widgets.paper.printing import print_pieces
from tests.paper.reading import MM, SIZES, cards, check_page, middle, pages, within, written

SIDE = 20 * MM
KITS = {
    "math-maze-signed",
    "math-maze-fractions",
    "minus-plusus",
    "math-maze",
    "math-eclipse",
    "math-eclipse-subtraction",
    "math-eclipse-signed",
}


@pytest.fixture(scope="module", params=SIZES)
def kits(tmp_path_factory, request):
    out = tmp_path_factory.mktemp("pieces")
    print_pieces(out, request.param)
    return request.param, {file.stem: pages(file) for file in out.iterdir()}


def folded(page, outline):
    """Folds a printed net. Gives what is on each face, by the direction in which it ends up."""
    creases = [line for line in within(page.lines, outline) if line["dash"] and line["dash"][0]]
    left, top = creases[0]["pts"][0]

    def corner(point):
        return round((point[0] - left) / SIDE, 2), round((point[1] - top) / SIDE, 2)

    folds = {frozenset(map(corner, line["pts"])) for line in creases}
    on_grid = [p for p in map(corner, outline["pts"]) if p[0] % 1 == p[1] % 1 == 0]
    rim = {frozenset(pair) for pair in pairwise(on_grid)}
    cuts = {frozenset(pair) for pair in pairwise(map(corner, outline["pts"]))}
    assert all((edge in folds) != (edge in cuts) for edge in rim)  # a fold on the rim holds a tab
    marks = defaultdict(list)
    pips = [curve for curve in page.curves if curve["fill"]]
    for mark in within(page.chars + pips, outline):
        x, y = corner(middle(mark))
        marks[x // 1, y // 1].append(mark.get("text", "•"))

    # Each square's corners on a cube of side 1. Over a fold, the paper turns by a right angle.
    x, y = next(iter(marks))
    flat = {(x + i, y + j): (i, j, 0) for i in (0, 1) for j in (0, 1)}
    placed, waiting, seams = {}, [((x, y), flat)], defaultdict(list)
    while waiting:
        (x, y), corners = waiting.pop()
        (axis,) = (a for a in range(3) if len({c[a] for c in corners.values()}) == 1)
        placed[x, y] = axis, corners[x, y][axis]
        ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for ends, (i, j) in zip(pairwise(ring), [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True):
            if frozenset(ends) in rim:
                seams[frozenset(corners[end] for end in ends)].append(frozenset(ends) in folds)
                continue
            assert frozenset(ends) in folds
            if (x + i, y + j) not in placed:
                beyond = {
                    (a + i, b + j): tuple(v ^ (n == axis) for n, v in enumerate(corners[a, b]))
                    for a, b in ends
                }
                waiting.append(((x + i, y + j), beyond | {end: corners[end] for end in ends}))
    assert len(placed) == len(set(placed.values())) == 6
    assert [sorted(tabs) for tabs in seams.values()] == [[False, True]] * 7
    return {side: "".join(marks[square]) for square, side in placed.items()}


def dice(sheets):
    upright = (page for page in sheets if page.width < page.height)
    return [
        folded(page, curve)
        for page in upright
        for curve in page.curves
        if curve["width"] > 4 * SIDE
    ]


def test_every_page_is_sound(kits):
    paper, files = kits
    assert set(files) == KITS
    for sheets in files.values():
        for number, page in enumerate(sheets, 1):
            check_page(page, paper)
            assert written(page).endswith(f"Page{number}of{len(sheets)}")


def test_the_nets_fold_into_the_games_dice(kits):
    made = [sorted(die.values()) for die in dice(kits[1]["minus-plusus"])]
    assert made == [sorted(die.split()) for die in DICE]
    ordinary = dice(kits[1]["math-eclipse"])
    assert len(ordinary) == 8
    for die in ordinary:
        assert sorted(map(len, die.values())) == [1, 2, 3, 4, 5, 6]
        assert {len(die[axis, 0] + die[axis, 1]) for axis in range(3)} == {7}


def test_the_decks_are_the_games_own(kits):
    for version in VERSIONS:
        options, name = Options(version=version), f"math-maze-{version}".removesuffix("-original")
        wanted = [  # in the middle a fraction is stacked, and its bar is a line
            f"{face.replace('⁄', '')}{face}{colour}"
            for colour, deck in (("GREEN", options.green), ("RED", options.red))
            for face in map(signed, deck)
        ]
        assert Counter(cards(kits[1][name])) == Counter(wanted)
    made = {}
    for card in cards(kits[1]["math-eclipse"]):
        number, player = re.fullmatch(r"(−?\d+).*Player(\d)", card).groups()
        steps = [{"?": "d6", "??": "2d6"}[step] for step in re.findall(r"\?+", card)]
        made[player, int(number.replace("−", "-"))] = " then ".join(steps)
    assert made == {(player, n): rolled for player in "12" for n, rolled in CARD_DICE.items()}


def test_each_eclipse_mat_has_every_number_that_a_token_can_reach(kits):
    line = "".join(map(str, range(-10, 23))).replace("-", "−")
    assert sum(line in written(page) for page in kits[1]["math-eclipse"]) == 2


def test_our_own_versions_of_eclipse_have_their_own_dice_cards_and_mats(kits):
    left, signed = kits[1]["math-eclipse-subtraction"], kits[1]["math-eclipse-signed"]
    faces = [sorted(die.split()) for die in ("−1 2 −3 4 −5 6", "1 −2 3 −4 5 −6")]
    assert sorted(sorted(die.values()) for die in dice(signed)) == sorted(faces * 4)
    rolls = {re.match(r"−?\d+", card)[0]: card.count("?") for card in cards(left)}
    assert [rolls[card] for card in ("−10", "−1", "1", "5", "6", "10")] == [2, 2, 3, 3, 4, 4]
    line = "".join(map(str, range(-22, 11))).replace("-", "−")
    assert sum(line in written(page) for page in left) == 2
    for sheets in (left, signed):
        assert sum("Thisversionisourown" in written(page) for page in sheets) == 2


def test_the_command_with_no_folder_makes_the_cut_outs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "actual size" in CliRunner().invoke(main, ["print", "--paper", "A4"]).output
    assert len(list(tmp_path.glob("print/*.pdf"))) == len(KITS)
