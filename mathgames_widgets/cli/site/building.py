"""Puts the site together: its pages and their packs, and JupyterLite for the solvers."""

import json
import shutil
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ...activity.bundle import linked, module
from ...arithmetic.school import SCHOOLS, school
from ...storage import files
from ...storage.document import fingerprint
from ...storage.shapes import Json
from . import folder, homework, lite, packs, runtime
from .pages import GAMES, Extras, SitePage, shelves
from .scenes import cells_for_python, first_items
from .templating import TEMPLATES, render


def build(out: Path, offline: bool, extras: Extras) -> None:
    shelved = shelves(extras)
    solvers = shelved["solvers"]
    pages = [page for shelf in shelved.values() for page in shelf if page not in solvers]
    items = {page.path: first_items(page) for page in pages}
    choices = {SCHOOLS.name: ours.written().decode()} if (ours := school()).methods else {}
    with folder.replacing(out) as draft, TemporaryDirectory() as work:
        inside = draft / folder.MARK
        pyodide = runtime.fetch(Path(work)) if offline else None
        click.echo("Building the site…")
        lite.build(Path(work, "lite"), solvers, pyodide, choices, inside / "lite")
        cells = [{**cells_for_python(page), "given": {}} for page in pages if not page.asks]
        told = packs.write_packs(inside / "packs", pyodide, cells)
        earlier = {Path(page.path).name: page.folder for page in pages}
        for page in pages:
            _write(draft, page, items[page.path], {**told, "earlier": earlier, "choices": choices})
        homework.publish(extras.weeks, inside / "codes")
        addresses = {page.path: page.address for page in (*pages, *solvers)}
        for latest in shelved["homework"][:1]:
            addresses["play/homework.ipynb"] = latest.address
        files.write(
            inside / "notebooks/index.html", render("moved.html", addresses=addresses).encode()
        )
        mark = fingerprint([[page.address, page.title] for page in pages])
        front = render("front.html", icon=_icon(), mark=mark, **shelved)
        files.write(draft / "index.html", front.encode())
        _install(draft, pages, told)
        (draft / ".nojekyll").touch()  # GitHub Pages would drop files whose names begin with _


def _write(draft: Path, page: SitePage, items: Sequence[Json], build: Json) -> None:
    """The page has all that its first scene needs, so that nothing else holds that up."""
    script, css = linked(["site/page"], ".mg-host", "")
    first = [item["board"] for item in items if "board" in item][:1]
    first += ["review"] * (page.picture in GAMES)
    told = {
        **cells_for_python(page),
        "build": build,
        "items": items,
        "boards": {board: module(board) for board in first},
        "worker": linked(["site/worker"], "", "work();")[0],
        "asks": page.asks,
    }
    inert = json.dumps(told, ensure_ascii=False).replace("<", "\\u003c")  # nothing can end its tag
    html = render("page.html", page=page, icon=_icon(), css=css, script=script, told=inert)
    files.write(draft / page.address, html.encode())


def _install(draft: Path, pages: Sequence[SitePage], told: Json) -> None:
    """What lets it go on a home screen, and play with no network."""
    shutil.copy(TEMPLATES / "icon.svg", draft / folder.MARK)
    shutil.copy(TEMPLATES / "manifest.json", draft / folder.MARK)
    kept = ["index.html", f"{folder.MARK}/notebooks/index.html", *(page.address for page in pages)]
    kept += [f"{folder.MARK}/packs/{name}" for name in told["packs"].values()]
    name = fingerprint(
        [(draft / file).read_bytes().hex() for file in kept if "/packs/" not in file]
    )
    script = (TEMPLATES / "offline.js").read_text("utf-8")
    head = f"self.BUILD = {json.dumps({'NAME': name, 'FILES': kept})};\n"
    (draft / folder.OFFLINE).write_text(head + script, "utf-8")


def _icon() -> str:
    return f"data:image/svg+xml;base64,{b64encode((TEMPLATES / 'icon.svg').read_bytes()).decode()}"
