"""A pupil's first visit: our site, and a bare widget on a stock JupyterLite, turn by turn."""

import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.hands import button, press
from tests.hosts import environments, rounds
from tests.hosts.static import static
from tools import chromium

TURNS = 3
WHEELS = ("anywidget", "comm", "ipywidgets", "jupyterlab_widgets", "psygnal", "typing_extensions")
BARE = '''import anywidget, traitlets

class Bare(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.textContent = "Start";
        button.onclick = () => model.send({});
        model.on("msg:custom", () => (button.textContent = "Roll"));
    } }"""

bare = Bare()
bare.on_msg(lambda *_: bare.send({}))
bare'''


def build_bare(lite, home):
    """JupyterLite's own way, with the Python that our site has."""
    source = home / "bare"
    shutil.copytree(home / "www/ours/mathgames/static", source / "static")
    (source / "files").mkdir()
    cells = rounds.notebook("%pip install anywidget", BARE).replace('"python3"', '"python"')
    (source / "files/bare.ipynb").write_text(cells)
    (source / "jupyter-lite.json").write_text(
        '{"jupyter-lite-schema-version": 0, "jupyter-config-data": {"exposeAppInBrowser": true}}'
    )
    installed = lite.run(home, "pip", "freeze").split()
    wheels = [each for each in installed if each.split("==")[0] in WHEELS]
    pure = ("--no-deps", "--only-binary=:all:", "--platform=any")
    lite.run(source, "pip", "download", *pure, "--dest=pypi", *wheels)
    lite.run(source, "jupyter-lite", "build", "--no-sourcemaps", "--output-dir", home / "www/bare")


def open_ours(page, url):
    page.goto(f"{url}ours/")
    page.get_by_role("link", name="Minus-Plusus").first.click()


def open_bare(page, url):
    page.goto(f"{url}bare/notebooks/index.html?path=bare.ipynb")
    rounds.run_all(page)


def first_click(browser, server, opening):
    """Seconds and megabytes until Python has answered a click, with nothing cached."""
    with browser.new_context() as context:
        context.set_default_timeout(rounds.STARTING)
        page = context.new_page()
        server.sent.clear()
        start = time.perf_counter()
        opening(page, server.url)
        press(page, "Start")
        button(page, "Roll").wait_for()
        return time.perf_counter() - start, sum(server.sent) / 10**6


def main():
    with TemporaryDirectory() as folder:
        home = Path(folder)
        lite = environments.Environment.kept("site", environments.build(home)[1], "[site]")
        lite.run(home, "mathgames", "site", "--offline", "--out=www/ours")
        build_bare(lite, home)
        with static(home / "www") as server, sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            turns = [
                [first_click(browser, server, opening) for opening in (open_ours, open_bare)]
                for _ in range(TURNS)
            ]
    for place, unit in enumerate(("s", "MB")):
        ours, bare = (statistics.median(turn[side][place] for turn in turns) for side in (0, 1))
        ratios = sorted(one[place] / other[place] for one, other in turns)
        print(
            f"The site, to the first click: {ours:.1f} {unit} against {bare:.1f} {unit}, "
            f"{ours / bare:.2f} times (single turns {ratios[0]:.2f} to {ratios[-1]:.2f})"
        )


if __name__ == "__main__":
    main()
