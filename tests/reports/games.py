"""Finished games for the reports' tests: short ones written out, and whole ones that AI seats played."""

from dataclasses import replace
from functools import cache
from itertools import count

from nightcaller.engine import AFTER_GAME, EVERYONE, Event
from nightcaller.kits import kit_for
from nightcaller.reports.folder import as_finished
from nightcaller.reports.simulation import Match, simulate
from nightcaller.store.archive import FinishedGame
from nightcaller.store.games import Change, GameRow, Person, commit

SERVER = 7
NINE = ("werewolf",) * 3 + ("seer",) + ("villager",) * 5
WOLF, SEER, VILLAGER = 1, 4, 5
_numbers = count(1)


def written(winner, people=None, events=(), *, roles=NINE, game="werewolf", board="auto", brain="rules"):
    """A game with AI seats wherever `people` has nobody."""
    number, sides = next(_numbers), [kit_for(game).rules.role_sides[role] for role in roles]
    winners = [seat for seat, side in enumerate(sides, 1) if side == winner]
    log = [
        Event("started", EVERYONE, 0, {"game": game, "board": board, "roles": list(roles), "options": {}}),
        Event("deal", AFTER_GAME, 0, {"roles": list(roles), "sides": sides}),
        *events,
        Event("ended", EVERYONE, events[-1].round if events else 1, {"winner": winner, "winners": winners}),
    ]
    seated = [
        (people or {}).get(seat, Person(f"AI {seat}", None, brain)) for seat in range(1, len(roles) + 1)
    ]
    return FinishedGame(f"g{number}", game, "en", seated, log, SERVER, 1_700_000_000 + number)


def tally(round, ballots, ballot="exile"):
    data = {"ballot": ballot, "runoff": False, "ballots": [list(b) for b in ballots.items()], "totals": []}
    return Event("tally", EVERYONE, round, data)


def believed(round, seat, beliefs, reasons=(), prompt="exile", choice="pass"):
    held = {str(other): p for other, p in beliefs.items()}
    data = {"seat": seat, "prompt": prompt, "choice": choice, "reasons": list(reasons), "beliefs": held}
    return Event("reasoned", AFTER_GAME, round, data)


def said(round, seat, text, room="table"):
    audience = EVERYONE if room == "table" else (seat,)
    return Event("said", audience, round, {"id": None, "seat": seat, "room": room}, text)


@cache
def played(game, language):
    players, options = (9, {"sheriff": "on"}) if game == "werewolf" else (7, {"blank": "on"})
    [one] = simulate(kit_for(game), Match(players=players, language=language, options=options), 1, seed=1)
    return replace(as_finished(one), id=f"{game}-{language}", server=SERVER, ended=1_700_000_000)


async def keep(database, *games, status="finished"):
    for game in games:
        row = GameRow(game.id, game.game, game.server, 1, game.language, status, None, None, game.ended)
        await commit(database, Change(row, events=game.log, people=game.people))
