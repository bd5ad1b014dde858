"""Runs the programs that a build needs."""

import subprocess
from pathlib import Path

import click

from ...jobs import stop_if_asked, track


def run(doing: str, *command: str | Path, cwd: Path) -> None:
    """Quiet when it works. When it fails, its last words are shown."""
    for step in track([command], doing):
        done = subprocess.run(
            step, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
        stop_if_asked()  # Ctrl+C reaches the program too, and that is no failure
        if done.returncode:
            last_words = "\n".join(done.stdout.splitlines()[-15:])
            raise click.ClickException(f"{doing} failed:\n{last_words}")
