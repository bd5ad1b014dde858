"""Puts the site together: its pages and their packs, and JupyterLite for the solvers."""

import json
import shutil
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...activity.bundle import linked, module
from ...activity.scene import language_scene
from ...arithmetic.school import SCHOOLS, school
from ...jobs import track
from ...language import catalogue
from ...language.language import speaking, spoken
from ...storage import files
from ...storage.document import fingerprint
from ...storage.shapes import Json
from . import folder, homework, languages, lite, packs, runtime
from .pages import GAMES, Extras, SitePage, shelves
from .scenes import cells_for_python, first_items
from .templating import TEMPLATES, render


def build(out: Path, offline: bool, extras: Extras) -> None:
    shelved = shelves(extras)
    solvers = shelved["solvers"]
    pages = [page for shelf in shelved.values() for page in shelf if page not in solvers]
    items = {page.path: first_items(page) for page in track(pages, "Running the notebooks")}
    choices = {SCHOOLS.name: ours.written().decode()} if (ours := school()).methods else {}
    with folder.replacing(out) as draft, TemporaryDirectory(ignore_cleanup_errors=True) as work:
        inside = draft / folder.MARK
        pyodide = runtime.fetch(Path(work)) if offline else None
        lite.build(Path(work, "lite"), solvers, pyodide, choices, inside / "lite")
        cells = [{**cells_for_python(page), "given": {}} for page in pages if not page.asks]
        codes = track(list(catalogue.languages()), "Translating")
        words = {code: languages.pack(code, pages) for code in codes}
        told = packs.write_packs(inside / "packs", pyodide, cells, words)
        told |= {"language": spoken().code, "environment": languages.environment()}
        choices |= languages.stubs()
        earlier = {Path(page.path).name: page.folder for page in pages}
        for page in track(pages, "Writing the pages"):
            _write(draft, page, items[page.path], {**told, "earlier": earlier, "choices": choices})
        homework.publish(extras.weeks, inside / "codes")
        addresses = {page.path: page.address for page in (*pages, *solvers)}
        for latest in shelved["homework"][:1]:
            addresses["play/homework.ipynb"] = latest.address
        files.write(
            inside / "notebooks/index.html", render("moved.html", addresses=addresses).encode()
        )
        _write_fronts(draft, pages, shelved)
        _install(draft, pages, told)
        (draft / ".nojekyll").touch()  # GitHub Pages would drop files whose names begin with _


def _write_fronts(draft: Path, pages: Sequence[SitePage], shelved: Json) -> None:
    """One for each language. That of the site's own is also index.html."""
    mark, own = fingerprint([[page.address, str(page.title)] for page in pages]), spoken()
    told = {"icon": _icon(), "mark": mark, "fronts": _fronts(), **shelved}
    for code, name in _fronts().items():
        with speaking(own.changed_to(code)):
            front = render(
                "front.html", languages=catalogue.languages(), inside="/" in name, **told
            )
        files.write(draft / name, front.encode())


def _fronts() -> dict[str, str]:
    own = spoken().code
    return {
        code: "index.html" if code == own else f"{folder.MARK}/index.{code}.html"
        for code in catalogue.languages()
    }


def _write(draft: Path, page: SitePage, items: Sequence[Json], build: Json) -> None:
    """The page has all that its first scene needs, so that nothing else holds that up."""
    script, css = linked(["site/page"], ".mg-host", "")
    first = [item["board"] for item in items if "board" in item][:1]
    first += ["review"] * (page.picture in GAMES)
    told = {
        **cells_for_python(page),
        "path": page.path,
        "language": language_scene(spoken()),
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
    kept = [
        *_fronts().values(),
        f"{folder.MARK}/notebooks/index.html",
        *(page.address for page in pages),
    ]
    needed = [
        *told["packs"].values(),
        *[told["languages"][code] for code in {spoken().code} - {"en"}],
    ]
    kept += [f"{folder.MARK}/packs/{name}" for name in needed]
    name = fingerprint(
        [(draft / file).read_bytes().hex() for file in kept if "/packs/" not in file]
    )
    script = (TEMPLATES / "offline.js").read_text("utf-8")
    head = f"self.BUILD = {json.dumps({'NAME': name, 'FILES': kept})};\n"
    (draft / folder.OFFLINE).write_text(head + script, "utf-8")


def _icon() -> str:
    return f"data:image/svg+xml;base64,{b64encode((TEMPLATES / 'icon.svg').read_bytes()).decode()}"
