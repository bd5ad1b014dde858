"""JupyterLite's kernel passes messages without JSON, and there None and null are not the same.

None would reach the board as a missing key, and null would reach Python as Pyodide's `jsnull`.
"""

import sys
from typing import Any


def for_browser(message: Any) -> Any:
    return _swapped(message, None, _null())


def for_python(message: Any) -> Any:
    return _swapped(message, _null(), None)


def _null() -> object:
    in_lite = "pyodide_kernel" in sys.modules
    return getattr(sys.modules["pyodide.ffi"], "jsnull", None) if in_lite else None


def _swapped(value: Any, old: object, new: object) -> Any:
    if old is new:
        return value
    if isinstance(value, dict):
        return {key: _swapped(each, old, new) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(each, old, new) for each in value]
    return new if value is old else value
