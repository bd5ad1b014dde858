import doctest
import shutil
import subprocess
import sys

import nbformat
import pytest

from tools.notebooks import LIVE_WIDGET, ROOT, notebooks

PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if "```pycon" in page.read_text("utf-8")
]


@pytest.mark.parametrize("folder", ["lessons", "notebooks"])
def test_strict_nbval_passes_on_a_copy(folder, tmp_path):
    shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.json"))
    command = [sys.executable, "-m", "pytest", "--nbval", folder]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.name)
def test_a_notebook_reads_well_before_it_runs(path):
    text = path.read_text("utf-8")
    assert LIVE_WIDGET not in text
    assert "widget-state" not in text
    cells = nbformat.reads(text, as_version=4).cells
    assert "text/html" in text or all(cell.cell_type == "markdown" for cell in cells)
    assert all(
        len(list(filter(None, c.source.splitlines()))) <= 3 for c in cells if c.cell_type == "code"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted
    assert not result.failed
