"""A notebook's Markdown as HTML that asks for nothing: its pictures go inside it."""

import base64
import mimetypes
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from ..errors import BadValue
from ..language.prose import in_translation
from ..storage import files
from ..storage.shapes import Json

MOST_PICTURE = 2_000_000
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_UNSEEN = re.compile(r"<!--.*?-->", re.DOTALL)
_LEADS_AWAY = re.compile(r"<p>(?:(?!</p>).)*\.ipynb\">.*?</p>", re.DOTALL)
_LINK = re.compile(r"</?a\b[^>]*>")
_PICTURE = re.compile(r'(<img\b[^>]*?\bsrc=")(?!data:)([^"]*)"')


def prose(source: str, attachments: Json, folder: Path, *, links: bool) -> str:
    """HTML comments are left out, as a teacher may have hidden notes in them."""
    html = _UNSEEN.sub("", _MARKDOWN.render(in_translation(source)))
    html = html if links else _LINK.sub("", _LEADS_AWAY.sub("", html))

    def inside(found: re.Match[str]) -> str:
        return f'{found[1]}{_picture(unquote(found[2]), attachments, folder)}"'

    return _PICTURE.sub(inside, html).strip()


def _picture(address: str, attachments: Json, folder: Path) -> str:
    """Only one that is attached, or lies in or below the notebook's folder."""
    for kind, data in attachments.get(address.removeprefix("attachment:"), {}).items():
        if re.fullmatch(r"image/[\w+.-]+", kind):
            return f"data:{kind};base64,{re.sub('[^A-Za-z0-9+/=]', '', ''.join(data))}"
    kind = mimetypes.guess_type(address)[0] or ""
    with suppress(BadValue, OSError, ValueError):
        path = (folder / address).resolve()
        if kind.startswith("image/") and path.is_relative_to(folder.resolve()):
            data = base64.b64encode(files.read(path, MOST_PICTURE)).decode()
            return f"data:{kind};base64,{data}"
    return "data:,"
