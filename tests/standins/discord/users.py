"""Scripted users: what they can do, and what they can see."""

import re

from . import commands, transcript
from .channels import DirectChannel
from .errors import Impossible
from .feed import Feed
from .interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMIT, Interaction
from .messages import BUTTON, SELECT, Message, caption


class Author:
    """A name that messages appear under: a user, the bot, or a webhook's persona."""

    def __init__(self, identity, name, *, bot):
        self.id = identity
        self.name = name
        self.bot = bot

    def __repr__(self):
        return f"<{type(self).__name__} {self.name}>"

    @property
    def mention(self):
        return f"<@{self.id}>"

    def payload(self):
        # A person's display name differs from their handle, so that a bot that mixes them up is caught.
        return {
            "id": str(self.id),
            "username": self.name if self.bot else f"user{self.id}",
            "global_name": None if self.bot else self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }


class User(Author):
    def __init__(self, discord, name, *, locale, bot):
        super().__init__(discord.new_id(), name, bot=bot)
        self.discord = discord
        self.locale = locale
        self.guilds = set()
        self.feed = Feed()
        self.dms = DirectChannel(self)
        self._dm_refusal = None
        discord.users[self.id] = self

    # Interactions

    async def command(self, channel, line, /, **options):
        """Run a slash command, such as "werewolf start", and return the answered interaction."""
        self._require(channel, "use_application_commands")
        data = commands.command_data(self, channel, line, options)
        return await self._interact(channel, COMMAND, data, f"runs {commands.typed(line, options)}")

    async def autocomplete(self, channel, line, /, **options):
        """The suggestions, as {name: value}, while the last option given is being typed."""
        self._require(channel, "use_application_commands")
        data = commands.command_data(self, channel, line, options, focused=list(options)[-1])
        self._require_bot(channel)
        typing = Interaction(self, channel, AUTOCOMPLETE, data, words=f"types /{line}")
        return (await typing.run()).choices

    async def command_by_label(self, channel, line, label, /, **options):
        """Pick a suggestion for the last option, as a client does that sends the label for the value."""
        suggested = list(await self.autocomplete(channel, line, **options))
        picked = _pick([{"label": name} for name in suggested], label, "suggestion")["label"]
        return await self.command(channel, line, **options | {list(options)[-1]: picked})

    async def click(self, message, label):
        self._require_sight(message)
        button = _pick(message.controls(BUTTON), label, "button")
        if button.get("disabled") or "custom_id" not in button:
            raise Impossible(f"the button {caption(button)!r} is disabled or a link")
        data = {"component_type": BUTTON, "custom_id": button["custom_id"]}
        words = f"presses [{caption(button)}]"
        return await self._interact(message.channel, COMPONENT, data, words, message.live)

    async def select(self, message, *labels, placeholder=None):
        """Choose options of a menu. `placeholder` tells menus apart when they share a label."""
        self._require_sight(message)
        menus = message.controls(SELECT)
        if placeholder is not None:
            menus = [_pick(menus, placeholder, "menu", lambda menu: menu.get("placeholder") or "")]
        options = [option for menu in menus for option in menu["options"]]
        chosen = [_pick(options, label, "option") for label in labels]
        menus = [menu for menu in menus if all(any(o is c for o in menu["options"]) for c in chosen)]
        if len(menus) != 1 or menus[0].get("disabled"):
            raise Impossible(f"no single enabled menu offers {labels}")
        menu = menus[0]
        if not menu.get("min_values", 1) <= len(chosen) <= menu.get("max_values", 1):
            raise Impossible(f"the menu does not take {len(chosen)} choices")
        values = [option["value"] for option in chosen]
        data = {"component_type": SELECT, "custom_id": menu["custom_id"], "values": values}
        words = f"chooses {', '.join(f'[{caption(option)}]' for option in chosen)}"
        return await self._interact(message.channel, COMPONENT, data, words, message.live)

    async def submit(self, modal, *texts):
        opened = modal.interaction
        if opened.user is not self:
            raise Impossible(f"{modal.title!r} is open for {opened.user.name}, not {self.name}")
        self._require(opened.channel)
        words = f"fills in [{modal.title}]: {' / '.join(texts)}"
        return await self._interact(opened.channel, SUBMIT, modal.submission(texts), words, opened.source)

    async def _interact(self, channel, kind, data, words, source=None):
        self._require_bot(channel)
        self._note(channel, words)
        return await Interaction(self, channel, kind, data, source=source, words=words).run()

    # Talk and reactions

    async def say(self, channel, text, *, reply_to=None, files=()):
        self._require(channel, channel.sending)
        if channel.locked:
            raise Impossible(f"{channel.label} is locked")
        if len(text) > 4000 or not (text.strip() or files):
            raise Impossible("a user's message has 1 to 4000 characters")
        if channel.shuts_out_bot and self.discord.bot.mention in text:
            channel.add_bot()
        return Message(channel, self, {"content": text}, files, reply_to=reply_to)

    async def edit(self, message, text):
        if message.author is not self or message.live.deleted:
            raise Impossible(f"{self.name} cannot edit {message}")
        message.live.edit({"content": text})

    async def dm(self, text, *, files=()):
        return await self.say(self.dms, text, files=files)

    async def react(self, message, emoji, *, burst=False):
        """Add a reaction; with `burst`, a super reaction."""
        self._require_reactable(message)
        if emoji not in message.reactions:
            self._require(message.channel, "add_reactions")
        if not message.has_room_for(emoji):
            raise Impossible("a message holds 20 different reactions")
        self._note(message.channel, f"reacts {emoji}")
        message.live.add_reaction(self, emoji, burst)

    async def unreact(self, message, emoji):
        self._require_reactable(message)
        if self not in message.reactions.get(emoji, ()):
            raise Impossible(f"{self.name} has no {emoji} on {message!r}")
        self._note(message.channel, f"takes back {emoji}")
        message.live.remove_reaction(self, emoji)

    # The account

    async def leave(self, guild):
        """Leave a server. Without the members intent, the bot is not told."""
        del guild.members[self]
        self.guilds.remove(guild)
        guild.forget_audiences()

    def close_dms(self, code=50007):
        """Refuse the bot's DMs: 50007 is a block, 50278 is server DMs switched off."""
        self._dm_refusal = code

    def open_dms(self):
        self._dm_refusal = None

    @property
    def dm_refusal(self):
        return self._dm_refusal if any(guild.has_bot for guild in self.guilds) else 50278

    # Looking

    def can_see(self, message):
        return (
            not message.live.deleted
            and message.only_for in (None, self)
            and bool(message.channel.permissions(self))
        )

    @property
    def messages(self):
        """Every message that was ever on this user's screen, oldest first."""
        return [entry for entry in self.feed.timeline.values() if isinstance(entry, Message)]

    async def sees(self, wanted, *, where=None, after=None, timeout=None):
        """The first visible message that a pattern is found in, or that a predicate accepts.

        Waits for one if need be. `after` is a message or an interaction that it must be newer than.
        """
        accepts = wanted if callable(wanted) else lambda message: re.search(wanted, message.text)
        unread = self.feed.reader()

        def first():
            fresh = dict.fromkeys(message for message, _ in unread())
            return next((m for m in fresh if self._in_view(m, where, after) and accepts(m)), None)

        return await self._wait(first, timeout or self.discord.patience, f"did not see {wanted!r}")

    async def watch(self, *, where=None, after=None, reactions=False, timeout=None):
        """Yield each visible message, from the first on, and again whenever it has been edited.

        With `reactions`, also when those change. `timeout` limits a silence; by default nothing does.
        """
        unread, versions = self.feed.reader(), {}
        while True:
            for message, reaction in await self._wait(unread, timeout, "saw nothing new"):
                edited = versions.get(message.id) != len(message.versions)
                if (edited or (reaction and reactions)) and self._in_view(message, where, after):
                    versions[message.id] = len(message.versions)
                    yield message

    def transcript(self, where=None):
        return transcript.render(self, where)

    def _in_view(self, message, where, after):
        return (
            where in (None, message.channel)
            and (after is None or message.id > after.id)
            and not message.loading
            and self.can_see(message)
        )

    async def _wait(self, check, timeout, complaint):
        try:
            return await self.feed.changed.until(check, timeout)
        except TimeoutError:
            screen = "\n".join(self.transcript().splitlines()[-40:])
            raise TimeoutError(f"{self.name} {complaint} in {timeout} s. On the screen:\n{screen}") from None

    def _note(self, channel, words):
        action = transcript.Action(self.discord.new_id(), channel, words)
        self.feed.timeline[action.id] = action

    def _require(self, channel, *permissions):
        for permission in ("view_channel", *permissions):
            if not channel.permits(self, permission):
                raise Impossible(f"{self.name} lacks {permission} in {channel.label}")

    def _require_sight(self, message):
        if not self.can_see(message):
            raise Impossible(f"{self.name} cannot see {message!r}")

    def _require_reactable(self, message):
        self._require_sight(message)
        if message.ephemeral or message.channel.archived:
            raise Impossible(f"{message!r} is ephemeral or archived, and takes no reactions")

    def _require_bot(self, channel):
        if channel.archived or (channel.guild and not channel.guild.has_bot):
            raise Impossible(f"{channel.label} is archived, or the bot has left its server")


def _pick(items, label, what, name=caption):
    """The one item with exactly this label, or else the one whose caption contains it."""
    if isinstance(label, re.Pattern):
        found = [item for item in items if label.search(name(item))]
    else:
        exact = [item for item in items if label in (name(item), item.get("label"))]
        found = exact or [item for item in items if label in name(item)]
    if len(found) != 1:
        raise Impossible(f"{len(found)} of the {what}s {[name(item) for item in items]} match {label!r}")
    return found[0]
