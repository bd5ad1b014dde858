from collections import defaultdict

import pytest

from tools.types import classes, generated

GAMES = ("minus_plusus", "math_maze", "math_eclipse")


@pytest.mark.parametrize("path", generated(), ids=lambda path: path.name)
def test_the_boards_types_are_those_of_the_python(path):
    assert path.read_text("utf-8") == generated()[path], "Run: python run.py types"


def test_classes_share_a_name_only_where_each_game_has_its_own():
    homes = defaultdict(list)
    for each in set(classes()):
        if each.__base__.__name__ != each.__name__:  # one that extends its namesake has its job
            homes[each.__name__].append(each.__module__.split(".")[1])
    alike = {name: folders for name, folders in homes.items() if folders[1:]}
    shared = {name for name, folders in alike.items() if not {*folders} <= {*GAMES}}
    assert shared == set()
