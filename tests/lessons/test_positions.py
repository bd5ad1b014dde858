"""Seeded positions, judged by brute force that shares nothing with the solvers."""

import random
import re
from fractions import Fraction
from functools import cache
from itertools import permutations, product

import pytest
from IPython.core.interactiveshell import InteractiveShell

from mathgames_widgets import Position
from tests.lessons.plainly import CHANGES, holds, worth

TRIES = 30


def rows(dice, relation):
    """Every row that the dice can be laid in, with the dice that it uses."""
    faces = dice.split()
    sides = {
        "".join(laid)
        for size in range(1, len(faces))
        for laid in permutations(faces, size)
        if re.fullmatch(r"(0|[1-9]\d*)(\D(0|[1-9]\d*))*", "".join(laid))
    }
    worths = {side: value for side in sides if (value := worth(side)) is not None}
    by_worth = {}
    for side, value in worths.items():
        by_worth.setdefault(value if relation == "=" else None, []).append(side)
    for group in by_worth.values():
        for left, right in product(group, repeat=2):
            if uses(left + right, faces) and (relation == "=" or worths[left] < worths[right]):
                yield left, right


def uses(row, faces):
    return all(row.count(face) <= faces.count(face) for face in row if face not in " =")


def left_to_right(side):
    return worth("(" * len(re.findall(r"\d+", side)) + re.sub(r"(\d+)", r"\1)", side))


def carries_a_ten(left, right):
    ones = sum(int(number[-1]) for number in re.findall(r"\d+", left))
    return bool(re.fullmatch(r"[\d+]+=\d\d", f"{left}={right}")) and ones >= 10


def lines(cards, target, sizes=(3,)):
    """Every line of cards that makes the target in whole numbers."""
    for size in sizes:
        for laid, signs in product(permutations(cards, size), product("+−×÷", repeat=size - 1)):
            parts = [str(laid[0]), *(f"{s}{card}" for s, card in zip(signs, laid[1:], strict=True))]
            forms = ["".join(parts)]
            if size == 3:
                (a, b, c), (s, t) = laid, signs
                forms += [f"({a}{s}{b}){t}{c}"] * (s != "÷" or a % b == 0)
                forms += [f"{a}{s}({b}{t}{c})"] * (t != "÷" or b % c == 0)
            yield from (form for form in forms if worth(form) == target)


def numbers(text):
    return [int(word) for word in re.findall(r"-?\d+", text.replace("−", "-"))]


def landings(given):
    (blue, red), (a, b, c, d) = numbers(given["cards"]), numbers(given["rolls"])
    return blue + a + b, red + c + d


def what_equals_means(given, got):
    dice = given["dice"]
    suits = any(re.fullmatch(r"[\d+]*\+\d+=[\d+]*\+\d+", "=".join(row)) for row in rows(dice, "="))
    if got:
        assert all("+" in side for side in str(got.ways[0]).split("="))
        a, b, c = numbers(got.guess)
        assert 0 < a + b - c != a + b
        assert uses(f"{a}{b}{c}", dice)
    return suits


def tens_and_ones(given, got):
    if got:
        assert carries_a_ten(*str(got.ways[0]).replace(" ", "").split("="))
        one, other = got.guess.split(" = ")
        assert one == other[::-1] != other
        assert uses(one, given["dice"])
    return any(carries_a_ten(*row) for row in rows(given["dice"], "="))


def greater_and_less(given, got):
    dice = given["dice"]
    if got:
        long, short = got.guess.split(" □ ")
        assert worth(long) < worth(short)
        assert uses(short, dice)
        assert uses(long.replace("+", ""), dice)
    return any(len(left + right) == len(dice.split()) for left, right in rows(dice, "<"))


def which_sign_goes_first(given, got):
    def tricky(row):
        return any(worth(side) != left_to_right(side) for side in row)

    if got:
        assert tricky(str(got.ways[0]).split("="))
        assert tricky([got.guess])
    found = rows(given["dice"], "=")
    return any(tricky(row) and re.search(r"\d\d", " ".join(row)) for row in found)


