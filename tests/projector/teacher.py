"""A teacher at one of the tools for the front of the class, with no browser."""

import json


class Teacher:
    def __init__(self, easel):
        self.easel = easel

    @property
    def scene(self):
        return self.easel.scene()

    @property
    def sent(self):
        """All that a browser is told."""
        return json.dumps(self.scene, ensure_ascii=False, allow_nan=False)

    @property
    def labels(self):
        return [action["label"] for action in self.scene["actions"]]

    @property
    def said(self):
        return self.scene["notice"] or " ".join(note["text"] for note in self.scene["notes"])

    @property
    def steps(self):
        return ["".join(line["pieces"]) for line in self.scene["notes"][0]["lines"]]

    def send(self, **message):
        self.easel.receive({"turn": self.easel.turn, **message})
        return self

    def press(self, label, what=None):
        (action,) = [action for action in self.scene["actions"] if action["label"] == label]
        return self.send(**action["send"], what=what)

    def reveal_all(self, first):
        """The steps of each answer in turn."""
        seen = [self.press(first).steps]
        while "Next answer" in self.labels:
            seen.append(self.press("Next answer").steps)
        return seen
