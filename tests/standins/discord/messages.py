"""Messages: what they hold, how they change, and who is told."""

import copy
import mimetypes
from dataclasses import dataclass
from urllib.parse import quote

from . import mentions
from .gateway import MESSAGES, REACTIONS
from .snowflakes import timestamp

EPHEMERAL, LOADING = 1 << 6, 1 << 7
BUTTON, SELECT = 2, 3
ATTACHED = "attachment://"
REDACTED = {"content": "", "embeds": [], "attachments": [], "components": []}


@dataclass(eq=False)
class File:
    """An attachment: one that the bot sent, or one for a user to upload."""

    name: str
    data: bytes
    id: int = 0
    alt: str | None = None

    def upload(self, discord):
        stored = File(self.name, self.data, discord.new_id(), self.alt)
        discord.files[stored.id] = stored
        return stored

    def payload(self, discord):
        url = f"{discord.url}/attachments/{self.id}/{quote(self.name, safe='')}"
        return {
            "id": str(self.id),
            "filename": self.name,
            "description": self.alt,
            "size": len(self.data),
            "url": url,
            "proxy_url": url,
            "content_type": mimetypes.guess_type(self.name)[0] or "application/octet-stream",
        }


def caption(component):
    """What is written on a button or on a menu's option."""
    emoji = (component.get("emoji") or {}).get("name")
    return " ".join(part for part in (emoji, component.get("label")) if part)


def embed_lines(embed):
    lines = [(embed.get("author") or {}).get("name"), embed.get("title"), embed.get("description")]
    for field in embed.get("fields") or ():
        lines += [field["name"], field["value"]]
    lines.append((embed.get("footer") or {}).get("text"))
    return [line for line in lines if line]


def embed_pictures(embed):
    """The addresses of an embed's thumbnail and image, by which of the two each is."""
    return {key: embed[key]["url"] for key in ("thumbnail", "image") if embed.get(key)}


def emoji_payload(emoji):
    name, _, custom_id = emoji.partition(":")
    return {"id": custom_id or None, "name": name}


