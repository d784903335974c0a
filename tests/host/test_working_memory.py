"""A busy bot bounds what its AI seats keep, and has them give way to people."""

import asyncio
import gc
import weakref

from nightcaller.engine import Form
from nightcaller.host.services import WorkingMemory
from tests.host.harness import people, run

LINES = ("i think 3 is a wolf", "5, why did you say that?", "who do you suspect?", "lets vote 4")


async def talk_through(club, table, caller):
    while table.session.open:
        await club.play_until(table, lambda stage: stage.form is Form.TALK)
        step = table.state.stage and table.state.stage.id
        for line in LINES:
            await club.handler.overhear(table, caller.user, line)
            await asyncio.sleep(6)
        await club.play_until(table, lambda stage, step=step: stage.id != step)
    return table.log


class Forgetful(WorkingMemory):
    def use(self, forget, seats):
        forget()


def test_seats_that_forget_before_every_thought_play_the_same_game():
    async def scene(club):
        [caller] = people(1)
        return await talk_through(club, await club.game([caller], board="standard-9"), caller)

    assert run(scene, working_memory=Forgetful()) == run(scene)


def test_the_table_that_was_asked_least_lately_makes_room():
    memory, forgotten = WorkingMemory(room=3 * 9**2), []
    tables = {name: lambda name=name: forgotten.append(name) for name in "abcde"}
    for name in "abcad":
        memory.use(tables[name], seats=9)
    assert forgotten == ["b"]
    memory.use(tables["e"], seats=12)
    assert forgotten == ["b", "c", "a"]


def test_what_a_table_forgets_is_freed_without_a_collection_of_garbage():
    async def scene(club):
        [caller] = people(1)
        table = await club.game([caller], board="standard-9")
        await club.play_until(table, lambda stage: stage.form is Form.TALK)
        for seat in range(1, 10):
            await club.handler.overhear(table, caller.user, f"{seat}, who do you suspect?")
            await asyncio.sleep(6)
        kept = [weakref.ref(one) for one in gc.get_objects() if _is_notebook_of(one, table)]
        assert len(kept) > 8
        club.services.working_memory.use(lambda: None, seats=1000)
        assert not any(one() for one in kept)

    gc.disable()
    try:
        run(scene)
    finally:
        gc.enable()


def _is_notebook_of(thing, table):
    return type(thing).__name__ == "SeatNotebook" and thing.view.events[0] is table.log[0]


def test_a_thinker_gives_way_to_a_click_but_not_for_long():
    async def scene(club):
        async def wait_behind_a_click(seconds):
            began = club.now()
            club.services.people_are_waiting = lambda: club.now() < began + seconds
            await club.services.turn_to_think()
            return club.now() - began

        assert 0.02 <= await wait_behind_a_click(0.02) < 0.03
        assert await wait_behind_a_click(60) < 0.2

    run(scene)
