"""What careless fingers, a broken page or a bad disk might come up with."""

from copy import deepcopy

from mathgames_widgets.arithmetic.symbols import SPELLINGS

ODD = [*"□?_.,;|{}%\\^²½é\0\n\t\u200b\u202e\ufeff\ud83d\udc00", "⁄", "⁄0", "<b>", "{0}", "1e9"]
PIECES = [*SPELLINGS, *ODD, *"0123456789+−×÷=() " * 4]
VALUES = [
    *[None, True, False, -1, 0, 1, 2, 7, 99, 10**30, 1.0, 1.5, float("nan"), float("inf")],
    *["", "x" * 900, "\ud83d", "clock", "chance", "anyone", "odds", "game", "summary", "tie"],
    *[[], [[]], [0, 0], [1, 2, 3], ["1"], [None], {}, {"a": 1}, {"\ud83d": 1}, "9" * 100_000],
]


def number(chance):
    digits = chance.choice([1] * 12 + [2] * 5 + [3, 4, 30, 240])
    plain = str(chance.randrange(10**digits))
    return chance.choice([plain] * 12 + [f"−{plain}", f"(−{plain})", f"{plain}⁄3", "0", "07"])


def expression(chance, numbers):
    if numbers == 1:
        return number(chance)
    cut = chance.randrange(1, numbers)
    sides = expression(chance, cut), expression(chance, numbers - cut)
    text = chance.choice(["+", " − ", " × ", "÷"]).join(sides)
    return f"({text})" if chance.random() < 0.3 else text


def spoilt(chance, text):
    for _ in range(chance.choice([0, 1, 1, 1, 2, 5])):
        place = chance.randint(0, len(text))
        new = chance.choice(["", *[chance.choice(PIECES)] * 4, text[place // 2 : place]])
        text = text[:place] + new + text[place + chance.randrange(3) :]
    return text


def text(chance):
    """Mostly mathematics, some of it spoilt, and now and then as long as it may be."""
    if chance.random() < 0.01:
        piece = chance.choice(["1+", "9×", "2÷", "(1)", "1=", "1,", "9", "1=1,", "−1−", "1⁄7+"])
        return (piece * 500)[: chance.choice([100, 496])] + chance.choice(["1", "1=1", "1=□"])
    text = expression(chance, chance.choice([1, 1, 2, 2, 3, 3, 4, 7]))
    for _ in range(chance.choice([0, 0, 1, 1, 1, 2, 4])):
        part = chance.choice(["□", "□ + 1", *[expression(chance, chance.randint(1, 2))] * 6])
        text += chance.choice([" = "] * 6 + [", ", "<", " ≥ "]) + part
    return spoilt(chance, text) if chance.random() < 0.5 else text


def instead_of(chance, value):
    """Mostly something like the value, which gets further into the code than pure junk."""
    if chance.random() < 0.4:
        return chance.choice(VALUES)
    if isinstance(value, str):
        return spoilt(chance, value) if chance.random() < 0.6 else text(chance)
    if isinstance(value, int):
        return chance.choice([value + 1, value - 1, -value, 0, value * 10, float(value), not value])
    if isinstance(value, list) and value:
        return chance.choice([value[1:], value[:-1], value * 2, value[::-1], value[:1], value * 99])
    return chance.choice(VALUES)


def damage(chance, whole):
    """Change or drop one part, at any depth, of a list or a dict."""
    part = whole
    while True:
        key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (part[key] and isinstance(part[key], dict | list)) or chance.random() < 0.15:
            break
        part = part[key]
    if chance.random() < 0.1:
        del part[key]
    else:
        part[key] = deepcopy(instead_of(chance, part[key]))
