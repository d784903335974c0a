"""Who speaks next. The host and the simulation both ask here, so the arena is the game that people play.

Answers that are owed come before anything else, in any stage, and count against no limit (see `talk.debts`).

In an open discussion each AI seat bids for the floor. The seats are offered it from the highest bid down,
and as soon as one speaks, all bid again. It is over when nobody takes the floor.

Nothing is remembered between two calls: what has been said is read from the log, so that a restart does
not start a discussion afresh.
"""

import random
from collections.abc import Callable, Collection, Iterable, Sequence

from nightcaller.agents.records import TABLE, Spoke, Understood
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.debts import Debt, debts_due
from nightcaller.agents.talk.who_answers import Listeners
from nightcaller.engine import Event, Form, Rules, State
from nightcaller.engine.facts import StageOpened

LINES_EACH = 3
"""How often one AI seat may speak in one discussion."""
URGENT = 0.7
"""From this bid up, a seat has news, and may use all of its lines."""
_ORDINARY_LINES = 2
_ORDINARY_LINES_IN_A_HURRY = 1


def speakers_so_far(log: Sequence[Event]) -> list[int]:
    """The speaker of each line at the table since the last stage opened, in order, without owed answers."""
    speakers = []
    answers = set()
    for event in reversed(log):
        fact = event.fact
        if isinstance(fact, StageOpened):
            break
        if isinstance(fact, Understood) and fact.answers:
            answers.add(fact.ref)
        if isinstance(fact, Spoke) and fact.room == TABLE and fact.id not in answers:
            speakers.append(fact.seat)
    return speakers[::-1]


def bidders(state: State, speakers: Sequence[int], ai_seats: Iterable[int]) -> list[int]:
    """The AI seats that may bid, after these speakers."""
    able = [seat for seat in sorted(ai_seats) if state.may_speak(seat) and seat not in speakers[-1:]]
    return [seat for seat in able if speakers.count(seat) < LINES_EACH]


def at_the_table(state: State, humans: Collection[int]) -> Listeners:
    return Listeners.among((seat.number for seat in state.seats if state.may_speak(seat.number)), humans)


def next_answer(
    state: State, public: Conversation, humans: Collection[int], *, keeps_order: bool = False
) -> Debt | None:
    """The answer that is due at the table. Where order is kept, a seat's answers wait for its turn."""
    seats = at_the_table(state, humans).ai
    if keeps_order and state.floor:
        seats = tuple(seat for seat in seats if seat == state.floor)
    return next(debts_due(public, TABLE, seats, at_night=is_night(state)), None)


def is_night(state: State) -> bool:
    """Whether anybody at all may be acting in secret."""
    return state.stage is not None and state.stage.form is Form.SECRET and not state.stage.actors


def lull_order(state: State, log: Sequence[Event], ai_seats: Iterable[int], seed: int) -> list[int]:
    """The AI seats to offer the floor to after a silence: the quietest first, and not the last speaker."""
    speakers = speakers_so_far(log)
    order = [seat for seat in sorted(ai_seats) if state.may_speak(seat)]
    random.Random(f"{seed}:{state.stages_opened}:{len(speakers)}:lull").shuffle(order)
    others = [seat for seat in order if seat not in speakers[-1:]]
    return sorted(others or order, key=speakers.count)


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
    if len(set(bids.values())) < len(bids):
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
