"""A first board waits only for the modules that it needs."""

import subprocess
import sys

import pytest

SOLVERS = "minus_plusus.solver.search math_maze.solver.search math_eclipse.solver.explanations"
NOT_NEEDED = {
    "Practice(kinds='land')": f"{SOLVERS} play.game minus_plusus.state math_maze.options",
    "MinusPlusus(), m.MathMaze()": SOLVERS,
}


@pytest.mark.parametrize("boards", NOT_NEEDED)
def test_a_board_that_has_solved_nothing_has_loaded_no_solver(boards, tmp_path):
    code = f"import sys, mathgames_widgets as m; m.{boards}; print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    loaded = {name.removeprefix("mathgames_widgets.") for name in printed.split()}
    assert "activity.activity" in loaded
    assert not loaded & set(NOT_NEEDED[boards].split())
