"""The site's folder. A build replaces the last build, and nothing else that is there."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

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
    with TemporaryDirectory(dir=out, prefix=".building-") as draft:
        yield Path(draft)
        if holds_site(out):
            shutil.move(out / MARK, Path(draft, "old"))
        for name in ENTRIES:
            Path(draft, name).replace(out / name)
