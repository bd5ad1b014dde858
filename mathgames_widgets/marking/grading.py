"""Marks an assignment's hand-ins, and writes the gradebook, the report and the feedback."""

from pathlib import Path

from ..arguments import one_of
from ..arithmetic.wording import listed
from ..errors import BadValue
from ..homework.folder import PUPILS, Folder
from ..jobs import Track, unseen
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
) -> list[str]:
    """Returns what to tell the teacher."""
    out, format_ = gradebook_at(folder, out, format_)
    listing = track(handins.listing(handed_in), "Reading")
    found = (each for name, path in listing for each in handins.in_file(name, path))
    marking = mark(folder, found, roster.pupils if roster else ())
    pages = {each.file: report.feedback(each) for each in track(marking.handed_in, "Marking")}
    files.write(out, gradebook(marking, format_))
    files.write(folder.path / REPORT, report.class_report(marking).encode())
    for name, page in pages.items():
        files.write(folder.path / FEEDBACK / f"{name}.html", page.encode())
    for each in (each for each in marking.marks if not each.work):  # from an earlier marking
        (folder.path / FEEDBACK / f"{each.file}.html").unlink(missing_ok=True)
    said = [*(roster.notes if roster else ()), *map(str, marking.problems)]
    if strangers := [each.label for each in left_out(marking, format_)]:
        said.append(f"Left out, as {format_.title()} would not know them: {listed(strangers)}.")
    said += [
        f"Marked {len(pages)} of {len(marking.marks)} pupils.",
        f"Gradebook: {out}",
        f"Class report: {folder.path / REPORT}",
    ]
    return said + [f"Feedback for each pupil: {folder.path / FEEDBACK}"] * bool(pages)


def gradebook_at(folder: Folder, out: Path | None, format_: str | None) -> tuple[Path, str]:
    usual = "xlsx" if out and out.suffix.lower() == ".xlsx" else "csv"
    format_ = one_of("format", format_ or usual, FORMATS)
    ending = ".xlsx" if format_ == "xlsx" else ".csv"
    name = "grades" if format_ in ("csv", "xlsx") else f"grades-{format_}"
    out = out or folder.path / f"{name}{ending}"
    if out.suffix.lower() != ending:
        raise BadValue(f"A gradebook in the format {format_} must end in {ending}, unlike {out}.")
    if (folder.path / PUPILS).resolve() in out.resolve().parents:
        raise BadValue(f"{out} would be handed out with the pupils' notebooks. Put it elsewhere.")
    return out, format_
