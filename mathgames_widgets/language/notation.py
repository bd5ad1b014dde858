"""How a school writes mathematics. Whatever is stored or compared keeps the standard signs."""

import re
from collections.abc import Mapping
from fractions import Fraction

FRACTION_BAR = "⁄"
FRACTION = re.compile(rf"(\d+){FRACTION_BAR}(\d+)")
LEFT_TO_RIGHT = "\u200e"
_TERM = r"[(\[]*[−±-]?[(\[]*(?:\d+(?:[.,٫]\d+)*%?|[□★½⅓⅔¼¾])\u200e?[)\]]*"
FORMULA = rf"{_TERM}(?:(?: ?[-+−×·÷=≠<>≤≥⁄/–] ?| [:?] | ){_TERM})*"
"""A number, or a whole sum, among words. It is slow to compile, and English seldom needs it."""
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
# The standard signs need none of these, so they are compiled only if they are used.
_POINT = r"(?<=[\d□])\.(?=[\d□])"
_DECIMAL_COMMA = r"(?<![\d.])(?<!\d,)(\d+),(\d+)(?![,.]?\d)"
_LONE = r"(?<!\S)(?<![\d)□★?+−·×] )[·:](?=[ .,;!?])(?! [\d(□★?+−:])"
_DIGITS = r"[0-9]+(?:[.,٫⁄][0-9]+)*"


class Notation:
    def __init__(self, signs: Mapping[str, str] | None = None) -> None:
        """`signs` are those that differ from the standard ones, such as {"÷": ":", ".": ","}."""
        self.signs = dict(signs or {})
        self._point = self.signs.get(".", ".")
        self._table = str.maketrans({old: new for old, new in self.signs.items() if old != "."})

    def write(self, mathematics: str) -> str:
        if not self.signs:
            return mathematics
        text = re.sub(_POINT, self._point, mathematics)
        if "0" in self.signs:  # unmarked, a row of Arabic-Indic numbers is laid right to left
            text = re.sub(_DIGITS, rf"\g<0>{LEFT_TO_RIGHT}", text)
        return text.translate(self._table)

    def number(self, number: float | Fraction, spec: str = "") -> str:
        text = format(number, spec).replace("-", "−").replace("/", FRACTION_BAR)
        # Among right-to-left words, spaced groups of Arabic-Indic digits would change places.
        between = {".": ",", ",": "\u202f"}.get(self._point, "")
        return self.write(_THOUSANDS.sub(between, text))

    def lone_signs(self, words: str, quoted: str) -> str:
        """Each dot or colon that stands for a sign, and has no number beside it, put in quotes."""
        ours = self.signs.values()
        return re.sub(
            _LONE, lambda it: quoted.format(sign=it[0]) if it[0] in ours else it[0], words
        )

    def standard(self, typed: str) -> str:
        """The reader takes every notation's signs and digits, but a comma could be two things."""
        return re.sub(_DECIMAL_COMMA, r"\1.\2", typed) if self._point == "," else typed


NOTATIONS = {
    "standard": Notation(),
    "comma": Notation({".": ","}),
    "cross-colon": Notation({"÷": ":", ".": ","}),
    "dot-colon": Notation({"×": "·", "÷": ":", ".": ","}),
    "arabic-indic": Notation(dict(zip("0123456789.", "٠١٢٣٤٥٦٧٨٩٫", strict=True))),
}
