"""Real nginx on loopback, with its stock types, and a log of what it was asked for."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosts.debian import program
from tools.servers import free_port

SETTINGS = """
{user} daemon off; pid {home}/pid; events {{}}
http {{
    include {types}; default_type application/octet-stream; log_not_found off;
    client_body_temp_path {home}; proxy_temp_path {home}; fastcgi_temp_path {home};
    uwsgi_temp_path {home}; scgi_temp_path {home};
    log_format asked '$status $body_bytes_sent $uri'; access_log {home}/asked asked;
    server {{ listen 127.0.0.1:{port} {ssl}; root "{root}"; {more} }}
}}
"""
CERTIFY = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out certificate"


@dataclass
class Static:
    url: str
    log: Path

    def asked(self):
        """Each request since the last call: its status, the bytes that were sent, and its path."""
        lines = self.log.read_text().splitlines()
        self.log.write_text("")
        return [(int(s), int(n), path) for s, n, path in (line.split(" ", 2) for line in lines)]


@contextmanager
def static(folder, https=False, more=""):
    nginx, port = program("nginx", "nginx-light", "openssl"), free_port()
    built = subprocess.run([nginx, "-V"], capture_output=True, text=True).stderr
    types = Path(built.partition("--conf-path=")[2].split()[0]).with_name("mime.types")
    with TemporaryDirectory() as home:
        if https:
            subprocess.run(["openssl", *CERTIFY.split()], cwd=home, capture_output=True, check=True)
            more += f"ssl_certificate {home}/certificate; ssl_certificate_key {home}/key;"
        given = {"user": "user root;" * (os.geteuid() == 0), "ssl": "ssl" * https, "more": more}
        settings = SETTINGS.format(home=home, types=types, port=port, root=folder, **given)
        Path(home, "nginx.conf").write_text(settings)
        with subprocess.Popen([nginx, "-e", "stderr", "-c", f"{home}/nginx.conf"]) as server:
            try:
                wait_for(server, port)
                yield Static(f"http{'s' * https}://127.0.0.1:{port}/", Path(home, "asked"))
            finally:
                server.terminate()


def wait_for(server, port):
    while server.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise AssertionError(f"{server.args[0]} did not start.")
