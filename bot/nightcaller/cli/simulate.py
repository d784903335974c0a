"""`nightcaller simulate`: the arena."""

import json as jsonlib
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import Parameter
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from nightcaller.agents.brain import Persona
from nightcaller.agents.minds import MODEL_BRAINS
from nightcaller.agents.personas import personas
from nightcaller.engine import Setup
from nightcaller.errors import UserError
from nightcaller.kits import kit_for
from nightcaller.reports import simulation
from nightcaller.reports.arena import Rate, Standings
from nightcaller.reports.simulation import DEFAULT_BRAIN, Match, Played

if TYPE_CHECKING:
    from nightcaller.llm import Models

Repeated = Annotated[tuple[str, ...], Parameter(negative=(), consume_multiple=True, show_default=False)]


def simulate(
    game: str,
    /,
    *,
    games: int,
    board: str | None = None,
    players: int | None = None,
    seed: int = 0,
    language: Literal["en", "zh"] = "en",
    village: str | None = None,
    wolves: str | None = None,
    brain: str = DEFAULT_BRAIN,
    side: Repeated = (),
    seat: Repeated = (),
    persona: Repeated = (),
    rule: Repeated = (),
    jobs: int = 1,
    json: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Play AI-only games without waits, and count the wins.

    Parameters
    ----------
    game
        werewolf or undercover.
    games
        How many games to play.
    board
        A named board, or a list of roles.
    players
        The number of seats, on a board that fits any table.
    seed
        The same seed gives the same games.
    language
        The language that the seats talk in.
    village
        The brain of the village's seats.
    wolves
        The brain of the wolves' seats.
    brain
        The brain of every other seat: a built-in one, or module:Class.
    side
        SIDE=BRAIN, for any side of any game.
    seat
        N=BRAIN, for one seat, whatever it is dealt.
    persona
        Personas who sit at every table.
    rule
        NAME=VALUE, a house rule.
    jobs
        How many games to play at once.
    json
        Print JSON in place of tables.
    """
    for flag, count in (("--games", games), ("--jobs", jobs)):
        if count < 1:
            raise UserError(f"{flag} must be at least 1, not {count}.")
    kit = kit_for(game)
    sides = {name: chosen for name, chosen in (("village", village), ("wolves", wolves)) if chosen}
    match = Match(
        board=board,
        players=players,
        language=language,
        options=_pairs("--rule", "NAME=VALUE", rule),
        brain=brain,
        side_brains=_pairs("--side", "SIDE=BRAIN", side) | sides,
        seat_brains=_seat_brains(seat),
        personas=_named(persona, personas(language)),
    )
    setup = simulation.settle(kit, match)
    if any(":" in name for name in match.brains):
        # An installed command, unlike `python -m`, does not look in the working folder.
        sys.path.append(str(Path.cwd()))
    standings = Standings(kit.rules.sides)
    for played in _with_progress(simulation.simulate(kit, match, games, seed, jobs, _models(match)), games):
        standings.add(played)
    if json:
        print(jsonlib.dumps({**standings.to_data(), "board": setup.board, "seed": seed}, ensure_ascii=False))
    else:
        _show(standings, setup)


def _pairs(flag: str, form: str, given: Iterable[str]) -> dict[str, str]:
    pairs = {}
    for item in given:
        name, _, value = map(str.strip, item.partition("="))
        if not (name and value):
            raise UserError(f"{flag} takes {form}, not {item!r}.")
        pairs[name] = value
    return pairs


def _seat_brains(given: Iterable[str]) -> dict[int, str]:
    pairs = _pairs("--seat", "N=BRAIN", given)
    for number in pairs:
        if not number.isdecimal():
            raise UserError(f"--seat takes a seat's number, not {number!r}.")
    return {int(number): brain for number, brain in pairs.items()}


def _named(names: Iterable[str], known: Sequence[Persona]) -> tuple[Persona, ...]:
    by_name = {persona.name.casefold(): persona for persona in known}
    for name in names:
        if name.casefold() not in by_name:
            raise UserError(f"There is no persona {name!r}: choose from {', '.join(p.name for p in known)}.")
    return tuple(dict.fromkeys(by_name[name.casefold()] for name in names))


def _models(match: Match) -> "Models | None":
    """Without a provider a model brain would play as `rules`, and the figures would bear the wrong name."""
    wanted = sorted(match.brains.intersection(MODEL_BRAINS))
    if not wanted:
        return None
    from nightcaller.llm import open_models

    if models := open_models():
        return models
    raise UserError(f"The brain {wanted[0]} needs a model: set LLM_PROVIDER, or a provider's API key.")


def _with_progress(games: Iterable[Played], total: int) -> Iterator[Played]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, redirect_stdout=False, disable=not console.is_terminal) as bar:
        yield from bar.track(games, total, description="Playing")


def _show(standings: Standings, setup: Setup) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"Board {setup.board}, {len(setup.roles)} seats, games: {standings.games:,}")
    console.print(_table("Side", standings.sides))
    console.print(_table("Role", dict(sorted(standings.roles.items()))))
    if len({brain for brain, _ in standings.brains}) > 1:
        brains = {f"{brain} as {side}": rate for (brain, side), rate in sorted(standings.brains.items())}
        console.print(_table("Brain", brains))
    if standings.refused:
        console.print(f"Answers that the rules refused and replaced by the default: {standings.refused:,}")


def _table(title: str, rates: Mapping[str, Rate]) -> Table:
    table = Table(title)
    for column in ("Games", "Wins", "Rate", "95% interval"):
        table.add_column(column, justify="right")
    for name, rate in rates.items():
        low, high = rate.interval
        table.add_row(
            name, f"{rate.games:,}", f"{rate.wins:,.0f}", f"{rate.share:.1%}", f"{low:.1%} to {high:.1%}"
        )
    return table
