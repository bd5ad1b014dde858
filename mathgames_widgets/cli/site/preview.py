"""A plain static server, to look at the site before it is published."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import click


class Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong or missing.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed while it loaded
            super().handle()

    def log_message(self, *_: object) -> None:
        """One page asks for hundreds of files."""


class Server(ThreadingHTTPServer):
    request_queue_size = 256


def serve(out: Path, host: str, port: int) -> None:
    try:
        server = Server((host, port), partial(Handler, directory=out))
    except OSError as error:
        raise click.ClickException(
            f"The site cannot be shown on {host}, port {port}: {error.strerror}. "
            "Choose another --port or --host."
        ) from None
    click.echo(f"Open http://{host}:{server.server_port}/ in a browser. Ctrl+C stops it.")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
