"""Names and titles in any script."""

import sys
from pathlib import Path

import pypdfium2
import pytest
from fontTools.ttLib import TTCollection

from mathgames_widgets.paper import font, installed
from mathgames_widgets.paper.printing import print_homework
from mathgames_widgets.puzzles.puzzle import Printed
from mathgames_widgets.registry import kinds
from tests.paper import fonts
from tests.paper.folders import folder_of
from tests.paper.reading import check_page, pages, seen, written

CONJUNCT = """
languagesystem dev2 dflt;
feature akhn { sub uni0915 uni094D uni0937 by joined; } akhn;
"""


@pytest.fixture
def own_fonts(tmp_path, monkeypatch):
    """The computer's only folder of fonts, which starts empty."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(installed, "folders", lambda: [tmp_path / "absent", folder])
    yield folder
    font.forget()


def printed(path, names, **more):
    said = " ".join(map(str, print_homework(folder_of(path, names=names, **more))))
    return said, pages(path / "print/worksheets.pdf")


def glyphs(text):
    return [glyph for run in font.line(text).runs for glyph in run.glyphs]


def test_arabic_and_hebrew_run_leftwards_with_no_font_looked_for(tmp_path, monkeypatch):
    monkeypatch.setattr(installed, "folders", lambda: pytest.fail("it looked for fonts"))
    said, sheets = printed(tmp_path, ["محمد حسن", "שרה (12)", "Ada"])
    assert "Noto" not in said
    assert [seen(page)[0] for page in sheets] == ["Week3نسحدمحم", "Week3(12)הרש", "Week3Ada"]
    for page in sheets:
        check_page(page, "a4")


def test_arabic_letters_are_joined():
    assert len({glyph.number for glyph in glyphs("ب ببب") if glyph.letters == "ب"}) == 4


def test_a_vowelled_name_can_be_copied(tmp_path):
    __, (page,) = printed(tmp_path, ["أُسامة"])
    check_page(page, "a4")
    assert seen(page)[0] == "Week3" + "".join(reversed(["أُ", *"سامة"]))


def test_an_accent_typed_apart_joins_its_letter():
    assert [glyph.number for glyph in glyphs("Zoe\u0308")] == [g.number for g in glyphs("Zoë")]


def test_hindi_is_shaped_in_a_font_of_the_computers(tmp_path, own_fonts):
    fonts.font("क्षित", features=CONJUNCT).save(own_fonts / "hindi.otf")
    said, (page,) = printed(tmp_path, ["क्षित"])
    assert "Noto" not in said
    assert seen(page)[0] == "Week3क्षित"
    # The vowel comes before the three letters that it follows, and they are one glyph.
    assert [glyph.width for glyph in glyphs("क्षित")] == [500, 1000, 500]


def test_chinese_is_found_in_a_collection_and_is_really_drawn(tmp_path, own_fonts):
    both = TTCollection()
    both.fonts = [fonts.font("李", 300), fonts.font("李明", 900)]
    both.save(own_fonts / "CHINESE.TTC")
    __, (page,) = printed(tmp_path, ["李明 Li"])
    assert seen(page)[0] == "Week3李明Li"
    picture = pypdfium2.PdfDocument(tmp_path / "print/worksheets.pdf")[0].render().to_pil()
    for letter in page.chars[:2]:
        assert letter["width"] == pytest.approx(0.9 * 15, abs=0.1)  # both from the one font
        middle = letter["x0"] + letter["width"] / 2, letter["top"] + letter["height"] / 2
        assert picture.convert("L").getpixel(tuple(map(round, middle))) == 0


def test_a_regular_font_is_chosen_and_unusable_ones_are_passed_over(tmp_path, own_fonts):
    (own_fonts / "a.ttf").write_bytes(b"not a font")
    (own_fonts / "b.ttf").touch()
    (own_fonts / "c.ttf").symlink_to(own_fonts / "gone.ttf")
    fonts.font("李", 100, fsType=2).save(own_fonts / "d-restricted.otf")
    fonts.font("李\u0378", 200).save(own_fonts / "e-last-resort.otf")
    fonts.font("李", 300, usWeightClass=700).save(own_fonts / "f-bold.otf")
    fonts.font("李", 400).save(own_fonts / "g-regular.otf")
    printed(tmp_path, ["李"])
    assert [glyph.width for glyph in glyphs("李")] == [400]


def test_what_no_font_has_is_told_and_left_to_be_written(tmp_path, own_fonts):
    names = ["李明", "Ada", "अनु"]
    said, sheets = printed(tmp_path, names, title="Week 3 คณิต")
    assert "李明 (sheet 1) and अनु (sheet 3)" in said
    assert "so the pages say “Week 3”" in said
    assert "install Noto Sans Thai, Noto Sans CJK and Noto Sans Devanagari," in said
    assert "boxes" not in said
    assert ["Name:" in written(page) for page in sheets] == [True, False, True]
    keys = pages(tmp_path / "print/answer-key.pdf")
    for number, both in enumerate(zip(sheets, keys[: len(names)], strict=True), 1):
        for page in both:
            check_page(page, "a4")
            assert f"Sheet{number}" in written(page)


def test_a_font_is_found_as_soon_as_it_is_installed(tmp_path, own_fonts):
    assert "Noto Sans CJK" in printed(tmp_path, ["李"])[0]
    fonts.font("李").save(own_fonts / "new.otf")
    said, (page,) = printed(tmp_path, ["李"])
    assert "Noto" not in said
    assert seen(page)[0] == "Week3李"


def test_boxes_in_a_question_are_told(tmp_path, own_fonts, monkeypatch):
    monkeypatch.setattr(kinds()["reach"], "printed", lambda __: Printed("Make\t七.", ""))
    said, __ = printed(tmp_path, ["Ada"])
    assert "they are boxes: 七 To print every letter, install Noto Sans CJK," in said


def test_chinese_wraps_though_it_has_no_spaces(own_fonts):
    fonts.font("七", 1000).save(own_fonts / "chinese.otf")
    font.forget()
    lines = font.wrapped("七" * 25, 10, 105 * font.POINT)
    assert [line.count("七") for line in lines] == [10, 10, 5]


@pytest.mark.parametrize(
    ("system", "wanted"),
    [
        ("win32", ["W/Fonts", "L/Microsoft/Windows/Fonts"]),
        ("darwin", ["/System/Library/Fonts", "~/Library/Fonts"]),
        ("linux", ["/usr/share/fonts", "X/fonts", "~/.fonts"]),
    ],
)
def test_each_system_has_its_folders_of_fonts(system, wanted, monkeypatch):
    for name, value in {"WINDIR": "W", "LOCALAPPDATA": "L", "XDG_DATA_HOME": "X"}.items():
        monkeypatch.setenv(name, value)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = installed.folders()
    assert {Path(each).expanduser() for each in wanted} <= set(found)
