"""A PDF, filled a page at a time, so that no drawing need be kept once it is in."""

import zlib
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from ..errors import BadValue
from ..language.language import spoken
from ..language.phrases import Words, _, ngettext
from ..storage import files
from . import embedding
from .font import POINT
from .pages import Page

ALWAYS = datetime(2000, 1, 1, tzinfo=UTC)
"""The same pages make the same file."""


class Pdf:
    def __init__(self, title: Words, pages: Iterable[Page] = ()) -> None:
        self._title, self._codes = str(title), embedding.Codes()
        self._pages: list[tuple[tuple[float, float], str, bytes]] = []
        self.add(pages)

    def add(self, pages: Iterable[Page]) -> None:
        for page in pages:
            wide, high, mm = page.paper.wide, page.paper.high, 1 / POINT
            start = b"%f 0 0 %f %f %f cm" % (mm, -mm, wide * mm * page.sketch.mirrored, high * mm)
            drawn = b"%s 1 J 1 j\n%s" % (start, page.sketch.drawn(self._codes))
            self._pages.append(((wide, high), page.bookmark, zlib.compress(drawn, 1)))

    @property
    def length(self) -> Words:
        return ngettext("{n:,} page", "{n:,} pages", len(self._pages))

    @property
    def missing(self) -> str:
        """The letters that came out as boxes."""
        return "".join(glyph.letters for glyph in self._codes if not glyph.number)

    def bound(self) -> bytes:
        pdf = FPDF()
        pdf.set_title(self._title)
        pdf.set_creator("mathgames")
        pdf.set_creation_date(ALWAYS)
        pdf.set_lang(spoken().code)
        pdf.single_resources_object = True  # every page may use the font
        for size, bookmark, drawn in self._pages:
            pdf.add_page(format=size)
            if bookmark:
                pdf.start_section(bookmark)
            pdf._out(zlib.decompress(drawn))
        # fpdf2 takes a font only from a file, which a virus scanner may hold on to.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            embedding.embed(self._codes, pdf, Path(folder, "font.ttf"))
            return bytes(pdf.output())


def write_all(pdfs: Mapping[Path, bytes]) -> None:
    for path in pdfs:
        if files.own_place(path, lambda there: b"/Creator (mathgames)" in there) != path:
            says = _(
                "{path} is not a file of ours, so it is left alone. "
                "Move it, or name another folder."
            )
            raise BadValue(says.fill(path=path))
    for path, data in pdfs.items():
        files.write(path, data)
