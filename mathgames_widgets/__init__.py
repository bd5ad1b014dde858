"""Tabletop maths games as Jupyter widgets, with exact solvers that explain."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from . import math_eclipse, math_maze, minus_plusus
    from .arithmetic.diagnosis import diagnose
    from .arithmetic.explanation import explain
    from .lessons.fold import fold
    from .lessons.question import Question
    from .play.players import Bot
    from .widgets.dice import Dice
    from .widgets.duel_experiment import DuelExperiment
    from .widgets.expression_builder import ExpressionBuilder
    from .widgets.projector import ClassChallenge, RealTable, Replay
    from .widgets.homework import Homework
    from .widgets.homework_forms import MarkHomework, SetHomework
    from .widgets.math_eclipse import MathEclipse
    from .widgets.math_maze import MathMaze
    from .widgets.minus_plusus import MinusPlusus
    from .widgets.number_line import NumberLine
    from .widgets.practice import Practice
    from .widgets.quiz import Quiz
    from .widgets.steps import Steps

_HOMES = {
    "Bot": "play.players",
    "ClassChallenge": "widgets.projector",
    "Dice": "widgets.dice",
    "DuelExperiment": "widgets.duel_experiment",
    "ExpressionBuilder": "widgets.expression_builder",
    "Homework": "widgets.homework",
    "MarkHomework": "widgets.homework_forms",
    "MathEclipse": "widgets.math_eclipse",
    "MathMaze": "widgets.math_maze",
    "MinusPlusus": "widgets.minus_plusus",
    "NumberLine": "widgets.number_line",
    "Practice": "widgets.practice",
    "Question": "lessons.question",
    "Quiz": "widgets.quiz",
    "RealTable": "widgets.projector",
    "Replay": "widgets.projector",
    "SetHomework": "widgets.homework_forms",
    "Steps": "widgets.steps",
    "diagnose": "arithmetic.diagnosis",
    "explain": "arithmetic.explanation",
    "fold": "lessons.fold",
}
__all__ = [
    "Bot",
    "ClassChallenge",
    "Dice",
    "DuelExperiment",
    "ExpressionBuilder",
    "Homework",
    "MarkHomework",
    "MathEclipse",
    "MathMaze",
    "MinusPlusus",
    "NumberLine",
    "Practice",
    "Question",
    "Quiz",
    "RealTable",
    "Replay",
    "SetHomework",
    "Steps",
    "diagnose",
    "explain",
    "fold",
    "math_eclipse",
    "math_maze",
    "minus_plusus",
]


def __getattr__(name: str) -> object:
    # Each name loads on first use, so that the solvers and the command line start without Jupyter.
    if name in _HOMES:
        return getattr(_importlib.import_module(f".{_HOMES[name]}", __name__), name)
    if name in __all__:
        return _importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
