"""Talk at a table: the public lines of humans and AI seats, and the private rooms' relay."""

from collections.abc import Sequence

from nightcaller._renamed import formerly
from nightcaller.agents import records
from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line, Speech
from nightcaller.agents.statements import Statement
from nightcaller.engine import Form, Refusal
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.screens.seat import word_statement
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.host.session.speaking import in_order, room_of, speaker, strikable
from nightcaller.host.updates import typed_moves
from nightcaller.narration.markup import escape, plain
from nightcaller.narration.words import Words

LONGEST_LINE = 2000
"""As much as Discord lets most people type. A longer line is passed on whole, but its rest is not heard."""
CHANNEL = 0


@formerly(session="sitting")
def company_of(session: Session) -> Company:
    return Company(session.language, session.names(), frozenset(session.humans()))


def _is_new(draft: Draft, place: int, message: int | None) -> bool:
    """A message may be offered twice: as it is written, and when downtime is caught up on."""
    if message is None:
        return True
    if message <= draft.session.read.get(place, 0):
        return False
    draft.session.read[place] = message
    return True


def _record(draft: Draft, seat: int, text: str, statements: Sequence[Statement], source: str) -> None:
    draft.session.lines += 1
    draft.record(records.table_talk(draft.session.lines, draft.game.round, seat, text, statements, source))


def _hear(draft: Draft, seat: int, text: str) -> Line | None:
    """Record a human's line. Returns it if a model should have a look at it too."""
    line, company = Line(draft.session.lines + 1, seat, text[:LONGEST_LINE]), company_of(draft.session)
    heard = draft.kit.ai.hear(line, company)
    _record(draft, seat, line.text, heard, "patterns")
    return line if draft.services.models and draft.kit.ai.needs_model(line, heard, company) else None


def _gives_away(draft: Draft, seat: int, text: str) -> bool:
    narrator, view = draft.kit.narrator, draft.view(seat)
    if not narrator.gives_away(view, text):
        return False
    # With a Rose at the table, removing "vote Rose" would show everyone that the word is "rose".
    return not any(narrator.gives_away(view, name) for name in draft.session.names().values())


def overhear(draft: Draft, user: int, text: str, message: int | None) -> Line | None:
    """A message in the channel. Spectators and the dead are not heard, but a move may be in it."""
    session, seat = draft.session, draft.session.seat_of(user)
    if session.status is not Status.LIVE or seat is None or not _is_new(draft, CHANNEL, message):
        return None
    slipped = _gives_away(draft, seat, text)
    if slipped:
        draft.whisper(user, draft.words("said-own-word"))
    line = None
    if not in_order(draft, seat) or (slipped and session.enforce):
        if session.enforce and message and not session.aftergame and not session.hold:
            draft.deliveries.append(Delivery(DeliveryKind.DELETE, target=message))
    elif text.strip() and not session.chair(seat).brain:
        line = _hear(draft, seat, text)
    if move := typed_moves.in_public(draft, seat, text):
        draft.deliveries.append(
            Delivery(DeliveryKind.WHISPER, typed_moves.settle(draft, draft.words, move), user)
        )
    return line


def say(draft: Draft, user: int, text: str) -> Line | None:
    """A line given by command, which the bot repeats to the table."""
    seat = speaker(draft, user)
    if not text.strip():
        raise Refusal("empty-text")
    if _gives_away(draft, seat, text):
        raise Refusal("line-holds-word")
    draft.announce(draft.words("human-line", seat=seat, text=text))
    return _hear(draft, seat, text)


def say_or_move(draft: Draft, words: Words, user: int, text: str) -> tuple[Line | None, Message | None]:
    """As `say`, with the private answer to a move in the line. A secret move is not repeated."""
    seat = draft.seat_of(user)
    move = typed_moves.in_public(draft, seat, text)
    if move is None:
        return say(draft, user, text), None
    line = None
    if in_order(draft, seat) and not typed_moves.is_secret(draft.stage):
        line = say(draft, user, text)
    return line, typed_moves.settle(draft, words, move)


def state(draft: Draft, user: int, statement: Statement) -> None:
    """A statement made exactly, through the Claim menu."""
    seat = speaker(draft, user)
    text = word_statement(draft, draft.words, statement)
    if text is None or statement not in draft.kit.ai.statable(draft.view(None), seat):
        raise Refusal("illegal-choice")
    draft.announce(draft.words("human-line", seat=seat, text=text))
    _record(draft, seat, plain(text), _with_implied(draft, seat, statement), "menu")


def _with_implied(draft: Draft, seat: int, statement: Statement) -> Sequence[Statement]:
    """A statement means all that it would if typed: to report a check is to claim the role that checks."""
    # Worded by seat number alone, since a name could be read as a claim.
    typed = plain(word_statement(draft, Words(draft.session.language), statement) or "")
    heard = draft.kit.ai.hear(Line(0, seat, typed), company_of(draft.session))
    return heard if statement in heard else [statement]


def strike(draft: Draft, user: int, ref: int, statement: Statement) -> None:
    """It is done in the open, so that nobody can quietly unsay what they did say."""
    seat = speaker(draft, user)
    if (ref, statement) not in strikable(draft, seat):
        raise Refusal("illegal-choice")
    draft.record([records.struck(ref, draft.game.round, seat, statement)])
    draft.announce(draft.words("struck", seat=seat, text=word_statement(draft, draft.words, statement)))


def speak(draft: Draft, seat: int, speech: Speech, occasion: str) -> None:
    """An AI seat's public line. It carries its plan's statements and nothing else."""
    _record(draft, seat, speech.text, speech.statements, "plan")
    if not draft.session.skipping:
        text = draft.words.first([f"speech-{occasion}"], text=speech.text) or escape(speech.text)
        draft.deliveries.append(Delivery(DeliveryKind.POST, Message(text, speaker=draft.words.seat(seat))))


def confide(draft: Draft, seat: int, speech: Speech) -> None:
    """A line in a seat's private room, relayed to the humans there."""
    if (found := room_of(draft, seat)) is None:
        raise Refusal("no-room")
    room, listeners = found
    draft.record(
        [records.private_talk(draft.game.round, seat, speech.text, room, listeners, speech.statements)]
    )
    relayed = draft.kit.narrator.say(draft.words, f"room-{room}", seat=seat, text=speech.text)
    for listener, user in draft.session.humans().items():
        if listener in listeners and listener != seat:
            draft.whisper(user, relayed)


def relay(draft: Draft, user: int, text: str, message: int | None = None) -> int | None:
    """A human's private line: a move, or talk for their room. Returns their seat if the room heard it."""
    seat = draft.seat_of(user)
    if not _is_new(draft, user, message) or not text.strip():
        return None
    has_room = room_of(draft, seat) is not None
    move = typed_moves.in_private(draft, seat, text, may_be_talk=has_room)
    # Partners hear each other's picks, but a vote is the voter's own.
    is_own = move is not None and move.choice is not None and draft.stage.form is not Form.SECRET
    is_talk = move is None or (has_room and not is_own)
    if is_talk:
        heard = draft.kit.ai.hear(Line(0, seat, text[:LONGEST_LINE]), company_of(draft.session))
        confide(draft, seat, Speech(text, heard))
    if move:
        draft.deliveries.append(
            Delivery(DeliveryKind.WHISPER, typed_moves.settle(draft, draft.words, move), user)
        )
    return seat if is_talk else None
