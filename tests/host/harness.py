"""The real host on a clock that skips every wait, with a front end that only writes things down.

def test_something():
    async def scene(club):
        table = await club.game([ANN], players=6)
        await club.play_out(table)
    run(scene)
"""

import asyncio
import random
import selectors
from contextlib import suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import aiosqlite

from nightcaller.engine import WRITE, Refusal
from nightcaller.host.delivery.outbox import Undelivered
from nightcaller.host.host import OFFLINE, Host
from nightcaller.host.messages import Button, DeliveryKind
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.services import Services
from nightcaller.kits import GAMES, kit_for
from nightcaller.store.database import open_database

SERVER, CHANNEL = 10, 20
EPOCH = 1_800_000_000
ANN = Caller(101, "Ann", SERVER, CHANNEL, admin=True)
BEN = Caller(102, "Ben", SERVER, CHANNEL)
CAT = Caller(103, "Cat", SERVER, CHANNEL)


def people(number, channel=CHANNEL):
    return [Caller(101 + n, f"Guest{chr(65 + n)}", SERVER, channel, admin=n == 0) for n in range(number)]


class SkippingLoop(asyncio.SelectorEventLoop):
    """When nothing is left to do but wait for a timer, the clock jumps to it."""

    def __init__(self):
        self.clock, self.busy = 0.0, 0
        loop = self

        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                if loop.busy or timeout is None:
                    return super().select(timeout and 1)
                if not (ready := super().select(0)) and timeout:
                    # A little past it, since wall-clock floats are coarser than the loop's.
                    loop.clock += timeout + 1e-5
                return ready

        super().__init__(Selector())

    def time(self):
        return self.clock

    def run_in_executor(self, *arguments):
        future = super().run_in_executor(*arguments)
        self.busy += 1
        future.add_done_callback(lambda _: setattr(self, "busy", self.busy - 1))
        return future


def holding_the_clock(function):
    """Wraps a coroutine function that waits on the real world, so that no time passes meanwhile."""

    async def wrapped(*arguments, **keywords):
        loop = asyncio.get_running_loop()
        loop.busy += 1
        try:
            return await function(*arguments, **keywords)
        finally:
            loop.busy -= 1

    return wrapped


async def _in_this_thread(function, *arguments, **keywords):
    """Runs a statement for aiosqlite, whose own thread costs more than the statement. Others get a turn."""
    try:
        return function(*arguments, **keywords)
    finally:
        await asyncio.sleep(0)


