"""The printed game and our two versions of it, and all that is said differently going left."""

from typing import Literal, NamedTuple

from ..language.phrases import Sentence, _

Sign = Literal["+", "−"]
ORIGINAL, SUBTRACTION, SIGNED = "original", "subtraction", "signed"
VERSIONS = {
    ORIGINAL: _("Original: hop right"),
    SUBTRACTION: _("Subtraction (our own)"),
    SIGNED: _("Signed dice (our own)"),
}


class Direction(NamedTuple):
    """The way along the line that wins."""

    step: int
    sign: Sign
    hop_rule: Sentence
    escape_rule: Sentence
    wins: Sentence
    land: Sentence
    each_dot: Sentence
    hop_again: Sentence
    step_1: Sentence
    step_2: Sentence
    no_step_2: Sentence
    can_get_out: Sentence
    gets_out: Sentence
    is_stuck: Sentence
    was_stuck: Sentence
    rolls_no_more: Sentence
    further: Sentence
    look_again: Sentence

    def sign_for(self, face: int) -> Sign:
        """Whether to add this face or subtract it, to go this way."""
        return "+" if face * self.step >= 0 else "−"


RIGHT = Direction(
    1,
    "+",
    _("Roll the dice on your card. Your token hops that far to the right."),
    _(
        "A negative card against a positive card rolls step 1 first. Still below 0? It loses at "
        "once. On 0 or more? It rolls step 2, and then the other card rolls."
    ),
    _("The higher number wins."),
    _("{name}, hop right by your dice. Where do you land?"),
    _("Hop right, one hop for each dot."),
    _("Start on {start}, and hop right as far as the dice say."),
    _("{name}, roll step 1. Can you get out of the negatives?"),
    _("{name} got out of the negatives! Now roll step 2."),
    _("Both cards are negative, so there is no step 2."),
    _("Can {name} get out of the negatives?"),
    _("{name} gets out of the negatives"),
    _("{name} is stuck in the negatives!"),
    _("{name} did not get out of the negatives."),
    _("{name} is stuck in the negatives, so nobody rolls again. Take the other dice away."),
    _("Further right on the line is greater."),
    _("Look again. Further right wins, and the same place is a tie."),
)
LEFT = Direction(
    -1,
    "−",
    _("Roll the dice on your card, and take them away. Your token hops that far to the left."),
    _(
        "A positive card against a negative card rolls step 1 first. Still above 0? It loses at "
        "once. On 0 or less? It rolls step 2, and then the other card rolls."
    ),
    _("The lower number wins."),
    _("{name}, take your dice away: hop left. Where do you land?"),
    _("Hop left, one hop for each dot."),
    _("Start on {start}, and hop left as far as the dice say."),
    _("{name}, roll step 1. Can you get out of the positives?"),
    _("{name} got out of the positives! Now roll step 2."),
    _("Both cards are positive, so there is no step 2."),
    _("Can {name} get out of the positives?"),
    _("{name} gets out of the positives"),
    _("{name} is stuck in the positives!"),
    _("{name} did not get out of the positives."),
    _("{name} is stuck in the positives, so nobody rolls again. Take the other dice away."),
    _("Further left on the line is lower."),
    _("Look again. Further left wins, and the same place is a tie."),
)


def direction_of(version: str) -> Direction:
    return LEFT if version == SUBTRACTION else RIGHT
