from math import inf

from mathgames_widgets.math_maze import difficulty


def of_24(*hand):
    return difficulty(hand, 24, min_cards=4, max_cards=4, fractions=True)


def test_famous_hands_come_in_their_known_order():
    assert of_24(1, 1, 4, 6) < of_24(2, 3, 4, 6) < of_24(1, 3, 4, 6) < of_24(1, 1, 1, 1) == inf


def test_it_serves_any_hand_and_target():
    countdown = [25, 50, 75, 100, 3, 6]
    easy, hard = (difficulty(countdown, target, max_cards=6) for target in (175, 952))
    assert easy < hard < inf
    assert difficulty([7, 3, 10], 10) < difficulty([7, 3, 1], 10) < difficulty([7, 2, 4], 10)
    assert difficulty([4, 2, 7], 10) == difficulty([7, 2, 4], 10)
