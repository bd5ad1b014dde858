"""`Question`: a teacher's own words, with an answer from a solver."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from .. import arguments
from ..arithmetic import drawing
from ..arithmetic.diagnosis import likeliest
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Number
from ..errors import BadType, BadValue, Unreadable
from ..play.game import Json
from ..puzzles.puzzle import Steps, question, read_answer
from ..puzzles.verdict import Verdict
from . import wording as words
from .fold import drawable

MAX_CHOICES = 12


class Question:
    """A question for a Quiz that is none of the games' puzzles.

    prompt: the words.
    answer: a number; True or False, for Yes or No; or a result that has one as its `.value`.
    choices: numbers to choose from. Left out, the child gets a keypad.
    why: a result to show afterwards. Left out, it is the result given as the answer.
    """

    tip = ""
    shown: Sequence[str] = ()

    def __init__(
        self, prompt: str, answer: object, choices: Sequence[int] = (), why: object = None
    ) -> None:
        if not isinstance(prompt, str):
            raise BadType(f"The question must be text in quotes, not {arguments.shown(prompt)}.")
        self.prompt = re.sub(r"(?<!\w)-(?=\d)", "−", prompt)  # as an f-string writes negatives
        value = getattr(answer, "value", answer)
        why = answer if why is None and value is not answer else why
        self.why = None if why is None else drawable(why)
        self.answer = _written(value)
        given = arguments.a_list("choices", choices, "[2, 7, 12]", MAX_CHOICES)
        offered = (True, False) if isinstance(value, bool) else given
        self.choices = list(dict.fromkeys(map(_written, offered)))
        if self.choices and self.answer not in self.choices:
            raise BadValue(f"The answer, {self.answer}, must be one of the choices.")

    def judge(self, answer: str, steps: Steps) -> Verdict:
        if self.answer in (words.YES, words.NO):
            if answer not in self.choices:
                return Verdict("unreadable", words.YES_OR_NO)
            return self._verdict(answer)
        try:
            number = read_answer(answer)
        except Unreadable as error:
            return Verdict("unreadable", str(error))
        verdict = self._verdict(_written(number))
        if verdict.ok or type(self.why) is not Explanation:
            return verdict
        return Verdict(verdict.kind, verdict.message, slip=likeliest(self.why.tree, number))

    def _verdict(self, given: str) -> Verdict:
        if given == self.answer:
            return Verdict("correct", words.RIGHT)
        return Verdict("false", words.NOT_YET)

    def felt(self, steps: Steps, typed: str) -> Json:
        keys = "".join(key for key in "−⁄" if key in self.answer)
        return question(choices=self.choices, keypad=None if self.choices else keys)

    def __repr__(self) -> str:
        return f"<{self.prompt}>"

    def _repr_html_(self) -> str:
        why = self.why._repr_html_() if self.why is not None else ""
        solution = drawing.paragraph(words.answer_is(self.answer)) + why
        return drawing.card(drawing.line(self.prompt), drawing.folded(words.SHOW_ME, solution))


def _written(value: object) -> str:
    if isinstance(value, bool):
        return words.YES if value else words.NO
    if not isinstance(value, int | Fraction):
        raise BadType(
            "An answer or a choice must be a whole number, a Fraction, True or False, "
            f"not {arguments.shown(value)}."
        )
    return str(Number(value.numerator if value.denominator == 1 else value))
