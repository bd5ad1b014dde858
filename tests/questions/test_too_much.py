"""A paste or a sum that is far larger than a class would be asked."""

from mathgames_widgets.chance import Chance
from mathgames_widgets.forms.questions import QuestionsForm
from mathgames_widgets.questions import alike, renumbering
from mathgames_widgets.questions.lines import puzzle_of
from tests.forms.teacher import Teacher


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_a_set_that_could_not_be_opened_again_is_not_saved(tmp_path):
    teacher = Teacher(QuestionsForm, tmp_path)
    teacher.use("Name", "Long")
    teacher.use("Type or paste", f"# {'س' * 60_000}\n1 + 1")
    assert teacher.use("Save") == "It is over the limit of 100 kB."
    assert list(tmp_path.iterdir()) == []


def test_the_slip_behind_a_false_claim_is_looked_for_once_and_not_at_each_throw(monkeypatch):
    renumbering._slips_that_give.cache_clear()
    calls = counting(monkeypatch, renumbering, "workings")
    assert len(alike.more_like(puzzle_of("52 − 27 = 99"), 5, Chance(0))) == 5
    assert len(calls) == len(renumbering.SLIPS)


def test_a_very_long_sum_gets_few_throws(monkeypatch):
    throws = counting(monkeypatch, alike, "Renumbering")
    alike.more_like(puzzle_of("+".join(map(str, range(11, 41)))), 1, Chance(0))
    assert 0 < len(throws) <= 60


def test_a_step_that_is_too_large_to_draw_has_no_way_and_still_has_its_hints():
    puzzle = puzzle_of(f"3 − {'9' * 200} × {'9' * 200} = 1")
    assert [step.ways for step in puzzle.explain().steps] == [(), ()]
    assert all(str(puzzle.ladder("", ()).rung(n)) for n in (1, 2, 3, 4))
