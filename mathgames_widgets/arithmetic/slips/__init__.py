"""Children's slips. They load only once an answer is wrong."""

from typing import TYPE_CHECKING

from ...lazily import loading

if TYPE_CHECKING:
    from .every import NAMED, SLIPS
    from .running import workings

__all__ = ["NAMED", "SLIPS", "workings"]
__getattr__ = loading(__name__, {"every": "NAMED SLIPS", "running": "workings"})
