"""Cards for the games that need them: a server's own or the built-in ones, none twice until all are used."""

import asyncio

from nightcaller._renamed import formerly
from nightcaller.engine import Card, Refusal
from nightcaller.engine.decks import Deck, LeftOut
from nightcaller.engine.rules import card_choices
from nightcaller.host.services import Services
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session
from nightcaller.narration.decks import knowledge_note, reading_notes
from nightcaller.narration.words import Words
from nightcaller.store import servers
from nightcaller.store.database import Write
from nightcaller.userfiles import MEGABYTE

MOST_OWN_CARDS = 10_000
MOST_FILE_BYTES = MEGABYTE
"""A bigger attachment is refused without being downloaded."""
MOST_ROWS_QUOTED = 12
"""Further rows that were left out are named by their numbers, so that the answer stays short."""


@formerly(session="sitting")
async def note_own_cards(services: Services, session: Session) -> None:
    """Let a new lobby know whether the server has cards, and whether AI seats can play them unaided."""
    cards = await servers.own_cards(services.database, session.server, session.game)
    ai = services.kits[session.game].ai
    session.own_cards = len(cards)
    session.own_cards_known = all(ai.knows(card, session.language) for card in cards)


@formerly(session="sitting")
async def fresh_cards(services: Services, session: Session) -> tuple[list[Card], list[Write]]:
    """The cards that this channel has not seen; if there are none, all, and the write that starts anew."""
    database = services.database
    rules = services.kits[session.game].rules
    own = session.plays_own_cards(rules)
    deck = await servers.own_cards(database, session.server, session.game) if own else []
    deck = deck or list(rules.deck(session.language, session.options))
    seen = await servers.seen_cards(database, session.channel, session.game) if deck else set()
    if fresh := [card for card in deck if card not in seen]:
        return fresh, []
    return deck, [servers.unsee_cards(session.channel, session.game, deck)]


def switch_deck(draft: Draft) -> None:
    """From the server's own cards to the built-in ones, or back. Its own have no themes."""
    session, rules = draft.session, draft.kit.rules
    session.use_own_cards = not session.plays_own_cards(rules)
    if session.use_own_cards:
        chosen = card_choices(rules, session.options)
        session.options = {name: value for name, value in session.options.items() if name not in chosen}


def _sides(card: Card) -> frozenset[str]:
    return frozenset(word.casefold() for word in card)


async def import_cards(
    services: Services, server: int, game: str, content: bytes, filename: str
) -> tuple[int, int]:
    """Add a file's cards, all or none. Returns how many were new, and how many the server now has."""
    _, new, total = await _import(services, server, game, content, filename)
    return new, total


async def import_and_report(
    services: Services, server: int, game: str, content: bytes, filename: str, words: Words
) -> str:
    """As `import_cards`, but returns the answer for the user, which names every row that was left out."""
    deck, new, total = await _import(services, server, game, content, filename)
    notes = reading_notes(words, deck, MOST_ROWS_QUOTED)
    known = await asyncio.to_thread(knowledge_note, words, deck, services.kits[game].ai.knows)
    return "\n".join([words("words-imported", new=new, total=total), *notes, known])


async def _import(
    services: Services, server: int, game: str, content: bytes, filename: str
) -> tuple[Deck, int, int]:
    cards = await asyncio.to_thread(services.kits[game].rules.read_deck, content, filename)
    deck = cards if isinstance(cards, Deck) else Deck(cards)
    had = {_sides(card) for card in await servers.own_cards(services.database, server, game)}
    new = []
    for place, card in enumerate(deck, 1):
        if _sides(card) in had:
            deck.left_out.append(LeftOut(deck.lines.get(card, place), "already-here", " | ".join(card)))
        else:
            new.append(card)
    if len(had) + len(new) > MOST_OWN_CARDS:
        raise Refusal("too-many-cards", most=MOST_OWN_CARDS)
    await servers.add_cards(services.database, server, game, new)
    return deck, len(new), len(had) + len(new)


async def remove_cards(services: Services, server: int, game: str, word: str | None) -> int:
    """Remove the cards that hold a word, or with None all of them."""
    cards = await servers.own_cards(services.database, server, game)
    doomed = [card for card in cards if word is None or word.strip().casefold() in _sides(card)]
    if not doomed:
        raise Refusal("no-such-card")
    await servers.remove_cards(services.database, server, game, doomed)
    return len(doomed)
