"""Reads the lines and pictures of a way. Sums are worked by Python, and not by the package."""

import re
from fractions import Fraction

from mathgames_widgets.arithmetic.ways.marks import Label, text_of

NUMBER = r"\d+ \d+⁄\d+|\d+(?:[.⁄]\d+)?"


def amount(text):
    return sum(Fraction(part.replace("⁄", "/")) for part in text.split())


def value(text):
    text = re.sub(NUMBER, lambda number: repr(amount(number[0])), text)
    return eval(text.translate(str.maketrans("−×÷", "-*/")), {"Fraction": Fraction})


def amounts(*texts):
    """The sizes of the numbers in them, with the tops and bottoms of their fractions."""
    found = re.findall(NUMBER, " | ".join(texts))
    parts = (part for each in found if "⁄" in each for part in re.split("[ ⁄]", each))
    return {amount(each) for each in (*found, *parts)}


def labels(frame):
    return [text_of(mark) for mark in frame.values() if isinstance(mark, Label)]
