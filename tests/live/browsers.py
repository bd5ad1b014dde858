"""`mathgames live` on loopback, with the teacher's page, a projector and pupils' browsers."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.hands import button, press
from tests.browser.looks import LAPTOP, PROJECTOR, SCREENSHOTS
from tools.servers import free_port

TABLET, SIDEWAYS = {"width": 768, "height": 1024}, {"width": 1024, "height": 768}
PHONE = {"width": 360, "height": 740}
SEEDED = """
from mathgames_widgets import chance, cli
with chance.repeatably("tests"):
    cli.main()
"""
COMMAND = sys.executable, "-c", SEEDED


class Served:
    def __init__(self, home, *words):
        self.home, self._command = home, [*COMMAND, "live", *words, f"--port={free_port()}"]
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            self._command, cwd=self.home, stdout=subprocess.PIPE, encoding="utf-8"
        )
        said = dict(self.process.stdout.readline().strip().split(": ") for _ in range(2))
        self.pupils, self.teacher = said["Pupils"], said["Teacher"]
        self.url = self.pupils.rpartition("/")[0]

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        return self.process.communicate(timeout=60)[0]


class InBrowsers:
    """It fails a test whose pages ask for anything outside, or whose code throws."""

    def __init__(self, browser, pupils, teacher):
        self._browser, self._contexts, self.faults, self._url = browser, [], [], pupils
        self.teacher = self.open(teacher, LAPTOP)
        link = self.teacher.get_by_role("link", name="Projector").get_attribute("href")
        self.projector = self.open(link, PROJECTOR)

    def open(self, url, size):
        self._contexts.append(context := self._browser.new_context(viewport=size))
        page, ours = context.new_page(), (self._url.rpartition("/")[0], "blob:", "data:")
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("request", lambda r: r.url.startswith(ours) or self.faults.append(r.url))
        page.on("console", lambda m: "Content Security" in m.text and self.faults.append(m.text))
        page.goto(url)
        return page

    def join(self, name, size=TABLET, typed=False):
        page = self.open(self._url, size)
        if typed:
            page.get_by_label("Your name").fill(name)
        press(page, "Join" if typed else name)
        expect(button(page, "Not you?")).to_be_visible()
        return page

    def run(self, tab, **chosen):
        other = button(self.teacher, "Run something else")
        expect(other.or_(button(self.teacher, tab))).to_be_visible()
        if other.count():
            other.click()
        press(self.teacher, tab)
        expect(button(self.teacher, tab)).to_have_attribute("aria-pressed", "true")
        for label, value in chosen.items():
            field = self.teacher.get_by_label(re.compile(f"^{label.replace('_', ' ')}"))
            field.fill(value) if label == "Questions" else field.select_option(label=value)
        press(self.teacher, "Start")
        expect(other).to_be_visible()

    def tile(self, name):
        return self.teacher.locator(".mg-tile", has_text=re.compile(f"^{name}"))

    def look(self, state, **pages):
        """Nothing runs off the side of any screen, and the projector never scrolls."""
        for name, page in {"teacher": self.teacher, "projector": self.projector, **pages}.items():
            page.screenshot(
                path=SCREENSHOTS / "live" / f"{state}-{name}.png", animations="disabled"
            )
            wide, tall = page.evaluate(
                "[document.documentElement.scrollWidth - innerWidth,"
                " document.documentElement.scrollHeight - innerHeight]"
            )
            if wide > 0 or (tall > 0 and name in ("teacher", "projector")):
                self.faults.append(f"{state}: the {name} is {wide} too wide and {tall} too tall")

    def close(self):
        for context in self._contexts:
            context.close()
        return self.faults
