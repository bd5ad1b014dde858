"""Where two slips fit, the child's earlier answers decide; and a slip is tried again."""

from mathgames_widgets import minus_plusus
from mathgames_widgets.chance import Chance
from mathgames_widgets.practice.choosing import next_puzzle
from mathgames_widgets.puzzles.progress import Policy, Press, Progress
from mathgames_widgets.registry import kinds
from tests.school import Child, set_homework

TWO = 'title = "Two"\n[[task]]\nquestions = ["-6 + 4", "5 - (-3)"]\n'


def test_earlier_answers_decide_alike_on_the_board_and_in_marking(tmp_path):
    set_homework(tmp_path, TWO, "Ada\nBen")

    def named(name, first):
        notebook = tmp_path / f"week/pupils/{name}.ipynb"
        child = Child(notebook, tmp_path / name).answer(0, first).answer(1, "2")
        assert child.work.progress(child.sheet)[1].slips == child.progress[1].slips
        return child.progress[1].slips

    assert named("Ada", "-2") == {"minus_negative_goes_down"}
    assert named("Ben", "10") == {"drops_the_sign"}


def test_the_puzzle_after_a_slip_tries_it_again():
    asked = minus_plusus.puzzle("missing", statement="63 − 27 = □")
    done = Progress(asked, Policy()).replayed([Press(1, "answer", "46"), Press(2, "answer", "36")])
    for seed in range(10):
        following = next_puzzle([done], list(kinds("minus_plusus").values()), 3, Chance(seed))
        assert following.invites("borrows_for_free")
