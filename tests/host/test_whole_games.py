import pytest

from nightcaller.games.werewolf import WEREWOLF
from nightcaller.host.session.record import Status
from nightcaller.store import archive, games
from tests.host.harness import ANN, BEN, CAT, people, run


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


@pytest.mark.parametrize("language", ["en", "zh"])
def test_people_can_play_every_role(language, caplog):
    roles = sorted(set(WEREWOLF.role_sides) - {"werewolf", "villager"})

    async def scene(club):
        for first in range(5):
            board = ", ".join(["wolf", *roles[first::5], "3 villagers"])
            callers = people(WEREWOLF.board_size(board))
            table = await club.game(callers, options={"max_rounds": "3"}, board=board, language=language)
            for caller in callers:
                assert club.handler.role(caller).controls
            await club.play_out(table)
            assert table.session.status is Status.FINISHED

    run(scene)
    assert not caplog.records


def test_a_seat_that_changes_side_is_told_and_its_card_follows():
    async def scene(club):
        callers = people(7)
        table = await club.game(callers, board="wolf, wild child, 5 villagers")
        [child], [wolf] = (club.holding(table, callers, role) for role in ("wild_child", "werewolf"))
        model = table.session.seat_of(club.holding(table, callers, "villager")[0].user)
        await club.handler.relay(table, child.user, f"model {model}")
        await club.play_until(table, lambda stage: stage.kind == "night", lambda prompt: None)
        await club.answer(table, wolf, f"attack:{model}")
        await club.play_until(table, lambda stage: stage.kind == "talk", lambda prompt: None)
        assert "Your role has changed" in club.told(child)
        assert child.name in [m.text for m in club.whispers(wolf) if not m.text.startswith("-# ")][-1]
        card = club.handler.role(child).text
        assert all(part in card for part in ("**Werewolf**", "win with the wolves", wolf.name, "Wild Child"))
        assert "changed" not in club.said()

    run(scene)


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
