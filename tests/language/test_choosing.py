"""`language=` and `--language`, and that nothing which is stored depends on them."""

import inspect
import json
import re

import pytest

import mathgames_widgets
from mathgames_widgets import MathMaze, MinusPlusus, Quiz, diagnose, explain, math_maze, puzzle
from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.arithmetic.explanation import Explanation
from mathgames_widgets.cells.reading import notebook_at
from mathgames_widgets.cli import material
from mathgames_widgets.cli.lab import server
from mathgames_widgets.language.language import language_of, speaking, spoken
from mathgames_widgets.language.phrases import _
from mathgames_widgets.language.prose import in_translation
from mathgames_widgets.site.page import items_of
from mathgames_widgets.widgets.widget import Widget
from tests.language import pseudo
from tests.language.pseudo import said
from tests.school import OWN, RIGHT, Child, mathgames, set_homework
from tests.sitting import Screen

pytestmark = pytest.mark.usefixtures("in_a_folder_of_its_own")

WIDGETS = [
    each
    for each in map(mathgames_widgets.__getattr__, mathgames_widgets.__all__)
    if inspect.isclass(each) and issubclass(each, Widget)
]
ARABIC = re.compile("[ء-ي]{3}")


def at(widget):
    return Screen(widget._activity, widget._viewer)


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_widget_takes_a_language_and_can_change_it(widget):
    board = widget(language="ar")
    assert board._scene["language"]["direction"] == "rtl"
    board.language = "de_AT"
    assert (board.language, board._scene["language"]["signs"]["÷"]) == ("de", ":")
    board.notation = "standard"
    assert board._scene["language"]["signs"] == {}
    assert widget()._scene["language"]["controls"] == {}


@pytest.mark.parametrize("given", [{"language": "german"}, {"language": 3}, {"notation": "dots"}])
def test_an_unknown_one_is_refused_with_those_that_there_are(given):
    for make in (MathMaze, lambda **named: explain("1 + 1", **named)):
        with pytest.raises(ValueError, match=r"Use .*'(en-US|dot-colon)'"):
            make(**given)


def test_a_working_has_the_languages_words_and_signs_all_the_way_down():
    worked = explain("12 + 3 × 8 ÷ 2", language="de")
    assert isinstance(worked, Explanation)
    assert (worked.value, worked.conclusion) == (24, "Das Ergebnis ist 24.")
    for text in (str(worked), worked._repr_html_(), str(worked.steps[0].before)):
        assert ("·" in text, ":" in text, "×" in text, "÷" in text) == (True, True, False, False)
    way = explain("302 − 148", language="es").steps[0].ways[0]
    assert way.name == explain("302 − 148").steps[0].ways[0].name
    assert 'lang="es"' in way._repr_html_()
    assert explain("12 + 3").conclusion == "The answer is 15."


@pytest.mark.parametrize(
    "notation", ["standard", "comma", "cross-colon", "dot-colon", "arabic-indic"]
)
@pytest.mark.parametrize("text", ["1.125 × 8 ÷ (−2)", "0.5 + 2.25", "1 1/2 + 2 3/4", "□ − 0.4 = 9"])
def test_the_reader_takes_what_each_notation_writes(notation, text):
    worked = explain(text, notation=notation)
    assert explain(str(worked.tree), notation=notation).value == explain(text).value
    for line in (line for step in worked.steps for way in step.ways for line in way.lines):
        assert explain(line, notation=notation).value is True


def test_a_slip_and_a_puzzle_in_a_language():
    slip = diagnose("2 + 3 · 4", 20, language="de")
    assert (slip.name, "von links nach rechts" in slip.message) == ("left_to_right", True)
    assert diagnose("0,5 + 0,25", "0,75", language="de") is None
    ours, theirs = (
        math_maze.puzzle("reach", seed=1),
        math_maze.puzzle("reach", seed=1, language="ar"),
    )
    assert (theirs.material, theirs.skill) == (ours.material, ours.skill)
    assert ARABIC.search(theirs.prompt)
    assert ARABIC.search(theirs.check(ours.right).message)
    assert Quiz([theirs]).language == "ar"
    tenths = puzzle("add_decimals", 2, 1, language="es")
    assert "," in tenths.answer
    assert tenths.check(tenths.answer).ok


