"""A child who follows How? and does just as it asks, with no browser."""

import re

from tests.sitting import Screen
from tests.ways.reading import value


class Child(Screen):
    @property
    def how(self):
        return self.scene["how"]

    @property
    def offers(self):
        return [each["label"] for each in (*self.how["tools"], *self.how["actions"])]

    def ask_how(self):
        (note,) = self.scene["notes"]
        leads = [note["how"], *(line["how"] for line in note["lines"])]
        return self.send(do="how", **next(filter(None, leads)))

    def follow(self, press, what=""):
        return self.send(do="follow", press=press, what=str(what))

    def to_the_end(self):
        """Yields each scene, as far as the board lets the child go."""
        while True:
            yield self.how
            if "Check" in self.offers:
                self.follow("check", gap_of(self.how["asked"]))
                assert self.how["reply"] == "Yes!", self.how
            elif any(label.startswith("Next") for label in self.offers):
                self.follow("next")
            else:
                return


def gap_of(asked):
    """By Python's own sums: what is left of a line is straight in its gap, or in one over it."""

    def off(number):
        left, right = re.sub("□⁄", "□ ÷ ", asked).replace("⁄□", " ÷ □").split(" = ")
        return value(left.replace("□", f"({number})")) - value(right.replace("□", f"({number})"))

    if re.search("[÷⁄] ?□", asked):
        return 1 / (1 - off(1) / (2 * (off(1) - off(2))))
    return 1 - off(1) / (off(2) - off(1))
