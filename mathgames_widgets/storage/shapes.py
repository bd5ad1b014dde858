"""JSON into typed values and back, for stored documents and for a browser's messages alike."""

from __future__ import annotations

import json
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args, get_origin

if TYPE_CHECKING:
    from cattrs import Converter

Json = dict[str, Any]
T = TypeVar("T")
_MANY: tuple[object, ...] = (list, tuple)
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What `typed` raises for a value of another shape."""


def storable(value: object) -> Any:
    """A text box can hold half an emoji, which UTF-8 cannot."""
    return json.loads(
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode(errors="replace")
    )


def typed(value: object, shape: type[T]) -> T:
    return converter().structure(value, shape)


def plain(value: object) -> Any:
    return converter().unstructure(value)


@lru_cache(1)
def converter() -> Converter:
    """It is strict: left to itself, cattrs would take "7" for 7, and text for a list of letters."""
    from cattrs import Converter  # slow to import, and a board needs it only once it is played
    from cattrs.gen import make_dict_unstructure_fn, override
    from cattrs.strategies import configure_union_passthrough

    made = Converter(detailed_validation=False)
    configure_union_passthrough(str | int | float | bool | None, made)
    for scalar in (str, int, bool):
        made.register_structure_hook(scalar, _just)
    made.register_structure_hook(float, lambda value, _: _just(value, int, float))
    # The library's own hook raises an error that is none of MISSHAPEN.
    made.register_structure_hook_func(_is_literal, _one_of)

    def many(shape: Any) -> Any:
        whole, inner = get_origin(shape), get_args(shape)[0]
        each = made.get_structure_hook(inner)
        return lambda values, _: whole(each(value, inner) for value in _just(values, list, tuple))

    made.register_structure_hook_factory(lambda shape: get_origin(shape) in _MANY, many)

    def sparing(shape: Any) -> Any:
        omit: Any = {f.name: override(omit_if_default=True) for f in fields(shape) if f.kw_only}
        return make_dict_unstructure_fn(shape, made, **omit)

    # A keyword-only field is stored only if it is not its default, so adding one needs no upgrade.
    made.register_unstructure_hook_factory(is_dataclass, sparing)
    # A document inside another has its own version.
    made.register_structure_hook_func(_is_document, lambda value, shape: shape.from_json(value))
    made.register_unstructure_hook_func(_is_document, lambda document: document.stored())
    return made


def _is_document(shape: Any) -> bool:
    return hasattr(shape, "from_json")


def _is_literal(shape: Any) -> bool:
    origin: object = get_origin(shape)
    return origin is Literal


def _one_of(value: Any, shape: Any) -> Any:
    if value not in get_args(shape):
        raise ValueError(value)
    return value


def _just(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError(value)
    return value
