"""The import and a first board, beside `import anywidget`, each in a new Python."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks._timing import report

TIMES = 31
BASELINE = "import anywidget"
BOARDS = {
    board: f"import mathgames_widgets; mathgames_widgets.{board}()._repr_mimebundle_()"
    for board in ("MinusPlusus", "MathMaze", "MathEclipse", "Practice")
}


def seconds(code, compiled):
    script = f"from time import process_time as now; start = now(); {code}; print(now() - start)"
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": compiled}
    return float(subprocess.check_output([sys.executable, "-c", script], env=env))


def main():
    codes = [BASELINE, *BOARDS.values()]
    with TemporaryDirectory() as compiled:
        turns = [[seconds(code, compiled) for code in codes] for _ in range(1 + TIMES)]
    baseline, *ours = map(median, zip(*turns[1:], strict=True))  # the first compiles, as pip would
    for board, taken in zip(BOARDS, ours, strict=True):
        report(f"Import and a first {board}", taken, baseline, within=1.5)


if __name__ == "__main__":
    main()
