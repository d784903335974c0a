"""Counts finished games into each server's standings, and words them for players."""

import asyncio
import logging
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from weakref import WeakKeyDictionary

from nightcaller.agents.records import level_of
from nightcaller.engine import DRAW
from nightcaller.errors import UserError
from nightcaller.host.session.record import Chair, Session, Status
from nightcaller.narration.achievements import showcase
from nightcaller.narration.markup import escape
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words
from nightcaller.reports import ratings
from nightcaller.reports.facts import CONCEDED, Facts, conceded, facts_of, hunting_votes
from nightcaller.reports.files import OVERALL, write_report
from nightcaller.reports.metrics import Overall, Report, game_report
from nightcaller.reports.ratings import Skill
from nightcaller.store import achievements
from nightcaller.store import standings as store
from nightcaller.store.archive import FinishedGame
from nightcaller.store.database import Database, StoreError
from nightcaller.store.games import find_game
from nightcaller.store.standings import Result, Standing

ROWS = 10
LONGEST_NAME = 32

log = logging.getLogger(__name__)
_settling: WeakKeyDictionary[Database, asyncio.Lock] = WeakKeyDictionary()


async def settle(database: Database, report_folder: Path | None) -> None:
    """Count every game that is over and not yet counted, oldest first, and write its report.

    Raises `StoreError` if the database fails; the games that are left are counted by the next call.
    """
    async with _settling.setdefault(database, asyncio.Lock()):
        while game_id := await store.next_unsettled(database):
            try:
                await _settle_one(database, game_id, report_folder)
            except StoreError:
                raise
            except Exception:
                log.exception("Game %s cannot be counted in the standings", game_id)
                await store.pass_over(database, game_id)
        # Also when nothing was new: a crash may have come between the last count and this file.
        if report_folder and (totals := await store.read_totals(database)):
            await asyncio.to_thread(lambda: _publish(report_folder, OVERALL, Overall(totals).report()))


async def _settle_one(database: Database, game_id: str, folder: Path | None) -> None:
    row = await find_game(database, game_id)
    if row is None:
        return  # It was played in a DM, and its player has just been forgotten.
    game = await store.read_as_left(database, row)
    standings = {}
    for seat, person in enumerate(game.people, 1):
        if person.user is not None:
            known = await store.read_standing(database, game.game, game.server, person.user)
            standings[seat] = known or Standing(person.user, person.name)
    seats = range(1, len(game.people) + 1)
    skills = {seat: _skill(standings.get(seat), level_of(game.log, seat)) for seat in seats}
    overall = Overall(await store.read_totals(database))

    def work_out() -> dict[int, Result]:
        chairs = dict(enumerate(Session.load(row.sitting).chairs, 1)) if row.sitting and standings else {}
        if row.status == Status.STOPPED:
            # Or a player could save their rating by walking out of a lost game, or by stopping it.
            quitters = [seat for seat, chair in chairs.items() if chair.gave_up and seat in standings]
            return {s: _score(game, conceded(game, s), skills, s, standings[s], chairs[s]) for s in quitters}
        overall.add(game)
        # Before the count, since writing it again after a crash does no harm.
        if folder:
            _publish(folder, game.id, game_report(game))
        results = {}
        for seat, standing in standings.items():
            chair = chairs.get(seat, Chair(standing.user, standing.name))
            if not chair.excused:
                results[seat] = _score(game, facts_of(game), skills, seat, standing, chair)
        return results

    players = [(standings[seat], result) for seat, result in (await asyncio.to_thread(work_out)).items()]
    await store.count_game(database, game.id, game.game, game.server, players, overall.stored)


def _publish(folder: Path, name: str, report: Report) -> None:
    try:
        write_report(folder, name, report)
    except UserError as error:
        log.warning("%s `nightcaller report` writes the missing reports.", error)


def _skill(standing: Standing | None, level: str) -> Skill:
    if standing is None:
        return ratings.AI_AT_LEVEL[level]
    return Skill(standing.mu, standing.sigma) if standing.rated else ratings.NEWCOMER


