"""What the board shows for a view: its words, its dice and the moves on offer."""

from typing import Any

from ..activity import scene
from ..arithmetic.expression import Statement
from ..play import wording as shared
from ..play.game import ANYONE, Json, Move
from ..puzzles import hints
from . import laying, wording
from .roll import Roll
from .rules import clock, longest
from .solver.search import best
from .state import Call, Round, Setting, State
from .throwing import in_play
from .tutor.hints import ladder

CHOICES = [
    scene.choice("version", wording.VERSION, wording.VERSION_CHOICES),
    scene.choice("dive_in", wording.MODE, wording.MODE_CHOICES),
    scene.choice("pace", wording.PACE, wording.PACE_CHOICES),
]
BUZZER_KEYS = "QPZMTBALYV"
"""Far apart on the keyboard, and none of them a way to type a die."""


class Scene:
    def __init__(self, setting: Setting, view: State, question: Any) -> None:
        self.setting, self.options, self.view = setting, setting.options, view
        self.names = setting.names
        self.builder = setting.builder(view)
        self.now = view.round
        self.shown = view.round or (view.played[-1] if view.played else None)
        # Only a finished round may be asked about.
        askable = type(question) is int and not self.now and 0 <= question < len(view.played)
        self.asked = view.played[question] if askable else None
        self.best = self.asked and best(
            self.asked.roll, self.options.needs_two_digits(self.asked.roll.relation)
        )

    def drawn(self) -> Json:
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
            "dice": laying.pieces(roll, self.rail()),
            "tip": self.tip(),
            "builder": self.builder,
            "found": [self.call(call) for call in (self.now.found if self.now else ())],
            "buzzers": self.buzzers(),
            "rounds": self.rounds() if self.view.phase == "over" else [],
        }

    def prompt(self) -> str:
        if self.view.phase == "over":
            return shared.won([self.names[seat] for seat in self.setting.winners(self.view)])
        if self.now is None:
            return self.between_rounds()
        goal = wording.goal(self.now.roll.relation)
        if self.builder is not None:
            if not self.options.dive_in:
                line = wording.BUILD
            else:
                line = wording.ENTER if self.view.phase == "entering" else wording.COLLECT
            return line.format(name=self.names[self.builder], goal=goal)
        if self.options.dive_in and self.view.phase == "searching" and self.setting.people:
            return wording.WRITE_DOWN
        if self.now.out.issuperset(self.setting.people):
            waiting = [name for seat, name in enumerate(self.names) if seat not in self.now.out]
            return wording.thinking(waiting)
        return wording.RACE.format(goal=goal)

    def between_rounds(self) -> str:
        if self.shown is None:
            return wording.START_DIVE if self.options.dive_in else wording.START
        if not self.shown.found:
            return wording.NO_SCORE
        call = self.shown.found[0]
        return wording.SCORED.format(
            name=self.names[call.seat], points=wording.points(call.verdict.points)
        )

    def tip(self) -> str:
        """Small print under the prompt."""
        if not self.now or self.view.phase != "searching":
            return ""
        two_digit = self.options.needs_two_digits(self.now.roll.relation)
        again = wording.rolled_again(self.now.void, self.options.most_signs)
        return " ".join(filter(None, [again, wording.TWO_DIGIT_TIP if two_digit else ""]))

    def speech(self, prompt: str, notes: list[Json]) -> str:
        """Enough to play by, for someone who cannot see the board."""
        said, now = [note["text"] for note in notes], self.now
        if now is None:
            said = [*said, prompt] if self.asked else [*said, *self.outcome(), prompt]
        elif notes:
            said.append(prompt)
        elif now.out.issuperset(self.setting.people) and self.setting.people:
            said = [*self.standing_by(now), prompt]
        else:
            dice = wording.rolled(now.roll.faces + now.roll.relation)
            said = [*self.standing_by(now), dice, prompt, self.tip(), *self.how_to_play(now)]
        return " ".join(filter(None, said))

    def standing_by(self, now: Round) -> list[str]:
        line = wording.IS_DONE if self.options.dive_in else wording.IS_OUT
        bell = [wording.BELL] if self.view.phase == "entering" else []
        return [*bell, *(line.format(name=self.names[seat]) for seat in sorted(now.out))]

    def how_to_play(self, now: Round) -> list[str]:
        if timer := clock(self.setting, self.view):
            return [wording.time_given(timer.seconds)]
        people = [self.names[seat] for seat in self.setting.people]
        first_race = self.setting.buzzers and now == Round(now.roll, now.void)
        return [wording.buzzer_keys(people, BUZZER_KEYS)] * (first_race and not self.view.played)

    def outcome(self) -> list[str]:
        if self.shown is None:
            return []
        if not self.options.dive_in:
            return [shared.score(self.names, self.view.scores)]
        by_length = sorted(self.shown.found, key=lambda call: call.verdict.points)
        return [
            wording.LAID.format(
                name=self.names[seat],
                statement=call.verdict.tree,
                points=wording.points(call.verdict.points),
            )
            for seat, call in {call.seat: call for call in by_length}.items()
        ]

    def seat(self, seat: int) -> Json:
        score, now = self.view.scores[seat], self.now
        status = ""
        if now and seat in now.out:
            status = wording.DONE if self.options.dive_in else wording.OUT
        elif now and self.setting.players[seat].bot:
            status = shared.THINKING if now.caller is None else wording.WAITING
        if self.options.dive_in:
            score = longest(self.shown, seat) if self.shown else 0
            full = len(self.shown.roll.faces) + 1 if self.shown else 1
        else:
            full = self.options.points_to_win
        active = seat == self.builder
        return scene.seat(str(score), share=min(score / full, 1), status=status, active=active)

    def notes(self) -> list[Json]:
        if self.best:
            line = wording.best(str(self.best), self.best.points, self.matched())
            return [scene.note("plain", line, self.best.explain(), stepped=True)]
        if self.shown is None:
            return []
        if self.now and self.now.hint.showing and self.builder is not None:
            roll, trees = self.now.roll, (call.verdict.tree for call in self.now.found)
            found = tuple(tree for tree in trees if isinstance(tree, Statement))
            two_digit = self.options.needs_two_digits(roll.relation)
            return [ladder(roll, two_digit, self.now.hint.laid, found).note(self.now.hint)]
        notes = []
        if miss := self.shown.miss:
            sits_out = not self.options.dive_in and not self.setting.second_chance
            name = self.names[miss.seat] if len(self.setting.people) > 1 else ""
            text = wording.miss(miss.verdict.message, name, sits_out)
            notes.append(scene.verdict_note(miss.verdict, text))
        if self.shown.found and (
            not self.options.dive_in or (self.builder is not None and not miss)
        ):
            call = self.shown.found[-1]
            text = call.verdict.message
            if self.setting.players[call.seat].bot:
                text = wording.BOT_FOUND.format(
                    name=self.names[call.seat], statement=call.verdict.tree
                )
            notes.append(scene.note("good", text, None if self.now else call.verdict.working))
        return notes

    def matched(self) -> bool:
        assert self.asked
        assert self.best
        return any(longest(self.asked, seat) == self.best.points for seat in self.setting.people)

    def actions(self) -> list[Json]:
        if self.view.phase == "over":
            return [*self.offer_best(), scene.again(shared.AGAIN)]
        if self.now is None:
            return [*self.offer_best(), scene.action(shared.ROLL, Move(ANYONE, "roll"), main=True)]
        actions = []
        if self.options.dive_in and self.view.phase == "searching":
            actions.append(scene.action(wording.RING, Move(ANYONE, "bell")))
        elif self.builder is not None and self.setting.buzzers:
            actions.append(scene.action(wording.PASS, Move(self.builder, "pass")))
        elif self.builder is not None:
            actions.append(scene.action(shared.GIVE_UP, Move(self.builder, "give_up")))
        elif not self.now.out.issuperset(self.setting.people):
            actions.append(scene.action(shared.GIVE_UP, Move(ANYONE, "give_up")))
        if self.builder is not None:
            actions += hints.offer(self.builder, self.options.hints)
            lay = Move(self.builder, "lay")
            actions.append(scene.action(shared.CHECK, lay, main=True, fill=True))
        return actions

    def offer_best(self) -> list[Json]:
        last = len(self.view.played) - 1
        return [scene.question(wording.SHOW_BEST, last)] if last >= 0 and not self.asked else []

    def rail(self) -> Json | None:
        if self.best:
            return laying.rail(str(self.best), "plain")
        if self.shown is None or self.view.phase == "over":
            return None
        if self.shown.found and not self.now:
            call = max(self.shown.found, key=lambda call: call.verdict.points)
            return laying.rail(str(call.verdict.tree), "good")
        miss = self.shown.miss
        if miss and miss.typed and self.builder in (None, miss.seat):
            return laying.rail(miss.typed, "nearly", miss.verdict.at_fault)
        return None

    def buzzers(self) -> list[Json]:
        if not (self.now and self.setting.buzzers):
            return []
        return [
            {
                **scene.action(self.names[seat], Move(seat, "call")),
                "seat": seat,
                "key": key,
                "live": self.now.caller is None and seat not in self.now.out,
            }
            for seat, key in zip(self.setting.people, BUZZER_KEYS, strict=False)
        ]

    def call(self, call: Call) -> Json:
        return {"seat": call.seat, "text": str(call.verdict.tree), "points": call.verdict.points}

    def rounds(self) -> list[Json]:
        """The ending's table: a row for each round, or in dive-in for each statement."""
        if self.options.dive_in:
            calls = sorted(self.view.played[0].found, key=lambda call: -call.verdict.points)
            return [{"round": None, "call": self.call(call), "ask": None} for call in calls]
        return [
            {
                "round": number + 1,
                "call": self.call(played.found[0]) if played.found else None,
                "ask": scene.question(wording.BEST_OF.format(round=number + 1), number),
            }
            for number, played in enumerate(self.view.played)
        ]
