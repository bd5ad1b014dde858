"""A whole number as its thousands, hundreds, tens and ones."""


def parts(number: int) -> list[int]:
    """302 is 300 and 2."""
    digits = str(number)
    return [
        int(digit.ljust(len(digits) - n, "0")) for n, digit in enumerate(digits) if digit != "0"
    ]


def unit(number: int) -> int:
    """The place of its first digit: 100 for 302."""
    return int(10 ** (len(str(number)) - 1))
