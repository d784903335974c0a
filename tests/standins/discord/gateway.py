"""The gateway: sessions, intents, and the replay of what a dropped socket missed."""

import asyncio
import json
import secrets
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from .waiting import Signal

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS = 1
# Each pair is the intent for servers and the intent for DMs.
MESSAGES = (1 << 9, 1 << 12)
REACTIONS = (1 << 10, 1 << 13)
MESSAGE_CONTENT = 1 << 15
MEMBERS_AND_PRESENCES = 1 << 1 | 1 << 8
REPLAY_EVENTS = 10_000


class Socket:
    """One connection. Frames are queued, so that the world can change without awaiting the network."""

    def __init__(self, transport):
        self.session = None
        self.closed = False
        self.silent = False
        self._transport = transport
        self._frames = asyncio.Queue()

    def send(self, op, data=None):
        self.send_frame(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    def send_frame(self, frame):
        if not self.silent:
            self._frames.put_nowait(frame)

    def detach(self):
        self.closed = True
        if self.session and self.session.socket is self:
            self.session.socket = None

    def cut(self):
        self.detach()
        self._transport.abort()

    async def write_to(self, websocket):
        with suppress(ConnectionError):
            while True:
                await websocket.send_str(await self._frames.get())


class Session:
    def __init__(self, intents, shard):
        self.id = secrets.token_hex(16)
        self.intents = intents
        self.shard = shard
        self.socket = None
        self.sequence = 0
        self.sent = deque(maxlen=REPLAY_EVENTS)

    def serves(self, guild):
        number, count = self.shard
        return number == ((guild.id >> 22) % count if guild else 0)

    def attach(self, socket):
        if self.socket:
            self.socket.cut()
        self.socket, socket.session = socket, self

    def dispatch(self, event, data):
        self.sequence += 1
        self.sent.append(json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data}))
        if self.socket:
            self.socket.send_frame(self.sent[-1])


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.changed = Signal()
        self.identifies = 0
        self.resumes = 0
        self.intents = 0
        self._sessions = {}
        self._sockets = set()

    @property
    def connected(self):
        live = {session.shard for session in self._sessions.values() if session.socket}
        return bool(live) and all(len(live) >= count for _, count in live)

    async def wait_connected(self, timeout=None):
        await self.changed.until(lambda: self.connected, timeout or self.discord.patience)

    def drop(self):
        """Cut the connection. The bot can resume, and is then told what it missed."""
        for socket in self._sockets:
            socket.cut()

    def go_silent(self, *, resumable=True):
        """Let nothing more through, and tell the bot nothing, as when a router forgets the connection."""
        for socket in self._sockets:
            socket.silent = True
            socket.detach()
        if not resumable:
            self._sessions.clear()

    def invalidate(self):
        """End the session. The bot must identify again, and what happens until then is lost to it."""
        for session in self._sessions.values():
            if socket := session.socket:
                socket.send(INVALID_SESSION, False)
                socket.detach()
        self._sessions.clear()

    def dispatch(self, event, data, *, guild, intent=0, redacted=None):
        """Send an event, or its `redacted` form to a session without Message Content. Return the sockets."""
        if guild and not guild.available:
            return []
        sockets = []
        for session in self._sessions.values():
            if session.serves(guild) and session.intents & intent == intent:
                blind = redacted and not session.intents & MESSAGE_CONTENT
                session.dispatch(event, redacted if blind else data)
                sockets += [session.socket] if session.socket else []
        return sockets

    async def serve(self, request):
        websocket = web.WebSocketResponse(compress=False, timeout=1, autoclose=False)
        await websocket.prepare(request)
        socket = Socket(request.transport)
        self._sockets.add(socket)
        writer = asyncio.create_task(socket.write_to(websocket))
        socket.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            while (frame := await websocket.receive()).type is WSMsgType.TEXT:
                if socket.silent:
                    continue
                if close_code := self._receive(socket, json.loads(frame.data)):
                    await websocket.close(code=close_code)
                self.changed.fire()
            # Not even a goodbye is answered: the bot must hang up by itself.
            while socket.silent and request.transport:
                await asyncio.sleep(0.05)
            if frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001) and socket.session:
                self._sessions.pop(socket.session.id, None)
        finally:
            writer.cancel()
            socket.detach()
            self._sockets.discard(socket)
        return websocket

    def _receive(self, socket, frame):
        """Act on a frame, and return a close code if it ends the connection."""
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            return socket.send(HEARTBEAT_ACK)
        if op not in (IDENTIFY, RESUME):
            return None if socket.session else 4003
        if data["token"].removeprefix("Bot ") != self.discord.token:
            return 4004
        if socket.session:
            return 4005
        return self._identify(socket, data) if op == IDENTIFY else self._resume(socket, data)

    def _identify(self, socket, data):
        discord = self.discord
        self.identifies += 1
        if data["intents"] & (MEMBERS_AND_PRESENCES | (0 if discord.message_content else MESSAGE_CONTENT)):
            return 4014
        self.intents = data["intents"]
        session = Session(data["intents"], tuple(data.get("shard") or (0, 1)))
        # An abandoned session would otherwise collect events for ever.
        self._sessions = {key: s for key, s in self._sessions.items() if s.socket or s.shard != session.shard}
        self._sessions[session.id] = session
        session.attach(socket)
        guilds = [guild for guild in discord.guilds.values() if guild.has_bot and session.serves(guild)]
        ready = {
            "v": 10,
            "user": discord.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": discord.gateway_url,
            "shard": session.shard,
            "application": {"id": str(discord.bot.id), "flags": discord.application_flags},
        }
        session.dispatch("READY", ready)
        for guild in guilds if session.intents & GUILDS else ():
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})
        return None

    def _resume(self, socket, data):
        session = self._sessions.get(data["session_id"])
        missed = session.sequence - (data["seq"] or 0) if session else -1
        if missed < 0 or missed > len(session.sent):
            socket.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.attach(socket)
        for frame in list(session.sent)[len(session.sent) - missed :]:
            socket.send_frame(frame)
        session.dispatch("RESUMED", {})
