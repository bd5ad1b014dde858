"""The strands' titles, apart from their skills, so that a form can offer them and load none."""

from ..language.phrases import _

TITLES = {
    "adding": _("Adding and taking away"),
    "multiplying": _("Multiplying and dividing"),
    "fractions": _("Fractions"),
    "decimals": _("Decimals"),
    "negatives": _("Negative numbers"),
    "reasoning": _("Gaps, order and chance"),
}
