"""Counts of what the bot has asked of Discord."""

from collections import Counter
from typing import NamedTuple


class Refusal(NamedTuple):
    route: str
    code: int


class Answer(NamedTuple):
    asked: float
    """By `time.perf_counter`."""
    seconds: float
    words: str


class Traffic:
    def __init__(self):
        # By route, such as "POST /channels/{channel_id}/messages".
        self.requests = Counter()
        # Those that count towards rate limits, by the channel or user concerned (None for neither).
        self.limited = Counter()
        self.too_many = 0
        self.refusals = []
        self.answered = []
        self.unanswered = []

    @property
    def latencies(self):
        return [answer.seconds for answer in self.answered]

    def count(self, call):
        self.requests[str(call)] += 1
        if not call.interaction:
            self.limited[_concerned(call)] += 1


def _concerned(call):
    discord = call.discord
    if channel := discord.channels.get(call.id("channel_id")):
        return channel if channel.guild else channel.user
    if webhook := discord.webhooks.get(call.id("webhook_id")):
        return discord.channels.get(int(call.query.get("thread_id", 0)), webhook.channel)
    recipient = call.body.get("recipient_id") if isinstance(call.body, dict) else None
    return discord.users.get(int(recipient or call.id("user_id")))
