"""Reads typed text into a tree. Nothing typed is ever evaluated as code."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from ..errors import Unreadable
from ..language.notation import FRACTION_BAR
from ..language.phrases import Maths, Words, _
from .expression import (
    BY_ZERO,
    GAP,
    RANK,
    RELATIONS,
    Brackets,
    Exact,
    Expression,
    Gap,
    Number,
    Operation,
    Statement,
)
from .symbols import A_GAP, DIGITS, MAX_CHARACTERS, TOO_LONG, Symbol, read_symbols, unknown
from .written import decimal, fraction, mixed

MAX_DEPTH = 30
SECOND_RELATION = _("There is one {relation} too many. There can only be two sides.")
ONE_NUMBER = _("Give just one number.")
ONE_GAP = _("Give just one gap, such as 8 + 4 = □ + 5.")
_NO_SIGN = _("A sign is missing after {number}.")
_END = Symbol("end", "", spaced=False)
_SLASHES = ("/", "／", "∕")
# These match one letter for each symbol, as `_shape` gives it.
_THOUSANDS = re.compile(r"[D1]\d{0,2}(?:(?:,\d{3})+|(?:[DZ]\d\d)+(?!⁄))(?![\d,])")
_COMMA = re.compile(r",\d")
_OVER = re.compile(r"D\d*[/⁄]\d+(?![\d.])")
_BAR = re.compile(r"[/⁄]\d+(?![\d.])")


def read(text: str, *, bars: bool = False) -> Expression | Statement:
    """An expression, or a statement with one relation. Raises Unreadable, naming the fault.

    1/2 is 1 ÷ 2. With `bars` it is one number, as in a question that a teacher has written.
    """
    symbols = read_symbols(text)
    faces = [symbol.face for symbol in symbols]
    if faces[-1:] == ["="] and not RELATIONS.keys() & faces[:-1]:
        symbols.pop()  # 3 + 4 =, as on a worksheet
    return build(symbols, bars=bars)


def read_gapped(text: str, *, bars: bool = False) -> Statement:
    """An equation with one gap."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(TOO_LONG)
    before, *after = map(read_symbols, A_GAP.split(text))
    if len(after) != 1:
        raise Unreadable(ONE_GAP)
    tree = build([*before, Symbol(GAP, GAP, spaced=True), *after[0]], bars=bars)
    if not isinstance(tree, Statement) or tree.relation != "=":
        raise Unreadable(_("A gap needs two sides with = between them, such as 8 + 4 = □ + 5."))
    return tree


def read_any(text: str, *, bars: bool = False) -> Expression | Statement:
    """With a gap or without."""
    return (read_gapped if A_GAP.search(text) else read)(text, bars=bars)


def read_number(text: str) -> Exact:
    """One number, as it was typed."""
    match read(text.strip().removeprefix("+"), bars=True) if text.strip() else None:
        case Number(value):
            return value
        case Operation(Number(), "÷", Number(bottom)) as quotient if bottom:
            return quotient.value
    raise Unreadable(ONE_NUMBER)


def lone_number(text: str) -> Exact | None:
    """The number that a teacher's text is, such as 1/2; None for a sum, or for words."""
    with suppress(Unreadable):
        if isinstance(tree := read(text, bars=True), Number):
            return tree.value
    return None


