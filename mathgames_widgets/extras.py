"""What to say when an optional part of the package is not installed."""

import sys


def missing(program: str, extra: str) -> str:
    # A bare "pip" may belong to another Python.
    return (
        f"{program} is not installed. Install this package again with its {extra} extra. "
        f'In its folder, run:\n    "{sys.executable}" -m pip install -e ".[{extra}]"'
    )
