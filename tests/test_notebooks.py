import ast
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from tools import menus
from tools.notebooks import LIVE_WIDGET, ROOT, notebooks


@pytest.mark.parametrize("folder", ["lessons", "notebooks"])
@pytest.mark.slow
def test_strict_nbval_passes_on_a_copy(folder, tmp_path):
    shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.json"))
    (tmp_path / "lessons").mkdir(exist_ok=True)  # where lesson-results looks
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
    for code in (cell.source for cell in cells if cell.cell_type == "code"):
        if path.parent.name == "lessons":  # whose code is collapsed, and may wrap
            assert sum(type(each) is not ast.ImportFrom for each in ast.parse(code).body) <= 3
        else:
            assert len(list(filter(None, code.splitlines()))) <= 3


@pytest.mark.parametrize("name", ["notebooks/start.ipynb", "lessons/index.ipynb"])
def test_a_menu_has_the_sites_pictures_and_they_lead_somewhere(name):
    (cell,) = (c for c in nbformat.read(ROOT / name, as_version=4).cells if c.id == menus.CELL)
    assert cell.source == menus.pictures(ROOT / name), "Run: python run.py notebooks"
    links = re.findall('href="(.+?)"', cell.source)
    assert {(ROOT / name).parent.joinpath(link).exists() for link in links} == {True}
