"""A first board waits only for the modules that it needs."""

import subprocess
import sys

import pytest

SOLVERS = "minus_plusus.solver.search math_maze.solver.search math_eclipse.solver.explanations"
NOT_NEEDED = {
    "Practice()": "skills.map play.game minus_plusus.state math_maze.options",
    "MinusPlusus(), m.MathMaze(), m.MathEclipse()": "arithmetic.diagnosis arithmetic.slips.running",
    "Practice(kinds='land')": SOLVERS,
    "MinusPlusus(), m.MathMaze()": SOLVERS,
}


@pytest.mark.parametrize("boards", NOT_NEEDED)
def test_what_is_not_needed_yet_is_not_loaded(boards, tmp_path):
    code = f"import sys, mathgames_widgets as m; m.{boards}; print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    loaded = {name.removeprefix("mathgames_widgets.") for name in printed.split()}
    assert "activity.activity" in loaded
    assert not loaded & set(NOT_NEEDED[boards].split())
