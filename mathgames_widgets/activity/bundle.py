"""Joins a board's ES modules into one, as anywidget loads it from a URL with no folder.

A module imports named things from relative paths, and may have a style sheet of the same name.
Style sheets are global, so each bundle's rules are nested under its own root, which they call `&`.
"""

import base64
import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from posixpath import normpath

from .activity import Download

WEB = Path(__file__).resolve().parent.parent / "web"
_IMPORT = re.compile(r'\nimport \{[^}]*\} from "(.+)\.js";')
_EXPORT = re.compile(r"\nexport (?=(?:async function|function|const) (\w+))")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


@lru_cache(64)
def bundle(board: str, host: str = "") -> tuple[str, str]:
    """The JavaScript and CSS of web/boards/<board>.js, with all that it imports.

    The module exports `mount`. With a host from web/hosts, its default is that host's widget.
    """
    exports = "const mounted=inAnyLanguage(mount);export {mounted as mount};"
    exports += "export default widgetOf(mounted);" * bool(host)
    hosts = [f"hosts/{host}"] if host else []
    return linked([f"boards/{board}", *hosts], f".mathgames.mg-{board}", exports)


def linked(names: Sequence[str], root: str, last_line: str) -> tuple[str, str]:
    """Any modules in web/, as one script; and their styles, nested under this selector, if any."""
    modules: dict[str, str] = {}
    # The root's styles come first, for the others to refine.
    for name in ["parts/root"] * bool(root) + [*names]:
        _gather(name, modules)
    sheets = [WEB / f"{name}.css" for name in modules]
    css = "".join(sheet.read_text("utf-8") for sheet in sheets if sheet.exists())
    css = _slim(f"{root}{{{css}}}").replace(": ", ":")
    return _slim("".join(map(_scoped, modules.values())) + last_line), css


def module(board: str) -> str:
    """For a page that fetches a board when it needs it. It also exports `css`."""
    code, css = bundle(board)
    return f"{code}export const css={json.dumps(css)};"


def fetched(board: str) -> Download:
    """A board that another asks for only when it is needed."""
    return {"file": f"{board}.js", "data": base64.b64encode(module(board).encode()).decode()}


def _gather(name: str, modules: dict[str, str]) -> None:
    if name not in modules:
        parts = _IMPORT.split("\n" + (WEB / f"{name}.js").read_text("utf-8"))
        for imported in parts[1::2]:
            _gather(normpath(f"{name}/../{imported}"), modules)
        modules[name] = "".join(parts[::2])


def _scoped(source: str) -> str:
    names = ",".join(_EXPORT.findall(source))
    body = _EXPORT.sub("\n", source)
    return f"const {{{names}}}=(()=>{{\n{body}return {{{names}}}}})();\n"


def _slim(source: str) -> str:
    # Every widget carries its own copy, and a page reload fetches them all at once.
    lines = map(str.strip, _COMMENT.sub("", source).splitlines())
    return "\n".join([line for line in lines if line and line[:2] != "//"])
