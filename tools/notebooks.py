"""Runs every notebook and stores its outputs, with still pictures in place of live widgets.

A lesson's teacher notes get their answers afresh too, and the two menus their pictures.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from . import menus
from .answers import notes_of, with_answers

ROOT = Path(__file__).parent.parent
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebooks() -> list[Path]:
    return sorted([*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("lessons/*.ipynb")])


def rebuild(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as folder:  # so that no saved game is read or left behind
        client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
        for each in ("notebooks", "lessons"):
            Path(folder, each).mkdir()
        client.execute(cwd=Path(folder, "notebooks"))
    ours = {key: value for key, value in notebook.metadata.items() if key.startswith("mathgames")}
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, **ours}
    for cell in notebook.cells:
        if cell.id == menus.CELL:
            cell.source = menus.pictures(path)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(LIVE_WIDGET, None)
    nbformat.write(notebook, path)
    if notes_of(path).exists():
        notes_of(path).write_text(with_answers(path), "utf-8")


if __name__ == "__main__":
    for each in map(Path, sys.argv[1:]) if sys.argv[1:] else notebooks():
        rebuild(each)
        print(each.name)
