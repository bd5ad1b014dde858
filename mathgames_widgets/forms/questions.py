"""My questions: a teacher types or pastes a set, and sees each line as the child will."""

from functools import partial
from pathlib import Path

from ..chance import Chance
from ..errors import BadValue
from ..homework.assignment import assignment_of
from ..homework.dealing import one_sheet
from ..homework.folder import ANSWER_KEY, WORKSHEETS, Folder, Place
from ..homework.setting import sheet_of
from ..homework.sheet import MAX_TITLE
from ..language.language import spoken
from ..language.phrases import Words, _, joined, ngettext
from ..marking.report import proofs
from ..pupils.names import tidy
from ..questions.alike import as_typed, more_like
from ..questions.lines import TypedLine
from ..questions.sets import QuestionSet, name_of, path_for, sets_near
from ..storage import files
from ..storage.shapes import Json
from .form import PAPERS, Field, Section, Upload, bound, pressed
from .job_form import JobForm

MORE = 3
"""The variants that one press adds, when one question is chosen."""
_EXAMPLES: list[tuple[str, Words]] = [
    ("", _("Choose…")),
    ("302 - 148", _("A sum")),
    ("1/4 + ? = 5/6", _("A gap")),
    ("2/3 x 3/4, simplest form", _("Simplest form")),
    ("-8 ? -3", _("<, = or >")),
    ("8 + 4 = 12 + 5", _("True or false")),
    ("Make 17 from -3, -5, 2", _("Cards and a target")),
    ("dice 1 2 3 1 5 +", _("Dice")),
    ("It is 3 degrees, and gets 8 colder. What is it now? Answer: 3 - 8", _("In words")),
    (
        "Which is colder? Choices: -8, -3. Answer: -8. Why: It is further left.",
        _("With choices"),
    ),
]


class QuestionsForm(JobForm):
    title = _("My questions")
    beside = True

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._values: Json = {"name": "", "like": None, "paper": "a4"}
        self._opened: Path | None = None
        self._saved = ""
        """What its file held when it was opened or last saved."""
        self._write("")

    def sections(self) -> dict[str, Section]:
        values, asked = self._values, [line for line in self._lines if line.puzzle]
        sets: list[tuple[Path | None, Words]] = [(None, _("A new set"))]
        sets += [(path, name) for name, path in sets_near(self.home).items()]
        likes: dict[int | None, Words] = {None: _("Every question")}
        likes |= {n: f"{n + 1}. {line.text[:18]}" for n, line in enumerate(asked)}
        values["like"] = values["like"] if values["like"] in likes else None
        naming = [
            bound("text", _("Name"), values, "name"),
            Field("open", "choice", _("Open"), self._opened, self._open, sets),
        ]
        adding = [
            Field("example", "choice", _("Add an example"), "", self._add, _EXAMPLES),
            bound("choice", _("Vary"), values, "like", likes),
            pressed("more", _("More like this"), partial(self._more, asked)),
        ]
        using = [
            pressed("save", _("Save"), self._save, main=True),
            bound("choice", _("Paper"), values, "paper", PAPERS),
            pressed("print", _("Print a worksheet"), self._print),
            *self.downloads(),
            Field("file", "file", _("Add those of a text file"), change=self._upload),
        ]
        lines = Field("lines", "lines", self._count(), self._text, self._write)
        rows = {"name": naming, "lines": [lines], "add": adding, "use": using}
        return {key: Section("", fields) for key, fields in rows.items()}

    def _count(self) -> Words:
        good = sum(bool(line.puzzle) for line in self._lines)
        bad = sum(bool(line.fault) for line in self._lines)
        if not good + bad:
            return _("Type or paste your questions, one to a line")
        mend = ngettext("{n} line needs mending.", "{n} lines need mending.", bad)
        return joined(ngettext("{n} question.", "{n} questions.", good), mend if bad else "")

    def _write(self, text: str) -> None:
        """The text is kept even if there is too much of it to read."""
        self._text, self._lines = text, list[TypedLine]()
        try:
            self._lines = self._typed().lines
        finally:
            self.page = proofs(self._lines)

    def _typed(self) -> QuestionSet:
        """A decimal comma is kept as a point, so that the set reads the same in any language."""
        return QuestionSet(spoken().notation.standard(self._text))

    def _add(self, text: str) -> None:
        self._write("\n".join(filter(None, [self._text.rstrip(), text])))

    def _upload(self, upload: Upload) -> None:
        name, data = upload
        self._add(QuestionSet.read(data, name).text)
        self._values["name"] = self._values["name"] or name_of(name)

    def _more(self, asked: list[TypedLine]) -> None:
        """Each goes under the line that it is like, and so under the same heading."""
        rows, place = self._text.splitlines(), self._values["like"]
        known = [line.puzzle for line in asked if line.puzzle]
        chosen, before = asked if place is None else [asked[place]], len(known)
        for line in reversed(chosen):
            assert line.puzzle
            chance = Chance(len(known)).stream(line.text)
            others = more_like(line.puzzle, 1 if place is None else MORE, chance, known)
            later = (each.number for each in self._lines if each.number > line.number)
            at = next(later, len(rows) + 1) - 1
            rows[at:at] = map(as_typed, others)
            known += others
        if len(known) == before:
            raise BadValue(_("No other numbers keep the same catch. Write some of your own."))
        self._write(QuestionSet("\n".join(rows)).usable().text)
        added = ngettext("{n} was added.", "{n} were added.", len(known) - before)
        self.tell([joined(added, _("In homework, each pupil can get their own numbers."))])

    def _open(self, path: Path | None) -> None:
        if self._text.strip() not in ("", self._saved):
            raise BadValue(_("These questions are not saved. Press Save, or empty the box."))
        text = QuestionSet.open(path).text if path else ""
        self._opened, self._saved = path, text.strip()
        self._values["name"] = name_of(path.name) if path else ""
        self._downloads.clear()
        self._write(text)

    def _name(self) -> str:
        if not 0 < len(name := tidy(self._values["name"])) <= MAX_TITLE:
            raise BadValue(_("Give the set a name, of up to {most} letters.", most=MAX_TITLE))
        return name

    def _save(self) -> None:
        path, typed = path_for(self._name(), self.home), self._typed()
        if not self._text.strip():
            raise BadValue(_("There is nothing to save yet."))
        if path.exists() and QuestionSet.open(path).text.strip() != self._saved:
            says = _("{path} holds other questions, and is left alone. Give these another name.")
            raise BadValue(says.fill(path=path))
        files.write(path, typed.written())
        self._opened, self._saved = path, self._text.strip()
        self.offer("set", _("Download, for a colleague"), [path])
        says = _("Saved as {path}. It is now in Quiz, Class quiz, Set homework and the classbook.")
        self.tell([says.fill(path=path)])

    def _print(self) -> None:
        from ..paper.printing import print_homework

        name, typed = self._name(), self._typed().usable()
        asked = assignment_of({"title": name, "task": [{"questions": typed.text.splitlines()}]})
        sheet = sheet_of(asked, one_sheet(asked))
        out = path_for(name, self.home).with_name(files.file_name(name))
        folder = Folder(out, sheet.assignment, name, [Place("", {}, None, out.name, (sheet,))])
        self.tell([*print_homework(folder, self._values["paper"], out), *typed.faults])
        self.offer("worksheets", _("Download the worksheet"), out.glob(WORKSHEETS), week=out.name)
        self.offer("key", _("Download the answer key"), out.glob(ANSWER_KEY), week=out.name)
