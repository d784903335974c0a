"""`nightcaller backup`."""

import asyncio
import secrets
from pathlib import Path

from nightcaller.cli import docker
from nightcaller.cli.settings import read_settings
from nightcaller.errors import UserError
from nightcaller.reports.files import make_folder
from nightcaller.store.database import read_database


def backup(path: Path, /) -> None:
    """Copy the database safely, even while games run.

    Parameters
    ----------
    path
        The file to write. It must not exist yet; its folder is made if need be.
    """
    try:
        if path.exists():
            raise UserError(f"{path} exists already. A backup never overwrites: name a new file.")
        asyncio.run(_copy(read_settings().nightcaller_database, path))
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Saved {path.resolve()}")
    if docker.inside():
        print(f"That is in the container. Fetch it with: docker compose cp nightcaller:{path.resolve()} .")


async def _copy(source: Path, target: Path) -> None:
    # Half a copy must not pass for a backup, so it gets its name last.
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        async with read_database(source) as database:
            await database.verify()
            make_folder(target.parent)
            await database.copy_to(partial)
        partial.rename(target)
    finally:
        if partial.is_file():
            partial.unlink()
