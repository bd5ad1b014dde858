from tests.hosts import rounds


def test_a_round_of_each_game_in_jupyterlab(run):
    notebook = run(*rounds.CELLS, viewport={"width": 1200, "height": 3000})
    rounds.play(notebook.page, "lab")
