"""How the table takes an AI seat's own words: by the patterns and the reader, as it takes a person's."""

from dataclasses import replace

from nightcaller.agents import records
from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import GameAi, Line, Speech
from nightcaller.agents.talk import debts
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.who_answers import Listeners, who_answers
from nightcaller.engine import Event, View

SOURCE = "patterns"


def heard(ai: GameAi, speech: Speech, line: Line, view: View, company: Company) -> Speech:
    """The speech with what is heard in it. `view` holds the talk of the line's room before it."""
    if speech.reading:
        # It is an answer, and the line that it pays for is known.
        line = replace(line, replies_to=speech.reading.follows, to=next(iter(speech.reading.to), None))
    statements, reading = ai.understand(line, view, company)
    if speech.reading:
        reading = replace(reading, follows=speech.reading.follows)
    return replace(speech, statements=statements, reading=reading)


def reading_record(
    said: Event,
    speech: Speech,
    before: Conversation,
    listeners: Listeners,
    seed: int,
    paid: debts.Debt | None,
) -> list[Event]:
    """What follows the `said` event of a line at the table that has been `heard`."""
    if paid or speech.reading is None:
        return debts.reading_record(said, speech, listeners, paid)
    seat, statements = said.data["seat"], list(speech.statements)
    line = Utterance(
        said.data["id"], seat, before.day, records.TABLE, speech.text, 0, statements, speech.reading
    )
    others = replace(listeners, ai=tuple(other for other in listeners.ai if other != seat))
    answerers = who_answers(line, before, others, seed)
    # A table of such seats would otherwise do little but answer each other.
    if not speech.reading.to:
        answerers = answerers[:1]
    return [records.understood(said, speech.reading, answerers)]
