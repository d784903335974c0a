"""A line at the table that its speaker has edited.

The log only grows, so an edit is heard as a new line, at the time when it was made: nobody can have claimed
first by editing. What the line already stated stands where it stood, and what it has lost is struck.
"""

from nightcaller.agents import records
from nightcaller.agents.game_ai import Line
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Reading
from nightcaller.host.messages import Delivery, DeliveryKind, Origin
from nightcaller.host.screens.seat import word_statement
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.session.speaking import in_order
from nightcaller.host.updates import chat, typed_moves

MOST_EDITS = 5
"""Of one message, that are heard."""
_ONLY_TALK = ("ask", "suspect", "trust")
"""Statements that bind nobody, and so are struck without a notice."""


def edit(draft: Draft, user: int, text: str, message: int, reply_to: int | None = None) -> None:
    session, origin = draft.session, draft.session.origins.get(message)
    if session.status is not Status.LIVE or origin is None or session.humans().get(origin.seat) != user:
        return
    seat, conversation = origin.seat, Conversation(draft.view(None))
    versions = [conversation.lines[ref] for ref in origin.refs]
    if not versions or versions[-1].text == text[: chat.LONGEST_LINE]:
        return
    if chat.gives_away(draft, seat, text):
        draft.whisper(user, draft.words("said-own-word"))
        if session.enforce:
            draft.deliveries.append(Delivery(DeliveryKind.DELETE, target=message))
            return
    if versions[0].day == draft.game.round and in_order(draft, seat) and len(versions) <= MOST_EDITS:
        _hear_again(draft, chat.line_of(draft, seat, text, reply_to), versions, message)


def _hear_again(draft: Draft, line: Line, versions: list[Utterance], message: int) -> None:
    # Its "you" and "he" are those of the place where it stands in the channel.
    in_place = Line(versions[0].ref, line.seat, line.text, line.room, line.replies_to, line.to)
    heard, reading = draft.kit.ai.understand(in_place, draft.view(None), chat.company_of(draft.session))
    standing = [(version.ref, statement) for version in versions for statement in version.statements]
    lost = [(ref, statement) for ref, statement in standing if statement not in heard]
    gained = [statement for statement in heard if all(statement != old for _, old in standing)]
    last = versions[-1]
    if not lost and not gained and (reading.to, reading.acts) == (last.reading.to, last.reading.acts):
        return
    for ref, statement in lost:
        _withdraw(draft, line.seat, ref, statement)
    if last.answerers:
        draft.record([records.understood(draft.view(None).events[last.place], last.reading)])
    answerers = []
    if not typed_moves.is_only_a_move(draft, line.seat, line.text):
        answerers = _yet_to_answer(draft, chat.answerers_of(draft, line, heard, reading), reading, versions)
    said = chat.record_line(draft, line.seat, line.text, gained, "patterns")
    draft.record([records.understood(said, reading, answerers)])
    draft.session.note_origin(message, Origin(line.seat, (*(old.ref for old in versions), line.ref)))


def _withdraw(draft: Draft, seat: int, ref: int, statement: Statement) -> None:
    draft.record([records.struck(ref, draft.game.round, seat, statement)])
    text = word_statement(draft, draft.words, statement)
    if text and statement.kind not in _ONLY_TALK:
        draft.announce(draft.words("edited", seat=seat, text=text))


def _yet_to_answer(draft: Draft, seats: list[int], reading: Reading, versions: list[Utterance]) -> list[int]:
    """Without the answers that an earlier wording of the same question has had."""
    same = {version.ref for version in versions if version.reading.acts[:1] == reading.acts[:1]}
    answered = set()
    for said in Conversation(draft.view(None)).in_room():
        if said.reading.follows in same and said.is_answer:
            answered.add(said.seat)
    if answered and not reading.to:
        return []
    return [seat for seat in seats if seat not in answered]
