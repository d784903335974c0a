"""The places where messages are, and who may do what in each."""

from .errors import ApiError
from .permissions import ADMINISTRATOR, LOST_WITH_SENDING, ORDINARY, VIEW, bits
from .snowflakes import timestamp

TEXT, DM, VOICE, THREAD, PRIVATE_THREAD = 0, 1, 2, 11, 12


class Channel:
    """`messages` is the history, oldest first, without deleted and ephemeral messages."""

    guild = None
    parent = None
    archived = False
    locked = False
    shuts_out_bot = False
    """A private thread that the bot is not in. Its permissions read as they do in the parent."""

    def __init__(self, discord, kind):
        self.discord = discord
        self.id = discord.new_id()
        self.type = kind
        self.messages = []
        self.webhooks = []
        self.typing = 0
        self.deleted = False
        discord.channels[self.id] = self

    def __repr__(self):
        return f"<Channel {self.label}>"

    @property
    def mention(self):
        return f"<#{self.id}>"

    @property
    def sending(self):
        """The permission that it takes to write here."""
        return "send_messages_in_threads" if self.parent else "send_messages"

    def permits(self, user, *permissions):
        needed = bits(*permissions)
        return self.permissions(user) & needed == needed

    def require(self, *permissions):
        """Refuse the bot's request unless it has these permissions here."""
        for permission in permissions:
            if not self.permits(self.discord.bot, permission):
                raise ApiError(50013, permission)

    def require_unarchived(self):
        if self.archived:
            raise ApiError(50083)

    def address(self):
        """The keys by which a gateway event names this place."""
        return {"channel_id": str(self.id)} | ({"guild_id": str(self.guild.id)} if self.guild else {})

    def announce(self, event, data, intents, redacted=None):
        """Tell the bot, if it can see this place. `intents` is the pair for servers and for DMs."""
        if self.permissions(self.discord.bot) and not self.shuts_out_bot:
            intent = intents[self.guild is None]
            self.discord.gateway.dispatch(event, data, guild=self.guild, intent=intent, redacted=redacted)


class DirectChannel(Channel):
    label = "DM"

    def __init__(self, user):
        super().__init__(user.discord, DM)
        self.user = user
        self.audience = (user,)

    def permissions(self, user):
        return ORDINARY if user in (self.user, self.discord.bot) else 0

    def payload(self):
        return {"id": str(self.id), "type": DM, "recipients": [self.user.payload()], "flags": 0}


class GuildChannel(Channel):
    def __init__(self, guild, name, kind, parent=None):
        super().__init__(guild.discord, kind)
        self.guild = guild
        self.name = name
        self.parent = parent
        self.overwrites = parent.overwrites if parent else {}
        self.has_bot = kind != PRIVATE_THREAD
        self._audience = None
        guild.channels.append(self)

    @property
    def label(self):
        return f"#{self.name}"

    @property
    def shuts_out_bot(self):
        return not (self.has_bot or self.permits(self.discord.bot, "manage_threads"))

    def thread(self, name="thread", *, private=False):
        """A private one has in it every user who sees this channel, but not the bot."""
        thread = GuildChannel(self.guild, name, PRIVATE_THREAD if private else THREAD, parent=self)
        if not thread.shuts_out_bot:
            self.guild.announce("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def add_bot(self):
        self.has_bot = True
        self.guild.announce("THREAD_CREATE", self.payload())

    def remove_bot(self):
        self.has_bot = False

    def allow(self, *permissions, who=None):
        """Allow a member (by default the bot) something in this channel and its threads."""
        self._overwrite(who, allow=bits(*permissions))

    def deny(self, *permissions, who=None):
        self._overwrite(who, deny=bits(*permissions))

    def archive(self, *, locked=False):
        self._set_thread(archived=True, locked=locked)

    def lock(self):
        self._set_thread(archived=False, locked=True)

    def unarchive(self):
        if self.archived:
            self._set_thread(archived=False, locked=False)

    def delete(self):
        for channel in self.guild.channels:
            if self in (channel, channel.parent):
                channel.deleted = True
                channel.forget_audience()
                for webhook in list(channel.webhooks):
                    webhook.delete()
        self.guild.announce("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload())

    def _set_thread(self, *, archived, locked):
        assert self.parent, "only a thread can be archived"
        self.archived, self.locked = archived, locked
        self.guild.announce("THREAD_UPDATE", self.payload())

    def _overwrite(self, who, allow=0, deny=0):
        who = who or self.discord.bot
        allowed, denied = self.overwrites.get(who, (0, 0))
        self.overwrites[who] = (allowed & ~deny | allow, denied & ~allow | deny)
        self.guild.forget_audiences()
        self.guild.announce("CHANNEL_UPDATE", (self.parent or self).payload())

    @property
    def audience(self):
        """The scripted users who see what is posted here."""
        if self._audience is None:
            members = (user for user in self.guild.members if user is not self.discord.bot)
            self._audience = tuple(filter(self.permissions, members))
        return self._audience

    def forget_audience(self):
        self._audience = None

    def permissions(self, user):
        if self.deleted or user not in self.guild.members:
            return 0
        granted = self.guild.permissions(user)
        if granted & ADMINISTRATOR:
            return granted
        for target in (self.guild.everyone, user):
            allow, deny = self.overwrites.get(target, (0, 0))
            granted = granted & ~deny | allow
        if not granted & bits(self.sending):
            granted &= ~LOST_WITH_SENDING
        return granted if granted & VIEW else 0

    def payload(self):
        data = {
            "id": str(self.id),
            "type": self.type,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "parent_id": str(self.parent.id) if self.parent else None,
            "last_message_id": str(self.messages[-1].id) if self.messages else None,
            "flags": 0,
        }
        if self.parent:
            return data | {
                "owner_id": str(self.guild.id),
                "message_count": len(self.messages),
                "member_count": min(len(self.guild.members), 50),
                "thread_metadata": {
                    "archived": self.archived,
                    "locked": self.locked,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": timestamp(self.id),
                },
            }
        data["position"] = 0
        data["permission_overwrites"] = [
            {"id": str(who.id), "type": int(who is not self.guild.everyone), "allow": str(a), "deny": str(d)}
            for who, (a, d) in self.overwrites.items()
        ]
        return data | ({"bitrate": 64000, "user_limit": 0} if self.type == VOICE else {})
