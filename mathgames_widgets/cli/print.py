"""`mathgames print`: worksheets, an answer key and cut-outs, as PDFs."""

from pathlib import Path

import click

from ..language.language import speaking
from .shell import LAB, PATH, chosen_language, language_options, plain_errors, stoppable, tell


@click.command("print")
@click.argument("folder", type=PATH, required=False)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="The size of the pages. Default: a4.",
)
@click.option("--out", type=PATH, help="The folder to write. Default: FOLDER/print, or print.")
@click.option("--pieces", is_flag=True, help="Make the cut-outs, even with a FOLDER.")
@language_options
def print_(folder: Path | None, paper: str, out: Path | None, pieces: bool) -> None:
    """Make PDFs of homework, or of the games' dice, cards and mats.

    FOLDER is one that `mathgames assign` wrote. Each pupil gets a worksheet with the puzzles of
    their notebook, and you get an answer key. With no FOLDER, it makes the cut-outs.
    """
    from ..classbook.folders import class_language
    from ..homework.folder import PRINT, open_folder
    from ..paper.printing import print_homework, print_pieces
    from ..play.box import GameBox

    out = out or (folder or Path()) / PRINT
    with (
        plain_errors(),
        stoppable(),
        speaking(chosen_language() or (class_language(folder) if folder else None)),
    ):
        if folder:
            tell(print_homework(open_folder(folder), paper, out))
        if pieces or not folder:
            tell(print_pieces(out, paper, GameBox(LAB)))
