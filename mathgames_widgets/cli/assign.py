"""`mathgames assign`: a notebook of homework for each pupil."""

from pathlib import Path

import click

from .classbook import class_named, take_list
from .roster_options import roster_options
from .shell import PATH, chosen_language, language_options, plain_errors, stoppable, tell


@click.command()
@click.argument("assignment", type=PATH)
@roster_options
@click.option("--class", "class_", metavar="NAME", help="Set it for this class, in its classbook.")
@click.option("--for-all", is_flag=True, help="With --class: one notebook for all, as for a site.")
@click.option("--out", type=PATH, help="The folder to write. Default: ASSIGNMENT without .toml.")
@click.option("--nbgrader", is_flag=True, help="Also write a source notebook for nbgrader.")
@language_options
def assign(
    assignment: Path,
    roster: Path | None,
    encoding: str | None,
    names: str | None,
    class_: str | None,
    for_all: bool,
    out: Path | None,
    nbgrader: bool,
) -> None:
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
    from ..classbook.folders import follow
    from ..classbook.setting import roster_of, set_for
    from ..homework import setting
    from ..homework.toml_file import open_assignment
    from ..roster.reading import open_roster

    with plain_errors(), stoppable():
        given = open_assignment(assignment)
        pupils = open_roster(roster, encoding, names) if roster and not class_ else None
        folder = out or assignment.with_suffix("")
        if not class_:
            tell(setting.assign(given, pupils, folder, nbgrader=nbgrader))
            follow(folder)
            return
        book = class_named(class_, new=roster is not None)
        if roster:
            take_list(book, roster, encoding, names)
        pupils = None if for_all or nbgrader else roster_of(book)
        tell(
            set_for(
                book,
                given,
                pupils,
                folder,
                nbgrader=nbgrader,
                language=chosen_language(),
            )
        )
