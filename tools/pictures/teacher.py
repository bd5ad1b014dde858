"""The pages and forms that a teacher opens under `mathgames lab --teacher`."""

from PIL.Image import Image
from playwright.sync_api import Locator, expect

from .desk import TALL, Desk, field, photo, press

NAMES = "Amir Haddad\nBeth Cole\nCara Singh\nDan Moore\nEsme Wood\nFemi Ojo"
QUESTIONS = """1. 302 - 148
2. ? + 4 = 9
3. Make 10 from 7, 2, 4
4. A pen costs 35p. What do 4 cost, in pence? Answer: 4 x 35"""


def start(desk: Desk) -> Image:
    desk.open("notebooks/start.ipynb", {"width": 1200, "height": 650})
    return photo(desk.page)


def lesson(desk: Desk) -> Image:
    board = desk.open("lessons/what-equals-means.ipynb")
    board.get_by_role("textbox").fill("Beth Cole")
    press(board, "Start")
    board.get_by_text("Make a guess.").first.wait_for()
    return photo(desk.page)


def lesson_notes(desk: Desk) -> Image:
    desk.open("lessons/across-zero.ipynb")
    press(page := desk.page, "Teacher notes")
    page.get_by_role("heading", name="What to say and ask").wait_for()
    return photo(page)


def set_homework(desk: Desk) -> Image:
    desk.class_7b()  # so that the classbook opens in the same way, whatever was taken before
    form = desk.open("notebooks/classbook.ipynb", TALL)
    press(form, "Classes and copies")
    field(form, "Name of a new class").fill("4B")
    press(form, "Begin this class")
    field(form, "Paste the names").fill(NAMES)
    expect(form).to_contain_text("6 pupils: Amir")
    press(form, "Make the class", "Set homework")
    field(form, "Puzzles").select_option(label="Multiplying and dividing: times tables")
    field(form, "How many").fill("10")
    press(form, "Set the homework")
    expect(form).to_contain_text("6 notebooks written")
    return photo(form)


def collect(desk: Desk) -> Image:
    return photo(_collected(desk), 900)


def skills(desk: Desk) -> Image:
    press(form := _collected(desk), "Skills")
    form.frame_locator("iframe").get_by_text("Pupils who share a slip").wait_for()
    return photo(form)


def pupil_page(desk: Desk) -> Image:
    press(form := _collected(desk), "Skills")
    field(form, "The whole class").select_option(label="Ben Okafor")
    form.frame_locator("iframe").get_by_role("heading", name="What is next").wait_for()
    return photo(form)


def next_homework(desk: Desk) -> Image:
    press(form := _collected(desk), "Set next homework")
    form.frame_locator("iframe").get_by_text("They keep slipping on").first.wait_for()
    return photo(form, 620)


def my_questions(desk: Desk) -> Image:
    form = desk.open("notebooks/my-questions.ipynb", TALL)
    field(form, "Name").fill("Monday starter")
    form.locator("textarea").fill(QUESTIONS)
    expect(form).to_contain_text("4 questions.")
    return photo(form)


def _collected(desk: Desk) -> Locator:
    home = desk.class_7b()
    form = desk.open("notebooks/classbook.ipynb", TALL)
    press(form, "Classes and copies", "7B")
    field(form, "Choose the files").set_input_files(home / "handins.zip")
    expect(form).to_contain_text("files are collected")
    return form


PICTURES = [
    *(start, lesson, lesson_notes, my_questions),
    *(set_homework, collect, skills, pupil_page, next_homework),
]
