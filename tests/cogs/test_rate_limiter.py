import asyncio

import pytest

from nightcaller.host.delivery.outbox import Outbox
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.services import Services
from nightcaller_cogs.rate_limiter import RateLimiter, Urgency
from tests.host.harness import SkippingLoop


def run(scene):
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        return runner.run(scene())


async def granted(limiter, urgency, delivery=None):
    await limiter.turn(urgency, delivery)
    return asyncio.get_running_loop().time()


def ask(limiter, urgency, number):
    return asyncio.gather(*(granted(limiter, urgency) for _ in range(number)))


@pytest.mark.parametrize("limit", [2, 50, 1200])
def test_no_second_reaches_the_limit_and_most_of_it_is_used(limit):
    async def scene():
        limiter = RateLimiter(limit)
        kinds = await asyncio.gather(*(ask(limiter, urgency, limit) for urgency in Urgency))
        assert limiter.requests == 3 * limit
        return sorted(at for times in kinds for at in times)

    times = run(scene)
    assert all(later - earlier >= 1 for earlier, later in zip(times, times[limit - 1 :], strict=False))
    assert times[-1] < 6


def test_news_does_not_wait_for_a_flood_of_chatter():
    async def scene():
        limiter, loop = RateLimiter(), asyncio.get_running_loop()
        flood = ask(limiter, Urgency.CHATTER, 500)
        for _ in range(100):
            await asyncio.sleep(0.1)
            assert loop.time() == await granted(limiter, Urgency.NEWS)
        assert not flood.done()
        await flood
        return limiter.readings()

    readings = run(scene)
    assert readings["nightcaller_news_requests_total"] == 100
    assert readings["nightcaller_news_longest_wait_seconds"] == 0
    assert readings["nightcaller_chatter_longest_wait_seconds"] > 10


def test_when_all_must_wait_the_most_urgent_go_first():
    async def scene():
        limiter = RateLimiter()
        return await asyncio.gather(*(ask(limiter, urgency, 100) for urgency in reversed(Urgency)))

    chatter, upkeep, news = run(scene)
    assert all(times == sorted(times) for times in (chatter, upkeep, news))
    assert news[-1] <= min(at for at in upkeep if at)
    assert upkeep[-1] <= min(at for at in chatter if at)


def test_a_request_that_was_given_up_spends_no_turn():
    async def scene():
        limiter = RateLimiter()
        await ask(limiter, Urgency.NEWS, 45)
        abandoned = ask(limiter, Urgency.NEWS, 200)
        await asyncio.sleep(0.5)
        abandoned.cancel()
        await asyncio.gather(abandoned, return_exceptions=True)
        assert await granted(limiter, Urgency.NEWS) < 1.1
        assert limiter.requests == 46

    run(scene)


class PacedPost:
    """The real outbox and limiter, with a transport that notes when each delivery went."""

    def __init__(self):
        self.outbox = Outbox(Services(database=None, kits={}), self, self)
        self.limiter, self.sent = RateLimiter(holds_up_news=self.outbox.holds_up_news), {}

    def post(self, channel, text, speaker=None):
        message = Message(text, speaker=speaker)
        self.outbox.take([Delivery(DeliveryKind.POST, message, id=self.outbox.next_id(), channel=channel)])

    async def deliver(self, delivery, doubtful):
        urgency = Urgency.CHATTER if delivery.message.speaker else Urgency.NEWS
        self.sent[delivery.message.text] = await granted(self.limiter, urgency, delivery)

    def prepare(self, delivery):
        return delivery

    async def posted(self, delivery, message):
        return True


def test_a_ballot_behind_its_own_tables_line_does_not_wait_for_other_tables():
    async def scene():
        post = PacedPost()
        for channel in range(300):
            post.post(channel, f"line {channel}", speaker="Mara")
        await asyncio.sleep(0.2)
        post.post(299, "ballot")
        await asyncio.sleep(20)
        return post.sent

    sent = run(scene)
    assert sent["line 299"] <= sent["ballot"] < 0.3
    assert sent["line 298"] > 8


def test_it_is_busy_after_a_long_flood_but_not_after_a_burst_or_a_rest():
    async def scene():
        limiter, busy = RateLimiter(), []
        for requests in (200, 2000):
            await ask(limiter, Urgency.NEWS, requests)
            busy.append(limiter.is_busy())
        await asyncio.sleep(30)
        return [*busy, limiter.is_busy()]

    assert run(scene) == [False, True, False]
