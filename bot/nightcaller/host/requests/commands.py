"""The commands and the talk that any front end passes on. Each answers privately, or raises `Refusal`."""

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary

from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.levels import level_named
from nightcaller.engine import Refusal
from nightcaller.host.durations import read_pace
from nightcaller.host.host import Host
from nightcaller.host.messages import Message
from nightcaller.host.requests import admin, pings, server_settings
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.server_settings import ServerSettings
from nightcaller.host.screens import seat as seat_screens
from nightcaller.host.screens import tips
from nightcaller.host.screens.controls import button
from nightcaller.host.services import steady_time
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.host.table import Table
from nightcaller.host.updates import chat, decks, edits, kicks, lobby, moves, solo, votes
from nightcaller.store import games, servers
from nightcaller.store import tips as tips_store
from nightcaller_data import DEFAULT_LANGUAGE

LINES_A_MINUTE = 30
"""Heard or relayed from one seat."""


def _tell_if_substituted(table: Table, user: int) -> None:
    """Someone who is back after missing two votes must not talk and vote into the void."""
    if table.session.status is Status.LIVE and user in table.session.present().values():
        raise Refusal("substituted")


class RequestHandler:
    def __init__(self, host: Host) -> None:
        self.host, self.services = host, host.services
        self._recent: WeakKeyDictionary[Table, dict[int, deque[float]]] = WeakKeyDictionary()
        host.after_game.append(self._deal_again)

    async def settings(self, server: int) -> ServerSettings:
        return await server_settings.load(self.services.database, server)

    def table(self, caller: Caller) -> Table:
        if (table := self.host.table_in(caller.channel)) is None:
            raise Refusal("no-game")
        return table

    async def start(
        self,
        caller: Caller,
        game: str,
        players: int | None = None,
        board: str | None = None,
        language: str | None = None,
        pace: str | None = None,
        level: str | None = None,
        options: Mapping[str, str] | None = None,
    ) -> Table:
        settings, rules = await self.settings(caller.server), self.services.kits[game].rules
        language = language or settings.language or caller.language or DEFAULT_LANGUAGE
        session = self.host.new_session(game, caller.server, caller.channel, caller.user, language)
        usual = settings.boards.get(game, session.board)
        if board:
            session.board = board
        elif players is None or rules.board_size(usual) == players:
            session.board = usual
        session.options = {**settings.rules.get(game, {}), **(options or {})}
        session.size = players or lobby.opening_size(rules, session.board, session.options)
        session.pace = pace or settings.pace
        read_pace(session.pace)
        session.level = level_named(level or settings.level).name
        table = await self._open(
            caller, session, settings, lambda draft: lobby.join(draft, caller.user, caller.name)
        )
        await pings.tell_of_lobby(table)
        return table

    async def _open(
        self, caller: Caller, session: Session, settings: ServerSettings, seat_people: Callable[[Draft], None]
    ) -> Table:
        caller.require_game_channel(session.game, settings)
        session.notebook, session.enforce = settings.notebook, settings.enforce
        await self.services.kits[session.game].ai.prepare(session.language)
        await decks.note_own_cards(self.services, session)
        if session.solo:
            table = await self._open_alone(caller, session, settings, seat_people)
        else:
            table = await self.host.open(session, seat_people)
        models = self.services.models_for(session.server)
        if models and settings.model_seats != "nobody":
            models.warm_up()
        return table

    async def _open_alone(
        self, caller: Caller, session: Session, settings: ServerSettings, seat_people: Callable[[Draft], None]
    ) -> Table:
        """Nobody else can join, so there is no lobby."""
        deck, writes = await decks.fresh_cards(self.services, session)
        brain = caller.best_brain(self.services, session.game, settings)
        tips_given = await tips_store.given(self.services.database, session.game, [caller.user])

        def seat_and_deal(draft: Draft) -> None:
            seat_people(draft)
            tips.note_newcomers(draft, tips_given)
            if card := solo.fill_and_deal(draft, brain, deck):
                draft.more += [*writes, servers.see_card(session.channel, session.game, card)]

        return await self.host.open(session, seat_and_deal)

    async def rematch(self, caller: Caller, game_id: str) -> Table:
        """A lobby like the last one, with the same AI seats. Whoever asks for it later joins it."""
        row = await games.find_game(self.services.database, game_id)
        if row is None or row.sitting is None:
            raise Refusal("rematch-expired")
        settings = await self.settings(caller.server)
        old = Session.load(row.sitting)
        try:
            opened = await self._reopen(caller, old, settings, caller.may_use_models(settings))
        except Refusal:
            table = self.host.table_in(old.channel)
            if table is None or table.session.game != old.game:
                raise
        else:
            await pings.tell_of_lobby(opened)
            return opened
        await table.submit(lambda draft: lobby.join(draft, caller.user, caller.name))
        return table

    async def _reopen(self, caller: Caller, old: Session, settings: ServerSettings, models: bool) -> Table:
        new = self.host.new_session(old.game, old.server, old.channel, caller.user, old.language)
        new = replace(new, board=old.board, size=old.size, options=old.options, pace=old.pace)
        new.use_own_cards, new.level = old.use_own_cards, old.level
        if self.services.models and not self.services.models.allows(old.server):
            models = False

        def seat_people(draft: Draft) -> None:
            lobby.join(draft, caller.user, caller.name)
            ai_chairs = [chair for chair in old.chairs if chair.user is None]
            for chair in ai_chairs[: old.size - 1]:
                brain = chair.brain or "rules"
                if brain in MODEL_BRAINS and not models:
                    brain = "rules"
                lobby.add_ai(draft, 1, brain, caller.user, chair.persona)

        return await self._open(caller, new, settings, seat_people)

    async def _deal_again(self, old: Session) -> None:
        seat = old.seat_of(old.host)
        if old.status is not Status.FINISHED or old.aftergame != "again" or seat is None:
            return
        caller = Caller(old.host, old.chair(seat).name, old.server, old.channel)
        # The last game was allowed here, with these seats.
        settings = (await self.settings(old.server)).model_copy(update={"channels": []})
        with suppress(Refusal):
            table = await self._reopen(caller, old, settings, old.sponsor == old.host)
            if len(table.session.chairs) < table.session.size:
                await pings.tell_of_lobby(table)
            elif table.session.status is Status.LOBBY:
                await self.deal(table)

    async def deal(self, table: Table, fill_with: str | None = None, by: int | None = None) -> None:
        deck, writes = await decks.fresh_cards(self.services, table.session)
        users = table.session.humans().values()
        tips_given = await tips_store.given(self.services.database, table.session.game, users)

        def start_game(draft: Draft) -> None:
            session = draft.session
            tips.note_newcomers(draft, tips_given)
            if fill_with:
                lobby.add_ai(draft, None, fill_with, by or session.host)
            if card := lobby.deal(draft, deck):
                draft.more += [*writes, servers.see_card(session.channel, session.game, card)]

        await table.submit(start_game)

    def status(self, caller: Caller) -> Message:
        table = self.table(caller)
        return seat_screens.status_screen(table.read(), caller.words(table.session))

    def role(self, caller: Caller) -> Message:
        table = self.table(caller)
        return seat_screens.seat_screen(table.read(), caller.words(table.session), caller.user)

    async def leave(self, caller: Caller) -> Message:
        table = self.table(caller)
        await table.submit(lambda draft: moves.leave(draft, caller.user))
        words = caller.words(table.session)
        if table.session.status is not Status.LIVE:
            return Message(words("left"))
        return Message(words("left-game"), (button(table.session.id, words, "back"),))

    async def as_host(self, caller: Caller, change: Callable[[Draft], object]) -> None:
        """Stop, pause, resume or extend: for the host, an admin or a game master."""
        table = self.table(caller)
        caller.require_host(table.session, await self.settings(caller.server))
        await table.submit(change)

    async def stop(self, caller: Caller) -> None:
        await self.as_host(caller, lambda draft: moves.stop(draft, "host", caller.user))

    async def kick(self, caller: Caller, user: int) -> None:
        caller.require_server()
        await self.as_host(caller, lambda draft: kicks.kick(draft, user, caller.user))

    async def add_ai(
        self, caller: Caller, count: int | None, brain: str | None = None, persona_name: str | None = None
    ) -> int:
        caller.require_server()
        table, settings = self.table(caller), await self.settings(caller.server)
        caller.require_master(settings)
        game, persona = table.session.game, None
        if persona_name:
            known = {own.name.casefold(): own for own in self.services.personas}
            if (persona := known.get(persona_name.strip().casefold())) is None:
                raise Refusal("unknown-persona", name=persona_name[:40])
        chosen = brain or (persona and persona.brain) or caller.best_brain(self.services, game, settings)
        # Only the operator's own file may name a `module:Class`.
        if brain or ":" not in chosen:
            chosen = admin.find_brain(self.services, game, chosen)
        if chosen in MODEL_BRAINS and not (self.services.models and caller.may_use_models(settings)):
            raise Refusal("models-forbidden" if self.services.models else "no-provider")
        if chosen in MODEL_BRAINS and not self.services.models_for(caller.server):
            raise Refusal("server-not-listed")
        added = await table.submit(lambda draft: lobby.add_ai(draft, count, chosen, caller.user, persona))
        if not added:
            raise Refusal("table-full")
        return added

    async def remove_ai(self, caller: Caller, count: int) -> int:
        caller.require_master(await self.settings(caller.server))
        return await self.table(caller).submit(lambda draft: lobby.remove_ai(draft, count))

    def count_line(self, table: Table, user: int) -> None:
        """Refuse a flood before it reaches the table's queue."""
        recent = self._recent.setdefault(table, {}).setdefault(user, deque(maxlen=LINES_A_MINUTE))
        now = steady_time()
        if len(recent) == LINES_A_MINUTE and now - recent[0] < 60 * min(1, self.services.durations.scale):
            raise Refusal("too-fast", most=LINES_A_MINUTE)
        recent.append(now)

    async def overhear(
        self, table: Table, user: int, text: str, message: int | None = None, reply_to: int | None = None
    ) -> None:
        """A message in the table's channel. `reply_to` is the message that it was sent as a Reply to."""
        session, seat = table.session, table.session.seat_of(user)
        if session.status is not Status.LIVE or seat is None or table.state is None:
            return
        if session.solo:
            await self._hear_alone(table, user, text, message, reply_to)
        elif not (session.chair(seat).brain and table.state.seat(seat).alive):
            self.count_line(table, user)
            table.ai_seats.note_unread(
                await table.submit(lambda draft: chat.overhear(draft, user, text, message, reply_to))
            )
        else:
            _tell_if_substituted(table, user)

    async def _hear_alone(
        self, table: Table, user: int, text: str, message: int | None, reply_to: int | None
    ) -> None:
        """A DM is for the game that is played in it, unless it is a Reply to a line of a server's game."""
        for other in self.host.tables_of(user):
            if other is not table and reply_to in other.session.origins:
                await self.relay(other, user, text, message, reply_to)
                return
        self.count_line(table, user)
        table.ai_seats.note_unread(
            await table.submit(lambda draft: solo.hear(draft, user, text, message, reply_to))
        )

    async def edit(
        self, table: Table, user: int, text: str, message: int, reply_to: int | None = None
    ) -> None:
        """A message in the table's channel has been edited."""
        if user in table.session.humans().values():
            self.count_line(table, user)
            await table.submit(lambda draft: edits.edit(draft, user, text, message, reply_to))

    async def say(self, caller: Caller, text: str) -> Message | None:
        table = self.table(caller)
        self.count_line(table, caller.user)
        words = caller.words(table.session)
        line, reply = await table.submit(lambda draft: chat.say_or_move(draft, words, caller.user, text))
        table.ai_seats.note_unread(line)
        return reply

    def only_table_of(self, user: int) -> Table:
        """The game that a user's DM is meant for. With two, it cannot be known, so it goes to neither."""
        live = [table for table in self.host.tables_of(user) if table.session.status is Status.LIVE]
        if len(live) != 1:
            raise Refusal("which-game" if live else "dm-no-game")
        return live[0]

    async def relay(
        self, table: Table, user: int, text: str, message: int | None = None, reply_to: int | None = None
    ) -> None:
        self.count_line(table, user)
        await table.submit(lambda draft: chat.relay(draft, user, text, message, reply_to))

    async def react(self, table: Table, message: int, user: int, emoji: str, *, added: bool) -> None:
        if user not in table.session.humans().values():
            _tell_if_substituted(table, user)
            return
        await table.pin_arrival()
        await table.submit(lambda draft: votes.react(draft, message, user, emoji, added))


Desk = RequestHandler  # Its name in 0.1.0.
