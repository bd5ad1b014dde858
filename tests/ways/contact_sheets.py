"""Draws ways to look at: python -m tests.ways.contact_sheets FAMILY_OR_METHOD [COUNT] [--frames].

They go to screenshots/ways, twelve to a sheet. With --frames, each is drawn at every line.
"""

import sys
from html import escape

from playwright.sync_api import sync_playwright

from tests.browser.looks import SCREENSHOTS
from tests.ways.steps import AWKWARD, steps
from tools.chromium import launch


def cards(wanted, frames):
    for family in [wanted] if wanted in AWKWARD else AWKWARD:
        for step in steps(family):
            chosen = step.ways[:1] if wanted in AWKWARD else step.ways
            for way in (each for each in chosen if wanted in (family, each.name)):
                said = [f"{each.says!s} <b>{escape(each.line)}</b>" for each in way.small_steps]
                for done in range(len(said) + 1) if frames else [len(said)]:
                    lines = "<br>".join(said[done : done + 1] if frames else said)
                    yield f"<div><h3>{way.step}: {way.name}</h3>{way.picture(done)}{lines}</div>"


def main(wanted, count=24):
    drawn = cards(wanted, "--frames" in sys.argv)
    style = (
        "body{display:grid;grid:auto/repeat(4,1fr);gap:10px;background:#ddd;font:13px sans-serif}"
    )
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1600, "height": 600})
        for sheet in range(-(-int(count) // 12)):
            some = "".join(card for _, card in zip(range(12), drawn, strict=False))
            page.set_content(f"<style>{style}h3{{margin:2px}}</style>{some}")
            page.screenshot(path=SCREENSHOTS / "ways" / f"{wanted}-{sheet + 1}.png", full_page=True)


if __name__ == "__main__":
    main(*(each for each in sys.argv[1:] if each != "--frames"))