class Message:
    """One message, which changes in place when it is edited. Making one posts it."""

    def __init__(self, channel, author, body, files=(), *, interaction=None, webhook_id=None, reply_to=None):
        self.discord = channel.discord
        self.id = self.discord.new_id()
        self.channel = channel
        self.author = author
        self.interaction = interaction
        self.webhook_id = webhook_id
        self.reply_to = reply_to
        self.avatar_url = body.get("avatar_url")
        self.flags = body.get("flags") or 0
        self.only_for = interaction.user if interaction and self.flags & EPHEMERAL else None
        self.content, self.embeds, self.components, self.files = "", [], [], []
        self.mentions = mentions.Mentions()
        self.pings = set()
        self.versions = []
        self.every_file = []
        self.deleted = False
        self.live = self
        self._edited_at = None
        self._reactors = {}
        self._write(body, files)
        self.as_posted = self.snapshot()
        self.discord.messages[self.id] = self
        if not self.only_for:
            if channel.archived:
                channel.unarchive()
            channel.messages.append(self)
        self._publish("MESSAGE_CREATE", {"nonce": body["nonce"]} if body.get("nonce") else {})

    def __repr__(self):
        return f"<Message by {self.author.name} in {self.channel.label}: {self.text[:120]!r}>"

    @property
    def text(self):
        """The content and the words of the embeds, as sent, with an empty line between one and the next."""
        parts = [self.content, *("\n".join(embed_lines(embed)) for embed in self.embeds)]
        return "\n\n".join(filter(None, parts))

    @property
    def pictures(self):
        return [file for file in self.files if file.name.endswith(".png")]

    def attached(self, address):
        return next(file for file in self.files if address == ATTACHED + file.name)

    @property
    def ephemeral(self):
        return self.only_for is not None

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def audience(self):
        return (self.only_for,) if self.only_for else self.channel.audience

    def controls(self, kind):
        return [item for row in self.components for item in row["components"] if item["type"] == kind]

    @property
    def buttons(self):
        """The captions of the buttons that can be pressed."""
        return [caption(button) for button in self.controls(BUTTON) if not button.get("disabled")]

    @property
    def options(self):
        """The captions of the options in the menus that can be used."""
        menus = (menu for menu in self.controls(SELECT) if not menu.get("disabled"))
        return [caption(option) for menu in menus for option in menu["options"]]

    @property
    def reactions(self):
        """Each emoji with the users behind it, super reactions included."""
        return {emoji: [user for user, _ in reactors] for emoji, reactors in self._reactors.items()}

    def snapshot(self):
        """The message on a screen that will miss later edits: its controls can still be used."""
        return copy.copy(self)

    def edit(self, body, files=()):
        self.flags &= ~LOADING
        self._edited_at = timestamp(self.discord.new_id())
        self._write(body, files)
        self._publish("MESSAGE_UPDATE", {})

    def unfurl(self, url):
        """Add a link's preview, which comes as an update but is no edit."""
        self.embeds = [{"type": "link", "url": url}]
        self._publish("MESSAGE_UPDATE", {})

    def delete(self):
        """Delete it, as its author or a moderator would."""
        if self.deleted:
            return
        self.deleted = True
        del self.discord.messages[self.id]
        if not self.only_for:
            self.channel.messages.remove(self)
            self.channel.announce("MESSAGE_DELETE", {"id": str(self.id)} | self.channel.address(), MESSAGES)
        for user in self.audience:
            user.feed.changed.fire()

    def _write(self, body, files):
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                setattr(self, key, body[key] or empty)
        self.content = self.content.strip()
        self.files = self.kept_files(body) + [file.upload(self.discord) for file in files]
        self.every_file += [file for file in self.files if file not in self.every_file]
        if "content" in body:
            self.mentions = mentions.parse(self, body.get("allowed_mentions"))
            self.pings |= self.mentions.reach(self)
        self.versions.append(self.text)

    def kept_files(self, edit):
        if "attachments" not in edit:
            return self.files
        kept = {int(attachment["id"]) for attachment in edit["attachments"] or ()}
        return [file for file in self.files if file.id in kept]

    def _publish(self, event, extra):
        for user in self.audience:
            user.feed.show(self)
        if self.only_for:
            return
        data = self.payload() | self.channel.address() | extra | self._member(self.author)
        self.channel.announce(event, data, MESSAGES, redacted=data | REDACTED if self.needs_intent else None)

    def _member(self, user):
        guild = self.channel.guild
        return {"member": guild.member_payload(user)} if guild and user in guild.members else {}

    @property
    def needs_intent(self):
        """Whether the bot can read it only with the Message Content intent."""
        bot = self.discord.bot
        return self.channel.guild is not None and self.author is not bot and bot not in self.mentions.users

    def reactors(self, emoji, burst):
        return [user for user, is_burst in self._reactors.get(emoji, ()) if is_burst == burst]

    def has_room_for(self, emoji):
        return emoji in self._reactors or len(self._reactors) < 20

    def add_reaction(self, user, emoji, burst=False):
        reactors = self._reactors.setdefault(emoji, [])
        if (user, burst) not in reactors:
            reactors.append((user, burst))
            extra = self._member(user) | {"message_author_id": str(self.author.id)}
            self._publish_reaction("MESSAGE_REACTION_ADD", user, emoji, burst, extra)

    def remove_reaction(self, user, emoji):
        for burst in (False, True):
            if (user, burst) in self._reactors.get(emoji, ()):
                self._reactors[emoji].remove((user, burst))
                if not self._reactors[emoji]:
                    del self._reactors[emoji]
                self._publish_reaction("MESSAGE_REACTION_REMOVE", user, emoji, burst, {})

    def clear_reactions(self):
        self._reactors.clear()
        self._tell_of_reactions("MESSAGE_REACTION_REMOVE_ALL", {})

    def _publish_reaction(self, event, user, emoji, burst, extra):
        data = {"user_id": str(user.id), "emoji": emoji_payload(emoji), "burst": burst, "type": int(burst)}
        self._tell_of_reactions(event, data | extra)

    def _tell_of_reactions(self, event, data):
        self.channel.announce(event, data | {"message_id": str(self.id)} | self.channel.address(), REACTIONS)
        for user in self.audience:
            user.feed.show(self, reaction=True)

    def _reaction_payload(self, emoji):
        normal, burst = self.reactors(emoji, False), self.reactors(emoji, True)
        return {
            "emoji": emoji_payload(emoji),
            "count": len(normal) + len(burst),
            "count_details": {"normal": len(normal), "burst": len(burst)},
            "me": self.discord.bot in normal,
            "me_burst": False,
            "burst_colors": [],
        }

    def _embed_payload(self, embed):
        """An uploaded picture is handed back under an address of Discord's."""
        pictures = embed_pictures(embed).items()
        own = {key: {"url": self.attached(url).payload(self.discord)["url"]} for key, url in pictures}
        return {"type": "rich"} | embed | own

    def payload(self):
        data = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": self.author.payload(),
            "content": self.content,
            "embeds": [self._embed_payload(embed) for embed in self.embeds],
            "components": self.components,
            "attachments": [file.payload(self.discord) for file in self.files],
            "reactions": [self._reaction_payload(emoji) for emoji in self._reactors],
            "mentions": [user.payload() | self._member(user) for user in self.mentions.users],
            "mention_roles": [str(role.id) for role in self.mentions.roles],
            "mention_everyone": self.mentions.everyone,
            "timestamp": timestamp(self.id),
            "edited_timestamp": self._edited_at,
            "flags": self.flags,
            "pinned": False,
            "tts": False,
        }
        if self.webhook_id:
            data |= {"webhook_id": str(self.webhook_id), "application_id": str(self.discord.bot.id)}
        if self.interaction:
            data |= self.interaction.marks()
        if self.reply_to:
            reference = {"type": 0, "message_id": str(self.reply_to.id)} | self.channel.address()
            data |= {"type": 19, "message_reference": reference}
            # Null once it is deleted. It does not in turn hold the message that it replied to.
            replied = None if self.reply_to.live.deleted else self.reply_to.live.fetched()
            if replied:
                replied.pop("referenced_message", None)
            data["referenced_message"] = replied
        return data

    def fetched(self):
        """What the bot gets when it asks for this message."""
        hidden = self.needs_intent and not self.discord.message_content
        return self.payload() | (REDACTED if hidden else {})
