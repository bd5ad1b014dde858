"""An expression builder on its own: one puzzle, with no players and no turns."""

from ..play import wording as shared
from ..play.game import Json
from . import building, wording
from .checking import NO_WORK, Attempt, judge
from .puzzle import Puzzle


class Workbench:
    def __init__(self, puzzle: Puzzle, *, show_me: bool) -> None:
        self.puzzle = puzzle
        self._show_me = show_me and puzzle.target is not None
        self._attempt: Attempt | None = None
        self._asked: object = None

    @property
    def solved(self) -> bool:
        return self._attempt is not None and self._attempt.verdict.ok

    @property
    def expression(self) -> str:
        """The last thing checked, in one line; nothing if it could not be built from the cards."""
        return str((self._attempt and self._attempt.built) or "")

    def receive(self, message: Json) -> None:
        match message:
            case {"do": "check", "what": str(text)} if not self.solved:
                work = self._attempt.work if self._attempt else NO_WORK
                self._attempt, self._asked = judge(text, self.puzzle, work), None
            case {"do": "start_again"}:
                self._attempt = self._asked = None
            case {"do": "ask", "about": building.FORWARDS | building.BACKWARDS as way} if (
                self._show_me
            ):
                self._asked = way

    def scene(self) -> Json:
        puzzle, attempt = self.puzzle, self._attempt
        work = attempt.work if attempt and not self.solved else NO_WORK
        miss = attempt if attempt and attempt.verdict.kind not in ("correct", "step") else None
        builder = building.pieces(
            puzzle.hand, task="solve", signs=puzzle.operations, work=work, miss=miss
        )
        prompt = wording.make(puzzle)
        if self.solved:
            builder = building.pieces(puzzle.hand, task="look", laid=self.expression)
            prompt = wording.well_done(puzzle)
        notes = self._notes()
        return {
            "prompt": prompt,
            "tip": "" if self.solved or puzzle.target is None else wording.TIPS["solve"],
            "speech": " ".join([*(note["text"] for note in notes), prompt]),
            "notes": notes,
            "actions": self._actions(stepped=bool(work.steps)),
            "builder": builder,
        }

    def _notes(self) -> list[Json]:
        attempt = self._attempt
        if isinstance(self._asked, str):
            return [building.solver_note(self.puzzle, self._asked)]
        if attempt and attempt.verdict.kind == "step":
            return [building.step_note(attempt.work, self.puzzle.target)]
        return [building.verdict_note(attempt)] if attempt else []

    def _actions(self, stepped: bool) -> list[Json]:
        actions = []
        if self._show_me:
            actions += building.solver_offers(self.puzzle, self._asked, wording.SHOW_ME)
        if stepped or self.solved:
            actions.append(_button(wording.START_AGAIN, "start_again", main=self.solved))
        if not self.solved:
            actions.append(_button(shared.CHECK, "check", main=True, fill=True))
        return actions


def _button(label: str, do: str, *, main: bool, fill: bool = False) -> Json:
    return {"label": label, "main": main, "fill": fill, "send": {"do": do}}
