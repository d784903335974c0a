"""Routes for webhooks, and for interactions, whose follow-ups share the webhooks' paths."""

import secrets

from . import limits
from .errors import ApiError
from .messages import Message
from .routing import route
from .users import Author

WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
ORIGINAL = WEBHOOK + "/messages/@original"
MESSAGE = WEBHOOK + "/messages/{message_id}"


class Webhook:
    def __init__(self, channel, name):
        self.discord = channel.discord
        self.id = self.discord.new_id()
        self.token = secrets.token_hex(34)
        self.channel = channel
        self.name = name
        channel.webhooks.append(self)
        self.discord.webhooks[self.id] = self

    def delete(self):
        self.channel.webhooks.remove(self)
        del self.discord.webhooks[self.id]

    def find(self, message_id):
        message = self.discord.messages.get(int(message_id)) if message_id.isdecimal() else None
        if message is None or message.webhook_id != self.id or message.channel.deleted:
            raise ApiError(10008)
        return message

    def payload(self):
        return self.channel.address() | {
            "id": str(self.id),
            "type": 1,
            "name": self.name,
            "avatar": None,
            "token": self.token,
            "application_id": str(self.discord.bot.id),
            "user": self.discord.bot.payload(),
        }


def _managed_channel(call):
    channel = call.channel()
    if channel.guild is None or channel.parent:
        raise ApiError(50024, "threads and DMs have no webhooks")
    channel.require("manage_webhooks")
    return channel


@route("GET", "/channels/{channel_id}/webhooks")
def list_webhooks(call):
    return [webhook.payload() for webhook in _managed_channel(call).webhooks]


@route("POST", "/channels/{channel_id}/webhooks")
def create_webhook(call):
    channel = _managed_channel(call)
    limits.check_webhook_name(call.body.get("name"))
    if len(channel.webhooks) >= 15:
        raise ApiError(30007)
    return Webhook(channel, call.body["name"]).payload()


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback", needs_token=False)
def respond(call):
    if call.interaction is None or call.interaction.id != call.id("interaction_id"):
        raise ApiError(10062, mistake=True)
    reply = call.interaction.respond(call.body, call.files)
    return reply if call.flag("with_response") else None


def _owner(call):
    """The interaction or the webhook that the path's token belongs to."""
    if call.interaction:
        call.interaction.require_valid_token()
        return call.interaction
    webhook = call.discord.webhooks.get(call.id("webhook_id"))
    if webhook is None:
        raise ApiError(10015)
    if webhook.token != call.params["webhook_token"]:
        raise ApiError(50027)
    return webhook


def _message(call):
    return _owner(call).find(call.params.get("message_id", "@original"))


@route("POST", WEBHOOK, bucket="webhook", needs_token=False)
def execute(call):
    owner = _owner(call)
    if call.interaction:
        return owner.follow_up(call.body, call.files).payload()
    channel = owner.channel
    if "thread_id" in call.query:
        channel = call.discord.channels.get(int(call.query["thread_id"]))
        if channel is None or channel.deleted or channel.parent is not owner.channel:
            raise ApiError(10003)
        if channel.locked:
            raise ApiError(160005)
    name = call.body.get("username", owner.name)
    limits.check_webhook_name(name)
    avatar = call.body.get("avatar_url")
    if avatar and not call.discord.emoji_at(avatar):
        call.discord.violations.append(f"{call}: there is no picture at {avatar}")
    limits.check_message(call.body, call.files)
    message = Message(channel, Author(owner.id, name, bot=True), call.body, call.files, webhook_id=owner.id)
    return message.payload() if call.flag("wait") else None


@route("GET", MESSAGE, needs_token=False)
@route("GET", ORIGINAL, needs_token=False)
def get_webhook_message(call):
    return _message(call).payload()


@route("PATCH", MESSAGE, bucket="webhook", needs_token=False)
@route("PATCH", ORIGINAL, bucket="webhook", needs_token=False)
def edit_webhook_message(call):
    message = _message(call)
    if call.interaction:
        return call.interaction.edit(message, call.body, call.files).payload()
    message.channel.require_unarchived()
    limits.check_message(call.body, call.files, editing=message)
    message.edit(call.body, call.files)
    return message.payload()


@route("DELETE", MESSAGE, bucket="webhook", needs_token=False)
@route("DELETE", ORIGINAL, bucket="webhook", needs_token=False)
def delete_webhook_message(call):
    message = _message(call)
    if call.interaction:
        call.interaction.delete(message)
    else:
        message.delete()
