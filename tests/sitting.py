"""A screen to play at with no browser, and a clock that the test turns."""

from mathgames_widgets.play.activity import Screen
from mathgames_widgets.play.table import Table


class Sitting:
    def __init__(self, game_type, players, seed=1, **options):
        self.time = 0.0
        table = Table(game_type(players, options), seed, now=lambda: self.time)
        self.screen = Screen(table, choosing=False)

    @property
    def scene(self):
        return self.screen.scene()

    @property
    def state(self):
        return self.screen.table.state

    @property
    def labels(self):
        return [action["label"] for action in self.scene["actions"]]

    @property
    def said(self):
        scene = self.scene
        return scene["notice"] or " ".join(note["text"] for note in scene["notes"])

    def send(self, **message):
        self.screen.receive({"turn": self.screen.turn, **message})
        return self

    def move(self, by, kind, what=None):
        return self.send(do="move", by=by, kind=kind, what=what)

    def press(self, label, what=None):
        (action,) = [action for action in self.scene["actions"] if action["label"] == label]
        return self.send(**{**action["send"], **({"what": what} if action["fill"] else {})})

    def wait(self, seconds=None, busy=False):
        """Let time pass: by default, until the next bot or clock is due."""
        self.time += self.scene["wake_in"] + 1e-6 if seconds is None else seconds
        return self.send(do="wake", busy=busy)
