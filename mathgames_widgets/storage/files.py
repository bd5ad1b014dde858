"""Files that teachers and pupils bring, read however they were saved; and files that we write."""

import codecs
import re
import unicodedata
from collections.abc import Collection
from itertools import count
from pathlib import Path

from ..errors import BadValue
from .disk import read_past, write_whole

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def size(limit: int) -> str:
    return f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"


def read(path: Path, limit: int) -> bytes:
    try:
        data = read_past(path, limit)
    except OSError as error:
        raise BadValue(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise BadValue(f"{path} is larger than the limit of {size(limit)}.")
    return data


def write(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        hint = " If it is open in another program, close it." * path.exists()
        raise BadValue(f"{path} cannot be written: {error.strerror}.{hint}") from None


def decoded(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) / 8:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "")).rstrip("\x1a\0")


def file_name(words: str, taken: Collection[str] = ()) -> str:
    """Any words as a name that every system accepts, and that is none of `taken` in any case."""
    name = re.sub(r'[<>:"/\\|?*#%\x00-\x1f]', "_", words).lstrip(" .-")
    name = name.encode(errors="replace")[:100].decode(errors="ignore").rstrip(" .")
    if not name or _DEVICES.match(name):
        name = f"_{name}"
    used = set(map(_on_disk, taken))
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(name for name in names if _on_disk(name) not in used)


def _on_disk(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
