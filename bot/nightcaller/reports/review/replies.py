"""What the table would answer to a record's last speech, through the code that answers on Discord."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from nightcaller.agents import discussion, records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.personas import personas
from nightcaller.agents.talk import debts
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.who_answers import who_answers
from nightcaller.agents.werewolf.game_ai import AI
from nightcaller.engine import Event, State, view_of
from nightcaller.reports.review.record import Record, Speech
from nightcaller.reports.review.replay import Replay

_SEED = 0


class Reply(NamedTuple):
    seat: int
    text: str


def replies_to(record: Record) -> list[Reply]:
    """Its speaker is the only human. Whatever the record has after that speech has not happened yet."""
    speeches = [place for place, move in enumerate(record.events) if isinstance(move, Speech)]
    if not speeches:
        return []
    replay = Replay(record.model_copy(update={"events": record.events[: speeches[-1] + 1]}))
    for _ in replay.play():
        pass
    return asyncio.run(_answer(record, replay.state, replay.log))


async def _answer(record: Record, state: State, log: list[Event]) -> list[Reply]:
    public = Conversation(view_of(log, None))
    line = public.in_room()[-1]
    company = Company(record.language, record.seat_names, frozenset({line.seat}))
    listeners = discussion.at_the_table(state, company.humans)
    before = Conversation(view_of(public.view.events[: line.place], None))
    line.answerers = who_answers(line, before, listeners, _SEED)
    replies: list[Reply] = []
    while debt := discussion.next_answer(state, public.update(), company.humans):
        seating = Seating(debt.seat, view_of(log, debt.seat), company, _persona(record, debt.seat), _SEED)
        speech = await debts.answer_to(debt, AI.player("rules", seating, None), listeners.everyone, 0)
        replies.append(Reply(debt.seat, speech.text))
        ref = line.ref + len(replies)
        said = records.table_talk(ref, state.round, debt.seat, speech.text, speech.statements, "plan")
        said += debts.reading_record(said[0], speech, listeners, debt)
        log += said
        public.view.extend(said)
    return replies


def _persona(record: Record, seat: int) -> Persona:
    """The language's own persona of that name, or else the one with the seat's number."""
    name, known = record.seat_names[seat], personas(record.language)
    namesakes = [persona for persona in known if persona.name == name]
    return namesakes[0] if namesakes else replace(known[(seat - 1) % len(known)], name=name)
