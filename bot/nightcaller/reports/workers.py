"""The processes that play games for `--jobs`."""

import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing import get_context, parent_process

from nightcaller.reports.conduct import FaultPrinter


@contextmanager
def workers(jobs: int) -> Iterator[ProcessPoolExecutor]:
    # Forking is unsafe beside a progress bar's thread, and Windows has only this way.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def fault_printer() -> FaultPrinter:
    """A worker's own, for all the games that it plays."""
    return FaultPrinter()


def _start() -> None:
    # Ctrl-C reaches every process, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent has been killed would wait for its next game for ever."""
    parent = parent_process()
    if parent:
        parent.join()
        os._exit(1)
