"""`mathgames doctor`: the usual reasons that a widget does not show."""

import sys

import click

MARGIN = "\n" + " " * 11


@click.command()
def doctor() -> None:
    """Find out why a board does not show in Jupyter, and say what to do.

    It changes nothing. The exit status is 1 if it finds a problem.
    """
    from . import looking, wording
    from .findings import examine

    ours = looking.probe(sys.executable)
    if ours is None:
        words = wording.CANNOT_LOOK.format(python=sys.executable, probe=looking.PROBE)
        raise click.ClickException(words)
    click.echo(wording.OURS.format(version=ours.versions["mathgames-widgets"], prefix=ours.prefix))
    levels = set()
    for jupyter in looking.jupyters():
        heading = wording.RUNNING if jupyter.started else wording.IDLE
        click.echo("\n" + heading.format(prefix=jupyter.python.prefix))
        for level, words in examine(jupyter, ours):
            click.echo(f"  {level:9}{MARGIN.join(words.splitlines())}")
            levels.add(level)
    if not levels:
        click.echo(wording.NO_JUPYTER)
    if not levels or wording.PROBLEM in levels:
        sys.exit(1)
    click.echo("\n" + wording.ALL_WELL.format(prefix=ours.prefix))
