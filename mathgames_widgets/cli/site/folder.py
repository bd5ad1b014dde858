"""The site's folder. A build replaces the last build, and nothing else that is there."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ...storage.files import patiently

MARK = "mathgames"
OFFLINE = "mathgames-offline.js"
ENTRIES = (MARK, "index.html", OFFLINE, ".nojekyll")


def holds_site(out: Path) -> bool:
    """JupyterLite was once the whole of it."""
    return any((out / MARK / each / "jupyter-lite.json").is_file() for each in ("lite", ""))


def megabytes(out: Path) -> int:
    return round(sum(path.stat().st_size for path in (out / MARK).rglob("*")) / 10**6)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Gives a folder to build in. If the build fails, the old site stays as it was."""
    # Whatever shares the folder gets published too, and a teacher's folder holds keys and names.
    others = sorted(path.name for path in out.glob("[!.]*") if path.name != "CNAME")
    if others and not holds_site(out):
        raise click.ClickException(
            f"{out} holds other files, such as {others[0]}, and they would be published with the "
            "site. Name a new folder with --out."
        )
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".building-", ignore_cleanup_errors=True) as draft:
        yield Path(draft)
        moves = [(out / name, Path(draft, f"old {name}")) for name in ENTRIES]
        moves = [move for move in moves if move[0].exists()]
        _move_all([*moves, *((Path(draft, name), out / name) for name in ENTRIES)])


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Or none. Windows moves no folder while any file in it is open."""
    with ExitStack() as undo:
        for source, target in moves:
            patiently(partial(source.replace, target))
            undo.callback(patiently, partial(target.replace, source))
        undo.pop_all()
