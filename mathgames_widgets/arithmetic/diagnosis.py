"""`diagnose`: which slip, if any, gives just the wrong answer that a child gave."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, starmap

from .. import arguments
from ..errors import BadType, Unreadable
from ..language.language import ENGLISH, speaking, spoken
from ..language.notation import FRACTION_BAR
from ..language.phrases import Maths, Words, _, joined
from ..language.translated import language_in, translated, untranslated
from . import drawing, slips
from .explanation import Beside, Column, Explanation, Line, Row, explain
from .expression import Exact, Expression, Gap, Number, Statement, has_gap
from .gaps import filled
from .reader import SECOND_RELATION, build
from .slips.running import Made, Working, with_one_slip, with_two_slips, workings
from .slips.slip import Asked, Sum, WholeSum
from .symbols import A_GAP, MAX_CHARACTERS, parted, read_symbols
from .written import decimal

_A_NUMBER = re.compile(r"(−?)(?:(\d+) (?=\d+⁄))?(\d+(?:[.⁄]\d+)?)")


@dataclass(frozen=True, repr=False)
class Diagnosis:
    made: tuple[Made, ...]
    """The slip and where it goes wrong; and then a second, if it takes two."""
    theirs: tuple[Row, ...]
    """The child's likely working."""
    right: tuple[Row, ...]
    said: Exact | bool | None = None
    """What the child made of a statement: true, not true, or the number for its gap."""
    secret: Exact | None = None
    """The right answer, unless the question shows it."""
    others: tuple[Diagnosis, ...] = ()
    """Less likely slips that give the same answer."""

    @property
    def name(self) -> str:
        return self.made[0].slip.name

    @property
    def names(self) -> tuple[str, ...]:
        """Two, if it takes two slips to give the answer."""
        return tuple(slip.name for slip, __ in self.made)

    @property
    def mended_by(self) -> tuple[str, ...]:
        """The methods that mend it, the best first."""
        return tuple(dict.fromkeys(name for slip, __ in self.made for name in slip.mended_by))

    def given(self, earlier: Mapping[str, float]) -> Diagnosis:
        """Of the slips that fit, the one that this child has made most often comes first."""
        fitting = [replace(self, others=()), *self.others]
        fitting.sort(key=lambda each: -sum(earlier.get(name, 0) for name in each.names))
        return replace(fitting[0], others=tuple(fitting[1:]))

    def says(self, *, sam: bool = False, whole: bool = True) -> Words:
        """To the child; or of Sam, who slips in lessons. Only the whole of it gives a value."""
        said: list[Words] = []
        for slip, part in self.made if whole else self.made[:1]:
            gaps = part and {"a": part.left, "sign": Maths(part.sign), "b": part.right}
            you = slip.you if whole else slip.vaguely or slip.you
            both = [slip.sam if sam else you, slip.tip]
            said += [each.fill(part=part, **gaps or {}) for each in both]
            if whole and part and isinstance(slip, Sum | WholeSum):
                said.append(_("{part} is {value}.", part=part, value=part.value))
        return joined(*(each for each in said if whole or not self._tells(each)))

    def _tells(self, words: Words) -> bool:
        """A slip's words or working can stumble on the answer."""
        with speaking(ENGLISH):
            return self.secret in _numbers_in(str(words))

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
        """Just the child's working. None if it is right, as when only their comparing slipped."""
        rows = [row.pieces for row in self.theirs]
        said = (each for row in self.theirs for each in ("".join(row.pieces), row.gives))
        if rows == [row.pieces for row in self.right] or any(map(self._tells, said)):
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


def diagnose(
    expression: object, answer: object, *, language: str | None = None, notation: str | None = None
) -> Diagnosis | None:
    """The likeliest slip behind a wrong answer; None if the answer is right, or no slip fits.

    `expression` is a sum ("2 + 3 × 4"), a statement with a gap ("8 + 4 = □ + 5"), or a statement
    ("−8 > −2") that the child called True or False. The result has `.name`, `.message`, `.others`.
    With `language`, such as "de", both are read, and the slip is told, in that language.
    """
    with speaking(chosen := arguments.language(language, notation) or language_in(expression)):
        return translated(_diagnosed(untranslated(expression), answer), chosen)


def _diagnosed(expression: object, answer: object) -> Diagnosis | None:
    if isinstance(expression, str) and len(expression) <= MAX_CHARACTERS:
        expression = spoken().notation.standard(expression)
        sides = [] if A_GAP.search(expression) else parted(read_symbols(expression), "=")
        if len(sides) > 2:
            chain = [Statement(*_link(one, other)) for one, other in pairwise(map(build, sides))]
            untrue = next((link for link in chain if not Explanation(link).value), chain[0])
            return likeliest(untrue, answer if isinstance(answer, bool) else True)
    tree = explain(expression).tree
    if not isinstance(tree, Statement) or has_gap(tree):
        return likeliest(tree, _number(answer))
    if not isinstance(answer, bool):
        raise BadType(f"{tree} is a statement, so the answer is True or False, not {answer!r}.")
    return likeliest(tree, answer)


