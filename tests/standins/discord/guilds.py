"""Servers, their roles and their members."""

from dataclasses import dataclass

from .channels import TEXT, VOICE, GuildChannel
from .gateway import GUILDS
from .permissions import ADMINISTRATOR, ALL, ORDINARY, VIEW, bits
from .snowflakes import timestamp
from .users import User


@dataclass(eq=False)
class Role:
    id: int
    name: str
    permissions: int

    @property
    def mention(self):
        return f"<@&{self.id}>"

    def payload(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions),
            "position": 0 if self.name == "@everyone" else 1,
            "color": 0,
            "hoist": False,
            "managed": False,
            "mentionable": True,
            "flags": 0,
        }


class Guild:
    def __init__(self, discord, name, locale, bot_permissions):
        self.discord = discord
        self.id = discord.new_id()
        self.name = name
        self.locale = locale
        self.channels = []
        self.available = True
        self._owner_id = discord.new_id()
        # @everyone grants nothing, so that the bot has exactly the permissions that a test gives it.
        self.everyone = Role(self.id, "@everyone", 0)
        self._bot_role = Role(discord.new_id(), discord.bot.name, bot_permissions)
        self._member_role = Role(discord.new_id(), "Member", ORDINARY)
        self._admin_role = Role(discord.new_id(), "Admin", ADMINISTRATOR)
        roles = (self.everyone, self._bot_role, self._member_role, self._admin_role)
        self.roles = {role.id: role for role in roles}
        self.members = {discord.bot: [self._bot_role]}

    def __repr__(self):
        return f"<Guild {self.name}>"

    @property
    def has_bot(self):
        return self.discord.bot in self.members

    def channel(self, name="general", *, voice=False, only=None):
        """Add a channel. With `only`, nobody sees it but those members, admins and the bot."""
        channel = GuildChannel(self, name, VOICE if voice else TEXT)
        if only is not None:
            channel.overwrites[self.everyone] = (0, VIEW)
            channel.overwrites.update(dict.fromkeys((self.discord.bot, *only), (VIEW, 0)))
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel

    def member(self, who, *, admin=False, roles=(), locale="en-US", bot=False):
        """Add a new user by name, or a user of another server."""
        user = who if isinstance(who, User) else User(self.discord, who, locale=locale, bot=bot)
        self.members[user] = [self._member_role, *roles, *([self._admin_role] if admin else [])]
        user.guilds.add(self)
        self.forget_audiences()
        earlier = [message for channel in self.channels for message in channel.messages]
        for message in sorted(filter(user.can_see, earlier), key=lambda message: message.id):
            user.feed.show(message)
        return user

    def role(self, name, *permissions):
        role = Role(self.discord.new_id(), name, bits(*permissions))
        self.roles[role.id] = role
        self.announce("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": role.payload()})
        return role

    def grant(self, *permissions):
        """Give the bot permissions in the whole server."""
        self._set_bot_permissions(self._bot_role.permissions | bits(*permissions))

    def revoke(self, *permissions):
        self._set_bot_permissions(self._bot_role.permissions & ~bits(*permissions))

    def kick_bot(self):
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        del self.members[self.discord.bot]

    def begin_outage(self):
        """Until it ends, the bot is told of nothing that happens here, and no replay makes up for it."""
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})
        self.available = False

    def end_outage(self):
        self.available = True
        self.announce("GUILD_CREATE", self.payload() | {"unavailable": False})

    def _set_bot_permissions(self, permissions):
        self._bot_role.permissions = permissions
        self.announce("GUILD_ROLE_UPDATE", {"guild_id": str(self.id), "role": self._bot_role.payload()})

    def forget_audiences(self):
        for channel in self.channels:
            channel.forget_audience()

    def announce(self, event, data):
        if self.has_bot:
            self.discord.gateway.dispatch(event, data, guild=self, intent=GUILDS)

    def permissions(self, user):
        granted = 0
        for role in self.members.get(user, ()):
            granted |= role.permissions
        return ALL if granted & ADMINISTRATOR else granted

    def member_payload(self, user):
        return {
            "user": user.payload(),
            "nick": None,
            "roles": [str(role.id) for role in self.members[user]],
            "joined_at": timestamp(self.id),
            "deaf": False,
            "mute": False,
            "flags": 0,
        }

    def payload(self):
        live = [channel for channel in self.channels if not channel.deleted]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self._owner_id),
            "preferred_locale": self.locale,
            "member_count": len(self.members),
            "features": [],
            "roles": [role.payload() for role in self.roles.values()],
            "channels": [channel.payload() for channel in live if not channel.parent],
            "threads": [
                channel.payload()
                for channel in live
                if channel.parent and not channel.archived and not channel.shuts_out_bot
            ],
            # Without the members intent Discord lists only the bot itself.
            "members": [self.member_payload(self.discord.bot)],
        }
