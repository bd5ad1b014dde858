"""Which methods a school teaches. A step's ways follow whichever school is being taught in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class School(NamedTuple):
    first: tuple[str, ...] = ()
    """Methods that come before all others, wherever they can be used."""
    never: tuple[str, ...] = ()


ANY_SCHOOL = School()
_school = ContextVar("school", default=ANY_SCHOOL)
school = _school.get


@contextmanager
def teaching_in(chosen: School) -> Iterator[None]:
    token = _school.set(chosen)
    try:
        yield
    finally:
        _school.reset(token)
