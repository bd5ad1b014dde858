"""An expression builder on its own: one hand, with no players and no turns."""

from typing import Literal

from ..activity.activity import Viewer, Visit
from ..activity.protocol import message
from ..activity.scene import Action, Note, Panel, button, grave, texts
from ..arithmetic import drawing
from ..arithmetic.expression import signed
from ..arithmetic.symbols import MAX_CHARACTERS
from ..errors import BadValue
from ..language.phrases import Words, _, joined
from ..lessons.lesson import LessonPart
from ..lessons.work import Answered
from ..math_maze import building, wording
from ..math_maze.aim import MAX_CARDS, Aim, read_aim
from ..math_maze.cards import read_cards
from ..math_maze.checking import NO_STEPS, Ruling, StepsTaken, judge
from ..math_maze.solver.search import too_large
from ..math_maze.tutor import hints
from ..play.scene import STILL
from ..pupils.activity import KeptActivity, Whose
from ..puzzles.hints import NO_HINT
from ..puzzles.pieces import CardPieces, held
from ..puzzles.progress import Press, PressKind
from ..puzzles.run import Run
from ..puzzles.wording import CHECK, HINT, SHOW_ME, START_AGAIN
from ..storage.document import fingerprint


class BuilderScene(Panel, Whose):
    title: Words
    warning: Words
    builder: CardPieces
    target: str


class BuilderActivity(KeptActivity):
    board = "expression-builder"

    def __init__(
        self,
        cards: object,
        target: object,
        limits: tuple[int | None, int | None, str, str],
        *,
        helps: bool,
        part: LessonPart | None = None,
    ) -> None:
        super().__init__(*(part.join(self) if part else ()))
        self._part, self._clock = part, Run()
        self._limits, self._may_help = limits, helps
        self._changes = 0
        self.aim = Aim((), None)
        self.begin(cards, target)

    def begin(self, cards: object, target: object) -> None:
        hand, (fewest, most, *rest) = read_cards("cards", cards), self._limits
        if most is None:
            most = max(1, min(len(hand), MAX_CARDS))
        if fewest is None:
            fewest = 4 if (len(hand), most, target) == (4, 4, 24) else 1
        aim = read_aim(hand, target, fewest, most, *rest)
        if len(hand) < aim.min_cards:
            raise BadValue(f"Give at least {wording.cards(aim.min_cards)!s}, not {len(hand)}.")
        if aim == self.aim:
            return
        self.aim = aim
        # Any hand can be built with, but only one that the solver can finish has hints.
        self._helps = self._may_help and aim.target is not None and not too_large(aim)
        self._begin_again()

    def _begin_again(self) -> None:
        """In a lesson, from all that the pupil who is here has done with these cards."""
        self._hint = NO_HINT
        self._rule(None)
        self._presses = 0
        if self._part and (who := self.who(Viewer())):
            kept = (each for each in self._part.work(who).answers if each.key == self._key)
            for press in (press for each in kept for press in each.presses):
                self._clock.latest = press.at
                self._after(press)

    @property
    def _key(self) -> tuple[str, str, int]:
        return self._part.name if self._part else "", fingerprint(repr(self.aim)), 0

    def _signed(self) -> None:
        self._begin_again()
        super()._signed()

    @property
    def solved(self) -> bool:
        return self._ruling is not None and self._ruling.verdict.ok

    @property
    def expression(self) -> str:
        """The last thing checked, in one line; nothing if it could not be built from the cards."""
        return str((self._ruling and self._ruling.built) or "")

    @message
    def hint(self, visit: Visit, what: str) -> None:
        self._press(visit, "hint", what)
        visit.asked = None

    @message
    def check(self, visit: Visit, what: str) -> None:
        self._press(visit, "answer", what)

    @message
    def start_again(self, visit: Visit) -> None:
        self._press(visit, "start_again")

    @message
    def ask(self, visit: Visit, about: Literal["forwards", "backwards"]) -> None:
        visit.asked = about if self._helps else None

    def _press(self, visit: Visit, kind: PressKind, what: str = "") -> None:
        with self._moving(visit.viewer):
            self._after(press := Press(self._clock.tick(), kind, what))
        if self._part and len(what) <= MAX_CHARACTERS:
            part, quiz, number = self._key
            played = Answered(part, quiz, 0, number, False, "builder", {}, (press,))
            self._part.keep(self.who(visit.viewer), played)

    def _after(self, press: Press) -> None:
        self._presses += 1
        if press.kind == "start_again":
            self._hint = NO_HINT if self.solved else self._hint
            self._rule(None)
        elif press.kind == "answer" and not self.solved:
            self._rule(judge(press.what, self.aim, self._work))
        elif self._helps and not self.solved:
            self._hint = self._hint.climbed(press.what)

    def _laying_at(self, viewer: Viewer) -> object:
        return not self.solved and [*self._key, self._presses]

    def _rule(self, ruling: Ruling | None) -> None:
        self._ruling, self._hint = ruling, self._hint.put_away()
        self._changes += 1

    def _moment(self, viewer: Viewer) -> object:
        return self._changes

    @property
    def _work(self) -> StepsTaken:
        return self._ruling.work if self._ruling and not self.solved else NO_STEPS

    def _scene(self, visit: Visit) -> BuilderScene:
        aim, ruling, work = self.aim, self._ruling, self._work
        miss = ruling if ruling and ruling.verdict.kind not in ("correct", "step") else None
        builder = building.pieces(
            aim.hand,
            task="solve",
            signs=aim.operations,
            work=work,
            miss=miss,
            fractional=aim.fractional,
        )
        prompt = wording.make(aim)
        if self.solved:
            builder = building.pieces(
                aim.hand, task="look", laid=self.expression, fractional=aim.fractional
            )
            prompt = _("You made {target}!", target=aim.target)
        notes = self._notes(visit.asked)
        return {
            **self._whose(visit),
            "title": _("Expression builder"),
            "warning": self._part.warning(self.who(visit.viewer)) if self._part else "",
            "prompt": prompt,
            "tip": "" if self.solved or aim.target is None else wording.TIPS["solve"],
            "speech": joined(*texts(notes), "" if self.solved or miss else held(builder), prompt),
            "notes": notes,
            "actions": self._actions(visit.asked),
            "builder": builder,
            "target": str(aim.target),
        }

    def _notes(self, asked: object) -> list[Note]:
        ruling = self._ruling
        if isinstance(asked, str):
            return [building.solver_note(self.aim, asked)]
        if self._hint.showing:
            return [hints.solving(self.aim, self._work, self._hint.laid).note(self._hint)]
        if ruling and ruling.verdict.kind == "step":
            return [building.step_note(ruling.work)]
        return [building.verdict_note(ruling)] if ruling else []

    def _actions(self, asked: object) -> list[Action]:
        actions = building.solver_offers(self.aim, asked, SHOW_ME) if self._helps else []
        if self._work.steps or self.solved:
            actions.append(grave(button(START_AGAIN, "start_again", main=self.solved)))
        if self._helps and not self.solved:
            actions.append(button(HINT, "hint", fill=True))
        if not self.solved:
            actions.append(button(CHECK, "check", main=True, fill=True))
        return actions

    def still(self, viewer: Viewer) -> str:
        cards = drawing.dice(map(signed, self.aim.hand))
        return drawing.card(
            drawing.line(self.scene(viewer)["prompt"]), cards, drawing.paragraph(STILL)
        )

    def __repr__(self) -> str:
        cards = " ".join(map(signed, self.aim.hand))
        about = cards if self.aim.target is None else wording.about(self.aim)
        return f"<ExpressionBuilder: {about!s}>"
