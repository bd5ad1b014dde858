"""What the board shows for a view: its words, its cards and the moves on offer."""

from collections import Counter
from functools import partial
from typing import TypedDict

from ..activity.scene import Action, Note, choice, note, texts
from ..arithmetic.expression import signed
from ..language.phrases import Maths, Words, _, commas, joined, ngettext
from ..play import scene
from ..play.game import Move, Sight
from ..play.scene import GameScene, Seat
from ..puzzles.hints import Ladder
from ..puzzles.pieces import CardPieces, held
from ..puzzles.wording import CHECK, START_AGAIN
from . import building, wording
from .aim import SIGNS
from .options import BARS
from .rules import DISCARDS
from .state import Event, Setting, View
from .tutor import hints
from .versions import CHOICE, MOST_CARDS

CHOICES = [
    choice("version", _("Version"), wording.VERSION_CHOICES),
    choice("bar", _("The bar"), {BARS[name]: label for name, label in wording.BARS.items()}),
    choice("operations", _("Solve with"), {SIGNS: Maths("+ − × ÷"), "+−": _("Only + and −")}),
    choice("open_hands", _("Hands"), wording.HAND_CHOICES),
]


class OnTheTable(TypedDict):
    """The red card and the bar; and while a problem is in play, its green card and answer."""

    red: str
    sign: str
    word: Words
    green: str | None
    red_first: bool
    answer: str | None


class OpenHand(TypedDict):
    seat: int
    cards: list[str]


class Placing(TypedDict):
    seat: int
    place: Words
    left: Words


class MathMazeScene(GameScene):
    turns: int
    table: OnTheTable
    builder: CardPieces | None
    others: list[OpenHand]
    places: list[Placing]


