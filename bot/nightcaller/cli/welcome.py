"""A first run, without a token: say how to get one, offer to take it, or deal a game here."""

import asyncio
import getpass
import os
import re
import sys

from nightcaller.cli.envfile import ENV_FILE, read_env_text
from nightcaller.cli.play import play
from nightcaller.cli.settings import HOW_TO_GET_A_TOKEN, Settings, read_settings
from nightcaller.errors import UserError

_TOKEN_LINE = re.compile(r"^\s*(export\s+)?DISCORD_TOKEN\s*=.*\n?", re.MULTILINE | re.IGNORECASE)


def welcome_newcomer() -> bool:
    """Returns whether there is now a token to start with."""
    print(f"There is no Discord token yet. {HOW_TO_GET_A_TOKEN}\n", flush=True)
    at_keyboard = sys.stdin is not None and sys.stdin.isatty()
    while at_keyboard and (typed := _ask()):
        os.environ["DISCORD_TOKEN"] = typed
        try:
            settings = read_settings()
            _try_token(settings)
        except UserError as problem:
            print(problem)
            continue
        _save_token(settings.token)
        print(f"Saved in {ENV_FILE.resolve()}.", flush=True)
        return True
    print("Meanwhile, here is a game in the terminal.", flush=True)
    asyncio.run(play(board="classic-6", watch=not at_keyboard))
    return False


def _ask() -> str:
    try:
        return getpass.getpass("Paste the token (it will not show), or press Enter to play here: ").strip()
    except EOFError:
        return ""


def _try_token(settings: Settings) -> None:
    """A wrong token is never saved: the next run would not ask again."""
    from nightcaller_cogs.launch import TokenRefused, inspect_application, point_at

    point_at(settings.discord_api_base, settings.discord_gateway_url)
    try:
        asyncio.run(inspect_application(settings.token, settings.discord_proxy))
    except TokenRefused:
        raise UserError(
            "Discord refuses that token. Press Reset Token on the Bot page for a new one."
        ) from None


def _save_token(token: str) -> None:
    others = _TOKEN_LINE.sub("", read_env_text().replace("\r\n", "\n")) if ENV_FILE.exists() else ""
    try:
        ENV_FILE.touch(0o600)
        ENV_FILE.write_text(f"DISCORD_TOKEN={token}\n{others}", encoding="utf-8")
    except OSError as error:
        raise UserError(
            f"Cannot write {ENV_FILE.resolve()}: {error.strerror}. Set DISCORD_TOKEN in the environment."
        ) from None
