"""Output that a narrow code page can take, as on Windows when it goes to a file or a pipe."""

import codecs
import io
import sys
import unicodedata

_NEAREST = {"−": "-", "–": "-", "—": "-", "×": "x", "÷": "/", "⁄": "/", "≤": "<=", "≥": ">="}
_NEAREST |= {"▸": ">", "“": '"', "”": '"', "‘": "'", "’": "'"}


def never_refuse() -> None:
    """A sign or a name that cannot be shown must not stop a job."""
    codecs.register_error(__name__, _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=__name__)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", _NEAREST.get(letter, letter)).encode("ascii", "ignore")
    return bare.decode() or "?", error.start + 1
