"""The sentences of Minus-Plusus that are said in several places, and its rules in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..arithmetic.expression import Exact
from ..language.phrases import Words, _, commas, joined, ngettext, side_by_side
from ..play.scene import duration
from .options import Options

if TYPE_CHECKING:
    from .state import Setting

VERSION_CHOICES = {
    "simplified": _("Simplified: + and −, from age 6"),
    "original": _("Original: + − × ÷, from age 8"),
    "inequalities": _("Inequalities: also < > ≤ ≥"),
}
MODE_CHOICES = {False: _("Race: be first to find one"), True: _("Dive-in: find the longest")}
PACE_CHOICES = {
    "usual": _("The usual time"),
    "slow": _("Three times as long"),
    "untimed": _("No clocks, and robots wait"),
}


LAID = _("{name} found {statement}, for {points}.")
EACH_DIE_ONCE = _("Use each die once at most. Digits side by side make one number.")
TWO_DIGIT_TIP = _("One number must have two digits.")


def points(number: int) -> Words:
    return ngettext("{n:,} point", "{n:,} points", number)


def time_given(seconds: float) -> Words:
    return _("You have {time}.", time=duration(seconds))


def false(left: Exact, relation: str, right: Exact) -> Words:
    says = {
        "=": _("Not yet. One side is {one} and the other is {other}. They must be the same."),
        "<": _("Not yet. {one} is not less than {other}."),
        ">": _("Not yet. {one} is not more than {other}."),
        "≤": _("Not yet. {one} is not less than or equal to {other}."),
        "≥": _("Not yet. {one} is not more than or equal to {other}."),
    }
    return says[relation].fill(one=left, other=right)


def not_so(relation: str) -> Words:
    """`false` without the sides' values, from which the answer could be copied."""
    says = {
        "=": _("Not yet. The two sides must be worth the same."),
        "<": _("Not yet. The left side must be less than the right."),
        ">": _("Not yet. The left side must be more than the right."),
        "≤": _("Not yet. The left side must not be more than the right."),
        "≥": _("Not yet. The left side must not be less than the right."),
    }
    return says[relation]


def rolled_again(reasons: Sequence[str], most_signs: int) -> Words:
    because = {
        "no_sign": _("there was no sign"),
        "many_signs": _("there were more than {most} signs", most=most_signs),
        "no_statement": _("nothing could be made"),
    }
    if not reasons:
        return ""
    *first, last = (because[reason] for reason in dict.fromkeys(reasons))
    if first:
        return _(
            "We rolled again, because {first} and then {last}.", first=commas(first), last=last
        )
    return _("We rolled again, because {why}.", why=last)


def badge(options: Options) -> Words:
    versions = {
        "simplified": _("Simplified"),
        "original": _("Original"),
        "inequalities": _("Inequalities"),
    }
    aim = _("dive-in") if options.dive_in else _("first to {goal}", goal=options.points_to_win)
    pace = {"slow": [_("more time")], "untimed": [_("no clocks")]}.get(options.pace, [])
    return side_by_side([versions[options.version], aim, *pace])


def rules(setting: Setting) -> list[Words]:
    options = setting.options
    lines: list[Words] = [
        _("Roll the dice. Use some of them to make something true, like 12 + 3 = 15."),
        EACH_DIE_ONCE,
    ]
    if options.version != "simplified":
        lines.append(_("× and ÷ come before + and −."))
    if options.version == "inequalities":
        lines.append(_("Use the sign that the blue die shows. You may turn it round."))
    if options.needs_two_digits("="):
        only = not options.needs_two_digits("<") and options.version == "inequalities"
        lines.append(_("With =, one number must have two digits.") if only else TWO_DIGIT_TIP)
    if options.dive_in:
        lines.append(
            _("Find all you can before the bell.")
            if len(setting.people) == 1
            else _("Write them on paper. After the bell, take turns to lay out your longest.")
        )
        return [*lines, _("The one with the most dice wins.")]
    if setting.buzzers:
        clock = time_given(setting.build_seconds) if setting.build_seconds else ""
        lines.append(joined(_("Found one? Hit your buzzer, then lay it out."), clock))
    lines.append(
        _("If it is wrong, try again.")
        if setting.second_chance
        else _("If it is wrong, sit out the round.")
    )
    goal = options.points_to_win
    return [*lines, _("Each die you use is one point. The first to {goal} wins.", goal=goal)]
