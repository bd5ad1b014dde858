"""Boards in a real JupyterLab: a click beside a bare anywidget button, and a page of many."""

import random
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.saved_game import SavedGame
from tests.benchmarks._timing import report, report_growth
from tests.browser.hands import box, button
from tests.play.playing import PLAYERS, step
from tests.sitting import Screen, Sitting
from tools import chromium
from tools.lab import Notebook, serve

POSITIONS, WITH_WAYS = 50, 30
SETUP = f'''
import sys; sys.path.append({str(Path(__file__).parents[2])!r})
import anywidget, traitlets, mathgames_widgets
from mathgames_widgets.play.saved_game import SavedGame
from tests.caches import empty_caches

class Bare(anywidget.AnyWidget):
    _esm = """export default {{ render({{ model, el }}) {{
        const button = el.appendChild(document.createElement("button"));
        button.className = button.textContent = "bare";
        button.onclick = () => model.send({{}});
        model.on("change:clicks", () => (button.textContent = model.get("clicks")));
    }} }}"""
    clicks = traitlets.Int().tag(sync=True)

bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "clicks", bare.clicks + 1))

def set_up(data):
    board._activity.kept._take(SavedGame.read(data))
    board._activity._moved_on()
    board._publish()
    empty_caches(but=("converter", "languages", "every_method", "_parts"))  # these hold no answer

bare
'''
CLICK = """async (button) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await painted();
    // A click can come at any point in a frame.
    await new Promise((done) => setTimeout(done, 50 + Math.random() * 17));
    // A board speaks once it has drawn Python's answer.
    const answer = button.closest(".mathgames")?.querySelector(":scope > [role=status]") ?? button;
    const changes = { childList: true };
    const drawn = new Promise((done) => new MutationObserver(done).observe(answer, changes));
    const start = performance.now();
    button.click();
    await drawn;
    await painted();
    return (performance.now() - start) / 1000;
}"""


def position(player, seed):
    """A seeded game as far as a question, and what a careless child answers."""
    players = ["Red", "Blue"][: player.GAME.seats[0]]
    options = {"open_hands": True} if player.BOARD.__name__ == "MathMaze" else {}
    sitting, chance = (
        Sitting(player.GAME, players, seed, **options),
        random.Random(seed),
    )
    found, steps = None, chance.randrange(12)
    while not sitting.scene["over"] and (steps > 0 or not found):
        if {"Check", "Hint"} <= set(sitting.labels):
            (check,) = [action for action in sitting.scene["actions"] if action["label"] == "Check"]
            found = sitting.activity.saved.written(), player.fill(sitting, check["send"], chance)
        step(player, sitting, chance)
        steps -= 1
    return found


def leads_to_a_way(player, data, answer):
    sitting = Screen(GameActivity.of(SavedGame.read(data), player.GAME))
    notes = sitting.press("Hint", "").press("Check", answer).scene["notes"]
    return any(each["how"] or any(line["how"] for line in each["lines"]) for each in notes)


def with_ways(player):
    """Few positions offer How?, and a p95 needs many clicks. So later seeds are searched too."""
    later = filter(None, (position(player, seed) for seed in count(POSITIONS)))
    return list(islice((each for each in later if leads_to_a_way(player, *each)), WITH_WAYS))


@contextmanager
def running(lab, page, *cells):
    notebook = Notebook(lab, page, lab.write(*cells))
    yield notebook
    notebook.close()


def presses(board, answer):
    """Hint and Check; and wherever that offers How?, its first picture and then its next."""
    yield "Check or Hint", button(board, "Hint")
    box(board).fill(answer)
    yield "Check or Hint", button(board, "Check")
    if button(board, "How?").count():
        yield "a way drawn", button(board, "How?").first
        for label in ("Show me", "Another way", "One like it"):
            if button(board, label).count():
                yield "a way drawn", button(board, label)
        board.locator(".mg-how").press("Escape")
        expect(board.locator(".mg-how")).to_have_count(0)


def clicks(lab, page, player):
    name = player.BOARD.__name__
    positions = [position(player, seed) for seed in range(POSITIONS)]
    if not all(positions):
        print(f"       {name} has no Check and Hint to time.")
        return
    ours, theirs = {"Check or Hint": [], "a way drawn": []}, []
    with running(lab, page, SETUP, f"board = mathgames_widgets.{name}(); board") as notebook:
        notebook.run_all()
        board, bare = notebook.boards, page.locator("button.bare")
        expect(board).to_be_visible()
        for place, (data, answer) in enumerate(positions + with_ways(player)):
            assert notebook.python(f"set_up({data!r})") == ""
            for work, pressed in presses(board, answer):
                theirs.append(bare.evaluate(CLICK))
                seconds = pressed.evaluate(CLICK)
                if place < POSITIONS or work == "a way drawn":
                    ours[work].append(seconds)
    for (work, seconds), target in zip(ours.items(), (2, 1.3), strict=True):
        p95 = [quantiles(each, n=20)[-1] for each in (seconds, theirs)]
        report(f"{name}, {work}, p95 of {len(seconds)} clicks", *p95, within=target)
        print(
            f"       medians: {median(seconds) * 1000:.0f} ms against {median(theirs) * 1000:.0f}"
        )


def crowded(lab, page, boards):
    """The seconds that a page of so many boards takes to draw, and then a click on the last."""
    kinds = "MathMaze, MathEclipse, MinusPlusus"
    first = f"from mathgames_widgets import {kinds}; kinds = {kinds}"
    cells = [f"kinds[{n % 3}](['Red', 'Blue'][: 1 + {n % 3 < 2}], seed=1)" for n in range(boards)]
    with running(lab, page, *cells) as notebook:
        notebook.python(first)
        start = perf_counter()
        notebook.run_all()
        expect(notebook.boards).to_have_count(boards)
        drawing = perf_counter() - start
        last = notebook.boards.last
        button(last, "Roll").click()
        return drawing, median(button(last, "Hint").evaluate(CLICK) for _ in range(15))


def main():
    expect.set_options(timeout=120_000)
    with TemporaryDirectory() as home, serve(Path(home)) as lab, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1200, "height": 1000})
        for player in PLAYERS:
            clicks(lab, page, player)
        few, many = crowded(lab, page, 3), crowded(lab, page, 30)
        for work, usual, large in zip(("drawing it", "a click"), few, many, strict=True):
            report_growth(f"A page of 3 boards and of 30, {work} (s)", usual, large)


if __name__ == "__main__":
    main()
