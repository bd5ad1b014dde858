"""Every ordering of the dice, tried one by one. It shares nothing with the solver."""

import operator
import re
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import prod

HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
NUMBER = "(?:0|[1-9][0-9]*)"
SIDE = re.compile(f"{NUMBER}(?:[+−×÷]{NUMBER})*")


def terms(side):
    return [
        (sign, [(by, int(number)) for by, number in re.findall("([×÷])([0-9]+)", "×" + term)])
        for sign, term in re.findall("([+−])([^+−]+)", "+" + side)
    ]


def steps(side):
    """Every value met while working the side; the last is its own."""
    total, met = Fraction(0), []
    for sign, factors in terms(side):
        product = Fraction(1)
        for by, number in factors:
            product = product * number if by == "×" else product / number
            met.append(product)
        total += product if sign == "+" else -product
        met.append(total)
    return met


def identity(statement):
    left, relation, right = re.split("([=<>≤≥])", statement.replace(" ", ""))
    sides = [
        tuple(sorted((sign, tuple(sorted(factors))) for sign, factors in terms(side)))
        for side in (left, right)
    ]
    return tuple(sorted(sides) if relation == "=" else sides)


def is_gentle(statement):
    sides = re.split("[=<>≤≥]", statement.replace(" ", ""))
    return all(step >= 0 and step.denominator == 1 for side in sides for step in steps(side))


def _sides(faces, begun=""):
    """Each different side, with the dice that it leaves. A row that cannot be mended stops."""
    for face in dict.fromkeys(faces):
        row, left = begun + face, faces.replace(face, "", 1)
        if SIDE.fullmatch(row) and "÷0" not in row:
            yield row, left
            yield from _sides(left, row)
        elif SIDE.fullmatch(row + "1") and "÷0" not in row:
            yield from _sides(left, row)


def _value(side):
    """The last of `steps`, kept in whole numbers for as long as may be."""
    total = 0
    for sign, factors in terms(side):
        top = prod(number for by, number in factors if by == "×") * (1 if sign == "+" else -1)
        bottom = prod(number for by, number in factors if by == "÷")
        total += Fraction(top, bottom) if top % bottom else top // bottom
    return total


def quick_statements(faces, relation, two_digit):
    """The same as `statements`, which the benchmark times, in a fraction of the time."""
    value, holds = cache(_value), HOLDS[relation]
    sides = cache(lambda faces: [(side, value(side)) for side, _ in _sides(faces)])
    for left, spare in _sides("".join(sorted(faces))):
        for right, worth in sides(spare):
            if holds(value(left), worth) and _legal(left, relation, right, two_digit):
                yield left + relation + right


def _legal(left, relation, right, two_digit):
    has_sign = relation != "=" or not (left + right).isdigit()
    return has_sign and (not two_digit or re.search("[0-9]{2}", left + relation + right))


def statements(faces, relation, two_digit):
    """Every true and legal way to lay the dice out, repeats included."""
    values = {}
    for size in range(1, len(faces)):
        for side in set(map("".join, permutations(faces, size))):
            if SIDE.fullmatch(side) and "÷0" not in side:
                values[side] = steps(side)[-1]
    for size in range(2, len(faces) + 1):
        for row in set(map("".join, permutations(faces, size))):
            for cut in range(1, size):
                left, right = row[:cut], row[cut:]
                if (
                    left in values
                    and right in values
                    and HOLDS[relation](values[left], values[right])
                    and _legal(left, relation, right, two_digit)
                ):
                    yield left + relation + right
