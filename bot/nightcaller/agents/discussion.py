"""Who speaks next. The host and the simulation both ask here, so the arena is the game that people play.

In an open discussion each AI seat bids for the floor. The seats are offered it from the highest bid down,
and as soon as one speaks, all bid again. It is over when nobody takes the floor.

Nothing is remembered between two calls: what has been said is read from the log, so that a restart does
not start a discussion afresh.
"""

import random
from collections.abc import Callable, Iterable, Sequence

from nightcaller.agents.records import TABLE, Spoke
from nightcaller.engine import Event, Form, Rules, State
from nightcaller.engine.facts import StageOpened

LINES_EACH = 3
"""How often one AI seat may speak in one discussion."""
URGENT = 0.7
"""From this bid up, a seat has news or was spoken to, and may use all of its lines."""
_ORDINARY_LINES = 2
_ORDINARY_LINES_IN_A_HURRY = 1


def speakers_so_far(log: Sequence[Event]) -> list[int]:
    """The speaker of each line at the table since the last stage opened, in order."""
    speakers = []
    for event in reversed(log):
        fact = event.fact
        if isinstance(fact, StageOpened):
            break
        if isinstance(fact, Spoke) and fact.room == TABLE:
            speakers.append(fact.seat)
    return speakers[::-1]


def bidders(state: State, speakers: Sequence[int], ai_seats: Iterable[int]) -> list[int]:
    """The AI seats that may bid, after these speakers."""
    able = [seat for seat in sorted(ai_seats) if state.may_speak(seat) and seat not in speakers[-1:]]
    return [seat for seat in able if speakers.count(seat) < LINES_EACH]


def floor_order(
    state: State,
    log: Sequence[Event],
    ai_seats: Iterable[int],
    bid_of: Callable[[int], float],
    seed: int,
    *,
    hurry: bool = False,
) -> list[int]:
    """The AI seats to offer the floor to, in order. `hurry` is for when the humans are waiting to vote."""
    speakers = speakers_so_far(log)
    ordinary_lines = _ORDINARY_LINES_IN_A_HURRY if hurry else _ORDINARY_LINES
    bids = {}
    for seat in bidders(state, speakers, ai_seats):
        bid = bid_of(seat)
        if bid >= URGENT or (bid > 0 and speakers.count(seat) < ordinary_lines):
            bids[seat] = bid
    order = list(bids)
    # Equal bids go by lot.
    random.Random(f"{seed}:{state.stages_opened}:{len(speakers)}").shuffle(order)
    return sorted(order, key=bids.__getitem__, reverse=True)


def confers_with(rules: Rules, state: State, seat: int) -> tuple[int, ...]:
    """The team, itself included, that a seat has a word with as it answers the open stage; or nobody.

    Partners answer one after another, each with its word, so that each has heard those before it.
    """
    if state.stage is None or state.stage.form is not Form.SECRET:
        return ()
    team = rules.team(state, seat)
    return team if len(team) > 1 else ()
