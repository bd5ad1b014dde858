"""What a page of the site fetches. Each pack is named for what it holds, so it never goes stale."""

import gzip
import hashlib
import io
import json
import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ...activity.bundle import WEB, module
from ...jobs import track
from ...site.fetching import LIST
from ...storage.shapes import Json
from . import packages, runtime
from .programs import run
from .templating import TEMPLATES

AT_ONCE = (*packages.PLUMBING, "traitlets", "typing_extensions")
_NEVER = re.compile(r"^mathgames_widgets/(web/|live/|widgets/(beside|jupyter|leftovers|live)\.)")
_SELDOM = re.compile(
    r"\.(__main__|classbook|forms|marking|paper|projector|roster|cutouts|hunt|pooling)\b"
    r"|\.widgets\.teacher|\.cells\.(prose|reading)"
    r"|\.homework\.(assignment|dealing|setting|toml_file)"
)
"""Of these modules of ours, a pupil's page needs only those that the others import."""
Held = Mapping[str, bytes]


def write_packs(folder: Path, pyodide: Path | None, pages: Sequence[Json], words: Held) -> Json:
    """Returns what a page must know of them. With no `pyodide` nothing can be compiled."""
    folder.mkdir(parents=True)
    sources = _read(packages.ours(), *map(packages.installed, AT_ONCE))
    sources = {name: data for name, data in sources.items() if not _NEVER.search(name)}
    later = [_read(*map(packages.installed, names)) for names in packages.LATER]
    if pyodide:
        with ZipFile(pyodide / runtime.LIBRARY) as library:
            later += [sources, {name: library.read(name) for name in library.namelist()}]
    listed = {_put(folder, "more", _zip(each, ZIP_DEFLATED)): _modules(each) for each in later}
    first: Held = {**sources, f"{LIST}.py": f"PACKS = {_split(listed)}".encode()}
    first = _compiled(pyodide, first, pages) if pyodide else first
    boards = {path.stem: module(path.stem) for path in sorted(WEB.glob("boards/*.js"))}
    packs = {"first": _zip(first, ZIP_STORED), "boards": json.dumps(boards).encode()}
    if pyodide:
        packs |= {job: (pyodide / name).read_bytes() for job, name in runtime.PARTS.items()}
    names = {
        job: _put(folder, job, gzip.compress(packs[job], mtime=0))
        for job in track(list(packs), "Compressing")
    }
    return {
        "packs": names,
        "languages": {
            code: _put(folder, code, gzip.compress(data, mtime=0)) for code, data in words.items()
        },
        "bytes": sum(
            (folder / name).stat().st_size for job, name in names.items() if job != "boards"
        ),
        "cdn": "" if pyodide else runtime.CDN,
        "lock": runtime.bare_lock(pyodide) if pyodide else "",
    }


def _compiled(pyodide: Path, sources: Held, pages: Sequence[Json]) -> Held:
    work = pyodide.with_name("work")
    for name, data in sources.items():
        (work / "sources" / name).parent.mkdir(parents=True, exist_ok=True)
        (work / "sources" / name).write_bytes(data)
    ours = (name for name in _modules(sources) if name.startswith("mathgames_widgets"))
    modules = ["difflib", LIST, *(name for name in ours if not _SELDOM.search(name))]
    (work / "told.json").write_text(json.dumps({"modules": modules, "pages": pages}))
    shutil.copy(TEMPLATES / "compile.py", work)
    shutil.copy(TEMPLATES / "sitecustomize.py", work)
    shutil.copy(TEMPLATES / "compile.mjs", work.parent)
    run("Compiling Python", runtime.program("node"), "compile.mjs", cwd=work.parent)
    paths = (path for path in (work / "first").rglob("*") if path.is_file())
    first = _read((path, path.relative_to(work / "first")) for path in paths)
    work.with_name("first.zip").write_bytes(_zip(first, ZIP_STORED))
    shutil.copy(TEMPLATES / "try.mjs", work.parent)
    run("Trying it", runtime.program("node"), "try.mjs", cwd=work.parent)
    return first


def _read(*groups: Iterable[tuple[Path, PurePath]]) -> dict[str, bytes]:
    return {name.as_posix(): path.read_bytes() for files in groups for path, name in files}


def _modules(files: Iterable[str]) -> list[str]:
    stems = (name.removesuffix(".py") for name in files if name.endswith(".py"))
    return sorted(stem.removesuffix("/__init__").replace("/", ".") for stem in stems)


def _split(listed: Mapping[str, list[str]]) -> str:
    """As a few long strings, which Python reads much sooner than thousands of short ones."""
    each = (f"{pack!r}: {' '.join(names)!r}.split()" for pack, names in listed.items())
    return f"{{{', '.join(each)}}}"


def _zip(files: Held, method: int) -> bytes:
    """With no dates, so that the same files give the same name in the next build."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method)
    return packed.getvalue()


def _put(folder: Path, job: str, data: bytes) -> str:
    """No server has an opinion of a .bin, so none unzips it or gives it a type that is refused."""
    name = f"{job}-{hashlib.sha256(data).hexdigest()[:12]}.bin"
    (folder / name).write_bytes(data)
    return name
