import asyncio
import json
import logging
from dataclasses import replace

import pytest

from nightcaller.agents.records import played_at
from nightcaller.host.updates import moves
from nightcaller.narration.words import Words
from nightcaller.reports.metrics import overall_report
from nightcaller.reports.standings import history_text, leaderboard_text, settle, stats_text
from nightcaller.store import standings as store
from nightcaller.store.archive import forget
from nightcaller.store.database import StoreError, open_database
from nightcaller.store.games import Person
from tests.host import harness
from tests.reports.games import SEER, SERVER, VILLAGER, WOLF, believed, keep, tally, written

ANN, BO = Person("Ann", 1), Person("Bo", 2)
EN = Words("en")


@pytest.fixture
async def database():
    async with open_database(None) as opened:
        yield opened


async def after(database, *games, user=1, game="werewolf"):
    await keep(database, *games)
    await settle(database, None)
    return await store.read_standing(database, game, SERVER, user)


async def texts(database, words=EN, game="werewolf", server=SERVER, name="Ann"):
    return (
        await stats_text(database, words, game, server, 1, name),
        await leaderboard_text(database, words, game, server),
        await history_text(database, words, game, server, 1),
    )


async def test_a_player_sees_games_roles_votes_and_rating(database):
    votes = [
        tally(1, {SEER: 9}, "sheriff"),
        tally(1, {SEER: WOLF}),
        tally(2, {SEER: 9}),
        tally(3, {SEER: None}),
    ]
    first = written("village", {SEER: ANN, WOLF: BO}, votes)
    second = written("village", {WOLF: ANN, SEER: BO}, [tally(1, {WOLF: 2})])
    standing = await after(database, first, second, written("village", {SEER: ANN}))
    stats, board, history = await texts(database)
    assert f"Rating **{standing.rating}**, number 1 on this server, after 3 rated games" in stats
    assert "Won **2** of 3 (67%)" in stats
    assert "hit a wolf: **1** of 2 (50%)" in stats
    assert "Seer: won 2 of 2" in stats and "Werewolf: won 0 of 1" in stats
    assert board.index("🥇 **Ann**") < board.index("🥈 **Bo**")
    assert history.index(f"`{second.id}`") < history.index(f"`{first.id}`")
    assert "Lost as **Werewolf** · -" in history and "Won as **Seer** · +" in history


@pytest.mark.parametrize("seat", [SEER, WOLF])
@pytest.mark.parametrize("winner", ["village", "wolves"])
async def test_a_lower_level_earns_less_for_a_win_and_costs_more_for_a_loss(database, seat, winner):
    ratings = []
    for user, level in enumerate(("gentle", "regular", "expert"), 1):
        record = played_at(1, dict.fromkeys(range(1, 10), level))
        game = written(winner, {seat: Person("Ann", user)}, record)
        ratings.append((await after(database, game, user=user)).rating)
    assert ratings[0] < ratings[1] < ratings[2]
    stats, board, _ = await texts(database)
    assert "earns less" in stats and "earns less" in board


async def test_servers_and_games_are_kept_apart_and_live_games_do_not_show(database):
    await keep(database, written("village", {SEER: BO}), status="live")
    await after(database, written("village", {SEER: ANN}))
    assert await store.read_standing(database, "werewolf", SERVER, BO.user) is None
    for elsewhere in ({"server": SERVER + 1}, {"game": "undercover"}):
        assert all("yet" in text for text in await texts(database, **elsewhere))


async def test_a_game_counts_once_however_often_and_however_interrupted(database, tmp_path):
    games = [written("village", {SEER: ANN}) for _ in range(6)]
    await keep(database, *games)
    for turns in range(0, 300, 15):
        interrupted = asyncio.create_task(settle(database, tmp_path))
        for _ in range(turns):
            await asyncio.sleep(0)
        interrupted.cancel()
    await asyncio.gather(*(settle(database, tmp_path) for _ in range(3)))
    standing = await store.read_standing(database, "werewolf", SERVER, 1)
    assert (standing.games, standing.rated) == (6, 6)
    assert json.loads((tmp_path / "overall.json").read_bytes()) == overall_report(games)
    assert {path.stem for path in tmp_path.iterdir()} == {"overall", *(game.id for game in games)}


