"""Whole games, played by a careless child.

A game joins by having a `player.py` in its folder of tests, which defines:

BOARD   its widget
GAME    its rules
TABLES  a list of (players, options) to play with
offers  the buttons on the felt of a scene, besides its `actions`
fill    the `what` of a move that the board fills in, if it has any
"""

import json
import random
from functools import cached_property
from importlib import import_module
from pathlib import Path

import pytest

from mathgames_widgets.play.saved_game import SavedGame
from tests.sitting import Sitting

PLAYERS = [
    import_module(f"tests.{path.parent.name}.player")
    for path in sorted(Path(__file__).parents[1].glob("*/player.py"))
]
TABLES = [
    pytest.param(player, *table, id=f"{player.BOARD.__name__}-{number}")
    for player in PLAYERS
    for number, table in enumerate(player.TABLES)
]
JUNK = [
    None,
    True,
    -1,
    0,
    1,
    99,
    1.5,
    "",
    "x" * 900,
    "clock",
    "chance",
    [],
    [[]],
    [0, 0],
    {},
    {"a": 1},
]


class Playing(Sitting):
    """Like a browser, it gets one scene for each message. Drawing is most of a game's cost."""

    @cached_property
    def scene(self):
        return super().scene

    def send(self, **message):
        super().send(**message)
        del self.scene
        return self


def step(player, sitting, chance):
    """Press any button on offer, or wait for a bot or a clock."""
    scene = sitting.scene
    offers = [*scene["actions"], *player.offers(scene)]
    offers += [offer for offer in offers if offer["main"]] * 3
    if scene["wake_in"] is not None and (not offers or chance.random() < 0.2):
        return sitting.wait()
    offer = chance.choice(offers)
    what = {"what": player.fill(sitting, offer["send"], chance)} if offer["fill"] else {}
    return sitting.send(**{**offer["send"], **what})


def played(player, players, options, seed, each=lambda sitting: None):
    sitting = Playing(player.GAME, players, seed, **options)
    chance = random.Random(seed)
    for _ in range(20_000):
        if sitting.scene["over"]:
            return sitting
        each(step(player, sitting, chance))
    raise AssertionError("The game did not end.")


def reopened(activity):
    """The table that its file would give."""
    return SavedGame.read(activity.saved.written()).table(type(activity.table.game))


def damaged(data, junk, chance):
    """A stored file, with junk in place of one of its parts."""
    whole = part = json.loads(data)
    while True:
        key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (part[key] and isinstance(part[key], dict | list)) or chance.random() < 0.2:
            break
        part = part[key]
    part[key] = chance.choice(junk)
    return json.dumps(whole).encode()
