"""An IPython extension: files beside a notebook can be imported only by cells that someone ran.

`mathgames lab` runs our notebooks unasked, and a hand-in may have brought a .py file with it.
"""

import sys
from typing import Any


def load_ipython_extension(shell: Any) -> None:
    def admit(_: object) -> None:
        sys.path[:] = [each for each in sys.path if each]
        if not shell.parent_header.get("metadata", {}).get("mathgames_unasked"):
            sys.path.append("")  # last, so that nothing there can pass for a library

    shell.events.register("pre_run_cell", admit)
