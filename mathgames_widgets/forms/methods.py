"""Our methods: a teacher says which ways the class is shown first, and which never."""

from functools import partial
from pathlib import Path

from ..arithmetic.school import SCHOOLS, School, Taught, Use
from ..arithmetic.topics import TOPICS, examples
from ..language.phrases import Words, _, joined
from ..marking.report import gallery
from .folder_form import FolderForm
from .form import Field, Section

_USES: list[tuple[Use | None, Words]] = [
    (None, _("Where it fits")),
    ("first", _("First")),
    ("never", _("Never")),
]
_ABOUT = _("Choose when How? shows each method. The pictures are examples.")


class MethodsForm(FolderForm[School]):
    title = _("Our methods")
    beside = True

    def __init__(self, home: Path) -> None:
        super().__init__(home, SCHOOLS)
        self._turn_to(next(iter(TOPICS)))

    def sections(self) -> dict[str, Section]:
        tabs = [
            Field(topic, "tab", title, topic == self._topic, partial(self._turn_to, topic))
            for topic, title in TOPICS.items()
        ]
        uses = self._uses()
        methods = [
            Field(
                way.name,
                "choice",
                way.title,
                uses.get(way.name),
                partial(self._use, way.name),
                _USES,
            )
            for way in examples(self._topic)
        ]
        return {
            "topics": Section("", [*tabs, Field("about", "words", _ABOUT)]),
            "methods": Section("", methods + self.downloads()),
        }

    def _turn_to(self, topic: str) -> None:
        self._topic = topic
        self.page = gallery(TOPICS[topic], examples(topic))

    def _uses(self) -> dict[str, Use]:
        return {each.method: each.use for each in (self.kept() or School()).methods}

    def _use(self, method: str, use: Use | None) -> None:
        uses = sorted({**self._uses(), method: use}.items())
        self.keep(School(tuple(Taught(name, use) for name, use in uses if use)))
        self.tell([joined(_("Saved. Homework that you set now takes it along."), self.where)])
