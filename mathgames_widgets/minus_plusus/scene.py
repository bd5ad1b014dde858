"""What the board shows for a view: its words, its dice and the moves on offer."""

from typing import TypedDict

from ..activity.scene import Action, Note, choice, note, question, texts
from ..arithmetic.expression import Statement
from ..language.phrases import Maths, Words, _, commas, joined, listed, ngettext
from ..play import scene
from ..play.game import ANYONE, Move, Sight
from ..play.scene import GameScene, Seat, action, offer_hint
from ..puzzles.pieces import DicePieces, Rail, rolled
from ..puzzles.wording import CHECK
from . import solver, wording
from .roll import Roll
from .rules import clock, longest
from .state import Call, Phase, Round, Setting, State
from .throwing import in_play
from .tutor.hints import ladder

CHOICES = [
    choice("version", _("Version"), wording.VERSION_CHOICES),
    choice("dive_in", _("How to win"), wording.MODE_CHOICES),
    choice("pace", _("Time to think"), wording.PACE_CHOICES),
]
BUZZER_KEYS = "QPZMTBALYV"
"""Far apart on the keyboard, and none of them a way to type a die."""


class Laid(TypedDict):
    seat: int
    text: Words
    points: int


class Buzzer(Action):
    seat: int
    key: str
    live: bool


class RoundResult(TypedDict):
    round: int | None
    call: Laid | None
    ask: Action | None


class MinusPlususScene(GameScene):
    phase: Phase
    dive_in: bool
    round: int
    dice: DicePieces
    builder: int | None
    found: list[Laid]
    buzzers: list[Buzzer]
    rounds: list[RoundResult]


