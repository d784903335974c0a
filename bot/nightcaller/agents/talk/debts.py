"""The answers that AI seats owe: how one comes to be owed, which is next, and how it is paid.

A line is recorded with the seats that are to answer it, and an answer with the line that it follows. So what
is owed can always be read from the log, and a restart loses no question. An answer is never itself owed an
answer by an AI seat, which is what ends an exchange between two of them.

At night a seat may have learnt something that the table has not. So in public it answers only what is
harmless. To anything else it says once that it will answer at dawn, and the debt stands.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from nightcaller.agents import records
from nightcaller.agents.game_ai import Player, Speech
from nightcaller.agents.records import TABLE
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.understanding.kinds import is_question
from nightcaller.agents.talk.who_answers import Listeners, asked_by_ai, is_harmless
from nightcaller.engine import Event

PUT_OFF, ABSENT = "put_off", "absent"
"""Acts that no line has. A seat is handed one in place of what it is not to answer."""


@dataclass(frozen=True, slots=True)
class Debt:
    line: Utterance
    seat: int
    is_put_off: bool = False
    """Whether all that is due now is to say that the answer will come at dawn."""


def may_be_owed(log: Iterable[Event], room: str) -> bool:
    """False if all that was ever owed has been paid. It counts, which is far quicker than reading the talk.

    It takes the whole log, and the private rooms as one.
    """
    owed = 0
    for event in log:
        if event.kind == records.Understood.kind and (event.data["ref"] is None) != (room == TABLE):
            owed += len(event.data.get("answerers", ()))
            if event.data.get("answers"):
                owed -= 1
    return owed > 0


def debts_due(
    conversation: Conversation, room: str, seats: Collection[int], *, at_night: bool = False
) -> Iterator[Debt]:
    """What these seats can pay now, the oldest first."""
    for line, seat in conversation.unanswered(room):
        if seat not in seats:
            continue
        if not at_night or is_harmless(line):
            yield Debt(line, seat)
        elif not _was_put_off(line, conversation):
            yield Debt(line, seat, is_put_off=True)


def _was_put_off(line: Utterance, conversation: Conversation) -> bool:
    readings = (said.reading for said in conversation.lines.values())
    return any(reading.follows == line.ref and Act(PUT_OFF) in reading.acts for reading in readings)


async def answer_to(debt: Debt, player: Player, present: Collection[int], seconds: float) -> Speech:
    """`present` are all in the room who could answer, humans too."""
    line = debt.line
    absent = tuple(seat for seat in line.reading.to if seat not in present)
    if debt.is_put_off:
        line = _with_acts(line, Act(PUT_OFF))
    elif absent and debt.seat not in line.reading.to and line.room == TABLE:
        # Nobody can give another's reasons, but anybody can tell a fact or a rule.
        for_anybody = [act for act in line.reading.acts if act.kind in ("ask_fact", "ask_rule")]
        is_only_for_them = not line.statements or any(is_question(act.kind) for act in line.reading.acts)
        if is_only_for_them:
            line = _with_acts(line, Act(ABSENT, absent), *for_anybody)
    speech = await player.answer(line, seconds)
    reading = replace(speech.reading or Reading(to=(line.seat,)), follows=line.ref)
    if debt.is_put_off:
        reading = replace(reading, acts=(Act(PUT_OFF),))
    return replace(speech, reading=reading)


def is_excused(line: Utterance) -> bool:
    """Whether the seat is only to say why it gives no answer."""
    return any(act.kind in (PUT_OFF, ABSENT) for act in line.reading.acts)


def _with_acts(line: Utterance, *acts: Act) -> Utterance:
    return replace(line, statements=[], reading=replace(line.reading, acts=acts, grounds=(), sure=True))


def reading_record(
    said: Event, speech: Speech, listeners: Listeners, paid: Debt | None = None
) -> list[Event]:
    """What follows the `said` event of an AI seat's line in the log."""
    if speech.reading is None:
        return []
    if paid:
        return [records.understood(said, speech.reading, answers=not paid.is_put_off)]
    asked = asked_by_ai(said.data["seat"], speech.reading, listeners) if said.data["room"] == TABLE else []
    return [records.understood(said, speech.reading, asked)]
