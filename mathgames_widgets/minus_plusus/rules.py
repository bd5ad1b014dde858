"""The rules: a state and a move give the next state, or a refusal."""

from dataclasses import replace

from ..chance import Chance
from ..errors import NOT_NOW, BadValue, Refusal
from ..language.phrases import _
from ..play.game import ANYONE, CHANCE, CLOCK, Move, Timer
from ..puzzles.hints import NO_HINT
from ..puzzles.verdict import Verdict
from .checking import judge, sameness
from .roll import read_roll
from .state import Call, Round, Setting, State
from .throwing import VOID, throw


def start(setting: Setting) -> State:
    return State("ready", scores=(0,) * len(setting.players))


def play(setting: Setting, state: State, move: Move) -> State:
    match state.phase, move.kind:
        case "ready", "roll" if move.by == ANYONE:
            return replace(state, phase="rolling")
        case "rolling", "rolled" if move.by == CHANCE:
            return replace(state, phase="searching", round=_new_round(move.what))
        case "searching", "bell" if setting.options.dive_in and move.by in (ANYONE, CLOCK):
            assert state.round
            # A person alone has typed theirs in already.
            done = setting.people if len(setting.people) == 1 else []
            after = replace(state.round, out=frozenset(done), miss=None)
            return _go_on(setting, replace(state, phase="entering"), after)
    if state.round is None:
        raise Refusal(NOT_NOW)
    if waits_to_enter(setting, state, move.by):
        return _go_on(setting, state, _out_of_turn(setting, state, state.round, move))
    return _go_on(setting, state, _in_round(setting, state, state.round, move))


def waits_to_enter(setting: Setting, state: State, seat: object) -> bool:
    """A shared screen takes people in turn after the bell, but one at their own need not wait."""
    now = state.round
    waiting = set(setting.people) - now.out - {now.caller} if now else set()
    return state.phase == "entering" and seat in waiting


def _out_of_turn(setting: Setting, state: State, now: Round, move: Move) -> Round:
    seat = int(move.by)
    own = now.called_by(seat)
    own = _in_round(setting, replace(state, round=own), own, move)
    aside = (*(each for each in now.aside if each[0] != seat), (seat, own.miss, own.hint))
    return replace(now, found=own.found, out=own.out, aside=aside)


def chance(setting: Setting, state: State, luck: Chance) -> Move | None:
    if state.phase != "rolling":
        return None
    if set_rolls := setting.options.rolls[len(state.played) :]:
        return Move(CHANCE, "rolled", {"roll": set_rolls[0], "void": []})
    roll, void = throw(setting.options, luck)
    return Move(CHANCE, "rolled", {"roll": str(roll), "void": void})


def clock(setting: Setting, state: State) -> Timer | None:
    seconds = setting.options.paced(setting.options.seconds)
    if state.phase == "searching" and setting.options.dive_in and seconds:
        return Timer("dive-in", seconds, Move(CLOCK, "bell"))
    if state.round and state.round.caller is not None and setting.build_seconds:
        return Timer(f"seat {state.round.caller}", setting.build_seconds, Move(CLOCK, "time_up"))
    return None


def may_act(setting: Setting, state: State, seat: int) -> bool:
    """Whether a seat is free to lay out or give up. Bots never cut in on a caller."""
    if not setting.players[seat].bot:
        return seat == setting.builder(state)
    bots_turn = "entering" if setting.options.dive_in else "searching"
    now = state.round
    return bool(now and state.phase == bots_turn and now.caller is None and seat not in now.out)


def _new_round(outcome: object) -> Round:
    match outcome:
        case {"roll": str(faces), "void": list(void)} if all(map(VOID.get, map(str, void))):
            try:
                return Round(read_roll(faces), tuple(void))
            except BadValue as error:
                raise Refusal(error.says) from None
    raise Refusal(NOT_NOW)


