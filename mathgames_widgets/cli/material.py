"""The notebooks and lessons that come with the package."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from ..homework.notebook import is_homework
from ..storage.files import write_whole
from ..storage.shapes import MISSHAPEN

FOLDERS = ("notebooks", "lessons")
FOR_TEACHERS = ("*.teacher.md", "*.questions.txt")
"""Beside the lessons. They hold answers."""
START_PAGE = "notebooks/start.ipynb"
RECORD = ".mathgames-copied.json"
"""In a working folder: the mark of each file, as it was copied."""
RELEASED = Path(__file__).with_name("first-release.json")
"""The same for folders of the first release, which kept no record."""


def home() -> Path:
    """A wheel carries the material inside the package; a checkout has it at the top."""
    packed = Path(__file__).with_name("bundled")
    return packed if packed.is_dir() else Path(__file__).parents[2]


def _files(teacher: bool) -> Iterator[Path]:
    for folder in FOLDERS:
        yield from sorted((home() / folder).glob("*.ipynb"))
    if teacher:
        for pattern in FOR_TEACHERS:
            yield from sorted((home() / "lessons").glob(pattern))


def names() -> list[str]:
    return [file.stem for file in _files(teacher=False)]


def is_ours(code: Sequence[str]) -> bool:
    """Whether these code cells are just those of a notebook that we ship, or of our homework."""
    cells = [source for source in code if source.strip()]
    if len(cells) == 1 and is_homework(cells[0]):
        return True
    shipped = (_written(file.read_bytes()) for file in _files(teacher=False))
    return any(cells == [text for kind, text, _ in each if kind == "code"] for each in shipped)


def copy_to(folder: Path, advice: str, *, teacher: bool = False) -> str:
    """Copy what the folder lacks, and refresh what nobody has changed. Says what was done."""
    record, released = _marks(folder / RECORD), _marks(RELEASED)
    before, wanted = dict(record), set(_files(teacher))
    done = dict.fromkeys(("copied", "refreshed", "changed by you and kept"), 0)
    try:
        for source in _files(teacher=True):
            name = source.relative_to(home()).as_posix()
            target, new = folder / name, source.read_bytes()
            known = {mark(source), record.get(name), released.get(name)} - {"", None}
            if not os.path.lexists(target):
                if source not in wanted:
                    continue
                write_whole(target, new)
                done["copied"] += 1
            elif target.is_symlink() or mark(target) not in known:
                done["changed by you and kept"] += 1
                continue
            elif target.read_bytes() != new:
                write_whole(target, new)
                done["refreshed"] += 1
            record[name] = mark(source)
        if record != before:
            write_whole(folder / RECORD, json.dumps(record, indent=1).encode())
    except OSError as error:
        raise click.ClickException(
            f"The notebooks cannot be copied to {folder}: {error.strerror}. {advice}"
        ) from None
    return ", ".join(f"{n} {what}" for what, n in done.items() if n) or "up to date"


def mark(file: Path) -> str:
    """A digest of what a person wrote in it. What cannot be read has none."""
    try:
        words = _written(file.read_bytes()) if file.suffix == ".ipynb" else file.read_text("utf-8")
    except (OSError, *MISSHAPEN):
        return ""
    return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:16]


def _written(notebook: bytes) -> list[tuple[str, str, list[str]]]:
    """Each cell's kind, source and tags. Jupyter writes the rest, and adds empty cells."""
    cells = (
        (cell["cell_type"], "".join(cell["source"]), cell["metadata"].get("tags", []))
        for cell in json.loads(notebook)["cells"]
    )
    return [cell for cell in cells if cell[1].strip()]


def _marks(file: Path) -> dict[str, str]:
    try:
        return {name: str(each) for name, each in json.loads(file.read_bytes()).items()}
    except (OSError, *MISSHAPEN):
        return {}
