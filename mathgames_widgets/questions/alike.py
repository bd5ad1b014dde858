"""More like this: puzzles with the same build and catch, and the lines that ask them."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from ..arithmetic.diagnosis import invites
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import GAP, Exact, Number, Statement, signed, size
from ..arithmetic.gaps import filled
from ..arithmetic.reader import read, read_gapped
from ..arithmetic.slips import SLIPS
from ..arithmetic.slips.running import MAX_STEPS
from ..arithmetic.slips.slip import Asked
from ..arithmetic.ways.choosing import suited
from ..arithmetic.written import plain
from ..chance import Chance
from ..errors import PlainError
from ..language.notation import FRACTION_BAR
from ..puzzles.puzzle import Puzzle, posed
from ..puzzles.question import Question
from ..storage.shapes import Json
from .lines import read_lines
from .material import material_line
from .renumbering import Renumbering, another, catch, numbers_in
from .worded import worded_line

MOST_THROWS = 1500
LONG = 6
"""With more numbers a throw is slow and seldom keeps the catch, so there are fewer throws."""
MOST_POSED = 150
"""Dice and cards go through a solver, which takes longer than a throw."""
CHOICE = 2
"""Puzzles looked at for each that is needed."""
_NUMBER = re.compile(r"\d+ \d+[/⁄]\d+|\d+(?:[.,/⁄]\d+)*")
Throw = Callable[[Chance], Json | None]


def more_like(
    puzzle: Puzzle, count: int, chance: Chance, besides: Collection[Puzzle] = ()
) -> list[Puzzle]:
    """Up to `count`, all different. They have its ways if any can, and then most of its slips."""
    known, tree = {line_of(each) for each in (puzzle, *besides)}, _sum_of(puzzle)
    ways, slips = _ways(tree), _slips(tree)
    apart: dict[Puzzle, int] = {}
    other_ways = []
    for other in _alike(puzzle, chance):
        if (line := line_of(other)) not in known:
            known.add(line)
            if _ways(_sum_of(other)) == ways:
                apart[other] = len(_slips(_sum_of(other)) ^ slips)
            else:
                other_ways.append(other)
        if [*apart.values()].count(0) >= count or len(apart) >= CHOICE * count + 10:
            break
    return (sorted(apart, key=apart.__getitem__) or other_ways)[:count]


def line_of(puzzle: Puzzle) -> str:
    """A line that asks it."""
    material = puzzle.material
    if isinstance(puzzle, Question):
        choices = "; ".join(material["choices"])
        return worded_line(material["prompt"], material["answer"], choices, material.get("why", ""))
    if "statement" not in material:
        return material_line(puzzle)
    return f"{material['statement']}{', simplest form' * material.get('simplest', False)}"


def as_typed(puzzle: Puzzle) -> str:
    """Its line with a keyboard's signs, unless that would ask something else."""
    line = line_of(puzzle)
    typed = re.sub(f" =( {GAP})?(?=,|$)", "", line)
    typed = typed.translate(str.maketrans(f"−{FRACTION_BAR}{GAP}", "-/?"))
    again = read_lines(typed)[0].puzzle
    return typed if again and again.material == puzzle.material else line


def _alike(puzzle: Puzzle, chance: Chance) -> Iterator[Puzzle]:
    """Those that have its catch. Each throw gives material, or None after bad luck."""
    throw, wanted, tried = _throw_for(puzzle), _build(puzzle), []
    throws = MOST_THROWS * LONG**2 // max(LONG, len(numbers_in(_sum_of(puzzle)))) ** 2
    for __ in range(throws if throw else 0):
        with suppress(PlainError, ZeroDivisionError):
            if throw and (material := throw(chance)) and material not in tried:
                tried.append(material)
                other = posed(type(puzzle), material)
                if not other.flaw() and _build(other) == wanted:
                    yield other
        if len(tried) >= MOST_POSED and "statement" not in puzzle.material:
            return


def _sum_of(puzzle: Puzzle) -> Asked:
    statement = puzzle.material.get("statement", "")
    return read_gapped(statement) if GAP in statement and "=" in statement else puzzle.question


