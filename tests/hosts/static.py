"""Python's own static web server on loopback, counting what it sends."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler

from mathgames_widgets.cli.site.preview import Server


class Counting(SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        data = source.read()
        self.server.sent.append(len(data))
        with suppress(ConnectionError):
            outputfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def static(folder):
    with Server(("127.0.0.1", 0), partial(Counting, directory=folder)) as server:
        server.sent, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()
