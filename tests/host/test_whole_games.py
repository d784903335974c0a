import pytest

from nightcaller.host.session.record import Status
from nightcaller.store import archive, games
from tests.host.harness import ANN, BEN, CAT, run


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("game", "start", "options"),
    [
        ("werewolf", {"board": "starter-4"}, {"reveal": "on", "discussion": "voice"}),
        ("werewolf", {"board": "guard-9"}, {}),
        ("werewolf", {"board": "wolf-king-12"}, {}),
        ("undercover", {"players": 7}, {"blank": "on"}),
    ],
)
def test_a_game_is_played_to_its_end_and_stored(game, start, options, language, caplog):
    async def scene(club):
        table = await club.game([ANN, BEN, CAT], game, options, language=language, **start)
        await club.play_out(table)
        database = club.services.database
        assert table.session.status is Status.FINISHED
        assert (await archive.read_finished(database, table.session.id)).log == table.log
        assert await games.outbox(database) == []
        assert club.posts()[-1].replay
        assert club.host.tables == {}

    run(scene)
    assert not caplog.records


def test_one_prompt_human_finishes_a_six_seat_game_in_under_ten_minutes():
    async def scene(club):
        began = club.now()
        await club.play_out(await club.game([ANN], board="classic-6"), think=3)
        return club.now() - began

    assert max(run(scene, seed=seed) for seed in range(5)) < 600


def test_a_table_that_never_answers_still_ends():
    async def scene(club):
        table = await club.game([ANN, BEN], board="standard-9")
        await club.play_out(table, choose=lambda prompt: None)
        assert table.session.status is Status.FINISHED

    run(scene)
