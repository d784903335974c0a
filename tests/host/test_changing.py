"""Changing a night choice, by button and by typing."""

import asyncio
import json

import pytest

from nightcaller.engine import Refusal
from tests.e2e.audit import withdrawn
from tests.host.harness import run
from tests.host.test_further_roles import Cast

BOARD = "2 wolves, seer, witch, guard, magician, hunter, villager"


def play(script, stage="night", **start):
    async def scene(club):
        cast = await Cast.seated(club, BOARD, 8, options={"victory": "all"}, **start)
        await cast.skip_to(stage)
        await script(club, cast)

    run(scene)


def told(cast, kind):
    return [event.data for event in cast.table.log if event.kind == kind]


def test_the_button_puts_the_question_again_and_only_the_last_choice_is_ever_told():
    async def script(club, cast):
        guard, seer, witch = cast.who("guard"), cast.seat("seer"), cast.seat("witch")
        confirmation = await club.answer(cast.table, guard, f"protect:{seer}")
        await club.restart()
        cast.table = club.host.tables[cast.table.session.id]
        assert f"✅ Protect {seer} " in club.handler.role(guard).text
        sent = len(club.sent)
        again = await club.press(guard, confirmation, "Change my choice")
        assert "Whom do you protect?" in again.text
        confirmation = await club.press(guard, again, f"Protect {witch} ")
        assert len(club.sent) == sent
        await cast.skip_to("witch")
        assert told(cast, "protected") == [{"seat": cast.seat("guard"), "target": witch}]
        with pytest.raises(Refusal, match="too-late-to-change"):
            await club.press(guard, confirmation, "Change my choice")

    play(script)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["swap {seer} and {witch}", "swap {guard} and {hunter}"]),
        ("en", ["swap {seer}", "swap {guard} with {hunter}"]),
        ("en", ["swap {seer}", "undo", "{guard}", "{hunter}"]),
        ("zh", ["换{seer}和{witch}", "不对，换{guard}", "{hunter}"]),
        ("zh", ["换{seer}和{witch}", "点错了", "换{guard}和{hunter}"]),
    ],
)
def test_a_choice_in_two_steps_starts_again(language, lines):
    async def script(club, cast):
        for line in lines:
            await cast.types("magician", line)
        await cast.skip_to("night")
        [swap] = told(cast, "swapping")
        assert (swap["target"], swap["other"]) == (cast.seat("guard"), cast.seat("hunter"))

    play(script, "dusk", language=language)


def test_a_wolf_may_reopen_an_agreed_attack_until_the_witch_is_shown_it():
    async def script(club, cast):
        table, (one, other) = cast.table, club.holding(cast.table, cast.callers, "werewolf")
        seer, guard = cast.seat("seer"), cast.seat("guard")
        for wolf in (one, other):
            await club.answer(table, wolf, f"attack:{seer}")
        await club.handler.relay(table, one.user, str(guard))
        assert table.state.stage.open_prompt(table.session.seat_of(other.user)) is None
        await club.handler.relay(table, one.user, f"no wait, kill {guard}")
        await club.settle()
        await club.press(other, club.whispers(other)[-1], f"Attack {guard} ")
        await cast.skip_to("witch")
        await club.handler.relay(table, one.user, f"kill {seer}")
        await club.settle()
        assert "not counted" in club.whispers(one)[-1].text
        assert [shown["target"] for shown in told(cast, "victim_shown")] == [guard]

    play(script)


def test_a_pick_that_comes_just_after_a_partner_has_given_in_stands_and_is_no_loss_to_the_audit():
    async def actions_of(club, seat):
        rows = await club.services.database.read("SELECT action FROM actions ORDER BY seq")
        return [action for (row,) in rows if (action := json.loads(row)).get("seat") == seat]

    async def script(club, cast):
        table, (one, other) = cast.table, club.holding(cast.table, cast.callers, "werewolf")
        seat = table.session.seat_of(one.user)
        for wolf, victim in ((one, "seer"), (other, "guard"), (other, "seer"), (one, "witch")):
            confirmation = await club.answer(table, wolf, f"attack:{cast.seat(victim)}")
        assert told(cast, "named")[-1] == {"seat": seat, "target": cast.seat("witch")}
        stored = await actions_of(club, seat)
        assert [action["type"] for action in stored[-3:]] == ["Answer", "Retract", "Answer"]
        assert withdrawn(stored) == 0
        await club.press(one, confirmation, "Change my choice")
        assert withdrawn(await actions_of(club, seat)) == 1

    play(script)


def test_a_potion_that_is_taken_back_is_kept():
    async def script(club, cast):
        witch = cast.who("witch")
        await club.answer(cast.table, witch, f"poison:{cast.seat('seer')}")
        await club.answer(cast.table, witch, "pass")
        await cast.skip_to("talk")
        assert len(cast.table.state.living()) == 8
        await cast.skip_to("witch")
        assert f"poison:{cast.seat('seer')}" in cast.table.state.stage.prompts[cast.seat("witch")].choices

    play(script, "witch")


def test_an_answered_check_stands():
    async def script(club, cast):
        confirmation = await club.answer(cast.table, cast.who("seer"), f"check:{cast.seat('witch')}")
        assert confirmation.controls == ()
        for line in ("check {guard}", "undo"):
            await cast.types("seer", line)
            assert "not counted" in club.whispers(cast.who("seer"))[-1].text
        assert len(told(cast, "checked")) == 1

    play(script)


@pytest.mark.parametrize("last", ["seer", "guard", "villager"])
def test_the_night_ends_as_long_after_the_last_choice_whoever_made_it(last):
    async def script(club, cast):
        table, stage = cast.table, cast.table.state.stage
        for caller in sorted(cast.callers, key=lambda caller: caller == cast.who(last)):
            await asyncio.sleep(2)
            await club.answer(table, caller, stage.prompts[table.session.seat_of(caller.user)].choices[0])
        since = club.now()
        await table.until(lambda: table.state.stage.id != stage.id)
        assert club.now() - since == pytest.approx(5, abs=0.01)

    play(script)
