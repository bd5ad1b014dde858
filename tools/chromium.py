"""Finds Chromium, or installs it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright: Playwright, *more: str) -> Browser:
    return playwright.chromium.launch(executable_path=provide(playwright), args=[*QUIET, *more])


def provide(playwright: Playwright) -> str:
    path = _find(playwright)
    for commands in _installers():
        if path is None and all(subprocess.call(command) == 0 for command in commands):
            path = _find(playwright)
    if path is None:
        raise RuntimeError("Chromium could not be installed. Install it, or set CHROMIUM to it.")
    return path


def _find(playwright: Playwright) -> str | None:
    places = [os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, places)), None)


def _installers() -> list[list[list[str]]]:
    own = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        # Debian's package also brings the libraries that a bare container lacks.
        return [[["apt-get", "update", "-qq"], ["apt-get", "install", "-yqq", "chromium"]], own]
    return [own]


if __name__ == "__main__":
    with sync_playwright() as started:
        provide(started)