def _score(
    game: FinishedGame,
    facts: Facts,
    skills: Mapping[int, Skill],
    seat: int,
    standing: Standing,
    chair: Chair,
) -> Result:
    """Add a game to the standing of the human in a seat."""
    person, role, won = game.people[seat - 1], facts.roles[seat], seat in facts.winners
    games, wins = standing.roles.get(role, (0, 0))
    standing.name, standing.roles[role] = person.name, [games + 1, wins + won]
    by_ai = {event.round for event in game.log if event.kind == "reasoned" and event.data["seat"] == seat}
    hits = [hit for voter, round, hit in hunting_votes(game) if voter == seat and round not in by_ai]
    standing.votes += len(hits)
    standing.hits += sum(hits)
    change, substituted = None, person.brain is not None
    # Leaving must not pay: a substitute's loss is the player's, and its win is not.
    # Nor must kicking an opponent. Whoever was kicked did not choose to leave.
    has_left = substituted and not chair.keeps_result
    is_unearned = won and (has_left or chair.has_kicked)
    if ratings.is_rated(game, facts) and not is_unearned:
        skill = ratings.rate(skills, facts.winners)[seat]
        standing.mu, standing.sigma, standing.rating = *skill, skill.rating
        standing.rated += 1
        change = skill.rating - skills[seat].rating
    if facts.winner == CONCEDED:
        return Result(game.ended, game.id, role, "quit", False, change)
    outcome = "won" if won else "drew" if facts.winner == DRAW else "lost"
    return Result(game.ended, game.id, role, outcome, substituted, change)


def _name(name: str) -> Worded:
    return Worded(escape(name[:LONGEST_NAME]))


def _record(games: int, wins: int) -> dict[str, int]:
    return {"games": games, "wins": wins, "percent": round(100 * wins / games)}


async def stats_text(database: Database, words: Words, game: str, server: int, user: int, name: str) -> str:
    """A player's games, wins by role, vote accuracy and rating."""
    about = {"name": _name(name), "title": words(f"{game}-title")}
    standing = await store.read_standing(database, game, server, user)
    if standing is None:
        return words("stats-none", game=game, **about)
    rating = words("stats-unrated")
    if standing.rated:
        rank = await store.rank_of(database, game, server, standing.rating)
        rating = words("stats-rating", rating=str(standing.rating), rank=rank, rated=standing.rated)
    votes = standing.votes and words(f"{game}-stats-votes", **_record(standing.votes, standing.hits))
    earned = await achievements.earned(database, game, server, user)
    by_use = sorted(standing.roles.items(), key=lambda item: -item[1][0])
    return lines(
        [
            words("stats-title", **about),
            rating,
            words("stats-games", **_record(standing.games, standing.wins)),
            votes or None,
            *(words("stats-role", role=role, **_record(*record)) for role, record in by_use),
            words("stats-levels") if standing.rated else None,
            showcase(words, game, earned, standing.games),
        ]
    )


async def leaderboard_text(database: Database, words: Words, game: str, server: int) -> str:
    title = words(f"{game}-title")
    leaders = await store.leaders(database, game, server, ROWS)
    if not leaders:
        return lines([words("leaderboard-none", title=title, game=game), words("stats-what-is-rated")])
    rows = (
        words(
            "leaderboard-row",
            rank=1 + sum(other.rating > standing.rating for other in leaders),
            name=_name(standing.name),
            rating=str(standing.rating),
            **_record(standing.games, standing.wins),
        )
        for standing in leaders
    )
    return lines(
        [words("leaderboard-title", title=title), *rows, words("stats-what-is-rated"), words("stats-levels")]
    )


async def history_text(database: Database, words: Words, game: str, server: int, user: int) -> str:
    """A player's latest games, with the ids that `nightcaller replay` takes."""
    title = words(f"{game}-title")
    results = await store.latest_results(database, game, server, user, ROWS)
    if not results:
        return words("history-none", title=title, game=game)
    rows = (
        words(
            "history-row",
            outcome=result.outcome,
            role=result.role,
            substituted=bool(result.substituted),
            change=None if result.change is None else Worded(f"{result.change:+}"),
            day=datetime.fromtimestamp(result.ended, UTC).date().isoformat(),
            id=Worded(result.game_id),
        )
        for result in results
    )
    return lines([words("history-title", title=title), *rows, words("history-replay")])
