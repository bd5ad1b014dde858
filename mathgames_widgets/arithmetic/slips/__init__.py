"""Children's slips. They load only once an answer is wrong."""

from typing import TYPE_CHECKING

from ...lazily import loading

if TYPE_CHECKING:
    from .every import NAMED, SLIPS

__all__ = ["NAMED", "SLIPS"]
__getattr__ = loading(__name__, {"every": "NAMED SLIPS"})
