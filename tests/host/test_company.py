"""Kicking a player, the ping for the next lobby, and a newcomer's tips."""

import asyncio
from dataclasses import replace

import pytest

from nightcaller.engine import Form, Refusal
from nightcaller.host.requests import pings
from nightcaller.host.requests.buttons import press
from nightcaller.host.session.record import Status
from nightcaller.narration.words import Words
from nightcaller.reports.standings import settle
from nightcaller.store import archive, standings
from tests.host.harness import ANN, BEN, CAT, CHANNEL, SERVER, people, run

TIP = "🔰"


async def refused(code, request):
    with pytest.raises(Refusal, match=code):
        await request


def test_the_host_kicks_a_player_out_of_the_lobby_for_good():
    async def scene(club):
        table = await club.lobby([BEN, CAT, ANN])
        await refused("host-only", club.handler.kick(CAT, BEN.user))
        await refused("kick-self", club.handler.kick(BEN, BEN.user))
        await club.handler.kick(BEN, CAT.user)
        await refused("kick-stranger", club.handler.kick(BEN, CAT.user))
        await club.restart()
        table = club.handler.table(CAT)
        await refused("kicked", press(club.handler, CAT, f"{table.session.id}:join"))
        await club.handler.kick(ANN, BEN.user)
        assert (table.session.host, list(table.session.humans().values())) == (ANN.user, [ANN.user])

    run(scene)


def test_a_kick_looks_the_same_for_every_role_and_shuts_the_player_out():
    async def scene(club, number):
        callers = people(5)
        table = await club.game(callers, board="2 wolves, seer, witch, 1 villager")
        await club.play_until(table, lambda stage: stage.kind == "witch", lambda prompt: prompt.default)
        host, kicked = callers[0], callers[number]
        seat, began, since = table.session.seat_of(kicked.user), club.now(), len(club.sent)
        await club.handler.kick(host, kicked.user)
        for verb in ("seat", "back", "notebook", "room:team"):
            await refused("kicked", press(club.handler, kicked, f"{table.session.id}:{verb}"))
        await club.play_until(table, lambda stage: stage.kind != "witch", lambda prompt: None)
        assert not [sent for _, _, sent in club.sent[since:] if sent.user == kicked.user]
        notice = club.sent[since][2].message.text.replace(table.read().words.seat(seat), "X")
        return table.state.seat(seat).role, notice, round(club.now() - began)

    seen = [run(lambda club, number=number: scene(club, number)) for number in range(1, 5)]
    assert len({role for role, _, _ in seen}) >= 3
    assert len({(notice, seconds) for _, notice, seconds in seen}) == 1


def test_an_early_kick_costs_its_target_nothing_earns_the_host_nothing_and_excuses_no_leaver():
    async def scene(club):
        outcomes = set()
        while outcomes != {"won", "lost"}:
            table = await club.game([ANN, BEN, CAT], "undercover", players=5)
            await club.handler.leave(CAT)
            for caller in (BEN, CAT):
                await club.handler.kick(ANN, caller.user)
            await club.play_out(table)
            await settle(club.services.database, None)
            ann, ben, cat = [
                await standings.latest_results(club.services.database, "undercover", SERVER, caller.user, 1)
                for caller in (ANN, BEN, CAT)
            ]
            assert ben == [] and cat[0].game_id == table.session.id
            assert (ann[0].change is None) == (ann[0].outcome != "lost")
            outcomes |= {ann[0].outcome} - {"drew"}

    run(scene)


def test_a_kick_once_voting_has_begun_spares_no_loss_and_denies_no_win():
    async def scene(club):
        changes = {}
        while not {"won", "lost"} <= changes.keys():
            table = await club.game([ANN, BEN], "undercover", players=5)
            await club.play_until(table, lambda stage: stage.form is Form.BALLOT)
            await club.handler.kick(ANN, BEN.user)
            await club.play_out(table)
            await settle(club.services.database, None)
            [ben] = await standings.latest_results(club.services.database, "undercover", SERVER, BEN.user, 1)
            assert ben.game_id == table.session.id
            changes[ben.outcome] = ben.change
        assert changes["lost"] < 0 < changes["won"]

    run(scene)


def test_an_admin_who_kicks_the_last_player_ends_the_game():
    async def scene(club):
        table = await club.game([BEN], players=6)
        await club.handler.kick(ANN, BEN.user)
        assert table.session.status is Status.STOPPED

    run(scene)


def pinged(club):
    return [user for message in club.posts() if "🔔 You asked" in message.text for user in message.ping]


def test_a_ping_comes_once_after_its_own_lobby_and_only_to_those_who_still_want_it():
    async def scene(club):
        stale, *crowd = people(65)[4:]
        await pings.switch(club.host, stale, "werewolf")
        club.epoch += 8 * 24 * 3600
        for caller in (ANN, BEN, BEN, CAT, *crowd):
            await pings.switch(club.host, caller, "werewolf")
        await archive.forget(club.services.database, CAT.user)
        await club.lobby([replace(ANN, channel=CHANNEL + 1)])
        await club.lobby([ANN], "undercover")
        await club.handler.stop(ANN)
        await club.restart()
        assert pinged(club) == []
        for _ in range(2):
            before = len(club.posts())
            await club.lobby([ANN])
            assert club.posts()[before].controls
            await club.handler.stop(ANN)
            assert sorted(pinged(club)) == [caller.user for caller in crowd]
        assert await club.services.database.read("SELECT * FROM lobby_pings") == []

    run(scene)


@pytest.mark.parametrize(("game", "language"), [("werewolf", "en"), ("undercover", "zh")])
def test_a_newcomer_gets_each_tip_once_in_private_until_they_are_forgotten(game, language):
    def tips(club):
        return [line for line in club.told(ANN).splitlines() if TIP in line]

    async def scene(club):
        for is_first in (True, False):
            table = await club.game([ANN], game, players=6, language=language)
            await club.play_until(table, lambda stage: stage.form is Form.BALLOT)
            assert (TIP in club.handler.role(ANN).text) == is_first
            await asyncio.sleep(1)
            await club.handler.stop(ANN)
            await club.restart()
        assert len(tips(club)) == len(set(tips(club))) >= 4
        assert Words(language)("tip-ballot") in club.told(ANN)
        assert TIP not in club.said()
        # Only the tips for public stages are messages of their own.
        assert 0 < sum(message.text.startswith(f"-# {TIP}") for message in club.whispers(ANN)) <= 4
        await archive.forget(club.services.database, ANN.user)
        await club.game([ANN], game, players=6, language=language)
        assert tips(club).count(tips(club)[0]) == 2

    run(scene)
