"""What holds for every method, on steps of every family. Lines are worked by Python itself."""

import re
from base64 import b64encode
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pytest

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.ways.alike import like
from mathgames_widgets.arithmetic.ways.choosing import every_method
from mathgames_widgets.arithmetic.ways.marks import HIGH, SMALLEST, WIDE, Box, Label, set_out, width
from mathgames_widgets.arithmetic.ways.way import MOST_LINES
from tests.ways.reading import NUMBER, amounts, labels, value
from tests.ways.steps import AWKWARD, every_small_step, steps

each_method = pytest.mark.parametrize("name", every_method())


@cache
def all_steps():
    return [*(step for family in AWKWARD for step in steps(family)), *every_small_step()]


@cache
def all_ways():
    return [way for step in all_steps() for way in step.ways]


def ways_of(name):
    found = [way for way in all_ways() if way.name == name]
    assert len(found) >= 5, "add some steps that suit it to tests/ways/steps.py"
    return found


@each_method
def test_every_line_is_true_and_the_last_arrives(name):
    for way in ways_of(name):
        assert 1 <= len(way.lines) <= MOST_LINES, way.step
        for line in way.lines:
            left, right = line.split(" = ")
            assert value(left) == value(right), (way.step, line)
            assert explain(line).value is True, line
        assert way.small_steps[-1].answer == way.step.result, way.step


def figures(number):
    return [int(digit) for digit in re.sub(r"\D|0", "", number)]


def hardness(text):
    """What a sum asks of a child, the weightiest first: parts of a whole, minus signs, × and ÷,
    the digits that must be worked with, and how large those are."""
    written, signs = re.findall(NUMBER, text), re.findall(" ([+−×÷]) ", text)
    minuses, negative = len(re.findall(r"−\d", text)), value(text) < 0
    if not signs:
        return ()
    bottoms = {each.split("⁄")[1] for each in written if "⁄" in each}
    if bottoms and signs in (["+"], ["−"]):  # wholes are pieces of another size
        bottoms |= {"1" for each in written if not re.fullmatch(r"\d+⁄\d+", each)}
    parts = any(re.search("[.⁄]", each) for each in written)
    rank = 2 if "÷" in signs else "×" in signs
    numbers = [figures(each) for each in written]
    worked = min(numbers, key=lambda each: (len(each), sum(each)))
    if signs == ["−"]:
        worked = numbers[1]
    if signs == ["÷"]:
        # What is left over from whole numbers is only written down, over the divisor.
        worked = figures(str(value(text) if parts else int(value(text)))) * len(numbers[1])
    return (
        parts * (1 + ("÷" in signs) + (len(bottoms) > 1)),
        bool(minuses or negative),
        rank,
        minuses,
        negative,
        len(worked),
        sum(worked) if len(worked) < 2 and not rank else sum(map(len, numbers)),
        sum(map(sum, numbers)),
        len("".join(written)),
    )


def is_at_zero(text):
    """Reaching zero, or naming the place that is so far below it, takes no working."""
    return not value(text) or re.fullmatch(f"0 − ({NUMBER})", text)


@each_method
def test_each_line_is_easier_than_the_step(name):
    for way in ways_of(name):
        if way.step.undoes:  # there is no gap in a plain sum
            assert all(each.asked.endswith("□") for each in way.small_steps), way.step
            continue
        if len(way.lines) == 1:  # a fact, which is read off its picture
            assert len(way.frames[0]) >= 3, way.step
            continue
        # Counting up to a round number, or adding up such jumps, is easier than any taking away.
        # Where the step is only written another way, it is that way which must be easier.
        sides = (line.split(" = ") for line in way.lines)
        sums = [
            b if a == str(way.step) and hardness(b) else max(a, b, key=hardness) for a, b in sides
        ]
        if way.step.sign == "−":
            sums = ["0" if re.fullmatch(r"\d+( \+ \d+)+", each) else each for each in sums]
        if min(way.step.a, way.step.b, way.step.result) < 0:
            sums = ["0" if is_at_zero(each) else each for each in sums]
        last, step = way.small_steps[-1], str(way.step)
        if re.fullmatch(r"\d+⁄\d+ = □", last.asked):  # it only makes the answer simpler
            last = way.small_steps[-2]
            sums.pop()
        if last.asked == f"{step} = □":  # "So 4 × 50 is…", when all the work is done
            sums.pop()
        assert all(hardness(each) < hardness(step) for each in sums), (step, way.lines)


