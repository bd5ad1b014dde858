"""What a build publishes, how it gives way to the next, and how it fails."""

import os
import re
import shutil
import signal
import subprocess
import zipfile
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, press, prompt
from tests.hosts.environments import Environment
from tests.hosts.site.visiting import PLACE, begin, enter, loaded, sit
from tests.hosts.static import static
from tools import chromium

pytestmark = pytest.mark.slow


def test_nothing_of_the_teachers_and_no_pupils_name_is_published(home):
    site = home / "www" / PLACE
    names = [path.relative_to(site).as_posix() for path in site.rglob("*")]
    for path in (site / "mathgames/lite/ours/games.zip", *site.glob("mathgames/packs/more-*")):
        names += zipfile.ZipFile(path).namelist()
    assert "mathgames/lessons/what-equals-means.html" in names
    secret = r"\.teacher\.|set-home|mark-home|widgets/cli/|assignment\.json|site codes|\.mjs$"
    assert not [name for name in names if re.search(secret, name)]
    for path in filter(Path.is_file, site.rglob("*")):
        assert not any(
            each in path.read_bytes() for each in (bytes(home), b"Wilhelmina", b"Barnaby")
        )


def test_a_front_page_that_the_browser_has_kept_gives_way_to_a_newer_one(
    other_device, home, tmp_path
):
    page, built = other_device.new_page(), (home / "www" / PLACE / "index.html").read_text("utf-8")
    older = re.sub('"[0-9a-f]{12}"', '"older"', built).replace("Doubles", "Last week")
    (path := tmp_path / "index.html").write_text(older, "utf-8")
    os.utime(path, (10**9, 10**9))  # the older a file, the longer it is kept unasked
    with static(tmp_path) as server:
        page.goto(server.url, wait_until="networkidle")
        page.goto("about:blank")
        path.write_text(built, "utf-8")
        page.goto(server.url)
        expect(page.get_by_role("link", name="Doubles")).to_be_visible()


def test_over_https_it_plays_with_no_network_and_a_new_build_takes_the_place_of_the_old(
    lite, home, playwright, tmp_path
):
    site, ready = tmp_path / "www/maths", "navigator.serviceWorker.controller"
    shutil.copytree(home / "www" / PLACE, site)
    trusting = chromium.launch(playwright, "--ignore-certificate-errors")
    with trusting, trusting.new_context() as device:
        with static(tmp_path / "www", https=True) as server:
            front = f"{server.url}maths/"
            (page := device.new_page()).goto(front)
            page.wait_for_function(ready)
            tools = device.new_cdp_session(page)
            assert tools.send("Page.getAppManifest")["errors"] == []
            faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert [each["errorId"] for each in faults if each["errorId"] != "in-incognito"] == []
            (before,) = page.evaluate("caches.keys()")

            (tmp_path / "Halves.questions.txt").write_text("10 ÷ 2")
            lite.run(
                tmp_path, "mathgames", "site", "--offline", "--questions=Halves", f"--out={site}"
            )
            page.reload()
            expect(page.get_by_role("link", name="Halves")).to_be_visible()
            page.evaluate(RENEWED, before)

        assert begin(loaded(enter(device, front, "Minus-Plusus")), "Ann")
        sit(board := loaded(enter(device, front, "Halves")), "Ann")
        answer(board, "5")
        expect(board.locator(".mg-note")).to_have_attribute("data-tone", "good")


RENEWED = """async (before) => {
    await (await navigator.serviceWorker.ready).update();
    while (await caches.has(before)) await new Promise((wake) => setTimeout(wake, 100));
}"""


def test_offline_says_that_it_needs_npm_and_leaves_no_half_site(lite, tmp_path):
    without = Environment(lite.folder, path="")
    with pytest.raises(AssertionError, match="npm was not found"):
        without.run(tmp_path, "mathgames", "site", "--offline")
    assert list((tmp_path / "site").iterdir()) == []


def test_without_offline_python_comes_from_its_cdn_and_a_failure_is_told(lite, home, device):
    """The CDN is played by the offline site's copy."""
    Environment(lite.folder, path="").run(home, "mathgames", "site", "--out=online")  # no npm
    runtime = home / "www" / PLACE / "mathgames/lite/static/pyodide"
    with lite.serve(home, "mathgames", "site", "--out=online", "--serve") as front:
        page = enter(device, front, "Math Eclipse")
        expect(page.get_by_text("It did not load")).to_be_visible(timeout=60_000)
        (cdn,) = {url.rpartition("/")[0] for url in device.outside}
        device.outside.clear()
        device.route(
            f"{cdn}/*",
            lambda route: route.fulfill(
                path=runtime / route.request.url.rpartition("/")[2].replace(".mjs", ".js"),
                headers={"Access-Control-Allow-Origin": "*"},
            ),
        )
        press(page, "Try again")
        board = loaded(page)
        press(board, "Start")
        expect(prompt(board)).to_contain_text("flip")
    assert device.outside == []


def test_ctrl_c_in_the_middle_of_a_build_leaves_the_last_site_as_it_was(lite, home, tmp_path):
    def published():
        return {path: path.stat().st_mtime_ns for path in site.rglob("*")}

    shutil.copytree(home / "www" / PLACE, site := tmp_path / "site")
    before, said = published(), []
    with subprocess.Popen(
        [lite.bin / "mathgames", "site"],
        cwd=tmp_path,
        env=lite.variables(tmp_path),
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
    ) as build:
        for line in build.stderr:
            said.append(line.strip())
            if said[-1] == "Building JupyterLite":
                while not psutil.Process(build.pid).children():
                    assert build.poll() is None
                os.killpg(build.pid, signal.SIGINT)  # as a terminal does, to its programs too
    assert build.returncode == 130
    assert [*filter(None, said)] == [
        "Running the notebooks",
        "Building JupyterLite",
        "Stopped. Nothing is half written.",
    ]
    assert published() == before
