"""A teacher at one of the tools for the front of the class, with no browser."""

from tests.sitting import Screen


class Teacher(Screen):
    @property
    def steps(self):
        return ["".join(line["pieces"]) for line in self.scene["notes"][0]["lines"]]

    def reveal_all(self, first):
        """The steps of each answer in turn."""
        seen = [self.press(first).steps]
        while "Next answer" in self.labels:
            seen.append(self.press("Next answer").steps)
        return seen
