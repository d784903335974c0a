"""The way to Discord from a host that needs a proxy.

discord.py ignores the usual variables, and its own `proxy` holds for every address alike. The choice is made
here for each connection, so it covers the API, the gateway, webhooks and downloads.
"""

import ipaddress
import urllib.request
from typing import Any

import aiohttp
from yarl import URL

from nightcaller.errors import UserError

DIRECT = "none"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _read(address: str) -> URL | None:
    """None for a proxy that aiohttp cannot use, such as SOCKS."""
    try:
        proxy = URL(address if "://" in address else f"http://{address}")
    except ValueError:
        return None
    return proxy if proxy.scheme in ("http", "https") and proxy.host else None


def _usual_address(url: URL) -> str | None:
    if urllib.request.proxy_bypass(f"{url.host}:{url.port}"):
        return None
    proxies = urllib.request.getproxies()
    return proxies.get("https" if url.scheme in ("https", "wss") else "http") or proxies.get("all")


def proxy_for(url: URL, setting: str | None) -> URL | None:
    """`setting` is DISCORD_PROXY, which wins over the usual variables."""
    if _is_loopback(url.host or "") or (setting or "").lower() == DIRECT:
        return None
    address = setting or _usual_address(url)
    return _read(address) if address else None


def advice(url: URL, setting: str | None) -> str:
    """What to try when that address cannot be reached. It never shows a proxy's password."""
    if proxy := proxy_for(url, setting):
        return f"Check the proxy {proxy.origin()}, or set DISCORD_PROXY={DIRECT} to do without."
    if _is_loopback(url.host or ""):
        return "Check DISCORD_API_BASE."
    return "If this host needs a proxy, set DISCORD_PROXY to its HTTP address. SOCKS does not serve."


class Connector(aiohttp.TCPConnector):
    def __init__(self, setting: str | None) -> None:
        if setting and _read(setting) is None:
            raise UserError(
                "DISCORD_PROXY must be an HTTP proxy, such as http://127.0.0.1:7890. SOCKS does not serve."
            )
        super().__init__(limit=0)
        self._setting = setting

    async def connect(self, req: aiohttp.ClientRequest, *others: Any, **named: Any) -> Any:
        if proxy := proxy_for(req.url, self._setting):
            # The password goes apart from the address, which errors quote.
            req.update_proxy(proxy.origin(), aiohttp.BasicAuth.from_url(proxy), None)
        return await super().connect(req, *others, **named)
