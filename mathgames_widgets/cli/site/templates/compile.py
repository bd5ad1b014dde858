"""Runs in Pyodide, under Node. It notes what pupils' pages import, and compiles just that."""

import __future__

import importlib
import json
import marshal
import os
import sys
from pathlib import Path
from typing import Any

BUILD = Path("/build")


def use() -> None:
    """Whatever this misses is fetched when a page first imports it."""
    told = json.loads((BUILD / "told.json").read_bytes())
    for name in told["modules"]:
        importlib.import_module(name)
    from mathgames_widgets import MinusPlusus
    from mathgames_widgets.activity.activity import Viewer
    from mathgames_widgets.site.my_work import MyWorkForm
    from mathgames_widgets.site.page import OpenPage

    for page in told["pages"]:
        OpenPage("/pupils", json.dumps(page)).hear("{}")
    os.chdir("/pupils/notebooks")
    for __ in range(2):  # a game is saved, and opened again
        board = MinusPlusus(["Zoë"], autosave="game.json")
        board._obey({**board._scene["actions"][-1]["send"], "turn": 0})
    form = MyWorkForm(Path("/pupils"))
    sent = form.receive({"do": "change", "section": "out", "field": "Zoë"}, Viewer())
    assert sent
    upload = {"section": "in", "field": "file", "name": sent["file"], "data": sent["data"]}
    form.receive({"do": "upload", **upload}, Viewer())


def compiled(name: str, module: Any) -> tuple[str, bytes]:
    spec = module.__spec__
    file = name.replace(".", "/") + "/__init__" * (spec.submodule_search_locations is not None)
    # Pyodide reads its own docstrings.
    level = 0 if name.lstrip("_").startswith("pyodide") else 2
    # As text, our annotations are smaller, and no class waits for them to be worked out.
    flags = __future__.annotations.compiler_flag * name.startswith("mathgames_widgets")
    code = compile(spec.loader.get_source(name), f"{file}.py", "exec", flags, True, level)
    unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return f"{file}.pyc", unchecked + marshal.dumps(code)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(BUILD / "sources"))
    use()
    specs = filter(None, (getattr(module, "__spec__", None) for module in [*sys.modules.values()]))
    names = {spec.name for spec in specs if str(spec.origin).endswith(".py")}
    files = dict(compiled(name, sys.modules[name]) for name in names & sys.modules.keys())
    for file, data in files.items():
        (BUILD / "first" / file).parent.mkdir(parents=True, exist_ok=True)
        (BUILD / "first" / file).write_bytes(data)


main()
