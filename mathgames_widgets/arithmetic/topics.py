"""The methods by topic, each worked on its own example."""

from functools import lru_cache

from ..language.phrases import _
from .explanation import explain
from .ways.choosing import every_method, way
from .ways.renaming import has_fraction
from .ways.way import Calculation, Way

TOPICS = {
    "adding": _("Add and take away"),
    "times": _("Multiply and divide"),
    "negatives": _("Negative numbers"),
    "fractions": _("Fractions"),
    "gaps": _("Gaps"),
}


@lru_cache(len(TOPICS))
def examples(topic: str) -> list[Way]:
    """The smallest numbers come first, much as a child meets them."""
    steps = {
        name: explain(method.EXAMPLE).steps[0].calculation
        for name, method in every_method().items()
    }
    ours = [way(name, step) for name, step in steps.items() if _topic(step) == topic]
    return sorted(ours, key=lambda each: (each.step.sign == "÷", len(str(each.step))))


def _topic(step: Calculation) -> str:
    if step.undoes:
        return "gaps"
    if min(step.a, step.b) < 0:
        return "negatives"
    if has_fraction(step):
        return "fractions"
    return "adding" if step.sign in "+−" else "times"