class Club:
    """One process's host, and all that it has sent."""

    def __init__(self, services):
        self.services = services
        self.epoch = EPOCH
        """Change it to set the system clock."""
        self.sent = []
        """Each is (time, message id, delivery)."""
        self.trouble = lambda delivery: None
        """Return a `Trouble` to make a delivery fail."""
        self.clue_of = lambda table, seat: None
        """Return a human's next clue. Otherwise it is gibberish, which AI seats vote out."""
        self._ids = count(1000)
        self._boot()

    def _boot(self):
        self.host = Host(self.services, self)
        self.handler = RequestHandler(self.host)
        self.desk = self.handler  # As tests that were written for 0.1.0 call it.

    async def deliver(self, delivery, doubtful):
        if trouble := self.trouble(delivery):
            raise Undelivered(trouble)
        self.sent.append((self.now(), message := next(self._ids), delivery))
        return message

    def now(self):
        return self.services.now()

    def message_id(self):
        return next(self._ids)

    async def restart(self, downtime=0):
        await self.host.close()
        await asyncio.sleep(downtime)
        self._boot()
        await self.host.start()
        for table in list(self.host.tables.values()):
            await table.thaw(OFFLINE)

    async def settle(self):
        """Let everything happen that needs no time."""
        await asyncio.sleep(0.001)

    async def edits_arrive(self):
        await asyncio.sleep(0.5)

    def posts(self, channel=CHANNEL):
        return [x.message for _, _, x in self.sent if x.kind is DeliveryKind.POST and x.channel == channel]

    def whispers(self, caller):
        return [
            x.message for _, _, x in self.sent if x.kind is DeliveryKind.WHISPER and x.user == caller.user
        ]

    def said(self, channel=CHANNEL):
        return "\n".join(message.text for message in self.posts(channel))

    def told(self, caller):
        return "\n".join(message.text for message in self.whispers(caller))

    def pinned(self):
        """The lobby or ballot as it stands."""
        return next(delivery.message for _, _, delivery in reversed(self.sent) if delivery.pin)

    async def press(self, caller, message, label, text=None, on_screen=False):
        """Press a button, or choose a menu's option, by a part of its label."""
        for control in message.controls:
            options = [(text, control.label)] if isinstance(control, Button) else control.options
            for value, shown in options:
                if label in shown:
                    reply = await press(self.handler, caller, control.control, value, on_screen=on_screen)
                    await self.settle()
                    return reply
        raise AssertionError(f"no control reads {label!r} in {message}")

    async def lobby(self, callers, game="werewolf", options=None, **start):
        table = await self.handler.start(callers[0], game, **start)
        for caller in callers[1:]:
            await press(self.handler, caller, f"{table.session.id}:join")
        await table.submit(lambda draft: draft.session.options.update(options or {}))
        await self.settle()
        return table

    async def game(self, callers, game="werewolf", options=None, **start):
        """A lobby, filled with AI seats and dealt."""
        table = await self.lobby(callers, game, options, **start)
        await press(self.handler, callers[0], f"{table.session.id}:fill")
        await self.settle()
        return table

    @staticmethod
    def holding(table, callers, role):
        """Those of the callers who were dealt a role."""
        return [c for c in callers if table.state.seat(table.session.seat_of(c.user)).role == role]

    async def answer(self, table, caller, choice, text=None):
        verb = "write" if choice == WRITE else "answer"
        control = f"{table.session.id}:{verb}:{table.state.stage.id}"
        return await press(self.handler, caller, control, text if choice == WRITE else choice)

    async def play_until(self, table, reached, choose=None, think=0):
        """The humans answer every prompt, until `reached(stage)` or the end. `choose` may return None."""
        dice = random.Random(table.session.seed)
        while table.session.open:
            await table.until(lambda: table.running or not table.session.open)
            if not table.session.open or reached(stage := table.state.stage):
                break
            seen = table.state
            await asyncio.sleep(think)
            for seat, user in table.session.humans().items():
                now = table.state.stage
                if now and now.id == stage.id and seat in now.prompts and seat not in now.answers:
                    prompt = now.prompts[seat]
                    choice = choose(prompt) if choose else dice.choice(prompt.choices)
                    if choice:
                        clue = self.clue_of(table, seat) or "".join(dice.choices("bcdfgkqxz", k=9))
                        # An AI partner may settle the wolves' question first.
                        with suppress(Refusal):
                            await self.answer(table, Caller(user, ""), choice, clue)
            await table.until(lambda seen=seen: table.state is not seen or not table.session.open)
        await self.settle()

    async def play_out(self, table, choose=None, think=0):
        await self.play_until(table, lambda stage: False, choose, think)


def run(scene, path=None, seed=1, **settings):
    """Run `scene(club)` against a fresh host, and return what it returns."""

    async def main():
        loop = asyncio.get_running_loop()
        loop.busy += 1
        async with open_database(path) as database:
            loop.busy -= 1
            database._connection._execute = _in_this_thread
            kits = {game: kit_for(game) for game in GAMES}
            club = Club(Services(database, kits, seed=seed, now=lambda: club.epoch + loop.time(), **settings))
            await club.host.start()
            try:
                async with asyncio.timeout(24 * 3600):
                    return await scene(club)
            finally:
                await club.host.close()
                loop.busy += 1

    for_any_thread = patch("aiosqlite.connect", partial(aiosqlite.connect, check_same_thread=False))
    with for_any_thread, asyncio.Runner(loop_factory=SkippingLoop) as runner:
        return runner.run(main())
