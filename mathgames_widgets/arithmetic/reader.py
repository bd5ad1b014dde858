"""Reads typed text into a tree. Nothing typed is ever evaluated as code."""

from collections.abc import Sequence

from ..errors import Unreadable
from . import wording
from .drawing import FRACTION_BAR
from .expression import (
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
from .symbols import DIGITS, Symbol, read_symbols

MAX_DEPTH = 30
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
        raise Unreadable(wording.NOTHING_TYPED)
    _check_brackets(symbols)
    reader = _Reader(symbols)
    tree: Expression | Statement
    tree = left = reader.sum()
    if reader.ahead.face in RELATIONS:
        tree = Statement(left, reader.take().face, reader.sum())
    if reader.ahead.face in RELATIONS:
        raise Unreadable(wording.SECOND_RELATION.format(relation=reader.ahead.face))
    return tree


def _check_brackets(symbols: Sequence[Symbol]) -> None:
    opened: list[Symbol] = []
    for symbol in symbols:
        if symbol.face == ",":
            raise Unreadable(wording.unknown_character(symbol.typed))
        if symbol.face == "(":
            opened.append(symbol)
            if len(opened) > MAX_DEPTH:
                raise Unreadable(wording.TOO_DEEP.format(limit=MAX_DEPTH))
        elif symbol.face == ")":
            if not opened:
                raise Unreadable(wording.NEVER_OPENED.format(bracket=symbol.typed))
            opened.pop()
        elif symbol.face in RELATIONS and opened:
            break
    if opened:
        raise Unreadable(wording.NEVER_CLOSED.format(bracket=opened[-1].typed))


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
                raise Unreadable(wording.MINUS_BRACKET)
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
        raise Unreadable(wording.BY_ZERO.format(part=f"{top}{FRACTION_BAR}0"))

    def number(self) -> int:
        if self.ahead.face not in DIGITS:
            raise Unreadable(wording.missing_number(_shown(self.behind), _shown(self.ahead)))
        digits = self.take().face
        while self.ahead.face in DIGITS:
            if self.ahead.spaced:
                raise Unreadable(wording.MISSING_SIGN.format(number=digits))
            digits += self.take().face
        return int(digits)


def _shown(symbol: Symbol) -> str:
    return symbol.typed if symbol.face in ("(", ")", _END.face) else symbol.face
