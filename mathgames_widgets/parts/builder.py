"""An expression builder on its own: one hand, with no players and no turns."""

from ..activity import scene
from ..activity.activity import Stage
from ..math_maze import building, wording
from ..math_maze.aim import Aim
from ..math_maze.checking import NO_WORK, Attempt, judge
from ..math_maze.solver.search import too_large
from ..math_maze.tutor import hints
from ..play import wording as shared
from ..play.game import Json
from ..puzzles.hints import NO_HINT


class Workbench(Stage):
    def __init__(self, aim: Aim, *, helps: bool) -> None:
        super().__init__()
        self._may_help = helps
        self.begin(aim)

    def begin(self, aim: Aim) -> None:
        self._next_turn()
        self.aim = aim
        # Any hand can be built with, but only one that the solver can finish has hints.
        self._helps = self._may_help and aim.target is not None and not too_large(aim)
        self._attempt: Attempt | None = None
        self._asked: object = None
        self._hint = NO_HINT

    @property
    def solved(self) -> bool:
        return self._attempt is not None and self._attempt.verdict.ok

    @property
    def expression(self) -> str:
        """The last thing checked, in one line; nothing if it could not be built from the cards."""
        return str((self._attempt and self._attempt.built) or "")

    def _obey(self, message: Json) -> None:
        hint, self._hint = self._hint, self._hint.put_away()
        match message:
            case {"do": "hint", "what": laid} if self._helps and not self.solved:
                self._hint, self._asked = hint.climbed(laid, allowed=True), None
            case {"do": "check", "what": str(text)} if not self.solved:
                work = self._attempt.work if self._attempt else NO_WORK
                self._attempt, self._asked = judge(text, self.aim, work), None
            case {"do": "start_again"}:
                self._hint = NO_HINT if self.solved else self._hint
                self._attempt = self._asked = None
            case {"do": "ask", "about": building.FORWARDS | building.BACKWARDS as way} if (
                self._helps
            ):
                self._asked = way

    def _scene(self) -> Json:
        aim, attempt = self.aim, self._attempt
        work = attempt.work if attempt and not self.solved else NO_WORK
        miss = attempt if attempt and attempt.verdict.kind not in ("correct", "step") else None
        builder = building.pieces(
            aim.hand, task="solve", signs=aim.operations, work=work, miss=miss
        )
        prompt = wording.make(aim)
        if self.solved:
            builder = building.pieces(aim.hand, task="look", laid=self.expression)
            prompt = wording.well_done(aim)
        notes = self._notes()
        held = [] if self.solved or miss else [building.held(builder)]
        return {
            "prompt": prompt,
            "tip": "" if self.solved or aim.target is None else wording.TIPS["solve"],
            "speech": " ".join([*(note["text"] for note in notes), *held, prompt]),
            "notes": notes,
            "actions": self._actions(stepped=bool(work.steps)),
            "builder": builder,
        }

    def _notes(self) -> list[Json]:
        attempt = self._attempt
        if isinstance(self._asked, str):
            return [building.solver_note(self.aim, self._asked)]
        if self._hint.showing:
            work = attempt.work if attempt else NO_WORK
            return [hints.solving(self.aim, work, self._hint.laid).note(self._hint)]
        if attempt and attempt.verdict.kind == "step":
            return [building.step_note(attempt.work)]
        return [building.verdict_note(attempt)] if attempt else []

    def _actions(self, stepped: bool) -> list[Json]:
        actions = []
        if self._helps:
            actions += building.solver_offers(self.aim, self._asked, wording.SHOW_ME)
        if stepped or self.solved:
            actions.append(scene.button(shared.START_AGAIN, "start_again", main=self.solved))
        if self._helps and not self.solved:
            actions.append(scene.button(shared.HINT, "hint", fill=True))
        if not self.solved:
            actions.append(scene.button(shared.CHECK, "check", main=True, fill=True))
        return actions
