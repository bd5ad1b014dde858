"""`python run.py pictures [NAME…]` takes the named pictures again, or all of them."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from .. import chromium
from ..lab import serve
from ..notebooks import ROOT
from . import boards, handouts, live, teacher
from .desk import PATIENCE, Desk

PICTURES = {
    take.__name__.replace("_", "-"): take
    for subject in (boards, teacher, live, handouts)
    for take in subject.PICTURES
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PICTURES):
        sys.exit(f"There is no picture {min(unknown)}. Choose from: {', '.join(PICTURES)}.")
    expect.set_options(timeout=PATIENCE)
    with (
        TemporaryDirectory() as home,
        serve(Path(home), teacher=True) as lab,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for name in names or PICTURES:
            with browser.new_context() as context:
                picture = PICTURES[name](Desk(lab, context)).convert("RGB")
            path = ROOT / "docs" / "pictures" / f"{name}.png"
            picture.quantize().save(path, optimize=True)  # 256 colours take half the space
            print(f"{path.name}: {path.stat().st_size // 1000} kB", flush=True)


main(sys.argv[1:])
