"""`nightcaller replay`."""

import asyncio
from pathlib import Path

from nightcaller.cli.settings import read_settings
from nightcaller.errors import UserError
from nightcaller.reports.facts import DAMAGE
from nightcaller.reports.files import write_text
from nightcaller.reports.replay import replay_page
from nightcaller.store.archive import FinishedGame, read_finished
from nightcaller.store.database import read_database


def replay(id: str, /, *, out: Path | None = None) -> None:
    """Write a finished game's replay page.

    Parameters
    ----------
    id
        The game's id, as `/werewolf history` and `/undercover history` list it.
    out
        The file to write; replay-ID.html unless given.
    """
    source = read_settings().nightcaller_database
    if out and out.resolve() == source.resolve():
        raise UserError(f"{out} is the database. Name another file.")
    try:
        game = asyncio.run(_read(source, id.strip("` ")))
        page = replay_page(game)
    except DAMAGE as error:
        raise UserError(f"Game {id} is damaged ({error!r}), so it has no replay.") from error
    out = out or Path(f"replay-{game.id}.html")
    write_text(out, page)
    print(f"Saved {out.resolve()}")


async def _read(source: Path, game_id: str) -> FinishedGame:
    async with read_database(source) as database:
        if game := await read_finished(database, game_id):
            return game
    raise UserError(
        f"{source} has no finished game {game_id!r}. A game that is running, or was stopped, has no replay. "
        "`/werewolf history` and `/undercover history` list ids."
    )
