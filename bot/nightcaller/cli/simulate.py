"""`nightcaller simulate`: the arena."""

import json as jsonlib
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.console import Console
from rich.table import Table

from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.agents.personas import personas
from nightcaller.cli.brain_flags import BrainFlags, find_own_brains, lacks_a_model, model_brain_in
from nightcaller.cli.brain_flags import Repeated as Repeated
from nightcaller.cli.config import GameConfig, read_config
from nightcaller.cli.progress import progress_bar
from nightcaller.cli.report import open_judge
from nightcaller.engine import Setup
from nightcaller.engine.rules import card_choices, possible_winners
from nightcaller.errors import UserError
from nightcaller.host.kit import Kit
from nightcaller.host.requests.house_rules import read_rules
from nightcaller.kits import kit_for
from nightcaller.llm import Models, open_models
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.reports import simulation
from nightcaller.reports.arena import Rate, Standings
from nightcaller.reports.conduct import BUDGETS, Halted, fallback_warning
from nightcaller.reports.folder import OVERVIEW, as_finished, write_reports
from nightcaller.reports.matches import check_brains
from nightcaller.reports.simulation import DEFAULT_BRAIN, Match, Played
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode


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
    time_limit: float = TIME_LIMIT,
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
    time_limit
        The seconds that a module:Class may take for one call.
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
    find_own_brains()
    options = read_rules(kit.narrator, ",".join(rule))
    match = Match(board, players, language, options, stop_on=(*BUDGETS, "quota"))
    match = BrainFlags(brain, village, wolves, side, seat, level, persona, time_limit).seated_at(match)
    if config:
        match = _configured(kit, match, read_config(config))
    setup = simulation.settle(kit, match)
    check_brains(kit, match)
    if warning := kit.narrator.board_warning(Words(language), setup):
        print(plain(warning), file=sys.stderr)
    standings = Standings(possible_winners(kit.rules, setup.roles))
    run = _Run(standings)
    results = run.counted(simulation.simulate(kit, match, games, seed, jobs, _models(match)), games)
    if report:
        write_reports(map(as_finished, results), report, language, open_judge() if judge else None)
        print(f"Reports written. Open {(report / OVERVIEW).resolve()}", file=sys.stderr)
    else:
        for _ in results:
            pass
    if json:
        about = {"board": setup.board, "seed": seed, "version": version("nightcaller")}
        print(jsonlib.dumps(standings.to_data() | about, ensure_ascii=False))
    else:
        _show(standings, setup)
    _warn_of_fallbacks(standings)
    if run.halted:
        raise UserError(f"Stopped after {standings.games:,} of {games:,} games. {run.halted}")


class _Run:
    def __init__(self, standings: Standings) -> None:
        self.standings = standings
        self.halted: Halted | None = None

    def counted(self, games: Iterable[Played], total: int) -> Iterator[Played]:
        """A halt ends the games, and is kept for when those that were finished have been reported."""
        try:
            with progress_bar(total) as advance:
                for played in games:
                    self.standings.add(played)
                    advance()
                    yield played
        except Halted as halted:
            if not self.standings.games:
                raise
            self.halted = halted


def _configured(kit: Kit, match: Match, config: GameConfig) -> Match:
    """Flags win over the file."""
    if match.players is None and not (match.board and kit.rules.board_size(match.board)):
        match = replace(match, players=config.player_count)
    if config.vocabulary and kit.rules.deck(match.language) and not card_choices(kit.rules, match.options):
        match = replace(match, deck=config.vocabulary)
        unknown = [card for card in match.deck if not kit.ai.knows(card, match.language)]
        if unknown and not match.brains.issubset(MODEL_BRAINS):
            print(
                f"Without a model, AI seats lack a word in {len(unknown)} of the {len(match.deck)} pairs "
                f"in --language {match.language}, such as {' / '.join(unknown[0])}. "
                "Their clues for those are vague.",
                file=sys.stderr,
            )
    taken = {persona.name.casefold() for persona in match.personas}
    names = [name for name in config.player_names if name.casefold() not in taken]
    named = (replace(one, name=name) for one, name in zip(personas(match.language), names, strict=False))
    seats = len(simulation.settle(kit, match).roles)
    return replace(match, personas=(*match.personas, *named)[:seats])


def _models(match: Match) -> Models | None:
    brain = model_brain_in(match)
    models = open_models(on_alert=lambda *alert: None) if brain else None
    if brain and models is None:
        raise lacks_a_model(brain)
    return models


def _warn_of_fallbacks(standings: Standings) -> None:
    for name, conduct in sorted(standings.conduct.items()):
        if conduct.fallbacks:
            print(fallback_warning(name, conduct.to_data()), file=sys.stderr)


def _show(standings: Standings, setup: Setup) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"Board {setup.board}, {len(setup.roles)} seats, games: {standings.games:,}")
    console.print(_table("Side", standings.sides))
    console.print(_table("Role", dict(sorted(standings.roles.items()))))
    if len(standings.conduct) > 1 or any(conduct.fallbacks for conduct in standings.conduct.values()):
        rows = sorted(standings.players.items())
        rates = {f"{name} as {side}": rate for (name, side), rate in rows}
        fallbacks = [standings.conduct[name].fallback_rate for (name, _), _ in rows]
        console.print(_table("Brain", rates, fallbacks))
    if standings.questions:
        console.print(
            f"Asked of a model: {standings.questions:,}; left to a fallback: {standings.fallbacks:,}"
        )
    if standings.refused:
        console.print(f"Answers that the rules refused and replaced by the default: {standings.refused:,}")


def _table(title: str, rates: Mapping[str, Rate], fallbacks: Sequence[float] = ()) -> Table:
    table = Table(title)
    for column in ("Games", "Wins", "Rate", "95% interval"):
        table.add_column(column, justify="right")
    if any(fallbacks):
        table.add_column("Fallbacks", justify="right")
    for row, (name, rate) in enumerate(rates.items()):
        low, high = rate.interval
        cells = [f"{rate.games:,}", f"{rate.wins:,.0f}", f"{rate.share:.1%}", f"{low:.1%} to {high:.1%}"]
        if any(fallbacks):
            cells.append(f"{fallbacks[row]:.1%}")
        table.add_row(name, *cells)
    return table