@pytest.mark.parametrize(
    ("words", "apart"),
    [
        ("احسب −3 + 8.", ["−3 + 8"]),
        ("هل 2 < 3 × (4 − 1)؟", ["2 < 3 × (4 − 1)"]),
        ("الجواب (هو −5) هنا", ["−5"]),
        ("مئة = 10 عشرات", ["10"]),
        ("احسب 3 + 4 = ? ثم ? + 1 = 2", ["3 + 4 = ?", "? + 1 = 2"]),
        ("الساعة 14:13", ["14:13"]),
        ("اختر < أو >", ["<", ">"]),
        ("ثم + 4 أو □ − 1 = 9", ["+ 4", "□ − 1 = 9"]),
    ],
)
def test_among_arabic_words_each_formula_is_set_apart_once(words, apart):
    arabic = language_of("ar")
    assert re.findall("\u2066(.*?)\u2069", arabic.directed(words)) == apart
    assert arabic.directed(arabic.directed(words)) == arabic.directed(words)


def test_a_title_in_latin_letters_keeps_its_number_and_a_tag_stays_a_tag():
    with speaking(language_of("ar")):
        assert "\u2068Week 3\u2069" in str(_("{week} is in {name}.", week="Week 3", name="4B"))
        assert "<b>" in str(_("Open <b>{file}</b>.", file="a"))


def test_a_written_sum_has_the_schools_point():
    way = next(w for w in explain("12.5 + 9.6", language="de").steps[0].ways if w.name == "columns")
    drawn = pseudo.text_of(way._repr_html_()).split()
    assert ("," in drawn, "." in drawn) == (True, False)


def test_a_saved_game_is_the_same_in_every_language(tmp_path):
    for code in ("en", "de", "ar"):
        game = at(MinusPlusus(seed=1, rolls=["1 2 3 1 5 + ×"], autosave=code, language=code))
        game.send(do="start", players=[{"name": "Blue"}], options={})
        game.send(**game.scene["actions"][-1]["send"])
        game.send(**{**game.scene["actions"][-1]["send"], "what": "12 + 3 = 15"})
        assert game.scene["seats"][0]["score"] == "7"
    saved = [json.loads((tmp_path / code).read_bytes()) for code in ("en", "de", "ar")]
    assert [(each["players"], each["moves"]) for each in saved] == [
        (saved[0]["players"], saved[0]["moves"])
    ] * 3


def test_homework_that_is_set_in_arabic_is_marked_and_reported_in_english(tmp_path):
    set_homework(tmp_path, OWN.format(top=""), "Name\nLayla\n", "--language=ar")
    notebook = tmp_path / "week/pupils/Layla.ipynb"
    words, board = json.loads(notebook.read_bytes())["cells"]
    assert ARABIC.search(words["source"])
    assert board["source"].endswith(", language='ar')")
    assert material.is_ours([board["source"]])
    child = Child(notebook, tmp_path / "in")
    child.viewer = Viewer(language=language_of("ar", "arabic-indic"))
    for place, answer in enumerate(["٧", "٧ × ٢ − ٤", RIGHT[2]]):
        child.answer(place, answer)
    assert child.points == [4, 4, 2]
    assert "Marked 1 of 1" in mathgames("grade", "week", "in")
    stored = [*tmp_path.glob("week/**/*.json"), *tmp_path.glob("week/**/*.html")]
    assert len(stored) > 2
    assert [path.name for path in stored if ARABIC.search(path.read_text("utf-8"))] == []
    assert spoken().code == "en"


def test_a_decimal_comma_is_marked_right_by_a_teacher_who_writes_a_point(tmp_path):
    set_homework(
        tmp_path, '[[task]]\nkind = "missing"\nstatement = "□ + 0.25 = 1.375"', "Name\nUte\n"
    )
    child = Child(tmp_path / "week/pupils/Ute.ipynb", tmp_path / "in")
    child.viewer = Viewer(language=language_of("de"))
    assert child.answer(0, "1,125").points == [1]
    assert Child(child.notebook, tmp_path / "in").points == [1]


