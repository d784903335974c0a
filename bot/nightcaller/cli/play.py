"""`nightcaller play`: a game in the terminal, on the same host as on Discord."""

import asyncio
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.agents.personas import personas
from nightcaller.cli.brain_flags import BrainFlags, Repeated, find_own_brains, lacks_a_model, model_brain_in
from nightcaller.cli.config import read_config
from nightcaller.cli.settings import read_settings
from nightcaller.cli.terminal import WRITING, Terminal
from nightcaller.cli.wiring import open_services
from nightcaller.engine import Card, Form, Refusal
from nightcaller.engine.rules import card_choices
from nightcaller.errors import UserError
from nightcaller.host.durations import read_pace
from nightcaller.host.host import Host
from nightcaller.host.kit import Kit
from nightcaller.host.messages import Confirmation, Message, Reply, TextForm
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.requests.house_rules import read_rules
from nightcaller.host.requests.server_settings import ServerSettings
from nightcaller.host.services import Services
from nightcaller.host.session import speaking
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session
from nightcaller.host.table import Table
from nightcaller.host.updates import lobby, moves, typed_moves
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Words
from nightcaller.reports.casting import deal_match
from nightcaller.reports.conduct import FaultPrinter
from nightcaller.reports.matches import DEFAULT_BRAIN, Match, check_brains, settle
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode

_YOU = 1
_POLL_SECONDS = 0.05


async def play(
    game: str = "werewolf",
    /,
    *,
    board: str | None = None,
    players: int | None = None,
    language: LanguageCode = DEFAULT_LANGUAGE,
    seed: int | None = None,
    watch: Annotated[bool, Parameter(negative=())] = False,
    rule: Annotated[Sequence[str], Parameter(negative=())] = (),
    pace: str = "normal",
    config: Path | None = None,
    level: Annotated[tuple[str, ...], Parameter(negative=(), show_default=False)] = (),
    brain: str | None = None,
    village: str | None = None,
    wolves: str | None = None,
    side: Repeated = (),
    seat: Repeated = (),
    persona: Repeated = (),
    time_limit: float = TIME_LIMIT,
) -> None:
    """Play a game with AI seats, or watch one.

    Parameters
    ----------
    game
        werewolf or undercover.
    board
        A named board (see `nightcaller boards`), or a list such as "2 wolves, seer, witch, 3 villagers".
    players
        The number of seats.
    language
        The language of the game.
    seed
        The same seed gives the same deal.
    watch
        Only AI seats play. There are no pauses when the output is not a terminal.
    rule
        A house rule, such as sheriff=on. May be repeated.
    pace
        fast, normal or slow, and single timers such as vote=30.
    config
        A YAML file with game.player_count, game.vocabulary and game.player_names.
    level
        How well the AI seats play: gentle, regular or expert. With --watch, also SIDE=LEVEL or N=LEVEL.
    brain
        The brain of the AI seats: a built-in one, or module:Class. Unless given, the best that is set up.
    village
        With --watch, the brain of the village's seats.
    wolves
        With --watch, the brain of the wolves' seats.
    side
        With --watch, SIDE=BRAIN, for any side of any game.
    seat
        With --watch, N=BRAIN, for one seat, whatever it is dealt.
    persona
        Personas who sit at the table: built-in ones, or those of NIGHTCALLER_PERSONAS.
    time_limit
        The seconds that a module:Class may take for one call.
    """
    read_pace(pace)
    find_own_brains()
    flags = BrainFlags(brain or DEFAULT_BRAIN, village, wolves, side, seat, level, persona, time_limit)
    match = flags.seated_at(Match(language=language))
    if not watch and (match.side_brains or match.seat_brains or match.side_levels or match.seat_levels):
        raise UserError("A brain or level for one side or seat needs --watch: it would tell you who is who.")
    chosen = read_config(config) if config else None
    async with open_services(read_settings(), None, [game]) as services:
        kit = services.kits[game]
        services.seed = services.seed if seed is None else seed
        services.durations = replace(services.durations, pauses=sys.stdout.isatty() or not watch)
        terminal = Terminal(language, interactive=not watch)
        handler = RequestHandler(Host(services, terminal))
        session = handler.host.new_session(game, 0, 0, _YOU, language)
        session.board, session.pace = board or session.board, pace
        if players is None and chosen and not kit.rules.board_size(session.board):
            players = chosen.player_count
        session.size = players if players is not None else kit.rules.board_size(session.board) or session.size
        session.options = {"ballot": "secret"} | read_rules(kit.narrator, ",".join(rule))
        setup = kit.rules.plan(session.board, session.size, session.options, 1, session.seed)
        words = Words(language)
        if advice := lines([kit.narrator.board_note(words, setup), kit.narrator.board_warning(words, setup)]):
            print(plain(advice), file=sys.stderr)
        names = list(chosen.player_names) if chosen else []
        own_name = "" if watch else names.pop(0) if names else Words(language)("terminal-you")
        you = Caller(_YOU, own_name, language=language, admin=True)
        deck = kit.rules.deck(language, session.options)
        if deck and chosen and chosen.vocabulary and not card_choices(kit.rules, session.options):
            deck = chosen.vocabulary
        match = replace(match, board=session.board, players=session.size, options=session.options)
        match = replace(match, brain=brain or you.best_brain(services, game, ServerSettings()))
        match = _with_names(match, names)
        _check(services, kit, match)
        services.time_limit = time_limit
        services.on_fault = FaultPrinter() if watch else None
        try:
            await _open(handler, session, you, match, deck)
            await _Keyboard(handler, terminal, you).run()
        finally:
            await handler.host.close()


