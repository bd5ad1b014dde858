"""`diagnose`: which slip, if any, gives just the wrong answer that a child gave."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from ..errors import BadType, BadValue, Unreadable
from . import drawing, wording
from .explanation import Explanation, Row, explain
from .expression import Exact, Expression, Number, Operation, Statement, bare, join
from .reader import build, read
from .slipping import Question, Working, workings
from .slips import SLIPS, AnswerNext, Sum
from .symbols import MAX_CHARACTERS, parted, read_symbols

GAP = re.compile("[□☐▢?？]|[_＿]+")


@dataclass(frozen=True, repr=False)
class Diagnosis:
    name: str
    message: str
    theirs: tuple[Row, ...]
    """The child's likely working."""
    right: tuple[Row, ...]
    others: tuple[Diagnosis, ...] = ()
    """Less likely slips that give the same answer."""

    def beside(self) -> dict[str, Any]:
        """The two workings as JSON, and the first row in which they differ."""
        both = zip(self.theirs, self.right, strict=False)
        same = [
            theirs.pieces == right.pieces and theirs.gives == right.gives for theirs, right in both
        ]
        parting = same.index(False) if False in same else len(same) - 1
        columns = [
            {"title": title, "lines": [row._asdict() for row in self._brief(rows)]}
            for title, rows in ((wording.THEIRS, self.theirs), (wording.RIGHT, self.right))
        ]
        return {"columns": columns, "parting": parting}

    def _brief(self, rows: tuple[Row, ...]) -> list[Row]:
        """Only a statement's last row keeps its words: the two may differ in nothing else."""
        *steps, last = rows
        why = last.why if self.theirs[-1].why else ""
        return [*(step._replace(why="") for step in steps), last._replace(why=why)]

    def __repr__(self) -> str:
        return f"<Slip: {self.name}>"

    def __str__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        return drawing.card(drawing.paragraph(self.message), drawing.beside(self.beside()))


def diagnose(expression: object, answer: object) -> Diagnosis | None:
    """The likeliest slip behind a wrong answer; None if the answer is right, or no slip fits.

    `expression` is a sum ("2 + 3 × 4"), a statement with a gap ("8 + 4 = □ + 5"), or a statement
    ("−8 > −2") that the child called True or False. The result has `.name`, `.message`, `.others`.
    """
    if isinstance(expression, str) and len(expression) <= MAX_CHARACTERS:
        if GAP.search(expression):
            return _in_the_gap(expression, _number(answer))
        if len(sides := parted(read_symbols(expression), "=")) > 2:
            chain = [Statement(*_link(one, other)) for one, other in pairwise(map(build, sides))]
            untrue = next((link for link in chain if not Explanation(link).value), chain[0])
            return likeliest(untrue, answer if isinstance(answer, bool) else True)
    tree = explain(expression).tree
    if not isinstance(tree, Statement):
        return likeliest(tree, _number(answer))
    if not isinstance(answer, bool):
        raise BadType(f"{tree} is a statement, so the answer is True or False, not {answer!r}.")
    return likeliest(tree, answer)


def likeliest(tree: Question, answer: Exact | bool) -> Diagnosis | None:
    if isinstance(tree, Statement) and tree.relation == "=" and answer is True:
        # "2 + 3 × 4 = 20" is an answer to a sum.
        for sum_, claim in ((tree.left, tree.right), (tree.right, tree.left)):
            if isinstance(claim, Number) and not isinstance(sum_, Number):
                return likeliest(sum_, claim.value)
    return _ranked(list(_fitting(tree, answer)))


@lru_cache(1024)
def invites(tree: Question, name: str) -> bool:
    """Whether a child with this slip would get the question wrong."""
    right = Explanation(tree).value
    slip = next(slip for slip in SLIPS if slip.name == name)
    sides = (tree.left, tree.right) if isinstance(tree, Statement) and isinstance(slip, Sum) else ()
    wrong = any(working.answer != right for working in workings(slip, tree))
    return wrong or any(invites(side, name) for side in sides)


def _ranked(found: list[Diagnosis]) -> Diagnosis | None:
    return replace(found[0], others=tuple(found[1:])) if found else None


