import random

import pytest

from mathgames_widgets import Bot
from mathgames_widgets.math_maze.game import MathMazeGame
from mathgames_widgets.play.table import Table


def play_out(game, seed, each=lambda state: None):
    """Bots alone, on a clock that leaps."""
    table = Table(game, seed, now=iter(range(0, 10**9, 100)).__next__)
    while table.wake():
        each(table.state)
    assert table.state.public.phase == "over"
    return table.view()


@pytest.mark.parametrize(
    "seeds", [range(200), pytest.param(range(200, 2000), marks=pytest.mark.slow)], ids=str
)
def test_no_card_is_lost_or_made_and_every_game_ends(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        players = [
            Bot(chance.choice(["easy", "easy", "medium"])) for _ in range(chance.randint(2, 6))
        ]
        options = {
            "bar": chance.choice(["standard", "standard", "beginners", "÷ ×"]),
            "green": chance.choice([6, [1, 2, 3, 4, 5, 6] * 7]),
            "red_first": chance.random() < 0.3,
            "min_cards": chance.choice([1, 1, 2]),
            "failed_solver_creates": chance.random() < 0.5,
            "max_turns": chance.choice([200, 8, 8, 8]),
        }
        game = MathMazeGame(players, options)

        def all_there(state, game=game):
            on_table = [state.public.problem.green] if state.public.phase == "solve" else []
            greens = [card for cards in (*state.hands, state.pile, on_table) for card in cards]
            assert (sorted(greens), sorted(state.reds)) == (
                list(game.options.green),
                list(game.options.red),
            )
            assert set(state.public.out) == {n for n, hand in enumerate(state.hands) if not hand}

        view = play_out(game, seed, all_there)
        assert view.public.turns <= options["max_turns"]
        assert sorted(view.places) == list(range(len(players)))


def wins(level, against, games):
    won = 0
    for seed in range(games):
        seat = seed % 2
        game = MathMazeGame([Bot(level), Bot(against)][:: -1 if seat else 1], {})
        won += game.winners(play_out(game, seed)) == (seat,)
    print(f"{level} beat {against} in {won} of {games}")
    return won / games


@pytest.mark.slow
def test_the_hard_bot_beats_the_easy_one():
    assert wins("hard", "easy", 1000) >= 0.8


@pytest.mark.slow
def test_the_medium_bot_lies_between():
    assert wins("medium", "easy", 200) > 0.6
    assert wins("hard", "medium", 200) > 0.5
