"""The same rounds in each host that has a server. test_site.py plays them in JupyterLite."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.hands import load
from tests.hosts import rounds
from tests.hosts.environments import Environment

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def hosts(built):
    return Environment.kept("servers", built["wheel"], "[lab,show]", "marimo", "notebook")


@pytest.mark.parametrize(("app", "place"), [("lab", "lab/tree"), ("notebook", "notebooks")])
def test_jupyterlab_and_notebook_7(hosts, device, tmp_path, app, place):
    (tmp_path / "rounds.ipynb").write_text(rounds.notebook())
    token = secrets.token_hex()
    options = ("--no-browser", "--ip=127.0.0.1", "--allow-root", "--expose-app-in-browser")
    with hosts.serve(tmp_path, f"jupyter-{app}", *options, JUPYTER_TOKEN=token) as url:
        page = device.new_page()
        page.set_viewport_size({"width": 1200, "height": 3000})
        page.goto(f"{url}{place}/rounds.ipynb?token={token}")
        rounds.run_all(page)
        rounds.play(page, app)

        # The next day: it was saved with live boards, and their kernel has gone.
        page.evaluate("""async () => {
            await jupyterapp.shell.currentWidget.context.save();
            await jupyterapp.serviceManager.sessions.shutdownAll();
        }""")
        assert "widget-view" in (tmp_path / "rounds.ipynb").read_text()
        page = device.new_page()
        page.set_viewport_size({"width": 1200, "height": 3000})
        page.goto(f"{url}{place}/rounds.ipynb?token={token}")
        expect(page.get_by_text("This is a picture.")).to_have_count(3, timeout=60_000)
        expect(page.get_by_text("model not found")).to_have_count(0)


def test_voila(hosts, device, tmp_path):
    (tmp_path / "rounds.ipynb").write_text(rounds.notebook())
    options = ("--no-browser", "--Voila.ip=127.0.0.1")
    with hosts.serve(tmp_path, "voila", "rounds.ipynb", *options) as url:
        page = device.new_page()
        load(page, url, boards=3)
        rounds.play(page, "voila")


def test_marimo(hosts, device, tmp_path):
    (tmp_path / "rounds.ipynb").write_text(rounds.notebook())
    hosts.run(tmp_path, "marimo", "convert", "rounds.ipynb", "--output=rounds.py")
    options = ("--headless", "--host=127.0.0.1")
    quiet = {"MARIMO_SKIP_UPDATE_CHECK": "1", "XDG_CONFIG_HOME": str(tmp_path)}
    with hosts.serve(tmp_path, "marimo", "run", "rounds.py", *options, **quiet) as url:
        page = device.new_page()
        page.goto(url)
        rounds.play(page, "marimo")
