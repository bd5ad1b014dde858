"""What the site publishes, and what it refuses. tests/hosts/site/ builds and plays it."""

import json
import re
import socket
import sys
from dataclasses import replace

import nbformat
import pytest
from click.testing import CliRunner

from mathgames_widgets.cli import main
from mathgames_widgets.cli.site import folder, homework, pages, scenes, templating
from mathgames_widgets.errors import BadValue
from mathgames_widgets.homework.sheet import Sheet
from tests.school import OWN, Child, set_homework
from tools.notebooks import ROOT


def published(*weeks, **own):
    shelves = pages.shelves(pages.Extras(homework.weeks_in(weeks), **own))
    return {page.path: page for shelf in shelves.values() for page in shelf}


def build(out, text):
    with folder.replacing(out) as draft:
        (draft / folder.MARK).mkdir()
        for name in (
            f"{folder.MARK}/jupyter-lite.json",
            f"{folder.MARK}/{text}",
            *folder.ENTRIES[2:],
        ):
            (draft / name).touch()
        (draft / "index.html").write_text(text)
        if text == "broken":
            raise OSError


def test_every_lesson_is_there_with_its_own_picture_and_every_link_leads_somewhere():
    site = published()
    lessons = {path.stem for path in ROOT.glob("lessons/*.ipynb")} - {"index"}
    assert {f"lessons/{name}.ipynb" for name in lessons} <= site.keys()
    assert pages.LESSON_DICE.keys() == lessons
    text = "".join(
        cell["source"] for page in site.values() for cell in pages.as_published(page.cells)
    )
    links = set(re.findall(r"\]\(([^)\s]*[#/.][^)\s]*)\)", text))
    assert "#play/math-maze.ipynb" in links
    assert links <= {"#front", *(f"#{path}" for path in site)}
    assert "Run All" not in text


def test_the_front_page_shows_no_raw_markdown():
    bare = {"icon": "", "mark": "", "fronts": {}, "languages": {}, "inside": False}
    front = templating.render("front.html", **bare, **pages.shelves(pages.Extras()))
    assert "Press Choose to give your age" in front
    assert "**" not in front


def test_homework_is_published_without_the_answers_of_whoever_tried_it(tmp_path):
    set_homework(tmp_path, OWN.format(top=""))
    given = tmp_path / "week/pupils/Own.ipynb"
    given.write_bytes(Child(given, tmp_path / "try", "Ms Patel").solve().saved_notebook())
    assert "Patel" in given.read_text()
    text = json.dumps([page.cells for page in published(tmp_path / "week").values()])
    assert "Homework(" in text
    assert "Patel" not in text


def test_an_assignment_with_a_class_list_is_published_by_codes_with_no_name(tmp_path):
    set_homework(tmp_path, names="Ada Quist\nBen Xu\n")
    weeks = homework.weeks_in([tmp_path / "week"] * 2)
    homework.publish(weeks, tmp_path / "codes")
    (codes,) = homework.write_codes(weeks)
    for place in weeks[0].places:
        code = re.search(rf"(\w+)  {place.name}", codes.read_text("utf-8-sig"))[1].lower()
        (week,) = json.loads((tmp_path / f"codes/{code}.json").read_text())
        assert Sheet.read(week["sheet"]) == replace(place.sheet, name="")
        assert place.name not in str(published(tmp_path / "week"))
    with pytest.raises(BadValue, match="Name the folder that `mathgames assign` wrote"):
        published(tmp_path / "week/pupils")


@pytest.mark.parametrize(
    ("cell", "says"),
    [
        ("import numpy.linalg", "Cell 1 of mine imports numpy, which a site does not have"),
        ("open('class.csv')", "Cell 1 of mine cannot be run. FileNotFoundError"),
        ("from mathgames_widgets import *\nprint(1)\nSetHomework()", "do not see its SetHomework"),
        ("for n in range(1000): print(n)", "1,000 things or more"),
    ],
)
def test_a_notebook_that_a_browser_could_not_run_is_refused(tmp_path, monkeypatch, cell, says):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").touch()
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)]), "mine.ipynb")
    with pytest.raises(BadValue, match=says):
        scenes.first_items(published(notebooks=[tmp_path / "mine.ipynb"])["own/mine.ipynb"])


def test_a_set_with_a_line_that_would_be_left_out_is_refused(tmp_path):
    (path := tmp_path / "Doubles.questions.txt").write_text("4 + 4\n3 + + 4")
    with pytest.raises(BadValue, match=r"Mend Doubles first\. Line 2"):
        published(sets=[str(path)])


def test_a_build_replaces_the_last_one_whole_or_not_at_all(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "CNAME").touch()
    build(tmp_path, "first")
    build(tmp_path, "second")
    with pytest.raises(OSError):  # noqa: PT011
        build(tmp_path, "broken")
    assert (tmp_path / "index.html").read_text() == "second"
    assert {path.name for path in tmp_path.iterdir()} == {".git", "CNAME", *folder.ENTRIES}
    assert {path.name for path in tmp_path.glob("*/*")} == {"jupyter-lite.json", "second"}


def test_a_folder_of_other_files_is_not_made_a_site(tmp_path):
    (tmp_path / "class.csv").touch()
    with pytest.raises(Exception, match=r"such as class\.csv"):
        build(tmp_path, "first")
    assert [path.name for path in tmp_path.iterdir()] == ["class.csv"]


def test_says_how_to_get_jupyterlite(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert "site extra" in CliRunner().invoke(main, ["site", f"--out={tmp_path}"]).output


def test_the_preview_is_on_loopback_and_says_when_its_port_is_taken(tmp_path):
    build(tmp_path, "first")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = CliRunner().invoke(main, ["site", "--serve", f"--out={tmp_path}", f"--port={port}"])
    assert f"cannot be shown on 127.0.0.1, port {port}" in said.output
