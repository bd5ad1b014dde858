"""The notebooks and lessons that come with the package."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from .. import arguments
from ..errors import BadValue
from ..language.language import ENGLISH, VARIABLES, Language, spoken, variables
from ..language.prose import in_translation
from ..storage.copied import RECORD, marks_in
from ..storage.files import write_whole
from ..storage.shapes import MISSHAPEN

FOLDERS = ("notebooks", "lessons")
FOR_TEACHERS = ("*.teacher.md", "*.questions.txt")
"""Beside the lessons. They hold answers."""
START_PAGE = "notebooks/start.ipynb"
RELEASED = Path(__file__).with_name("first-release.json")
"""The marks for folders of the first release, which kept no record."""
LINK = re.compile(r"\[([^\]]*)\]\((?:[\w.-]+/)*([\w-]+)\.ipynb\)")
_INDEX_ROW = re.compile(rf"^\| (.+?) \| {LINK.pattern} \| (.+?) \|", re.MULTILINE)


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


def course() -> list[tuple[str, str, str, str]]:
    """Each lesson's age, title, name and topic, in the order of the index."""
    cells = _written((home() / "lessons" / "index.ipynb").read_bytes())
    return [row for _, source, _ in cells for row in _INDEX_ROW.findall(source)]


def is_ours(code: Sequence[str]) -> bool:
    """Whether these code cells are just those of a notebook that we ship, or of our homework."""
    from ..homework.notebook import is_homework

    cells = [source for source in code if source.strip()]
    if len(cells) == 1 and is_homework(cells[0]):
        return True
    shipped = (_written(file.read_bytes()) for file in _files(teacher=False))
    return any(cells == [text for kind, text, _ in each if kind == "code"] for each in shipped)


def copy_to(folder: Path, advice: str, *, teacher: bool = False) -> str:
    """Copy what the folder lacks, and refresh what nobody has changed. Says what was done.

    The prose is put into the language that is being spoken.
    """
    record, released = marks_in(folder / RECORD), marks_in(RELEASED)
    before, wanted = dict(record), set(_files(teacher))
    if spoken() is not ENGLISH:
        record |= variables(spoken())
    done = dict.fromkeys(("copied", "refreshed", "changed by you and kept"), 0)
    try:
        for source in _files(teacher=True):
            name = source.relative_to(home()).as_posix()
            target, new = folder / name, _translated(source)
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
            record[name] = mark(target)
        if record != before:
            write_whole(folder / RECORD, json.dumps(record, indent=1).encode())
    except OSError as error:
        raise click.ClickException(
            f"The notebooks cannot be copied to {folder}: {error.strerror}. {advice}"
        ) from None
    return ", ".join(f"{n} {what}" for what, n in done.items() if n) or "up to date"


def language_of(folder: Path) -> Language | None:
    """The one that was last chosen for it."""
    code, notation = (marks_in(folder / RECORD).get(name) or None for name in VARIABLES)
    with suppress(BadValue):
        return arguments.language(code, notation)
    return None


def original_of(copy: Path) -> Path | None:
    """Of a translated copy that nobody has changed."""
    folder, name = copy.parent.parent, f"{copy.parent.name}/{copy.name}"
    unchanged = language_of(folder) and marks_in(folder / RECORD).get(name) == mark(copy)
    return home() / name if unchanged and (home() / name).exists() else None


def _translated(source: Path) -> bytes:
    """A set of questions is translated as it is asked. Stored pictures are in English, and go."""
    if (spoken().code, spoken().own_notation) == ("en", "") or source.suffix == ".txt":
        return source.read_bytes()
    if source.suffix == ".md":
        return in_translation(source.read_text("utf-8")).encode()
    notebook = json.loads(source.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = in_translation("".join(cell["source"]))
        else:
            cell |= {"outputs": [], "execution_count": None}
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()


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
