"""Paper in other languages and notations."""

import gettext
import re

import pytest

from mathgames_widgets import arguments
from mathgames_widgets.homework.folder import Folder, open_folder
from mathgames_widgets.language.language import Language, speaking
from mathgames_widgets.language.notation import NOTATIONS
from mathgames_widgets.language.phrases import Maths, _
from mathgames_widgets.paper import font
from mathgames_widgets.paper.printing import print_homework, print_pieces
from tests.paper.folders import folder_of
from tests.paper.reading import check_page, pages, seen, written

_WORD = re.compile(r"\{[^}]*\}|([A-Za-z’]+)")


class MadeUp(gettext.NullTranslations):
    """Every word of every sentence is changed, so these tests wait on no translator."""

    def __init__(self, change):
        self._change = change

    def gettext(self, message):
        return _WORD.sub(lambda found: self._change(found[1]) if found[1] else found[0], message)

    def ngettext(self, one, many, n):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


def leftwards(notation="standard"):
    return Language(MadeUp(lambda word: "س" * len(word)), NOTATIONS[notation], "ar", "rtl")


LONG = Language(MadeUp(lambda word: word + word[: len(word) * 2 // 3]), NOTATIONS["dot-colon"])
LANGUAGES = {
    "long": lambda: LONG,
    "leftwards": lambda: leftwards("arabic-indic"),
    "de": lambda: arguments.language("de"),
    "ar": lambda: arguments.language("ar"),
}


def shown(line):
    return "".join(glyph.letters for run in font.line(line).runs for glyph in run.glyphs)


def sheet(path, language, *puzzles):
    with speaking(language):
        print_homework(folder_of(path, puzzles))
    return pages(path / "print/worksheets.pdf")[0]


@pytest.mark.parametrize("name", LANGUAGES)
@pytest.mark.slow
def test_nothing_overlaps_or_leaves_the_page(name, week, tmp_path):
    whole = open_folder(week)
    with speaking(LANGUAGES[name]()):
        print_homework(Folder(week, whole.id, whole.title, whole.places[1:2]), "letter", tmp_path)
        print_pieces(tmp_path, "letter")
    files = [file for file in tmp_path.glob("*.pdf") if "signed" not in file.name]
    assert len(files) == 7
    for page in (page for file in files for page in pages(file)):
        check_page(page, "letter")
        if name == "leftwards":  # so no English word or Western digit has escaped
            assert not re.findall("[a-z0-9]", re.sub("Week3|Łukasz", "", written(page)))
        elif name == "long":
            assert not re.search("[×÷]", written(page))


@pytest.mark.parametrize("notation", ["standard", "arabic-indic"])
def test_a_formula_keeps_its_order_among_words_that_run_leftwards(notation):
    with speaking(leftwards(notation)):
        formula = Maths("−12 − (3 + 4) < 5⁄6")
        wanted = str(formula).replace("\u200e", "").replace("⁄", "\u2009⁄\u2009")
        assert shown(str(_("A {it} BB", it=formula))) == f"سس {wanted} س"
        assert shown(str(formula)) == wanted
        assert shown(str(_("A < BB"))) == "سس < س"


def test_a_formula_too_long_for_a_line_keeps_its_order_on_each():
    formula = " − ".join(map(str, range(10, 40))) + " < 7"
    with speaking(leftwards()):
        lines = font.wrapped(str(_("A {it} BB", it=Maths(formula))), 10, 40)
        assert len(lines) > 4
        assert " ".join(shown(line).strip("س ") for line in lines).strip() == formula


def test_a_line_of_numbers_alone_keeps_its_paragraphs_direction():
    with speaking(leftwards()):
        lines = font.wrapped(str(_("AAAAAAAAAAAA {a}; {b}", a=1, b=2)), 10, 12)
        assert shown(lines[-1]) == "2 ;1"


def test_a_teachers_own_hebrew_keeps_its_sum_in_order_on_an_english_page():
    assert shown("כמה 3 − 5 < 1") == "3 − 5 < 1 המכ"


def test_a_sum_is_kept_on_one_line_in_german_signs_too():
    assert font.wrapped("Nun also 12 : 3 · 4", 10, 25) == ["Nun also", "12 : 3 · 4"]


def test_the_page_is_mirrored_but_not_its_dice_or_its_number_line(tmp_path):
    puzzles = ("true_or_false", {"statement": "12 − 3 < 4"}), ("land", {"start": -4, "dice": [3]})
    english, arabic = (sheet(tmp_path, each, *puzzles) for each in (Language(), leftwards()))
    assert (seen(english)[0], seen(arabic)[0]) == ("Week3Ada", "AdaWeek3")
    (line,) = (each for each in seen(english) if "−4−3−2" in each)
    assert line in seen(arabic)
    dice = [[c for c in page.chars if c["size"] > 16] for page in (english, arabic)]
    for row in dice:
        assert "".join(c["text"] for c in sorted(row, key=lambda c: c["x0"])) == "12−3<4"
    assert dice[0][0]["x0"] == pytest.approx(arabic.width - dice[1][-1]["x1"], abs=0.1)


def test_dice_take_the_notation(tmp_path):
    german = Language(notation=NOTATIONS["dot-colon"])
    page = sheet(tmp_path, german, ("true_or_false", {"statement": "0.5 × 8 = 8 ÷ 2"}))
    assert "0,5·8=8:2" in written(page)
    assert "1puzzle|1point|Sheet1" in written(page)
