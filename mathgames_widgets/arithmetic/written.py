"""Numbers that remember how they are written: 0.50, 2⁄4, 1 1⁄2."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any, Self

from ..language.notation import FRACTION_BAR

Exact = int | Fraction


class Written(Fraction):
    """It is equal to its plain value. Make one with `decimal`, `fraction` or `mixed`."""

    __slots__ = ("text",)
    text: str

    def __str__(self) -> str:
        return self.text

    def __format__(self, spec: str) -> str:
        return format(Fraction(self), spec) if spec else self.text

    def __repr__(self) -> str:
        return repr(Fraction(self))

    def __neg__(self) -> Written:
        return _written(-Fraction(self), self.text[1:] if self < 0 else f"-{self.text}")

    def __abs__(self) -> Written:
        return -self if self < 0 else self

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def __reduce__(self) -> Any:
        return _written, (Fraction(self), self.text)


def _written(value: Exact, text: str) -> Written:
    number = Written(value)
    number.text = text
    return number


def plain(number: Exact) -> Exact:
    """An int, or a Fraction in its lowest terms."""
    return number.numerator if number.denominator == 1 else Fraction(number)


def places(number: Exact) -> int | None:
    """How many decimal places it needs; None if they never end."""
    bottom = number.denominator
    return next((n for n in range(bottom.bit_length()) if 10**n % bottom == 0), None)


def decimal(number: Exact, at_least: int = 0) -> Exact:
    """As a decimal, if it ends. A whole number stays one."""
    if not (count := places(number)):
        return plain(number)
    count = max(count, at_least)
    whole, part = divmod(int(abs(number) * 10**count), 10**count)
    return _written(number, f"{'-' * (number < 0)}{whole}.{part:0{count}}")


def fraction(top: int, bottom: int) -> Exact:
    """Just as it is given, and not in its lowest terms."""
    value = Fraction(top, bottom)
    if value.denominator == bottom:
        return plain(value)
    return _written(value, f"{top}{FRACTION_BAR}{bottom}")


def mixed(top: int, bottom: int) -> Exact:
    """Wholes, and then what is over."""
    whole, over = divmod(abs(top), bottom)
    if not (whole and over):
        return plain(Fraction(top, bottom))
    return _written(Fraction(top, bottom), f"{'-' * (top < 0)}{whole} {over}{FRACTION_BAR}{bottom}")


def is_decimal(number: Exact) -> bool:
    return isinstance(number, Written) and "." in number.text


def is_fraction(number: Exact) -> bool:
    """Whether it is written with a bar, as a mixed number is too."""
    return not (isinstance(number, int) or is_decimal(number))


def is_mixed(number: Exact) -> bool:
    return isinstance(number, Written) and " " in number.text


def in_decimals(*numbers: Exact) -> bool:
    """Whether there are decimals among them, and no fractions."""
    parts = [number for number in numbers if not isinstance(number, int)]
    return bool(parts) and all(map(is_decimal, parts))


def in_fractions(*numbers: Exact) -> bool:
    """Whether there are fractions among them, and no decimals."""
    parts = [number for number in numbers if not isinstance(number, int)]
    return bool(parts) and not any(map(is_decimal, parts))


def digits_of(number: Exact) -> tuple[int, str]:
    """What a decimal or a whole number has before its point, and the digits after it."""
    return int(number), str(number).partition(".")[2]


def top_and_bottom(number: Exact) -> tuple[int, int]:
    """With the bottom that it is written with, if it has one."""
    bottom = number.denominator
    if isinstance(number, Written) and FRACTION_BAR in number.text:
        bottom = int(number.text.partition(FRACTION_BAR)[2])
    return int(number * bottom), bottom


def written_like(result: Exact, *given: Exact) -> Exact:
    """Decimals give a decimal, and mixed numbers a mixed number."""
    if any(map(is_mixed, given)):
        return mixed(result.numerator, result.denominator)
    return decimal(result) if in_decimals(*given) else plain(result)


def keys_for(*texts: str) -> str:
    """Those besides the digits and minus that write such numbers. A space makes a mixed one."""
    marks = {FRACTION_BAR: FRACTION_BAR, " ": r"\d \d", ".": r"\."}
    return "".join(key for key, mark in marks.items() if re.search(mark, "|".join(texts)))
