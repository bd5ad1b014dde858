"""Reads the PDFs back, with a library that shares nothing with the one that wrote them."""

import unicodedata
from collections import defaultdict

import pdfplumber

MM = 72 / 25.4
SIZES = {"a4": (595, 842), "letter": (612, 792)}
UNPRINTABLE = 10 * MM
"""More than the edge that an office printer leaves."""
MARKS = set("\u200e\u200f\u2066\u2069")
"""They steer the order of a line, and are never printed."""


def pages(path):
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            assert page.objects  # read while the file is open
        return pdf.pages


def squeezed(text):
    return "".join(str(text).split())


def written(page):
    """Its letters in the order in which they were drawn, without spaces."""
    return squeezed("".join(letter["text"] for letter in page.chars))


def _has_a_place(letter):
    """A vowel sign sits over or under its letter."""
    return letter["text"].strip() and unicodedata.category(letter["text"][0]) != "Mn"


def seen(page):
    """Its lines as an eye meets them, each from left to right, without spaces."""
    lines = defaultdict(list)
    for letter in sorted(filter(_has_a_place, page.chars), key=lambda c: c["x0"]):
        lines[round(letter["matrix"][5])].append(letter["text"])
    return ["".join(lines[height]) for height in sorted(lines, reverse=True)]


def check_page(page, paper):
    """It has the right size, nothing near an edge, and no letter missing or on top of another."""
    assert tuple(sorted((round(page.width), round(page.height)))) == SIZES[paper]
    for thing in (thing for things in page.objects.values() for thing in things):
        assert UNPRINTABLE < thing["x0"] <= thing["x1"] < page.width - UNPRINTABLE
        assert UNPRINTABLE < thing["top"] <= thing["bottom"] < page.height - UNPRINTABLE
    assert all(letter["fontname"].endswith("+mathgames-sans") for letter in page.chars)
    assert "\0" not in written(page)
    assert "(cid:" not in written(page)
    assert not MARKS & set(written(page))
    letters = sorted((c for c in page.chars if _has_a_place(c)), key=lambda c: c["x0"])
    for place, one in enumerate(letters):
        for other in letters[place + 1 :]:
            if other["x0"] > one["x1"] - 0.3:
                break
            shared = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert shared < 1, (one["text"], other["text"], page.page_number, one["top"])


def middle(thing):
    return (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2


def within(things, box):
    return [
        thing
        for thing in things
        if box["x0"] < middle(thing)[0] < box["x1"]
        and box["top"] < middle(thing)[1] < box["bottom"]
    ]


def cards(sheets):
    return [
        squeezed("".join(letter["text"] for letter in within(page.chars, box)))
        for page in sheets
        for box in page.rects
    ]
