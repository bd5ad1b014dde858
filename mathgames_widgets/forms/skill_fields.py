"""The classbook's Skills tab: the class's picture, or one pupil's page."""

from __future__ import annotations

from ..classbook.book import Book
from ..language.phrases import Words, _
from ..marking import term_pages
from ..marking.term import Term
from ..storage.shapes import Json
from .form import Field, Form, bound, pressed


class SkillFields:
    def __init__(self, form: Form, book: Book) -> None:
        self._form, self._book = form, book
        self._values: Json = {"whose": ""}
        self._term: tuple[object, Term] | None = None
        self._pages: dict[str, str] = {}

    @property
    def term(self) -> Term:
        """The members are made anew whenever the book changes."""
        if not self._term or self._term[0] is not self._book.members:
            self._term, self._pages = (self._book.members, Term(self._book)), {}
        return self._term[1]

    @property
    def page(self) -> str:
        term, whose = self.term, self._values["whose"]
        if whose not in self._pages:
            member = self._book.member(whose)
            page = term_pages.pupils_page(term, [member]) if member else term_pages.class_page(term)
            self._pages[whose] = page
        return self._pages[whose]

    def fields(self) -> list[Field]:
        whose: dict[str, Words] = {"": _("The whole class")}
        whose |= {member.id: member.label for member in self._book.current}
        if self._values["whose"] not in whose:
            self._values["whose"] = ""
        return [
            bound("choice", _("Show"), self._values, "whose", whose),
            pressed("pages", _("Download all, to print"), self._download),
        ]

    def _download(self) -> None:
        pages = term_pages.write_pages(self.term, self._book.path.parent)
        self._form.send_files(pages, pages[0].stem)
