"""Scenes and mishaps that the tests of recovery and delivery share."""

import asyncio
from contextlib import asynccontextmanager

from nightcaller.host.host import OFFLINE
from tests.host.harness import ANN, BEN, CAT

THREE = [ANN, BEN, CAT]


def passing(prompt):
    return prompt.default


async def village(club, callers=THREE, **options):
    """A game that lasts several days, and in which nobody has a power."""
    return await club.game(callers, board="1 wolf, 7 villagers", options={"victory": "all", **options})


async def at_stage(club, kind, **options):
    table = await village(club, **options)
    await club.play_until(table, lambda stage: stage.kind == kind, passing)
    assert table.state.stage.kind == kind
    return table


def time_left(club, table):
    return round(table.deadline_of(table.state.stage.id) - club.now())


@asynccontextmanager
async def read_only(club):
    await club.services.database.read("PRAGMA query_only = ON")
    yield
    await club.services.database.read("PRAGMA query_only = OFF")


async def crash(club, downtime=0, catch_up=True):
    """The host ends without storing anything more, and a new one starts. Returns its tables."""
    async with read_only(club):
        await club.host.close()
        await asyncio.sleep(downtime)
    club._boot()
    await club.host.start()
    tables = list(club.host.tables.values())
    for table in tables if catch_up else ():
        await table.thaw(OFFLINE)
    await club.settle()
    return tables
