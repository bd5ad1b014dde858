"""`diagnose`: which slip, if any, gives just the wrong answer that a child gave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, starmap
from typing import TypedDict

from ..errors import BadType, BadValue, Unreadable
from ..language.phrases import Maths, Words, _, joined
from . import drawing
from .explanation import Explanation, Line, Row, explain
from .expression import Exact, Expression, Number, Operation, Statement, bare, join
from .reader import SECOND_RELATION, build, read
from .slip_words import SLIP_WORDS
from .slipping import Asked, Working, workings
from .slips import SLIPS, AnswerNext, Sum
from .symbols import A_GAP, MAX_CHARACTERS, parted, read_symbols


class Column(TypedDict):
    title: Words
    lines: Sequence[Line]


class Beside(TypedDict):
    """The child's working, perhaps with the right one, and the first row in which they differ."""

    columns: Sequence[Column]
    parting: int


@dataclass(frozen=True, repr=False)
class Diagnosis:
    name: str
    theirs: tuple[Row, ...]
    """The child's likely working."""
    right: tuple[Row, ...]
    part: Operation | None = None
    """Where it goes wrong."""
    said: Exact | bool | None = None
    """What the child made of a statement: true, not true, or the number for its gap."""
    others: tuple[Diagnosis, ...] = ()
    """Less likely slips that give the same answer."""

    def says(self, *, sam: bool = False, whole: bool = True) -> Words:
        """To the child; or of Sam, who slips in lessons. Only the whole of it gives a value."""
        words, part = SLIP_WORDS[self.name], self.part
        gaps: dict[str, object] = {}
        if part:
            gaps = {"a": part.left, "sign": Maths(part.sign), "b": part.right}
            gaps |= {"part": part, "value": part.value}
        if not whole:
            words = words._replace(you=words.vaguely or words.you, then=words.nudge or words.then)
        return joined((words.sam if sam else words.you).fill(**gaps), words.then.fill(**gaps))

    @property
    def mended_by(self) -> tuple[str, ...]:
        """The methods that mend it, the best first."""
        return ()

    @property
    def message(self) -> str:
        return str(self.says())

    def beside(self, *, sam: bool = False, right: Words = "") -> Beside:
        """`right` is another title for the right way."""
        both = zip(self.theirs, self.right, strict=False)
        same = [one.pieces == other.pieces and one.gives == other.gives for one, other in both]
        parting = same.index(False) if False in same else len(same) - 1

        def column(title: Words, rows: tuple[Row, ...], ending: Words) -> Column:
            # Only a statement's last row has words: the two may differ in nothing else.
            whys = [*[""] * (len(rows) - 1), "" if self.said is None else ending]
            lines = [row._replace(why=why).line() for row, why in zip(rows, whys, strict=True)]
            return {"title": title, "lines": lines}

        theirs = column(_("Sam’s way") if sam else _("Your way?"), self.theirs, self._said(sam))
        ours = column(right or _("The right way"), self.right, self.right[-1].why)
        return {"columns": [theirs, ours], "parting": parting}

    def alone(self) -> Beside | None:
        """Just the child's working. None if only their comparing slipped, as it is then right."""
        if [row.pieces for row in self.theirs] == [row.pieces for row in self.right]:
            return None
        both = self.beside()
        return {**both, "columns": both["columns"][:1]}

    def _said(self, sam: bool) -> Words:
        if self.said is True:
            return _("Sam said true.") if sam else _("You said true.")
        if self.said is False:
            return _("Sam said not true.") if sam else _("You said not true.")
        return (_("Sam said {number}.") if sam else _("You said {number}.")).fill(number=self.said)

    def drawn(self) -> str:
        """The two workings as HTML, with a pointer at the row where they part."""
        beside = self.beside()

        def row(place: int, line: Line) -> str:
            pointer = " ◂" * (place == beside["parting"])
            return f"<div>{drawing.line(*line['pieces'])}{pointer}</div>{drawing.text(line['why'])}"

        return drawing.columns(
            *(
                drawing.text(column["title"]) + "".join(starmap(row, enumerate(column["lines"])))
                for column in beside["columns"]
            )
        )

    def __repr__(self) -> str:
        return f"<Slip: {self.name}>"

    def __str__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        return drawing.card(drawing.paragraph(self.says()), self.drawn())


