"""Screens to play at with no browser, and a clock that the test turns."""

import json

from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.table import Table


class Screen:
    """One viewer of any activity."""

    def __init__(self, activity, viewer=None):
        self.activity, self.viewer = activity, viewer or Viewer()
        self.reply = None

    @property
    def scene(self):
        return self.activity.scene(self.viewer)

    @property
    def sent(self):
        """All that a browser is told."""
        return json.dumps(self.scene, ensure_ascii=False, allow_nan=False)

    @property
    def labels(self):
        return [action["label"] for action in self.scene["actions"]]

    @property
    def said(self):
        scene = self.scene
        return scene["notice"] or " ".join(note["text"] for note in scene["notes"])

    def send(self, **message):
        self.reply = self.activity.receive({"turn": self.scene["turn"], **message}, self.viewer)
        return self

    def sign_in(self, name):
        return self.send(do="name", what=name)

    @property
    def picks(self):
        """The names or games that the board offers while it asks who is here."""
        return [pick["shown"] for pick in self.scene["asking"]["picks"]]

    def choose(self, label):
        """Press one of the buttons that say who is here."""
        asking = self.scene["asking"]
        offered = (
            [*asking["actions"], *(each["action"] for each in asking["picks"])] if asking else []
        )
        (action,) = [a for a in offered or self.scene["switches"] if a["label"] == label]
        return self.send(**action["send"])

    def lay(self, text):
        return self.send(do="lay", text=text)

    def press(self, label, what=None):
        (action,) = [action for action in self.scene["actions"] if action["label"] == label]
        return self.send(**{**action["send"], **({"what": what} if action["fill"] else {})})


class Sitting(Screen):
    """A game at a shared screen."""

    def __init__(self, game_type, players, seed=1, **options):
        self.time = 0.0
        table = Table(game_type(players, options), seed, now=lambda: self.time)
        super().__init__(GameActivity(table))

    @property
    def state(self):
        return self.activity.table.state

    def move(self, by, kind, what=None):
        return self.send(do="move", by=by, kind=kind, what=what)

    def wait(self, seconds=None, busy=False):
        """Let time pass: by default, until the next bot or clock is due."""
        self.time += self.scene["wake_in"] + 1e-6 if seconds is None else seconds
        return self.send(do="wake", busy=busy)
