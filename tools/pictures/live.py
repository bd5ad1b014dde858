"""A live class, started from its notebook, in which twelve pupils have a question to answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL.Image import Image
from playwright.sync_api import Locator, Page, expect

from ..pretend import NAMES
from .desk import LAPTOP, Desk, answer, field, photo, press

TRIES = ["14", "20 15", "14", "", "14", "20", "14", "", "20 13", "14", "12", "14"]
"""What each pupil answers to 2 + 3 × 4."""


def live_teacher(desk: Desk) -> Image:
    with _asked(desk) as teacher:
        return photo(teacher, 420)


def live_projector(desk: Desk) -> Image:
    with _asked(desk) as teacher:
        projector = _follow(desk, teacher.get_by_role("link", name="Projector"))
        press(teacher, "Show the answers")
        projector.get_by_role("listitem").first.wait_for()
        return photo(projector)


@contextmanager
def _asked(desk: Desk) -> Iterator[Page]:
    desk.class_7b()
    form = desk.open("notebooks/live-class.ipynb")
    field(form, "Class").select_option("7B")
    press(form, "Start")
    teacher = _follow(desk, form.get_by_role("link", name="Open the teacher’s page"))
    code = teacher.get_by_text("The code is").inner_text().split()[-1].strip(".")
    press(teacher, "Questions")
    teacher.get_by_label("Questions, one on each line").fill("2 + 3 × 4\n(2 + 3) × 4")
    press(teacher, "Start")
    for name, tries in zip(NAMES.split(","), TRIES, strict=False):
        pupil = desk.context.new_page()
        pupil.goto(f"{teacher.url.rpartition('/')[0]}/{code}")
        press(pupil, name.strip())
        notes = pupil.locator(".mg-notes")
        for given in tries.split():
            before = notes.inner_text()
            answer(pupil, given)
            expect(notes).not_to_have_text(before, use_inner_text=True)
    yield teacher
    press(teacher, "End the class", "Yes, end it")
    teacher.get_by_text("The code is").wait_for()
    press(form, "Stop")
    form.get_by_role("button", name="Start").wait_for()


def _follow(desk: Desk, link: Locator) -> Page:
    with desk.context.expect_page() as opened:
        link.click()
    opened.value.set_viewport_size(LAPTOP)
    return opened.value


PICTURES = [live_teacher, live_projector]
