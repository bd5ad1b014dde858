"""`Question`: a teacher's own words, with an answer of theirs or from a solver."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, Self

from .. import arguments, arithmetic
from ..arithmetic import drawing
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Expression, Number, Operation, Statement, signed
from ..arithmetic.reader import lone_number, read
from ..chance import Chance
from ..errors import BadType, BadValue, Unreadable
from ..language.phrases import Maths, Quoted, Words, _, joined
from ..language.translated import untranslated
from ..storage.shapes import Json
from .hints import Ladder, dead_end
from .needs import skill_for
from .puzzle import Puzzle, read_answer
from .verdict import Verdict
from .wording import SHOW_ME, TRY_AGAIN

MAX_CHOICES = 12
MAX_CHOICE = 60
YES_OR_NO: dict[str, Words] = {"yes": _("Yes"), "no": _("No")}


class Question(Puzzle):
    """A question that is none of the games' puzzles.

    prompt: the words.
    answer: a number; True or False, for Yes or No; a result that has one as its `.value`; the
        words of the right choice; or a sum as text, which then gives the working.
    choices: numbers or words to choose from. Left out, the child gets a keypad.
    why: a sentence or a result, to show afterwards. Left out, it is the result given as the answer.
    """

    kind, title = "question", _("Questions")

    def __init__(
        self,
        prompt: str,
        answer: object,
        choices: Sequence[int | Fraction | str] = (),
        why: object = None,
    ) -> None:
        if not isinstance(prompt, str):
            raise BadType(f"The question must be text in quotes, not {arguments.shown(prompt)}.")
        self._prompt = _with_minus(prompt)
        answer, why = untranslated(answer), untranslated(why)
        value = getattr(answer, "value", answer)
        why = answer if why is None and value is not answer else why
        self._because = _with_minus(why) if isinstance(why, str) else ""
        self.why: Any = why if isinstance(why, str | None) else arguments.drawable(why)
        given = arguments.a_list("choices", choices, "[2, 7, 12]", MAX_CHOICES)
        self._offered = list(map(_written, (True, False) if isinstance(value, bool) else given))
        self.choices = {each.casefold(): _label(each) for each in self._offered}
        right = _written(value)
        self._sum = None if right.casefold() in self.choices else _sum(right)
        right = signed(self._sum.value) if self._sum else right
        self._right, self._number = right.casefold(), lone_number(right)
        self.guess = 1 / len(self.choices) if self.choices else 0  # type: ignore[misc]
        if self.choices and self._right not in self.choices:
            raise BadValue(_("The answer, {answer}, must be one of the choices.", answer=right))
        if not self.choices and self._number is None:
            raise BadType(
                _(
                    "An answer in words, such as “{answer}”, needs choices. "
                    "For the keypad, give just a number, and put its unit in the question.",
                    answer=right,
                )
            )

    @classmethod
    def propose(cls, level: int, chance: Chance) -> None:
        """Only a teacher writes one."""

    @classmethod
    def made_of(cls, material: Mapping[str, Any]) -> Self:
        return cls(material["prompt"], material["answer"], material["choices"], material.get("why"))

    @property
    def material(self) -> Json:
        """Enough to mark it again. A teacher's words have no solver, so it holds the answer."""
        why = {"why": self._because} if self._because else {}
        answer = str(self._sum or self._right)
        return {"prompt": self._prompt, "answer": answer, "choices": self._offered, **why}

    @property
    def asks(self) -> Words:
        return Quoted(self._prompt)

    @property
    def right(self) -> str:
        return self._right

    @property
    def question(self) -> Expression | Statement:
        if type(self.why) is Explanation:
            return self.why.tree
        return self._sum or Number(self._number or 0)

    @property
    def practises(self) -> str:
        return skill_for(self.question)

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        chosen, slip = self.chosen(answer), None
        if chosen is None and self._number is None:
            return self.not_a_choice()
        try:
            number = lone_number(chosen) if chosen else read_answer(answer)
        except Unreadable as error:
            return Verdict("unreadable", error.says)
        if chosen == self._right if chosen else number == self._number:
            return Verdict("correct", joined(_("That is right!"), Quoted(self._because)), self._sum)
        if number is not None and self._number is not None:
            slip = arithmetic.likeliest(self.question, number)
        value = Explanation(self.question).value
        leads_there = value is not None and _written(value) == self._right
        return Verdict("false", TRY_AGAIN, slip=slip, asked=self.question if leads_there else None)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        answer = _("The answer is: {answer}.", answer=self.worded(self._right))
        worked = Explanation(self._sum) if self._sum else None
        return replace(dead_end(joined(answer, Quoted(self._because))), working=worked)

    @property
    def working(self) -> str:
        """The result that shows why, as HTML. A sentence is in the verdict instead."""
        return "" if isinstance(self.why, str | None) else str(self.why._repr_html_())

    def _repr_html_(self) -> str:
        solution = drawing.paragraph(self.ladder("", ()).solution) + self.working
        return drawing.card(
            drawing.line(self.asks),
            drawing.dice(self.choices.values()) if self.choices else "",
            drawing.folded(drawing.text(SHOW_ME), solution),
        )


def _with_minus(words: str) -> str:
    """A keyboard and an f-string both write a negative with a hyphen."""
    return re.sub(r"(?<!\w)-(?=\d)", "−", words)


def _sum(text: str) -> Operation | None:
    with suppress(Unreadable):
        if isinstance(tree := read(text, bars=True), Operation):
            if (worked := Explanation(tree)).value is None:
                raise BadValue(worked.shows)
            return tree
    return None


def _label(choice: str) -> Words:
    return YES_OR_NO.get(choice) or (
        Quoted(choice) if lone_number(choice) is None else Maths(choice)
    )


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return signed(value)
    if not isinstance(value, str):
        raise BadType(
            'An answer or a choice must be a whole number, a Fraction, text such as "0.5" or '
            f'"colder", True or False, not {arguments.shown(value)}.'
        )
    if not 0 < len(words := " ".join(value.split())) <= MAX_CHOICE:
        raise BadValue(_("An answer or a choice takes 1 to {most} letters.", most=MAX_CHOICE))
    return _with_minus(words) if (number := lone_number(words)) is None else signed(number)
