"""Marks the questions whose number and moment depend on a seat's secret.

Their failures are counted apart and raise no alert. Otherwise they would decide when the model is given
up, which the whole table sees in how soon lines come.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

IN_SECRET = ContextVar("in_secret", default=False)


@contextmanager
def secretly() -> Iterator[None]:
    token = IN_SECRET.set(True)
    try:
        yield
    finally:
        IN_SECRET.reset(token)
