"""What is wrong with one Jupyter, and what to do about it."""

from collections.abc import Iterator
from typing import NamedTuple

from . import wording
from .looking import Jupyter, Python, probe
from .probe import EXTENSIONS

DEFAULT_KERNEL = "python3"


class Finding(NamedTuple):
    level: str
    words: str


def examine(jupyter: Jupyter, ours: Python) -> Iterator[Finding]:
    yield from _extensions(jupyter, ours)
    for name, path in sorted(jupyter.python.kernels.items()):
        yield _kernel(name, path, jupyter.python)
    if not jupyter.python.kernels:
        yield Finding(wording.PROBLEM, wording.NO_KERNEL)


def _extensions(jupyter: Jupyter, ours: Python) -> Iterator[Finding]:
    host = jupyter.python
    installed = [each["installed"] for each in host.extensions.values()]
    faults = [wording.DISABLED.format(name=name) for name in host.disabled]
    if len(installed) < len(EXTENSIONS):
        faults.append(
            wording.NO_EXTENSION.format(python=host.path, version=ours.versions["anywidget"])
        )
    elif jupyter.started and jupyter.started < max(installed):
        faults.append(wording.STARTED_BEFORE)
    yield from (Finding(wording.PROBLEM, fault) for fault in faults)
    if not faults:
        yield Finding(wording.FINE, wording.EXTENSIONS)


def _kernel(name: str, path: str, host: Python) -> Finding:
    # The notebooks open with the default kernel. Any other matters only to someone who picks it.
    level = wording.PROBLEM if name == DEFAULT_KERNEL else wording.NOTE
    kernel = host if path == host.path else probe(path)
    if kernel is None:
        return Finding(level, wording.DEAD_KERNEL.format(name=name, python=path))
    if not {"mathgames-widgets", "anywidget"} <= kernel.versions.keys():
        return Finding(level, wording.OTHER_ENVIRONMENT.format(name=name, python=path))
    needs, has = kernel.versions["anywidget"], host.extensions.get("anywidget", {}).get("version")
    if has and has.split(".")[:2] != needs.split(".")[:2]:
        words = wording.MISMATCH.format(name=name, needs=needs, has=has, python=host.path)
        return Finding(level, words)
    return Finding(wording.FINE, wording.KERNEL.format(name=name))
