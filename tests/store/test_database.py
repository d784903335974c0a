"""A database that is locked, full, read-only, damaged or newer gives a clear error, and is left as it was."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from nightcaller.cli import main
from nightcaller.store import database as module
from nightcaller.store import memos
from nightcaller.store.database import StoreError, open_database, read_database


@pytest.fixture
def path(tmp_path, monkeypatch):
    """A database that holds something."""

    async def fill():
        async with open_database(tmp_path / "games 狼 #100%.db") as database:
            await memos.remember(database, "kept", "x" * 50_000)
            return database.path

    monkeypatch.setattr(module, "_BUSY_SECONDS", 0.05)
    monkeypatch.chdir(tmp_path)
    made = asyncio.run(fill())
    monkeypatch.setenv("NIGHTCALLER_DATABASE", str(made))
    return made


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwrite(path, at):
    data = path.read_bytes()
    path.write_bytes(data[:at] + b"\xa5" * 4000 + data[at + 4000 :])


SPOILERS = {
    "newer": (lambda path: execute(path, "PRAGMA user_version = 99"), "newer Nightcaller"),
    "foreign": (lambda path: execute(path, "PRAGMA user_version = 0"), "another program"),
    "text": (lambda path: path.write_text("a shopping list\n" * 50), "not a database"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "overwritten": (lambda path: overwrite(path, 100), "damaged"),
}


@pytest.mark.parametrize("opener", [open_database, read_database])
@pytest.mark.parametrize("kind", SPOILERS)
async def test_a_file_that_cannot_be_used_is_named_and_left_untouched(path, kind, opener):
    spoil, cause = SPOILERS[kind]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause) as raised:
        async with opener(path) as database:
            await memos.recall(database, "kept")
    assert str(path) in str(raised.value)
    assert path.read_bytes() == before


async def test_a_folder_in_place_of_the_file_is_named(tmp_path):
    (tmp_path / "db").mkdir()
    with pytest.raises(StoreError, match="db cannot be opened"):
        await open_database(tmp_path / "db").__aenter__()


async def test_a_read_only_file_is_refused_at_the_start(path, monkeypatch):
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        # Root may write to anything. SQLite falls back to this mode for a file that it may only read.
        connected = module._connected
        monkeypatch.setattr(module, "_connected", lambda path, mode: connected(path, "ro"))
    with pytest.raises(StoreError, match="is read-only"):
        await open_database(path).__aenter__()


async def test_a_second_writer_is_refused_until_the_first_has_gone(path):
    async with open_database(path):
        with pytest.raises(StoreError, match="in use by another Nightcaller"):
            await open_database(path).__aenter__()
    async with open_database(path) as database:
        assert await memos.recall(database, "kept")


async def test_a_lock_fails_every_waiting_write_at_once_and_spares_reads(path):
    async with open_database(path) as database:
        begun = []
        await database._connection.set_trace_callback(lambda sql: begun.append(sql.startswith("BEGIN")))
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            writes = (memos.remember(database, "new", number) for number in range(50))
            errors = await asyncio.gather(*writes, return_exceptions=True)
            assert all(f"{path} is locked" in str(error) for error in errors)
            assert sum(begun) == 1
            assert await memos.recall(database, "kept")
        await memos.remember(database, "new", 1)
        assert database.failure is None


async def test_a_locked_file_is_refused_at_the_start(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="is locked"):
            await open_database(path).__aenter__()


async def test_a_full_disk_undoes_the_whole_change_and_work_goes_on_when_there_is_room(path):
    async with open_database(path) as database:
        change = [("REPLACE INTO memos VALUES (?, ?)", [row]) for row in (("a", "1"), ("b", "1" * 99_999))]
        await database.read("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="disk is full"):
            await database.write(*change)
        assert await database.read("SELECT name FROM memos") == [("kept",)]
        await database.read("PRAGMA max_page_count = 100000")
        await database.write(*change)
        await database.verify()


async def test_text_that_cannot_be_decoded_is_not_quoted(path):
    execute(path, "INSERT INTO memos VALUES ('bad', CAST(x'73656572ff' AS TEXT))")
    async with open_database(path) as database:
        with pytest.raises(StoreError, match="is damaged") as raised:
            await memos.recall(database, "bad")
    assert "seer" not in str(raised.value).replace(str(path), "")


def test_a_backup_holds_what_is_committed_and_nothing_half_done(path, tmp_path):
    with closing(sqlite3.connect(path)) as bot:
        bot.execute("INSERT INTO memos VALUES ('done', '1')")
        bot.commit()
        bot.execute("INSERT INTO memos VALUES ('half', '1')")
        with pytest.raises(SystemExit, match="0"):
            main(["backup", "copy.db"])
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT name FROM memos").fetchall() == [("done",), ("kept",)]
        assert copy.execute("PRAGMA user_version").fetchone()[0] > 0


@pytest.mark.parametrize(
    ("target", "cause"),
    [("old.db", "exists already"), ("nowhere/copy.db", "damaged"), ("copy.db", "damaged")],
)
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(path, tmp_path, target, cause):
    (tmp_path / "old.db").write_text("precious")
    overwrite(path, 4096)
    with pytest.raises(SystemExit, match=cause):
        main(["backup", target])
    assert (tmp_path / "old.db").read_text() == "precious"
    assert not list(tmp_path.glob("copy*"))
