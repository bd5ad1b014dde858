"""From a link to the first click that Python answers, beside stock Pyodide running 1 + 1."""

import gzip
import socket
import socketserver
import statistics
import sys
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks._timing import report
from tests.browser.hands import press
from tests.hosts import environments
from tests.hosts.static import static
from tools import chromium

TURNS = 5
STOCK = """<!doctype html><link rel="icon" href="data:,"><script>
const code = `import { loadPyodide } from "${new URL("pyodide.js", location)}";
  postMessage((await loadPyodide()).runPython("1 + 1"));`;
const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
new Worker(script, { type: "module" }).onmessage = ({ data }) => (document.title = data);
</script>"""
PYTHON = "mathgames/lite/static/pyodide"


def prepare(site):
    """The solvers' copy of Pyodide is the stock one. nginx sends a file's .gz, if it has one."""
    (site / PYTHON / "stock.html").write_text(STOCK)
    stock = [path for path in (site / PYTHON).iterdir() if path.suffix not in (".whl", ".gz")]
    for path in (*stock, *site.glob("mathgames/play/*.html")):
        path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes()))


def ours(page, url):
    page.goto(f"{url}mathgames/play/minus-plusus.html", wait_until="commit")
    press(page, "Start")
    # Playwright's own waits look too seldom.
    page.wait_for_function("document.querySelector('.mg-play:not([hidden])')", polling=10)


def stock(page, url):
    page.goto(f"{url}{PYTHON}/stock.html", wait_until="commit")
    page.wait_for_function("document.title === '2'", polling=10)


@contextmanager
def narrowed(url, bits):
    """A relay on loopback, through which all connections share so many bits a second."""
    line, free = threading.Lock(), [0.0]

    def pass_on(source, sink, slowly):
        with suppress(OSError):
            while data := source.recv(16_384):
                with line:
                    due = free[0] = (
                        max(free[0], time.monotonic() - 0.02) + slowly * 8 * len(data) / bits
                    )
                time.sleep(slowly * max(0, due - time.monotonic()))
                sink.sendall(data)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", int(url.split(":")[2][:-1]))) as server:
                threading.Thread(
                    target=pass_on, args=(server, self.request, True), daemon=True
                ).start()
                pass_on(self.request, server, False)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}/"
        finally:
            relay.shutdown()


@contextmanager
def slowed(times):
    """Chromium's throttle does not reach a worker, so our browser's pages are stopped in turns."""
    pages = [
        each for each in psutil.Process().children(True) if "type=renderer" in str(each.cmdline())
    ]
    over = threading.Event()

    def stutter():
        while not over.is_set():
            for act, seconds in (
                (psutil.Process.suspend, 0.005 * (times - 1)),
                (psutil.Process.resume, 0.005),
            ):
                for each in pages:
                    with suppress(psutil.Error):
                        act(each)
                time.sleep(seconds)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def visit(browser, server, url, opening, times):
    """The seconds and the bytes of a first visit."""
    with browser.new_context() as context:
        context.set_default_timeout(240_000)
        page = context.new_page()
        page.goto(f"{url}blank")  # so that its process is there to be slowed
        time.sleep(1)
        server.asked()
        with slowed(times) if times > 1 else nullcontext():
            start = time.perf_counter()
            opening(page, url)
            seconds = time.perf_counter() - start
        time.sleep(1)
        return seconds, sum(sent for _, sent, _ in server.asked())


def measure(site):
    prepare(site)
    with static(site, more="gzip_static on;") as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with narrowed(server.url, 10**7) as narrow:
            ways = {"over loopback": (server.url, 1), "at 10 Mbit/s": (narrow, 1)}
            ways["with the processor slowed 4 times"] = server.url, 4
            for way, (url, times) in ways.items():
                count = TURNS if way == "over loopback" else 3
                turns = [
                    [visit(browser, server, url, each, times) for each in (ours, stock)]
                    for _ in range(count)
                ]
                seconds, sent = (
                    [statistics.median(t[side][n] for t in turns) for side in (0, 1)]
                    for n in (0, 1)
                )
                report(f"The site's first click, {way}", *seconds, within=0.5)
    print(f"       {sent[0] / 1e6:.2f} MB against {sent[1] / 1e6:.2f} MB, compressed")


def main():
    with TemporaryDirectory() as folder:
        home = Path(folder)
        lite = environments.Environment.kept("site", environments.build(home)[1], "[site]")
        lite.run(home, "mathgames", "site", "--offline")
        measure(home / "site")


if __name__ == "__main__":
    measure(Path(sys.argv[1]).resolve()) if sys.argv[1:] else main()
