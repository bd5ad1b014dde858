"""The `mathgames` command."""

import click

from .assign import assign
from .lab import lab


@click.group(commands=[assign, lab], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mathgames-widgets")
def main() -> None:
    """Tabletop maths games, played in Jupyter."""
