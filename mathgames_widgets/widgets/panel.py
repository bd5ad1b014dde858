"""A widget that draws a scene from Python: a prompt, pieces, buttons and notes."""

from __future__ import annotations

from typing import Any

import traitlets

from ..arithmetic.symbols import SPELLINGS
from .widget import Widget


class Panel(Widget):
    _scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _spellings = traitlets.Dict(default_value=SPELLINGS).tag(sync=True)