def likeliest(tree: Asked, answer: Exact | bool) -> Diagnosis | None:
    """One slip is likelier than two. For a statement with a gap, the answer is the gap's number."""
    if isinstance(tree, Statement) and tree.relation == "=":
        # "2 + 3 × 4 = □" is a sum, and "2 + 3 × 4 = 20" is an answer to it.
        for sum_, claim in ((tree.left, tree.right), (tree.right, tree.left)):
            if isinstance(claim, Gap):
                return likeliest(sum_, answer)
            if answer is True and isinstance(claim, Number) and not isinstance(sum_, Number):
                return likeliest(sum_, claim.value)
    if Explanation(tree).value == answer:
        return None
    found = _fitting(tree, answer, with_one_slip(tree))
    if isinstance(tree, Statement) and has_gap(tree):
        found = _in_the_gap(tree, answer, found)
    found = found or _fitting(tree, answer, with_two_slips(tree))
    return replace(found[0], others=tuple(found[1:])) if found else None


@lru_cache(1024)
def invites(tree: Asked, name: str) -> bool:
    """Whether a child with this slip would get the question wrong."""
    right, slip = Explanation(tree).value, slips.NAMED[name]
    if any(working.answer != right for working in workings(slip, tree)):
        return True
    if not isinstance(tree, Statement) or right is None:
        return False
    if has_gap(tree):
        alone = isinstance(tree.left, Gap) or isinstance(tree.right, Gap)
        stated = filled(tree, Number(right))
        sums = [side for side in (tree.left, tree.right) if not has_gap(side)]
        return invites(sums[0] if alone else stated, name)
    return _in_a_sum(Made(slip)) and (invites(tree.left, name) or invites(tree.right, name))


def _fitting(tree: Asked, answer: Exact | bool, tried: Iterable[Working]) -> list[Diagnosis]:
    """Each slip that gives the answer, with the first working in which it does."""
    # Any wrong sum can break an equation or tip an inequality. Only making one true is telling.
    judged = isinstance(tree, Statement) and not has_gap(tree)
    telling = not (isinstance(tree, Statement) and judged) or (tree.relation == "=" and answer)
    fits: dict[frozenset[str], Working] = {}
    for working in tried:
        if working.answer == answer and (telling or not any(map(_in_a_sum, working.made))):
            fits.setdefault(frozenset(slip.name for slip, __ in working.made), working)
    right = Explanation(tree)
    said = answer if isinstance(tree, Statement) else None
    return [
        Diagnosis(_placed(working, right), _rows(working), (*right.rows(),), said, _secret(right))
        for working in fits.values()
    ]


def _in_the_gap(tree: Statement, answer: Exact, undone: list[Diagnosis]) -> list[Diagnosis]:
    """A child may undo a gap, or try numbers in it until the line seems true."""
    tried = filled(tree, Number(answer))
    seems_true = likeliest(tried, True) if Explanation(tried).value is False else None
    secret = _secret(Explanation(tree))
    by_trying = [
        replace(each, said=None if each.said is None else answer, secret=secret, others=())
        for each in ((seems_true, *seems_true.others) if seems_true else ())
        if len(each.made) == 1
    ]

    def unlikeliness(each: Diagnosis) -> tuple[bool, bool, int]:
        # A child who counts on to fill −3 + □ = 4 has not taken away a negative.
        slip = each.made[0].slip
        return (
            slip.lapse,
            each not in by_trying and _in_a_sum(each.made[0]),
            slips.SLIPS.index(slip),
        )

    found: dict[str, Diagnosis] = {}
    for each in sorted(by_trying + undone, key=unlikeliness):
        found.setdefault(each.name, each)
    return list(found.values())


def _in_a_sum(made: Made) -> bool:
    return isinstance(made.slip, Sum | WholeSum)


def _placed(working: Working, right: Explanation) -> tuple[Made, ...]:
    """A slip that lies in no step is put at the right step where the child took another."""
    both = zip(working.steps, right.steps, strict=False)
    parting = [true for theirs, true in both if theirs.gives != true.gives]
    first = next((step.part for step in parting or right.steps), None)
    return tuple(Made(slip, part or first) for slip, part in working.made)


def _rows(working: Working) -> tuple[Row, ...]:
    steps = (Row(step.before.around(step.path), "", step.gives) for step in working.steps)
    return (*steps, Row((str(working.end), "", ""), ""))


def _secret(right: Explanation) -> Exact | None:
    value = right.value
    return None if isinstance(value, bool) or value in _numbers_in(str(right.tree)) else value


def _numbers_in(text: str) -> list[Exact]:
    return [
        (-1 if minus else 1) * (int(wholes or 0) + Fraction(rest.replace(FRACTION_BAR, "/")))
        for minus, wholes, rest in _A_NUMBER.findall(text)
    ]


def _link(one: Asked, other: Asked) -> tuple[Expression, str, Expression]:
    if isinstance(one, Statement) or isinstance(other, Statement):
        raise Unreadable(SECOND_RELATION.fill(relation="="))
    return one, "=", other


def _number(answer: object) -> Exact:
    if isinstance(answer, str):
        answer = explain(answer).value
    if isinstance(answer, float) and math.isfinite(answer):
        answer = decimal(Fraction(repr(answer)))
    if isinstance(answer, bool) or not isinstance(answer, int | Fraction):
        raise BadType(f"The answer must be a whole number, decimal or Fraction, not {answer!r}.")
    return answer.numerator if answer.denominator == 1 else answer
