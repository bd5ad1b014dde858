import re
from collections import Counter
from functools import cache

import pytest

from mathgames_widgets import SKILLS, Question, explain, minus_plusus, puzzle, registry
from mathgames_widgets.arithmetic.slips import NAMED
from mathgames_widgets.arithmetic.ways.choosing import every_method
from mathgames_widgets.puzzles.puzzle import posed
from mathgames_widgets.questions.lines import puzzle_of
from tests.lessons.plainly import holds
from tools.notebooks import ROOT

LEVELS = range(1, 6)
every_skill = pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)


@cache
def sixty(skill, level):
    return [puzzle(skill.id, level, seed) for seed in range(60)]


@every_skill
def test_a_skill_names_only_what_there_is_and_follows_what_it_builds_on(skill):
    assert set(skill.before) <= set(list(SKILLS)[: list(SKILLS).index(skill.id)])
    assert set(skill.slips) <= set(NAMED)
    assert set() < set(skill.ways) <= set(every_method())
    assert (ROOT / f"lessons/{skill.lesson}.ipynb").exists()
    assert skill.standards
    assert skill.id not in registry.kinds()
    assert len(skill.years) == 5
    assert list(skill.years) == sorted(skill.years)


@every_skill
def test_its_puzzles_need_it_and_catch_its_slips(skill):
    for level in LEVELS:
        puzzles = sixty(skill, level)
        assert {(p.skill, p.practises, p.level) for p in puzzles} == {(skill.id, skill.id, level)}
        assert all(p.check(p.answer).ok and not p.flaw() for p in puzzles)
        assert posed(type(puzzles[0]), puzzles[0].material) == puzzles[0]
        caught = sum(any(map(p.invites, skill.slips)) for p in puzzles)
        assert caught >= 54 or skill.id in ("make_a_target", "dice_chances")


@every_skill
def test_sixty_seeds_give_all_different_puzzles_and_no_answer_worth_guessing(skill):
    for level in LEVELS:
        puzzles = sixty(skill, level)
        assert len(set(puzzles)) == min(60, skill.levels[level - 1].size)
        ((_, commonest),) = Counter(p.right for p in puzzles).most_common(1)
        assert commonest <= (33 if puzzles[0].choices else 15)


@every_skill
def test_the_answers_are_right_by_pythons_own_arithmetic(skill):
    for each in (p for level in LEVELS for p in sixty(skill, level) if "statement" in p.material):
        line = each.material["statement"]
        line = line.replace("□", each.right if each.choices else f"({each.right})")
        line = re.sub(r"(\d+) (\d+⁄\d+)", r"(\1+\2)", line)
        line = re.sub(r"(\d+)\.(\d+)", lambda n: f"({int(n[1] + n[2])}/{10 ** len(n[2])})", line)
        assert holds(re.sub(r"\d+⁄\d+", r"(\g<0>)", line)), each


@every_skill
def test_no_step_is_trivial_from_level_four(skill):
    for level in (4, 5):
        steps = [[step.part for step in explain(p.question).steps] for p in sixty(skill, level)]
        trivial = [
            any(
                0 in (a := part.left.value, b := part.right.value)
                or (part.sign in "×÷" and 1 in (a, b))
                or (part.sign in "−÷" and a == b)
                for part in parts
            )
            for parts in steps
        ]
        assert sum(trivial) <= 3


@pytest.mark.parametrize(
    ("line", "skill"),
    [
        ("5 - -3", "subtract_integers"),
        ("3 - 8", "subtract_past_zero"),
        ("? + 7 = -2", "add_integers"),
        ("3 + ? = 10", "number_bonds"),
        ("8 + 4 = 12 + 5", "equals_sign"),
        ("7 ÷ 2 x 4", "order_of_operations"),
        ("2x + 3 = 11", "two_step_equations"),
        ("3/4 of 20", "fraction_of_amount"),
        ("Simplify 6/8", "compare_fractions"),
        ("3 + 4 ? 7", "compare_numbers"),
        ("start -3, dice 4 2", "add_integers"),
        ("It is 3 degrees, and gets 8 colder. What is it now? Answer: 3 - 8", "subtract_past_zero"),
        ("Is 7 odd? Answer: yes", ""),
    ],
)
def test_a_teachers_own_question_counts_towards_its_skill(line, skill):
    assert puzzle_of(line).practises == skill


def test_every_kind_of_the_games_counts_towards_a_skill_on_the_map():
    made = [puzzle(kind, level, 1) for kind in registry.kinds() for level in LEVELS]
    assert {each.practises for each in made} <= set(SKILLS)
    assert Question("What is it?", 7).practises == ""


def test_a_kind_is_taken_as_its_game_takes_it():
    assert puzzle("missing", 3, 1) == minus_plusus.puzzle("missing", 3, 1)
    assert puzzle("missing", statement="3 + ? = 10").skill == "Missing numbers"
    with pytest.raises(ValueError, match="subtract_integers"):
        puzzle("subtract_integer")


def test_the_manual_lists_every_skill_with_its_years():
    manual = (ROOT / "docs/programmers/skills.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.+?) \| (\d) to (\d) \|", manual)
    assert rows == [(s.id, str(s.title), str(s.years[0]), str(s.years[4])) for s in SKILLS.values()]
