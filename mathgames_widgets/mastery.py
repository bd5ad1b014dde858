"""What one pupil can do, from three tallies of their answers that each favour the latest.

The log of the odds of a right answer is a weighted sum of the tallies' log odds: the last answer or
two, this skill, and every skill. `tools/fit_mastery.py` fits the weights.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from math import exp, log, tanh
from typing import Literal, NamedTuple

from .errors import BadValue

Standing = Literal["unknown", "not_yet", "nearly", "secure"]
HOUR, DAY = 3600, 24 * 3600


class Constants(NamedTuple):
    base: float
    weights: tuple[float, float, float]
    """Of the latest answers, this skill, and every skill."""
    keeps: tuple[float, float, float]
    """How much of each tally is left after one more answer."""


FITTED = Constants(0.4, (0.56, 0.42, 0.37), (0.13, 0.9, 0.94))
# The data has no times, levels or hints, so these are our judgement.
HALF_LIFE = 60 * DAY
"""Of a right answer. A wrong one is only outweighed by later answers."""
PER_LEVEL = 0.4
USUAL_LEVEL = 3
ENOUGH = 2.5
"""Answers, each less its chance of being a lucky guess."""
NEARLY, SECURE = 0.45, 0.75


@dataclass(frozen=True)
class Tally:
    right: float = 0
    wrong: float = 0
    at: float | None = None
    answers: float = 0

    def days_on(self, at: float | None) -> Tally:
        left = self._left(at, HALF_LIFE)
        return Tally(self.right * left, self.wrong, self.at, self.answers)

    def hours_on(self, at: float | None) -> Tally:
        left = self._left(at, HOUR)
        return Tally(self.right * left, self.wrong * left, self.at, self.answers)

    @property
    def log_odds(self) -> float:
        return log((self.right + 1) / (self.wrong + 1))

    def _left(self, at: float | None, half_life: float) -> float:
        gone = 0 if at is None or self.at is None else max(at - self.at, 0)
        return exp(-log(2) * gone / half_life)


class Mastery:
    """One pupil's skills. A skill is any string.

    difficulty: the puzzle's level within its skill, from 1 to 5. Left out, it is 3.
    guess: how often a guess at the puzzle is right.
    at: a datetime, or seconds as `time.time()` gives them. Left out, no time has passed.
    """

    def __init__(self) -> None:
        self._constants = FITTED
        self._latest = self._every = Tally()
        self._skills: dict[str, Tally] = {}

    def chance(
        self,
        skill: str,
        *,
        difficulty: float | None = None,
        guess: float = 0,
        at: datetime | float | None = None,
    ) -> float:
        """That their next answer in this skill is right first time."""
        base, weights, __ = self._constants
        tallies = zip(weights, self._tallies(skill, _seconds(at)), strict=True)
        log_odds = base + sum(weight * each.log_odds for weight, each in tallies)
        knows = (1 + tanh((log_odds - _harder(difficulty)) / 2)) / 2
        return knows + (1 - knows) * _checked(guess)

    def learn(
        self,
        skill: str,
        right: bool,
        *,
        difficulty: float | None = None,
        guess: float = 0,
        hints: int = 0,
        at: datetime | float | None = None,
    ) -> None:
        """Take in a first answer to a puzzle. The first hint is free, and the fourth tells all."""
        now, credit = _seconds(at), float(bool(right)) * (1 - min(max(hints - 1, 0), 3) / 3)
        if _checked(guess):  # a right answer counts as far as it was not luck
            knows = self.chance(skill, difficulty=difficulty, at=now)
            credit *= knows / (knows + (1 - knows) * guess)
        # A hard puzzle says more when it is right, and an easy one when it is wrong.
        tilt = exp(min(max(_harder(difficulty), -1), 1) / 2)
        self._latest, self._skills[skill], self._every = (
            Tally(
                keep * each.right + credit * tilt,
                keep * each.wrong + (1 - credit) / tilt,
                each.at if now is None else max(now, each.at or now),
                each.answers + 1 - guess,
            )
            for keep, each in zip(self._constants.keeps, self._tallies(skill, now), strict=True)
        )

    def standing(self, skill: str, *, at: datetime | float | None = None) -> Standing:
        """From this skill's answers alone, so that other strengths hide no gap.

        It is "unknown" while there is too little to tell.
        """
        own = self._skills.get(skill, Tally()).days_on(_seconds(at))
        if own.answers < ENOUGH:
            return "unknown"
        share = (own.right + 1 / 2) / (own.right + own.wrong + 1)
        return "secure" if share >= SECURE else "nearly" if share >= NEARLY else "not_yet"

    def _tallies(self, skill: str, at: float | None) -> tuple[Tally, Tally, Tally]:
        own = self._skills.get(skill, Tally())
        return self._latest.hours_on(at), own.days_on(at), self._every.days_on(at)

    def __repr__(self) -> str:
        return f"<Mastery: {len(self._skills)} skills met>"


def _harder(difficulty: float | None) -> float:
    return 0 if difficulty is None else PER_LEVEL * (difficulty - USUAL_LEVEL)


def _seconds(at: datetime | float | None) -> float | None:
    return at.timestamp() if isinstance(at, datetime) else at


def _checked(guess: float) -> float:
    if not 0 <= guess < 1:
        raise BadValue(f"guess must be at least 0 and less than 1, not {guess!r}.")
    return guess
