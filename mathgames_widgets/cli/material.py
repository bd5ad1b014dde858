"""The notebooks and lessons that come with the package."""

from collections.abc import Iterator
from pathlib import Path

from ..play.saving import write_whole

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


def copy_to(folder: Path, teacher: bool = False) -> tuple[int, int]:
    """Copy what the folder does not have yet. Returns how many files were copied, and kept."""
    copied = kept = 0
    for source in _files(teacher):
        target = folder / source.relative_to(home())
        if target.exists() or target.is_symlink():
            kept += 1
        else:
            write_whole(target, source.read_bytes())
            copied += 1
    return copied, kept
