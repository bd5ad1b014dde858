"""Long games, and then a school's files: each at a usual size, and at ten times that.

Give "games" or "files" to run just that half.
"""

import sys
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import psutil

from mathgames_widgets import MathMaze, MinusPlusus, Practice, minus_plusus
from mathgames_widgets.math_maze.problems import Creating
from tests.benchmarks._ten_times import USUAL
from tests.benchmarks._timing import report_growth, timed
from tests.fuzzing.expecting import in_a_folder


def move(by, kind, what=None):
    return {"do": "move", "by": by, "kind": kind, "what": what}


def tell(board, message):
    turn = board._scene["turn"]
    board._obey({**message, "turn": turn})
    assert board._scene["turn"] > turn, board._scene["notice"]


def minus_plusus_round(board):
    yield move("anyone", "roll")
    yield move(0, "hint", "")
    yield move(0, "lay", str(minus_plusus.solve(str(board._activity.table.state.round.roll))[-1]))


def math_maze_round(board):
    """Nobody ever solves, so the game goes on."""
    state = board._activity.table.state
    seat = state.public.seat
    yield move(seat, "roll")
    yield move(seat, "create", str(Creating(state.reds[0], "+", state.hands[seat]).problems[0]))
    yield move(1 - seat, "hint", "")
    yield move(1 - seat, "draw")


def practice_round(board):
    yield move(0, "answer", board._activity.run(board._viewer).now.puzzle.answer)
    yield {"do": "onward"}


def state_of(board):
    if isinstance(board, Practice):
        return board.skills, board._activity.run(board._viewer).progress[-10:]
    return board._activity.table.state


GAMES = [
    (MinusPlusus, {"players": ["Red"], "goal": 10_000}, minus_plusus_round),
    (
        MathMaze,
        {"players": ["Red", "Blue"], "bar": "+", "failed_solver_creates": True, "max_turns": 9999},
        math_maze_round,
    ),
    (Practice, {"name": "Ann"}, practice_round),
]


def play(board, one_round, rounds):
    """The seconds that each move takes."""
    seconds = []
    for _ in range(rounds):
        for message in one_round(board):
            start = process_time()
            tell(board, message)
            seconds.append(process_time() - start)
    return seconds


def measure(game, rounds):
    """It has a process to itself, so that the memory is this game's alone."""
    kind, options, one_round = game
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        board = kind(**options, seed=1, autosave=path)
        seconds = play(board, one_round, rounds)
        memory = psutil.Process().memory_info().rss
        loaded, load = timed(kind.load, path)
        assert state_of(loaded) == state_of(board)
        found = {
            "a move, with its save (ms)": 1000 * median(seconds[-150:]),
            "a load (ms)": 1000 * load,
            "the file (kB)": path.stat().st_size / 1000,
            "the process's memory (MB)": memory / 10**6,
        }
        if board._scene["can_undo"]:
            found["an undo (ms)"] = 1000 * median(timed(board.undo)[1] for _ in range(15))
        return found


def long_games():
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for game in GAMES:
            usual, large = (pool.apply(measure, (game, rounds)) for rounds in (100, 1000))
            for what in usual:
                work = f"{game[0].__name__}, 100 rounds and 1,000, {what}"
                report_growth(work, usual[what], large[what])


def at_size(trial, size):
    with in_a_folder():
        return dict(trial(size))


def files():
    for trial, size in USUAL.items():
        at_size(trial, size)  # so that neither size pays for the imports
        usual, large = at_size(trial, size), at_size(trial, 10 * size)
        for what in usual:
            work = f"{size:,} and {10 * size:,} {trial.__name__.replace('_', ' ')}, {what} (ms)"
            report_growth(work, 1000 * usual[what], 1000 * large[what])


if __name__ == "__main__":
    for half in sys.argv[1:] or ("games", "files"):
        {"games": long_games, "files": files}[half]()
