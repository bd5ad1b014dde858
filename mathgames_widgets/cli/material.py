"""The notebooks and lessons that come with the package."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from ..storage.files import write_whole

WORKING_FOLDER = "mathgames"
FOLDERS = ("notebooks", "lessons")
NOTES = "*.teacher.md"
START_PAGE = "notebooks/start.ipynb"


def home() -> Path:
    """A wheel carries the material inside the package; a checkout has it at the top."""
    packed = Path(__file__).with_name("bundled")
    return packed if packed.is_dir() else Path(__file__).parents[2]


def _files(teacher: bool) -> Iterator[Path]:
    for folder in FOLDERS:
        yield from sorted((home() / folder).glob("*.ipynb"))
    if teacher:
        yield from sorted((home() / "lessons").glob(NOTES))


def names() -> list[str]:
    return [file.stem for file in _files(teacher=False)]


def copy_to(folder: Path, advice: str, *, teacher: bool = False) -> tuple[int, int]:
    """Copy what the folder does not have yet. Returns how many files were copied, and kept."""
    targets = {source: folder / source.relative_to(home()) for source in _files(teacher)}
    missing = [source for source, target in targets.items() if not os.path.lexists(target)]
    try:
        for source in missing:
            write_whole(targets[source], source.read_bytes())
    except OSError as error:
        raise click.ClickException(
            f"The notebooks cannot be copied to {folder}: {error.strerror}. {advice}"
        ) from None
    return len(missing), len(targets) - len(missing)
