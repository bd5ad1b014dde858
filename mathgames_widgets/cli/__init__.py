"""The `mathgames` command."""

import click

from .assign import assign
from .grade import grade
from .lab import lab
from .print import print_
from .show import show


@click.group(
    commands=[assign, grade, lab, print_, show],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="mathgames-widgets")
def main() -> None:
    """Tabletop maths games, played in Jupyter."""
