"""Plays games through the real bot on the Discord stand-in, and photographs one player's screen."""

import argparse
import asyncio
import shutil
import tempfile
from html import escape
from pathlib import Path

from playwright.async_api import async_playwright

from nightcaller.art import COLOURS, Card, card_svg
from nightcaller.art.emblems import emblem_names
from nightcaller.narration.words import Words
from scripts.rendering.page import page
from tests.e2e.director import Director, studio
from tests.e2e.players import is_status
from tests.e2e.recording import with_first_deadline
from tests.e2e.test_games_undercover import Clues

WIDTHS = {"phone": (390, 4), "desktop": (820, 2)}
"""Each screen's width, and how many of it stand side by side on a sheet."""
SHEET_HEIGHT = 1100
NAMES = {"en": ["Mara", "Tom"], "zh": ["小雨", "阿杰"]}
GAMES = {
    "werewolf-en": (Director, "en", 7, {"board": "standard-9"}),
    "werewolf-zh": (Director, "zh", 10, {"board": "standard-12"}),
    "undercover-en": (Clues, "en", 4, {"players": 6}),
    "undercover-zh": (Clues, "zh", 6, {"players": 8}),
    "nine-zh": (Director, "zh", 7, {"board": "standard-9"}),
    "large-en": (Director, "en", 16, {"players": 18}),
    "large-zh": (Director, "zh", 16, {"players": 18}),
}


async def play(name, seed):
    """The host's screen. Deadlines are shown as they were while they ran."""
    kind, language, ai, start = GAMES[name]
    with tempfile.TemporaryDirectory() as folder:
        async with studio(Path(folder), seed) as (_, channel):
            director = kind(channel, NAMES[language], language)
            await director.open(ai=ai, **start)
            lobby = director.lobby.snapshot()
            await director.play()
    messages = [_as_seen(message) for message in director.host.messages]
    return [lobby if each.id == lobby.id else each for each in messages], director.host, language


def _as_seen(message):
    is_settled = message.as_posted.components and not message.components
    return message if is_settled else with_first_deadline(message)


def highlights(played):
    """Three phones: a card and a dawn, a vote in Chinese, and an end."""

    def around(name, mark, before, after):
        messages = [each for each in played[name][0] if each.channel.guild and not each.ephemeral]
        at = next(n for n, each in enumerate(messages) if mark in each.text)
        return messages[at - before : at + after + 1]

    card = next(each for each in played["werewolf-en"][0] if "🎭" in each.text).snapshot()
    card.embeds, card.components = card.embeds[:1], []
    end = around("werewolf-en", "🏆", 0, 0)[0].snapshot()
    end.embeds = [embed for embed in end.embeds if embed["description"].startswith("🏆")]
    end.content, end.files = "", [end.attached(end.embeds[0]["image"]["url"])]
    exile = around("werewolf-zh", "🚪", 2, 1)
    screens = [
        ("werewolf-en", [card, *around("werewolf-en", "☀️", 0, 1)]),
        ("werewolf-zh", [each for each in exile if not each.options]),
        ("werewolf-en", [end]),
    ]
    return _side_by_side(played, screens)


def status_messages(played):
    """A phone for each game, with its longest."""
    screens = []
    for name, (messages, _, _) in played.items():
        screens.append((name, [max(filter(is_status, messages), key=lambda each: len(each.text))]))
    return _side_by_side(played, screens)


def _side_by_side(played, screens):
    frames = "".join(
        f'<iframe srcdoc="{escape(page(messages, *played[name][1:]))}"></iframe>'
        for name, messages in screens
    )
    style = "body { margin: 0; display: flex; gap: 6px; background: #1e1f22 } "
    style += "iframe { flex: 1; height: 100vh; border: 0 }"
    return f'<!doctype html><meta charset="utf-8"><style>{style}</style>{frames}'


def cards(language):
    words = Words(language)
    figures = ""
    for name in emblem_names():
        label = words.role(name) if words.has(f"role-{name}") else name
        figures += f"<figure>{card_svg(Card(name))}<figcaption>{escape(label)}</figcaption></figure>"
    style = (
        f"body {{ margin: 12px; display: grid; grid-template-columns: repeat(9, 1fr); gap: 10px; "
        f"background: {COLOURS['ink']}; color: {COLOURS['cream']}; font: 12px sans-serif }} "
        "figure { margin: 0; text-align: center }"
    )
    return f'<!doctype html><meta charset="utf-8"><style>{style}</style>{figures}'


async def photograph(browser, html, stem, width, columns):
    """Sheets on which the screen runs on from one column to the next."""
    tab = await browser.new_page(viewport={"width": width, "height": SHEET_HEIGHT})
    await tab.set_content(html)
    screens = -(-await tab.evaluate("document.body.offsetHeight") // SHEET_HEIGHT)
    # The width stays that of one screen, so that its styles hold.
    await tab.add_style_tag(
        content=f"html {{ background: #313338 }} body {{ height: {SHEET_HEIGHT}px; padding: 0; "
        f"columns: {width}px; column-gap: 0; column-fill: auto }} .message {{ break-inside: avoid }}"
    )
    screens = max(screens, await tab.evaluate("document.documentElement.scrollWidth") // width)
    for sheet, first in enumerate(range(0, screens, columns), 1):
        clip = {"x": first * width, "y": 0, "width": columns * width, "height": SHEET_HEIGHT}
        await tab.screenshot(path=f"{stem}-{sheet}.png", clip=clip, full_page=True)
    await tab.close()


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", nargs="*", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = await browser.new_page(viewport={"width": 900, "height": 100})
        for language in NAMES:
            await tab.set_content(cards(language))
            await tab.screenshot(path=options.folder / f"cards-{language}.jpg", full_page=True, quality=85)
        played = {}
        for name in options.games:
            played[name] = await play(name, options.seed)
            html = page(*played[name])
            (options.folder / f"{name}.html").write_text(html, encoding="utf-8")
            for screen, (width, columns) in WIDTHS.items():
                await photograph(browser, html, options.folder / f"{name}-{screen}", width, columns)
        await tab.set_viewport_size({"width": len(played) * (WIDTHS["phone"][0] + 6) - 6, "height": 740})
        await tab.set_content(status_messages(played))
        await tab.screenshot(path=options.folder / "status.png")
        if {"werewolf-en", "werewolf-zh"} <= played.keys():
            await tab.set_viewport_size({"width": 1182, "height": 740})
            await tab.set_content(highlights(played))
            await tab.screenshot(path=options.folder / "discord.jpg", quality=85)
        await browser.close()


asyncio.run(main())
