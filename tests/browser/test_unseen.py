"""Whole games with no pointer and no sight: only keys go in, and only the live region comes out.

A file in transcripts/ begins with the cell to run. Then each line with > is what the child does,
and the lines after it are all that they hear. "Text" is typed, [Name] is reached with the Tab key,
and any other word is a key.
"""

import contextlib
import re
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError

from tests.browser.hands import tab_to

pytestmark = pytest.mark.slow
TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))
LISTEN = """(board) => {
    window.heard = [];
    new MutationObserver((changes) => {
        const words = changes.at(-1).target.textContent;
        if (words) heard.push(words);
    }).observe(board.querySelector("[role=status]"), { childList: true });
}"""


def do(board, keys):
    for text, name, key in re.findall(r'"(.+?)"|\[(.+?)\]|(\S+)', keys):
        if text:
            board.page.keyboard.type(text)
        elif name:
            tab_to(board, name)
        else:
            board.page.keyboard.press(key)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_a_whole_game_by_keys_and_ear(show, path):
    cell, *steps = path.read_text("utf-8").split("\n> ")
    shown = show(cell)
    board, page = shown.boards, shown.page
    board.evaluate(LISTEN)
    for step in steps:
        keys, *expected = step.strip().splitlines()
        do(board, keys)
        with contextlib.suppress(TimeoutError):  # the comparison says more
            page.wait_for_function("(lines) => heard.length >= lines", arg=len(expected))
        assert page.evaluate("heard.splice(0)") == expected, f"after {keys}"
