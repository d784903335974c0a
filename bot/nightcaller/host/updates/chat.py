"""Talk at a table: the public lines of humans and AI seats, and the private rooms' relay."""

from collections.abc import Sequence

from nightcaller._renamed import formerly
from nightcaller.agents import discussion, own_words, records
from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line, Speech
from nightcaller.agents.names import mentioned
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk import debts
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Reading
from nightcaller.agents.talk.understanding.acts import with_statements
from nightcaller.agents.talk.who_answers import Listeners, who_answers
from nightcaller.engine import Event, Form, Refusal
from nightcaller.host.messages import Delivery, DeliveryKind, Message, Origin
from nightcaller.host.screens.seat import word_statement
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.host.session.speaking import in_order, is_silenced, room_of, speaker, strikable
from nightcaller.host.updates import typed_moves
from nightcaller.narration.markup import escape, plain
from nightcaller.narration.words import Words

LONGEST_LINE = 2000
"""As much as Discord lets most people type. A longer line is passed on whole, but its rest is not heard."""
CHANNEL = 0


@formerly(session="sitting")
def company_of(session: Session) -> Company:
    return Company(session.language, session.names(), frozenset(session.humans()))


def is_new(draft: Draft, place: int, message: int | None) -> bool:
    """A message may be offered twice: as it is written, and when downtime is caught up on."""
    if message is None:
        return True
    if message <= draft.session.read.get(place, 0):
        return False
    draft.session.read[place] = message
    return True


def record_line(draft: Draft, seat: int, text: str, statements: Sequence[Statement], source: str) -> Event:
    """Returns the line's `said` event."""
    draft.session.lines += 1
    events = records.table_talk(draft.session.lines, draft.game.round, seat, text, statements, source)
    draft.record(events)
    return events[0]


def _at_the_table(draft: Draft) -> Listeners:
    return discussion.at_the_table(draft.game, draft.session.humans())


def answerers_of(draft: Draft, line: Line, statements: Sequence[Statement], reading: Reading) -> list[int]:
    """For a human's line that is about to be recorded."""
    if line.room == records.TABLE:
        before, listeners = Conversation(draft.view(None)), _at_the_table(draft)
    else:
        _, members = _room(draft, line.seat)
        before = Conversation(draft.view(line.seat))
        listeners = Listeners.among(members, draft.session.humans())
    said = Utterance(line.ref, line.seat, before.day, line.room, line.text, 0, list(statements), reading)
    return who_answers(said, before, listeners, draft.session.seed)


def line_of(draft: Draft, seat: int, text: str, reply_to: int | None, room: str = records.TABLE) -> Line:
    """`reply_to` is the message that it was sent as a Reply to."""
    ref = draft.session.lines + 1 if room == records.TABLE else 0
    origin = draft.session.origins.get(reply_to or 0)
    if origin is None:
        return Line(ref, seat, text[:LONGEST_LINE], room)
    return Line(ref, seat, text[:LONGEST_LINE], room, max(origin.refs, default=None), origin.seat)


def hear(draft: Draft, line: Line, *, is_move: bool = False) -> Line | None:
    """Record a human's line at the table. Returns it if a model should have a look at it too."""
    company = company_of(draft.session)
    heard, reading = draft.kit.ai.understand(line, draft.view(None), company)
    answerers = [] if is_move else answerers_of(draft, line, heard, reading)
    said = record_line(draft, line.seat, line.text, heard, "patterns")
    draft.record([records.understood(said, reading, answerers)])
    if not draft.services.models:
        return None
    # A model can only add statements about seats that the line names.
    is_unread = not (reading.sure or heard) and bool(mentioned(line.text, company.names) - set(reading.to))
    return line if is_unread or draft.kit.ai.needs_model(line, heard, company) else None


def gives_away(draft: Draft, seat: int, text: str) -> bool:
    narrator, view = draft.kit.narrator, draft.view(seat)
    if not narrator.gives_away(view, text):
        return False
    # With a Rose at the table, removing "vote Rose" would show everyone that the word is "rose".
    return not any(narrator.gives_away(view, name) for name in draft.session.names().values())


def overhear(
    draft: Draft, user: int, text: str, message: int | None, reply_to: int | None = None
) -> Line | None:
    """A message in the channel. Spectators and the dead are not heard, but a move may be in it."""
    session, seat = draft.session, draft.session.seat_of(user)
    if session.status is not Status.LIVE or seat is None or not is_new(draft, CHANNEL, message):
        return None
    return take_in(draft, user, seat, text, message, reply_to)


def take_in(
    draft: Draft, user: int, seat: int, text: str, message: int | None, reply_to: int | None
) -> Line | None:
    """A player's message in the channel that has not been offered before."""
    session = draft.session
    slipped = gives_away(draft, seat, text)
    if slipped:
        draft.whisper(user, draft.words("said-own-word"))
    line = None
    silenced = is_silenced(draft, seat)
    if silenced and not typed_moves.is_only_a_move(draft, seat, text):
        draft.whisper(user, draft.words("refusal-silenced"))
    if not in_order(draft, seat) or (slipped and session.enforce):
        # Silence is a rule of the game, so it does not wait for a server to ask for order.
        if (session.enforce or silenced) and message and not session.aftergame and not session.hold:
            draft.deliveries.append(Delivery(DeliveryKind.DELETE, target=message))
    elif text.strip() and not session.chair(seat).brain:
        is_move = typed_moves.is_only_a_move(draft, seat, text)
        line = hear(draft, line_of(draft, seat, text, reply_to), is_move=is_move)
        if message:
            session.note_origin(message, Origin(seat, (session.lines,)))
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
    if gives_away(draft, seat, text):
        raise Refusal("line-holds-word")
    line = line_of(draft, seat, text, None)
    draft.announce(draft.words("human-line", seat=seat, text=text), Origin(seat, (line.ref,)))
    return hear(draft, line, is_move=typed_moves.is_only_a_move(draft, seat, text))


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
    line = line_of(draft, seat, plain(text), None)
    draft.announce(draft.words("human-line", seat=seat, text=text), Origin(seat, (line.ref,)))
    statements = _with_implied(draft, seat, statement)
    reading = Reading(acts=tuple(with_statements([], statements)))
    answerers = answerers_of(draft, line, statements, reading)
    said = record_line(draft, seat, line.text, statements, "menu")
    draft.record([records.understood(said, reading, answerers)])


