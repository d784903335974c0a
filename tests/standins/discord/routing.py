"""The table of routes, and one request as its handler sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from .errors import ApiError

ROUTES = []


@dataclass(frozen=True)
class Route:
    method: str
    template: str
    handler: Callable
    bucket: str | None
    needs_token: bool


def route(method, template, *, bucket=None, needs_token=True):
    """Register a handler under the path that the OpenAPI file uses. Earlier routes match first."""

    def register(handler):
        ROUTES.append(Route(method, template, handler, bucket, needs_token))
        return handler

    return register


@dataclass
class Call:
    discord: object
    route: Route
    method: str
    path: str
    params: dict
    query: dict
    body: dict | list
    files: list

    def __str__(self):
        return f"{self.method} {self.route.template}"

    def id(self, name):
        text = self.params.get(name, "")
        return int(text) if text.isdecimal() else 0

    def flag(self, name):
        return self.query.get(name, "").lower() in ("1", "true")

    def limit(self, default):
        limit = int(self.query.get("limit", default))
        if not 1 <= limit <= 100:
            raise ApiError(50035, f"limit is {limit}")
        return limit

    @property
    def interaction(self):
        token = self.params.get("interaction_token") or self.params.get("webhook_token")
        return self.discord.interactions.get(token)

    def channel(self):
        channel = self.discord.channels.get(self.id("channel_id"))
        if channel is None or channel.deleted:
            raise ApiError(10003)
        if channel.shuts_out_bot or not channel.permissions(self.discord.bot):
            raise ApiError(50001)
        return channel

    def message(self):
        channel, message = self.channel(), self.discord.messages.get(self.id("message_id"))
        if message is None or message.channel is not channel or message.ephemeral:
            raise ApiError(10008)
        return message
