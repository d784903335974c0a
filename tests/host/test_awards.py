"""Achievements at the table, in `stats`, and under `forget-me`."""

from nightcaller.narration.words import Words
from nightcaller.reports import standings
from nightcaller.store import achievements, archive
from tests.host.harness import SERVER, people, run
from tests.host.test_further_roles import Cast
from tests.host.test_guessing import exile

CALLERS = people(4)


async def civilians_win(club):
    """Returns the table's cast and what the channel was told."""
    since = len(club.said())
    cast = Cast(club, await club.game(CALLERS, "undercover", players=4), CALLERS)
    await exile(cast, cast.seat("undercover"))
    await standings.settle(club.services.database, None)
    return cast, club.said()[since:]


def test_they_are_announced_once_shown_in_stats_and_forgotten():
    async def scene(club):
        database = club.services.database
        cast, said = await civilians_win(club)
        winner, loser = cast.who("civilian"), cast.who("undercover")
        [row] = [row for row in said.splitlines() if "Open and Shut" in row]
        assert winner.name in row
        assert loser.name not in row
        stats = await standings.stats_text(database, Words("zh"), "undercover", SERVER, winner.user, "")
        assert "成就 3/11" in stats
        assert "🥇 开门红" in stats
        await club.restart()
        _, said = await civilians_win(club)
        assert "Pull Up a Chair" not in said
        await archive.forget(database, winner.user)
        assert await achievements.earned(database, "undercover", SERVER, winner.user) == set()
        assert await achievements.earned(database, "undercover", SERVER, loser.user)

    run(scene)


def test_totals_count_the_games_before():
    async def scene(club):
        casts = [(await civilians_win(club))[0] for _ in range(3)]
        for caller in CALLERS:
            won_all = all(cast.who("undercover") != caller for cast in casts)
            earned = await achievements.earned(club.services.database, "undercover", SERVER, caller.user)
            assert ("hat_trick" in earned) == won_all

    run(scene)


def test_a_kicked_player_earns_nothing_and_the_kicker_no_win():
    async def scene(club):
        cast = Cast(club, await club.game(people(5), "undercover", players=5), people(5))
        await club.handler.kick(CALLERS[0], CALLERS[1].user)
        await exile(cast, cast.seat("undercover"))
        kicker, kicked = [
            await achievements.earned(club.services.database, "undercover", SERVER, caller.user)
            for caller in CALLERS[:2]
        ]
        assert cast.who("undercover") != CALLERS[0]
        assert (kicker, kicked) == ({"first_game"}, set())

    run(scene)
