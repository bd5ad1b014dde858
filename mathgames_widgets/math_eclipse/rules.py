"""The rules: a state and a move give the next state, or a refusal."""

from dataclasses import replace
from typing import Any

from ..chance import Chance
from ..errors import NOT_NOW, Refusal
from ..language.phrases import _
from ..play.game import ANYONE, CHANCE, Move
from ..puzzles.hints import NO_HINT
from . import duel
from .cards import DECKS, Dice
from .checking import read_number
from .state import SEATS, TIE, Duel, Mat, Setting, State


def start(setting: Setting) -> State:
    """Every card begins among the wins, so that the first shuffle is like any other."""
    return State("shuffling", 0, (Mat(wins=DECKS[setting.options.cards]),) * 2)


def play(setting: Setting, state: State, move: Move) -> State:
    own = move.by == state.seat
    match state.phase, move.kind, move.what:
        case "shuffling", "shuffled", list(deck) if move.by == CHANCE:
            return _shuffled(setting, state, deck)
        case "flip", "flip", None if own:
            return _flip(setting, state)
        case "place", "place", answer if own:
            return _place(setting, state, read_number(answer))
        case "roll", "roll", None if own:
            return replace(state, phase="rolling")
        case "rolling", "rolled", list(faces) if move.by == CHANCE:
            return _rolled(setting, state, tuple(faces))
        case "choose", "choose", "+" | "−" as sign if own:
            return _to_land(setting, replace(state, throws=duel.chosen(state.throws, sign)))
        case "land", "land", answer if own:
            return _land(setting, state, read_number(answer))
        case "judge", "judge", answer if move.by == ANYONE:
            return _judge(setting, state, answer)
        case "place" | "choose" | "land" | "judge", "hint", laid if move.by == setting.asker(state):
            return replace(state, hint=state.hint.climbed(laid, setting.options.hints))
    raise Refusal(NOT_NOW)


def chance(setting: Setting, state: State, luck: Chance) -> Move | None:
    if state.phase == "shuffling":
        top = _set_cards(setting, state)
        rest = [card for card in state.mats[state.seat].wins if card not in top]
        return Move(CHANCE, "shuffled", top + luck.shuffled(rest))
    if state.phase == "rolling":
        thrown = map(luck.pick, dice_due(setting, state))
        return Move(CHANCE, "rolled", list(_set_roll(setting, state) or thrown))
    return None


def _set_cards(setting: Setting, state: State) -> list[int]:
    """The cards that must lie on top after this shuffle."""
    return [] if state.played else [pair[state.seat] for pair in setting.options.deal]


def dice_due(setting: Setting, state: State) -> Dice:
    due = duel.next_throw(setting.cards(state), state.throws)
    assert due
    return due[1]


def _set_roll(setting: Setting, state: State) -> tuple[int, ...] | None:
    """The next set roll, if the dice in hand can show it. Otherwise it waits."""
    left = setting.options.rolls[state.set_rolls_used :]
    return tuple(left[0]) if left and duel.fits(left[0], dice_due(setting, state)) else None


def _with_mat(state: State, **changes: Any) -> State:
    mats = list(state.mats)
    mats[state.seat] = replace(mats[state.seat], **changes)
    return replace(state, mats=tuple(mats))


def _shuffled(setting: Setting, state: State, deck: list[Any]) -> State:
    top = _set_cards(setting, state)
    whole = all(type(card) is int for card in deck)
    if not whole or sorted(deck) != sorted(state.mats[state.seat].wins) or deck[: len(top)] != top:
        raise Refusal(
            _("A shuffle must hold just the player’s own cards, with any set cards on top.")
        )
    state = _with_mat(state, deck=tuple(deck), wins=())
    return _next_duel(setting, replace(state, shuffled=(*state.shuffled, state.seat)))


def _next_duel(setting: Setting, state: State) -> State:
    out_of_cards = any(not (mat.deck or mat.wins) for mat in state.mats)
    if out_of_cards or len(state.played) == setting.options.duels:
        return replace(state, phase="over")
    for seat in SEATS:
        if not state.mats[seat].deck:
            return replace(state, phase="shuffling", seat=seat)
    return replace(state, phase="flip", seat=setting.opener)


def _flip(setting: Setting, state: State) -> State:
    card, *deck = state.mats[state.seat].deck
    state = replace(_with_mat(state, card=card, deck=tuple(deck)), shuffled=())
    return replace(state, phase="place") if setting.answers(state.seat) else _go_on(setting, state)


def _place(setting: Setting, state: State, answer: int) -> State:
    right = answer == state.mats[state.seat].card
    return _go_on(setting, state) if right else _missed(state, answer)


def _rolled(setting: Setting, state: State, faces: tuple[Any, ...]) -> State:
    wanted = _set_roll(setting, state)
    if not duel.fits(faces, dice_due(setting, state)) or wanted not in (None, faces):
        raise Refusal(_("That is not a roll that these dice could give here."))
    throws = duel.thrown(setting.cards(state), state.throws, state.seat, faces)
    state = replace(state, throws=throws, set_rolls_used=state.set_rolls_used + bool(wanted))
    return _go_on(setting, state) if throws[-1].waiting else _to_land(setting, state)


def _to_land(setting: Setting, state: State) -> State:
    state = replace(state, hint=NO_HINT)
    return replace(state, phase="land") if setting.answers(state.seat) else _go_on(setting, state)


def _land(setting: Setting, state: State, answer: int) -> State:
    if answer != state.throws[-1].jump.end:
        return _missed(state, answer)
    mat = state.mats[state.seat]
    first_time = mat.first_time + (state.tries == 0)
    return _go_on(setting, _with_mat(state, landings=mat.landings + 1, first_time=first_time))


def _judge(setting: Setting, state: State, answer: Any) -> State:
    if answer != TIE and not (type(answer) is int and answer in SEATS):
        raise Refusal(NOT_NOW)
    winner = duel.leader(setting.cards(state), state.throws)
    right = answer == (TIE if winner is None else winner)
    return _decide(setting, state) if right else _missed(state, answer)


def _missed(state: State, answer: int | str) -> State:
    return replace(state, miss=answer, tries=state.tries + 1, hint=state.hint.put_away())


def _go_on(setting: Setting, state: State) -> State:
    """A token is where it belongs. On to the other card, the next die or throw, or the verdict."""
    state = replace(state, miss=None, tries=0, hint=NO_HINT)
    if state.mats[1 - state.seat].card is None:
        return replace(state, phase="flip", seat=1 - state.seat)
    if state.throws and state.throws[-1].waiting:
        return replace(state, phase="choose")
    if due := duel.next_throw(setting.cards(state), state.throws):
        return replace(state, phase="roll", seat=due[0])
    if setting.guided:
        return replace(state, phase="judge")
    return _decide(setting, state)


def _decide(setting: Setting, state: State) -> State:
    cards = setting.cards(state)
    done = Duel(cards, state.throws, duel.leader(cards, state.throws))
    state = replace(state, throws=(), tied=None, miss=None, tries=0, hint=NO_HINT)
    if done.winner is None:
        return _go_on(setting, replace(state, tied=done))
    mats = tuple(
        replace(mat, card=None, wins=(*mat.wins, card.number))
        if seat == done.winner
        else replace(mat, card=None, losses=(*mat.losses, card.number))
        for seat, mat, card in zip(SEATS, state.mats, cards, strict=True)
    )
    return _next_duel(setting, replace(state, mats=mats, played=(*state.played, done)))
