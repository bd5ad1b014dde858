"""Writes what Python sends and takes as TypeScript: `python run.py types`.

A scene's type is its TypedDict, and a message's is its handler's parameters.
"""

import dataclasses
import importlib
import inspect
import json
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import mathgames_widgets
from mathgames_widgets.activity.activity import Activity
from mathgames_widgets.activity.bundle import WEB
from mathgames_widgets.activity.protocol import handlers
from mathgames_widgets.activity.scene import Message
from mathgames_widgets.arithmetic.symbols import SPELLINGS
from mathgames_widgets.language.phrases import Phrase

HEAD = "// biome-ignore-all format: `python run.py types` writes this file from the Python.\n\n"
PLAIN: dict[object, str] = {
    str: "string",
    Phrase: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    object: "unknown",
    Message: "Message",
}


def classes() -> Iterator[type]:
    """Every class that the package defines, apart from the command line's."""
    for found in pkgutil.walk_packages(mathgames_widgets.__path__, "mathgames_widgets."):
        if found.name.split(".")[1] not in ("cli", "__main__"):
            members = inspect.getmembers(importlib.import_module(found.name), inspect.isclass)
            yield from (each for __, each in members if each.__module__ == found.name)


def typescript(shape: Any) -> str:
    origin, inner = get_origin(shape), get_args(shape)
    if origin is Literal:
        return " | ".join(json.dumps(each, ensure_ascii=False) for each in inner)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(typescript, inner)))
    if origin in (dict, Mapping):
        return f"Record<string, {typescript(inner[1])}>"
    if origin is tuple and inner[-1] is not ...:
        return f"[{', '.join(map(typescript, inner))}]"
    if origin in (list, tuple, Sequence):
        each = typescript(inner[0])
        return f"({each})[]" if " | " in each else f"{each}[]"
    if is_typeddict(shape):
        return str(shape.__name__)
    if shape in PLAIN or not dataclasses.is_dataclass(shape):
        return PLAIN[shape]
    return f"{{ {'; '.join(_fields(get_type_hints(shape), ()))} }}"


def _fields(shapes: Mapping[str, Any], optional: Any) -> list[str]:
    return [f"{name}{'?' * (name in optional)}: {typescript(shapes[name])}" for name in shapes]


def interface(shape: Any) -> str:
    fields = _fields(get_type_hints(shape), shape.__optional_keys__)
    return (
        "\n  ".join([f"export interface {shape.__name__} {{", *(f"{f};" for f in fields)]) + "\n}"
    )


def messages(activity: type[Activity]) -> Iterator[str]:
    for name, handler in handlers(activity).items():
        shapes = {field: shape for field, (shape, __) in handler.fields.items()}
        optional = [field for field, (__, needed) in handler.fields.items() if not needed]
        yield "{ " + "; ".join([f'do: "{name}"', *_fields(shapes, optional)]) + " }"


def generated() -> dict[Path, str]:
    ours = sorted(set(classes()), key=lambda each: each.__name__)
    every = {one for each in ours if issubclass(each, Activity) for one in messages(each)}
    message = "\n  | ".join(["export type Message =", *sorted(every)]) + ";"
    types = "\n\n".join([message, *map(interface, filter(is_typeddict, ours))])
    spellings = json.dumps(SPELLINGS, ensure_ascii=False)
    return {
        WEB / "protocol.d.ts": f"{HEAD}{types}\n",
        WEB / "parts" / "spellings.js": f"{HEAD}export const SPELLINGS = {spellings};\n",
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
