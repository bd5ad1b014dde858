"""Tabletop maths games as Jupyter widgets, with exact solvers that explain."""

import typing as _typing

from .lazily import loading as _loading

if _typing.TYPE_CHECKING:
    from . import extend, math_eclipse, math_maze, minus_plusus
    from .arithmetic.diagnosis import diagnose
    from .arithmetic.explanation import explain
    from .lessons.fold import fold
    from .lessons.lesson import Lesson
    from .lessons.results import LessonResults
    from .mastery import Mastery
    from .play.players import Bot
    from .puzzles.question import Question
    from .registry import register
    from .skills.map import SKILLS, puzzle
    from .widgets.games import MathEclipse, MathMaze, MinusPlusus
    from .widgets.homework import Homework
    from .widgets.live import LiveClass
    from .widgets.parts import Dice, DuelExperiment, ExpressionBuilder, How, NumberLine, Steps
    from .widgets.position import Position
    from .widgets.practice import Practice
    from .widgets.quiz import MyQuiz, Quiz
    from .widgets.teacher import (
        Classbook,
        ClassChallenge,
        MarkHomework,
        MyBox,
        MyQuestions,
        OurMethods,
        RealTable,
        Replay,
        SetHomework,
    )

_HOMES = {
    **{name: name for name in ("extend", "math_eclipse", "math_maze", "minus_plusus")},
    "arithmetic.diagnosis": "diagnose",
    "arithmetic.explanation": "explain",
    "lessons.fold": "fold",
    "lessons.lesson": "Lesson",
    "puzzles.question": "Question",
    "lessons.results": "LessonResults",
    "mastery": "Mastery",
    "play.players": "Bot",
    "registry": "register",
    "skills.map": "SKILLS puzzle",
    "widgets.games": "MathEclipse MathMaze MinusPlusus",
    "widgets.homework": "Homework",
    "widgets.live": "LiveClass",
    "widgets.parts": "Dice DuelExperiment ExpressionBuilder How NumberLine Steps",
    "widgets.position": "Position",
    "widgets.practice": "Practice",
    "widgets.quiz": "MyQuiz Quiz",
    "widgets.teacher": "Classbook ClassChallenge MarkHomework MyBox MyQuestions OurMethods "
    "RealTable Replay SetHomework",
}
__all__ = [
    "SKILLS",
    "Bot",
    "ClassChallenge",
    "Classbook",
    "Dice",
    "DuelExperiment",
    "ExpressionBuilder",
    "Homework",
    "How",
    "Lesson",
    "LessonResults",
    "LiveClass",
    "MarkHomework",
    "Mastery",
    "MathEclipse",
    "MathMaze",
    "MinusPlusus",
    "MyBox",
    "MyQuestions",
    "MyQuiz",
    "NumberLine",
    "OurMethods",
    "Position",
    "Practice",
    "Question",
    "Quiz",
    "RealTable",
    "Replay",
    "SetHomework",
    "Steps",
    "diagnose",
    "explain",
    "extend",
    "fold",
    "math_eclipse",
    "math_maze",
    "minus_plusus",
    "puzzle",
    "register",
]
__getattr__ = _loading(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
