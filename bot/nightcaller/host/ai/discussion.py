"""Open discussion in real time, with room for the humans. `agents.discussion` says who speaks."""

from nightcaller._renamed import formerly
from nightcaller.agents.brain import Decision
from nightcaller.agents.discussion import LINES_EACH as LINES_EACH
from nightcaller.agents.discussion import URGENT as URGENT
from nightcaller.agents.discussion import bidders, floor_order, lull_order, speakers_so_far
from nightcaller.agents.game_ai import answered
from nightcaller.engine import DONE
from nightcaller.host.ai.acting import Acting
from nightcaller.host.ai.table_access import live_state
from nightcaller.host.session import deadlines

_HASTE = 0.5
"""The share of the usual typing time that a line takes while the humans wait to vote."""
_LULLS = 4
"""How often AI seats break a silence in one discussion. After that, the humans are plainly elsewhere."""


@formerly(ai_seats="crew")
async def run(ai_seats: Acting) -> None:
    """Runs until the stage ends, which cancels it."""
    table = ai_seats.table
    opening = deadlines.pause(table.session, table.services.durations, "opening")
    await table.until(lambda: _humans_are_ready(ai_seats), opening)
    lulls = 0
    while True:
        await table.until(lambda: not table.session.answer_due)
        read = len(table.log)
        await _offer_floor(ai_seats)
        if len(table.log) > read:
            continue
        await _rest(ai_seats, read, _lull_seconds(ai_seats) if lulls < _LULLS else None)
        if len(table.log) == read and not ai_seats.pending() and table.running:
            lulls += 1
            await _break_silence(ai_seats)


def _humans_are_ready(ai_seats: Acting) -> bool:
    ready, needed = deadlines.humans_ready(ai_seats.table.session, ai_seats.stage)
    return ready >= needed


async def _offer_floor(ai_seats: Acting) -> None:
    """To one seat after another, until something has happened that calls for new bids."""
    table, actors = ai_seats.table, ai_seats.stage.actors
    read = len(table.log)
    seats = [seat for seat in actors if ai_seats.is_ai(seat)]
    bids = {}
    for seat in bidders(live_state(table), speakers_so_far(table.log), seats):
        await table.services.turn_to_think()
        bids[seat] = await answered(ai_seats.player(seat).bid())
    if len(table.log) > read:
        return
    hurry = len(seats) < len(actors) and _humans_are_ready(ai_seats)
    order = floor_order(live_state(table), table.log, bids, bids.__getitem__, table.session.seed, hurry=hurry)
    for seat in order:
        await ai_seats.give_floor(seat, "talk", _HASTE if hurry else 1)
        if len(table.log) > read:
            return


async def _rest(ai_seats: Acting, read: int, seconds: float | None) -> None:
    """The AI seats are ready to vote, until there is something new to talk about, or for that long."""
    table = ai_seats.table
    for prompt in ai_seats.pending():
        await ai_seats.answer(prompt, Decision(DONE))
    await table.until(lambda: len(table.log) > read or ai_seats.pending(), seconds)


def _lull_seconds(ai_seats: Acting) -> float | None:
    """None where nobody is left to draw in."""
    table = ai_seats.table
    if _humans_are_ready(ai_seats):
        return None
    return table.services.durations.timer(table.session.pace, "lull")


async def _break_silence(ai_seats: Acting) -> None:
    table = ai_seats.table
    read = len(table.log)
    seats = filter(ai_seats.is_ai, ai_seats.stage.actors)
    for seat in lull_order(live_state(table), table.log, seats, table.session.seed):
        await ai_seats.give_floor(seat, "lull")
        if len(table.log) > read:
            return
