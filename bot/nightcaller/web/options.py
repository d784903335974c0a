"""The operator's settings for the live page."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path

from yarl import URL


def is_loopback(host: str | None) -> bool:
    """By the name alone: what a name resolves to is up to whoever owns it."""
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


@dataclass(frozen=True, slots=True)
class WebOptions:
    database: Path
    """The bot's. The page only reads it."""
    port: int
    host: str = "127.0.0.1"
    url: str | None = None
    """Where others reach the page, if that is not where it listens."""
    secret: str | None = field(default=None, repr=False)
    most_viewers: int = 300
    most_games: int = 3
    folder: Path = Path()
    """Tournaments and reports are looked for in it."""

    @property
    def own_database(self) -> Path:
        """For the games that the page starts. A database has one writer, and the bot may be running."""
        return self.database.with_stem(f"{self.database.stem}-page")

    @property
    def is_local(self) -> bool:
        """Whether only this machine is meant to reach the page. Behind a proxy, all seem to be on it."""
        return is_loopback(self.host) and (self.url is None or is_loopback(URL(self.url).host))
