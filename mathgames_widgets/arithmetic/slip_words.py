"""What is said of each slip: what it is about, to the child who made it, and of Sam."""

from typing import NamedTuple

from ..language.phrases import Sentence, _


class SlipWords(NamedTuple):
    about: Sentence
    you: Sentence
    sam: Sentence
    then: Sentence
    nudge: Sentence | None = None
    """In place of a `then` that gives a value, while the child can still find it."""
    vaguely: Sentence | None = None
    """Likewise, in place of a `you` that writes out a sum which may be the answer."""


_COMES_FIRST = _("They go from left to right, so do {part} first.")
_IT_IS = _("{part} is {value}.")
_AGAIN = _("Work out {part} again.")

SLIP_WORDS = {
    "answer_comes_next": SlipWords(
        _("what = means"),
        _("It looks as if you read = as “the answer comes next”."),
        _("Sam read = as “the answer comes next”."),
        _("It means “is the same as”."),
    ),
    "left_to_right": SlipWords(
        _("which sign goes first"),
        _("It looks as if you went from left to right."),
        _("Sam went from left to right."),
        _("But {sign} comes first, so do {part} first."),
    ),
    "ignores_brackets": SlipWords(
        _("brackets"),
        _("It looks as if you missed the brackets."),
        _("Sam missed the brackets."),
        _("Work out what is inside them first."),
    ),
    "multiplies_first": SlipWords(
        _("the order of ÷ and ×"),
        _("It looks as if you did × before ÷."),
        _("Sam did × before ÷."),
        _COMES_FIRST,
    ),
    "adds_first": SlipWords(
        _("the order of − and +"),
        _("It looks as if you did + before −."),
        _("Sam did + before −."),
        _COMES_FIRST,
    ),
    "negatives_by_size": SlipWords(
        _("which number is greater below 0"),
        _("It looks as if you looked only at the digits."),
        _("Sam looked only at the digits."),
        _("Further right on the line is greater."),
    ),
    "excludes_equal": SlipWords(
        _("the line under ≤ and ≥"),
        _("It looks as if you forgot the line under the sign."),
        _("Sam forgot the line under the sign."),
        _("It means “or the same”."),
    ),
    "reverses_relation": SlipWords(
        _("which way < and > face"),
        _("It looks as if you read the sign backwards."),
        _("Sam read the sign backwards."),
        _("Its wide end faces the greater side."),
    ),
    "drops_the_sign": SlipWords(
        _("minus signs"),
        _("It looks as if you lost a minus sign."),
        _("Sam lost a minus sign."),
        _IT_IS,
        _AGAIN,
    ),
    "wrong_way": SlipWords(
        _("which way to hop"),
        _("It looks as if you moved the wrong way along the line."),
        _("Sam moved the wrong way along the line."),
        _IT_IS,
        _("Which way does {part} go?"),
    ),
    "turns_it_round": SlipWords(
        _("which number comes first"),
        _("It looks as if you did {b} {sign} {a}."),
        _("Sam did {b} {sign} {a}."),
        _("The order matters: {part} is {value}."),
        _("The order matters in {part}."),
        _("It looks as if you turned the sum round."),
    ),
    "smaller_from_larger": SlipWords(
        _("borrowing"),
        _("It looks as if you took the smaller digit from the larger."),
        _("Sam took the smaller digit from the larger."),
        _("You need to borrow: {part} is {value}."),
        _("You need to borrow in {part}."),
    ),
    "drops_the_carry": SlipWords(
        _("carrying"),
        _("It looks as if you forgot to carry."),
        _("Sam forgot to carry."),
        _IT_IS,
        _AGAIN,
    ),
    "zero_and_one": SlipWords(
        _("sums with 0 and 1"),
        _("It looks as if you mixed up what 0 and 1 do."),
        _("Sam mixed up what 0 and 1 do."),
        _IT_IS,
        _AGAIN,
    ),
    "counts_the_start": SlipWords(
        _("where to start counting"),
        _("It looks as if you counted {a} itself."),
        _("Sam counted {a} itself."),
        _("Start with the next number: {part} is {value}."),
        _("Start with the next number."),
    ),
    "skips_zero": SlipWords(
        _("stopping on 0"),
        _("It looks as if you hopped over 0."),
        _("Sam hopped over 0."),
        _("It is a step on the line too: {part} is {value}."),
        _("It is a step on the line too."),
    ),
    "table_neighbour": SlipWords(
        _("times tables"),
        _("It looks as if you are one step out in the times table."),
        _("Sam is one step out in the times table."),
        _IT_IS,
        _AGAIN,
    ),
}
