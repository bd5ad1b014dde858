"""`mathgames assign`: a notebook of homework for each pupil."""

from pathlib import Path

import click

from .classbook import class_named, take_list
from .roster_options import roster_options
from .shell import PATH, chosen_language, language_options, plain_errors, stoppable, tell


@click.command(short_help="Set the homework that a TOML file describes.")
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
    from ..homework import setting
    from ..homework.folder import POINTER
    from ..homework.toml_file import open_assignment
    from ..roster.reading import open_roster

    with plain_errors(), stoppable():
        given, folder = open_assignment(assignment), out or assignment.with_suffix("")
        if class_:
            from ..classbook.setting import roster_of, set_for

            book, language = class_named(class_, new=roster is not None), chosen_language()
            if roster:
                take_list(book, roster, encoding, names)
            pupils = None if for_all or nbgrader else roster_of(book)
            tell(set_for(book, given, pupils, folder, nbgrader=nbgrader, language=language))
            return
        pupils = open_roster(roster, encoding, names) if roster else None
        tell(setting.assign(given, pupils, folder, nbgrader=nbgrader))
        if (folder / POINTER).exists():  # it was set for a class, which must hear of late joiners
            from ..classbook.folders import follow

            follow(folder)
