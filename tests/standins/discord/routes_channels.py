"""Routes for channels, messages and reactions."""

import time
from bisect import bisect_left, bisect_right
from operator import attrgetter

from . import limits
from .channels import VOICE
from .errors import ApiError
from .messages import Message
from .routing import route

CHANNEL = "/channels/{channel_id}"
MESSAGE = CHANNEL + "/messages/{message_id}"
REACTION = MESSAGE + "/reactions/{emoji_name}"
BY_ID = attrgetter("id")


@route("GET", CHANNEL)
def get_channel(call):
    return call.channel().payload()


@route("POST", CHANNEL + "/typing")
def start_typing(call):
    channel = call.channel()
    _require_writable(channel)
    channel.typing += 1


@route("POST", CHANNEL + "/messages", bucket="send")
def send_message(call):
    discord, channel, body = call.discord, call.channel(), call.body
    limits.check_message(body, call.files)
    _require_writable(channel)
    _require_extras(channel, call)
    nonce = body.get("nonce")
    message = _sent_before(call, channel) if body.get("enforce_nonce") else None
    if message is None:
        message = Message(channel, discord.bot, body, call.files, reply_to=_replied_to(call, channel))
        if nonce is not None:
            discord.nonces[str(nonce)] = (message, time.monotonic())
    return message.payload() | ({} if nonce is None else {"nonce": nonce})


def _require_writable(channel):
    if channel.guild is None and (code := channel.user.dm_refusal):
        raise ApiError(code)
    channel.require(channel.sending)
    if channel.locked and not channel.permits(channel.discord.bot, "manage_threads"):
        raise ApiError(160005)


def _require_extras(channel, call):
    if call.body.get("embeds"):
        channel.require("embed_links")
    if call.files:
        channel.require("attach_files")


def _sent_before(call, channel):
    message, when = call.discord.nonces.get(str(call.body.get("nonce")), (None, 0))
    if message is None or time.monotonic() - when >= call.discord.nonce_seconds:
        return None
    if message.channel is not channel:
        call.discord.violations.append(f"{call}: the nonce of {message!r} was used again in {channel.label}")
    if message.deleted:
        raise ApiError(10008)
    return message


def _replied_to(call, channel):
    reference = call.body.get("message_reference")
    if not reference:
        return None
    if not channel.permits(call.discord.bot, "read_message_history"):
        raise ApiError(160002)
    message = call.discord.messages.get(int(reference["message_id"]))
    if message is None and reference.get("fail_if_not_exists", True):
        raise ApiError(50035, "message_reference: Unknown message", mistake=False)
    return message


def _can_read_history(channel):
    bot = channel.discord.bot
    if channel.type == VOICE and not channel.permits(bot, "connect"):
        raise ApiError(50001)
    return channel.permits(bot, "read_message_history")


@route("GET", CHANNEL + "/messages")
def get_history(call):
    channel, limit = call.channel(), call.limit(50)
    messages = channel.messages if _can_read_history(channel) else []
    if "after" in call.query:
        start = bisect_right(messages, int(call.query["after"]), key=BY_ID)
        page = messages[start : start + limit]
    else:
        end = bisect_left(messages, int(call.query.get("before", 1 << 64)), key=BY_ID)
        page = messages[max(end - limit, 0) : end]
    return [message.fetched() for message in reversed(page)]


@route("GET", MESSAGE)
def get_message(call):
    if not _can_read_history(call.channel()):
        raise ApiError(50001)
    return call.message().fetched()


@route("PATCH", MESSAGE, bucket="edit")
def edit_message(call):
    message = call.message()
    if message.author is not call.discord.bot:
        raise ApiError(50005)
    message.channel.require_unarchived()
    limits.check_message(call.body, call.files, editing=message)
    _require_extras(message.channel, call)
    message.edit(call.body, call.files)
    return message.payload()


@route("DELETE", MESSAGE, bucket="delete")
def delete_message(call):
    message = call.message()
    if message.author is not call.discord.bot:
        _require_moderator(message.channel)
    message.delete()


def _require_moderator(channel):
    if channel.guild is None:
        raise ApiError(50003)
    channel.require("manage_messages")


@route("PUT", REACTION + "/@me", bucket="react")
def add_reaction(call):
    message, emoji = call.message(), call.params["emoji_name"]
    if not limits.is_emoji(emoji):
        raise ApiError(10014, repr(emoji))
    message.channel.require_unarchived()
    message.channel.require("read_message_history")
    if emoji not in message.reactions:
        message.channel.require("add_reactions")
    if not message.has_room_for(emoji):
        raise ApiError(30010)
    message.add_reaction(call.discord.bot, emoji)


@route("DELETE", REACTION + "/{user_id}", bucket="react")
@route("DELETE", REACTION + "/@me", bucket="react")
def remove_reaction(call):
    message, bot = call.message(), call.discord.bot
    user = call.discord.users.get(call.id("user_id")) if "user_id" in call.params else bot
    message.channel.require_unarchived()
    if user is not bot:
        _require_moderator(message.channel)
    message.remove_reaction(user, call.params["emoji_name"])


@route("DELETE", MESSAGE + "/reactions", bucket="react")
def clear_reactions(call):
    message = call.message()
    message.channel.require_unarchived()
    _require_moderator(message.channel)
    message.clear_reactions()


@route("GET", REACTION)
def get_reactors(call):
    users = call.message().reactors(call.params["emoji_name"], burst=call.query.get("type") == "1")
    later = sorted((user for user in users if user.id > int(call.query.get("after", 0))), key=BY_ID)
    return [user.payload() for user in later[: call.limit(25)]]
