"""What the public record holds for a seat or against it. The codes are slots of the phrasebook."""

from collections.abc import Iterator

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf.accounts import GOOD, VILLAGER
from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.position import Position
from nightcaller.agents.werewolf.speech.reasons import Reasoner, ground


def against(position: Position, target: int) -> Iterator[Reason]:
    yield from Reasoner(position, Beliefs(position.book, public=True)).facts(target, hostile=True)


def in_favour(position: Position, target: int) -> Iterator[Reason]:
    yield from Reasoner(position, Beliefs(position.book, public=True)).facts(target, hostile=False)


def in_defence(position: Position) -> Iterator[Reason]:
    for other in position.reporters(position.seat, GOOD):
        yield ground("me_cleared", position.seat, other)
    for day, votes in exile_votes(position.book):
        if (choice := votes.get(position.seat)) and position.shown_wolf.get(choice):
            yield ground("me_voted_wolf", position.seat, choice, day=day)


def as_threat(book: Notebook, target: int) -> Iterator[Reason]:
    """Why the pack would want a seat dead."""
    if (role := book.claim(target)) not in (None, VILLAGER):
        yield ground("threat_claim", target, role=role)
    if book.sheriff == target:
        yield ground("threat_sheriff", target)
    if any(book.checks(other).get(target) == GOOD for other in book.seats):
        yield ground("threat_cleared", target)


def exile_votes(book: Notebook) -> list[tuple[int, dict[int, int | None]]]:
    """Each day's first exile ballot, latest first. A runoff leaves no free choice."""
    return [(b.day, b.votes) for b in reversed(book.ballots) if b.kind == "exile" and not b.runoff]