class Scene:
    def __init__(self, setting: Setting, view: State, sight: Sight) -> None:
        self.setting, self.options, self.view = setting, setting.options, view
        self.names = setting.called
        self.builder = setting.builder(view)
        self.seats = sight.seats
        self.own = self.builder if self.builder in sight.seats else None
        """The builder, if they are at this screen."""
        self.now = view.round
        self.shown = view.round or (view.played[-1] if view.played else None)
        # Only a finished round may be asked about.
        askable = dict(enumerate(() if self.now else view.played))
        self.asked = askable.get(sight.asked) if isinstance(sight.asked, int) else None
        self.best = self.asked and solver.best(
            self.asked.roll, self.options.needs_two_digits(self.asked.roll.relation)
        )

    def drawn(self) -> MinusPlususScene:
        shown = self.asked or self.shown
        roll = shown.roll if shown else Roll("?" * len(in_play(self.options)[0]))
        prompt, notes = self.prompt(), self.notes()
        return {
            "badge": wording.badge(self.options),
            "rules": wording.rules(self.setting),
            "prompt": prompt,
            "speech": self.speech(prompt, notes),
            "seats": [self.seat(seat) for seat in range(len(self.names))],
            "notes": notes,
            "actions": self.actions(),
            "over": self.view.phase == "over",
            "phase": self.view.phase,
            "dive_in": self.options.dive_in,
            "round": len(self.view.played) + bool(self.now),
            "dice": roll.pieces(self.rail()),
            "tip": self.tip(),
            "builder": self.own,
            "found": [self.call(call) for call in (self.now.found if self.now else ())],
            "buzzers": self.buzzers(),
            "rounds": self.rounds() if self.view.phase == "over" else [],
        }

    def prompt(self) -> Words:
        if self.view.phase == "over":
            return scene.won([self.names[seat] for seat in self.setting.winners(self.view)])
        if self.now is None:
            return self.between_rounds()
        relation = self.now.roll.relation
        if self.builder is not None:
            if self.options.dive_in:
                line = (
                    _("{name}, lay out your longest. No peeking, everyone else!")
                    if self.view.phase == "entering"
                    else _("{name}, find as many as you can. The longest wins.")
                )
            elif relation == "=":
                line = _("{name}, tap the dice to make an equation.")
            else:
                line = _("{name}, tap the dice to make something true with {relation}.")
            return line.fill(name=self.names[self.builder], relation=Maths(relation))
        if self.options.dive_in and self.view.phase == "searching" and self.setting.people:
            return _("Write down all you can find. The longest wins.")
        if self.now.out.issuperset(self.setting.people):
            waiting = [name for seat, name in enumerate(self.names) if seat not in self.now.out]
            says = ngettext("{names} is thinking…", "{names} are thinking…", len(waiting))
            return says.fill(names=listed(waiting))
        if relation == "=":
            return _("Find an equation and hit your buzzer!")
        return _("Find something true with {sign} and hit your buzzer!", sign=Maths(relation))

    def between_rounds(self) -> Words:
        if self.shown is None:
            return (
                _("Get ready, then press Roll to dive in.")
                if self.options.dive_in
                else _("Press Roll to start.")
            )
        if not self.shown.found:
            return _("No points this time. Press Roll for new dice.")
        call = self.shown.found[0]
        return _(
            "{name} gets {points}! Press Roll for new dice.",
            name=self.names[call.seat],
            points=wording.points(call.verdict.points),
        )

    def tip(self) -> Words:
        """Small print under the prompt."""
        if not self.now or self.view.phase != "searching":
            return ""
        two_digit = self.options.needs_two_digits(self.now.roll.relation)
        again = wording.rolled_again(self.now.void, self.options.most_signs)
        return joined(again, wording.TWO_DIGIT_TIP if two_digit else "")

    def speech(self, prompt: Words, notes: list[Note]) -> Words:
        """Enough to play by, for someone who cannot see the board."""
        said, now = texts(notes), self.now
        if now is None:
            said = [*said, prompt] if self.asked else [*said, *self.outcome(), prompt]
        elif notes:
            said.append(prompt)
        elif now.out.issuperset(self.setting.people) and self.setting.people:
            said = [*self.standing_by(now), prompt]
        else:
            dice = rolled(now.roll.faces + now.roll.relation)
            said = [*self.standing_by(now), dice, prompt, self.tip(), *self.how_to_play(now)]
        return joined(*said)

    def standing_by(self, now: Round) -> list[Words]:
        line = _("{name} is done.") if self.options.dive_in else _("{name} sits out.")
        bell = [_("The bell has rung.")] if self.view.phase == "entering" else []
        return [*bell, *(line.fill(name=self.names[seat]) for seat in sorted(now.out))]

    def how_to_play(self, now: Round) -> list[Words]:
        if timer := clock(self.setting, self.view):
            return [wording.time_given(timer.seconds)]
        people = [self.names[seat] for seat in self.setting.people]
        first_race = self.setting.buzzers and now == Round(now.roll, now.void)
        both = zip(people, BUZZER_KEYS, strict=False)
        keys = commas(_("{key} for {name}", key=key, name=name) for name, key in both)
        return (
            [_("To buzz, press {keys}.", keys=keys)] if first_race and not self.view.played else []
        )

    def outcome(self) -> list[Words]:
        if self.shown is None:
            return []
        if not self.options.dive_in:
            return [scene.score(self.names, self.view.scores)]
        by_length = sorted(self.shown.found, key=lambda call: call.verdict.points)
        return [
            wording.LAID.fill(
                name=self.names[seat],
                statement=call.verdict.tree,
                points=wording.points(call.verdict.points),
            )
            for seat, call in {call.seat: call for call in by_length}.items()
        ]

    def seat(self, seat: int) -> Seat:
        score, now = self.view.scores[seat], self.now
        status: Words = ""
        if now and seat in now.out:
            status = _("done") if self.options.dive_in else _("sits out")
        elif now and self.setting.players[seat].bot:
            status = scene.THINKING if now.caller is None else _("waiting")
        if self.options.dive_in:
            score = longest(self.shown, seat) if self.shown else 0
            full = len(self.shown.roll.faces) + 1 if self.shown else 1
        else:
            full = self.options.points_to_win
        active = seat == self.builder
        return scene.seat(Maths(score), share=min(score / full, 1), status=status, active=active)

    def notes(self) -> list[Note]:
        if self.best:
            says = _("The best was {points}, such as {statement}.")
            praise = _("Nothing beats what you found!") if self.matched() else ""
            line = joined(says.fill(points=self.best.earns, statement=self.best), praise)
            return [note("plain", line, self.best.explain(), stepped=True)]
        if self.shown is None:
            return []
        if self.now and self.now.hint.showing and self.own is not None:
            roll, trees = self.now.roll, (call.verdict.tree for call in self.now.found)
            found = tuple(tree for tree in trees if isinstance(tree, Statement))
            two_digit = self.options.needs_two_digits(roll.relation)
            return [ladder(roll, two_digit, self.now.hint.laid, found).note(self.now.hint)]
        notes = []
        if miss := self.shown.miss:
            notes.append(self.missed(miss))
        if self.shown.found and (
            not self.options.dive_in or (self.builder is not None and not miss)
        ):
            call = self.shown.found[-1]
            text = call.verdict.says
            if self.setting.players[call.seat].bot:
                text = _(
                    "{name} found {statement}.",
                    name=self.names[call.seat],
                    statement=call.verdict.tree,
                )
            notes.append(note("good", text, None if self.now else call.verdict.working))
        return notes

    def missed(self, miss: Call) -> Note:
        """The whole of it waits until nobody could score by mending it."""
        told = miss.verdict.note(whole=not self.now or self.now.out.issuperset(self.setting.people))
        says, name, several = told["text"], self.names[miss.seat], self.setting.people[1:]
        if self.options.dive_in or self.setting.second_chance:
            return {**told, "text": _("{name}: {says}", name=name, says=says) if several else says}
        out = (
            _("{name} sits out this round.", name=name) if several else _("You sit out this round.")
        )
        return {**told, "text": joined(says, out)}

    def matched(self) -> bool:
        assert self.asked
        assert self.best
        return any(longest(self.asked, seat) == self.best.points for seat in self.setting.people)

    def actions(self) -> list[Action]:
        if self.view.phase == "over":
            return [*self.offer_best(), scene.AGAIN]
        if self.now is None:
            return [*self.offer_best(), action(scene.ROLL, Move(ANYONE, "roll"), main=True)]
        actions, own = [], self.own
        if self.options.dive_in and self.view.phase == "searching":
            actions.append(action(_("Ring the bell"), Move(ANYONE, "bell")))
        elif own is not None and self.setting.buzzers:
            actions.append(action(_("Pass"), Move(own, "pass")))
        elif own is not None:
            actions.append(action(scene.GIVE_UP, Move(own, "give_up")))
        elif self.builder is None and (still_in := self.seats - self.now.out):
            # At a shared screen everybody gives up together.
            by = ANYONE if self.seats.issuperset(self.setting.people) else min(still_in)
            actions.append(action(scene.GIVE_UP, Move(by, "give_up")))
        if own is not None:
            actions += offer_hint(own, self.options.hints)
            actions.append(action(CHECK, Move(own, "lay"), main=True, fill=True))
        return actions

    def offer_best(self) -> list[Action]:
        last = len(self.view.played) - 1
        return [question(_("Show the best"), last)] if last >= 0 and not self.asked else []

    def rail(self) -> Rail | None:
        if self.best:
            return {"text": str(self.best), "tone": "plain", "at_fault": ()}
        if self.shown is None or self.view.phase == "over":
            return None
        if self.shown.found and not self.now:
            call = max(self.shown.found, key=lambda call: call.verdict.points)
            return {"text": str(call.verdict.tree), "tone": "good", "at_fault": ()}
        miss = self.shown.miss
        if miss and miss.typed and self.builder in (None, miss.seat):
            return {"text": miss.typed, "tone": "nearly", "at_fault": miss.verdict.at_fault}
        return None

    def buzzers(self) -> list[Buzzer]:
        if not (self.now and self.setting.buzzers):
            return []
        return [
            {
                **action(self.names[seat], Move(seat, "call")),
                "seat": seat,
                "key": key,
                "live": self.now.caller is None and seat not in self.now.out,
            }
            for seat, key in zip(self.setting.people, BUZZER_KEYS, strict=False)
            if seat in self.seats
        ]

    def call(self, call: Call) -> Laid:
        return {"seat": call.seat, "text": Maths(call.verdict.tree), "points": call.verdict.points}

    def rounds(self) -> list[RoundResult]:
        """The ending's table: a row for each round, or in dive-in for each statement."""
        if self.options.dive_in:
            calls = sorted(self.view.played[0].found, key=lambda call: -call.verdict.points)
            return [{"round": None, "call": self.call(call), "ask": None} for call in calls]
        return [
            {
                "round": number + 1,
                "call": self.call(played.found[0]) if played.found else None,
                "ask": question(_("Best of round {round}", round=number + 1), number),
            }
            for number, played in enumerate(self.view.played)
        ]
