"""The status message, and what the ballot says of AI seats."""

import asyncio

import pytest

from nightcaller.host.delivery.outbox import Trouble
from nightcaller.host.messages import DeliveryKind
from nightcaller.host.screens import status
from nightcaller.host.updates import moves
from tests.host.harness import ANN, BEN, CAT, run
from tests.host.test_further_roles import Cast

BOARD = "2 wolves, seer, witch, guard, 2 villagers"


def about_status(club, kind):
    return [(time, number, x) for time, number, x in club.sent if x.is_status and x.kind == kind]


def shown(club):
    return [x.message.text for _, _, x in club.sent if x.is_status and x.message.text][-1]


def play(script, board=BOARD, size=7, **start):
    async def scene(club):
        cast = await Cast.seated(club, board, size, options={"victory": "all"}, **start)
        await cast.skip_to("talk")
        return await script(club, cast)

    return run(scene)


async def says(cast, role, line):
    await cast.club.handler.overhear(cast.table, cast.who(role).user, line, cast.club.message_id())


def test_a_run_of_claims_and_calls_makes_one_edit_and_the_button_is_never_behind():
    async def script(club, cast):
        seer, wolf, witch = cast.seat("seer"), cast.seat("werewolf"), cast.seat("witch")
        await says(cast, "seer", f"I am the seer and I checked {wolf}: wolf")
        await says(cast, "werewolf", "I am the seer")
        await says(cast, "witch", f"let's vote {wolf}")
        opening = next(post for post in club.posts() if "Discussion." in post.text)
        at_once = await club.press(cast.who("guard"), opening, "Status")
        await asyncio.sleep(60)
        await says(cast, "guard", "hello")
        await asyncio.sleep(60)
        assert len(about_status(club, DeliveryKind.EDIT)) == 1
        name = cast.table.read().words.seat
        for text in (at_once.text, shown(club)):
            assert text.count("Claiming **Seer**") == 2
            spaced = text.replace("\N{NO-BREAK SPACE}", " ")
            assert f"{name(seer)}\n↳ **{wolf} is a wolf**" in spaced
            assert f"against **{name(wolf)}** (1): {name(witch)}" in spaced

    play(script)


def test_it_is_edited_less_often_while_requests_are_scarce():
    async def script(club, cast):
        club.services.requests_are_scarce = lambda: True
        await says(cast, "witch", "I am the witch")
        await asyncio.sleep(150)
        [(posted, _, _)], [(edited, _, _)] = (about_status(club, kind) for kind in ("post", "edit"))
        assert edited - posted == pytest.approx(120, abs=1)

    play(script)


def test_without_the_notebook_it_shows_no_claims():
    async def script(club, cast):
        await cast.table.submit(lambda draft: setattr(draft.session, "notebook", False))
        await says(cast, "seer", "I am the seer")
        await asyncio.sleep(60)
        assert "Seer" not in shown(club)

    play(script)


def test_it_moves_to_each_new_talk_and_goes_with_the_game():
    async def script(club, cast):
        await club.play_out(cast.table)
        posted = [number for _, number, _ in about_status(club, DeliveryKind.POST)]
        assert len(posted) > 1
        assert [x.target for _, _, x in about_status(club, DeliveryKind.DELETE)] == posted

    play(script)


def test_a_change_that_is_waiting_survives_a_restart():
    async def script(club, cast):
        await says(cast, "witch", "I am the witch")
        await club.restart(downtime=100)
        await asyncio.sleep(1)
        [(_, posted, _)] = about_status(club, DeliveryKind.POST)
        [(_, _, edit)] = about_status(club, DeliveryKind.EDIT)
        assert edit.target == posted
        assert "Claiming **Witch**" in edit.message.text

    play(script)


@pytest.mark.parametrize("noticed", [True, False])
def test_it_comes_back_if_it_is_deleted(noticed):
    async def script(club, cast):
        [(_, posted, _)] = about_status(club, DeliveryKind.POST)
        club.trouble = lambda delivery: Trouble.REFUSED if delivery.target == posted else None
        await says(cast, "witch", "I am the witch")
        if noticed:
            await cast.table.submit(lambda draft: moves.message_deleted(draft, posted))
        await asyncio.sleep(1 if noticed else 30)
        assert len(about_status(club, DeliveryKind.POST)) == 2
        assert "Claiming **Witch**" in shown(club)

    play(script)


def test_an_edit_that_cannot_be_sent_holds_up_no_news():
    async def script(club, cast):
        club.trouble = lambda delivery: Trouble.PASSING if delivery.is_status else None
        await says(cast, "witch", "I am the witch")
        await asyncio.sleep(30)
        began = club.now()
        await cast.skip_to("exile")
        assert "Who leaves?" in club.posts()[-1].text
        assert club.now() - began < 1

    play(script)


def test_eighteen_seats_that_all_claim_and_call_take_few_rows():
    async def script(club, cast):
        for seat, user in cast.table.session.humans().items():
            line = f"I am a villager. Let's vote {1 if seat > 9 else 18}"
            await club.handler.overhear(cast.table, user, line, club.message_id())
        await asyncio.sleep(30)
        [_, living, _, claims, _, *calls] = shown(club).splitlines()
        assert (living.count("Guest"), claims.count("Guest"), len(calls)) == (18, 18, 2)

    play(script, "6 wolves, seer, 11 villagers", 18)


def test_people_and_ai_seats_have_a_row_each_and_no_line_breaks_after_a_number():
    async def scene(club):
        table = await club.game([ANN, BEN], "undercover", players=6)
        await club.handler.leave(BEN)
        [people, machines] = status.rows(table.read(), table.read().words).splitlines()
        assert people == f"🙂 {table.session.seat_of(ANN.user)}\u00a0Ann"
        assert machines.startswith("🤖") and "Ben" in machines
        assert machines.count("\N{NO-BREAK SPACE}") == 5

    run(scene)


@pytest.mark.parametrize(("game", "options"), [("werewolf", {"ballot": "secret"}), ("undercover", {})])
def test_the_ballot_says_after_a_beat_that_the_ai_seats_have_voted(game, options):
    async def scene(club):
        table = await club.game([ANN, BEN, CAT], game, options, players=6)
        await club.play_until(table, lambda stage: stage.kind == "exile")
        await asyncio.sleep(2.9)
        before = [x.message.text for _, _, x in club.sent if x.pin and not x.is_status][-1]
        assert table.state.stage.answers
        await asyncio.sleep(1)
        after = [x.message.text for _, _, x in club.sent if x.pin and not x.is_status][-1]
        assert "voting…" in before
        assert "voted." in after
        assert after.splitlines()[:-1] == before.splitlines()[:-1]
        assert any(x.kind is DeliveryKind.REACT for _, _, x in club.sent) == (game == "undercover")

    run(scene)
