"""One ping when the next lobby opens, for those who ask.

It is for the channel where they ask, since the bot cannot tell which others they can see.
"""

from contextlib import suppress

from nightcaller.engine import Refusal
from nightcaller.host.host import Host
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.requests import server_settings
from nightcaller.host.requests.caller import Caller
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.table import Table
from nightcaller.store import pings
from nightcaller.store.database import StoreError

MENTIONS_A_MESSAGE = 50


async def switch(host: Host, caller: Caller, game: str) -> Message:
    """Ask for the ping, or take the wish back."""
    caller.require_server()
    database, now, words = host.services.database, host.services.now(), caller.words()
    if caller.user in await pings.waiting(database, caller.channel, game, now):
        await database.write(pings.remove(caller.channel, game, [caller.user]))
        return Message(words("notify-off"))
    caller.require_game_channel(game, await server_settings.load(database, caller.server))
    await database.write(pings.add(caller.server, caller.channel, game, caller.user, now))
    title = host.services.kits[game].narrator.say(words, "title")
    return Message(words("notify-on", title=title, game=game, days=pings.DAYS))


async def tell_of_lobby(table: Table) -> None:
    """The lobby is open whatever happens here. A ping that cannot be stored waits for the next one."""
    session, services = table.session, table.services
    with suppress(Refusal, StoreError):
        users = await pings.waiting(services.database, session.channel, session.game, services.now())
        seated = [user for user in users if session.seat_of(user)]
        others = [user for user in users if user not in seated]
        if seated:
            await services.database.write(pings.remove(session.channel, session.game, seated))
        if others:
            await table.submit(lambda draft: _ping(draft, others))


def _ping(draft: Draft, users: list[int]) -> None:
    session = draft.session
    if session.status is not Status.LOBBY:
        return
    text = draft.words("notify-lobby-open", title=draft.kit.narrator.say(draft.words, "title"))
    for first in range(0, len(users), MENTIONS_A_MESSAGE):
        message = Message(text, ping=tuple(users[first : first + MENTIONS_A_MESSAGE]))
        draft.deliveries.append(Delivery(DeliveryKind.POST, message))
    draft.more.append(pings.remove(session.channel, session.game, users))
