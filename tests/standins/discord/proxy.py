"""An HTTP proxy on loopback, and the only way to a stand-in that goes by a name."""

import asyncio
import sys
from contextlib import suppress

NAME = "discord.test"
WITHOUT_NAMES = """
import socket, sys
from nightcaller.cli import main
look_up = socket.getaddrinfo
def loopback_only(host, *others, **named):
    if host != "127.0.0.1":
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
    return look_up(host, *others, **named)
socket.getaddrinfo = loopback_only
main(sys.argv[1:])
"""


def behind_a_firewall(command):
    """The `argv` of a bot that can look up no name, so that it reaches nothing but loopback."""
    return [sys.executable, "-c", WITHOUT_NAMES, command]


class Proxy:
    """Whatever address is asked for, it connects to the stand-in. `heads` has each connection's first."""

    def __init__(self, discord):
        self.heads = []
        self._discord = discord
        self._port = int(discord.url.rpartition(":")[2])

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    def hide_discord(self):
        """From now on the stand-in gives all its addresses under a name that no resolver knows."""
        for address in ("url", "api_base", "gateway_url"):
            setattr(self._discord, address, getattr(self._discord, address).replace("127.0.0.1", NAME))

    async def _serve(self, from_bot, to_bot):
        head = await from_bot.readuntil(b"\r\n\r\n")
        self.heads.append(head.decode())
        from_discord, to_discord = await asyncio.open_connection("127.0.0.1", self._port)
        if head.startswith(b"CONNECT"):
            to_bot.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            to_discord.write(head)
        await asyncio.gather(_pipe(from_bot, to_discord), _pipe(from_discord, to_bot))


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
