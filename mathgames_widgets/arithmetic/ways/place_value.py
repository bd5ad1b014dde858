"""A whole number as its thousands, hundreds, tens and ones."""


def parts(number: int) -> list[int]:
    """302 is 300 and 2."""
    digits = str(number)
    return [
        int(digit.ljust(len(digits) - n, "0")) for n, digit in enumerate(digits) if digit != "0"
    ]


def jumps(start: int, sign: str, amount: int) -> list[int]:
    """The amount in parts. The last is split where it would pass a round number."""
    *first, last = parts(amount)
    place = unit(last)
    reached = start + sum(first) if sign == "+" else start - sum(first)
    to_ten = (-reached if sign == "+" else reached) % (10 * place)
    if 0 < to_ten < last and to_ten % place == 0:
        return [*first, to_ten, last - to_ten]
    return [*first, last]


def unit(number: int) -> int:
    """The place of its first digit: 100 for 302."""
    return int(10 ** (len(str(number)) - 1))
