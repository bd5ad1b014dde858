"""`mathgames grade`: from hand-ins to a gradebook, a class report and feedback."""

from pathlib import Path

import click

from .roster_options import roster_options
from .shell import PATH, format_option, language_options, plain_errors, stoppable, tell


@click.command()
@click.argument("folder", type=PATH)
@click.argument("handins", type=PATH)
@click.option("--out", type=PATH, help="The gradebook to write. Default: FOLDER/grades.csv.")
@format_option
@roster_options
@language_options
def grade(
    folder: Path,
    handins: Path,
    out: Path | None,
    format_: str | None,
    roster: Path | None,
    encoding: str | None,
    names: str | None,
) -> None:
    """Mark the homework that `mathgames assign` wrote to FOLDER.

    HANDINS is a folder or a zip of saved notebooks and answers files, under any names. No notebook
    is run, and each batch adds to the earlier ones. The class report and each pupil's feedback go
    to FOLDER.
    """
    from ..homework.folder import open_folder
    from ..marking import grading
    from ..roster.reading import open_roster

    if out and roster and out.resolve() == roster.resolve():
        raise click.ClickException(f"{out} is the class list. Name another file for the gradebook.")
    with plain_errors(), stoppable():
        set_ = open_folder(folder)
        pupils = open_roster(roster, encoding, names) if roster else None
        tell(grading.grade(set_, handins, pupils, out, format_))