@each_method
def test_the_picture_shows_the_numbers_of_the_lines_and_moves_with_them(name):
    for way in ways_of(name):
        shown = amounts(*(text for frame in way.frames for text in labels(frame)))
        assert amounts(*way.lines[:-1]) | amounts(way.small_steps[-1].asked) <= shown, way.step
        assert all(a != b for a, b in zip(way.frames, way.frames[1:], strict=False)), way.step


@each_method
def test_no_answer_is_drawn_or_said_before_it_is_asked_for(name):
    for way in ways_of(name):
        known = amounts(str(way.step)) | set(range(11))
        for asked, frame in zip(way.small_steps, way.frames, strict=False):
            known |= amounts(asked.asked)
            seen = amounts(str(asked.says), *labels(frame))
            assert abs(asked.answer) not in seen - known, (way.step, asked.asked)
            known |= amounts(asked.line)


def boxes(frame):
    for mark in frame.values():
        for piece in set_out(mark) if isinstance(mark, Label) else ():
            if isinstance(piece, Label):
                wide = width(piece.words, piece.size)
                left = mark.x + piece.x - wide * {"start": 0, "middle": 0.5, "end": 1}[piece.align]
                top = mark.y + piece.y - 0.4 * piece.size
                yield piece, (left, top, left + wide, top + 0.8 * piece.size)


@each_method
def test_all_is_in_the_frame_and_can_be_read(name):
    for way in ways_of(name):
        for frame in way.frames:
            texts = list(boxes(frame))
            shapes = [
                (m.x, m.y, m.x + m.wide, m.y + m.high) for m in frame.values() if type(m) is Box
            ]
            points = [(mark.x, mark.y) * 2 for mark in frame.values()]
            for left, top, right, bottom in [*(box for _, box in texts), *shapes, *points]:
                assert 0 <= left <= right <= WIDE, way.step
                assert 0 <= top <= bottom <= HIGH, way.step
            assert all(piece.size >= 0.8 * SMALLEST for piece, _ in texts), way.step
            for (one, a), (other, b) in combinations(texts, 2):
                apart = a[2] <= b[0] + 1 or b[2] <= a[0] + 1 or a[3] <= b[1] or b[3] <= a[1]
                assert apart, (way.step, one.words, other.words)
            assert len(frame) <= 220, way.step


@each_method
def test_it_draws_itself_and_can_be_followed_by_ear(name):
    for way in ways_of(name)[:20]:
        assert ElementTree.fromstring(way._repr_svg_()).get("aria-label")
        assert b64encode(way.picture().encode()).decode() in way._repr_html_()
    for way in ways_of(name):
        assert all(0 < len(str(each.says)) <= 110 for each in way.small_steps), way.step


@each_method
def test_a_like_example_goes_the_same_way_to_another_answer(name):
    some = ways_of(name)[:: max(1, len(ways_of(name)) // 12)]
    found = [(way, other) for way in some if (other := like(way))]
    assert len(found) >= len(some) / 2
    for way, other in found:
        assert other.name == name
        assert other.small_steps[-1].answer != way.step.result
        assert all(explain(line).value is True for line in other.lines)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((text, "columns") for text in ("93 − 79", "302 − 148", "58 − 23", "36 + 47", "91 + 35")),
        ("43 × 4", "equal_groups"),
        ("5 × (−3)", "carry_on_a_pattern"),
        ("3 − 2⁄4", "cut_alike"),
    ],
)
def test_a_like_example_has_the_same_kinds_of_small_step(text, name):
    mine = next(way for way in explain(text).steps[0].ways if way.name == name)
    assert re.sub(r"\d+", "#", str(like(mine))) == re.sub(r"\d+", "#", str(mine))
    assert len(str(like(mine).step)) == len(str(mine.step))
