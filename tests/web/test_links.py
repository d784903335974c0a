"""A Discord game's link, from the deal until long after the end."""

import asyncio
from dataclasses import replace
from itertools import pairwise

from nightcaller.engine import DONE
from nightcaller.host.updates import moves
from nightcaller.store import archive, removals, solo
from nightcaller.web import broadcast
from nightcaller.web.broadcast import Broadcast, beats_of
from tests.host.harness import ANN, BEN, SERVER, holding_the_clock, run
from tests.web import sites
from tests.web.sites import Viewer, beside, frames_in, link_in

DAY = 24 * 3600


async def fetch(site, path, **request):
    await asyncio.sleep(0.1)  # Nobody can wait in line while the clock is held.
    return await holding_the_clock(sites.fetch)(site, path, **request)


def beats_in(viewer):
    return [html for kind, html in frames_in(viewer.text) if kind == "beat"]


def test_a_link_survives_a_restart_becomes_the_replay_and_forgets(tmp_path):
    async def scene(club):
        async with beside(club, tmp_path) as site:
            table = await club.game([ANN, BEN], players=6)
            link = link_in(club)
            await club.play_until(table, lambda stage: stage.kind == "talk")
            await club.handler.overhear(table, ANN.user, "my cat is called Biscuit")
            before = Viewer(site, f"{link}events", club.now)
            await asyncio.sleep(1)
            assert "Biscuit" in before.text and "truth" not in before.text
            forged = link[:-2] + ("a" if link[-2] != "a" else "b") + "/"
            for wrong in (forged, f"watch/{table.session.id}/", "watch/%E7%8B%BC-/events"):
                assert (await fetch(site, wrong))[0] == 404
            # The operator may be playing too.
            assert link in (await fetch(site, ""))[1]
            for path in ("", "replay", "report.json"):
                assert (await fetch(site, f"games/{table.session.id}/{path}"))[0] == 404
        await club.restart()
        async with beside(club, tmp_path) as site:
            [table], has = club.host.tables.values(), len(beats_in(before))
            whole, rest = (Viewer(site, f"{link}events?has={n}", club.now) for n in (0, has))
            await club.play_out(table)
            await asyncio.sleep(1)
            assert beats_in(before) + beats_in(rest) == beats_in(whole)
            assert frames_in(whole.text)[-1] == ("end", "finished")
            assert "Werewolf" in beats_in(whole)[-1] and "🔮" not in whole.text
            status, replay = await fetch(site, link)
            assert status == 200 and "Biscuit" in replay and ">Ann<" in replay and "🔮" in replay

            await archive.forget(club.services.database, ANN.user)
            _, replay = await fetch(site, f"{link}replay")
            assert "Biscuit" not in replay and ">Ann<" not in replay and ">Ben<" in replay
            assert frames_in((await fetch(site, f"{link}events"))[1]) == [("end", "finished")]
            club.epoch += 8 * DAY
            assert (await fetch(site, link))[0] == 404
            club.epoch -= 8 * DAY
            await removals.erase(club.services.database, SERVER)
            assert (await fetch(site, link))[0] == 404

    run(scene, tmp_path / "bot.db")


def test_a_stopped_game_shows_no_roles_and_a_game_in_a_dm_has_no_link(tmp_path):
    async def scene(club):
        async with beside(club, tmp_path, url="https://example.org/wolves", secret="x" * 16) as site:
            table = await club.game([ANN], players=6)
            assert "<https://example.org/wolves/watch/" in club.said()
            viewer = Viewer(site, f"{link_in(club)}events", club.now)
            await asyncio.sleep(1)
            await table.submit(lambda draft: moves.stop(draft, "host"))
            await asyncio.sleep(1)
            assert frames_in(viewer.text)[-1] == ("end", "stopped") and 'class=\\"role' not in viewer.text
            assert (await fetch(site, link_in(club)))[0] == 410

            in_dm = replace(BEN, server=solo.server_of(BEN.user), channel=77)
            table = await club.handler.start(in_dm, "werewolf")
            await club.settle()
            assert "begins" in club.said(77) and "watch" not in club.said(77)
            path = club.services.watch_link(table.session.id).partition("wolves/")[2]
            assert (await fetch(site, path))[0] == 404
            _, home = await fetch(site, "", headers={"Authorization": f"Bearer {'x' * 16}"})
            assert "Finished games" in home and table.session.id not in home

    run(scene, tmp_path / "bot.db")


def test_viewers_are_limited_and_one_who_leaves_makes_room(tmp_path):
    async def scene(club):
        async with beside(club, tmp_path, most_viewers=2) as site:
            await club.game([ANN], players=6)

            async def come():
                viewer = Viewer(site, f"{link_in(club)}events", club.now)
                await asyncio.sleep(0.5)
                return viewer

            first, second, third = [await come() for _ in range(3)]
            assert beats_in(first) and beats_in(second) and frames_in(third.text) == [("full", "")]
            first.leave()
            await club.settle()
            assert beats_in(await come())

    run(scene, tmp_path / "bot.db")


def test_a_crowd_is_let_in_one_by_one(tmp_path):
    async def scene(club):
        async with beside(club, tmp_path) as site:
            await club.game([ANN], players=6)
            crowd = [Viewer(site, link_in(club), club.now) for _ in range(20)]
            await asyncio.sleep(1)
            moments = sorted(viewer.received[0][0] for viewer in crowd)
            assert all(later - earlier > 0.004 for earlier, later in pairwise(moments))

    run(scene, tmp_path / "bot.db")


def test_a_viewer_who_stops_reading_delays_nobody_and_is_dropped():
    def moments(with_a_stuck_viewer):
        async def scene(club):
            table, received = await club.game([ANN], players=6), []
            show = Broadcast(beats_of(table.session, secrets=False))

            async def read(content):
                received.append((round(club.now() - club.epoch, 1), content))

            if with_a_stuck_viewer:
                stuck = asyncio.create_task(show.send(lambda content: asyncio.Event().wait()))
            tasks = [asyncio.create_task(work) for work in (show.follow(table), show.send(read))]
            await club.play_until(table, lambda stage: stage.kind == "exile", lambda p: p.default or DONE)
            await asyncio.sleep(broadcast.PATIENCE_SECONDS)
            if with_a_stuck_viewer:
                assert isinstance(stuck.exception(), TimeoutError)
            for task in tasks:
                task.cancel()
            return received

        return run(scene)

    undisturbed, disturbed = moments(False), moments(True)
    assert len(undisturbed) > 5
    assert [content for _, content in disturbed] == [content for _, content in undisturbed]
    assert all(abs(a[0] - b[0]) < 0.11 for a, b in zip(disturbed, undisturbed, strict=True))
