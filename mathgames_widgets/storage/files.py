"""Files: read however they were saved, written whole or not at all, and safely named."""

import os
import time
import unicodedata
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from ..errors import BadValue
from ..language.phrases import Words, _, joined

T = TypeVar("T")
MOST_OURS = 500_000_000
LONGEST_PATH = 259
"""On Windows, unless its administrator has allowed more."""
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)
"""Seconds. Windows refuses a file for as long as a virus scanner or a sync program has it open."""
CUT = "~"
CONSOLE = ("CONIN$", "CONOUT$")
TOO_LONG = _("The path is too long. Use shorter names, or a folder nearer the top of the drive")
WRITTEN_IN = ContextVar("encoding", default="")
"""Set by a host whose files no other program can save, so that it need not fetch chardet."""


def size(limit: int) -> Words:
    return _("{n} MB", n=limit // 10**6) if limit >= 10**6 else _("{n} kB", n=limit // 1000)


def read_past(path: Path, limit: int) -> bytes:
    """All of a file that is within the limit; of a larger one, just enough to tell."""

    def reading() -> bytes:
        with path.open("rb") as file:
            return file.read(limit + 1)

    return patiently(reading)


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so that a crash leaves the old one or the new one."""
    # A crash leaves its draft behind, for the next write of the same file to clear away.
    mark = f".{_checksum(path.name)}-"
    with suppress(OSError):
        for left_over in path.parent.glob(f"{mark}*.saving"):
            left_over.unlink()
    draft = path.with_name(f"{mark}{os.urandom(4).hex()}.saving")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except FileNotFoundError as error:  # which is all that Windows says of a long path
        if room_in(path.parent) < max(_length(path.name), len(draft.name)):
            raise OSError(error.errno, str(TOO_LONG)) from None
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def remove(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def patiently(job: Callable[[], T]) -> T:
    """Waits a second for a file that another program has open, and then lets the refusal out."""
    for pause in PAUSES:
        try:
            return job()
        except PermissionError:
            time.sleep(pause)
    return job()


def advice(error: OSError) -> Words:
    held = isinstance(error, PermissionError)
    return _("If it is open in another program, close it.") if held else ""


def read(path: Path, limit: int) -> bytes:
    """`read_past`, with every failure as a sentence."""
    try:
        data = read_past(path, limit)
    except OSError as error:
        says = _("{path} cannot be read: {cause}.", path=path, cause=error.strerror)
        raise BadValue(joined(says, advice(error))) from None
    if len(data) > limit:
        raise BadValue(_("{path} is larger than the limit of {size}.", path=path, size=size(limit)))
    return data


def write(path: Path, data: bytes) -> None:
    """`write_whole`, with every failure as a sentence."""
    try:
        write_whole(path, data)
    except OSError as error:
        says = _("{path} cannot be written: {cause}.", path=path, cause=error.strerror)
        raise BadValue(joined(says, advice(error) if os.path.lexists(path) else "")) from None


def own_place(path: Path, is_ours: Callable[[bytes], bool]) -> Path:
    """The path, or one beside it if writing there would replace a file of somebody else's."""
    spare = (path.with_stem(f"{path.stem} - mathgames{f' {n}' * (n > 1)}") for n in count(1))
    for each in chain([path], spare):
        if not os.path.lexists(each):
            break
        if each.is_file() and not each.is_symlink() and is_ours(read(each, MOST_OURS)):
            break
    return each


def decoded(data: bytes, encoding: str | None = None) -> str:
    """Unless told, Unicode or Windows-1252. Left to guess at others, a library misreads names."""
    encoding = encoding or WRITTEN_IN.get() or _encoding_of(data)
    return data.decode(encoding, errors="replace").rstrip("\x1a\0")


def _encoding_of(data: bytes) -> str:
    with suppress(UnicodeDecodeError):  # the chardet that Colab has misreads short UTF-8
        if "\0" not in data.decode().rstrip("\0"):
            return "utf-8-sig"
    import chardet

    found = (chardet.detect(data)["encoding"] or "utf-8").lower()
    return found if found.startswith(("utf-8", "utf-16", "utf-32")) else "cp1252"


@lru_cache(1024)
def file_name(words: str) -> str:
    """Any words as a name that every system accepts, and none hides or takes for an option."""
    from pathvalidate import is_valid_filename, sanitize_filename
    from pathvalidate.handler import ReservedNameHandler

    marked = ReservedNameHandler.add_leading_underscore
    words = words.lstrip(" .-").replace("#", "_").replace("%", "_")  # those two break links
    name = sanitize_filename(
        words, "_", max_len=100, fs_encoding="utf-8", reserved_name_handler=marked
    )
    first = str(name).partition(".")[0].rstrip()  # to Windows, "nul .txt" is a device too
    return str(name) if is_valid_filename(first, additional_reserved_names=CONSOLE) else f"_{name}"


def room_in(folder: Path | None) -> int:
    """How long a file's name can be there, if Windows is to open it."""
    return LONGEST_PATH - (_length(f"{folder.absolute()}/") if folder else 0)


def shortened(name: str, room: int) -> str:
    """Two names that begin alike stay apart. Where no name would fit, it is left whole."""
    end = f"{CUT}{_checksum(name)}"
    if not len(end) <= room < _length(name):
        return name
    while _length(name + end) > room:
        name = name[:-1]
    return name + end


def _length(text: str) -> int:
    """As Windows counts it, with two for an emoji."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _checksum(name: str) -> str:
    return f"{zlib.crc32(os.fsencode(name)):08x}"


def unused(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if need be, so that no disk could mistake it for one that is taken."""

    def on_disk(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    used = set(map(on_disk, taken))
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(name for name in names if on_disk(name) not in used)
