"""`Question`: a teacher's own words, with an answer from a solver."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Self

from .. import arguments
from ..arithmetic import drawing
from ..arithmetic.diagnosis import likeliest
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Expression, Number, Statement, signed
from ..chance import Chance
from ..errors import BadType, BadValue, Unreadable
from ..language.phrases import Maths, Words, _
from ..puzzles.hints import Ladder, dead_end
from ..puzzles.puzzle import Puzzle, read_answer
from ..puzzles.verdict import Verdict
from ..puzzles.wording import SHOW_ME, TRY_AGAIN
from ..storage.shapes import Json
from .fold import drawable

MAX_CHOICES = 12
_YES_OR_NO: dict[str, Words] = {"yes": _("Yes"), "no": _("No")}


class Question(Puzzle):
    """A question for a Quiz that is none of the games' puzzles.

    prompt: the words.
    answer: a number; True or False, for Yes or No; or a result that has one as its `.value`.
    choices: numbers to choose from. Left out, the child gets a keypad.
    why: a result to show afterwards. Left out, it is the result given as the answer.
    """

    kind, title = "question", _("Questions")

    def __init__(
        self,
        prompt: str,
        answer: object,
        choices: Sequence[int | Fraction] = (),
        why: object = None,
    ) -> None:
        if not isinstance(prompt, str):
            raise BadType(f"The question must be text in quotes, not {arguments.shown(prompt)}.")
        self._prompt = re.sub(r"(?<!\w)-(?=\d)", "−", prompt)  # as an f-string writes negatives
        value = getattr(answer, "value", answer)
        why = answer if why is None and value is not answer else why
        self.why = None if why is None else drawable(why)
        self._right = _written(value)
        given = arguments.a_list("choices", choices, "[2, 7, 12]", MAX_CHOICES)
        offered = map(_written, (True, False) if isinstance(value, bool) else given)
        self.choices = {each: _YES_OR_NO.get(each) or Maths(each) for each in offered}
        if self.choices and self._right not in self.choices:
            raise BadValue(f"The answer, {self._right}, must be one of the choices.")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> None:
        """Only a teacher writes one."""

    @classmethod
    def made_of(cls, material: Mapping[str, Any]) -> Self:
        right = material["answer"]
        if right in _YES_OR_NO:
            return cls(material["prompt"], right == "yes")
        return cls(material["prompt"], read_answer(right), [*map(read_answer, material["choices"])])

    @property
    def material(self) -> Json:
        """Enough to mark it again. A teacher's words have no solver, so it holds the answer."""
        return {"prompt": self._prompt, "answer": self._right, "choices": list(self.choices)}

    @property
    def asks(self) -> Words:
        return self._prompt

    @property
    def right(self) -> str:
        return self._right

    @property
    def question(self) -> Expression | Statement:
        if type(self.why) is Explanation:
            return self.why.tree
        return Number(
            self._right == "yes" if self._right in _YES_OR_NO else read_answer(self._right)
        )

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        slip = None
        if self._right in _YES_OR_NO:
            if (given := self.chosen(answer)) is None:
                return Verdict("unreadable", _("Choose Yes or No."))
        else:
            try:
                number = read_answer(answer)
            except Unreadable as error:
                return Verdict("unreadable", error.says)
            given, slip = signed(number), likeliest(self.question, number)
        if given == self._right:
            return Verdict("correct", _("That is right!"))
        return Verdict("false", TRY_AGAIN, slip=slip)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return dead_end(_("The answer is: {answer}.", answer=self.worded(self._right)))

    def _repr_html_(self) -> str:
        why = self.why._repr_html_() if self.why is not None else ""
        solution = drawing.paragraph(self.ladder("", ()).solution) + why
        return drawing.card(
            drawing.line(self.asks), drawing.folded(drawing.text(SHOW_ME), solution)
        )


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | Fraction):
        raise BadType(
            "An answer or a choice must be a whole number, a Fraction, True or False, "
            f"not {arguments.shown(value)}."
        )
    return signed(value)
