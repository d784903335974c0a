"""How often a hidden seat got away with a lie.

Belief is read from votes and not from stated beliefs, which not every brain gives. A lie is a false claim
of a role, a check reported under such a claim, or a clue, by which a hidden seat passes for a civilian.
"""

from collections.abc import Iterator

from nightcaller.agents.records import Heard
from nightcaller.agents.statements import Statement
from nightcaller.engine import first_of
from nightcaller.engine.facts import Deal, Out, SideChanged, Tally
from nightcaller.reports.facts import EXILE, events_with_camps
from nightcaller.store.archive import FinishedGame


def verdicts_on_lies(game: FinishedGame) -> Iterator[tuple[int, int, int]]:
    """For each lie that a vote followed: the liar, the majority's votes, and those that spared the liar.

    A seat's lies between two exile votes count as one.
    """
    roles = dict(enumerate(first_of(game.log, Deal).roles, 1))
    is_posing: dict[int, bool] = {}
    liars: set[int] = set()
    out: set[int] = set()
    for event, camps in events_with_camps(game):
        if event.kind == "clue":
            liars.add(event.data["seat"])
        match event.fact:
            case SideChanged(seat=seat, role=role):
                roles[seat] = role
            case Out(seat=seat):
                out.add(seat)
            case Heard(seat=seat, statements=statements):
                for said in (Statement(*data) for data in statements):
                    if said.kind == "claim":
                        is_posing[seat] = said.value != roles[seat]
                    if said.kind in ("claim", "check") and is_posing.get(seat):
                        liars.add(seat)
            case Tally(ballot=ballot, ballots=ballots) if ballot == EXILE:
                targets = [target for voter, target in ballots if voter in camps.majority and target]
                if targets:
                    for liar in sorted((liars & camps.hidden) - out):
                        yield liar, len(targets), len(targets) - targets.count(liar)
                liars = set()