def _with_implied(draft: Draft, seat: int, statement: Statement) -> Sequence[Statement]:
    """A statement means all that it would if typed: to report a check is to claim the role that checks."""
    # Worded by seat number alone, since a name could be read as a claim.
    typed = plain(word_statement(draft, Words(draft.session.language), statement) or "")
    heard, _ = draft.kit.ai.understand(Line(0, seat, typed), draft.view(None), company_of(draft.session))
    return heard if statement in heard else [statement]


def strike(draft: Draft, user: int, ref: int, statement: Statement) -> None:
    """It is done in the open, so that nobody can quietly unsay what they did say."""
    seat = speaker(draft, user)
    if (ref, statement) not in strikable(draft, seat):
        raise Refusal("illegal-choice")
    draft.record([records.struck(ref, draft.game.round, seat, statement)])
    draft.announce(draft.words("struck", seat=seat, text=word_statement(draft, draft.words, statement)))


def speak(draft: Draft, seat: int, speech: Speech, occasion: str, paid: debts.Debt | None = None) -> None:
    """An AI seat's public line. One that words a plan carries the plan's statements and nothing else."""
    if speech.in_own_words:
        public, line = draft.view(None), line_of(draft, seat, speech.text, None)
        speech = own_words.heard(draft.kit.ai, speech, line, public, company_of(draft.session))
        before, seed = Conversation(public), draft.session.seed
        said = record_line(draft, seat, speech.text, speech.statements, own_words.SOURCE)
        draft.record(own_words.reading_record(said, speech, before, _at_the_table(draft), seed, paid))
    else:
        said = record_line(draft, seat, speech.text, speech.statements, "plan")
        draft.record(debts.reading_record(said, speech, _at_the_table(draft), paid))
    if not draft.session.skipping:
        text = draft.words.first([f"speech-{occasion}"], text=speech.text) or escape(speech.text)
        message = Message(text, speaker=draft.words.seat(seat), face=draft.session.chair(seat).face)
        origin = Origin(seat, (draft.session.lines,))
        draft.deliveries.append(Delivery(DeliveryKind.POST, message, origin=origin))


def _room(draft: Draft, seat: int) -> tuple[str, tuple[int, ...]]:
    if (found := room_of(draft, seat)) is None:
        raise Refusal("no-room")
    return found


def _pass_on(draft: Draft, seat: int, text: str, statements: Sequence[Statement]) -> Event:
    """Record a line in a seat's private room, and relay it to the humans there. Returns its event."""
    room, listeners = _room(draft, seat)
    said = records.private_talk(draft.game.round, seat, text, room, listeners, statements)
    draft.record([said])
    relayed = draft.kit.narrator.say(draft.words, f"room-{room}", seat=seat, text=text)
    for listener, user in draft.session.humans().items():
        if listener in listeners and listener != seat:
            draft.whisper(user, relayed, Origin(seat))
    return said


def confide(draft: Draft, seat: int, speech: Speech, paid: debts.Debt | None = None) -> None:
    """An AI seat's line in its private room."""
    if speech.in_own_words:
        line = line_of(draft, seat, speech.text, None, _room(draft, seat)[0])
        speech = own_words.heard(draft.kit.ai, speech, line, draft.view(seat), company_of(draft.session))
    said = _pass_on(draft, seat, speech.text, speech.statements)
    draft.record(debts.reading_record(said, speech, Listeners((), ()), paid))


def _hear_in_room(draft: Draft, seat: int, text: str, reply_to: int | None) -> None:
    room, _ = _room(draft, seat)
    line = line_of(draft, seat, text, reply_to, room)
    heard, reading = draft.kit.ai.understand(line, draft.view(seat), company_of(draft.session))
    answerers = answerers_of(draft, line, heard, reading)
    draft.record([records.understood(_pass_on(draft, seat, text, heard), reading, answerers)])


def relay(
    draft: Draft, user: int, text: str, message: int | None = None, reply_to: int | None = None
) -> int | None:
    """A human's private line: a move, or talk for their room. Returns their seat if the room heard it."""
    seat = draft.seat_of(user)
    if not is_new(draft, user, message) or not text.strip():
        return None
    has_room = room_of(draft, seat) is not None
    move = typed_moves.in_private(draft, seat, text, may_be_talk=has_room)
    # Partners hear each other's picks, but a vote is the voter's own.
    is_own = move is not None and move.choice is not None and draft.stage.form is not Form.SECRET
    is_talk = move is None or (has_room and not is_own)
    if is_talk:
        _hear_in_room(draft, seat, text, reply_to)
    if move:
        draft.deliveries.append(
            Delivery(DeliveryKind.WHISPER, typed_moves.settle(draft, draft.words, move), user)
        )
    return seat if is_talk else None
