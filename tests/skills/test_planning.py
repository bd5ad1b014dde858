from mathgames_widgets import SKILLS
from mathgames_widgets.puzzles.evidence import Evidence
from mathgames_widgets.skills.planning import DAY, level_in, needs
from mathgames_widgets.skills.profile import Profile


def answers(skill, marks, day=0, level=1, slips=()):
    """Each mark is + for right or - for wrong."""
    wrong = {"slips": slips}
    return [
        Evidence(day * DAY + n, "quiz", skill, mark == "+", level=level, asked=skill, **more)
        for n, mark in enumerate(marks)
        for more in [wrong if mark == "-" else {}]
    ]


def plan(*evidence, day=0, among=SKILLS, year=4):
    return needs(Profile(evidence), day * DAY + 99, among, year)


def reasons(*evidence, **given):
    return {need.skill: need.reason for need in plan(*evidence, **given)}


def test_a_new_pupil_begins_with_their_own_year_and_ends_with_what_is_outgrown():
    first, *_, last = plan(year=6)
    assert SKILLS[first.skill].years[0] <= 6 <= SKILLS[first.skill].years[-1]
    assert SKILLS[last.skill].years[-1] == 2


def test_a_skill_waits_for_those_that_it_builds_on():
    assert "division_facts" not in reasons(*answers("times_tables", "+-+-"))
    assert reasons(*answers("times_tables", "++++"))["division_facts"] == "new"


def test_a_pupil_who_is_stuck_goes_back_as_far_as_they_need():
    stuck, among = answers("division_facts", "---"), ["division_facts"]
    back = plan(*stuck, among=among)[0]
    assert (back.skill, back.reason) == ("times_tables", "earlier")
    assert "dividing within the tables" in str(back.why)
    assert plan(*stuck, *answers("times_tables", "---"), among=among)[0].skill == "add_within_20"
    secure = answers("times_tables", "++++")
    assert reasons(*stuck, *secure, among=among) == {"division_facts": "not_yet"}


def test_a_held_slip_comes_before_a_weak_skill():
    slipping = answers("add_larger", "-+-", slips=("drops_the_carry",))
    first = plan(*answers("add_within_20", "--+-"), *slipping)[0]
    assert (first.skill, first.reason, first.about) == ("add_larger", "slip", "drops_the_carry")


def test_a_secure_skill_comes_round_again_and_less_often_each_time():
    among, known = ["times_tables"], answers("times_tables", "++++++", level=5)
    assert reasons(*known, day=6, among=among) == {}
    assert reasons(*known, day=8, among=among) == {"times_tables": "again"}
    known += answers("times_tables", "+", day=8, level=5)
    assert reasons(*known, day=16, among=among) == {}
    assert reasons(*known, day=23, among=among) == {"times_tables": "again"}


def test_the_level_stays_within_the_year_until_they_are_secure():
    among, top = ["number_bonds"], level_in(SKILLS["number_bonds"], 2)
    (need,) = plan(*answers("number_bonds", "--++", level=top), among=among, year=2)
    assert need.level == top < 5


def test_an_older_pupil_is_not_sent_back_to_infant_work_without_a_reason():
    stuck, among = answers("times_tables", "---"), ["times_tables"]
    assert reasons(*stuck, among=among, year=7) == {"times_tables": "not_yet"}
    shaky = answers("add_within_20", "-+--")
    assert plan(*stuck, *shaky, among=among, year=7)[0].skill == "add_within_20"
