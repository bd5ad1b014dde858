"""Two pupils play the rounds under a real JupyterHub on loopback. Prints the memory of each.

It needs npm, for the Hub's proxy. The set-up is the manual's, but with no system accounts.
"""

import os
import re
import secrets
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import expect, sync_playwright

from tests.browser.hands import box, press
from tests.hosts import environments, rounds
from tools import chromium
from tools.notebooks import ROOT
from tools.servers import free_port

PUPILS = ("ada", "ben")
TRIAL = """
c.JupyterHub.ip = "127.0.0.1"
c.JupyterHub.hub_port = {hub_port}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{home}/{{username}}"
c.Spawner.args += ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.Spawner.http_timeout = 180
"""


def play(browser, url, home, name, password):
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.set_default_timeout(rounds.STARTING)
    page.goto(url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, "Sign in")
    page.get_by_role("link", name="Minus-Plusus").click()
    expect(page).to_have_url(re.compile("minus-plusus"))
    rounds.run_all(page)
    press(board := page.locator(".mathgames").first, "Start", "Roll")
    expect(box(board)).to_be_editable()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    page.set_viewport_size({"width": 1200, "height": 3000})
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    (home / name / "rounds.ipynb").write_text(rounds.notebook())
    page.goto(f"{url}user/{name}/lab/workspaces/rounds/tree/rounds.ipynb")
    rounds.run_all(page)
    rounds.play(page, f"hub-{name}")


def megabytes(process):
    """Proportional set size: memory that processes share is split between them."""
    return process.memory_full_info().pss / 10**6


def report():
    (hub,) = (each for each in psutil.Process().children() if "jupyterhub" in each.name())
    own = megabytes(hub)
    for child in hub.children():
        if name := child.environ().get("JUPYTERHUB_USER"):
            (kernel,) = child.children()
            print(f"{name}: server {megabytes(child):.0f} MB, kernel {megabytes(kernel):.0f} MB")
        else:
            own += megabytes(child)
    print(f"The Hub and its proxy: {own:.0f} MB")


def main():
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as folder:
        home, password = Path(folder), secrets.token_hex()
        wheel = environments.build(home)[1]
        hub = environments.Environment.kept("hub", wheel, "[lab]", "jupyterhub")
        subprocess.run(["npm", "install", "--prefix", home, "configurable-http-proxy"], check=True)
        hub.path = f"{home}/node_modules/.bin{os.pathsep}{hub.path}"
        manual = (ROOT / "docs/programmers/hosts.md").read_text("utf-8")
        (no_news,) = re.findall("^jupyter (labextension .*)", manual, re.MULTILINE)
        hub.run(home, "jupyter", *no_news.split())
        (config,) = re.findall(r"```python\n(# jupyterhub_config.*?)```", manual, re.DOTALL)
        config = config.replace("/srv/mathgames-widgets", str(ROOT))
        ports = {"hub_port": free_port(), "proxy_port": free_port()}
        trial = TRIAL.format(home=home, password=password, **ports)
        (home / "jupyterhub_config.py").write_text(config + trial)
        with hub.serve(home, "jupyterhub") as url, sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            for name in PUPILS:
                play(browser, url, home, name, password)
            report()


if __name__ == "__main__":
    main()
