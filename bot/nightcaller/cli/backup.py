"""`nightcaller backup`."""

import asyncio
import secrets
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
    if not path.parent.is_dir():
        raise UserError(f"There is no folder {path.parent} to put the backup in.")
    asyncio.run(_copy(read_settings().nightcaller_database, path))
    print(f"Saved {path.resolve()}")


async def _copy(source: Path, target: Path) -> None:
    # Half a copy must not pass for a backup, so it gets its name last.
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        async with read_database(source) as database:
            await database.verify()
            await database.copy_to(partial)
        partial.rename(target)
    finally:
        if partial.is_file():
            partial.unlink()
