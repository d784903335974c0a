import asyncio
import struct
import zlib

import pytest

from nightcaller.art import PERSON, Card, Place, Seating
from nightcaller.art.emblems import emblem_names
from nightcaller_cogs import easel as easel_module
from nightcaller_cogs.easel import Easel

TABLE = Seating((Place(PERSON),) * 6)


@pytest.fixture
def easel():
    easel = Easel()
    yield easel
    easel.close()


def chunks_of(png):
    at, kinds = 8, []
    while at < len(png):
        (length,) = struct.unpack_from(">I", png, at)
        chunk = png[at + 4 : at + 8 + length]
        assert struct.unpack_from(">I", png, at + 8 + length) == (zlib.crc32(chunk),)
        kinds.append(chunk[:4])
        at += 12 + length
    return kinds


async def test_cards_are_of_one_size_and_after_the_first_none_is_waited_for(easel):
    await easel.draw(Card("villager"), 60)
    cards = [await easel.draw(Card(name), patience=0) for name in emblem_names()]
    assert len(set(cards)) == len(cards)
    assert len({len(card) for card in cards}) == 1
    assert all(chunks_of(card)[-2:] == [b"paDd", b"IEND"] for card in cards)


async def test_a_picture_that_cannot_be_drawn_costs_no_other(easel, caplog):
    first = await easel.draw(TABLE, 60)
    assert await easel.draw(Seating((Place("no such face"),) * 6), 60) is None
    assert "could not be drawn" in caplog.text
    easel.close()
    assert await easel.draw(TABLE, 60) == first


async def test_news_does_not_wait_behind_a_long_queue(easel, monkeypatch):
    monkeypatch.setattr(easel_module, "MOST_WAITING", 2)
    drawn = await asyncio.gather(*(easel.draw(TABLE, 60) for _ in range(4)))
    assert [png is not None for png in drawn] == [True, True, False, False]
