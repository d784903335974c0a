"""The records that are added to a game's log beside the engine's events. They never touch the state.

``said``      a line of talk: `id`, `seat`, `room` (table, team or dead), and the words as the event's text
``heard``     what a line asserts: `ref` (the line's `id`), `seat`, `statements`, and `source`: patterns,
              plan (an AI's line), model or menu. A later one for the same line adds to the earlier.
``struck``    a speaker's denial of something misheard: `seat`, `ref`, `statement`
``reasoned``  why an AI acted, for after the game: `seat`, `prompt`, `choice`, `reasons`, `beliefs`
"""

from collections.abc import Iterable, Sequence

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.engine import AFTER_GAME, EVERYONE, Event

TABLE, TEAM, DEAD = "table", "team", "dead"


def heard(ref: int, round: int, seat: int, statements: Iterable[Statement], source: str) -> Event:
    data = {"ref": ref, "seat": seat, "statements": [s.to_data() for s in statements], "source": source}
    return Event("heard", EVERYONE, round, data)


def struck(ref: int, round: int, seat: int, statement: Statement) -> Event:
    return Event("struck", EVERYONE, round, {"ref": ref, "seat": seat, "statement": statement.to_data()})


def reasoned(round: int, seat: int, prompt: str, decision: Decision) -> Event:
    data = {
        "seat": seat,
        "prompt": prompt,
        "choice": decision.choice,
        "reasons": [[reason.code, reason.details] for reason in decision.reasons],
        "beliefs": {str(other): _round_off(p) for other, p in decision.beliefs.items()},
    }
    return Event("reasoned", AFTER_GAME, round, data)


def _round_off(probability: float) -> float:
    return round(float(probability), 3)


def table_talk(
    ref: int, round: int, seat: int, text: str, statements: Sequence[Statement], source: str
) -> list[Event]:
    """A public line with what was heard in it. Public lines are numbered from 1."""
    line = Event("said", EVERYONE, round, {"id": ref, "seat": seat, "room": TABLE}, text)
    return [line, heard(ref, round, seat, statements, source)] if statements else [line]


def private_talk(
    round: int, seat: int, text: str, room: str, listeners: Iterable[int], statements: Iterable[Statement]
) -> Event:
    """A line in the team's or the dead's chat. It has no `id`, and carries its own statements."""
    data = {"id": None, "seat": seat, "room": room, "statements": [s.to_data() for s in statements]}
    return Event("said", tuple(listeners), round, data, text)