def build(symbols: Sequence[Symbol], *, bars: bool = False) -> Expression | Statement:
    """The tree that the symbols spell."""
    if not symbols:
        raise Unreadable(_("There is nothing here yet."))
    _check_brackets(symbols)
    reader = _Reader(symbols, bars)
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

    def __init__(self, symbols: Sequence[Symbol], bars: bool) -> None:
        self._left_to_read = [_END, *reversed(symbols)]
        self._shape, self._bars = "".join(map(_shape, symbols)), bars
        self.behind = _END

    @property
    def ahead(self) -> Symbol:
        return self._left_to_read[-1]

    def take(self) -> Symbol:
        self.behind = self._left_to_read.pop()
        return self.behind

    def sees(self, pattern: re.Pattern[str]) -> int:
        """How many of the symbols ahead have this shape."""
        found = pattern.match(self._shape, len(self._shape) + 1 - len(self._left_to_read))
        return len(found[0]) if found else 0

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
            elif self.ahead.face in ",.":
                raise Unreadable(unknown(self.ahead.typed))
            elif self.ahead.face == GAP or self.ahead.face in DIGITS:
                raise Unreadable(_NO_SIGN.fill(number=_last(tree)))
            else:
                return tree

    def factor(self) -> Expression:
        if self.ahead.face == "(":
            self.take()
            inside = self.sum()
            self.take()
            return Brackets(inside) if isinstance(inside, Operation) else inside
        if self.ahead.face == GAP:
            self.take()
            return Gap()
        if self.ahead.face == "−":
            self.take()
            if self.ahead.face == "(":
                raise Unreadable(
                    _("I cannot read − straight before a bracket. Write 0 − ( … ) instead.")
                )
            if self.ahead.face == GAP:
                return Brackets(Operation(Number(0), "−", self.factor()))
            amount = self.amount()
            return Number(-amount if amount else 0)
        return Number(self.amount())

    def amount(self) -> Exact:
        """A whole number, a decimal, a fraction or a mixed number. Each holds together as one."""
        whole = "0" if self.ahead.face == "." else self.whole()
        if self.ahead.face == "." and (whole == "0" or not self.ahead.spaced):
            self.take()
            if self.ahead.spaced or self.ahead.face not in DIGITS:
                raise Unreadable(_("A point needs a digit after it, as in 1.5."))
            after = self.digits()
            return decimal(Fraction(int(whole + after), 10 ** len(after)), len(after))
        if self.sees(_OVER):
            top, bottom = self.over(self.digits())
            if top >= bottom:
                raise Unreadable(_NO_SIGN.fill(number=Maths(whole)))
            return mixed(int(whole) * bottom + top, bottom)
        barred = self.ahead.typed == FRACTION_BAR and self._left_to_read[-2].face != GAP
        if barred or (self._bars and self.sees(_BAR)):
            return fraction(*self.over(whole))
        return int(whole)

    def over(self, top: str) -> tuple[int, int]:
        self.take()
        if bottom := int(self.whole()):
            return int(top), bottom
        raise Unreadable(BY_ZERO.fill(part=Maths(f"{top}{FRACTION_BAR}0")))

    def whole(self) -> str:
        """Its digits, which may be in threes."""
        if count := self.sees(_THOUSANDS):
            return "".join(self.take().face for __ in range(count)).replace(",", "")
        digits = self.digits()
        if self.sees(_COMMA):
            self.take()
            raise Unreadable(_two_meanings(digits, self.digits()))
        return digits

    def digits(self) -> str:
        if self.ahead.face in ",.":
            raise Unreadable(unknown(self.ahead.typed))
        if self.ahead.face not in DIGITS:
            raise Unreadable(_missing_number(self.behind, self.ahead))
        digits = self.take().face
        while self.ahead.face in DIGITS and not self.ahead.spaced:
            digits += self.take().face
        return digits


def _shape(symbol: Symbol) -> str:
    """One letter. A digit is 0 or 1, or after a space Z or D; a slash, point or comma is itself."""
    if symbol.face in DIGITS:
        return ("ZD" if symbol.spaced else "01")[symbol.face != "0"]
    if symbol.spaced:
        return "x"
    if symbol.typed == FRACTION_BAR:  # 1 132⁄604 is a mixed number, but 1 132/4 is 1132 ÷ 4
        return FRACTION_BAR
    return "/" if symbol.typed in _SLASHES else symbol.face if symbol.face in ",." else "x"


def _last(tree: Expression) -> Expression:
    return tree.right if isinstance(tree, Operation) else tree


def _two_meanings(before: str, after: str) -> Words:
    says = _(
        "The comma in {typed} could mean two things. "
        "For a decimal, type {decimal}. For a whole number, type {whole}."
    )
    both = {"decimal": Maths(f"{before}.{after}"), "whole": int(before + after)}
    return says.fill(typed=f"{before},{after}", **both)


def _missing_number(*around: Symbol) -> Words:
    before, after = (Maths(each.typed if each.face in "()" else each.face) for each in around)
    if around[1] is _END:
        return _("A number is missing after {sign}.", sign=before)
    if around[0] is _END:
        return _("A number must come before {sign}.", sign=after)
    return _("A number is missing between {one} and {other}.", one=before, other=after)
