"""Whom a message really pings, given its text and its `allowed_mentions`."""

import re
from dataclasses import dataclass

USER = re.compile(r"<@!?(\d+)>")
ROLE = re.compile(r"<@&(\d+)>")
EVERYONE = re.compile(r"@(?:everyone|here)")


@dataclass(frozen=True)
class Mentions:
    users: tuple = ()
    roles: tuple = ()
    everyone: bool = False

    def reach(self, message):
        """Those who are notified: nobody is pinged by a message that they cannot see."""
        if not (self.users or self.roles or self.everyone):
            return set()
        guild = message.channel.guild
        return {
            user
            for user in message.audience
            if self.everyone or user in self.users or any(role in guild.members[user] for role in self.roles)
        }


def parse(message, allowed):
    channel, content = message.channel, message.content
    if allowed is None:
        kinds = ["users"] if message.webhook_id else ["users", "roles", "everyone"]
        allowed = {"parse": kinds, "replied_user": True}
    kinds = allowed.get("parse") or ()

    def named(pattern, kind, known):
        listed = {int(each) for each in allowed.get(kind) or ()}
        ids = dict.fromkeys(map(int, pattern.findall(content)))
        return [known[each] for each in ids if each in known and (kind in kinds or each in listed)]

    users = named(USER, "users", channel.discord.users)
    if message.reply_to and allowed.get("replied_user") and message.reply_to.author not in users:
        users.append(message.reply_to.author)
    if not channel.guild:
        return Mentions(tuple(users))
    everyone = (
        "everyone" in kinds
        and EVERYONE.search(content)
        and (message.webhook_id or channel.permits(message.author, "mention_everyone"))
    )
    return Mentions(tuple(users), tuple(named(ROLE, "roles", channel.guild.roles)), bool(everyone))
