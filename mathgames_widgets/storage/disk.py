"""Reading a file of any size, and writing one whole or not at all. Both raise OSError."""

import os
import uuid
import zlib
from contextlib import suppress
from pathlib import Path


def read_past(path: Path, limit: int) -> bytes:
    """All of a file that is within the limit; of a larger one, just enough to tell."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so that a crash leaves the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A crash leaves its draft behind, for the next write of the same file to clear away.
    mark = f".{zlib.crc32(os.fsencode(path.name)):08x}-"
    with suppress(OSError):
        for left_over in path.parent.glob(f"{mark}*.saving"):
            left_over.unlink()
    draft = path.with_name(f"{mark}{uuid.uuid4().hex}.saving")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
