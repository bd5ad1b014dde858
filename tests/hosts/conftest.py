from contextlib import ExitStack

import pytest

from tests.browser.looks import SCREENSHOTS
from tests.hosts import environments
from tests.hosts.engines import ENGINES, started
from tests.hosts.window import Window


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    sdist, wheel = environments.build(tmp_path_factory.mktemp("dist"))
    return {"sdist": sdist, "wheel": wheel}


@pytest.fixture
def device(browser, request):
    """A browser profile that cannot reach past loopback. `outside` lists what it asked for."""
    context = browser.new_context(viewport={"width": 1200, "height": 900})
    context.set_default_timeout(90_000)
    context.outside, errors = [], []
    context.on(
        "console", lambda said: "Error setting state" in said.text and errors.append(said.text)
    )
    context.on(
        "weberror", lambda each: "blob:" in (each.error.stack or "") and errors.append(each.error)
    )

    def refuse(route):
        context.outside.append(route.request.url)
        route.abort()

    context.route(lambda url: not url.startswith(("http://127.0.0.1:", "blob:")), refuse)
    failures = request.session.testsfailed
    yield context
    if request.session.testsfailed > failures and context.pages:
        context.pages[-1].screenshot(path=SCREENSHOTS / "failed" / f"{request.node.name}.png")
    context.close()
    assert errors == [], "our JavaScript threw"


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with ExitStack() as stack:
        yield {
            name: Window(name, stack.enter_context(started(name, tmp_path_factory.mktemp(name))))
            for name in ENGINES
        }


@pytest.fixture(params=ENGINES)
def window(windows, request):
    """Firefox, and then WebKit."""
    yield windows[request.param]
    for each in windows.values():
        each.go("about:blank")
