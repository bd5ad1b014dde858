"""The `mathgames` command."""

import click

from .assign import assign
from .doctor.command import doctor
from .grade import grade
from .lab import lab
from .print import print_
from .show import show
from .site.command import site


@click.group(
    commands=[assign, doctor, grade, lab, print_, show, site],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="mathgames-widgets")
def main() -> None:
    """Tabletop maths games, played in Jupyter."""