def _build(puzzle: Puzzle) -> object:
    """Dice and cards are alike when their easiest answers are."""
    steps = Explanation(_sum_of(puzzle)).steps
    return sorted((step.part.sign, (step.result or 0) < 0) for step in steps)


def _ways(tree: Asked) -> list[list[str]]:
    steps = [step for step in Explanation(tree).steps if step.result is not None]
    return [suited(step.calculation)[:1] for step in steps]


def _slips(tree: Asked) -> set[str]:
    short = len(numbers_in(tree)) <= MAX_STEPS + 2  # as no slip is named in a longer working
    return {slip.name for slip in SLIPS if short and invites(tree, slip.name)}


def _throw_for(puzzle: Puzzle) -> Throw | None:
    material, tree = puzzle.material, _sum_of(puzzle)
    wanted = catch(tree)

    def with_the_catch(chance: Chance) -> Json | None:
        renumbering = Renumbering(chance)
        other = renumbering.of(tree)
        if isinstance(tree, Statement) and isinstance(other, Statement) and tree.relation == "=":
            other = other if GAP in str(tree) or not tree.value else _made_true(other)
        if catch(other) != wanted:
            return None
        if isinstance(puzzle, Question):
            return material | {"prompt": _reworded(puzzle, other), "answer": str(other)}
        if "statement" in material:
            return material | {"statement": _asked(puzzle, other, chance)}
        return material | _cards(material, tree, other, renumbering)

    if isinstance(puzzle, Question):
        return with_the_catch if _can_be_reworded(puzzle) else None
    if material.keys() & {"statement", "target"}:
        return with_the_catch
    return lambda chance: {key: _other(key, value, chance) for key, value in material.items()}


def _made_true(tree: Statement) -> Statement:
    """By changing its last number, as in 8 + 4 = 7 + 5."""
    if tree.value:
        return tree
    *__, last = _NUMBER.finditer(text := str(tree))
    gapped = read_gapped(f"{text[: last.start()]}{GAP}{text[last.end() :]}")
    return filled(gapped, Number(Explanation(gapped).value or 0))


def _asked(puzzle: Puzzle, other: Asked, chance: Chance) -> str:
    if puzzle.kind != "relation" or not isinstance(other, Statement):
        return str(other)
    # Either way round, or every one would have the same answer.
    return f" {GAP} ".join(map(str, chance.shuffled([other.left, other.right])))


def _cards(material: Json, old: Asked, new: Asked, renumbering: Renumbering) -> Json:
    target = {"target": signed(plain(new.value))}
    if "row" in material:
        return target | {"row": str(new)}
    spare = [read(str(card), bars=True).value for card in material["cards"]]
    for used in numbers_in(old):
        spare.remove(used)
    cards = sorted([*numbers_in(new), *map(renumbering.number, spare)])
    return target | {"cards": list(map(signed, cards))}


def _other(key: str, value: object, chance: Chance) -> object:
    """For dice, starts and the like. A lone number under `dice` says how many there are."""
    if isinstance(value, list):
        return [_other("", each, chance) for each in value]
    if isinstance(value, str):
        return re.sub(r"\d+", lambda at: str(another(int(at[0]), chance)), value)
    return another(value, chance) if type(value) is int and key != "dice" else value


def _can_be_reworded(puzzle: Question) -> bool:
    """Its answer is a sum of just the numbers in its words, and nothing else would go stale."""
    tree, material = puzzle.question, puzzle.material
    if isinstance(tree, Statement | Number) or material["choices"]:
        return False
    used = sorted(_key(number) for number in numbers_in(tree))
    said = sorted(_spelt(each) for each in _NUMBER.findall(puzzle.prompt))
    return used == said == sorted(set(said)) and not _NUMBER.search(material.get("why", ""))


def _reworded(puzzle: Question, other: Asked) -> str:
    old = puzzle.question
    new = {
        _key(was): _key(now) for was, now in zip(numbers_in(old), numbers_in(other), strict=True)
    }
    return _NUMBER.sub(lambda at: new[_spelt(at[0])], puzzle.prompt)


def _key(number: Exact) -> str:
    return signed(size(number))


def _spelt(typed: str) -> str:
    return typed.replace(",", "").replace("/", FRACTION_BAR)