def _in_round(setting: Setting, state: State, now: Round, move: Move) -> Round:
    open_race = setting.buzzers and now.caller is None
    match move:
        case Move(int(seat), "call") if open_race and seat in set(setting.people) - now.out:
            return replace(now, caller=seat, miss=None)
        case Move(int(seat), "lay", str(text)) if may_act(setting, state, seat):
            call = Call(seat, judge(text, now.roll, setting.options), text)
            return _lay(setting, state, now, call)
        case Move(int(seat), "hint", laid) if seat == setting.builder(state):
            return replace(now, hint=now.hint.climbed(laid, setting.options.hints))
        case Move(int(seat), "pass") if seat == now.caller and setting.buzzers:
            return _step_back(setting, now, seat)
        case Move(int(seat), "give_up") if may_act(setting, state, seat):
            return replace(
                _sit_out(now, seat), miss=now.miss if setting.players[seat].bot else None
            )
        case Move(int(seat), "give_up") if open_race and seat in set(setting.people) - now.out:
            return _sit_out(now, seat)
        case Move(by, "give_up") if by == ANYONE and open_race and set(setting.people) - now.out:
            return replace(now, out=now.out.union(setting.people))
        case Move(by, "time_up") if (
            by == CLOCK and now.caller is not None and clock(setting, state)
        ):
            late = Call(now.caller, Verdict("time_up", _("Time is up.")))
            leave = _step_back(setting, now, now.caller)
            return replace(leave if setting.buzzers else _sit_out(now, now.caller), miss=late)
    raise Refusal(NOT_NOW)


def _lay(setting: Setting, state: State, now: Round, call: Call) -> Round:
    if call.verdict.kind == "unreadable":
        raise Refusal(call.verdict.says)
    now = replace(now, hint=NO_HINT if call.verdict.ok else now.hint.put_away())
    collecting = setting.options.dive_in and state.phase == "searching"
    if not call.verdict.ok:
        stays = setting.second_chance or collecting
        return replace(now if stays else _sit_out(now, call.seat), miss=call)
    if collecting:
        _refuse_a_repeat(now, call)
    # The slip that put a person out stays in sight when a bot takes the round straight after.
    put_out = now.miss and now.miss.seat in now.out and setting.players[call.seat].bot
    miss = now.miss if put_out else None
    found = replace(now, found=(*now.found, call), miss=miss)
    return found if collecting else _sit_out(found, call.seat)


def _refuse_a_repeat(now: Round, call: Call) -> None:
    for old in (earlier.verdict.tree for earlier in now.found):
        if sameness(old) == sameness(call.verdict.tree):
            raise Refusal(_("That is a repeat. You already have {statement}.", statement=old))


def _sit_out(now: Round, seat: int) -> Round:
    return replace(now, caller=None, out=now.out | {seat})


def _step_back(setting: Setting, now: Round, seat: int) -> Round:
    after = replace(now, caller=None) if setting.second_chance else _sit_out(now, seat)
    return replace(after, miss=None)


def _go_on(setting: Setting, state: State, now: Round) -> State:
    """End the round if it is done; otherwise, after the bell, turn to the next person."""
    dive_in = setting.options.dive_in
    if len(now.out) == len(setting.players) or (now.found and not dive_in):
        scores = tuple(score + longest(now, seat) for seat, score in enumerate(state.scores))
        over = dive_in or max(scores) >= setting.options.points_to_win
        return State("over" if over else "ready", scores, None, (*state.played, now))
    if state.phase == "entering":
        caller = next((seat for seat in setting.people if seat not in now.out), None)
        if caller is not None and any(seat == caller for seat, *__ in now.aside):
            return replace(state, round=now.called_by(caller))
        now = replace(now, caller=caller)
    after = replace(state, round=now)
    same_builder = setting.builder(after) == setting.builder(state)
    return after if same_builder else replace(state, round=replace(now, hint=NO_HINT))


def longest(played: Round, seat: int) -> int:
    return max((call.verdict.points for call in played.found if call.seat == seat), default=0)
