"""What the board shows for a view: its words, its mats and the moves on offer."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypedDict

from ..activity.scene import Action, Note, choice, note, question, texts
from ..language.phrases import Maths, Sentence, Words, _, joined, listed, ngettext
from ..play import scene
from ..play.game import ANYONE, Move, Sight
from ..play.scene import GameScene, Seat
from ..puzzles.hints import Ladder
from ..puzzles.verdict import Verdict
from ..puzzles.wording import CHECK
from . import duel, mats, wording
from .solver import wording as solver_wording
from .solver.chances import Branch, Odds, branch
from .solver.forecast import GAMES, MARGIN, forecast
from .state import SEATS, TIE, Duel, Mat, Phase, Setting, State
from .tutor import hints

CHOICES = [
    choice("cards", _("Cards"), wording.CARD_CHOICES),
    choice("duels", _("How long"), wording.LENGTH_CHOICES),
    choice("guided", _("Who moves the tokens"), wording.TOKEN_CHOICES),
]


class WinnerButton(Action):
    seat: int | None
    wrong: bool


class OddsTree(TypedDict):
    title: Words
    branches: list[Branch]
    text: Words


class Landings(TypedDict):
    seat: int
    text: Words
    right: int
    of: int


class MathEclipseScene(GameScene):
    phase: Phase
    mover: int | None
    tries: int
    hinting: bool
    """A hint leaves the token where the child put it."""
    guided: bool
    """Whether anyone moves their own token."""
    low: int
    high: int
    mats: list[mats.OnAMat]
    verdicts: list[WinnerButton]
    odds: OddsTree | None
    results: list[Landings]


class Scene:
    def __init__(self, setting: Setting, view: State, sight: Sight) -> None:
        self.setting, self.options, self.view = setting, setting.options, view
        self.names = setting.names
        self.name = self.names[view.seat]
        self.cards = setting.cards(view)
        self.done = mats.on_show(view)
        self.over = view.phase == "over"
        self.bots_turn = view.phase != "judge" and bool(setting.players[view.seat].bot)
        # Only a decided duel may be asked about.
        self.questions = {}
        if view.played and not self.cards:
            self.questions["odds"] = _("What were the odds?")
            if not self.over:
                self.questions["game"] = wording.ASK_GAME
        self.asked = sight.asked if sight.asked in list(self.questions) else None
        self.seats = sight.seats
        self.elsewhere = not self.bots_turn and view.seat not in sight.seats
        """Whether the turn is that of somebody at another screen."""

    def drawn(self) -> MathEclipseScene:
        prompt, tip, notes, odds = self.prompt(), self.tip(), self.notes(), self.odds()
        view, results = self.view, self.results()
        said = [*texts(notes), self.news(), prompt]
        said.append(_("Type the number, then press Enter.") if view.phase == "place" else "")
        said.append("" if view.phase in ("place", "land") else tip)
        said += [result["text"] for result in results]
        low, high = self.options.line
        badge = _("Duel {number} of {count}") if self.options.duels else _("Duel {number}")
        number = max(len(view.played) + bool(self.cards), 1)
        return {
            "badge": badge.fill(number=number, count=self.options.duels),
            "rules": wording.rules(self.options),
            "prompt": prompt,
            "tip": tip,
            "speech": joined(*(_read_out(odds) if odds else said)),
            "seats": [self.seat(seat) for seat in SEATS],
            "notes": notes,
            "actions": self.actions(),
            "over": self.over,
            "phase": view.phase,
            "mover": None if self.over or view.phase == "judge" or self.elsewhere else view.seat,
            "tries": view.tries,
            "hinting": view.hint.showing,
            "guided": self.setting.guided,
            "low": low,
            "high": high,
            "mats": [mats.draw(self.setting, view, seat) for seat in SEATS],
            "verdicts": self.verdicts(),
            "odds": odds,
            "results": results,
        }

    def prompt(self) -> Words:
        view = self.view
        if self.over:
            return scene.won([self.names[view.winners[0]]]) if view.winners else _("It is a draw!")
        if view.phase == "judge":
            return _("Who wins this duel? Press their name, or Tie.")
        if self.bots_turn:
            return wording.BOT_PROMPTS[view.phase].fill(name=self.name)
        if view.phase == "roll" and duel.escaper(self.cards) == view.seat:
            line = (
                _("{name} got out of the negatives! Now roll step 2.")
                if view.throws
                else _("{name}, roll step 1. Can you get out of the negatives?")
            )
            return line.fill(name=self.name)
        return wording.PROMPTS[view.phase].fill(name=self.name)

    def tip(self) -> Words:
        """Small print under the prompt."""
        view = self.view
        if view.phase in ("place", "land"):
            return wording.HOW_TO_MOVE
        if view.phase == "judge" and duel.stuck(self.cards, view.throws):
            return _("{name} is stuck in the negatives!", name=self.names[view.throws[0].seat])
        if view.phase == "judge":
            return _("The higher number wins.")
        if view.phase == "roll" and not view.throws and duel.escaper(self.cards) == view.seat:
            return _("{name} must reach 0, or lose at once.", name=self.name)
        if view.phase == "roll" and all(card.second for card in self.cards):
            return _("Both cards are negative, so there is no step 2.")
        if view.played and view.shuffled:
            names = listed(self.names[seat] for seat in view.shuffled)
            return _("New deck for {names}: the wins have been shuffled.", names=names)
        if self.over and (empty := [s for s in SEATS if len(view.mats[s].losses) == self.full]):
            return _("{name} has no cards left.", name=self.names[empty[0]])
        return ""

    @property
    def full(self) -> int:
        return len(self.options.deck)

    def news(self) -> Words:
        """What a screen reader cannot see: the cards turned, the dice rolled, or the new score."""
        view = self.view
        if view.phase == "land":
            __, start, faces = view.throws[-1]
            return joined(
                wording.stands(self.name, start), _("The roll is {faces}.", faces=listed(faces))
            )
        if view.phase == "judge":
            return joined(*map(wording.stands, self.names, self.places))
        if view.throws:
            return ""
        if self.done and not view.tied:
            return scene.score(self.names, view.scores)
        turned = [(self.names[seat], view.mats[seat].card) for seat in SEATS]
        has, table = _("{name} has {card}."), self.options.table
        return joined(
            *(has.fill(name=name, card=wording.card(table[n])) for name, n in turned if n)
        )

    def seat(self, seat: int) -> Seat:
        view = self.view
        moving = seat == view.seat and view.phase not in ("judge", "over")
        share = view.scores[seat] / min(self.options.duels or self.full, self.full)
        return scene.seat(Maths(view.scores[seat]), share=share, active=moving)

    def notes(self) -> list[Note]:
        view = self.view
        if self.asked:
            return []
        if view.hint.showing and self.setting.asker(view) in self.seats:
            return [self.ladder().note(view.hint)]
        if view.miss is not None:
            return [self.correction(view.miss).note(whole=view.needs_telling)]
        if self.done:
            last = [] if self.setting.guided else [self.landing(self.done.throws[-1])]
            return [*last, self.verdict(self.done)]
        return [self.landing(view.throws[-1])] if view.throws and view.phase != "land" else []

    @property
    def places(self) -> tuple[int, int]:
        return duel.places(self.cards, self.view.throws)

    def correction(self, miss: int | str) -> Verdict:
        view = self.view
        if view.phase == "judge":
            said = None if miss == TIE else int(miss)
            return hints.misjudged(self.places, said, solver_wording.greater(*self.places))
        if view.phase == "place":
            return hints.misplaced(int(miss), view.mats[view.seat].card or 0)
        return hints.missed_landing(int(miss), view.throws[-1])

    def ladder(self) -> Ladder:
        view = self.view
        if view.phase == "judge":
            return hints.judging(self.names, self.places)
        if view.phase == "place":
            return hints.placing(view.mats[view.seat].card or 0)
        return hints.landing(view.throws[-1].start, view.throws[-1].faces, view.hint.laid)

    def landing(self, throw: duel.Throw) -> Note:
        if self.setting.answers(throw.seat):
            return note("good", wording.right_landing(throw))
        return note("plain", wording.moved(self.names[throw.seat], throw))

    def verdict(self, done: Duel) -> Note:
        text = wording.outcome(self.names, done.cards, done.throws)
        return note("plain" if done.winner is None else "good", text)

    def actions(self) -> list[Action]:
        phase, seat = self.view.phase, self.view.seat
        offers = [question(label, about) for about, label in self.questions.items()]
        if self.over:
            return [*offers, scene.AGAIN]
        asker = self.setting.asker(self.view)
        if phase in ("place", "land", "judge") and asker in self.seats:
            offers += scene.offer_hint(asker, self.options.hints)
        if self.bots_turn or self.elsewhere or phase == "judge":
            return offers
        label = {"flip": _("Flip"), "roll": scene.ROLL}.get(phase, CHECK)
        answer = phase in ("place", "land")
        return [*offers, scene.action(label, Move(seat, phase), main=True, fill=answer)]

    def verdicts(self) -> list[WinnerButton]:
        if self.view.phase != "judge" or not self.seats:
            return []
        labels: dict[int | str, Words] = {0: self.names[0], TIE: wording.TIE, 1: self.names[1]}
        return [
            {
                **scene.action(label, Move(ANYONE, "judge", answer)),
                "seat": answer if isinstance(answer, int) else None,
                "wrong": answer == self.view.miss,
            }
            for answer, label in labels.items()
        ]

    def odds(self) -> OddsTree | None:
        if self.asked == "odds":
            odds = Odds(*self.view.played[-1].cards)
            title = _("{name}’s {card} against {rival}’s {other}", card=odds.card, other=odds.other)
            return {
                "title": title.fill(name=self.names[0], rival=self.names[1]),
                "branches": odds.branches(*self.names),
                "text": solver_wording.after_ties(self.names[0], odds.win, odds.lose),
            }
        return self.chance_of_the_game() if self.asked else None

    def chance_of_the_game(self) -> OddsTree:
        wins, exact = forecast(self.options, self.view)
        ends: list[tuple[int | None, Words, Fraction]] = [
            (seat, solver_wording.WINS.fill(name=self.names[seat]), wins[seat]) for seat in SEATS
        ]
        if sum(wins) < 1:
            ends.insert(1, (None, _("A draw"), 1 - wins[0] - wins[1]))
        branches = []
        for seat, label, share in ends:
            # An exact fraction can run to thousands of digits, so only a short one is shown.
            line = branch(label, seat, share, None if exact and share.denominator < 10**6 else "")
            if not exact:
                line["chance"] = _("about {n}%", n=round(100 * share))
            branches.append(line)
        simulated = _(
            "This is simulated, not exact: the computer played {games:,} games from here. "
            "Give or take {margin} in 100."
        )
        how = (
            _("This is exact: it counts every way the game can go.")
            if exact
            else simulated.fill(games=GAMES, margin=100 * MARGIN)
        )
        return {"title": wording.ASK_GAME, "branches": branches, "text": how}

    def results(self) -> list[Landings]:
        """At the end, each child's landings."""

        def says(mat: Mat) -> Sentence:
            if not mat.landings:
                return _("{name} did not need to roll.")
            return ngettext(
                "{name} got {right} of {n} landing right first time.",
                "{name} got {right} of {n} landings right first time.",
                mat.landings,
                right=mat.first_time,
            )

        return [
            {
                "seat": seat,
                "text": says(mat).fill(name=self.names[seat]),
                "right": mat.first_time,
                "of": mat.landings,
            }
            for seat, mat in enumerate(self.view.mats)
            if self.over and self.setting.answers(seat)
        ]


def _read_out(odds: OddsTree) -> list[Words]:
    def lines(branches: list[Branch]) -> Iterator[Words]:
        for each in branches:
            yield _("{label}: {value}.", label=each["label"], value=each["chance"])
            yield from lines(each["branches"])

    return [odds["title"], *lines(odds["branches"]), odds["text"]]
