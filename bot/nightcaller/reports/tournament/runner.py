"""Plays the games that a tournament's folder lacks, and stores each as it ends.

A game follows from the tournament and its number alone, so neither `jobs` nor a break changes the result,
unless a model does. A game that had to be given up is not stored, and so is played again by the next run.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from nightcaller.agents.faults import OnFault
from nightcaller.agents.game_ai import is_guest
from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.errors import UserError
from nightcaller.kits import kit_for
from nightcaller.llm import LlmSettings, Models, Providers
from nightcaller.llm.breaker import FIRST_PAUSE
from nightcaller.reports.conduct import FaultPrinter, Halted
from nightcaller.reports.simulated_table import SimulatedTable, quiet_output
from nightcaller.reports.tournament.folder import Folder, is_tournament, packed
from nightcaller.reports.tournament.manifest import carried_on, manifest_of
from nightcaller.reports.tournament.outcome import Outcome, outcome_of
from nightcaller.reports.tournament.plan import Entrant, Tournament
from nightcaller.reports.tournament.schedule import deal_of, fixture
from nightcaller.reports.tournament.summary import Summary, summarise
from nightcaller.reports.workers import fault_printer, workers

log = logging.getLogger(__name__)

Progress = Callable[[int, int], AbstractContextManager[Callable[[], None]]]
"""Given the games in all and those done, it yields what to call after each further one."""

_SECONDS_BETWEEN_SUMMARIES = 10
_PLAY_FOR_EACH_SUMMARY = 30
"""A long tournament's summary takes a while, so at least so many times as long is left for the games."""
_WAITS_FOR_A_PROVIDER = (FIRST_PAUSE, 2 * FIRST_PAUSE, 4 * FIRST_PAUSE)


@contextmanager
def _no_progress(total: int, done: int) -> Iterator[Callable[[], None]]:
    yield lambda: None


def run_tournament(
    tournament: Tournament,
    out: Path,
    jobs: int = 1,
    *,
    extend: bool = False,
    progress: Progress = _no_progress,
) -> Summary:
    """Raises `Halted` if a budget or a provider ends it early. The folder then has the standings so far.

    `jobs` is a number of processes, or with models of games that wait on their providers at once.
    """
    llm = _llm_settings(tournament)
    providers = Providers(llm) if llm else None
    if providers:
        tournament = replace(
            tournament, entrants=tuple(_settled(one, providers) for one in tournament.entrants)
        )
    folder = Folder(out)
    with folder.held():
        manifest = manifest_of(tournament, llm)
        if folder.numbers():
            manifest = carried_on(folder, manifest, extend=extend)
        elif is_tournament(out):
            folder.manifest()  # Somebody else's file of that name is not written over.
        folder.write_manifest(manifest)
        run = _Run(tournament, folder, providers)
        try:
            with progress(tournament.games, len(run.outcomes)) as advance:
                run.play(jobs, advance)
        finally:
            summary = run.write_summary()
    if run.halted:
        raise Halted(f"Stopped after {summary['games']:,} of {tournament.games:,} games. {run.halted}")
    return summary


def _llm_settings(tournament: Tournament) -> LlmSettings | None:
    if not any(entrant.needs_model for entrant in tournament.entrants):
        return None
    settings = LlmSettings.read()
    if tournament.time_limit is None and "llm_deadline" in settings.model_fields_set:
        return settings
    # The usual deadline is made for people who are waiting.
    return settings.model_copy(update={"llm_deadline": tournament.time_limit or TIME_LIMIT})


def _settled(entrant: Entrant, providers: Providers) -> Entrant:
    """With the provider and the model that the settings give it, so that the record names them."""
    if not entrant.needs_model:
        return entrant
    try:
        endpoint = providers.named(entrant.provider).endpoint
    except UserError as error:
        raise UserError(f"The entrant {entrant.name} cannot play. {error}") from None
    if not (entrant.model or endpoint.model):
        raise UserError(f"The entrant {entrant.name} needs a `model`, or set {endpoint.setting('MODEL')}.")
    return replace(entrant, provider=endpoint.name, model=entrant.model or endpoint.model)


