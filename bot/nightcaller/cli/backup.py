"""`nightcaller backup`."""

import asyncio
from pathlib import Path

from nightcaller.cli.settings import read_settings
from nightcaller.errors import UserError
from nightcaller.store.database import read_database


def backup(path: Path, /) -> None:
    """Copy the database safely, even while games run.

    Parameters
    ----------
    path
        The file to write. It must not exist yet.
    """
    if path.exists():
        raise UserError(f"{path} exists already. A backup never overwrites: name a new file.")
    asyncio.run(_copy(read_settings().nightcaller_database, path))
    print(f"Saved {path.resolve()}")


async def _copy(source: Path, target: Path) -> None:
    async with read_database(source) as database:
        await database.verify()
        try:
            await database.copy_to(target)
        except UserError:
            # Half a copy must not pass for a backup.
            if target.is_file():
                target.unlink()
            raise
