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


def test_the_widest_line_has_a_small_still():
    assert len(NumberLine(-(10**6), 10**6).add(999_999)._still()) < 10_000


@pytest.mark.parametrize(
    ("make", "error", "says"),
    [
        (lambda: NumberLine(5, 5), ValueError, "max must be a whole number from 6"),
        (lambda: NumberLine(0, 10**7), ValueError, "to 1,000,000"),
        (lambda: NumberLine(value=0.5), TypeError, "whole number"),
        (lambda: setattr(NumberLine(), "value", 11), ValueError, "from -10 to 10"),
        (lambda: NumberLine().subtract(11), ValueError, "0 − 11 = −11, which is off this line"),
        (lambda: [line.add(0) for line in [NumberLine()] * 21], ValueError, "at most 20 jumps"),
    ],
)
def test_a_wrong_argument_says_what_would_work(make, error, says):
    with pytest.raises(error, match=says):
        make()
