"""Exact expressions: reading them, working them step by step, and drawing them.

What a board needs only once an answer is wrong loads then.
"""

from typing import TYPE_CHECKING

from ..lazily import loading

if TYPE_CHECKING:
    from .diagnosis import Diagnosis, invites, likeliest

__all__ = ["Diagnosis", "invites", "likeliest"]
__getattr__ = loading(__name__, {"diagnosis": "Diagnosis invites likeliest"})
