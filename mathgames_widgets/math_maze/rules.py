"""The rules: a state and a move give the next state, or a refusal."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from ..arithmetic.expression import Exact
from ..arithmetic.symbols import MAX_CHARACTERS, respelt
from ..chance import Chance
from ..errors import NOT_NOW, Refusal, Unreadable
from ..language.phrases import _
from ..play.game import CHANCE, Move
from . import solver, wording
from .aim import SIGNS, Aim
from .cards import card_named, stored
from .checking import Ruling, judge
from .problems import Creating
from .state import Desk, Event, Hand, Setting, State
from .versions import CHOICE, HAND, MOST_CARDS, Numbers

DISCARDS = 2


def play(setting: Setting, state: State, move: Move) -> State:
    public = state.public
    if move.by != (CHANCE if public.phase in ("dealing", "rolling") else public.seat):
        raise Refusal(NOT_NOW)
    match public.phase, move.kind, move.what:
        case "dealing", "dealt", {"hands": list(hands), "pile": list(pile), "reds": list(reds)}:
            return _deal(setting, state, hands, pile, reds)
        case "roll", "roll", _:
            return replace(_with(state, phase="rolling"), desk=Desk())
        case "rolling", "rolled", str(face) if face in (*SIGNS, CHOICE):
            state = _with(state, face=face, problem=None, turns=public.turns + 1)
            if face == CHOICE:
                events = (Event("choice", public.seat),)
                return _with(state, phase="discard", seat=_next(state), events=events)
            return _with(state, phase="create")
        case "create" | "solve", "hint", laid:
            hint = state.desk.hint.climbed(laid, setting.options.hints)
            return replace(state, desk=replace(state.desk, hint=hint))
        case "create", "create", str(text):
            return _create(setting, state, text)
        case "create", "draw", _:
            if creating(setting, state).problems:
                raise Refusal(_("Look again! One of your cards does make a problem."))
            event = Event("no_problem", public.seat, cards=len(state.pile[:1]))
            return _new_turn(setting, _with(_draw(state), events=(event,)), _next(state))
        case "solve", "solve", str(text):
            return _solve(setting, state, text)
        case "solve", "start_again", _:
            return replace(state, desk=Desk(hint=state.desk.hint.put_away()))
        case "solve", "draw", _:
            return _give_up(setting, state)
        case "review", "done", _:
            return _new_turn(setting, replace(state, desk=Desk()), _next(state))
        case "discard", "discard", str(text):
            cards = _discards(text, _hand(state), setting.options.numbers)
            state = _with(state, events=(Event("discarded", public.seat, cards=len(cards)),))
            return _new_turn(setting, _under(_put_down(state, cards), cards), public.seat)
    raise Refusal(NOT_NOW)


def chance(setting: Setting, state: State, luck: Chance) -> Move | None:
    options = setting.options
    if state.public.phase == "rolling":
        set_rolls = options.rolls[state.public.turns :]
        return Move(CHANCE, "rolled", set_rolls[0] if set_rolls else luck.pick(options.bar.split()))
    if state.public.phase != "dealing":
        return None

    def shuffled(deck: Sequence[Exact], without: Sequence[Exact]) -> list[Exact]:
        return luck.shuffled(list((Counter(deck) - Counter(without)).elements()))

    pile, hands = shuffled(options.green, options.set_greens), list(map(list, options.hands))
    while len(hands) < len(setting.players):
        hands.append([pile.pop() for _ in range(HAND)])
    reds = [*options.reds, *shuffled(options.red, options.reds)]
    dealt = {
        "hands": [list(map(stored, hand)) for hand in hands],
        "pile": list(map(stored, [*options.draws, *pile])),
        "reds": list(map(stored, reds)),
    }
    return Move(CHANCE, "dealt", dealt)


def _deal(
    setting: Setting, state: State, hands: list[Any], pile: list[Any], reds: list[Any]
) -> State:
    if len(hands) != len(setting.players) or not all(h and isinstance(h, list) for h in hands):
        raise Refusal(NOT_NOW)
    options = setting.options
    known = {stored(card): card for card in {*options.green, *options.red}}

    def cards(row: list[Any]) -> Hand:
        if not all(type(card) in (int, str) and card in known for card in row):
            raise Refusal(NOT_NOW)
        return tuple(known[card] for card in row)

    dealt = tuple(tuple(sorted(cards(hand))) for hand in hands)
    state = replace(state, hands=dealt, pile=cards(pile), reds=cards(reds))
    for there, deck in ((chain(*dealt, state.pile), options.green), (state.reds, options.red)):
        if sorted(there) != list(deck):
            raise Refusal(NOT_NOW)
    return _with(state, phase="roll")


def creating(setting: Setting, state: State) -> Creating:
    return setting.creating(state.reds[0], state.public.face, _hand(state))


def _create(setting: Setting, state: State, text: str) -> State:
    problem = creating(setting, state).judge(text)
    if isinstance(problem, Ruling):
        return _try_again(state, problem)
    # What a bot has just done stays in sight, since it did not wait to be read.
    events = state.public.events[:1] if setting.players[state.public.seat].bot else ()
    state = _put_down(_with(state, problem=problem, events=events), [problem.green])
    if _one_left(state):
        return _with(_under(state, [problem.green]), phase="over")
    return _with(state, phase="solve", seat=_next(state))


def _aim(setting: Setting, state: State) -> Aim:
    assert state.public.problem
    return setting.aim(_hand(state), state.public.problem)


def _solve(setting: Setting, state: State, text: str) -> State:
    aim, seat = _aim(setting, state), state.public.seat
    ruling = judge(text, aim, state.desk.work)
    if ruling.verdict.kind == "step":
        return replace(state, desk=Desk(ruling.work, hint=state.desk.hint.put_away()))
    if not ruling.verdict.ok:
        return _try_again(state, ruling)
    cards = ruling.work.cards
    state = _put_down(_with(state, events=(Event("solved", seat, ruling),)), cards)
    state = _new_turn(setting, _under(_clear_table(state), cards), seat)
    fell_short = len(cards) < MOST_CARDS and solver.most_cards(aim) > len(cards)
    return replace(state, desk=Desk(missed=aim)) if fell_short else state


def _give_up(setting: Setting, state: State) -> State:
    seat, desk = state.public.seat, Desk(missed=_aim(setting, state))
    event = Event("gave_up", seat, cards=len(state.pile[:1]))
    state = _with(_clear_table(_draw(state)), events=(event,))
    if setting.options.failed_solver_creates:
        return replace(_new_turn(setting, state, seat), desk=desk)
    if setting.players[seat].bot:
        return _new_turn(setting, state, _next(state))
    return replace(_with(state, phase="review"), desk=desk)


def _new_turn(setting: Setting, state: State, creator: int) -> State:
    if _one_left(state) or state.public.turns >= setting.options.max_turns:
        return _with(state, phase="over")
    state = _with(state, phase="roll", seat=creator, face="")
    return state if _hand(state) else _with(state, seat=_next(state))


def _with(state: State, **public: Any) -> State:
    return replace(state, public=replace(state.public, **public))


def _hand(state: State) -> Hand:
    return state.hands[state.public.seat]


def _next(state: State) -> int:
    seats = len(state.hands)
    after = ((state.public.seat + step) % seats for step in range(1, seats + 1))
    return next(seat for seat in after if state.hands[seat])


def _one_left(state: State) -> bool:
    return sum(map(bool, state.hands)) <= 1


def _try_again(state: State, ruling: Ruling) -> State:
    if ruling.verdict.kind == "unreadable":
        raise Refusal(ruling.verdict.says)
    return replace(state, desk=replace(state.desk, miss=ruling, hint=state.desk.hint.put_away()))


def _holding(state: State, cards: Iterable[Exact]) -> State:
    hands = list(state.hands)
    hands[state.public.seat] = tuple(sorted(cards))
    return replace(state, hands=tuple(hands), desk=Desk())


def _draw(state: State) -> State:
    return replace(_holding(state, _hand(state) + state.pile[:1]), pile=state.pile[1:])


def _put_down(state: State, cards: list[Exact]) -> State:
    state = _holding(state, (Counter(_hand(state)) - Counter(cards)).elements())
    if _hand(state):
        return state
    public = state.public
    return _with(
        state, out=(*public.out, public.seat), events=(*public.events, Event("out", public.seat))
    )


def _under(state: State, cards: list[Exact]) -> State:
    return replace(state, pile=(*state.pile, *cards))


def _clear_table(state: State) -> State:
    """The creator's card goes under the draw pile, and the red card under its own."""
    assert state.public.problem
    return _under(
        replace(state, reds=state.reds[1:] + state.reds[:1]), [state.public.problem.green]
    )


def _discards(text: str, hand: Hand, numbers: Numbers) -> list[Exact]:
    """There is no sum here, so a sign can only be part of a card."""
    try:
        words = re.findall(numbers.pattern(MAX_CHARACTERS), respelt(text))
        cards = [card_named(word) for word in words]
    except Unreadable as error:
        raise Refusal(error.says) from None
    if len(cards) != min(DISCARDS, len(hand)):
        raise Refusal(
            _("Pick {cards} to throw away.", cards=wording.cards(min(DISCARDS, len(hand))))
        )
    for card in Counter(cards) - Counter(hand):
        raise Refusal(wording.missing_card(card, hand.count(card)))
    return cards