async def test_a_failed_write_counts_nothing_and_the_next_call_catches_up(database):
    await keep(database, written("village", {SEER: ANN}))
    await database.read("CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'no'); END")
    with pytest.raises(StoreError):
        await settle(database, None)
    assert await store.read_standing(database, "werewolf", SERVER, 1) is None
    await database.read("DROP TRIGGER fail")
    assert (await after(database)).games == 1


async def test_a_bad_game_or_folder_blocks_nothing(database, tmp_path, caplog):
    bad = written("village", {SEER: ANN})
    await keep(database, replace(bad, log=bad.log[:1]), written("village", {SEER: ANN}))
    (tmp_path / "file").touch()
    await settle(database, tmp_path / "file")
    assert (await after(database)).games == 1
    assert [bad.id in r.getMessage() for r in caplog.records if r.levelno == logging.ERROR] == [True]
    assert "it is a file" in caplog.text


async def test_someone_forgotten_while_their_game_is_counted_stays_forgotten(database, monkeypatch):
    count_game = store.count_game

    async def forgetting_first(*arguments):
        await forget(database, ANN.user)
        await count_game(*arguments)

    monkeypatch.setattr(store, "count_game", forgetting_first)
    assert await after(database, written("village", {SEER: ANN, WOLF: BO})) is None
    _, board, history = await texts(database)
    assert "Bo" in board and "Ann" not in board and "yet" in history


@pytest.mark.parametrize(
    ("game", "roles", "small", "large"),
    [
        ("werewolf", ("werewolf",) * 3 + ("villager",) * 6, "wolves", "village"),
        ("undercover", ("undercover",) + ("civilian",) * 5, "undercover", "civilians"),
    ],
)
async def test_a_win_and_a_loss_weigh_the_same_on_either_side(database, game, roles, small, large):
    for server, winner in enumerate((small, large)):
        humans = {seat: Person("P", seat) for seat in range(1, len(roles) + 1)}
        await keep(database, replace(written(winner, humans, roles=roles, game=game), server=server))
    await settle(database, None)
    moves = [(await store.read_standing(database, game, s, user)).mu - 25 for s in (0, 1) for user in (1, 6)]
    assert moves[0] > 0.5
    assert moves == pytest.approx([moves[0], -moves[0], -moves[0], moves[0]])


async def test_winning_half_the_time_beside_ais_rates_alike_on_either_side(database):
    games = [
        written(side, {seat: person})
        for side, seat, person in [
            ("wolves", WOLF, ANN),
            ("village", WOLF, ANN),
            ("village", SEER, BO),
            ("wolves", SEER, BO),
        ]
        * 15
    ]
    wolf, villager = await after(database, *games), await after(database, user=BO.user)
    assert abs(wolf.mu - 25) < 1 and abs(villager.mu - 25) < 1
    assert abs(wolf.rating - villager.rating) < 40


@pytest.mark.parametrize(
    "easy",
    [
        *({"brain": brain} for brain in ("random", "forgetful", "follower", "scorer", "mine:Brain")),
        {"people": {SEER: ANN, WOLF: Person("Easy", None, "random")}},
        {"board": "custom"},
        {"roles": ("werewolf",) + ("villager",) * 11},
    ],
)
async def test_easy_wins_count_as_games_but_earn_no_rating(database, easy):
    earned = (await after(database, written("wolves", {SEER: ANN}))).rating
    farmed = await after(database, *(written("village", **{"people": {SEER: ANN}} | easy) for _ in range(3)))
    assert (farmed.wins, farmed.rated, farmed.rating) == (3, 1, earned)
    assert (await texts(database))[2].count("not rated") == 3


async def test_each_win_against_the_same_ais_earns_less(database):
    await after(database, *(written("village", {SEER: ANN}) for _ in range(30)))
    latest, *_, first = await store.latest_results(database, "werewolf", SERVER, 1, 30)
    assert 0 <= latest.change < first.change / 10


