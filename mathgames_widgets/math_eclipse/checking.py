"""Reads a child's answer, for the game and its puzzles alike."""

from ..arithmetic.expression import Number
from ..arithmetic.reader import build
from ..arithmetic.symbols import read_symbols
from ..errors import NOT_NOW, Refusal, Unreadable
from ..language.phrases import _, joined
from . import wording

MAX_ANSWER = 999


def read_number(answer: object) -> int:
    """A child's number. Text that is not one is refused, so it never counts as a try."""
    if type(answer) not in (int, str):
        raise Refusal(NOT_NOW)
    try:
        symbols = read_symbols(str(answer))
        if not symbols:
            raise Refusal(_("Move your token first, or type a number."))
        tree = build(symbols[1:] if symbols[0].face == "+" and symbols[1:] else symbols)
    except Unreadable as error:
        raise Refusal(joined(error.says, wording.ONE_NUMBER)) from None
    if not isinstance(tree, Number) or tree.value.denominator > 1:
        raise Refusal(wording.ONE_NUMBER)
    if not -MAX_ANSWER <= tree.value <= MAX_ANSWER:
        raise Refusal(_("That is a long way off the line. Try a number that is on it."))
    return int(tree.value)
