"""`mathgames live`: a live class, served from this computer."""

from __future__ import annotations

import gc
import signal
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import BadValue
from ..language.language import by_default
from ..language.phrases import _, any_of
from ..storage.shapes import Json
from . import material
from .classbook import class_named
from .shell import LAB, chosen_language, language_options, plain_errors, tell

if TYPE_CHECKING:
    from ..classbook.book import Book
    from ..live.server import LiveServer


@click.command()
@click.argument("what", required=False, metavar="[NOTEBOOK or GAME]")
@click.option("--class", "name", help="Its pupils can press their names, and it gets their work.")
@click.option("--host", default="127.0.0.1", help="Any other address opens it to the room.")
@click.option("--port", type=click.IntRange(1, 65535), help="Default: the first free from 8700.")
@click.option("--attached", is_flag=True, hidden=True, help="Stop when the input ends.")
@language_options
def live(what: str | None, name: str | None, host: str, port: int | None, attached: bool) -> None:
    """Teach a class whose pupils each have a device.

    Open the teacher's address that it prints. Only this computer can join until you open it to the
    room there. It begins with NOTEBOOK, which may be a lesson's name; or with GAME, such as
    math-maze or practice. Press Ctrl+C to stop. Starting again puts everybody back.
    """
    import asyncio

    from ..classbook.book import Book

    with plain_errors():
        first = _first(what) if what else None
        book = Book(class_named(name).path.absolute()) if name else None
        # A notebook's boards are drawn by the pupils' own pages, so Jupyter need not load.
        sys.modules.setdefault("anywidget", None)  # type: ignore[arg-type]
        sys.setswitchinterval(0.001)  # or one pupil's slow search would make each other move wait
        gc.set_threshold(2000, 10, 1000)  # a full sweep stops every screen, so it comes seldom
        with by_default(chosen_language() or (book.language if book else None)):
            asyncio.run(_serve(first, book, host, port, attached))


async def _serve(
    first: tuple[str, Json] | None, book: Book | None, host: str, port: int | None, attached: bool
) -> None:
    import asyncio

    from ..live.launcher import TEACHER
    from ..live.server import LiveServer
    from ..live.tasks.task import Library

    given = [Path(first[1]["notebook"])] if first and first[0] == "lesson" else []
    library = Library(Path.cwd(), partial(_notebooks, Path.cwd(), given))
    server = LiveServer(library, book, host, lambda words: tell([words]))
    await server.start(port)
    try:
        if first:
            _begin_with(server, *first)
        loop, stopping, network = asyncio.get_running_loop(), asyncio.Event(), server.network
        stop = partial(loop.call_soon_threadsafe, stopping.set)
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *__: stop())
        if attached:
            threading.Thread(target=lambda: (sys.stdin.read(), stop()), daemon=True).start()
        teachers = network.url("teacher", server.room.record.teacher)
        tell([f"Pupils: {network.pupils_url}", f"{TEACHER}{teachers}"])
        tell([] if network.is_open else [network.state])
        await stopping.wait()
    finally:
        await server.stop()
    with suppress(OSError):  # the notebook that was listening may have gone
        tell([server.room.trouble or _("Stopped. The work has been handed in.")])


def _begin_with(server: LiveServer, kind: str, chosen: Json) -> None:
    """Unless the class is at it already, as it is after a restart."""
    running, choosing = server.room.record.plan, server.page.next
    if not (running and running.kind == kind and chosen.items() <= running.chosen.items()):
        choosing.chosen[kind] |= chosen
        choosing.turn_to(kind)
        server.room.start(choosing.plan())


def _first(what: str) -> tuple[str, Json]:
    from .. import registry

    if (path := Path(what).expanduser()).is_file():
        return "lesson", {"notebook": str(path.resolve())}
    if (game := what.lower().replace("-", "_")) in registry.games():
        return "tables", {"game": game}
    if game == "practice":
        return "practice", {}
    lessons = {path.stem: path for path in _notebooks(Path.cwd(), [])}
    if found := lessons.get(path.name.removesuffix(".ipynb")):
        return "lesson", {"notebook": str(found)}
    names = [*(name.replace("_", "-") for name in registry.games()), "practice", *lessons]
    says = _("There is no notebook {what} here. Give a file, or one of these: {names}.")
    raise BadValue(says.fill(what=what, names=any_of(names)))


def _notebooks(home: Path, given: list[Path]) -> list[Path]:
    """The teacher's own come first, and then the course in its order.

    Their copy of a lesson stands for ours. Hand-ins' folders are passed over.
    """
    ours = material.home()
    folders = [home, home / "lessons", home.parent / "lessons", home / LAB / "lessons"]
    tools = {"index", *(path.stem for path in (ours / "notebooks").glob("*.ipynb"))}
    found: dict[str, Path] = {}
    for folder in (*folders, ours / "lessons"):
        for path in sorted(folder.glob("*.ipynb")):
            # Each pupil reads the original in their own language.
            original = material.original_of(path)
            found.setdefault(path.stem, (original or path).resolve())
    places = {name: place for place, (__, __, name, __) in enumerate(material.course())}
    names = sorted(found, key=lambda name: places.get(name, -1))
    return list(dict.fromkeys([*given, *(found[name] for name in names if name not in tools)]))
