"""What each release wrote, in samples/COMMIT. It stands for files that people have, so it is fixed.

If a test of it fails, mend the package. A later release adds a folder of the same shape beside the
others, written by its own code, and a line to CHECKSUMS.

promised.txt, details.txt   what `surface.surface` and `surface.details` gave
notebooks.json              each code cell, with what it showed
manual.json                 each page's pycon examples
attributes.json             expressions, each with its value's type and repr
games/, games.json          saved games, and how each stood
homework/*.json             a folder's files by path, as not every system can check out such names;
                            and how each pupil stood
"""

import hashlib
import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")
CHECKSUMS = {"64a980b": "4227329b97edfa111698a2c65560f381368cc35239b7b1edd08822402481aa5b"}
RELEASES = [SAMPLES / commit for commit in CHECKSUMS]


def checksum(folder):
    # A file browser may leave hidden files behind.
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    sums = {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in paths
    }
    return hashlib.sha256(json.dumps(sums, sort_keys=True).encode()).hexdigest()


def read(path):
    return json.loads(path.read_bytes())


def entries(file):
    """A test's parameters: (release, key, value) for all that each release has in this file."""
    return [
        pytest.param(release, key, value, id=f"{release.name}-{key}")
        for release in RELEASES
        for key, value in read(release / file).items()
    ]


def encoded(text, encoding):
    """JSON or TOML as an editor might save it. What Windows-1252 lacks becomes a \\u escape."""
    name, marked, _ = encoding.partition(" marked")
    return ("\ufeff" * bool(marked) + text).replace("\n", "\r\n").encode(name, "backslashreplace")
