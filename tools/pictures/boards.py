"""The boards that children play on, and the class's challenge."""

from PIL.Image import Image

from mathgames_widgets.minus_plusus import solve

from .desk import Desk, answer, photo, press


def minus_plusus(desk: Desk) -> Image:
    board = desk.run(
        'MinusPlusus(["Blue", Bot("easy")], rolls=["1 3 0 7 5 + ×", "4 2 7 + 1 6 3 4 ×"])'
    )
    for statement in ("7 + 3 = 10", "2 + 3 × 4 = 14"):
        press(board, "Roll")
        answer(board, statement)
    board.get_by_text("2 + 3 × 4 = 14 is true").first.wait_for()
    return photo(board)


def math_maze(desk: Desk) -> Image:
    board = desk.run(
        'MathMaze(["Red", "Blue"], hands=[[2, 3, 3, 8, 10], [7, 5, 9, 2, 4, 6, 1]], reds=[8],'
        ' rolls=["+"])'
    )
    press(board, "I am Red", "Roll")
    answer(board, "8 + 2 = 10")
    press(board, "I am Blue", "card 7", "times", "card 2", "minus", "card 4")
    return photo(board)


def math_eclipse(desk: Desk) -> Image:
    board = desk.run(
        'MathEclipse(["Blue", Bot("hard")], deal=[(-6, 2)], rolls=[(3, 5), (3, 4), (1, 4)])'
    )
    for button, landing in (("Flip", "-6"), ("Roll", "2"), ("Roll", "9")):
        press(board, button)
        answer(board, landing)
    board.get_by_text("Who wins this duel?").first.wait_for()
    return photo(board)


def homework(desk: Desk) -> Image:
    board = desk.run("Homework()")
    press(board, "Puzzle 2: to do")
    board.get_by_text("Make").first.wait_for()
    press(board, "Hint")
    return photo(board)


def slip(desk: Desk) -> Image:
    board = desk.run('Quiz(minus_plusus.puzzle("missing", statement="52 - 38 = ?"))')
    answer(board, "26")
    board.get_by_role("button", name="How?").first.wait_for()
    return photo(board)


def how(desk: Desk) -> Image:
    board = desk.run('Quiz(minus_plusus.puzzle("missing", statement="36 + 47 = ?"))')
    answer(board, "70")
    press(board, "How?")
    board.get_by_role("button", name="Another way").wait_for()
    return photo(board)


def class_challenge(desk: Desk) -> Image:
    board = desk.run('ClassChallenge(version="simplified", seed=3)')
    press(board, "Roll")
    dice = board.locator(".mg-tray [data-face]")
    dice.first.wait_for()
    faces = dice.evaluate_all("dice => dice.map((die) => die.dataset.face).join(' ')")
    for call in list(solve(faces, "simplified"))[-4:]:
        answer(board, str(call))
        board.get_by_text(f"{call} is a new one").first.wait_for()
    return photo(board)


PICTURES = [minus_plusus, math_maze, math_eclipse, homework, slip, how, class_challenge]
