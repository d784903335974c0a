"""`nightcaller simulate`: the arena."""

import json as jsonlib
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.personas import personas
from nightcaller.cli.config import GameConfig, read_config
from nightcaller.cli.report import open_judge
from nightcaller.cli.settings import read_settings
from nightcaller.cli.wiring import own_personas
from nightcaller.engine import Setup
from nightcaller.errors import UserError
from nightcaller.host.kit import Kit
from nightcaller.host.requests.house_rules import read_rules
from nightcaller.kits import kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.reports import simulation
from nightcaller.reports.arena import Rate, Standings
from nightcaller.reports.folder import OVERVIEW, as_finished, write_reports
from nightcaller.reports.simulation import DEFAULT_BRAIN, Match, Played
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode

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
    language: LanguageCode = DEFAULT_LANGUAGE,
    village: str | None = None,
    wolves: str | None = None,
    brain: str = DEFAULT_BRAIN,
    side: Repeated = (),
    seat: Repeated = (),
    level: Repeated = (),
    persona: Repeated = (),
    rule: Repeated = (),
    config: Path | None = None,
    jobs: int = 1,
    report: Path | None = None,
    judge: Annotated[bool, Parameter(negative=())] = False,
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
    level
        gentle, regular or expert (the default); SIDE=LEVEL or N=LEVEL sets it for one side or seat.
    persona
        Personas who sit at every table: built-in ones, or those of NIGHTCALLER_PERSONAS.
    rule
        A house rule, such as sheriff=on.
    config
        A YAML file with game.player_count, game.vocabulary and game.player_names.
    jobs
        How many games to play at once.
    report
        A folder for each game's report, overall.json and an overview page.
    judge
        Add a model's score and critique to each report.
    json
        Print JSON in place of tables.
    """
    for flag, count in (("--games", games), ("--jobs", jobs)):
        if count < 1:
            raise UserError(f"{flag} must be at least 1, not {count}.")
    if judge and not report:
        raise UserError("--judge adds to the reports: name a folder for them with --report DIR.")
    kit = kit_for(game)
    sides = {name: chosen for name, chosen in (("village", village), ("wolves", wolves)) if chosen}
    match = Match(
        board=board,
        players=players,
        language=language,
        options=read_rules(kit.narrator, ",".join(rule)),
        brain=brain,
        side_brains=_pairs("--side", "SIDE=BRAIN", side) | sides,
        seat_brains=_seat_brains(seat),
        personas=_named(persona, (*personas(language), *own_personas(read_settings()))) if persona else (),
    )
    match = _at_levels(match, level)
    if config:
        match = _configured(kit, match, read_config(config))
    setup = simulation.settle(kit, match)
    if warning := kit.narrator.board_warning(Words(language), setup):
        print(plain(warning), file=sys.stderr)
    if any(":" in name for name in match.brains):
        # An installed command, unlike `python -m`, does not look in the working folder.
        sys.path.append(str(Path.cwd()))
    standings = Standings(simulation.sides_of(kit, setup))
    results = _with_progress(simulation.simulate(kit, match, games, seed, jobs, _models(match)), games)
    if report:
        finished = map(as_finished, _counted(results, standings))
        write_reports(finished, report, language, open_judge() if judge else None)
        print(f"Reports written. Open {(report / OVERVIEW).resolve()}", file=sys.stderr)
    else:
        for played in results:
            standings.add(played)
    if json:
        print(jsonlib.dumps({**standings.to_data(), "board": setup.board, "seed": seed}, ensure_ascii=False))
    else:
        _show(standings, setup)


def _counted(games: Iterable[Played], standings: Standings) -> Iterator[Played]:
    for played in games:
        standings.add(played)
        yield played


def _configured(kit: Kit, match: Match, config: GameConfig) -> Match:
    """Flags win over the file."""
    if match.players is None and not (match.board and kit.rules.board_size(match.board)):
        match = replace(match, players=config.player_count)
    if config.vocabulary and kit.rules.deck(match.language):
        match = replace(match, deck=config.vocabulary)
        unknown = [card for card in match.deck if not kit.ai.knows(card, match.language)]
        if unknown and not match.brains.issubset(MODEL_BRAINS):
            print(
                f"Without a model, AI seats know no clues for {len(unknown)} of the {len(match.deck)} pairs "
                f"in --language {match.language}, such as {' / '.join(unknown[0])}. They play those blind.",
                file=sys.stderr,
            )
    taken = {persona.name.casefold() for persona in match.personas}
    names = [name for name in config.player_names if name.casefold() not in taken]
    named = (replace(one, name=name) for one, name in zip(personas(match.language), names, strict=False))
    seats = len(simulation.settle(kit, match).roles)
    return replace(match, personas=(*match.personas, *named)[:seats])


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


def _at_levels(match: Match, given: Sequence[str]) -> Match:
    for level in given:
        if "=" not in level:
            match = replace(match, level=level)
    pairs = _pairs("--level", "LEVEL, SIDE=LEVEL or N=LEVEL", (item for item in given if "=" in item))
    sides = {name: level for name, level in pairs.items() if not name.isdecimal()}
    seats = {int(name): level for name, level in pairs.items() if name.isdecimal()}
    return replace(match, side_levels=sides, seat_levels=seats)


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
    if standings.questions:
        console.print(f"Asked of a model: {standings.questions:,}; left to rules: {standings.fallbacks:,}")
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
