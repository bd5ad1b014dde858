"""What Practice is to be about, as its arguments or the board's form say."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from .. import arguments, registry
from ..activity.scene import Choice, choice
from ..errors import BadValue
from ..language.phrases import Words, _
from ..puzzles.puzzle import LEVELS, Puzzle
from ..skills.strands import TITLES
from ..storage.shapes import Json

ALL = "all"
BY_SKILL = "skills: "
"""In the form it sets skills apart from a game, which could have a strand's name."""


@dataclass(frozen=True)
class PracticeOptions:
    game: str | None = None
    kinds: Sequence[str] = ()
    level: int = 2
    count: int = 10
    hints: bool = True
    skills: Sequence[str] = ()

    def __post_init__(self) -> None:
        if isinstance(self.game, str) and self.game in registry.kinds():
            raise BadValue(f"{self.game!r} is a kind of puzzle. Give kinds=[{self.game!r}].")
        if self.game is not None:
            arguments.one_of("game", self.game, registry.topics())
        given = [self.kinds] if isinstance(self.kinds, str) else self.kinds
        listed = arguments.a_list("kinds", given, '["reach", "brackets"]', len(registry.kinds()))
        known = registry.kinds(self.game)
        vars(self)["kinds"] = [arguments.one_of(_("A kind"), kind, known) for kind in listed]
        vars(self)["skills"] = _checked(self.skills)
        if self.skills and (self.game or self.kinds):
            raise BadValue(_("Give either skills, or a game and its kinds, but not both."))
        arguments.whole_number("level", self.level, 1, len(LEVELS))
        arguments.whole_number("count", self.count, 1, 50)
        arguments.yes_or_no("hints", self.hints)

    @property
    def named(self) -> bool:
        """Whether each skill is named, so that `level` is within them and is not an age."""
        return bool(self.skills) and {ALL, *TITLES}.isdisjoint(self.skills)

    def on_offer(self, level: int) -> list[type[Puzzle]]:
        return [*map(registry.kind_named, self.kinds)] or registry.suited(self.game, level)

    def stored(self) -> Json:
        """An earlier release can read them, if they have no skills."""
        return {key: value for key, value in asdict(self).items() if key != "skills" or value}

    def choices(self) -> list[Choice]:
        topics, ours = registry.topics(), BY_SKILL + " ".join(self.skills)
        offered: dict[str | None, Words] = {BY_SKILL + ALL: _("My next skills")}
        offered |= {BY_SKILL + strand: title for strand, title in TITLES.items()}
        if self.skills:
            offered.setdefault(ours, _("The skills set for me"))
        offered[None] = _("All three games") if len(topics) == 3 else _("All the games")
        return [
            choice("game", _("Puzzles from"), offered | topics, ours if self.skills else self.game),
            choice("level", _("Start at"), LEVELS, self.level),
        ]

    def after(self, form: Json) -> PracticeOptions:
        """With what was picked from the `choices`."""
        chosen: Json = {key: form[key] for key in ("game", "level") if key in form}
        if isinstance(game := chosen.get("game"), str) and game.startswith(BY_SKILL):
            chosen |= {"game": None, "kinds": (), "skills": game.removeprefix(BY_SKILL).split()}
        elif "game" in chosen:
            chosen["skills"] = ()
        return replace(self, **chosen)


def _checked(skills: object) -> list[str]:
    given = [skills] if isinstance(skills, str) else skills
    if not (listed := arguments.a_list("skills", given, '["times_tables", "fractions"]', 100)):
        return []
    from ..skills.map import SKILLS  # slow to import, and the games' puzzles need none of it

    return [arguments.one_of(_("A skill"), each, [ALL, *TITLES, *SKILLS]) for each in listed]
