"""What a program or notebook may rely on stands in promised.txt, and nothing else is public.

That is today's list; tests/release holds the code to the list of each release. So lines may be
added, and arguments with defaults. `python -m tests.test_promises` prints the file afresh.
"""

from pathlib import Path

import mathgames_widgets
from tests.release.surface import surface


def test_the_public_surface_is_the_promised_one():
    assert surface() == Path(__file__).with_name("promised.txt").read_text("utf-8").splitlines()


def test_completion_offers_only_public_names():
    for game in ("minus_plusus", "math_maze", "math_eclipse"):
        module = getattr(mathgames_widgets, game)
        assert dir(module) == sorted(module.__all__)


if __name__ == "__main__":
    print(*surface(), sep="\n")
