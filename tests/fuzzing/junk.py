"""What careless fingers, a broken page or a bad disk might come up with."""

import json
import sqlite3
import zlib
from contextlib import closing, suppress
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


def bruised(chance, data):
    """With a few bytes changed, added or dropped, or broken off."""
    for _ in range(chance.choice([1, 1, 2, 5])):
        place = chance.randint(0, len(data))
        new = chance.choice([b"", chance.randbytes(1), *(bytes([mark]) for mark in b',;\t"\n[=')])
        data = data[:place] + new + data[place + chance.choice([0, 1, 1, 9, len(data)]) :]
    return data


def damaged_json(chance, data):
    """Mostly still JSON, so that the damage gets past the parser."""
    if chance.random() < 0.15:
        return bruised(chance, data)
    whole = [json.loads(data)]
    lists = (
        [each for each in whole[0].values() if type(each) is list] if type(whole[0]) is dict else []
    )
    damage(chance, chance.choice([whole, *filter(None, lists)]))
    return json.dumps(whole[0]).encode() if whole else b""


def damage_pages(chance, path):
    """As a bad disk or half a copy leaves a database: all that follows stays in its place."""
    data = bytearray(path.read_bytes())
    used = [place for place, byte in enumerate(data) if byte]
    for place in chance.sample(used, chance.choice([1, 1, 3, 20])):
        data[place] ^= 1 << chance.randrange(8)
    page = 4096 * chance.randrange(len(data) // 4096)
    blank = data[:page] + bytes(4096) + data[page + 4096 :]
    path.write_bytes(chance.choice([data] * 8 + [blank, data[:page]]))


def damage_a_row(chance, path):
    """The database itself stays sound."""
    with closing(sqlite3.connect(path)) as db, db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = [(t, *row) for (t,) in tables for row in db.execute(f"SELECT rowid, * FROM {t}")]
        table, number, *cells = chance.choice(rows)
        names = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        place = chance.choice([-1, chance.randrange(len(cells))])
        if chance.random() < 0.15:
            db.execute(f"DELETE FROM {table} WHERE rowid = ?", [number])
        else:
            change = f"UPDATE OR IGNORE {table} SET {names[place]} = ? WHERE rowid = ?"
            db.execute(change, [_cell(chance, cells[place]), number])


def _cell(chance, cell):
    if chance.random() < 0.85:
        with suppress(zlib.error, TypeError):
            return zlib.compress(damaged_json(chance, zlib.decompress(cell)))
        with suppress(ValueError, AttributeError):
            data = damaged_json(chance, cell if type(cell) is bytes else cell.encode())
            return data if type(cell) is bytes else data.decode(errors="replace")
    return chance.choice([None, 0, -1, 1.5, 2**62, "", "a", b"", b"\xff", str(cell)[:-1]])
