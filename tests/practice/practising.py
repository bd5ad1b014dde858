"""A child at a Practice board, with no browser."""

from mathgames_widgets import Practice
from tests.sitting import Screen


class Practising(Screen):
    def __init__(self, *arguments, **options):
        self.board = Practice(*arguments, **options)
        super().__init__(self.board._activity)

    @property
    def run(self):
        return self.activity.run(self.viewer)

    @property
    def puzzle(self):
        return self.run.now.puzzle

    def send(self, **message):
        self.board._obey({"turn": self.scene["turn"], **message})
        return self

    def move(self, kind, what=None):
        return self.send(do="move", kind=kind, what=what)

    def solve(self, puzzles):
        for _ in range(puzzles):
            self.move("answer", self.puzzle.right).send(do="onward")
        return self