def fact_families(given, got):
    (red,), blues, reds = (numbers(given[name]) for name in ("red_card", "blue_hand", "red_hand"))
    pairs = [sorted((red, card)) for card in blues]
    families = {(part, whole // part, whole) for part, whole in pairs if whole % part == 0}
    if got:
        facts = {(*sorted([*numbers(fact), worth(fact)]),) for fact in got.facts}
        assert facts == {(*sorted(family),) for family in families}
        assert set(got.answers) == {answer for _, answer, _ in families}
        assert red in numbers(got.guess)
    return any(
        1 not in family and not re.search("[+−]", line)
        for family in families
        for line in lines(reds, family[1], (2, 3))
    )


def working_back(given, got):
    cards, target = numbers(given["cards"]), int(given["target"])
    if got:
        few, goal, last = got.guess
        assert goal != target
        assert set(few) <= set(cards)
        others = [card for card in few if card != last]
        for line in lines(few, goal, (1, 2, 3)):
            assert line.replace("(", "").replace(")", "") in [
                f"{a}×{b}−{last}" for a, b in permutations(others)
            ]
    return any(lines(cards, target)) and not any(lines(cards, target, (1, 2)))


def brackets(given, got):
    cards, target = numbers(given["cards"]), int(given["target"])
    found = list(lines(cards, target, (1, 2, 3)))
    if got:
        assert all(worth(row) != target for row in got.bare)
        left, right = map(worth, got.guess.split("="))
        assert left > right > 0
    return bool(found) and all("(" in line for line in found)


def same_or_different(given, got):
    cards, target = numbers(given["cards"]), int(given["target"])
    if got:
        assert worth(got.guess[0]) == worth(got.guess[1]) > 0
    others = dict(zip(map(str, cards), ("101", "1009", "10007"), strict=True))
    changed = (re.sub(r"\d+", lambda card: others[card[0]], line) for line in lines(cards, target))
    return len(set(map(worth, changed))) > 1


def below_zero(given, got):
    blue, red = landings(given)
    if got:
        assert got.landings == (blue, red)
    return len(set(numbers(given["cards"]))) == 2 and blue != red and max(blue, red) < 0


def across_zero(given, got):
    blue, red = landings(given)
    if got:
        start, dice = got.guess
        assert start + sum(dice) > 0
        assert (start, start + sum(dice)) not in zip(got.cards, (blue, red), strict=True)
    return blue != red and max(blue, red) > 0


def taking_away(given, got):
    (blue, red), (a, b, c, d) = numbers(given["cards"]), numbers(given["rolls"])
    ends = blue - a - b, red - c - d
    if got:
        start, fall = got.guess
        assert got.landings == ends
        assert 0 > start - fall not in [ends[[blue, red].index(start)]]
    return ends[0] != ends[1] and min(ends) < 0


def taking_away_a_negative(given, got):
    (blue, red), (a, b, c, d) = numbers(given["cards"]), numbers(given["rolls"])
    if got:
        assert got.moves == [(blue, a), (blue + abs(a), b), (red, c), (red + abs(c), d)]
        assert worth(got.guess) > red
    return blue + abs(a) + abs(b) != red + abs(c) + abs(d) and max(min(a, b), min(c, d)) < 0


def multiplied(given, got):
    """The red card, Blue's cards, and whether Red can make one of their products."""
    (red,), blues, reds = ([*map(worth, cards.split())] for cards in given.values())
    products = {red * card for card in blues}
    made = products & {a * b for a, b in permutations(reds, 2)}
    if got:
        assert set(map(worth, got.facts)) == products
        assert {worth(str(way)) for found in got.ways for way in found} == made
        assert worth(got.guess[0]) == red * got.guess[1] not in products
    return red, blues, bool(made)


def sign_of_a_product(given, got):
    red, blues, made = multiplied(given, got)
    return made and red < 0 and min(blues) < 0 < max(blues)


def parts_of_parts(given, got):
    red, blues, made = multiplied(given, got)
    return made and red < 1 and min(blues) < 1


def adding_fractions(given, got):
    parts = [card for card in given["cards"].split() if "/" in card]
    sums = {worth(f"{a}+{b}") for a, b in permutations(parts, 2) if a[-1] != b[-1]}
    if got:
        assert worth(got.guess) in sums - {got.target}
    return len(sums) > 1 and worth(given["target"]) in sums


def two_steps_back(given, got):
    cards, target = numbers(given["cards"]), int(given["target"])
    for gap in got.gaps if got else ():
        assert any(holds(gap.replace("□", f"({card})")) for card in cards)
        assert re.search("[×÷]", gap)
        assert re.search(" [+−] ", gap)
    # One way may be written in several orders, which make the same of any other cards.
    others = dict(zip(cards, (101, 1009, 10007, 100003), strict=True))
    orders = [order for signs in product("×÷", "+−") for order in (signs, signs[::-1])]
    ways = {
        worth(f"(({others[a]}){s}({others[b]})){t}({others[c]})")
        for (a, b, c), (s, t) in product(permutations(cards, 3), orders)
        if worth(f"(({a}){s}({b})){t}({c})") == target and (s != "÷" or a % b == 0)
    }
    return len(ways) > 1


def two_dice(given, got):
    out = [int(given["card"]) + a + b >= 0 for a, b in product(range(1, 7), repeat=2)]
    return 0 < Fraction(sum(out), len(out)) < 1


def bigger_card(given, got):
    one, other = numbers(given["cards"])
    if got:
        assert got.cards == (min(one, other), max(one, other))
    return one * other < 0


@cache
def own(lesson):
    return str(Position(lesson))


@pytest.mark.parametrize("lesson", CHANGES)
def test_a_position_is_taken_just_when_it_carries_the_lesson(lesson):
    chance, position, taken = random.Random(lesson), Position(lesson), set()
    for _ in range(TRIES):
        given = CHANGES[lesson](chance)
        notice = position.change(**given)
        got = None if notice else position
        assert globals()[lesson.replace("-", "_")](given, got) == (not notice), (given, notice)
        for way in getattr(got, "ways", ()) if "dice" in given else ():
            assert len({*map(worth, str(way).split("="))}) == 1
            assert uses(str(way), given["dice"])
        if notice:
            assert re.fullmatch(r"[^.]+\.", repr(notice))
            assert str(position) == own(lesson)
        taken.add(not notice)
    assert taken == {True, False}


@pytest.mark.parametrize(
    ("lesson", "given", "cause"),
    [
        ("brackets", {"cards": "2 3 four"}, "“four” is not one"),
        ("brackets", {"cards": "2 3"}, "cards needs 3 to 7 numbers, and has 2."),
        ("brackets", {"target": "2.5"}, "“2.5” is not one"),
        ("brackets", {"target": ""}, "target needs 1 number, and has 0."),
        ("brackets", {"target": "999"}, "No three of the cards 2, 3, 4 and 7 make 999."),
        ("brackets", {"target": "14"}, "makes 14 with no brackets."),
        ("brackets", {"card": "2 3 4"}, "Did you mean 'cards'?"),
        ("working-back", {"cards": "7 7 7", "target": "42"}, "three different cards"),
        ("fact-families", {"blue_hand": "4 4 4 4 4 4 4"}, "only 6 of the green 4."),
        ("across-zero", {"rolls": "5 3 3 7"}, "from 1 to 6, and “7” is not one."),
        ("across-zero", {"cards": "6 7"}, "from −10 to −1, and “6” is not one."),
        ("bigger-card", {"cards": "0 2"}, "One card must be negative and one positive"),
        ("two-dice", {"card": None}, "“None” is not one"),
        ("tens-and-ones", {"dice": "1 2 3 plus"}, "These are not dice"),
        ("tens-and-ones", {"dice": "1 2 3 4 5 6 7 8 9 +"}, "room for 9 dice"),
        ("tens-and-ones", {"dice": 1234}, "in quotes"),
        ("greater-and-less", {"dice": "1 2 3 + <"}, "leave out <."),
        ("what-equals-means", {"dice": "1 2 3 4 5 + + +"}, "1 to 2 yellow signs"),
        ("what-equals-means", {"dice": "0 0 1 1 + +"}, "three dice that are more than 0."),
        ("which-sign-goes-first", {"dice": "1 2 3 4 + −"}, "a × or a ÷."),
    ],
)
def test_a_refusal_names_its_cause(lesson, given, cause):
    assert cause in repr(Position(lesson).change(**given))


@pytest.mark.parametrize("cards", ["−9 −8", "-9,-8", "(–9, –8)", [-9, -8], " －9　－8 "])
def test_cards_can_be_typed_in_any_usual_way(cards):
    position = Position("below-zero")
    assert position.change(cards=cards) is None
    assert position.cards == (-9, -8)


def test_a_refused_target_comes_with_some_that_would_do():
    cards = "2 4 5 7"
    notice = Position("brackets").change(cards=cards, target="14")
    suit = [n for n in range(1, 101) if brackets({"cards": cards, "target": n}, None)]
    assert numbers(str(notice.instead).partition(".")[0]) == suit[:5]


def test_what_was_typed_stays_text():
    notice = Position("two-dice").change(card="<b>7")
    assert "&lt;b&gt;7" in notice._repr_html_()


@pytest.fixture
def shell():
    yield InteractiveShell.instance()
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    "typed", ['(card="-9)', "(card=“-9”)", '(card="-9"', "(card=nine)", '("-9")', '(card "-9")']
)
def test_a_line_that_python_cannot_read_stops_nothing(shell, typed):
    shell.run_cell('from mathgames_widgets import Position\nposition = Position("two-dice")')
    assert shell.run_cell('# Change it\nposition.change(card="-8")').result is None
    assert shell.user_ns["position"].card == -8
    ran = shell.run_cell(f"# Change it\nposition.change{typed}")
    assert ran.success
    assert "For the teacher" in ran.result._repr_html_()
    assert shell.user_ns["position"].card == -7
    assert not shell.run_cell('print("another cell)').success
