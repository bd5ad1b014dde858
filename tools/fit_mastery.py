"""Fits Mastery's constants to real answers, and measures it on pupils that it was not fitted to.

python -m tools.fit_mastery ANSWERS.csv

The file has the columns pupil, skill and right, with each pupil's answers in order.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from math import log
from pathlib import Path
from statistics import fmean

from mathgames_widgets.mastery import FITTED, Constants, Mastery

Pupil = list[tuple[str, bool]]
Guess = tuple[float, bool]
"""The chance that was given, and what came."""
Model = Callable[[Sequence[float], Pupil], list[Guess]]
FOLDS = 3


def mastery(numbers: Sequence[float], pupil: Pupil) -> list[Guess]:
    """How fast a skill's own tally fades is not fitted: a teacher reads it as the latest ten."""
    base, a, b, c, latest, every = numbers
    model, guesses = Mastery(), []
    model._constants = Constants(base, (a, b, c), (latest, FITTED.keeps[1], every))
    for skill, right in pupil:
        guesses.append((model.chance(skill), right))
        model.learn(skill, right)
    return guesses


def tracing(numbers: Sequence[float], pupil: Pupil) -> list[Guess]:
    """Bayesian knowledge tracing, for one skill's answers."""
    knows, learns, guess, slip = numbers
    guesses = []
    for __, right in pupil:
        chance = knows * (1 - slip) + (1 - knows) * guess
        guesses.append((chance, right))
        knows *= (1 - slip) / chance if right else slip / (1 - chance)
        knows += (1 - knows) * learns
    return guesses


def fitted(model: Model, start: Sequence[float], pupils: Sequence[Pupil]) -> list[float]:
    """Each number, all between 0 and 1, is moved for as long as the answers grow likelier."""

    def loss(numbers: Sequence[float]) -> float:
        guesses = (each for pupil in pupils for each in model(numbers, pupil))
        return -sum(log(chance if right else 1 - chance) for chance, right in guesses)

    best, least = list(start), loss(start)
    for step in (0.16, 0.08, 0.04, 0.02, 0.01, 0.01):
        for place in range(len(best)):
            for move in (step, -step):
                while 0 < (moved := round(best[place] + move, 2)) < 1:
                    tried = [*best[:place], moved, *best[place + 1 :]]
                    if (lost := loss(tried)) >= least:
                        break
                    best, least = tried, lost
    return best


def auc(guesses: Sequence[Guess]) -> float:
    """How often a right answer was given a higher chance than a wrong one."""
    wrong_below = ahead = 0.0
    for __, tied in groupby(sorted(guesses), key=lambda each: each[0]):
        came = [right for __, right in tied]
        ahead += sum(came) * (wrong_below + came.count(False) / 2)
        wrong_below += came.count(False)
    return ahead / wrong_below / (len(guesses) - wrong_below)


def traced(train: Sequence[Pupil], test: Sequence[Pupil]) -> list[Guess]:
    """With four constants for each skill."""
    guesses = []
    for skill in {skill for pupil in test for skill, __ in pupil}:
        own = [
            [[each for each in pupil if each[0] == skill] for pupil in part]
            for part in (train, test)
        ]
        numbers = fitted(tracing, (0.5, 0.1, 0.2, 0.1), own[0])
        guesses += [each for pupil in own[1] for each in tracing(numbers, pupil)]
    return guesses


def main(path: Path) -> None:
    answers: dict[str, Pupil] = defaultdict(list)
    for row in csv.DictReader(path.read_text("utf-8").splitlines()):
        answers[row["pupil"]].append((row["skill"], row["right"] == "1"))
    pupils, start, every = list(answers.values()), (0.5, 0.5, 0.5, 0.3, 0.3, 0.95), []
    for fold in range(FOLDS):
        train = [each for n, each in enumerate(pupils) if n % FOLDS != fold]
        numbers, test = fitted(mastery, start, train), pupils[fold::FOLDS]
        guesses = [each for pupil in test for each in mastery(numbers, pupil)]
        every += guesses
        print(f"Third {fold + 1}: AUC {auc(guesses):.3f}; tracing {auc(traced(train, test)):.3f}")
    for tenth, group in groupby(sorted(every), key=lambda each: int(10 * each[0])):
        chances, came = zip(*group, strict=True)
        print(f"{tenth}0s: said {fmean(chances):.3f}, came {fmean(came):.3f}, of {len(came):,}")
    print(f"On every pupil: {fitted(mastery, start, pupils)}\nIn use: {FITTED}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
