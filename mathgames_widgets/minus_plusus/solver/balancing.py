"""Rearranges an equation so that its sides have about as many digits each.

Seven digits fill ###−###=# in 5,040 ways. The sides of ###=###+# have only 210 and 840.
"""

from itertools import compress, product

from .layouts import signed_parts

SHORT = 3
"""A side of so few digits has a small table already."""
_ACROSS = {"+": "−", "−": "+", "÷": "×"}
"""What a sign becomes on the other side. A factor stays where it is, since it may be zero."""


def balanced(left: str, right: str) -> tuple[str, str, list[int]]:
    """The new sides, and where each digit of the old ones has gone."""
    digits = (left + right).count("#")
    if max(left.count("#"), right.count("#")) <= max(SHORT, (digits + 1) // 2):
        return left, right, list(range(digits))
    signs = "×÷" if {"+", "−"}.isdisjoint(left + right) else "+−"
    parts = [(side, *part) for side in (0, 1) for part in signed_parts((left, right)[side], signs)]
    sizes = [part.count("#") for *_, part in parts]
    choices = product(*((0, 1) if sign in _ACROSS else (side,) for side, sign, _ in parts))
    for sides in sorted(choices, key=lambda sides: abs(digits - 2 * sum(compress(sizes, sides)))):
        moved = sorted(
            (to, signs.index(sign if to == side else _ACROSS[sign]), part, sum(sizes[:place]))
            for place, (to, (side, sign, part)) in enumerate(zip(sides, parts, strict=True))
        )
        one, other = (
            "".join(signs[sign] + part for to, sign, part, _ in moved if to == side)
            for side in (0, 1)
        )
        if one[:1] == other[:1] == signs[0]:  # true of the equation as it stands, at the latest
            break
    came = [start + n for *_, part, start in moved for n in range(part.count("#"))]
    return one[1:], other[1:], sorted(range(digits), key=came.__getitem__)
