"""The stand-in itself: the server on loopback, and the index of everything in its world."""

import re

from aiohttp import web

from . import openapi, rest
from .faults import Fault
from .gateway import Gateway
from .guilds import Guild
from .permissions import ORDINARY
from .ratelimits import RateLimits
from .snowflakes import Snowflakes
from .traffic import Traffic
from .users import Author

MESSAGE_CONTENT_LIMITED = 1 << 19


class Discord:
    """Use it as `async with Discord() as discord:`. docs/stand-in.md describes the arguments."""

    def __init__(
        self, *, message_content=True, rate_limits=False, validate=True, shards=1, deadline=3.0, patience=20.0
    ):
        self.message_content = message_content
        self.shards = shards
        self.deadline = deadline
        self.patience = patience
        self.nonce_seconds = 120
        self.token = "stand-in.bot.token"
        self.spec = openapi.find_spec() if validate else None
        self.violations = []
        self.traffic = Traffic()
        self.rate_limits = RateLimits(rate_limits)
        self.gateway = Gateway(self)
        self.faults = []

        self.new_id = Snowflakes()
        self.bot = Author(self.new_id(), "Nightcaller", bot=True)
        self.commands = []
        self.users = {self.bot.id: self.bot}
        self.guilds = {}
        self.channels = {}
        self.messages = {}
        self.files = {}
        self.emojis = {}
        self.webhooks = {}
        self.interactions = {}
        self.nonces = {}

    async def __aenter__(self):
        self._runner = web.AppRunner(rest.application(self), access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{port}"
        self.api_base = self.url + rest.PREFIX
        self.gateway_url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    @property
    def application_flags(self):
        return MESSAGE_CONTENT_LIMITED if self.message_content else 0

    def guild(self, name="Village", *, locale="en-US", bot_permissions=ORDINARY):
        """Add a server that the bot is in. `bot_permissions` is a number, as in an invite link."""
        guild = Guild(self, name, locale, bot_permissions)
        self.guilds[guild.id] = guild
        guild.announce("GUILD_CREATE", guild.payload())
        return guild

    def emoji_at(self, address):
        """The application's emoji that has this address on Discord's CDN, if any."""
        found = re.fullmatch(r"https://cdn\.discordapp\.com/emojis/(\d+)\.(png|webp)", address or "")
        return self.emojis.get(int(found[1])) if found else None

    def fault(self, kind, **rule):
        """Inject a fault: 429, a 5xx status, "drop", "delay", "automod" or "picture"."""
        # By default each rule draws its own chances, so that two rules do not strike in step.
        fault = Fault(kind, **{"seed": len(self.faults), **rule})
        self.faults.append(fault)
        return fault
