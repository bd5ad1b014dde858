"""Debian's Firefox and WebKit, which Playwright cannot drive, started under WebDriver.

Each is given a proxy that refuses everything, so that it can reach nothing but loopback.
"""

import http.client
import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from tests.hosts.debian import program
from tests.hosts.static import wait_for
from tools.servers import free_port

PATIENCE = 240
ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
"""The commands that are needed: their names in Firefox, and their routes in WebKit."""


@contextmanager
def started(name, home):
    """Gives a function that sends a command. The browser keeps all it has under `home`."""
    with ExitStack() as stack:
        closed = stack.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        yield ENGINES[name](stack, home, free_port(), closed.getsockname()[1])


def firefox(stack, home, port, proxy):
    """Debian has no geckodriver, but Firefox takes the same commands itself, by Marionette."""
    settings = {
        "marionette.port": port,
        "media.webspeech.synth.dont_notify_on_error": True,  # its bar would shorten the window
        "network.proxy.type": 1,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.dns.disablePrefetch": True,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": proxy for scheme in ("http", "ssl")},
    }
    lines = [f"user_pref({json.dumps(list(each))[1:-1]});\n" for each in settings.items()]
    (home / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox-esr"), "--headless", "--marionette"]
    wait_for(_run(stack, home, [*command, "--profile", home]), port)
    line = stack.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
    heard = stack.enter_context(line.makefile("rb"))

    def hear():
        size = b"".join(iter(lambda: heard.read(1) or b":", b":"))
        assert size, "Firefox has stopped."
        return json.loads(heard.read(int(size)))

    def send(name, **given):
        said = json.dumps([0, 0, f"WebDriver:{name}", given]).encode()
        line.sendall(b"%d:%s" % (len(said), said))
        _, _, error, result = hear()
        assert not error, error
        return (result or {}).get("value")

    hear()  # its greeting
    send("NewSession", unhandledPromptBehavior="accept")
    return send


def webkit(stack, home, port, proxy):
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    xvfb = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    screen = stack.enter_context(subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    display = f":{int(screen.stdout.readline())}"
    # With no graphics card, drawing by OpenGL is the slower way.
    more = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    # Not by the session's capabilities: given `noProxy`, WebKitGTK 2.50 now and then crashes.
    more |= dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.1:{proxy}")
    more |= {"no_proxy": "127.0.0.1"}
    wait_for(_run(stack, home, [driver, f"--port={port}"], **more), port)

    def ask(method, route, given):
        line = http.client.HTTPConnection("127.0.0.1", port, PATIENCE)
        line.request(method, route, json.dumps(given) if method == "POST" else None)
        with line.getresponse() as answer:
            value = json.load(answer)["value"]
        line.close()
        assert answer.status == 200, value
        return value

    wanted = {"unhandledPromptBehavior": "accept"}
    session = ask("POST", "/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def send(name, **given):
        method, route = ROUTES[name]
        return ask(method, f"/session/{session}/{route}", given)

    return send


ENGINES = {"firefox": firefox, "webkit": webkit}


def _run(stack, home, command, **variables):
    """It has a group of its own, so that all that it starts is ended with it."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(
            command,
            env={**own, "HOME": str(home), **variables},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    stack.enter_context(process)
    stack.callback(os.killpg, process.pid, signal.SIGKILL)
    return process
