"""What can be printed. The PDF library is an extra, so it is imported only once it is needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import extras
from ..arguments import one_of
from ..errors import BadValue
from ..homework.folder import PUPILS, Folder
from ..jobs import Track, unseen
from ..storage import files
from . import wording

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PRINT = "print"


def print_homework(
    folder: Folder, paper: str = "a4", out: Path | None = None, track: Track = unseen
) -> list[str]:
    """Write the worksheets and the key. Returns what to tell the teacher."""
    size = PAPERS[one_of("paper", paper, list(PAPERS))]
    out = out or folder.path / PRINT
    # Without case, as Windows and macOS read a path.
    handed_out, asked = (str(path.resolve()).casefold() for path in (folder.path / PUPILS, out))
    if Path(asked).is_relative_to(handed_out):
        raise BadValue(wording.not_for_the_key(folder.path / PUPILS))
    with _extra():
        from . import homework, pages
    return homework.write(folder, pages.Paper(*size), out, track)


def print_pieces(out: Path, paper: str = "a4") -> list[str]:
    """Write a PDF of cut-outs for each game. Returns what to tell the teacher."""
    size = PAPERS[one_of("paper", paper, list(PAPERS))]
    with _extra():
        from . import kits, pages
    said = []
    for game in kits.KITS:
        title, sheets = kits.kit(game, pages.Paper(*size))
        path = out / f"{game.replace('_', '-')}.pdf"
        files.write(path, pages.bound(title, sheets))
        said.append(wording.kit_written(title, path, len(sheets)))
    return [*said, wording.HOW_TO_PRINT]


@contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in ("reportlab", "ziafont", "PIL"):
            raise
        raise BadValue(extras.missing("The PDF library", "print")) from None
