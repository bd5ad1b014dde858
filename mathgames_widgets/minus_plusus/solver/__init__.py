"""Every answer to a position, exactly. What a board needs of it loads only when it is used."""

from typing import TYPE_CHECKING

from ...lazily import loading

if TYPE_CHECKING:
    from .search import Batch, TrueRow, batches, best, playable

__all__ = ["Batch", "TrueRow", "batches", "best", "playable"]
__getattr__ = loading(__name__, {"search": "Batch TrueRow batches best playable"})
