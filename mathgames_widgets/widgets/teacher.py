"""The teacher's widgets: the tools for the projector, and the forms."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path
from typing import ClassVar

from .. import arguments
from ..chance import checked_seed
from ..forms.box import BoxForm
from ..forms.classbook import ClassPage
from ..forms.form import Form
from ..forms.marking import MarkingForm
from ..forms.methods import MethodsForm
from ..forms.questions import QuestionsForm
from ..forms.setting import SettingForm
from ..language.language import speaking
from ..play.box import GameBox
from ..projector.challenge import ChallengeTool
from ..projector.real_table import RealTableTool
from ..projector.replay import ReplayTool
from ..storage.keeper import FilePath
from .widget import Widget


class RealTable(Widget[RealTableTool]):
    """Tap in the dice, hand or cards that lie on a real table, and reveal answers one at a time.

    game: the one to open on: "minus_plusus", "math_maze" or "math_eclipse".
    size: "large" for a projector, or "normal".
    """

    def __init__(
        self,
        game: str = "minus_plusus",
        *,
        size: str = "large",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        super().__init__(RealTableTool(game, GameBox(Path())), size, language, notation)


class ClassChallenge(Widget[ChallengeTool]):
    """One roll or hand with 10 to 40 answers, for a whole class to find against the clock.

    game: "minus_plusus", "math_maze" or "math_eclipse".
    version: "original", "simplified" (+ and − only), or in Minus-Plusus "inequalities". In Math
        Eclipse it is "original", "subtraction" or "signed".
    seconds: on the clock; None for no clock.
    seed: the same seed gives the same rolls and hands.
    size: "large" for a projector, or "normal".

    The first three can also be chosen on the board.
    """

    def __init__(
        self,
        game: str = "minus_plusus",
        *,
        version: str = "original",
        seconds: float | None = 300,
        seed: int | None = None,
        size: str = "large",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        super().__init__(
            ChallengeTool(game, version, seconds, checked_seed(seed)), size, language, notation
        )


class Replay(Widget[ReplayTool]):
    """Step through a saved game of any of the three, with what was possible at each turn.

    path: a saved game. Left out, the board lists those that are near the notebook.
    size: "large" for a projector, or "normal".
    """

    def __init__(
        self,
        path: FilePath | None = None,
        *,
        size: str = "large",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        super().__init__(ReplayTool(path), size, language, notation)


class _FormWidget(Widget[Form]):
    """A form that works in the notebook's own folder."""

    _form: ClassVar[type[Form]]

    def __init__(
        self,
        *,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        with _opening_in(language, notation):
            super().__init__(self._form(Path.cwd()), size, language, notation)


class SetHomework(_FormWidget):
    """A form that previews, sets and prints homework, in homework/ beside the notebook."""

    _form = SettingForm


class MarkHomework(_FormWidget):
    """A form that marks any assignment which lies one or two folders below the notebook."""

    _form = MarkingForm


class MyBox(_FormWidget):
    """A form for the dice and cards of the real games. New games and cut-outs then use them."""

    _form = BoxForm


class OurMethods(_FormWidget):
    """A form for which methods How? shows first, and which it never shows."""

    _form = MethodsForm


class MyQuestions(_FormWidget):
    """A form for your own questions, a line each. It keeps them in questions/."""

    _form = QuestionsForm


class Classbook(Widget[ClassPage]):
    """One class's page: its pupils and weeks, setting, collecting, and the term's gradebook.

    name: the class, such as "4B", whose file is 4B.classbook beside the notebook. Left out, the
        class that was used last, or else the page asks for a name.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        with _opening_in(language, notation):
            super().__init__(ClassPage(Path.cwd(), name), size, language, notation)


def _opening_in(language: str | None, notation: str | None) -> AbstractContextManager[None]:
    """A form words its first page, and the titles that it suggests, as it opens."""
    return speaking(arguments.language(language, notation))
