import pytest

from mathgames_widgets import Bot
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from tests.sitting import Sitting

ROLL = "1 2 3 1 5 4 7 + −"


def rolled(players, pace, **options):
    return Sitting(MinusPlususGame, players, rolls=[ROLL], pace=pace, **options).press("Roll")


@pytest.mark.parametrize(("pace", "times"), [("usual", 1), ("slow", 3)])
def test_the_pace_stretches_both_clocks_and_the_bots(pace, times):
    assert rolled(["Red"], pace, dive_in=True).scene["clock"]["seconds"] == 180 * times
    assert rolled(["Red"], pace, dive_in=True, seconds=7).scene["clock"]["seconds"] == 7 * times
    assert rolled(["Red", "Blue"], pace).move(0, "call").scene["clock"]["seconds"] == 45 * times
    assert 15 * times <= rolled(["Red", Bot("hard")], pace).scene["wake_in"] <= 30 * times


def test_untimed_nothing_happens_until_the_people_are_done():
    dive = rolled(["Red", "Blue"], "untimed", dive_in=True, build_seconds=5)
    assert dive.scene["wake_in"] is None
    assert dive.press("Ring the bell").scene["wake_in"] is None
    race = rolled(["Red", "Blue", Bot("hard")], "untimed")
    assert race.scene["wake_in"] is None
    assert race.move(0, "call").scene["wake_in"] is None
    race.press("Pass").press("Give up")
    assert race.wait().state.scores == (0, 0, 10)
