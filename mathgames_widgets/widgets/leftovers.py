"""Closes the boards that running a cell again has left behind.

Jupyter keeps them for ever, and a page reload fetches them all. With a hundred or so, that can
outlast the two seconds for which it waits, and the board in use ends as "model not found".
"""

from collections import deque
from typing import Any

import IPython

SPARE = 12
"""Those that are left open all the same, in case a list or a callback still holds one."""

_shown: dict[str, tuple[str, list[Any]]] = {}
"""For each cell, its latest run and what that showed."""
_left: deque[Any] = deque()


def showing(widget: Any) -> None:
    shell = IPython.get_ipython()
    request = getattr(shell, "parent_header", None) or {}
    if not (cell := request.get("metadata", {}).get("cellId")):
        return
    run = request["header"]["msg_id"]
    last_run, widgets = _shown.get(cell, (run, []))
    if last_run != run:
        _left.extend(widgets)
        widgets = []
    _shown[cell] = run, [*widgets, widget]
    while len(_left) > SPARE:
        old = _left.popleft()
        named = [value for name, value in shell.user_ns.items() if not name.startswith("_")]
        wanted = [*named, *_left, *(each for _, shown in _shown.values() for each in shown)]
        if not any(each is old for each in wanted):
            old.close()
            old.layout.close()