def diagnose(expression: object, answer: object) -> Diagnosis | None:
    """The likeliest slip behind a wrong answer; None if the answer is right, or no slip fits.

    `expression` is a sum ("2 + 3 × 4"), a statement with a gap ("8 + 4 = □ + 5"), or a statement
    ("−8 > −2") that the child called True or False. The result has `.name`, `.message`, `.others`.
    """
    if isinstance(expression, str) and len(expression) <= MAX_CHARACTERS:
        if A_GAP.search(expression):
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


def likeliest(tree: Asked, answer: Exact | bool) -> Diagnosis | None:
    if isinstance(tree, Statement) and tree.relation == "=" and answer is True:
        # "2 + 3 × 4 = 20" is an answer to a sum.
        for sum_, claim in ((tree.left, tree.right), (tree.right, tree.left)):
            if isinstance(claim, Number) and not isinstance(sum_, Number):
                return likeliest(sum_, claim.value)
    return _ranked(list(_fitting(tree, answer)))


@lru_cache(1024)
def invites(tree: Asked, name: str) -> bool:
    """Whether a child with this slip would get the question wrong."""
    right = Explanation(tree).value
    slip = next(slip for slip in SLIPS if slip.name == name)
    sides = (tree.left, tree.right) if isinstance(tree, Statement) and isinstance(slip, Sum) else ()
    wrong = any(working.answer != right for working in workings(slip, tree))
    return wrong or any(invites(side, name) for side in sides)


def _ranked(found: list[Diagnosis]) -> Diagnosis | None:
    return replace(found[0], others=tuple(found[1:])) if found else None


def _fitting(tree: Asked, answer: Exact | bool) -> Iterator[Diagnosis]:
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
            said = working.answer if isinstance(working.answer, bool) else None
            rows = _rows(working), tuple(right.rows())
            yield Diagnosis(slip.name, *rows, _parting(working, right), said)


def _parting(working: Working, right: Explanation) -> Operation | None:
    """The step that slipped, or else the right step at the point where the child took another."""
    both = zip(working.steps, right.steps, strict=False)
    others = [true for theirs, true in both if theirs.gives != true.gives]
    step = working.slipped or next(iter(others or right.steps), None)
    return step.part if step else None


def _rows(working: Working) -> tuple[Row, ...]:
    steps = (Row(step.before.around(step.path), "", step.gives) for step in working.steps)
    return (*steps, Row((str(working.end), "", ""), ""))


def _in_the_gap(text: str, answer: Exact) -> Diagnosis | None:
    if len(A_GAP.findall(text)) > 1:
        raise BadValue("Give just one gap, such as 8 + 4 = □ + 5.")
    typed = (
        f"({answer.numerator}÷{answer.denominator})"
        if isinstance(answer, Fraction)
        else f"({answer})"
    )
    tree = read(A_GAP.sub(typed, text))
    if not isinstance(tree, Statement):
        raise BadValue("A gap needs two sides, such as 8 + 4 = □ + 5.")
    sides = text.split("=") if tree.relation == "=" else []
    for side, sum_ in zip(sides, (tree.right, tree.left), strict=False):
        if A_GAP.fullmatch(side.strip()):
            return likeliest(sum_, answer)
    return gap_slip(tree, answer, in_first_place=bool(sides[1:] and A_GAP.match(sides[1].strip())))


def _saying(found: Diagnosis, answer: Exact) -> Diagnosis:
    """A child who filled a gap gave a number, and never said "true"."""
    return replace(found, said=None if found.said is None else answer, others=())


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
    whole = Diagnosis(name, tuple(worked.rows()), tuple(right.rows()))
    return _ranked([whole, *((replace(found, others=()), *found.others) if found else ())])


def _instead_of_first(tree: Expression, first: Expression) -> Expression:
    tree = bare(tree)
    if isinstance(tree, Number):
        return first
    return join(_instead_of_first(tree.left, first), tree.sign, tree.right)


def _link(one: Asked, other: Asked) -> tuple[Expression, str, Expression]:
    if isinstance(one, Statement) or isinstance(other, Statement):
        raise Unreadable(SECOND_RELATION.fill(relation="="))
    return one, "=", other


def _number(answer: object) -> Exact:
    if isinstance(answer, str):
        answer = explain(answer).value
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if isinstance(answer, bool) or not isinstance(answer, int | Fraction):
        raise BadType(f"The answer must be a whole number or a Fraction, not {answer!r}.")
    return answer.numerator if answer.denominator == 1 else answer
