"""An interaction, from the user's action to the bot's last follow-up."""

import secrets
import time

from . import limits
from .errors import ApiError, Impossible, Unanswered
from .messages import EPHEMERAL, LOADING, Message
from .traffic import Answer
from .waiting import Signal

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = range(4, 10)
RESPONSES = {
    COMMAND: {MESSAGE, DEFER, MODAL},
    COMPONENT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE},
}
TOKEN_SECONDS = 15 * 60


class Modal:
    """A form that is open on one user's screen."""

    def __init__(self, interaction, data):
        self.interaction = interaction
        self.title = data["title"]
        self._data = data

    def submission(self, texts):
        rows = self._data["components"]
        fields = [(row["type"], field) for row in rows if (field := limits.text_input(row))]
        if len(texts) != len(fields):
            raise Impossible(f"{self.title!r} has {len(fields)} fields, not {len(texts)}")
        filled = []
        for (kind, field), text in zip(fields, texts, strict=True):
            low, high = field.get("min_length") or 1, field.get("max_length") or 4000
            if (text or field.get("required", True)) and not low <= len(text) <= high:
                raise Impossible(f"the field takes {low} to {high} characters, not {len(text)}")
            value = {"type": field["type"], "custom_id": field["custom_id"], "value": text}
            filled.append(
                {"type": kind} | ({"component": value} if kind == limits.LABEL else {"components": [value]})
            )
        return {"custom_id": self._data["custom_id"], "components": filled}


class Interaction:
    """`messages` holds what the bot sent or edited in answer, and grows with later follow-ups."""

    def __init__(self, user, channel, kind, data, *, source=None, words=""):
        self.discord = user.discord
        self.id = self.discord.new_id()
        self.token = secrets.token_hex(16)
        self.user = user
        self.channel = channel
        self.type = kind
        self.source = source
        self.messages = []
        self.modal = None
        self.choices = None
        self.response = None
        self.latency = None
        # An injected fault hit the first response, so a late or second one is not the bot's mistake.
        self.disturbed = False
        self.data = data
        self._words = words
        self._original = None
        self._changed = Signal()
        self._started = time.perf_counter()

    def __repr__(self):
        return f"<Interaction: {self.user.name} {self._words}>"

    @property
    def message(self):
        return self.messages[0] if self.messages else None

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def age(self):
        return time.perf_counter() - self._started

    async def run(self):
        discord = self.discord
        discord.interactions[self.token] = self
        sockets = discord.gateway.dispatch("INTERACTION_CREATE", self._payload(), guild=self.channel.guild)
        try:
            await self._changed.until(lambda: self.response, discord.deadline)
        except TimeoutError:
            discord.traffic.unanswered.append(self)
            problem = f"{self!r} got no response within {discord.deadline} s"
            if not self.disturbed and any(not socket.closed for socket in sockets):
                discord.violations.append(problem)
            raise Unanswered(problem) from None
        if self.response == DEFER:
            await self.answered()
        return self

    async def answered(self, count=1, *, timeout=None):
        """Wait until the answer has `count` messages, and return the last of those."""

        def enough():
            return sum(not message.loading for message in self.messages) >= count or self._withdrawn()

        try:
            await self._changed.until(enough, timeout or self.discord.patience)
        except TimeoutError:
            raise Unanswered(f"{self!r} was acknowledged, but message {count} never came") from None
        return self.messages[:count][-1]

    def _withdrawn(self):
        return bool(self.messages) and self.message.loading and self.message.deleted

    def respond(self, body, files):
        """Take the first response, and return the callback's reply."""
        if self.response:
            raise ApiError(40060, repr(self), mistake=not self.disturbed)
        if self.age > self.discord.deadline:
            raise ApiError(10062, f"{self!r} was answered after {self.age:.2f} s")
        kind, data = body.get("type"), body.get("data") or {}
        if kind not in RESPONSES[self.type] or (kind in (DEFER_UPDATE, UPDATE) and not self.source):
            raise ApiError(50035, f"response type {kind} cannot answer {self!r}")
        if kind == MESSAGE:
            limits.check_message(data, files)
            self._original = self._post(data, files)
        elif kind == DEFER:
            self._original = self._post({"flags": (data.get("flags") or 0) & EPHEMERAL | LOADING}, ())
        elif kind == MODAL:
            limits.check_modal(data)
            self.modal = Modal(self, data)
        elif kind == CHOICES:
            limits.check_choices(data.get("choices") or [])
            self.choices = {choice["name"]: choice["value"] for choice in data.get("choices") or ()}
        else:
            self._original = self.source
            if kind == UPDATE:
                self.edit(self.find("@original"), data, files)
        self.response, self.latency = kind, self.age
        self.discord.traffic.answered.append(Answer(self._started, self.latency, self._words))
        self._changed.fire()
        return self._callback_reply()

    def follow_up(self, body, files):
        if self.response == DEFER and self._original.loading and not self._original.deleted:
            return self.edit(self._original, body, files)
        limits.check_message(body, files)
        return self._post(body, files)

    def find(self, message_id):
        if message_id == "@original":
            message = self._original
        else:
            message = next((each for each in self.messages if str(each.id) == message_id), None)
        if message is None or message.deleted or message.channel.deleted:
            raise ApiError(10008)
        return message

    def edit(self, message, body, files):
        limits.check_message(body, files, editing=message)
        message.edit(body, files)
        if message not in self.messages:
            self.messages.append(message)
        self._changed.fire()
        return message

    def delete(self, message):
        message.delete()
        self._changed.fire()

    def require_valid_token(self):
        if not self.response:
            late = self.age > self.discord.deadline
            raise ApiError(10015, f"{self!r} has had no first response", mistake=not (late or self.disturbed))
        if self.age > TOKEN_SECONDS:
            raise ApiError(50027, f"{self!r} is over 15 minutes old")

    def _post(self, body, files):
        if self.channel.deleted:
            raise ApiError(10003)
        bot = self.discord.bot
        message = Message(self.channel, bot, body, files, interaction=self, webhook_id=bot.id)
        self.messages.append(message)
        self._changed.fire()
        return message

    def _callback_reply(self):
        about, resource = {"id": str(self.id), "type": self.type}, {"type": self.response}
        if message := self._original:
            about |= {
                "response_message_id": str(message.id),
                "response_message_loading": message.loading,
                "response_message_ephemeral": message.ephemeral,
            }
        if self.response in (MESSAGE, UPDATE):
            resource["message"] = message.payload()
        return {"interaction": about, "resource": resource}

    def _owners(self):
        return {"0": str(self.channel.guild.id) if self.channel.guild else "0"}

    def marks(self):
        """The keys that tell of a message that it answers this interaction."""
        metadata = {
            "id": str(self.id),
            "type": self.type,
            "user": self.user.payload(),
            "authorizing_integration_owners": self._owners(),
        }
        return {"type": 20 if self.type == COMMAND else 19, "interaction_metadata": metadata}

    def _payload(self):
        channel, guild = self.channel, self.channel.guild
        payload = channel.address() | {
            "id": str(self.id),
            "application_id": str(self.discord.bot.id),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": channel.payload(),
            "locale": self.user.locale,
            "app_permissions": str(channel.permissions(self.discord.bot)),
            "attachment_size_limit": limits.FILE_BYTES,
            "authorizing_integration_owners": self._owners(),
            "context": 0 if guild else 1,
            "entitlements": [],
        }
        if self.source:
            payload["message"] = self.source.payload()
        if not guild:
            return payload | {"user": self.user.payload()}
        return payload | {
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": guild.member_payload(self.user) | {"permissions": str(channel.permissions(self.user))},
        }
