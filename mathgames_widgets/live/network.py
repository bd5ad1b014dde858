"""Where the server listens: on this computer alone, until the teacher opens it to the room."""

import ipaddress
import socket
from collections.abc import Callable

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..errors import BadValue
from ..language.phrases import Words, _
from .room import Room

LOOPBACK = "127.0.0.1"
EVERY = "0.0.0.0"
PORTS = range(8700, 8720)


def own_addresses() -> list[str]:
    """This computer's, on each network that it has joined. A school's is likeliest to be first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = (each for name, own in psutil.net_if_addrs().items() if name in up for each in own)
    addresses = (ipaddress.ip_address(e.address) for e in found if e.family == socket.AF_INET)
    usable = [each for each in addresses if not (each.is_loopback or each.is_link_local)]
    return [str(each) for each in sorted(usable, key=lambda each: not each.is_private)]


def is_local(address: str) -> bool:
    return address in (LOOPBACK, "localhost", "::1")


class Network:
    def __init__(self, room: Room, host: str, tell: Callable[[Words], None]) -> None:
        self._room, self._host, self._tell = room, host, tell
        self.fixed = not is_local(host)
        """Whether the command itself opened it to the room."""
        self.on_close: Callable[[], None] = lambda: None
        self._servers: dict[str, HTTPServer] = {}

    def listen(self, server: Callable[[], HTTPServer], port: int | None) -> None:
        """On the port of last time if it can, since that is where the devices are knocking."""
        self._server, record = server, self._room.record
        ports = list(filter(None, [port] if port else [record.port, *PORTS]))
        for record.port in ports:
            try:
                self._bind(self._host)
                break
            except BadValue:
                if record.port == ports[-1]:
                    raise
        again, record.open_at = record.open_at, ""
        if self.fixed:
            self._tell(self.state)
        elif again in own_addresses():
            self.open(again)

    def open(self, address: str) -> None:
        """Raises BadValue."""
        self.close()
        self._bind(address)
        self._room.record.open_at = address
        self._tell(self.state)

    def close(self) -> None:
        self._room.record.open_at = ""
        for address in self._servers.keys() - {self._host}:
            self._servers.pop(address).stop()
            self.on_close()
            self._tell(self.state)

    def stop(self) -> None:
        while self._servers:
            self._servers.popitem()[1].stop()

    @property
    def is_open(self) -> bool:
        return self.fixed or bool(self._room.record.open_at)

    @property
    def state(self) -> Words:
        if not self.is_open:
            return _(
                "Only this computer can reach the class. Open it to the room when you are ready."
            )
        return _(
            "It is open to the room: any device on this network can reach {url}",
            url=self.pupils_url,
        )

    @property
    def address(self) -> str:
        host = self._room.record.open_at or self._host
        return self._at(next(iter(own_addresses()), LOOPBACK) if host == EVERY else host)

    @property
    def pupils_url(self) -> str:
        return f"http://{self.address}/{self._room.record.code}"

    def url(self, page: str, secret: str) -> str:
        """After the #, a secret is in no request, and so in no proxy's log."""
        return f"http://{self._at(LOOPBACK if self._host == EVERY else self._host)}/{page}#{secret}"

    def knows(self, host: str) -> bool:
        """Any other name is some web site's, which has been pointed at this computer."""
        own = socket.gethostname().lower().partition(".")[0]
        if host in ("localhost", self._host.lower(), own, f"{own}.local"):
            return True
        try:
            return bool(ipaddress.ip_address(host.strip("[]")))
        except ValueError:
            return False

    def _at(self, host: str) -> str:
        return f"{f'[{host}]' if ':' in host else host}:{self._room.record.port}"

    def _bind(self, host: str) -> None:
        try:
            sockets = bind_sockets(self._room.record.port, host, backlog=512)
        except OSError as error:
            says = _("The class cannot listen on {address}: {cause}.")
            raise BadValue(says.fill(address=self._at(host), cause=error.strerror)) from None
        self._servers[host] = self._server()
        self._servers[host].add_sockets(sockets)
