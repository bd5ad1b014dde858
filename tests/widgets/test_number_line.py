import json
from fractions import Fraction

import ipywidgets
import pytest

from mathgames_widgets import NumberLine


def test_jumps_are_labelled_as_they_were_asked_for():
    line = NumberLine(value=-6).add(8).subtract(-3).add(-9).subtract(2)
    assert [(arc["to"], arc["label"]) for arc in line._scene["arcs"]] == [
        (2, "+ 8"),
        (5, "− (−3)"),
        (-4, "+ (−9)"),
        (-6, "− 2"),
    ]
    assert "− (−3) →" in line._still()
    line.clear()
    assert (line._scene["arcs"], repr(line)) == ([], "<NumberLine from −10 to 10: −6>")


def test_the_value_starts_near_zero_and_links():
    assert [NumberLine(*ends).value for ends in [(), (5, 9), (-9, -5)]] == [0, 5, -5]
    line, slider = NumberLine(), ipywidgets.IntSlider(min=-10)
    ipywidgets.link((line, "value"), (slider, "value"))
    line._obey({"do": "put", "value": -4})
    assert slider.value == -4
    slider.value = 7
    assert line.value == 7


@pytest.mark.parametrize(
    ("line", "value", "parts", "next_tick"),
    [
        (lambda: NumberLine(0, 1).add("1/2").add(Fraction(1, 3)), "5/6", 6, "1"),
        (lambda: NumberLine(0, 1, value="1/4", step="1/4"), "1/4", 4, "2⁄4"),
        (lambda: NumberLine(-3, 3).subtract("1 1/2").add("-1/4"), "-1 3⁄4", 4, "-1 2⁄4"),
        (lambda: NumberLine(-1, 1).add(0.1).add(0.2).subtract("0.7"), "-0.4", 10, "-0.3"),
        (lambda: NumberLine(0, 1, value=0.1 + 0.2), "0.3", 10, "0.4"),
        (lambda: NumberLine(0, 1, value=1 / 3), "1/3", 3, "2⁄3"),
        (lambda: NumberLine(0, 2, step=0.25, value=0.5), "0.5", 4, "0.75"),
        (lambda: NumberLine(0.5, 2.0), "0.5", 10, "0.6"),
    ],
)
def test_a_line_is_cut_to_hold_its_numbers(line, value, parts, next_tick):
    line = line()
    assert (str(line.value).replace("⁄", "/"), line._scene["cut"]["parts"]) == (
        value.replace("⁄", "/"),
        parts,
    )
    line._obey({"do": "put", "value": line._scene["value"] + 1})
    assert str(line.value).replace("⁄", "/") == next_tick.replace("⁄", "/")


def test_a_fraction_goes_to_the_browser_and_comes_back_exact():
    line = NumberLine(0, 1, value="1/3")
    assert json.loads(json.dumps(line.get_state()))["value"] == 1 / 3
    line.set_state({"value": 2 / 3})
    assert line.value == Fraction(2, 3)


def test_a_refused_jump_changes_nothing():
    line = NumberLine(0, 1, value="1/2")
    before = line._scene
    with pytest.raises(ValueError, match="off this line"):
        line.add("2/3")
    line.clear()
    assert line._scene["cut"] == before["cut"]


def test_tokens_are_drawn_and_said_and_their_names_stay_text():
    line = NumberLine(-1, 1, tokens={"<i>Ann": "-1/2", "Bo": "1/4"})
    assert line.value is None
    assert [(flag["at"], flag["number"]) for flag in line._scene["flags"]] == [
        (-2, "−1⁄2"),
        (1, "1⁄4"),
    ]
    assert line._scene["speech"] == (
        "A number line from −1 to 1, in steps of 1⁄4. <i>Ann is at −1⁄2. Bo is at 1⁄4."
    )
    assert "&lt;i&gt;Ann <b>−<sup>1</sup>⁄<sub>2</sub></b>" in line._still()
    assert repr(line.add("3/4")) == "<NumberLine from −1 to 1: 3⁄4, <i>Ann −1⁄2, Bo 1⁄4>"


def test_the_widest_line_has_a_small_still():
    assert len(NumberLine(-(10**6), 10**6).add(999_999)._still()) < 10_000


@pytest.mark.parametrize(
    ("make", "error", "says"),
    [
        (lambda: NumberLine(5, 5), ValueError, "max must be more than min, which is 5"),
        (lambda: NumberLine(0, 10**7), ValueError, "to 1,000,000"),
        (lambda: NumberLine(value="half"), TypeError, 'such as 3, 0.25 or "1/2", not .half'),
        (lambda: NumberLine(value="1/0"), TypeError, "must be a number"),
        (lambda: NumberLine(value=float("nan")), TypeError, "must be a number"),
        (lambda: NumberLine(value=True), TypeError, "must be a number"),
        (lambda: NumberLine(value=0.33333), ValueError, "at most 1,000 parts"),
        (lambda: NumberLine(value="1/37").add("1/41"), ValueError, "into 1,517 parts"),
        (lambda: NumberLine(step="2/3"), ValueError, "one whole into equal parts"),
        (lambda: NumberLine(step=0), ValueError, "one whole into equal parts"),
        (lambda: NumberLine(tokens=3), TypeError, "tokens must be a list"),
        (lambda: NumberLine(tokens=[11]), ValueError, "A token must be from -10 to 10"),
        (lambda: NumberLine(tokens={1: 1}), ValueError, "name is text"),
        (lambda: NumberLine(0, 1, value=1).add("1/4"), ValueError, "1 . 1⁄4 = 5⁄4, which is off"),
        (lambda: setattr(NumberLine(), "value", 11), ValueError, "from -10 to 10"),
        (lambda: NumberLine().subtract(11), ValueError, "0 − 11 = −11, which is off this line"),
        (lambda: [line.add(0) for line in [NumberLine()] * 21], ValueError, "at most 20 jumps"),
    ],
)
def test_a_wrong_argument_says_what_would_work(make, error, says):
    with pytest.raises(error, match=says):
        make()
