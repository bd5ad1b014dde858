"""Homework to print, made without setting it."""

from mathgames_widgets.homework.folder import Folder, Place
from mathgames_widgets.homework.sheet import Item, Sheet

NAMES = ["Nguyễn Hoa", "Łukasz Ζωή", "Дмитрий"]
EASY = ("reach", {"cards": [3, 4], "target": 7})


def folder_of(path, puzzles=(EASY,), names=("Ada",), title="Week 3"):
    items = tuple(Item(kind, material, 1, 0, 1) for kind, material in puzzles)
    places = [
        Place(name, {}, None, f"pupil {n}", (Sheet("1", "1", title, name, False, items),))
        for n, name in enumerate(names, 1)
    ]
    return Folder(path, "1", title, places)
