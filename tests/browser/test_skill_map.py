"""My skills: the child's own map."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, press
from tests.browser.looks import STYLES, Camera

KNOWN = """
import time
from mathgames_widgets.pupils.known import FILE, KnownPupils
from mathgames_widgets.puzzles.evidence import Evidence
from mathgames_widgets.puzzles.journal import Journals
from mathgames_widgets.storage.stores import FolderStore
from pathlib import Path
Path(FILE).touch()
now = int(time.time() * 1000)
Journals(KnownPupils(FolderStore(Path.cwd()))).add("Ann", [
    Evidence(now - 999 + 9 * place + n, "quiz", skill, n >= (0, 0, 2, 4, 4)[place % 5])
    for place, skill in enumerate(list(SKILLS)[:{met}])
    for n in range(1 if place % 5 == 4 else 4)
])
game = Practice(skills="all", level={level}, seed=1, name="Ann", autosave="ann.json")
game
"""


def test_a_tile_is_reached_by_keyboard_and_practises_its_skill(show):
    shown = show(KNOWN.format(met=4, level=1))
    board = shown.boards
    press(board, "Skip", "My skills")
    expect(button(board, "Greater and less: Still to fill.")).to_be_visible()
    expect(board.get_by_role("group", name="Negative numbers")).to_have_count(0)
    button(board, "Adding to 20: Got it.").focus()
    for key in ("ArrowRight", "Enter"):
        shown.page.keyboard.press(key)
    expect(board.locator(".mg-map")).to_be_hidden()
    asked = "print(game._activity.run(game._viewer).now.puzzle.practises)"
    assert shown.python(asked) == "subtract_within_20"
    assert board.evaluate("(root) => root.contains(document.activeElement)")


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_the_fullest_map_fits(show, style):
    shown = show(KNOWN.format(met=99, level=3))
    board, camera = shown.boards, Camera(shown, style)
    camera.look(board, "skills-going-back")
    press(board, "Choose")
    camera.look(board, "skills-choose")
    press(board, "Cancel", "Skip", "My skills")
    expect(board.locator(".mg-map")).to_be_visible()
    camera.look(board, "skills-map")
    assert not camera.faults, "\n".join(camera.faults)
    assert board.bounding_box()["height"] <= STYLES[style][0].height
