"""Plays the league's games: `rules` in every seat, in some variant, but for one scripted seat."""

import random
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from nightcaller.agents.brain import Brain, Plan, Seating
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.player import AiPlayer
from nightcaller.agents.werewolf.answers import responder
from nightcaller.agents.werewolf.beliefs.shared import SeatNotebook
from nightcaller.agents.werewolf.beliefs.weights import Weights, current_weights, using_weights
from nightcaller.agents.werewolf.game_ai import WerewolfAi
from nightcaller.agents.werewolf.speech.voice import reading_of
from nightcaller.agents.werewolf.strategy.mix import Mix, current_mix, using_mix
from nightcaller.engine import first_of
from nightcaller.games.werewolf.facts import Dealt
from nightcaller.games.werewolf.role import all_roles
from nightcaller.kits import kit_for
from nightcaller.llm import Model
from nightcaller.reports.simulation import Match, Played, settle, simulate
from scripts.league.scripted import Script, Scripted

T = TypeVar("T")
BATCH = 20


@dataclass(frozen=True, slots=True)
class Fixture:
    """One game. The same match and seed give the same deal, whoever plays."""

    match: Match
    seed: int
    script: Script | None = None
    mix: Mix | None = None
    weights: Weights | None = None
    worded: bool = False
    """AI seats go by what a line states and asks, so a game is the same without its words, and quicker."""


def with_brain(player: AiPlayer, brain: Brain, seating: Seating) -> AiPlayer:
    """Another brain behind the same voice. No fallback hides its faults."""
    return AiPlayer(brain, player.voice, None, responder(seating, brain, has_beliefs=False))


class _LeagueAi(WerewolfAi):
    """For one game."""

    def __init__(self, fixture: Fixture, roles: Iterable[str]) -> None:
        super().__init__()
        self._fixture = fixture
        suited = [role for role in roles if self._suits(role)]
        self._seats_to_pass = random.Random(f"seat:{fixture.seed}").randrange(max(1, len(suited)))

    def _suits(self, role: str) -> bool:
        return self._fixture.script is not None and self._fixture.script.suits(all_roles()[role])

    def player(self, brain: str, seating: Seating, model: Model | None) -> AiPlayer:
        player = super().player(brain, seating, model)
        if not self._fixture.worded:
            player.voice = partial(_without_words, SeatNotebook(seating.view, seating.company))
        if self._suits(first_of(seating.view.events, Dealt).role):
            self._seats_to_pass -= 1
            if self._seats_to_pass == -1:
                return with_brain(player, Scripted(self._fixture.script, seating), seating)
        return player


async def _without_words(book: SeatNotebook, plan: Plan, seconds: float) -> Speech:
    return Speech("...", plan.statements, reading_of(plan, book.seat, book.update(), plan.reasons))


def play(fixture: Fixture) -> Played:
    kit = kit_for("werewolf")
    ai = _LeagueAi(fixture, settle(kit, fixture.match).roles)
    with using_mix(fixture.mix or current_mix()), using_weights(fixture.weights or current_weights()):
        [game] = simulate(replace(kit, ai=ai), fixture.match, 1, fixture.seed)
    return game


def winner(game: Played) -> str:
    return game.first("ended")["winner"]


def _play_and_read(read: Callable[[Played], T], fixture: Fixture) -> T:
    return read(play(fixture))


def play_all(fixtures: Iterable[Fixture], read: Callable[[Played], T], jobs: int) -> Iterator[T]:
    """What `read` makes of each game, in order. It runs in the game's process, so a log need not travel."""
    if jobs == 1:
        yield from map(partial(_play_and_read, read), fixtures)
        return
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        yield from pool.map(partial(_play_and_read, read), fixtures, chunksize=BATCH)
