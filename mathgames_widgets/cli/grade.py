"""`mathgames grade`: from hand-ins to a gradebook, a class report and feedback."""

from pathlib import Path

import click

from .shell import PATH, plain_errors, tell, track


@click.command()
@click.argument("folder", type=PATH)
@click.argument("handins", type=PATH)
@click.option("--out", type=PATH, help="The gradebook to write. Default: FOLDER/grades.csv.")
@click.option(
    "--format",
    "format_",
    metavar="[csv|xlsx|canvas|moodle]",
    help="Default: by the ending of --out.",
)
@click.option("--roster", type=PATH, help="A class list, to match typed names to or take ids from.")
def grade(
    folder: Path, handins: Path, out: Path | None, format_: str | None, roster: Path | None
) -> None:
    """Mark the homework that `mathgames assign` wrote to FOLDER.

    HANDINS is a folder or a zip of saved notebooks and answers files, under any names. No notebook
    is run. The class report and each pupil's feedback go to FOLDER.
    """
    from ..homework.folder import open_folder
    from ..marking import grading
    from ..roster.reading import open_roster

    if out and roster and out.resolve() == roster.resolve():
        raise click.ClickException(f"{out} is the class list. Name another file for the gradebook.")
    with plain_errors():
        set_ = open_folder(folder)
        pupils = open_roster(roster) if roster else None
        tell(grading.grade(set_, handins, pupils, out, format_ and format_.lower(), track))
