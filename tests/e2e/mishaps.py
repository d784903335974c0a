"""What the tests of crashes, faults and operations share."""

import asyncio
import re

from tests.e2e.venue import EN, Venue

ABSTAIN = "🚫"


def emoji_for(party, user):
    return f"{party.seats[user]}\ufe0f\u20e3"


def votes_shown(ballot):
    """The names behind each emoji, as the ballot shows them."""
    rows = re.findall(r"^(\S+) .* ← (.*)$", ballot.text, re.MULTILINE)
    return {emoji: re.findall(r"[A-Z]\w+", voters) for emoji, voters in rows}


async def at_the_ballot(venue: Venue, **party):
    party = await venue.party(**party)
    await party.first_day()
    return party, await party.ballot()


async def sees_votes(user, ballot, votes):
    await user.sees(lambda message: message is ballot and votes_shown(message) == votes)


def is_ballot(message):
    return message.options and ABSTAIN in message.text and not message.ephemeral


def is_lobby(message):
    return EN("button-join") in message.buttons and not message.ephemeral


async def eventually(check, timeout=60):
    """For what no user can see: the log, the database, the health endpoint."""
    async with asyncio.timeout(timeout):
        while not (found := check()):
            await asyncio.sleep(0.02)
    return found
