"""All the tables of one process: opening them, finding them, and carrying them over a restart."""

import asyncio
import logging
import random
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from nightcaller._renamed import formerly
from nightcaller.agents.records import TABLE, Spoke
from nightcaller.engine import Refusal, State, upgraded
from nightcaller.engine.events import all_of
from nightcaller.host.delivery.outbox import BLOCKED_SECONDS, Outbox, Transport, Trouble
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.retention import TIDY_SECONDS, Retention
from nightcaller.host.screens import solo
from nightcaller.host.services import Services, Tasks, steady_time
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.host.table import Table
from nightcaller.host.updates import chat, moves
from nightcaller.llm.models import log_alert
from nightcaller.narration.words import Words
from nightcaller.store import games, memos
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)

OFFLINE = "offline"
"""Why a table is frozen from a restart or a lost connection until its front end has caught up."""
_BLOCKED, _FAILING = "blocked", "failing"
GAMES_A_SERVER = 50
LOBBIES_A_USER = 3
HEARTBEAT_SECONDS = 2


@formerly(
    new_session="new_sitting", session="sitting", transport="courier", outbox="postman", delivery="letter"
)
class Host:
    def __init__(self, services: Services, transport: Transport) -> None:
        self.services = services
        self.outbox = Outbox(services, transport, self)
        self.retention = Retention(services)
        self.tasks = Tasks()
        self.tables: dict[str, Table] = {}
        self.after_game: list[Callable[[Session], Coroutine[Any, Any, None]]] = []
        """Called when a table has closed, for whatever reason."""
        self._by_channel: dict[int, Table] = {}
        self._opened = 0
        self._started = False
        services.alert = self._alert

    async def start(self) -> None:
        """Load the stored games. They stay frozen as OFFLINE until the front end thaws them."""
        database, damaged = self.services.database, []
        heartbeat = await memos.recall(database, "heartbeat") or {"at": 0, "frozen": {}}
        for row in await games.open_games(database):
            try:
                table = await self._load(row)
            except StoreError:
                raise
            except Exception as error:
                # The error's own text would quote the stored roles.
                log.error("game %s cannot be loaded (%s), and is set aside", row.id, type(error).__name__)
                await games.set_aside(database, row.id)
                damaged.append(row)
            else:
                since = heartbeat["frozen"].get(row.id)
                stopped_at = _stopped_at(heartbeat, row)
                table.freeze(OFFLINE, since or stopped_at, stopped_at=stopped_at)
                self.tables[row.id] = self._by_channel[row.channel] = table
        await self.outbox.recover()
        self.outbox.take([self._apology(row) for row in damaged])
        self._started = True
        self.tasks.spawn(self._keep_house(), "housekeeping")

    async def _load(self, row: games.GameRow) -> Table:
        session, state = Session.load(row.sitting or ""), State.load(row.state) if row.state else None
        if state:
            state = upgraded(self.services.kits[row.game].rules, state)
        await self.services.kits[row.game].ai.prepare(session.language)
        # A game without a deadline could never go on, so this raises for it.
        deadlines.next_due(session, state, self.services.durations)
        return Table(self, session, state, await games.read_log(self.services.database, row.id))

    def _apology(self, row: games.GameRow) -> Delivery:
        delivery = Delivery(
            DeliveryKind.POST, Message(Words(row.language)("stopped-bug")), nonce=f"{row.id}.0"
        )
        return replace(
            delivery, id=self.outbox.next_id(), game=row.id, server=row.server, channel=row.channel
        )

    async def close(self) -> None:
        for table in self.tables.values():
            table.stand_still()
        await self.outbox.close()
        await self.tasks.close()
        for table in list(self.tables.values()):
            await table.close()
        await self._beat()

    async def _beat(self) -> None:
        """Note until when each clock has run, so that a crash gives back the right time."""
        database = self.services.database
        # Before every game is loaded, this would say of the others that their clocks were running.
        if self._started and (self.tables or database.failure):
            frozen = {game: table.frozen_since for game, table in self.tables.items() if table.frozen_since}
            clocks = {game: (table.session.touched, table.clock) for game, table in self.tables.items()}
            heartbeat = {"at": self.services.now(), "frozen": frozen, "clocks": clocks}
            with suppress(StoreError):
                await memos.remember(database, "heartbeat", heartbeat)

    async def _keep_house(self) -> None:
        next_tidy = steady_time()
        while True:
            if steady_time() >= next_tidy:
                next_tidy = steady_time() + TIDY_SECONDS
                self.tasks.spawn(self.retention.tidy(), "erasing old data")
            await asyncio.sleep(HEARTBEAT_SECONDS)
            for table in self.tables.values():
                table.follow_clock()
            await self._beat()

    def table_in(self, channel: int) -> Table | None:
        return self._by_channel.get(channel)

    def tables_of(self, user: int) -> list[Table]:
        return [table for table in self.tables.values() if user in table.session.present().values()]

    def _plays_alone(self, user: int) -> bool:
        return any(table.session.solo and table.session.host == user for table in self.tables.values())

    def new_session(self, game: str, server: int, channel: int, host: int, language: str) -> Session:
        services, rules = self.services, self.services.kits[game].rules
        self._opened += 1
        if services.seed is None:
            seed = secrets.randbits(63)
        else:
            seed = random.Random(f"{services.seed}:{self._opened}").getrandbits(63)
        game_id = "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(8))
        return Session(
            game_id, game, server, channel, language, host, seed, rules.boards[0], rules.usual_size
        )

    async def open(self, session: Session, seat_people: Callable[[Draft], object]) -> Table:
        """Open a lobby. The channel is taken before anything is awaited, so two at once make one game."""
        others = [table.session for table in self.tables.values()]
        if session.channel in self._by_channel:
            raise Refusal("channel-busy", game=self._by_channel[session.channel].session.game)
        if not session.solo:
            _require_room_on_server(session, others)
        elif sum(other.solo for other in others) >= self.services.most_solo_games:
            raise Refusal("dms-busy", most=self.services.most_solo_games)
        table = self.tables[session.id] = self._by_channel[session.channel] = Table(self, session, None, [])
        try:
            await table.submit(seat_people)
        except Exception:
            self._forget(table)
            raise
        log.info("game %s (%s) has a lobby in channel %d", session.id, session.game, session.channel)
        return table

    def _forget(self, table: Table) -> None:
        del self.tables[table.session.id], self._by_channel[table.session.channel]

    def table_closed(self, table: Table) -> None:
        self._forget(table)
        for work in self.after_game:
            self.tasks.spawn(work(table.session), f"the end of game {table.session.id}")

    def _alert(self, server: int, game: str, code: str) -> None:
        if table := self.tables.get(game):
            self.tasks.spawn(_tell_sponsor(table, code), f"an alert in game {game}")
        else:
            log_alert(server, game, code)

    def prepare(self, delivery: Delivery) -> Delivery | None:
        table = self.tables.get(delivery.game)
        if delivery.kind is DeliveryKind.WHISPER and self._plays_alone(delivery.user):
            delivery = solo.marked_as_from_server(delivery)
        if delivery.step is None:
            return delivery
        if delivery.kind in (DeliveryKind.REACT, DeliveryKind.UNREACT):
            countdown = table and table.session.countdown
            return delivery if countdown and countdown.step == delivery.step else None
        deadline = table.deadline_of(delivery.step) if table else None
        return replace(delivery, message=replace(delivery.message, deadline=deadline))

    async def posted(self, delivery: Delivery, message: int | None) -> bool:
        table = self.tables.get(delivery.game)
        if table is None:
            return False
        moves_the_game = delivery.step is not None or delivery.pin or chat.CHANNEL not in table.session.read
        if not (delivery.origin or (delivery.kind is DeliveryKind.POST and moves_the_game)):
            return False
        return await table.attempt(lambda draft: moves.arrived(draft, delivery, message))

    async def held_up(self, delivery: Delivery, trouble: Trouble | None) -> None:
        """The channel's game waits, even if the delivery in its way is from the game before."""
        table = self._by_channel.get(delivery.channel)
        if table is None:
            return
        if trouble is None:
            await table.thaw(_BLOCKED)
            await table.thaw(_FAILING)
        elif not table.is_frozen(reason := _BLOCKED if trouble is Trouble.BLOCKED else _FAILING):
            log.warning("game %s waits: messages to its channel are %s", table.session.id, reason)
            table.freeze(reason)
            if trouble is Trouble.BLOCKED:
                await table.attempt(lambda draft: moves.tell_of_block(draft, BLOCKED_SECONDS))

    async def given_up(self, delivery: Delivery, trouble: Trouble) -> None:
        table = self.tables.get(delivery.game)
        if table is None:
            return
        if trouble in (Trouble.GONE, Trouble.BLOCKED):
            await self.channel_lost(table, trouble.name.lower())
        elif trouble is Trouble.USER_LEFT:
            await table.attempt(lambda draft: moves.leave(draft, delivery.user))
        elif delivery.kind is DeliveryKind.EDIT and trouble is Trouble.REFUSED:
            await table.attempt(lambda draft: moves.message_deleted(draft, delivery.target))

    async def channel_lost(self, table: Table, reason: str = "gone") -> None:
        log.warning("game %s has lost its channel", table.session.id)
        await table.attempt(lambda draft: moves.stop(draft, reason))