def test_a_class_has_a_default_for_what_goes_home(tmp_path):
    (tmp_path / "class.csv").write_text("Name\nUte\n")
    (tmp_path / "week.toml").write_text(OWN.format(top=""), "utf-8")
    mathgames("class", "4B", "--roster=class.csv", "--language=de")
    assert "Ute" in mathgames("class", "4B")
    mathgames("assign", "week.toml", "--class=4B")
    mathgames("assign", "week.toml", "--class=4B", "--out=other", "--language=es")
    assert "language='de'" in (tmp_path / "week/pupils/Ute.ipynb").read_text("utf-8")
    assert "language='es'" in (tmp_path / "other/pupils/Ute.ipynb").read_text("utf-8")
    Child(tmp_path / "week/pupils/Ute.ipynb", tmp_path / "in").solve()
    mathgames("grade", "week", "in")
    assert 'lang="de"' in (tmp_path / "week/feedback/Ute.html").read_text("utf-8")
    assert 'lang="en"' in (tmp_path / "week/report.html").read_text("utf-8")


def test_a_lab_folder_remembers_its_language_and_keeps_one_notebook_for_a_lesson(
    tmp_path, monkeypatch
):
    heard = []
    monkeypatch.setattr(server, "serve", lambda *given: heard.append(spoken().code))
    lesson = tmp_path / "games/lessons/across-zero.ipynb"

    def cells(kind):
        return [
            "".join(c["source"])
            for c in json.loads(lesson.read_bytes())["cells"]
            if c["cell_type"] == kind
        ]

    mathgames("lab", tmp_path / "games", "--teacher")
    english, code = lesson.read_bytes(), cells("code")
    mathgames("lab", tmp_path / "games", "--language=de")
    assert "up to date" in mathgames("lab", tmp_path / "games")
    assert (heard, cells("code")) == (["en", "de", "de"], code)
    assert "Null" in cells("markdown")[0]
    assert "Null" in lesson.with_suffix(".teacher.md").read_text("utf-8")
    assert material.original_of(lesson) == material.home() / "lessons/across-zero.ipynb"
    mathgames("lab", tmp_path / "games", "--language=en")
    assert lesson.read_bytes() == english


def test_no_english_is_left_in_any_lesson_or_its_notes(tmp_path):
    with pseudo.installed(tmp_path / "catalogues"), speaking(language_of(pseudo.CODE)):
        for path in sorted((material.home() / "lessons").glob("*.ipynb")):
            ran = notebook_at(path).run()
            items = items_of(ran, Viewer(language=spoken()))
            html = " ".join(str(each.get("prose") or each.get("still") or "") for each in items)
            scenes = " ".join(text for each in items for text in said(each.get("scene")))
            assert pseudo.english_in(f"{pseudo.text_of(html)} {scenes}") == set(), path.name
        for path in sorted((material.home() / "lessons").glob("*.teacher.md")):
            notes = in_translation(path.read_text("utf-8")).partition("<!--")[0]
            assert pseudo.english_in(re.sub(r"\]\(.*?\)", "", notes)) == set(), path.name


def test_no_english_is_left_in_a_report_or_in_feedback(tmp_path):
    (tmp_path / "class.csv").write_text("Name\nḮṽ\n", "utf-8")
    (tmp_path / "week.toml").write_text(OWN.format(top="").replace("Own", "1"), "utf-8")
    with pseudo.installed(tmp_path / "catalogues"):
        mathgames("class", "4", "--roster=class.csv")
        mathgames("assign", "week.toml", "--class=4")
        child = Child(tmp_path / "week/pupils/Ḯṽ.ipynb", tmp_path / "in")
        child.answer(0, "12", "17").answer(1, "7 + 2").answer(2, "true")
        mathgames("grade", "week", "in", f"--language={pseudo.CODE}")
        mathgames("report", "4", f"--language={pseudo.CODE}")
    pages = list(tmp_path.rglob("*.html"))
    assert len(pages) >= 5
    text = " ".join(pseudo.text_of(page.read_text("utf-8")) for page in pages)
    assert pseudo.english_in(text) == set()
