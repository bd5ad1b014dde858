"""Runs the programs that a build needs."""

import subprocess
from pathlib import Path

import click


def run(purpose: str, *command: str | Path, cwd: Path) -> None:
    """Quiet when it works. When it fails, its last words are shown."""
    done = subprocess.run(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        last_words = "\n".join(done.stdout.splitlines()[-15:])
        raise click.ClickException(f"Could not {purpose}:\n{last_words}")
