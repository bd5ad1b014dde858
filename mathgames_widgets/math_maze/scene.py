"""What the board shows for a view: its words, its cards and the moves on offer."""

from collections import Counter
from typing import Any

from ..activity import scene
from ..play import wording as shared
from ..play.game import Json, Move
from ..puzzles.hints import Ladder, offer
from . import building, wording
from .aim import SIGNS
from .options import BARS, CHOICE, MOST_CARDS
from .rules import DISCARDS
from .state import Event, Setting, View
from .tutor import hints

CHOICES = [
    scene.choice("bar", wording.BAR, {BARS[name]: label for name, label in wording.BARS.items()}),
    scene.choice("operations", wording.SOLVE_WITH, {SIGNS: "+ − × ÷", "+−": wording.ONLY_ADDING}),
    scene.choice("open_hands", wording.HANDS, wording.HAND_CHOICES),
]


class Scene:
    def __init__(self, setting: Setting, view: View, question: Any) -> None:
        self.setting, self.options, self.view = setting, setting.options, view
        self.players, self.names, self.public = setting.players, setting.names, view.public
        self.phase, self.seat, self.desk = view.public.phase, view.public.seat, view.desk
        self.over = self.phase == "over"
        people = [seat for seat in setting.people if seat in view.hands]
        self.acting = self.seat in people and not self.over
        self.holder = self.seat if self.acting else people[0] if len(people) == 1 else None
        """Whose cards lie at the front."""
        asked = self.desk.missed and question in (building.FORWARDS, building.BACKWARDS)
        self.asked = question if asked else None

    def drawn(self) -> Json:
        prompt, notes, builder = self.prompt(), self.notes(), self.builder()
        return {
            "badge": wording.PILE.format(cards=self.view.pile),
            "rules": wording.rules(self.options),
            "prompt": prompt,
            "tip": self.tip(),
            "speech": self.speech(prompt, notes, builder),
            "seats": [self.chip(seat) for seat in range(len(self.players))],
            "notes": notes,
            "actions": self.actions(),
            "over": self.over,
            "turns": self.public.turns,
            "table": self.table(),
            "builder": builder,
            "others": [
                {"seat": seat, "cards": list(map(str, hand))}
                for seat, hand in self.view.hands.items()
                if seat != self.holder and hand and not self.over
            ],
            "places": self.places(),
        }

    def prompt(self) -> str:
        if self.over:
            return shared.won(
                [self.names[s] for s, place in self.view.places.items() if place == 1]
            )
        lines = wording.BOT_PROMPTS if self.players[self.seat].bot else wording.PROMPTS
        problem = self.public.problem
        return lines[self.phase].format(
            name=self.names[self.seat],
            target=problem and problem.answer,
            cards=wording.cards(min(DISCARDS, self.view.counts[self.seat])),
            so_many=wording.so_many(self.options.min_cards, MOST_CARDS),
        )

    def tip(self) -> str:
        if self.over:
            stopped = sum(map(bool, self.view.counts)) > 1
            return wording.OUT_OF_TURNS.format(turns=self.public.turns) if stopped else ""
        if self.acting and self.desk.missed:
            for card in Counter(self.view.hands[self.seat]) - Counter(self.desk.missed.hand):
                return wording.NEW_CARD.format(card=card)
        return wording.TIPS.get(self.phase, "") if self.acting else ""

    def speech(self, prompt: str, notes: list[Json], builder: Json | None) -> str:
        """Enough to play by, for someone who cannot see the board."""
        said = [note["text"] for note in notes]
        if self.desk.miss or self.asked or self.desk.hint.showing:
            return " ".join([*said, prompt])
        if self.phase == "create":  # the notes on show were told before the roll
            said = [wording.ON_THE_TABLE.format(red=self.view.red, sign=self.public.face)]
        elif self.phase == "solve" and not self.desk.work.steps:
            said = [wording.THE_PROBLEM.format(problem=self.public.problem)]
            said += [self.told(each)["text"] for each in self.public.events if each.kind == "out"]
        elif self.phase in ("roll", "review", "over"):
            said += [self.tip(), *self.standings()]
        if builder and self.acting and self.phase != "roll":
            said.append(building.held(builder))
        return " ".join(filter(None, [*said, prompt]))

    def standings(self) -> list[str]:
        if self.over:
            ranked = sorted(self.view.places.items(), key=lambda entry: entry[1])
            places = [wording.placed(self.names[seat], place) for seat, place in ranked]
            return [wording.counts(self.names, self.view.counts), *places]
        if self.phase == "review":
            return []
        if self.options.open_hands:
            hands = self.view.hands.items()
            return [wording.open_hand(self.names[seat], hand) for seat, hand in hands if hand]
        return [wording.counts(self.names, self.view.counts)]

    def chip(self, seat: int) -> Json:
        place = self.view.places.get(seat)
        turn = seat == self.seat and not self.over
        thinking = shared.THINKING if turn and self.players[seat].bot else ""
        status = wording.place(place) if place else thinking
        return scene.seat(wording.cards(self.view.counts[seat]), status=status, active=turn)

    def table(self) -> Json:
        """The red card and the bar; and while a problem is in play, its green card and answer."""
        problem = self.public.problem if self.phase in ("solve", "review") else None
        face = self.public.face
        return {
            "red": str(problem.red if problem else self.view.red),
            "sign": "★" if face == CHOICE else face,
            "word": wording.FACES[face],
            "green": problem and str(problem.green),
            "red_first": problem.red_first if problem else True,
            "answer": problem and str(problem.answer),
        }

    def builder(self) -> Json | None:
        if self.holder is None or self.over:
            return None
        hand, miss = self.view.hands[self.holder], self.desk.miss
        if not self.acting or self.phase in ("roll", "review"):
            return building.pieces(hand, task="look")
        if self.phase == "solve":
            signs = self.options.operations
            return building.pieces(hand, task="solve", signs=signs, work=self.desk.work, miss=miss)
        problem = {
            "red": str(self.view.red),
            "sign": self.public.face,
            "turnable": not self.options.red_first,
        }
        creating = self.phase == "create"
        return building.pieces(
            hand, task=self.phase, miss=miss, problem=problem if creating else None
        )

    def notes(self) -> list[Json]:
        if self.asked and self.desk.missed:
            return [building.solver_note(self.desk.missed, self.asked)]
        if self.desk.hint.showing:
            return [self.ladder().note(self.desk.hint)]
        if self.desk.miss:
            return [building.verdict_note(self.desk.miss)]
        if self.desk.work.steps:
            return [building.step_note(self.desk.work)]
        return [self.told(event) for event in self.public.events]

    def ladder(self) -> Ladder:
        hand, laid, problem = self.view.hands[self.seat], self.desk.hint.laid, self.public.problem
        if self.phase == "solve" and problem:
            return hints.solving(self.setting.aim(hand, problem), self.desk.work, laid)
        return hints.creating(self.view.red, self.public.face, hand, self.options.red_first, laid)

    def told(self, event: Event) -> Json:
        name = self.names[event.seat]
        if event.attempt:
            verdict = event.attempt.verdict
            text = wording.SOLVED.format(
                name=name, verdict=wording.made(verdict, event.attempt.work.steps)
            )
            return scene.note(
                "good", text, verdict.working if self.phase in ("roll", "over") else None
            )
        if event.kind == "out":
            return scene.note("good", wording.finished(name, self.view.places[event.seat]))
        return scene.note("plain", wording.happened(event.kind, name, event.cards))

    def actions(self) -> list[Json]:
        if self.over:
            return [*self.offers(), scene.again(shared.AGAIN)]
        if not self.acting:
            return []

        def button(label: str, kind: str, **look: bool) -> Json:
            return scene.action(label, Move(self.seat, kind), **look)

        if self.phase == "roll":
            return [*self.offers(), button(shared.ROLL, "roll", main=True)]
        if self.phase == "review":
            return [*self.offers(), button(wording.DONE, "done", main=True)]
        if self.phase == "discard":
            return [button(wording.DISCARD, "discard", main=True, fill=True)]
        restart = [button(shared.START_AGAIN, "start_again")] if self.desk.work.steps else []
        check = button(shared.CHECK, self.phase, main=True, fill=True)
        return [
            *restart,
            button(wording.DRAW, "draw"),
            *offer(self.seat, self.options.hints),
            check,
        ]

    def offers(self) -> list[Json]:
        missed = self.desk.missed
        return building.solver_offers(missed, self.asked, wording.WHAT_WAS_THERE) if missed else []

    def places(self) -> list[Json]:
        ranked = sorted(self.view.places.items(), key=lambda entry: entry[1]) if self.over else []
        return [
            {
                "seat": seat,
                "place": wording.place(place),
                "left": wording.left(self.view.counts[seat]),
            }
            for seat, place in ranked
        ]
