"""How?, followed at a screen with no browser by a child who does just as it asks."""

import re
from html import unescape

import pytest

from mathgames_widgets import How, Steps, minus_plusus
from mathgames_widgets.arithmetic.school import ANY_SCHOOL
from tests.scenes import KINDS, TwoTries, puzzles, wrong_answers
from tests.ways.following import Child, gap_of
from tests.ways.reading import amounts
from tests.ways.steps import teaching


def wrong(statement, answer, school=ANY_SCHOOL):
    quiz = TwoTries(minus_plusus.puzzle("missing", statement=statement))
    quiz._school = school
    return Child(quiz).send(do="move", kind="answer", what=answer)


def seen(how):
    drawn = unescape(" | ".join(re.findall(r">([^<]+)</text>", how["picture"])))
    return amounts(drawn, *(how[part] for part in ("heading", "says", "speech")), *how["lines"])


def test_it_stops_at_the_line_that_gives_the_answer_and_hands_that_back():
    child = wrong("36 + 47 = □", "73", teaching(jumps="first")).ask_how()
    *_, last = child.to_the_end()
    assert "83" not in re.sub(r"<[^>]*>", " ", child.sent)
    assert gap_of(last["asked"]) == 83
    assert not {"Check", "Show me"} & set(child.offers)
    assert child.follow("show").how == last
    assert child.follow("close").said == f"Now finish it: {last['asked']}."
    assert child.ask_how().how["asked"] == last["asked"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_while_a_try_is_left_no_way_says_or_draws_the_answer(kind):
    followed = 0
    for puzzle in puzzles(kind):
        for answer in wrong_answers(puzzle)[:3]:
            child = Child(TwoTries(puzzle)).send(do="move", kind="answer", what=answer)
            (note,) = child.scene["notes"]
            if not (note["how"] and note["how"]["kept"]):
                continue
            child.ask_how()
            result = child.activity._visit(child.viewer).how._secret
            secret = abs(result)
            for _ in range(3):
                # A line that is counted along has every small number on it.
                known = amounts(note["how"]["about"]) | set(range(21))
                for how in child.to_the_end():
                    if not how["asked"]:  # an earlier step may happen to give the same number
                        known |= amounts(how["says"])
                    known |= amounts(how["asked"], how["heading"])
                    assert secret not in seen(how) - known, (puzzle, how["asked"])
                    if result < 0 and how["asked"]:  # the child finds its size, and then its sign
                        known.add(gap_of(how["asked"]))
                assert abs(gap_of(how["asked"])) == secret, (puzzle, how)
                child.follow("another")
            followed += 1
    assert bool(followed) == (kind not in NO_SUM_TO_KEEP)


NO_SUM_TO_KEEP = {"reach", "three_cards", "brackets", "who_wins", "chance"}


def test_a_line_of_ones_own_is_shown_only_after_a_go_at_it():
    child = wrong("302 − 148 = □", "264").ask_how()
    assert "Show me" not in child.offers
    assert len(child.follow("check", 99).follow("show").how["lines"]) == 1
    assert "Show me" not in child.offers


def test_a_like_example_is_worked_to_its_end_and_leads_back():
    child = wrong("302 − 148 = □", "264").ask_how()
    mine = child.how
    assert child.follow("like").how["heading"].startswith("One like it")
    *_, last = child.to_the_end()
    assert not last["asked"]
    assert 154 not in seen(last)
    assert child.follow("next").how["asked"] == mine["asked"]


def test_a_miss_is_asked_again_and_smaller_steps_answer_their_line():
    child = Child(How("36 + 47", way="jumps")._activity)
    first = child.how["asked"]
    assert child.follow("check", 1).how["missed"]
    assert child.follow("check", "").how["reply"] == "Give just one number."
    assert child.how["asked"] == first
    assert child.follow("smaller").how["heading"] == first.removesuffix(" = □")
    list(child.to_the_end())
    assert child.follow("next").how["lines"] == [first.replace("□", str(gap_of(first)))]
    assert child.follow("close").how["lines"] == []


def test_every_step_of_a_working_is_followed_in_turn():
    child = Child(Steps("(12 + 3) × 4 − 71")._activity)
    child.send(do="how", **child.scene["lines"][0]["how"])
    headings = dict.fromkeys(how["heading"] for how in child.to_the_end())
    assert list(headings) == ["12 + 3", "15 × 4", "60 − 71"]
    assert child.how["says"] == "So 60 − 71 = −11."


def test_it_opens_only_on_what_the_scene_offers():
    child = wrong("36 + 47 = □", "73")
    (note,) = child.scene["notes"]
    child.send(do="how", **{**note["how"], "kept": False})
    assert child.how is None


def test_the_schools_methods_come_first_and_those_it_has_not_met_never_show():
    def titles(school):
        child = wrong("302 − 148 = □", "1", school).ask_how()
        return [child.how["title"], *(child.follow("another").how["title"] for _ in range(8))]

    assert titles(teaching(count_up="first"))[0] == "Count up"
    assert "Count up" not in titles(teaching(count_up="never"))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (("7",), "no step"),
        (("1 ÷ 0",), "no step"),
        (("3 × 4", "jumps"), "does not suit"),
        (("3 + 4", "jump"), "jumps"),
    ],
)
def test_a_how_that_cannot_be_shown_is_refused_with_the_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        How(given[0], way=(*given, None)[1])
