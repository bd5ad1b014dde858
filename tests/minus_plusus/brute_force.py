"""Every ordering of the dice, tried one by one. It shares nothing with the solver."""

import operator
import re
from fractions import Fraction
from itertools import permutations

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
                ):
                    text = left + relation + right
                    has_sign = relation != "=" or not row.isdigit()
                    if has_sign and (not two_digit or re.search("[0-9]{2}", text)):
                        yield text