def _fitting(tree: Question, answer: Exact | bool) -> Iterator[Diagnosis]:
    right = Explanation(tree)
    if right.value == answer:
        return
    # Any wrong sum can break an equation or tip an inequality. Only making one true is telling.
    telling = not isinstance(tree, Statement) or (tree.relation == "=" and answer is True)
    for slip in SLIPS:
        if isinstance(slip, Sum) and not telling:
            continue
        fits = (working for working in workings(slip, tree) if working.answer == answer)
        if working := next(fits, None):
            message = wording.slip(slip.name, **_facts(working, right))
            yield Diagnosis(slip.name, message, _rows(working), tuple(right.rows()))


def _facts(working: Working, right: Explanation) -> dict[str, str]:
    """The step that slipped, or else the right step at the point where the child took another."""
    both = zip(working.steps, right.steps, strict=False)
    others = [true for theirs, true in both if str(theirs) != str(true)]
    step = working.slipped or next(iter(others or right.steps), None)
    if step is None:
        return {}
    part = step.part
    sides = {"a": str(part.left), "b": str(part.right)}
    return {**sides, "sign": part.sign, "part": str(part), "value": str(Number(part.value))}


def _rows(working: Working) -> tuple[Row, ...]:
    end = str(working.end)
    said = wording.said(working.answer) if isinstance(working.answer, bool) else ""
    steps = (Row(step.before.around(step.path), "", str(step)) for step in working.steps)
    return (*steps, Row((end, "", ""), said))


def _in_the_gap(text: str, answer: Exact) -> Diagnosis | None:
    if len(GAP.findall(text)) > 1:
        raise BadValue("Give just one gap, such as 8 + 4 = □ + 5.")
    typed = (
        f"({answer.numerator}÷{answer.denominator})"
        if isinstance(answer, Fraction)
        else f"({answer})"
    )
    tree = read(GAP.sub(typed, text))
    if not isinstance(tree, Statement):
        raise BadValue("A gap needs two sides, such as 8 + 4 = □ + 5.")
    sides = text.split("=") if tree.relation == "=" else []
    for side, sum_ in zip(sides, (tree.right, tree.left), strict=False):
        if GAP.fullmatch(side.strip()):
            return likeliest(sum_, answer)
    return gap_slip(tree, answer, in_first_place=bool(sides[1:] and GAP.match(sides[1].strip())))


def _saying(found: Diagnosis, answer: Exact) -> Diagnosis:
    """A child who filled a gap gave a number, and never said "true"."""
    *steps, last = found.theirs
    last = last._replace(why=last.why and wording.said_number(str(Number(answer))))
    return replace(found, theirs=(*steps, last), others=())


def gap_slip(filled: Statement, answer: Exact, *, in_first_place: bool) -> Diagnosis | None:
    """`in_first_place` is whether the gap comes straight after the =."""
    found = likeliest(filled, True)
    if found:
        found = _ranked([_saying(each, answer) for each in (found, *found.others)])
    right = Explanation(filled)
    if not in_first_place or right.value is not False or not isinstance(filled.right, Operation):
        return found
    # 8 + 4 = □ + 5 gets 17 from a child who works through everything in sight.
    total = _instead_of_first(filled.right, filled.left)
    worked = Explanation(total)
    if worked.value != answer or (found and found.name == "answer_comes_next"):
        return found
    name = next(slip.name for slip in SLIPS if isinstance(slip, AnswerNext))
    theirs = tuple(row._replace(why="") for row in worked.rows())
    whole = Diagnosis(name, wording.slip(name), theirs, tuple(right.rows()))
    return _ranked([whole, *((replace(found, others=()), *found.others) if found else ())])


def _instead_of_first(tree: Expression, first: Expression) -> Expression:
    tree = bare(tree)
    if isinstance(tree, Number):
        return first
    return join(_instead_of_first(tree.left, first), tree.sign, tree.right)


def _link(one: Question, other: Question) -> tuple[Expression, str, Expression]:
    if isinstance(one, Statement) or isinstance(other, Statement):
        raise Unreadable(wording.SECOND_RELATION.format(relation="="))
    return one, "=", other


def _number(answer: object) -> Exact:
    if isinstance(answer, str):
        answer = explain(answer).value
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if isinstance(answer, bool) or not isinstance(answer, int | Fraction):
        raise BadType(f"The answer must be a whole number or a Fraction, not {answer!r}.")
    return answer.numerator if answer.denominator == 1 else answer
