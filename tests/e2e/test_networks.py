"""Hosts that reach Discord only by proxy, or do not trust its certificate."""

import asyncio
import base64
import shutil
import ssl
import subprocess

import pytest

from tests.e2e.players import Human
from tests.e2e.venue import EN, Venue
from tests.standins.discord import BotProcess, Discord, File
from tests.standins.discord.proxy import NAME, Proxy, behind_a_firewall


async def doctor(discord, folder, env):
    async with BotProcess(discord, folder, env=env, argv=behind_a_firewall("doctor")) as bot:
        await bot.wait()
        return next(line for line in bot.log.splitlines() if " Discord: " in line)


async def test_the_api_the_gateway_webhooks_and_downloads_all_go_by_the_proxy(tmp_path):
    async with Discord() as discord, Proxy(discord) as proxy:
        proxy.hide_discord()
        env = {"ALL_PROXY": f"http://mara:p%40ss@{proxy.address}", "NIGHTCALLER_SEED": 1}
        async with BotProcess(discord, tmp_path, env=env, argv=behind_a_firewall("run")) as bot:
            await bot.ready()
            venue = Venue(discord, bot)
            venue.guild.grant("manage_webhooks")
            user, words = venue.admin, File("words.txt", b"coffee, tea")
            imported = await user.command(venue.channel, "undercover words import", file=words)
            assert imported.text.startswith(EN("words-imported", new=1, total=1))
            await user.click(await venue.lobby([user], board="2 wolves, 10 villagers"), EN("button-fill"))
            playing = asyncio.create_task(Human(user, venue.channel).play())
            await user.sees(lambda message: message.webhook_id and not message.interaction)
            playing.cancel()
            password = f"Proxy-Authorization: Basic {base64.b64encode(b'mara:p@ss').decode()}"
            assert all(password in head for head in proxy.heads)


@pytest.mark.parametrize(
    ("env", "hidden", "works", "proxied"),
    [
        ({"DISCORD_PROXY": "{}", "HTTP_PROXY": "http://127.0.0.1:1"}, True, True, True),
        ({"http_proxy": "http://{}", "NO_PROXY": NAME}, True, False, False),
        ({"HTTP_PROXY": "http://{}", "DISCORD_PROXY": "http://{}"}, False, True, False),
    ],
    ids=["the setting wins", "an exception is made", "loopback goes direct"],
)
async def test_which_way_is_taken(tmp_path, env, hidden, works, proxied):
    async with Discord() as discord, Proxy(discord) as proxy:
        if hidden:
            proxy.hide_discord()
        said = await doctor(discord, tmp_path, {name: env[name].format(proxy.address) for name in env})
        assert (said.startswith("ok"), bool(proxy.heads)) == (works, proxied), said


async def test_a_proxy_that_fails_is_named_without_its_password(tmp_path):
    async with Discord() as discord, Proxy(discord) as proxy:
        # The proxy takes the connection, but no TLS is spoken behind it.
        env = {"DISCORD_API_BASE": f"https://{NAME}/api", "HTTPS_PROXY": f"mara:hunter2@{proxy.address}"}
        said = await doctor(discord, tmp_path, env)
        assert proxy.heads[0].startswith(f"CONNECT {NAME}:443")
        assert f"Check the proxy http://{proxy.address}" in said
        assert "hunter2" not in said
        assert "must be an HTTP proxy" in await doctor(
            discord, tmp_path, {"DISCORD_PROXY": "socks5://127.0.0.1:1"}
        )


async def test_in_the_image_a_model_server_on_localhost_gets_its_cure(tmp_path):
    env = {"RUNNING_IN_DOCKER": 1, "LLM_PROVIDER": "ollama", "OLLAMA_BASE_URL": "http://127.0.0.1:1/v1"}
    argv = behind_a_firewall("doctor")
    async with Discord() as discord, BotProcess(discord, tmp_path, env=env, argv=argv) as bot:
        assert await bot.wait() == 1
        assert "OLLAMA_BASE_URL=http://host.docker.internal:11434/v1" in bot.log


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_a_certificate_that_python_does_not_trust_gets_its_cure(tmp_path):
    pem = tmp_path / "own.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=own -keyout own.key -out own.pem"
    await asyncio.to_thread(subprocess.run, make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, tmp_path / "own.key")
    server = await asyncio.start_server(lambda reader, writer: writer.close(), "127.0.0.1", 0, ssl=context)
    async with server, Discord() as discord:
        address = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api"
        assert "Install Certificates.command" in await doctor(
            discord, tmp_path, {"DISCORD_API_BASE": address}
        )
