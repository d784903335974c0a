"""Backups, and what the project's Docker image needs. No Docker engine is used."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path

import pytest
from aiohttp import web

from nightcaller.cli.backup import backup
from nightcaller.cli.settings import read_settings
from nightcaller.cli.wiring import own_personas
from nightcaller.errors import UserError
from nightcaller.store.database import open_database

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def database(tmp_path, monkeypatch):
    async def create():
        async with open_database(tmp_path / "games.db"):
            pass

    asyncio.run(create())
    monkeypatch.setenv("NIGHTCALLER_DATABASE", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


def test_a_backup_makes_its_folders(database):
    backup(target := database.parent / "backups/2026/a.db")
    assert list(target.parent.iterdir()) == [target]
    assert target.read_bytes().startswith(b"SQLite format 3")


@pytest.mark.parametrize("name", ["games.db/a.db", "games.db/deeper/a.db", "x" * 300])
def test_a_backup_that_cannot_be_written_says_so(database, name):
    with pytest.raises(UserError, match="Cannot write"):
        backup(database.parent / name)


def test_in_the_image_a_backup_and_a_missing_personas_file_say_what_to_do(database, monkeypatch, capsys):
    assert "RUNNING_IN_DOCKER=1" in (PROJECT / "Dockerfile").read_text()
    monkeypatch.setenv("RUNNING_IN_DOCKER", "1")
    backup(target := database.parent / "a.db")
    assert f"docker compose cp nightcaller:{target.resolve()} ." in capsys.readouterr().out
    monkeypatch.setenv("NIGHTCALLER_PERSONAS", str(database.parent / "personas.yaml"))
    with pytest.raises(UserError, match=r"beside compose\.yaml"):
        own_personas(read_settings())


@pytest.mark.parametrize(("status", "code"), [(200, 0), (503, 1)])
async def test_the_images_health_check_ignores_a_proxy(status, code):
    async def health(request):
        return web.Response(status=status)

    app = web.Application()
    app.router.add_get("/health", health)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    _, *check = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", (PROJECT / "Dockerfile").read_text())[1])
    port = str(runner.addresses[0][1])
    env = os.environ | {"NIGHTCALLER_HEALTH_PORT": port, "http_proxy": "http://127.0.0.1:1", "no_proxy": ""}
    process = await asyncio.create_subprocess_exec(sys.executable, *check, env=env)
    assert await process.wait() == code
    await runner.cleanup()
