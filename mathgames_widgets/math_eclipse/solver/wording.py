"""How the Math Eclipse solver speaks of chances, hops and which number is greater."""

from fractions import Fraction

from ...arithmetic.line import Jump
from ...language.phrases import Words, _, joined, ngettext
from ..versions import RIGHT, SIGNED, Direction

AGAINST = _("{card} against {other}")
WINS = _("{name} wins")
TIE = _("A tie")
GRID = _("Each box is one roll. The good rolls have a ✓.")
RUN = _("Run {duels:,}")


def in_100(share: Fraction) -> str:
    """Rounded, but never to 0 or 100 for something that may yet go the other way."""
    whole = round(100 * share)
    if share in (0, 1) or 0 < whole < 100:
        return str(whole)
    return "<1" if whole == 0 else ">99"


def percent(share: Fraction) -> Words:
    whole = round(100 * share)
    if share in (0, 1) or 0 < whole < 100:
        return _("{n}%", n=whole)
    return _("under 1%") if whole == 0 else _("over 99%")


def about(share: Fraction) -> Words:
    whole = round(100 * share)
    return _("about {n}%", n=whole) if 0 < whole < 100 and (100 * share) % 1 else percent(share)


def tenths(share: Fraction) -> Words:
    return (_("about {n:g}%") if (1000 * share) % 1 else _("{n:g}%")).fill(
        n=round(1000 * share) / 10
    )


def chance(share: Fraction) -> Words:
    return _("{fraction} ({percent})", fraction=share, percent=about(share))


def rolls_of(good: int, rolls: int) -> Words:
    return ngettext("{good:,} of {n:,} roll", "{good:,} of {n:,} rolls", rolls, good=good)


def hops(number: int) -> Words:
    return ngettext("{n:,} hop", "{n:,} hops", abs(number))


def after_ties(name: Words, win: Fraction, lose: Fraction) -> Words:
    says = _("{name} wins in the end with a chance of {chance}.")
    again = _("A tie is played again, so only wins and losses count.")
    return joined(again, says.fill(name=name, chance=chance(win / (win + lose))))


def bridge(jump: Jump) -> Words:
    """How a jump goes, without saying where it ends."""
    first, *rest = jump.bridge()
    right = jump.end > jump.start
    if jump.amount == 0:
        way = _("There are no hops, so stay there.")
    elif not rest:
        way = _("Go {hops} to the right.") if right else _("Go {hops} to the left.")
    elif right:
        way = _("Go right: {hops} to reach 0, then {more} more.", more=abs(rest[0].amount))
    else:
        way = _("Go left: {hops} to reach 0, then {more} more.", more=abs(rest[0].amount))
    return joined(_("Start on {start}.", start=jump.start), way.fill(hops=hops(first.amount)))


def which_way(jump: Jump) -> Words:
    if jump.amount == 0:
        return _("0 makes no hops.")
    return {
        ("+", True): _("Adding a positive goes right."),
        ("+", False): _("Adding a negative goes left."),
        ("−", True): _("Subtracting a positive goes left."),
        ("−", False): _("Subtracting a negative goes right."),
    }[jump.sign, jump.amount > 0]


def assumed(version: str) -> Words:
    """What the odds take for granted."""
    return _("That is if every die is used to go right.") if version == SIGNED else ""


def ahead(direction: Direction, one: int, other: int) -> Words:
    """Which of two places wins, and why."""
    less, more = sorted((one, other))
    if direction is RIGHT or less == more:
        return greater(one, other)
    said = [_("{less} is further left than {more}, so it is lower.")]
    if more < 0:
        said.append(_("Both are below 0, and {less} is further from 0."))
    return joined(*(each.fill(less=less, more=more) for each in said))


def greater(one: int, other: int) -> Words:
    less, more = sorted((one, other))
    if less == more:
        return _("Both are on {n}, so they are equal.", n=more)
    said = [_("{more} is further right than {less}, so it is greater.")]
    if more < 0:
        said.append(_("Both are below 0, and {more} is closer to 0."))
    elif less < 0:
        said.append(
            _("{less} is below 0, and {more} is above 0.") if more else _("{less} is below 0.")
        )
    return joined(*(each.fill(less=less, more=more) for each in said))
