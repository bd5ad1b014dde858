"""A lesson rewrites its own lines in the teacher notes, and nobody else's."""

from pathlib import Path

import pytest

from mathgames_widgets import Lesson, Question, Quiz, explain

pytestmark = pytest.mark.usefixtures("in_a_folder_of_its_own")

NOTES = Path("sums.teacher.md")


def run(row):
    lesson = Lesson("sums", "Sums")
    Quiz(Question(f"What is {row}?", explain(row)), autosave=lesson.part("Check"))
    return lesson.write_answers()


def test_what_a_teacher_wrote_is_kept_wherever_it_is():
    NOTES.write_text("# Sums\n\nGo slowly.\n\n## Answers\n", "utf-8")
    run("2 + 3")
    notes = NOTES.read_text("utf-8").replace("### Check\n", "### Check\nAsk Ali.\n")
    NOTES.write_text(f"{notes}\n## Next year\n\nMore time.\n\nFewer sums.\n", "utf-8")
    for row in ("4 + 4", "6 + 1"):
        run(row)
    notes = NOTES.read_text("utf-8")
    assert notes.startswith("# Sums\n\nGo slowly.\n\n## Answers\n")
    assert notes.partition("### Check\n\n")[2] == (
        "- What is 6 + 1? → **7**\n\n### Kept from before\n\nAsk Ali.\n\n"
        "## Next year\n\nMore time.\n\nFewer sums.\n"
    )


def test_an_answer_that_the_teacher_changed_is_kept_apart():
    NOTES.write_text("## Answers\n", "utf-8")
    run("2 + 3")
    NOTES.write_text(NOTES.read_text("utf-8").replace("**5**", "**5**, a hand"), "utf-8")
    run("4 + 4")
    kept = "**8**\n\n### Kept from before\n\n- What is 2 + 3? → **5**, a hand\n"
    assert NOTES.read_text("utf-8").endswith(kept)


def test_notes_are_not_touched_while_their_answers_hold():
    NOTES.write_text("## Answers\n", "utf-8")
    run("2 + 3")
    NOTES.write_bytes(before := NOTES.read_bytes().replace(b"\n", b"\r\n") + b"\r\n\r\nMine")
    run("2 + 3")
    assert NOTES.read_bytes() == before


def test_notes_whose_answers_were_taken_out_get_none():
    NOTES.write_text("# For the class\n", "utf-8")
    run("2 + 3")
    assert NOTES.read_text("utf-8") == "# For the class\n"


def test_notes_keep_their_bytes_and_who_may_read_them():
    NOTES.write_bytes(b"Caf\xe9\n## Answers\n")
    NOTES.chmod(0o600)
    mode = NOTES.stat().st_mode
    run("2 + 3")
    assert NOTES.read_bytes().startswith(b"Caf\xe9\n")
    assert b"**5**" in NOTES.read_bytes()
    assert NOTES.stat().st_mode == mode


def test_notes_that_cannot_be_written_get_a_sentence(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    NOTES.write_text("## Answers\n", "utf-8")
    monkeypatch.setattr("os.fsync", full)
    assert "cannot be written: No space left on device." in repr(run("2 + 3"))
    assert NOTES.read_text("utf-8") == "## Answers\n"
