"""Marks an assignment's hand-ins, and writes the gradebook, the report and the feedback."""

from pathlib import Path

from ..arguments import one_of
from ..errors import BadValue
from ..homework.folder import PUPILS, Folder
from ..jobs import Track, unseen
from ..language.phrases import Words, _, listed
from ..roster.reading import Roster
from ..storage import files
from . import handins, report
from .gradebook import FORMATS, gradebook, left_out
from .marks import mark

REPORT = "report.html"
FEEDBACK = "feedback"


def grade(
    folder: Folder,
    handed_in: Path,
    roster: Roster | None = None,
    out: Path | None = None,
    format_: str | None = None,
    track: Track = unseen,
) -> list[Words]:
    """Returns what to tell the teacher."""
    out, format_ = gradebook_at(folder, out, format_)
    listing = track(handins.listing(handed_in), _("Reading"))
    found = (each for name, path in listing for each in handins.in_file(name, path))
    marking = mark(folder, found, roster.pupils if roster else ())
    pages = {each.file: report.feedback(each) for each in track(marking.handed_in, _("Marking"))}
    files.write(out, gradebook(marking, format_))
    files.write(folder.path / REPORT, report.class_report(marking).encode())
    for name, page in pages.items():
        files.write(folder.path / FEEDBACK / f"{name}.html", page.encode())
    for each in (each for each in marking.marks if not each.work):  # from an earlier marking
        (folder.path / FEEDBACK / f"{each.file}.html").unlink(missing_ok=True)
    said = [*(roster.notes if roster else ()), *(each.says for each in marking.remarks)]
    if strangers := [each.label for each in left_out(marking, format_)]:
        said.append(
            _(
                "Left out, as {title} would not know them: {names}.",
                title=format_.title(),
                names=listed(strangers),
            )
        )
    said += [
        _("Marked {pages} of {marks} pupils.", pages=len(pages), marks=len(marking.marks)),
        _("Gradebook: {out}", out=out),
        _("Class report: {path}", path=folder.path / REPORT),
    ]
    return said + [_("Feedback for each pupil: {path}", path=folder.path / FEEDBACK)] * bool(pages)


def gradebook_at(folder: Folder, out: Path | None, format_: str | None) -> tuple[Path, str]:
    usual = "xlsx" if out and out.suffix.lower() == ".xlsx" else "csv"
    format_ = one_of("format", format_ or usual, FORMATS)
    ending = ".xlsx" if format_ == "xlsx" else ".csv"
    name = "grades" if format_ in ("csv", "xlsx") else f"grades-{format_}"
    out = out or folder.path / f"{name}{ending}"
    if out.suffix.lower() != ending:
        raise BadValue(
            _(
                "A gradebook in the format {format} must end in {ending}, unlike {out}.",
                format=format_,
                ending=ending,
                out=out,
            )
        )
    if (folder.path / PUPILS).resolve() in out.resolve().parents:
        raise BadValue(
            _("{out} would be handed out with the pupils' notebooks. Put it elsewhere.", out=out)
        )
    return out, format_
