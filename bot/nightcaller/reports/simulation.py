"""Games between AI seats, without waits. It knows no game's rules: it plays whatever kit it is given.

A game follows from the match, the seed and its number alone, so the work can be split at will.
"""

import asyncio
import random
from collections.abc import Iterable, Iterator
from functools import partial

from nightcaller.agents import discussion
from nightcaller.agents.faults import OnFault
from nightcaller.host.kit import Kit
from nightcaller.kits import kit_for
from nightcaller.llm import Models
from nightcaller.reports.conduct import FaultPrinter, Halted
from nightcaller.reports.matches import DEFAULT_BRAIN as DEFAULT_BRAIN
from nightcaller.reports.matches import Match as Match
from nightcaller.reports.matches import Played as Played
from nightcaller.reports.matches import settle as settle
from nightcaller.reports.matches import setup_of
from nightcaller.reports.matches import sides_of as sides_of
from nightcaller.reports.simulated_table import MODEL_SECONDS as MODEL_SECONDS
from nightcaller.reports.simulated_table import SimulatedTable, quiet_output
from nightcaller.reports.workers import fault_printer, workers

TURNS_EACH = discussion.LINES_EACH  # Its name in 0.1.0.
BATCH = 10


def simulate(
    kit: Kit, match: Match, games: int, seed: int = 0, jobs: int = 1, models: Models | None = None
) -> Iterator[Played]:
    """Play games, and yield them in order. Raises `Halted` when a budget is spent.

    `jobs` is a number of processes, or with `models` of games that wait on the provider at once.
    The provider's connection is closed at the end.
    """
    settle(kit, match)
    if models is not None or jobs == 1 or games <= BATCH:
        yield from _play_here(kit, match, seed, _batches(games, jobs), models, FaultPrinter())
        return
    with workers(jobs) as pool:
        for batch in pool.map(partial(_play_batch, kit.rules.name, match, seed), _batches(games, BATCH)):
            yield from batch


def _batches(games: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, games + 1)) for first in range(1, games + 1, size))


def _play_batch(game: str, match: Match, seed: int, numbers: range) -> list[Played]:
    return list(_play_here(kit_for(game), match, seed, _batches_of_one(numbers), None, fault_printer()))


def _batches_of_one(numbers: range) -> Iterator[range]:
    """Games that shared a process would share its core too, which a time limit does not allow for."""
    return (range(number, number + 1) for number in numbers)


def _play_here(
    kit: Kit, match: Match, seed: int, batches: Iterable[range], models: Models | None, show: OnFault
) -> Iterator[Played]:

    # The games are not returned, since asyncio takes the `repr` of a run's result, which is slow.
    async def play(number: int, ends: dict[int, Played | Halted]) -> None:
        setup = setup_of(kit, match, random.Random(f"board {seed}-{number}").getrandbits(32))
        table = SimulatedTable(kit, match, setup, f"{seed}-{number}", lambda side: models, show)
        try:
            ends[number] = await table.play()
        except Halted as halted:
            ends[number] = halted

    async def play_all(numbers: range, ends: dict[int, Played | Halted]) -> None:
        with quiet_output(match.has_guests):
            await asyncio.gather(*(play(number, ends) for number in numbers))

    with asyncio.Runner() as runner:
        try:
            for numbers in batches:
                ends: dict[int, Played | Halted] = {}
                runner.run(play_all(numbers, ends))
                for _, end in sorted(ends.items()):
                    if isinstance(end, Halted):
                        raise end
                    yield end
        finally:
            if models:
                runner.run(models.close())
