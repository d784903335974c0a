"""Open discussion. AI seats bid for the floor, speak one at a time, and leave room for the humans."""

import random
from collections import Counter
from typing import Protocol

from nightcaller._renamed import formerly
from nightcaller.agents.brain import Decision
from nightcaller.agents.minds import Player
from nightcaller.engine import DONE, Prompt, Stage
from nightcaller.host.ai.table_access import TableAccess
from nightcaller.host.session import deadlines

LINES_EACH = 3
"""How often one AI seat may speak in one discussion."""
URGENT = 0.7
"""A bid that earns a seat the floor once more: it has news, or was spoken to."""
_HASTE = 0.5


class Speakers(Protocol):
    table: TableAccess

    @property
    def stage(self) -> Stage: ...

    def is_ai(self, seat: int) -> bool: ...

    def pending(self) -> list[Prompt]: ...

    def player(self, seat: int) -> Player: ...

    async def give_floor(self, seat: int, occasion: str, haste: float = 1) -> None: ...

    async def answer(self, prompt: Prompt, decision: Decision) -> None: ...


@formerly(ai_seats="crew")
async def run(ai_seats: Speakers) -> None:
    table = ai_seats.table
    dice = random.Random(f"{table.session.seed}:{ai_seats.stage.id}")

    def humans_are_ready() -> bool:
        ready, needed = deadlines.humans_ready(table.session, ai_seats.stage)
        return ready >= needed

    await table.until(humans_are_ready, deadlines.pause(table.session, table.services.durations, "opening"))
    # Counted from the log, so that a restart does not start the discussion afresh.
    opened = max(n for n, event in enumerate(table.log) if event.kind == "stage")
    while True:
        read = len(table.log)
        speakers = [e.data["seat"] for e in table.log[opened:] if e.kind == "said" and e.reaches(None)]
        spoken = Counter(speakers)
        waiting = humans_are_ready() and any(not ai_seats.is_ai(seat) for seat in ai_seats.stage.actors)
        unprompted = 1 if waiting else 2
        bids = [
            (bid, dice.random(), seat)
            for seat in ai_seats.stage.actors
            if ai_seats.is_ai(seat) and spoken[seat] < LINES_EACH and seat not in speakers[-1:]
            if (bid := ai_seats.player(seat).bid()) > 0 and (bid >= URGENT or spoken[seat] < unprompted)
        ]
        for _, _, seat in sorted(bids, reverse=True):
            await ai_seats.give_floor(seat, "talk", _HASTE if waiting else 1)
            if len(table.log) > read:
                break
        else:
            for prompt in ai_seats.pending():
                await ai_seats.answer(prompt, Decision(DONE))
            await _something_new(ai_seats, read)


async def _something_new(ai_seats: Speakers, read: int) -> None:
    await ai_seats.table.until(lambda: len(ai_seats.table.log) > read or ai_seats.pending())