def _with_names(match: Match, names: Sequence[str]) -> Match:
    named = (replace(one, name=name) for name, one in zip(names, personas(match.language), strict=False))
    return replace(match, personas=(*match.personas, *named)[: max(match.players or 0, len(match.personas))])


def _check(services: Services, kit: Kit, match: Match) -> None:
    settle(kit, match)
    check_brains(kit, match)
    if (brain := model_brain_in(match)) and not services.models:
        raise lacks_a_model(brain)


async def _open(
    handler: RequestHandler, session: Session, you: Caller, match: Match, deck: Sequence[Card]
) -> None:
    def seat_and_deal(draft: Draft) -> None:
        if you.name:
            draft.announce(draft.words("terminal-help"))
            lobby.join(draft, you.user, you.name)
        deal_match(draft, match, deck, you.user)

    await handler.host.open(session, seat_and_deal)


class _Keyboard:
    def __init__(self, handler: RequestHandler, terminal: Terminal, you: Caller) -> None:
        self._handler, self._terminal, self._you = handler, terminal, you
        self._typed: asyncio.Queue[str | None] = asyncio.Queue()
        self._form: TextForm | None = None

    async def run(self) -> None:
        host = self._handler.host
        if self._you.name:
            threading.Thread(
                target=self._read_keyboard, args=[asyncio.get_running_loop()], daemon=True
            ).start()
            host.tasks.spawn(self._obey(), "the keyboard")
        idle = False
        # Two looks in a row, since "deal again" opens its table just after the last one closes.
        while (busy := bool(host.tables or host.outbox.waiting)) or not idle:
            idle = not busy
            await asyncio.sleep(_POLL_SECONDS)

    def _read_keyboard(self, loop: asyncio.AbstractEventLoop) -> None:
        # A thread that waits in `sys.stdin` holds its lock, and Python could then not exit cleanly.
        with suppress(RuntimeError), os.fdopen(os.dup(0), "rb", buffering=0) as keyboard:
            for line in keyboard:
                loop.call_soon_threadsafe(self._typed.put_nowait, line.decode(sys.stdin.encoding, "replace"))
            loop.call_soon_threadsafe(self._typed.put_nowait, None)

    async def _obey(self) -> None:
        while True:
            line = await self._typed.get()
            try:
                table = self._handler.table(self._you)
                reply = await self._act(table, "/quit" if line is None else line.strip())
            except Refusal as refusal:
                reply = Message(self._you.words().refusal(refusal))
            self._form = reply if isinstance(reply, TextForm) else None
            if reply:
                self._terminal.show(_as_message(reply), private=True)

    async def _act(self, table: Table, line: str) -> Reply:
        handler, you, keys = self._handler, self._you, self._terminal.keys
        if line == "/quit":
            await table.submit(lambda draft: moves.stop(draft, "host"))
            return None
        if self._form:
            return await press(handler, you, self._form.control, line)
        draft = table.read()
        # A number is a choice only while its prompt is open; in a discussion it is just something to say.
        current = {key: to for key, to in keys.items() if _is_current(to[0], draft)}
        if line.lower() in current:
            return await press(handler, you, *current[line.lower()])
        if line in ("/seat", "/status", "/notebook", "/claim", "/guess"):
            return await press(handler, you, f"{draft.session.id}:{line[1:]}")
        if not line or line.startswith("/"):
            return Message(draft.words("terminal-help"))
        seat = draft.seat_of(you.user)
        # Nobody else sees what is typed here, so any move may be made by typing it.
        if typed_moves.in_private(draft, seat, line, may_be_talk=True):
            await handler.relay(table, you.user, line)
            return None
        if WRITING in current:
            return await press(handler, you, current[WRITING][0], line)
        if line.isdigit() and draft.stage.form not in (Form.TALK, Form.TURN):
            raise Refusal("illegal-choice")
        is_out = draft.game.seat(seat).departed
        if is_out or (draft.stage.form is Form.SECRET and speaking.room_of(draft, seat)):
            await handler.relay(table, you.user, line)
        else:
            speaking.require_a_voice(draft, seat)
            await handler.overhear(table, you.user, line)
        return None


def _as_message(reply: Message | TextForm | Confirmation) -> Message:
    if isinstance(reply, TextForm):
        return Message(reply.title)
    if isinstance(reply, Confirmation):
        return Message(reply.text, reply.controls)
    return reply


def _is_current(control: str, draft: Draft) -> bool:
    game_id, verb, *rest = control.split(":")
    if game_id != draft.session.id:
        return False
    return verb not in ("answer", "write") or rest[0] == str(draft.stage.id)
