"""What people can do to a lobby, up to the deal."""

import random
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from nightcaller.agents import records
from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.levels import level_named
from nightcaller.art import Place, Seating, Tone
from nightcaller.engine import Card, Refusal, Rules, start
from nightcaller.host.messages import Delivery, DeliveryKind, Message, Panel
from nightcaller.host.screens import lobby as lobby_screen
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.updates import roster
from nightcaller.narration.narrator import lines
from nightcaller.narration.pictures import table_picture
from nightcaller.narration.words import Worded


def opening_size(rules: Rules, board: str, options: Mapping[str, str]) -> int:
    """The board's own size, or the nearest to the usual one at which these house rules can be played."""
    sizes = sorted(rules.sizes, key=lambda size: abs(size - rules.usual_size))
    fixed = rules.board_size(board)
    for size in [fixed] if fixed else sizes:
        with suppress(Refusal):
            rules.plan(board, size, options, 1)
            return size
    # Raises the reason.
    return len(rules.plan(board, fixed or rules.usual_size, options, 1).roles)


def require_lobby(draft: Draft) -> None:
    if draft.session.status is not Status.LOBBY:
        raise Refusal("already-started" if draft.session.open else "game-over")


def join(draft: Draft, user: int, name: str) -> None:
    """A human comes before an AI, and a table grows for them if its board can."""
    require_lobby(draft)
    session, rules = draft.session, draft.kit.rules
    if session.seat_of(user):
        raise Refusal("already-in")
    if any(chair.user == user for chair in session.turned_away):
        raise Refusal("kicked")
    if len(session.chairs) >= session.size:
        if any(chair.brain for chair in session.chairs):
            remove_ai(draft, 1)
        elif rules.board_size(session.board) is None and session.size + 1 in rules.sizes:
            session.size += 1
        else:
            raise Refusal("table-full")
    roster.add_human(draft, user, name)


def leave(draft: Draft, user: int) -> None:
    session = draft.session
    del session.chairs[draft.seat_of(user) - 1]
    if not session.humans():
        close(draft, "empty")
    elif session.host == user:
        session.host = next(iter(session.humans().values()))


def close(draft: Draft, reason: str) -> None:
    draft.session.status = Status.STOPPED
    draft.cancel_deliveries = True
    if not _replace_lobby_message(draft, draft.words(f"lobby-closed-{reason}")):
        draft.announce(draft.words(f"lobby-closed-{reason}"))


def _replace_lobby_message(draft: Draft, text: str) -> bool:
    pin, draft.session.pin = draft.session.pin, None
    if pin is None or pin.message is None:
        return False
    draft.deliveries.append(Delivery(DeliveryKind.EDIT, Message(text), target=pin.message, pin=pin.name))
    return True


def resize(draft: Draft, size: int) -> None:
    require_lobby(draft)
    session, rules = draft.session, draft.kit.rules
    if size < len(session.humans()):
        raise Refusal("too-many-joined", count=len(session.humans()))
    if rules.board_size(session.board) not in (None, size):
        session.board = rules.boards[0]
    if size < len(session.chairs):
        remove_ai(draft, len(session.chairs) - size)
    session.size = size


def choose_board(draft: Draft, board: str) -> None:
    resize(draft, draft.kit.rules.board_size(board) or draft.session.size)
    draft.session.board = board


def choose_level(draft: Draft, level: str) -> None:
    require_lobby(draft)
    draft.session.level = level_named(level).name


def add_ai(draft: Draft, count: int | None, brain: str, by: int, persona: Persona | None = None) -> int:
    """Seat AI players, or with no count fill the table. Returns how many sat down."""
    require_lobby(draft)
    session = draft.session
    free = session.size - len(session.chairs)
    if count is not None and count > free:
        raise Refusal("not-enough-seats", free=free)
    count = free if count is None else count
    for _ in range(count):
        roster.add_ai(draft, brain, persona)
    if count and brain in MODEL_BRAINS:
        session.sponsor = by
    return count


def remove_ai(draft: Draft, count: int) -> int:
    require_lobby(draft)
    chairs = draft.session.chairs
    leaving = [chair for chair in chairs if chair.brain][-count:]
    if not leaving:
        raise Refusal("no-ai-seats")
    draft.session.chairs = [chair for chair in chairs if chair not in leaving]
    return len(leaving)


def dealt_notice(draft: Draft) -> str:
    return draft.words("lobby-dealt", icon=draft.kit.narrator.say(draft.words, "icon"))


def _where_to_watch(draft: Draft) -> str | None:
    """A game in a DM gets no link: it is private, and its waits could tell its player's role."""
    link = draft.services.watch_link
    if link is None or draft.session.solo:
        return None
    return draft.words("web-watch-link", link=Worded(link(draft.session.id)))


def deal(draft: Draft, deck: Sequence[Card]) -> Card:
    """Start the game with those who are seated. Returns the card that was drawn."""
    require_lobby(draft)
    session, rules = draft.session, draft.kit.rules
    needed = rules.board_size(session.board) or rules.sizes[0]
    if len(session.chairs) < needed:
        raise Refusal("too-few-players", count=len(session.chairs), needed=needed)
    setup = lobby_screen.plan(draft, len(session.chairs))
    fixed = draft.services.seed is not None
    seed = random.Random(session.seed).getrandbits(63) if fixed else secrets.randbits(63)
    card = random.Random(seed).choice(deck) if deck else ()
    random.Random(session.seed).shuffle(session.chairs)
    session.status, session.size = Status.LIVE, len(session.chairs)
    words, narrator = draft.words, draft.kit.narrator
    icon, title = narrator.say(words, "icon"), narrator.say(words, "title")
    rules_in_force = lobby_screen.rules_line(draft, words, setup)
    # The small print stays in the lobby's message, if there is one, and is not said again.
    in_lobby = _replace_lobby_message(draft, lines([dealt_notice(draft), rules_in_force]))
    seats = (words.seat(seat) + lobby_screen.ai_mark(chair) for seat, chair in enumerate(session.chairs, 1))
    seating = Seating(tuple(map(Place, session.faces())))
    draft.announce(
        lines(
            [
                words("game-begins", icon=icon, title=title, humans=len(session.humans())),
                lobby_screen.board_line(draft, words, setup),
                narrator.role_notes(words, setup.roles),
                None if in_lobby else rules_in_force,
                words("game-seats", names=words.join(seats)),
                _where_to_watch(draft),
            ]
        ),
        panel=Panel(Tone.TABLE, table_picture(words, seating)),
    )
    draft.accept(start(rules, setup, seed, card))
    draft.record(records.played_at(draft.game.round, dict.fromkeys(session.names(), session.level)))
    return card
