"""Routes for logging in, commands, users and members."""

from . import limits
from .errors import ApiError
from .messages import File
from .routing import route


@route("GET", "/users/@me")
def get_self(call):
    return call.discord.bot.payload()


@route("GET", "/applications/@me")
@route("GET", "/oauth2/applications/@me")
def get_application(call):
    bot = call.discord.bot
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": {"id": "1", "username": "owner", "discriminator": "0", "avatar": None},
        "verify_key": "0" * 64,
        "flags": call.discord.application_flags,
        "approximate_guild_count": sum(guild.has_bot for guild in call.discord.guilds.values()),
    }


@route("GET", "/gateway/bot")
def get_gateway(call):
    discord = call.discord
    remaining = max(1000 - discord.gateway.identifies, 0)
    logins = {"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1}
    return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": logins}


@route("GET", "/applications/{application_id}/commands")
def get_commands(call):
    return call.discord.commands


@route("PUT", "/applications/{application_id}/commands")
def set_commands(call):
    discord = call.discord
    limits.check_commands(call.body)
    ids = {command["name"]: command["id"] for command in discord.commands}
    stamp = {"application_id": str(discord.bot.id), "version": str(discord.new_id())}
    discord.commands = [
        command | stamp | {"id": ids.get(command["name"]) or str(discord.new_id())} for command in call.body
    ]
    discord.gateway.changed.fire()
    return discord.commands


def _emoji_payload(emoji):
    return {"id": str(emoji.id), "name": emoji.name, "roles": [], "animated": False, "available": True}


@route("GET", "/applications/{application_id}/emojis")
def list_emojis(call):
    return {"items": [_emoji_payload(emoji) for emoji in call.discord.emojis.values()]}


@route("POST", "/applications/{application_id}/emojis")
def create_emoji(call):
    emojis, name = call.discord.emojis, call.body["name"]
    picture = limits.emoji_picture(call.body)
    if any(emoji.name == name for emoji in emojis.values()):
        # discord.py repeats a request whose reply was lost.
        raise ApiError(50035, f"there is an emoji called {name}", mistake=not call.discord.faults)
    if len(emojis) >= limits.MOST_EMOJIS:
        raise ApiError(30008)
    emoji = File(name, picture, call.discord.new_id())
    emojis[emoji.id] = emoji
    return _emoji_payload(emoji)


@route("POST", "/users/@me/channels")
def open_dm(call):
    user = _user(call, int(call.body["recipient_id"]))
    if user.bot:
        raise ApiError(50007)
    return user.dms.payload()


@route("GET", "/users/{user_id}")
def get_user(call):
    return _user(call, call.id("user_id")).payload()


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(call):
    guild = call.discord.guilds.get(call.id("guild_id"))
    if guild is None or not guild.has_bot:
        raise ApiError(10004)
    user = _user(call, call.id("user_id"))
    if user not in guild.members:
        raise ApiError(10007)
    return guild.member_payload(user)


def _user(call, user_id):
    if user_id not in call.discord.users:
        raise ApiError(10013)
    return call.discord.users[user_id]
