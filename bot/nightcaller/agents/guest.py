"""Runs somebody's own brain so that it cannot hold a game up, whether it awaits, blocks or spins.

Each call gets a thread. A coroutine that it returns runs on an event loop which all brains of that class
share, and nothing else does: so they may share an async client, and blocking inside `async def` stops no
table. The brain has copies of its view and company, since the game goes on without it once it is late.
"""

import asyncio
import contextvars
import ctypes
import inspect
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import cache, partial
from typing import Any

from nightcaller.agents.brain import Company, Seating
from nightcaller.agents.faults import LATE, Fault, raised
from nightcaller.engine import View

TIME_LIMIT = 60.0
MOST_TIMES_LATE = 3
"""In one game. After that the brain is not asked again, or one that hangs would make a game take hours."""
ABSENT = object()
"""The answer of a brain that does not have the method."""
_SECONDS_TO_STOP = 0.1


@cache
def _loop_for(make: Callable[[Seating], object]) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


_MAKING_A_LOOP = threading.Lock()


class _Call(Executor):
    """One call, on a daemon thread: a pool's thread would keep the process from ending."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._coroutine: Future[object] | None = None

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()
        work = partial(contextvars.copy_context().run, fn, *args, **kwargs)
        self._thread = threading.Thread(target=lambda: future.set_result(work()), daemon=True)
        self._thread.start()
        return future

    def wait_for(self, answer: Awaitable[object], loop: asyncio.AbstractEventLoop, brain: str) -> object:
        async def settle() -> object:
            try:
                return await answer
            except (Exception, SystemExit) as error:
                return raised(brain, error)

        self._coroutine = asyncio.run_coroutine_threadsafe(settle(), loop)
        return self._coroutine.result()

    @property
    def is_running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def stop(self) -> str:
        """Returns where a blocking brain was. One that waits outside Python stops once that wait is over."""
        if self._coroutine:
            self._coroutine.cancel()
            return ""
        ident = self._thread.ident if self._thread and self.is_running else None
        frame = sys._current_frames().get(ident or 0)
        if ident is None or frame is None:
            return ""
        stack = traceback.extract_stack(frame)
        own = [entry for entry in stack if entry.filename not in (__file__, threading.__file__)]
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(ident), ctypes.py_object(SystemExit))
        return "It was here:\n" + "".join(traceback.format_list(own))


class Guest:
    def __init__(self, name: str, make: Callable[[Seating], object], seating: Seating) -> None:
        self._name, self._make, self._seating = name, make, seating
        self._copy = self._fresh_copy()
        self._brain: object | None = None
        self._one_at_a_time = asyncio.Lock()
        self._call = _Call()
        self._answer: asyncio.Future[object] | None = None
        self._times_late = 0

    async def ask(self, method: str, *arguments: object, seconds: float) -> object:
        """What the brain's method returns, a `Fault`, or `ABSENT`."""
        if isinstance(self._make, type) and not hasattr(self._make, method):
            return ABSENT
        is_stuck = self._answer is not None and self._answer.cancelled() and self._call.is_running
        if is_stuck or self._times_late >= MOST_TIMES_LATE:
            return self._late()
        try:
            async with asyncio.timeout(seconds), self._one_at_a_time:
                # A call outlives a stage that has ended.
                if self._answer and not self._answer.done():
                    await asyncio.wait([self._answer])
                return await asyncio.shield(self._begin(method, arguments))
        except TimeoutError:
            return await self._give_up(f"{method} had {seconds:g} seconds.")

    def _begin(self, method: str, arguments: tuple[object, ...]) -> asyncio.Future[object]:
        seen = self._copy.view.events
        seen += self._seating.view.events[len(seen) :]
        self._copy.company.humans = self._seating.company.humans
        self._call = _Call()
        loop = asyncio.get_running_loop()
        self._answer = loop.run_in_executor(self._call, self._run, self._call, method, arguments)
        return self._answer

    def _run(self, call: _Call, method: str, arguments: tuple[object, ...]) -> object:
        try:
            brain, copy = self._brain, self._copy
            if brain is None:
                brain = self._make(copy)
            if copy is self._copy:
                self._brain = brain
            if not hasattr(brain, method):
                return ABSENT
            answer = getattr(brain, method)(*arguments)
            if not inspect.isawaitable(answer):
                return answer
            with _MAKING_A_LOOP:
                loop = _loop_for(self._make)
            return call.wait_for(answer, loop, self._name)
        except BaseException as error:
            return raised(self._name, error)

    async def _give_up(self, details: str) -> Fault:
        self._times_late += 1
        where = self._call.stop()
        # It was stopped half way, so it is built again from its view, as after a restart.
        self._brain, self._copy = None, self._fresh_copy()
        if self._answer:
            await asyncio.wait([self._answer], timeout=_SECONDS_TO_STOP)
            self._answer.cancel()
        return self._late(f"{details} {where}".strip())

    def _late(self, details: str = "") -> Fault:
        return Fault(self._name, LATE, "ran out of time", details)

    def _fresh_copy(self) -> Seating:
        company = self._seating.company
        own_company = Company(company.language, dict(company.names), company.humans)
        return replace(self._seating, view=View(self._seating.seat), company=own_company)
