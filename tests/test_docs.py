"""The manual's examples run, its links lead somewhere, and it names all that is public."""

import doctest
import re

import pytest

import mathgames_widgets
from tests.school import set_homework
from tools.notebooks import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PROGRAMMERS = ROOT / "docs/programmers"
SOURCES = ("mathgames_widgets", "tests", "tools", "notebooks", "lessons")
WITH_EXAMPLES = [page for page in PAGES if "```pycon" in page.read_text("utf-8")]


def called(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=called)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=called)
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8").lower())
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_teachers_pages_have_no_code():
    pages = sorted(ROOT.glob("docs/teachers/*.md"))
    code = re.compile(r"(?i)(```|~~~) *(python|pycon|toml)")
    assert pages
    assert [page.name for page in pages if code.search(page.read_text("utf-8"))] == []


def test_the_api_page_lists_just_the_public_names():
    page = (PROGRAMMERS / "api.md").read_text("utf-8")
    (listed,) = re.findall(r"(?s)## Every public name\n(.*?)\n## ", page)
    public = set(mathgames_widgets.__all__)
    for name in mathgames_widgets.__all__:
        public |= set(getattr(getattr(mathgames_widgets, name), "__all__", ()))
    assert set(re.findall(r"`(\w+)`", listed)) == public


def test_the_example_assignment_can_be_set(tmp_path):
    page = (PROGRAMMERS / "commands.md").read_text("utf-8")
    (toml,) = re.findall(r"(?s)`week.toml`:\n\n```toml\n(.*?)```", page)
    assert "2 notebooks written" in set_homework(tmp_path, toml, "Omar Khan\nBen Ott")
    (tmp_path / "levels").mkdir()
    with_levels = re.sub("(?m)^# ", "", toml)
    assert "1 notebook written" in set_homework(tmp_path / "levels", with_levels, "Ada Byron")


@pytest.mark.parametrize("page", PAGES, ids=called)
def test_every_source_file_that_is_named_exists(page):
    there = [path.as_posix() for top in SOURCES for path in (ROOT / top).rglob("*")]
    for name in re.findall(r"[`\s]([\w/-]+/[\w-]+\.(?:py|js|ipynb))\b", page.read_text("utf-8")):
        assert name.startswith(("path/", "/")) or any(path.endswith(name) for path in there), name


def test_the_readmes_cell_ends_in_a_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (cell,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    *before, last = cell.splitlines()
    exec("\n".join(before), names := {})
    assert repr(eval(last, names)) == "<Minus-Plusus: Red 0, Robot 0>"
