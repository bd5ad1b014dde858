"""−6 + 8 is 6 negative counters and 8 positive ones. One of each makes zero."""

from ....language.phrases import Maths, Words, _, joined, ngettext
from ...expression import GAP, Exact, Number
from ..counters import Counters
from ..marks import WIDE, Label
from ..signs import are_whole, ask_result, is_signed, sizes
from ..tiles import heading
from ..way import NEAT, USUAL, Calculation, Chalkboard

TITLE = _("Use counters")
EXAMPLE = "−6 + 8"
MOST_IN_A_ROW = 16


def _columns(step: Calculation) -> int:
    return max(abs(int(each)) for each in (step.a, step.b, step.result))


def fit(step: Calculation) -> float:
    whole = are_whole(step.b) and (are_whole(step.a) or (step.a, step.sign) == (0, "−"))
    if not (is_signed(step, "+−") and whole and _columns(step) <= MOST_IN_A_ROW):
        return 0
    # Adding or taking away a negative is no move that a child knows, but it can be done by hand.
    return NEAT + 1 if step.b < 0 and _columns(step) <= 10 else USUAL + 1


def work(step: Calculation, on: Chalkboard) -> None:
    mat, a, b = Counters(on, _columns(step)), abs(int(step.a)), abs(int(step.b))
    heading(on, step)
    mat.lay_out(step.a)
    alike = step.a * step.b > 0
    if step.sign == "−":
        _take_away(step, on, mat, a if alike else 0)
    elif alike:
        mat.lay_out(step.b, a)
        says = _("Put {some} with {more} more. How many counters is that?")
        _count(step, on, says.fill(some=_named(step.a), more=b))
    else:
        mat.lay_out(step.b)
        _pair_off(step, on, mat)
    heading(on, step, found=True)
    _note(on, _named(step.result))


def _pair_off(step: Calculation, on: Chalkboard, mat: Counters) -> None:
    few, many = sorted((int(step.a), int(step.b)), key=abs)
    pairs, rule = range(abs(few)), _("A positive and a negative make zero.")
    _note(on, Maths("1 + (−1) = 0"))
    if step.result:
        says = _("What do you pair with {few} to make zero?", few=few)
        on.ask_for(joined(rule, says), f"{Number(few)} + {GAP} = 0", -few)
        rule = _("The pairs are worth nothing.")
    mat.ring(pairs)
    mat.fade(few, pairs)
    mat.fade(many, pairs)
    _count(step, on, joined(rule, _("How many counters have no partner?")))


def _take_away(step: Calculation, on: Chalkboard, mat: Counters, ready: int) -> None:
    """`ready` are those of the kind to be taken that are there from the start."""
    a, b, some = abs(int(step.a)), abs(int(step.b)), _named(step.b)
    new = range(a, a + b - ready)
    if new:
        mat.ring(new)
        mat.lay(1, new)
        mat.lay(-1, new)
        _note(on, Maths("1 + (−1) = ?"))
        says = _("We need {some} to take away. Put in pairs until we can. What is a pair worth?")
        on.ask_for(says.fill(some=some), f"1 + (−1) = {GAP}", 0)
        _note(on, Maths("1 + (−1) = 0"))
    end = max(a, new.stop)
    mat.cross_out(step.b, range(end - b, end))
    take = _("Take away {some}.", some=some)
    if a:
        _count(step, on, joined(take, _("How many counters are left?")))
    else:
        ask_result(on, joined(take, _("What is the rest worth?")), step)


def _count(step: Calculation, on: Chalkboard, says: Words) -> None:
    count = on.ask(says, *sizes(step))
    if step.result < 0:
        _note(on, _named(step.result))
        ask_result(on, _("So we have {some}. Which number is that?", some=_named(-count)), step)


def _named(number: Exact) -> Words:
    if number < 0:
        return ngettext("{n} negative", "{n} negatives", -number)
    return ngettext("{n} positive", "{n} positives", number) if number else _("Nothing is left")


def _note(on: Chalkboard, words: Words) -> None:
    on.draw(Label(WIDE / 2, 260, words, 22, "soft"), "note")
