"""A working folder's record of the notebooks, notes and questions that were copied into it."""

import json
from pathlib import Path

from .shapes import MISSHAPEN

RECORD = ".mathgames-copied.json"


def marks_in(record: Path | bytes) -> dict[str, str]:
    """The mark of each file as it was copied, by its path. A missing or damaged record has none."""
    try:
        data = record.read_bytes() if isinstance(record, Path) else record
        return {name: str(each) for name, each in json.loads(data).items()}
    except (OSError, *MISSHAPEN):
        return {}