@pytest.mark.parametrize("substitute", ["rules", "random"])
async def test_leaving_neither_protects_a_rating_nor_earns_one(database, substitute):
    left = replace(ANN, brain=substitute)
    leaver = await after(database, written("wolves", {SEER: left, VILLAGER: BO}))
    assert leaver.rating == (await after(database, user=BO.user)).rating < 1000
    votes = [tally(1, {SEER: 9}), believed(2, SEER, {}), tally(2, {SEER: WOLF})]
    carried = await after(database, written("village", {SEER: left}, votes))
    assert (carried.rating, carried.votes, carried.hits) == (leaver.rating, 1, 0)
    assert (await texts(database))[2].count("finished by an AI") == 2


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
@pytest.mark.parametrize("way_out", ["leave", "stop"])
def test_whoever_gives_a_game_up_loses_it_and_it_counts_for_nobody_else(game, way_out):
    async def scene(club):
        database, user = club.services.database, harness.ANN.user
        await club.handler.start(harness.BEN, game)
        await club.handler.as_host(harness.BEN, lambda draft: moves.stop(draft, "host"))
        table = await club.game([harness.ANN, harness.BEN], game, players=6)
        await table.submit(lambda draft: moves.stop(draft, "host"))
        table = await club.game([harness.ANN], game, players=6)
        await getattr(club.handler, way_out)(harness.ANN)
        await settle(database, None)
        [standing] = await store.leaders(database, game, harness.SERVER, 9)
        assert (standing.user, standing.games, standing.wins) == (user, 1, 0) and standing.rating < 1000
        history = await history_text(database, EN, game, harness.SERVER, user)
        assert "Gave up" in history and table.session.id not in history
        assert await store.read_totals(database) == {}
        assert await database.read("SELECT DISTINCT settled FROM games") == [(1,)]

    harness.run(scene)


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_a_hosted_game_is_rated_and_reported(game, tmp_path):
    async def scene(club):
        table = await club.game([harness.ANN], game, players=6)
        await club.play_out(table)
        await settle(club.services.database, tmp_path)
        [standing] = await store.leaders(club.services.database, game, harness.SERVER, 9)
        report = json.loads((tmp_path / f"{table.session.id}.json").read_bytes())
        [own] = [seat for seat in report["seats"] if seat["brain"] is None]
        assert standing.roles == {own["role"]: [1, own["won"]]}
        assert (standing.rating > 1000) == own["won"]

    harness.run(scene)


async def test_a_draw_is_a_game_without_a_rating(database):
    standing = await after(database, written("draw", {SEER: ANN}))
    stats, _, history = await texts(database)
    assert (standing.games, standing.wins) == (1, 0)
    assert "No rating yet" in stats and "Drew" in history


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_messages_fit_and_names_stay_text(database, language):
    name = "@everyone<@1>" + "*_" * 100
    roles = ("werewolf", "wolf_king", "white_wolf_king", "seer", "witch", "hunter", "guard", "idiot")
    roles += ("villager",) * 4
    for turn in range(12):
        people = {(user + turn) % 12 + 1: Person(name, user) for user in range(1, 13)}
        await after(database, written("village", people, roles=roles))
    for text in await texts(database, Words(language), name=name):
        assert len(text) < 1900 and text.count("\n") >= 10
        assert "@everyone" not in text and "<@1>" not in text and "*_*" not in text


async def test_the_work_does_not_grow_with_the_stored_games(database):
    """Counted in SQLite's own instructions, which do not vary as time does."""

    async def work_with(first, last):
        ids = [(f"old{n}", n) for n in range(first, last)]
        await database.write(
            (
                f"INSERT INTO games VALUES (?, 'werewolf', {SERVER}, 1, 'en', 'finished', NULL, NULL, ?, 1)",
                ids,
            ),
            (f"INSERT INTO results VALUES (1, {SERVER}, 'werewolf', ?2, ?1, 'seer', 'won', 0, 5)", ids),
            ("INSERT INTO people VALUES (?, ?, 1, 'Ann', NULL)", ids),
        )
        await keep(database, written("village", {SEER: ANN}))
        steps = []
        await database._connection.set_progress_handler(lambda: steps.append(1), 1)
        await settle(database, None)
        await texts(database)
        await database._connection.set_progress_handler(None, 1)
        return len(steps)

    await after(database, written("village", {SEER: ANN}))
    assert await work_with(0, 2_000) * 1.05 > await work_with(2_000, 20_000) > 0