async def _play(
    tournament: Tournament, number: int, providers: Providers | None, show: OnFault
) -> tuple[Outcome, bytes]:
    sides = tournament.sides(deal_of(number, len(tournament.entrants)))
    game = fixture(number, len(tournament.entrants), len(sides))
    by_side = {side: tournament.entrants[place] for side, place in zip(sides, game.entrants, strict=True)}

    def provider_of(side: str) -> Models | None:
        return providers.named(by_side[side].provider) if providers and by_side[side].needs_model else None

    table = SimulatedTable(
        kit_for(tournament.game),
        tournament.match(by_side),
        tournament.setup(game.deal),
        f"{tournament.seed}-{number}",
        provider_of,
        show,
        deal=f"{tournament.seed}-deal-{game.deal}",
    )
    played = await table.play()
    outcome = outcome_of(played, game, {side: entrant.name for side, entrant in by_side.items()})
    return outcome, packed(played, outcome)


def _play_in_a_worker(tournament: Tournament, number: int) -> tuple[Outcome, bytes]:
    with quiet_output(_has_guests(tournament)):
        return asyncio.run(_play(tournament, number, None, fault_printer()))


def _has_guests(tournament: Tournament) -> bool:
    return any(is_guest(entrant.brain) for entrant in tournament.entrants)


class _Run:
    def __init__(self, tournament: Tournament, folder: Folder, providers: Providers | None) -> None:
        self._tournament, self._folder, self._providers = tournament, folder, providers
        self._manifest = folder.manifest()
        self.outcomes = {n: outcome for n, outcome in folder.outcomes().items() if n <= tournament.games}
        self.halted: UserError | None = None
        self._to_play = [n for n in range(tournament.games, 0, -1) if n not in self.outcomes]
        self._show = FaultPrinter()
        self._has_played = False
        self._summary_due = 0.0

    def play(self, jobs: int, advance: Callable[[], None]) -> None:
        jobs = min(jobs, len(self._to_play))
        in_processes = jobs > 1 and self._providers is None
        with (
            workers(jobs) if in_processes else nullcontext() as pool,
            quiet_output(_has_guests(self._tournament)),
        ):
            asyncio.run(self._play_all(jobs, pool, advance))

    async def _play_all(self, jobs: int, pool: Executor | None, advance: Callable[[], None]) -> None:
        try:
            await asyncio.gather(*(self._play_on(pool, advance) for _ in range(jobs)))
        finally:
            if self._providers:
                await self._providers.close()

    async def _play_on(self, pool: Executor | None, advance: Callable[[], None]) -> None:
        while self._to_play and not self.halted:
            try:
                outcome, content = await self._play_one(self._to_play.pop(), pool)
                self._folder.store(outcome.number, content)
            except UserError as error:
                self.halted = self.halted or error
                return
            self.outcomes[outcome.number] = outcome
            self._has_played = True
            advance()
            if time.monotonic() > self._summary_due and self._to_play:
                self.write_summary()
            await asyncio.sleep(0)  # A game without a model never waits, and Ctrl-C needs a turn.

    async def _play_one(self, number: int, pool: Executor | None) -> tuple[Outcome, bytes]:
        if pool:
            try:
                return await asyncio.wrap_future(pool.submit(_play_in_a_worker, self._tournament, number))
            except BrokenExecutor:
                raise Halted("A process that was playing games has died. Run again.") from None
        for seconds in _WAITS_FOR_A_PROVIDER:
            try:
                return await _play(self._tournament, number, self._providers, self._show)
            except Halted as halted:
                # One that has not worked yet is more likely set up wrongly than down.
                if halted.cause != "paused" or not self._has_played or self.halted:
                    raise
            log.warning("A provider is failing. Game %s starts again in %d seconds.", number, seconds)
            await asyncio.sleep(seconds)
        return await _play(self._tournament, number, self._providers, self._show)

    def write_summary(self) -> Summary:
        began = time.monotonic()
        summary = summarise(self._manifest, list(self.outcomes.values()))
        self._folder.write_summary(summary)
        took = time.monotonic() - began
        self._summary_due = began + max(_SECONDS_BETWEEN_SUMMARIES, _PLAY_FOR_EACH_SUMMARY * took)
        return summary
