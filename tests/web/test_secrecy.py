"""What a viewer of a Discord game gets, and when, is the same whatever the hidden roles are.

The games are those of `test_wait_times`: the same public game under several deals, on the real host. The
viewers read the real server over loopback, on the clock that skips every wait.
"""

import asyncio

import pytest

from nightcaller.engine import all_of
from nightcaller.engine.facts import Deal
from nightcaller.web import broadcast
from tests.host import harness
from tests.host import test_wait_times as scripted
from tests.web.sites import Viewer, beside, link_in

# The blank never speaks first, which everyone knows, so it keeps its seat.
UNDERCOVER_DEALS = [
    "civilian civilian civilian civilian undercover blank",
    "undercover civilian civilian civilian civilian blank",
]
IN_THE_NIGHT = 3


def watched(table, deal, folder):
    """By viewer, each piece that it got, and how long after the deal."""
    viewers = {}

    async def come_and_watch(club, site):
        while "📺" not in club.said():
            await asyncio.sleep(0.25)
        link, began = link_in(club), club.now()

        def now():
            return club.now() - began

        viewers["from the start"] = Viewer(site, f"{link}events", now)
        await asyncio.sleep(IN_THE_NIGHT)
        for path in ("", "events", "events?has=2", "events?has=5000", "replay"):
            viewers[f"late, at /{path}"] = Viewer(site, link + path, now)

    def run_with_viewers(scene, **settings):
        async def with_the_page(club):
            async with beside(club, folder) as site:
                coming = asyncio.create_task(come_and_watch(club, site))
                await scene(club)
                await coming
                await asyncio.sleep(1)
                return {name: list(viewer.received) for name, viewer in viewers.items()}

        return harness.run(with_the_page, **settings)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scripted, "run", run_with_viewers)
        # So that there are signs of life in every secret stage.
        patch.setattr(broadcast, "SIGN_OF_LIFE_SECONDS", 1.37)
        return scripted.observe(table, deal, "rules", None)


def content(pieces):
    return [piece for _, piece in pieces if piece != broadcast.frame("alive")]


def moments(pieces):
    """Of every piece, the signs of life included."""
    return [moment for moment, _ in pieces]


def check(table, deals, folder):
    first, *others = (watched(table, deal, folder) for deal in deals)
    for other in others:
        for name, pieces in first.items():
            assert content(other[name]) == content(pieces), "the bytes tell a role"
            assert moments(other[name]) == pytest.approx(moments(pieces), abs=0.02), "the timing tells a role"
    return {name: b"".join(piece for _, piece in pieces).decode() for name, pieces in first.items()}


@pytest.mark.parametrize("table", scripted.TABLES)
def test_a_viewer_gets_the_same_bytes_at_the_same_times_under_every_deal(table, tmp_path):
    seen = check(table, UNDERCOVER_DEALS if table == "undercover" else scripted.WEREWOLF_DEALS, tmp_path)
    for part in ("tally", "tea leaves", "Round 2", "event: alive"):
        assert part in seen["from the start"] and part in seen["late, at /events"]
    assert "GuestA" in seen["late, at /"]
    assert " 404 " in seen["late, at /replay"]


def test_the_check_fails_when_a_frame_counts_secret_events(tmp_path, monkeypatch):
    add = broadcast.Broadcast.add

    async def with_the_length_of_the_log(self, news, log):
        self._frames.append(f"id: {len(log)}\n\n".encode())
        await add(self, news, log)

    monkeypatch.setattr(broadcast.Broadcast, "add", with_the_length_of_the_log)
    with pytest.raises(AssertionError, match="the bytes tell a role"):
        check("free talk", scripted.WEREWOLF_DEALS[:2], tmp_path)


def test_the_check_fails_when_a_wait_goes_by_the_deal(tmp_path, monkeypatch):
    add = broadcast.Broadcast.add

    async def slower_for_a_late_wolf(self, news, log):
        for deal in all_of(news, Deal):
            await asyncio.sleep(0.03 * deal.roles.index("werewolf"))
        await add(self, news, log)

    monkeypatch.setattr(broadcast.Broadcast, "add", slower_for_a_late_wolf)
    with pytest.raises(AssertionError, match="the timing tells a role"):
        check("free talk", scripted.WEREWOLF_DEALS[:2], tmp_path)
