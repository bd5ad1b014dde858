"""What the board shows for a view: its words, its mats and the moves on offer."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ..activity import scene
from ..play import wording as shared
from ..play.game import ANYONE, Json, Move
from ..puzzles.hints import Ladder, offer
from ..puzzles.verdict import Verdict
from . import duel, mats, wording
from .solver import wording as solver_wording
from .solver.chances import Odds, branch
from .solver.forecast import GAMES, MARGIN, forecast
from .state import SEATS, TIE, Duel, Setting, State
from .tutor import hints

CHOICES = [
    scene.choice("cards", wording.CARDS, wording.CARD_CHOICES),
    scene.choice("duels", wording.LENGTH, wording.LENGTH_CHOICES),
    scene.choice("guided", wording.TOKENS, wording.TOKEN_CHOICES),
]


class Scene:
    def __init__(self, setting: Setting, view: State, question: Any) -> None:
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
            self.questions["odds"] = wording.ASK_ODDS
            if not self.over:
                self.questions["game"] = wording.ASK_GAME
        self.asked = question if question in list(self.questions) else None

    def drawn(self) -> Json:
        prompt, tip, notes, odds = self.prompt(), self.tip(), self.notes(), self.odds()
        view, results = self.view, self.results()
        said = [*(note["text"] for note in notes), self.news(), prompt]
        said.append(wording.HOW_TO_MOVE_UNSEEN if view.phase == "place" else "")
        said.append("" if tip == wording.HOW_TO_MOVE else tip)
        said += [result["text"] for result in results]
        low, high = self.options.line
        return {
            "badge": wording.badge(len(view.played) + bool(self.cards), self.options.duels),
            "rules": wording.rules(self.options),
            "prompt": prompt,
            "tip": tip,
            "speech": " ".join(filter(None, _read_out(odds) if odds else said)),
            "seats": [self.seat(seat) for seat in SEATS],
            "notes": notes,
            "actions": self.actions(),
            "over": self.over,
            "phase": view.phase,
            "mover": None if self.over or view.phase == "judge" else view.seat,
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

    def prompt(self) -> str:
        view = self.view
        if self.over:
            return shared.won([self.names[view.winners[0]]]) if view.winners else wording.DRAW
        if view.phase == "judge":
            return wording.JUDGE
        if self.bots_turn:
            return wording.BOT_PROMPTS[view.phase].format(name=self.name)
        if view.phase == "roll" and duel.escaper(self.cards) == view.seat:
            line = wording.STEP_2 if view.throws else wording.STEP_1
            return line.format(name=self.name)
        return wording.PROMPTS[view.phase].format(name=self.name)

    def tip(self) -> str:
        """Small print under the prompt."""
        view = self.view
        if view.phase in ("place", "land"):
            return wording.HOW_TO_MOVE
        if view.phase == "judge" and duel.stuck(self.cards, view.throws):
            return wording.IS_STUCK.format(name=self.names[view.throws[0].seat])
        if view.phase == "judge":
            return wording.FURTHER_RIGHT
        if view.phase == "roll" and not view.throws and duel.escaper(self.cards) == view.seat:
            return wording.MUST_ESCAPE.format(name=self.name)
        if view.phase == "roll" and all(card.second for card in self.cards):
            return wording.NO_STEP_2
        if view.played and view.shuffled:
            return wording.shuffled([self.names[seat] for seat in view.shuffled])
        if self.over and (empty := [s for s in SEATS if len(view.mats[s].losses) == self.full]):
            return wording.NO_CARDS.format(name=self.names[empty[0]])
        return ""

    @property
    def full(self) -> int:
        return len(self.options.deck)

    def news(self) -> str:
        """What a screen reader cannot see: the cards turned, the dice rolled, or the new score."""
        view = self.view
        if view.phase == "land":
            return wording.rolled(self.name, view.throws[-1])
        if view.phase == "judge":
            return " ".join(map(wording.stands, self.names, self.places))
        if view.throws:
            return ""
        if self.done and not view.tied:
            return shared.score(self.names, view.scores)
        turned = [(self.names[seat], view.mats[seat].card) for seat in SEATS]
        return " ".join(wording.has(name, self.options.table[n]) for name, n in turned if n)

    def seat(self, seat: int) -> Json:
        view = self.view
        moving = seat == view.seat and view.phase not in ("judge", "over")
        share = view.scores[seat] / min(self.options.duels or self.full, self.full)
        return scene.seat(str(view.scores[seat]), share=share, active=moving)

    def notes(self) -> list[Json]:
        view = self.view
        if self.asked:
            return []
        if view.hint.showing:
            return [self.ladder().note(view.hint)]
        if view.miss is not None:
            return [scene.verdict_note(self.correction(view.miss))]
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
            slip = hints.verdict_slip(self.places, None if miss == TIE else int(miss))
            return Verdict("false", wording.wrong_verdict(*self.places), slip=slip)
        if view.phase == "place":
            return Verdict("false", wording.wrong_place(int(miss), view.mats[view.seat].card or 0))
        return hints.missed_landing(int(miss), view.throws[-1])

    def ladder(self) -> Ladder:
        view = self.view
        if view.phase == "judge":
            return hints.judging(self.names, self.places)
        if view.phase == "place":
            return hints.placing(view.mats[view.seat].card or 0)
        return hints.landing(view.throws[-1].start, view.throws[-1].faces, view.hint.laid)

    def landing(self, throw: duel.Throw) -> Json:
        if self.setting.answers(throw.seat):
            return scene.note("good", wording.right_landing(throw))
        return scene.note("plain", wording.moved(self.names[throw.seat], throw))

    def verdict(self, done: Duel) -> Json:
        text = wording.outcome(self.names, done.cards, done.throws)
        return scene.note("plain" if done.winner is None else "good", text)

    def actions(self) -> list[Json]:
        phase, seat = self.view.phase, self.view.seat
        offers = [scene.question(label, about) for about, label in self.questions.items()]
        if self.over:
            return [*offers, scene.again(shared.AGAIN)]
        if phase in ("place", "land", "judge"):
            offers += offer(self.setting.asker(self.view), self.options.hints)
        if self.bots_turn or phase == "judge":
            return offers
        label = {"flip": wording.FLIP, "roll": shared.ROLL}.get(phase, shared.CHECK)
        answer = phase in ("place", "land")
        return [*offers, scene.action(label, Move(seat, phase), main=True, fill=answer)]

    def verdicts(self) -> list[Json]:
        if self.view.phase != "judge":
            return []
        labels = {0: self.names[0], TIE: wording.TIE, 1: self.names[1]}
        return [
            {
                **scene.action(label, Move(ANYONE, "judge", answer)),
                "seat": None if answer == TIE else answer,
                "wrong": answer == self.view.miss,
            }
            for answer, label in labels.items()
        ]

    def odds(self) -> Json | None:
        if self.asked == "odds":
            odds = Odds(*self.view.played[-1].cards)
            return {
                "title": wording.odds_title(self.names, odds.card, odds.other),
                "branches": odds.branches(*self.names),
                "text": solver_wording.after_ties(self.names[0], odds.win, odds.lose),
            }
        return self.chance_of_the_game() if self.asked else None

    def chance_of_the_game(self) -> Json:
        wins, exact = forecast(self.options, self.view)
        ends: list[tuple[int | None, str, Fraction]] = [
            (seat, solver_wording.WINS.format(name=self.names[seat]), wins[seat]) for seat in SEATS
        ]
        if sum(wins) < 1:
            ends.insert(1, (None, wording.A_DRAW, 1 - wins[0] - wins[1]))
        branches = []
        for seat, label, share in ends:
            # An exact fraction can run to thousands of digits, so only a short one is shown.
            line = branch(label, seat, share, None if exact and share.denominator < 10**6 else "")
            branches.append(line if exact else {**line, "chance": wording.roughly(share)})
        how = wording.EXACT if exact else wording.simulated(GAMES, MARGIN)
        return {"title": wording.ASK_GAME, "branches": branches, "text": how}

    def results(self) -> list[Json]:
        """At the end, each child's landings."""
        return [
            {
                "seat": seat,
                "text": wording.first_time(self.names[seat], mat.first_time, mat.landings),
                "right": mat.first_time,
                "of": mat.landings,
            }
            for seat, mat in enumerate(self.view.mats)
            if self.over and self.setting.answers(seat)
        ]


def _read_out(odds: Json) -> list[str]:
    def lines(branches: list[Json]) -> Iterator[str]:
        for each in branches:
            yield f"{each['label']}: {each['chance']}."
            yield from lines(each["branches"])

    return [odds["title"], *lines(odds["branches"]), odds["text"]]
