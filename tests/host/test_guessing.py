"""The guesses of the dead and of onlookers."""

from dataclasses import replace

import pytest

from nightcaller.engine import Refusal
from nightcaller.host.messages import Menu
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.store import archive, games
from tests.host.harness import CHANNEL, SERVER, people, run
from tests.host.test_further_roles import Cast

ZOE = Caller(900, "Zoe", SERVER, CHANNEL)


async def guess(cast, caller, seat=None):
    return await press(cast.club.handler, caller, f"{cast.table.session.id}:guess", seat and f"guess:{seat}")


def offered(screen):
    menus = [control for control in screen.controls if isinstance(control, Menu)]
    return {int(value.partition(":")[2]) for menu in menus for value, _ in menu.options}


async def exile(cast, seat):
    await cast.skip_to("exile")
    step = cast.table.state.stage.id
    await cast.club.play_until(cast.table, lambda stage: stage.id != step, lambda prompt: f"vote:{seat}")
    await cast.skip_to("night")


def play(script):
    async def scene(club):
        cast = await Cast.seated(club, "2 wolves, seer, guard, 3 villagers", 7, options={"victory": "all"})
        wolves = [seat.number for seat in cast.table.state.seats if seat.role == "werewolf"]
        await script(club, cast, wolves)

    run(scene)


def test_an_onlooker_guesses_unseen_and_is_scored_at_the_end():
    async def script(club, cast, wolves):
        zoe, sent, events = replace(ZOE, name="**Zoe** @everyone"), len(club.sent), len(cast.table.log)
        for seat in (cast.seat("seer"), cast.seat("seer"), wolves[0], cast.seat("guard")):
            await guess(cast, zoe, seat)
        with pytest.raises(Refusal, match="guess-full"):
            await guess(cast, zoe, wolves[1])
        await club.settle()
        assert (len(club.sent), len(cast.table.log)) == (sent, events)
        await club.restart()
        cast.table = club.host.tables[cast.table.session.id]
        for wolf in wolves:
            await exile(cast, wolf)
        assert "👀 \\*\\*Zoe\\*\\* @\u200beveryone: **1 of 2**" in club.said()
        await archive.forget(club.services.database, zoe.user)
        assert (await games.find_game(club.services.database, cast.table.session.id)).sitting is None

    play(script)


def test_nobody_scores_with_what_they_know():
    async def script(club, cast, wolves):
        seer, seat = cast.who("seer"), cast.seat("seer")
        with pytest.raises(Refusal, match="guess-while-playing"):
            await guess(cast, seer)
        await club.answer(cast.table, seer, f"check:{wolves[0]}")
        await guess(cast, ZOE, seat)
        await exile(cast, seat)
        screen = await club.press(seer, next(m for m in club.whispers(seer) if "are out" in m.text), "Guess")
        assert offered(screen) == set(cast.table.state.living()) - {wolves[0]}
        assert "up to 1 " in screen.text
        for caller, target in ((seer, wolves[0]), (ZOE, seat)):
            with pytest.raises(Refusal, match="guess-closed"):
                await guess(cast, caller, target)
        await exile(cast, wolves[0])
        assert offered(await guess(cast, cast.who("werewolf"))) == set()

    play(script)


def test_guessing_ends_when_the_roles_are_shown():
    async def scene(club):
        [ann] = people(1)
        cast = Cast(club, await club.game([ann], players=9, options={"mercy": "off"}), [ann])
        await cast.table.submit(lambda draft: setattr(draft.session, "aftergame", "watch"))
        with pytest.raises(Refusal, match="guess-too-late"):
            await guess(cast, ZOE, 1)

    run(scene)


def test_the_undercover_is_guessed_too():
    async def scene(club):
        callers = people(4)
        cast = Cast(club, await club.game(callers, "undercover", players=4, language="zh"), callers)
        await guess(cast, ZOE, cast.seat("undercover"))
        await exile(cast, cast.seat("undercover"))
        assert "👀 Zoe：**1 中 1**" in club.said()

    run(scene)