class Scene:
    def __init__(self, setting: Setting, view: View, sight: Sight) -> None:
        self.setting, self.options, self.view = setting, setting.options, view
        self.players, self.names, self.public = setting.players, setting.called, view.public
        self.phase, self.seat, self.desk = view.public.phase, view.public.seat, view.desk
        self.over = self.phase == "over"
        people = [seat for seat in sight.seats if seat in view.hands]
        self.acting = self.seat in people and not self.over
        self.holder = self.seat if self.acting else people[0] if len(people) == 1 else None
        """Whose cards lie at the front."""
        ways = (building.FORWARDS, building.BACKWARDS)
        self.asked = str(sight.asked) if self.desk.missed and sight.asked in ways else None
        self.curtain = sight.curtain

    def drawn(self) -> MathMazeScene:
        prompt, notes, builder = self.curtain or self.prompt(), self.notes(), self.builder()
        return {
            "badge": wording.badge(self.options.version, self.view.pile),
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
                {"seat": seat, "cards": list(map(signed, hand))}
                for seat, hand in self.view.hands.items()
                if seat != self.holder and hand and not self.over
            ],
            "places": self.places(),
        }

    def prompt(self) -> Words:
        if self.over:
            return scene.won([self.names[s] for s, place in self.view.places.items() if place == 1])
        lines = wording.BOT_PROMPTS if self.players[self.seat].bot else wording.PROMPTS
        problem = self.public.problem
        return lines[self.phase].fill(
            name=self.names[self.seat],
            target=problem.answer if problem else 0,
            cards=wording.cards(min(DISCARDS, self.view.counts[self.seat])),
            so_many=wording.so_many(self.options.min_cards, MOST_CARDS),
        )

    def tip(self) -> Words:
        if self.over:
            stopped = sum(map(bool, self.view.counts)) > 1
            return (
                ngettext(
                    "That was {n} turn, so the fewest cards win.",
                    "That was {n} turns, so the fewest cards win.",
                    self.public.turns,
                )
                if stopped
                else ""
            )
        if self.acting and self.desk.missed:
            for card in Counter(self.view.hands[self.seat]) - Counter(self.desk.missed.hand):
                return _("Your new card is {card}.", card=card)
        return wording.TIPS.get(self.phase, "") if self.acting else ""

    def speech(self, prompt: Words, notes: list[Note], builder: CardPieces | None) -> Words:
        """Enough to play by, for someone who cannot see the board."""
        said = texts(notes)
        if self.desk.miss or self.asked or self.desk.hint.showing:
            return joined(*said, prompt)
        if self.phase == "create":  # the notes on show were told before the roll
            said = [
                _(
                    "The red card is {red}. The bar shows {sign}.",
                    red=self.view.red,
                    sign=Maths(self.public.face),
                )
            ]
        elif self.phase == "solve" and not self.desk.work.steps:
            said = [_("The problem is {problem}.", problem=self.public.problem)]
            said += [self.told(each)["text"] for each in self.public.events if each.kind == "out"]
        elif self.phase in ("roll", "review", "over"):
            said += [self.tip(), *self.standings()]
        if builder and self.acting and self.phase != "roll":
            said.append(held(builder))
        return joined(*said, prompt)

    def standings(self) -> list[Words]:
        if self.phase == "review":
            return []
        if self.options.open_hands and not self.over:
            return [
                _("{name} has {cards}.", name=self.names[seat], cards=commas(hand))
                for seat, hand in self.view.hands.items()
                if hand
            ]
        counts = commas(scene.each_with(self.names, self.view.counts))
        places = [
            _("{name} is {place}.", name=self.names[each["seat"]], place=each["place"])
            for each in self.places()
        ]
        return [_("Cards left: {counts}.", counts=counts), *places]

    def chip(self, seat: int) -> Seat:
        place = self.view.places.get(seat)
        turn = seat == self.seat and not self.over
        thinking = scene.THINKING if turn and self.players[seat].bot else ""
        status = wording.PLACES[place - 1] if place else thinking
        return scene.seat(wording.cards(self.view.counts[seat]), status=status, active=turn)

    def table(self) -> OnTheTable:
        problem = self.public.problem if self.phase in ("solve", "review") else None
        face = self.public.face
        return {
            "red": signed(problem.red if problem else self.view.red),
            "sign": "★" if face == CHOICE else face,
            "word": wording.FACES[face],
            "green": signed(problem.green) if problem else None,
            "red_first": problem.red_first if problem else True,
            "answer": signed(problem.answer) if problem else None,
        }

    def builder(self) -> CardPieces | None:
        if self.holder is None or self.over:
            return None
        hand, miss = self.view.hands[self.holder], self.desk.miss
        if not self.acting or self.phase in ("roll", "review"):
            return building.pieces(hand, task="look")
        pieces = partial(
            building.pieces, hand, miss=miss, fractional=self.options.numbers.fractions
        )
        if self.phase == "solve":
            return pieces(task="solve", signs=self.options.operations, work=self.desk.work)
        if self.phase != "create":
            return pieces(task="discard")
        creating = self.setting.creating(self.view.red, self.public.face, hand)
        return pieces(task="create", problem=building.red_card(creating))

    def notes(self) -> list[Note]:
        if self.asked and self.desk.missed:
            return [building.solver_note(self.desk.missed, self.asked)]
        if self.desk.hint.showing and self.acting:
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
        return hints.creating(self.setting.creating(self.view.red, self.public.face, hand), laid)

    def told(self, event: Event) -> Note:
        name = self.names[event.seat]
        if event.ruling:
            verdict = event.ruling.verdict
            text = _(
                "{name}: {verdict}",
                name=name,
                verdict=wording.made(verdict, event.ruling.work.steps),
            )
            return note("good", text, verdict.working if self.phase in ("roll", "over") else None)
        if event.kind == "out":
            place = wording.PLACES[self.view.places[event.seat] - 1]
            return note(
                "good", _("{name} has no cards left, and comes {place}!", name=name, place=place)
            )
        return note("plain", wording.happened(event.kind, name, event.cards))

    def actions(self) -> list[Action]:
        if self.over:
            return [*self.offers(), scene.AGAIN]
        if not self.acting:
            return []

        def button(label: Words, kind: str, **look: bool) -> Action:
            return scene.action(label, Move(self.seat, kind), **look)

        if self.phase == "roll":
            return [*self.offers(), button(scene.ROLL, "roll", main=True)]
        if self.phase == "review":
            return [*self.offers(), button(_("Done"), "done", main=True)]
        if self.phase == "discard":
            return [button(_("Discard"), "discard", main=True, fill=True)]
        restart = [button(START_AGAIN, "start_again")] if self.desk.work.steps else []
        check = button(CHECK, self.phase, main=True, fill=True)
        return [
            *restart,
            button(_("Draw a card"), "draw"),
            *scene.offer_hint(self.seat, self.options.hints),
            check,
        ]

    def offers(self) -> list[Action]:
        missed = self.desk.missed
        return building.solver_offers(missed, self.asked, _("What was there?")) if missed else []

    def places(self) -> list[Placing]:
        ranked = sorted(self.view.places.items(), key=lambda entry: entry[1]) if self.over else []
        counts = self.view.counts
        return [
            {
                "seat": seat,
                "place": wording.PLACES[place - 1],
                "left": wording.cards_left(counts[seat]) if counts[seat] else _("no cards left"),
            }
            for seat, place in ranked
        ]
