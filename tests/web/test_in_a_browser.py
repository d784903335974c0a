"""The live page in headless Chromium. A console message, a dialog or a request elsewhere fails a test."""

import re
import shutil
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from nightcaller.agents.brain import Persona
from nightcaller.host.services import Services
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.words import Words
from nightcaller.store.database import open_database
from nightcaller.web.options import WebOptions
from nightcaller.web.server import beside_the_bot
from tests.host.harness import ANN, BEN, Caller, Club
from tests.reports.test_pages import DESKTOP, HOSTILE, OFFLINE, PHONE
from tests.web.sites import Brake, alone, link_in

pytestmark = pytest.mark.asyncio(loop_scope="module")
HOSTILE_NAME = "<img src=x onerror=a()>"
HOSTILE_WORDS = ("<img src=x>", "</template>&amp;")
SECRET = "correct horse battery"
expect.set_options(timeout=30_000)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("no browser: put chromium on PATH to test the pages in one")
    async with async_playwright() as driver:
        yield await driver.chromium.launch(executable_path=program, args=OFFLINE.split())


@asynccontextmanager
async def tab(browser, site, path="", viewport=DESKTOP, **options):
    trouble = []
    context = await browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
    page = await context.new_page()
    # The browser itself remarks on a cut connection and on a refusal.
    page.on("console", lambda said: said.text.startswith("Failed to load") or trouble.append(said.text))
    for happening in ("pageerror", "dialog"):
        page.on(happening, lambda what: trouble.append(what))
    page.on("request", lambda request: request.url.startswith(site.address) or trouble.append(request))
    try:
        await page.goto(site.address + path)
        yield page
    finally:
        await context.close()
    assert not trouble


def cut_connections(site):
    for connection in site.runner.server.connections:
        if connection.transport:
            connection.transport.abort()


async def talk_on(page):
    return await page.locator("#talk .line:visible").all_text_contents()


async def is_sound(page):
    fits = await page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    return fits and await page.locator("img").count() == 0 and await page.locator("script").count() == 1


@pytest.mark.parametrize(
    ("game", "language", "viewport"), [("werewolf", "en", DESKTOP), ("undercover", "zh", PHONE)]
)
async def test_start_follow_reload_reconnect_and_replay(
    browser, tmp_path, monkeypatch, game, language, viewport
):
    words, brake = Words(language), Brake(monkeypatch, 14)
    async with (
        alone(tmp_path, personas=[Persona(HOSTILE_NAME, character=HOSTILE)]) as site,
        tab(browser, site, viewport=viewport, locale=language) as page,
    ):
        await page.check(f"[name=game][value={game}]")
        await page.select_option(f"[name={game}-players]", "6")
        if game == "undercover":
            await page.fill("textarea", ", ".join(HOSTILE_WORDS))
        await page.get_by_text(words("web-personas"), exact=True).click()
        await page.locator(f"[name=persona-{language}]").first.check()
        assert await is_sound(page)
        await page.click("#start")

        await brake.holding.wait()
        [table] = site.own.host.tables.values()
        await expect(page.locator(".speech").first).to_be_attached()
        await page.keyboard.press("End")
        await expect(page.locator("#status")).to_have_text(words("web-state-paused"))
        assert await page.locator(".truth:visible").count() == 0
        await page.keyboard.press("s")
        await expect(page.locator(".seats .role:visible")).to_have_count(6)
        await expect(page.locator(".matrix td:visible").last).to_have_text(re.compile(r"\d+"))
        if game == "undercover":
            assert set(await page.locator(".dealt").all_text_contents()) == set(HOSTILE_WORDS)
            await expect(page.locator(".doubt:visible").first).to_contain_text("%")
        so_far = await talk_on(page)
        await page.keyboard.press(",")
        await page.reload()
        await expect(page.locator(".speech").first).to_be_attached()
        await page.click("#line")
        await expect(page.locator("#talk .line:visible")).to_have_text(so_far)

        cut_connections(site)
        await expect(page.locator("#status")).to_have_text(words("web-state-lost"))
        brake.release()
        await page.select_option("#speed", "16")
        await page.click("#play")
        await expect(page.locator("#talk .line:visible").nth(len(so_far) + 1)).to_be_visible()
        await expect(page.locator("#menu option").last).to_contain_text(words("replay-end"))
        await page.keyboard.press("End")
        await expect(page.locator("#status")).to_have_text(words("web-state-finished"))
        spoken = [event.text for event in table.log if event.kind in ("said", "clue")]
        assert await page.locator(".speech p:visible").all_text_contents() == spoken
        assert HOSTILE_NAME in await page.locator("bdi").all_text_contents() and await is_sound(page)

        await page.get_by_text(words("web-open-replay")).click()
        await expect(page.locator("h1")).to_contain_text(words("replay-title", title=words(f"{game}-title")))
        assert await page.locator(".speech p").all_text_contents() == spoken and await is_sound(page)


async def test_a_discord_game_is_followed_by_its_link_and_the_rest_asks_for_the_secret(browser, tmp_path):
    options = WebOptions(tmp_path / "bot.db", 0, secret=SECRET, folder=tmp_path)
    mallory = Caller(103, HOSTILE_NAME, ANN.server, ANN.channel)
    async with open_database(options.database) as database:
        club = Club(Services(database, {game: kit_for(game) for game in GAMES}, seed=1))
        async with beside_the_bot(options, club.host) as site:
            table = await club.game([ANN, BEN, mallory], "undercover", players=4)
            await table.until(lambda: table.running)
            async with tab(browser, site, link_in(club), PHONE) as page:
                await expect(page.locator("#status")).to_have_text("Live")
                assert await page.locator("#secrets, #minds, .role").count() == 0

                async def say(text):
                    await club.handler.overhear(table, mallory.user, text)
                    await expect(page.locator(".speech p").last).to_have_text(text)

                await say(f"{HOSTILE}\n\nevent: end\ndata: 1 {'W' * 200}")
                await expect(page.locator(".speech p").last).to_be_visible()
                assert await is_sound(page)
                await page.click("#play")
                await say("while you were away")
                await expect(page.locator(".speech p").last).to_be_hidden()
                await page.keyboard.press("End")
                await say("and now live again")
                await expect(page.locator(".speech p").last).to_be_visible()

                await page.goto(site.address)
                await page.keyboard.type(f"{SECRET}\n")
                await expect(page.locator("#playing")).to_contain_text("on Discord")
                assert await is_sound(page)
        await club.host.close()
