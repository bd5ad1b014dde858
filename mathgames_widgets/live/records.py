"""What the room's file holds besides the activities' own documents."""

import json
import secrets
from dataclasses import dataclass, field
from typing import TypeVar

from ..chance import checked_seed
from ..classbook.book import new_id
from ..pupils.names import tidy
from ..storage.document import whole
from ..storage.shapes import Json, plain, storable, typed

CODE_DIGITS = 6
SECRET = 24
MOST_NUMBER = 2**53
"""A browser counts no further."""
T = TypeVar("T")


def secret() -> str:
    return secrets.token_urlsafe(SECRET)


def new_code() -> str:
    return str(secrets.choice(range(10 ** (CODE_DIGITS - 1), 10**CODE_DIGITS)))


@dataclass(eq=False)
class RoomSeat:
    name: str
    member: str = ""
    """Their id in the classbook, if they are in it."""
    id: str = field(default_factory=new_id)
    here: bool = False
    """Whether they have joined today."""
    token: str = ""
    """What their device shows to get this seat back. With none, any device may take it."""
    heard: int = 0
    """The number of the last message from that device which was acted on."""
    language: str = ""
    """Their own choice. Without one they read the room's."""

    def __post_init__(self) -> None:
        if not (tidy(self.name) and self.id.isalnum() and 0 <= self.heard < MOST_NUMBER):
            raise ValueError


@dataclass
class Plan:
    """What the teacher has started, and how far it has gone."""

    kind: str
    chosen: Json
    id: str = field(default_factory=new_id)
    seed: int = field(default_factory=lambda: checked_seed(None))
    step: int = 0
    revealed: bool = False
    tables: list[list[str]] = field(default_factory=list)
    """The seats at each table that has been made. A pupil is at the last that names them."""


@dataclass
class RoomRecord:
    code: str = field(default_factory=new_code)
    teacher: str = field(default_factory=secret)
    projector: str = field(default_factory=secret)
    port: int = 0
    open_at: str = ""
    """The address at which the teacher has opened it to the room."""
    locked: bool = False
    paused: bool = False
    leaders: bool = False
    bell: float = 0
    """When the teacher's timer ends, in seconds since 1970."""
    minute: int = 0
    """When it was last running, in minutes since 1970."""
    plan: Plan | None = None

    def __post_init__(self) -> None:
        """An empty secret would open the teacher's page to anybody."""
        guarded = self.code.isdigit() and min(len(self.teacher), len(self.projector)) >= SECRET
        if not (guarded and 0 <= self.port < 2**16 and 0 <= self.bell < MOST_NUMBER):
            raise ValueError


def written(record: object) -> bytes:
    return json.dumps(plain(record)).encode()


def read(data: bytes, shape: type[T]) -> T:
    with whole():
        return typed(storable(json.loads(data)), shape)
