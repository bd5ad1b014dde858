"""Reads typed text into a tree. Nothing typed is ever evaluated as code."""

from collections.abc import Sequence

from ..errors import Unreadable
from ..language.language import FRACTION_BAR
from ..language.phrases import Maths, Words, _
from .expression import (
    BY_ZERO,
    RANK,
    RELATIONS,
    Brackets,
    Exact,
    Expression,
    Number,
    Operation,
    Statement,
    calculate,
)
from .symbols import DIGITS, Symbol, read_symbols, unknown

MAX_DEPTH = 30
SECOND_RELATION = _("There is one {relation} too many. There can only be two sides.")
_END = Symbol("end", "", spaced=False)


def read(text: str) -> Expression | Statement:
    """An expression, or a statement with one relation. Raises Unreadable, naming the fault."""
    symbols = read_symbols(text)
    faces = [symbol.face for symbol in symbols]
    if faces[-1:] == ["="] and not RELATIONS.keys() & faces[:-1]:
        symbols.pop()  # 3 + 4 =, as on a worksheet
    return build(symbols)


def build(symbols: Sequence[Symbol]) -> Expression | Statement:
    """The tree that the symbols spell."""
    if not symbols:
        raise Unreadable(_("There is nothing here yet."))
    _check_brackets(symbols)
    reader = _Reader(symbols)
    tree: Expression | Statement
    tree = left = reader.sum()
    if reader.ahead.face in RELATIONS:
        tree = Statement(left, reader.take().face, reader.sum())
    if reader.ahead.face in RELATIONS:
        raise Unreadable(SECOND_RELATION.fill(relation=reader.ahead.face))
    return tree


def _check_brackets(symbols: Sequence[Symbol]) -> None:
    opened: list[Symbol] = []
    for symbol in symbols:
        if symbol.face == ",":
            raise Unreadable(unknown(symbol.typed))
        if symbol.face == "(":
            opened.append(symbol)
            if len(opened) > MAX_DEPTH:
                says = _("That is too many brackets inside each other. I can read up to {limit}.")
                raise Unreadable(says.fill(limit=MAX_DEPTH))
        elif symbol.face == ")":
            if not opened:
                raise Unreadable(_("The bracket {bracket} is never opened.", bracket=symbol.typed))
            opened.pop()
        elif symbol.face in RELATIONS and opened:
            break
    if opened:
        raise Unreadable(_("The bracket {bracket} is never closed.", bracket=opened[-1].typed))


class _Reader:
    """Recursive descent over symbols whose brackets are known to pair up."""

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        self._left_to_read = [_END, *reversed(symbols)]
        self.behind = _END

    @property
    def ahead(self) -> Symbol:
        return self._left_to_read[-1]

    def take(self) -> Symbol:
        self.behind = self._left_to_read.pop()
        return self.behind

    def sum(self) -> Expression:
        tree = self.term()
        while RANK.get(self.ahead.face) == 1:
            tree = Operation(tree, self.take().face, self.term())
        return tree

    def term(self) -> Expression:
        tree = self.factor()
        while True:
            if RANK.get(self.ahead.face) == 2:
                tree = Operation(tree, self.take().face, self.factor())
            elif self.ahead.face == "(" or (self.behind.face == ")" and self.ahead.face in DIGITS):
                tree = Operation(tree, "×", self.factor())
            else:
                return tree

    def factor(self) -> Expression:
        if self.ahead.face == "(":
            self.take()
            inside = self.sum()
            self.take()
            return Brackets(inside) if isinstance(inside, Operation) else inside
        if self.ahead.face == "−":
            self.take()
            if self.ahead.face == "(":
                raise Unreadable(
                    _("I cannot read − straight before a bracket. Write 0 − ( … ) instead.")
                )
            return Number(-self.amount())
        return Number(self.amount())

    def amount(self) -> Exact:
        """A number; or a fraction written as we write them, which holds together as one."""
        top = self.number()
        if self.ahead.typed != FRACTION_BAR:
            return top
        self.take()
        if bottom := self.number():
            return calculate(top, "÷", bottom)
        raise Unreadable(BY_ZERO.fill(part=Maths(f"{top}{FRACTION_BAR}0")))

    def number(self) -> int:
        if self.ahead.face not in DIGITS:
            raise Unreadable(_missing_number(self.behind, self.ahead))
        digits = self.take().face
        while self.ahead.face in DIGITS:
            if self.ahead.spaced:
                raise Unreadable(_("A sign is missing after {number}.", number=Maths(digits)))
            digits += self.take().face
        return int(digits)


def _missing_number(*around: Symbol) -> Words:
    before, after = (Maths(each.typed if each.face in "()" else each.face) for each in around)
    if around[1] is _END:
        return _("A number is missing after {sign}.", sign=before)
    if around[0] is _END:
        return _("A number must come before {sign}.", sign=after)
    return _("A number is missing between {one} and {other}.", one=before, other=after)
