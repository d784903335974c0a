"""Cards for the games that need them: a server's own or the built-in ones, none twice until all are used."""

import asyncio

from nightcaller.engine import Card, Refusal
from nightcaller.host.services import Services
from nightcaller.host.sitting import Sitting
from nightcaller.store import servers
from nightcaller.store.database import Write

MOST_OWN_CARDS = 10_000
MOST_FILE_BYTES = 2**20
"""A bigger attachment is refused without being downloaded."""


async def note_own_cards(services: Services, sitting: Sitting) -> None:
    """Let a new lobby know whether the server has cards, and whether AI seats can play them unaided."""
    cards = await servers.own_cards(services.database, sitting.server, sitting.game)
    minds = services.kits[sitting.game].minds
    sitting.own_cards = len(cards)
    sitting.own_cards_known = all(minds.knows(card, sitting.language) for card in cards)


async def fresh_cards(services: Services, sitting: Sitting) -> tuple[list[Card], list[Write]]:
    """The cards that this channel has not seen; if there are none, all, and the write that starts anew."""
    database = services.database
    own = sitting.own_cards and sitting.use_own_cards
    deck = await servers.own_cards(database, sitting.server, sitting.game) if own else []
    deck = deck or list(services.kits[sitting.game].rules.deck(sitting.language))
    seen = await servers.seen_cards(database, sitting.channel, sitting.game) if deck else set()
    if fresh := [card for card in deck if card not in seen]:
        return fresh, []
    return deck, [servers.unsee_cards(sitting.channel, sitting.game, deck)]


def _sides(card: Card) -> frozenset[str]:
    return frozenset(word.casefold() for word in card)


async def import_cards(
    services: Services, server: int, game: str, content: bytes, filename: str
) -> tuple[int, int]:
    """Add a file's cards, all or none. Returns how many were new, and how many the server now has."""
    cards = await asyncio.to_thread(services.kits[game].rules.read_deck, content, filename)
    had = {_sides(card) for card in await servers.own_cards(services.database, server, game)}
    new = [card for card in cards if _sides(card) not in had]
    if len(had) + len(new) > MOST_OWN_CARDS:
        raise Refusal("too-many-cards", most=MOST_OWN_CARDS)
    await servers.add_cards(services.database, server, game, new)
    return len(new), len(had) + len(new)


async def remove_cards(services: Services, server: int, game: str, word: str | None) -> int:
    """Remove the cards that hold a word, or with None all of them."""
    cards = await servers.own_cards(services.database, server, game)
    doomed = [card for card in cards if word is None or word.strip().casefold() in _sides(card)]
    if not doomed:
        raise Refusal("no-such-card")
    await servers.remove_cards(services.database, server, game, doomed)
    return len(doomed)
