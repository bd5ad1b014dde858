"""Code that was written for a release gives the same results."""

import doctest
import io
import re
from contextlib import redirect_stdout

import ipywidgets
import pytest

from tests.release import cells, frozen
from tests.release.surface import widgets


@pytest.mark.parametrize(("release", "notebook", "stored"), frozen.entries("notebooks.json"))
def test_a_notebook_shows_the_same(release, notebook, stored):
    names = {}
    for code, shown in stored:
        assert cells.shown(cells.run(code, names)) == shown, code


@pytest.mark.parametrize(("release", "page", "text"), frozen.entries("manual.json"))
def test_the_manuals_examples_give_the_same(release, page, text):
    names, examples = {}, doctest.DocTestParser().get_examples(text)
    assert examples
    for example in examples:
        code = compile(example.source, page, "single")
        if example.exc_msg:  # the manual promises a ValueError, and not where its class lives
            words = example.exc_msg.partition(": ")[2].strip()
            with pytest.raises(ValueError, match=f"^{re.escape(words)}$"):
                exec(code, names)
        else:
            with redirect_stdout(io.StringIO()) as printed:
                exec(code, names)
            assert printed.getvalue() == example.want, example.source


CORRECTED = {
    # These are work for a child of 6 or 7, and the first release gave them levels 5 and 4.
    "minus_plusus.puzzle('missing', statement='8 + 4 = □ + 5')": {"it.level": ("int", "1")},
    "minus_plusus.puzzle('true_or_false', statement='8 + 4 = 12 + 5')": {"it.level": ("int", "1")},
}


@pytest.mark.parametrize(("release", "code", "stored"), frozen.entries("attributes.json"))
def test_attributes_keep_their_types_and_values(release, code, stored):
    names = {}
    exec("import sympy\nfrom mathgames_widgets import *", names)
    names["it"] = eval(code, names)
    for expression, (kind, text) in (stored | CORRECTED.get(code, {})).items():
        value = eval(expression, names)
        assert type(value).__name__ == kind, expression  # not a subclass, nor a look-alike
        assert text is None or repr(value) == text, expression  # None: the words may change


@pytest.mark.parametrize("name", widgets())
def test_a_widget_is_an_ipywidget(name):
    widget, choice = widgets()[name](), ipywidgets.Dropdown(options=["large", "normal"])
    assert ipywidgets.HBox([widget]).get_state()["children"] == [f"IPY_MODEL_{widget.model_id}"]
    assert cells.shown(widget) == {"text": repr(widget), "live": True, "still": True}
    ipywidgets.link((choice, "value"), (widget, "size"))
    assert widget.size == "large"
    widget.size = "normal"
    assert choice.value == "normal"
    link = ipywidgets.jslink((widget, "size"), (ipywidgets.Text(), "value"))
    assert link.get_state()["source"] == [f"IPY_MODEL_{widget.model_id}", "size"]


@pytest.mark.parametrize(
    ("name", "trait", "one", "other"),
    [("Dice", "value", (1, 2), (6, 5)), ("NumberLine", "value", -3, 4), ("Steps", "step", 1, 2)],
)
def test_a_value_can_be_linked_in_python_and_in_the_browser(name, trait, one, other):
    first, second = widgets()[name](), widgets()[name]()
    ipywidgets.link((first, trait), (second, trait))
    setattr(first, trait, one)
    assert getattr(second, trait) == one
    ipywidgets.jslink((first, trait), (second, trait))  # refuses a trait that is not synced
    second.set_state({trait: list(other) if isinstance(other, tuple) else other})  # as JSON comes
    assert getattr(first, trait) == other
