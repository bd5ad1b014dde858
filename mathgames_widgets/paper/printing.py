"""What can be printed. The PDF library is an extra, so it is imported only once it is needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import registry
from ..arguments import one_of
from ..errors import BadValue
from ..homework.folder import PRINT, PUPILS, Folder
from ..jobs import not_installed, track
from ..language.phrases import Words, _
from ..play.box import NO_BOX, GameBox

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
LIBRARIES = ("fontTools", "fpdf", "PIL", "uharfbuzz", "ziafont")


def print_homework(folder: Folder, paper: str = "a4", out: Path | None = None) -> list[Words]:
    """Write the worksheets and the key. Returns what to tell the teacher."""
    size = PAPERS[one_of("paper", paper, list(PAPERS))]
    out = out or folder.path / PRINT
    # Without case, as Windows and macOS read a path.
    handed_out, asked = (str(path.resolve()).casefold() for path in (folder.path / PUPILS, out))
    if Path(asked).is_relative_to(handed_out):
        says = _("{path} is handed out, so the answer key cannot go there. Name another folder.")
        raise BadValue(says.fill(path=folder.path / PUPILS))
    with _extra():
        from . import font, homework, pages
    font.forget()
    return homework.write(folder, pages.Paper(*size), out)


def print_pieces(out: Path, paper: str = "a4", box: GameBox = NO_BOX) -> list[Words]:
    """Write a PDF of cut-outs for each game. Returns what to tell the teacher."""
    size = PAPERS[one_of("paper", paper, list(PAPERS))]
    with _extra():
        from . import font, kits, lacking, pages, pdf
    font.forget()
    said: list[Words] = []
    boxed, pdfs = "", {}
    for game in track([game for game in registry.games().values() if game.cutouts], _("Printing")):
        for name, title, sheets in kits.kits_of(game, pages.Paper(*size), box):
            path, kit = out / f"{name}.pdf", pdf.Pdf(title, sheets)
            pdfs[path] = kit.bound()
            boxed += kit.missing
            says = _("The cut-outs for {game} are {path} ({pages}).", game=title, path=path)
            said.append(says.fill(pages=kit.length))
        if box.options(game) != game.option_type():
            said.append(_("For {game}, they are the pieces of My box.", game=game.title))
    pdf.write_all(pdfs)
    said += lacking.told("", boxed)
    return [*said, _("Print them single-sided and at actual size, on card if you can.")]


@contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in LIBRARIES:
            raise
        raise BadValue(not_installed(_("The PDF library"), "print")) from None
