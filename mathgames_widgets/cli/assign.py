"""`mathgames assign`: a notebook of homework for each pupil."""

from pathlib import Path

import click

from .shell import PATH, plain_errors, tell, track


@click.command()
@click.argument("assignment", type=PATH)
@click.option("--roster", type=PATH, help="The class list: names, a spreadsheet, or an export.")
@click.option("--out", type=PATH, help="The folder to write. Default: ASSIGNMENT without .toml.")
@click.option("--nbgrader", is_flag=True, help="Also write a source notebook for nbgrader.")
def assign(assignment: Path, roster: Path | None, out: Path | None, nbgrader: bool) -> None:
    """Set the homework in ASSIGNMENT, a TOML file such as this:

    \b
        title = "Week 3"
        [[task]]
        game = "math_maze"
        count = 3
        level = 2

    Each pupil's notebook goes to OUT/pupils. With no class list there is one for all, in which the
    pupil enters their name. Run it again with more names to add late joiners.
    """
    from ..homework import setting
    from ..homework.toml_file import open_assignment
    from ..roster.reading import open_roster

    with plain_errors():
        given = open_assignment(assignment)
        pupils = open_roster(roster) if roster else None
        folder = out or assignment.with_suffix("")
        tell(setting.assign(given, pupils, folder, nbgrader=nbgrader, track=track))
