"""Every answer to a position, exactly. What a board needs of it loads only when it is used."""

from typing import TYPE_CHECKING

from ...lazily import loading

if TYPE_CHECKING:
    from .explanations import compare, move, reaching

__all__ = ["compare", "move", "reaching"]
__getattr__ = loading(__name__, {"explanations": "compare move reaching"})