def _require_room_on_server(session: Session, others: list[Session]) -> None:
    on_its_server = [other for other in others if other.server == session.server]
    if len(on_its_server) >= GAMES_A_SERVER:
        raise Refusal("server-busy", most=GAMES_A_SERVER)
    own_lobbies = [other for other in others if other.host == session.host and other.status is Status.LOBBY]
    if len(own_lobbies) >= LOBBIES_A_USER:
        raise Refusal("too-many-lobbies", most=LOBBIES_A_USER)


def _stopped_at(heartbeat: dict[str, Any], row: games.GameRow) -> float:
    """The last reading of a game's clock: the heartbeat's, unless the game was stored after it."""
    if "clocks" not in heartbeat:
        # Version 0.1.0 wrote none, so only the times can tell which came last.
        return float(max(heartbeat["frozen"].get(row.id) or heartbeat["at"], row.updated))
    touched, clock = heartbeat["clocks"].get(row.id, (None, None))
    return float(clock) if touched == row.updated else row.updated


async def _tell_sponsor(table: Table, code: str) -> None:
    """Tell the log, and whoever added a game's model seats, that they have fallen back to rules.

    It waits for an AI seat's next public line: that a model was asked at night would tell who is awake.
    """
    since = len(table.log)

    def an_ai_has_spoken() -> bool:
        lines = all_of(table.log[since:], Spoke)
        return any(line.room == TABLE and table.session.chair(line.seat).brain for line in lines)

    def tell(draft: Draft) -> None:
        if draft.session.sponsor and draft.session.open:
            draft.whisper(draft.session.sponsor, draft.words(f"alert-{code}"))

    await table.until(lambda: an_ai_has_spoken() or not table.session.open)
    log_alert(table.session.server, table.session.id, code)
    await table.attempt(tell)
