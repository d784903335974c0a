"""The private screens at every moment of a game, and coming back to a seat that an AI has taken."""

from dataclasses import replace

import pytest

from nightcaller.agents.records import Heard, Spoke
from nightcaller.engine import DONE, Refusal
from nightcaller.engine.events import all_of
from nightcaller.host.messages import Button, DeliveryKind, Menu
from nightcaller.host.requests import admin
from nightcaller.host.requests.buttons import press
from nightcaller.host.screens.seat import decode
from tests.host.harness import ANN, people, run


def assert_fits_discord(screen):
    menus = [control for control in screen.controls if isinstance(control, Menu)]
    buttons = [control for control in screen.controls if isinstance(control, Button)]
    assert screen.text
    assert len(menus) + -(-len(buttons) // 5) <= 5
    assert len({control.control for control in screen.controls}) == len(screen.controls)
    for menu in menus:
        assert 1 <= len(dict(menu.options)) == len(menu.options) <= 25


@pytest.mark.parametrize(
    ("game", "start"),
    [
        ("werewolf", {"players": 18}),
        ("werewolf", {"board": "white-wolf-12"}),
        ("undercover", {"players": 8, "options": {"blank": "on"}}),
    ],
)
def test_every_screen_opens_at_every_kind_of_stage_in_both_languages(game, start):
    async def scene(club):
        callers = people(start.get("players", 12))
        table, seen = await club.game(callers, game, **start), set()

        def is_new(stage):
            return (stage.kind, stage.info.get("occasion")) not in seen or table.state.round > 2

        while True:
            await club.play_until(table, is_new)
            if not table.session.open or table.state.round > 2:
                break
            seen.add((table.state.stage.kind, table.state.stage.info.get("occasion")))
            for number, caller in enumerate(callers):
                reader = replace(caller, language=("en", "zh")[number % 2])
                screen = club.handler.role(reader)
                assert_fits_discord(screen)
                for control in screen.controls:
                    if number < 2 and control.control.endswith((":notebook", ":claim")):
                        assert_fits_discord(
                            await press(club.handler, reader, control.control, on_screen=True)
                        )
            assert_fits_discord(club.handler.status(reader))
        assert len(seen) >= 3

    run(scene)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_a_statement_by_menu_is_heard_exactly_and_a_check_claims_the_seer(game, language):
    async def scene(club):
        speaker, *_ = callers = [replace(caller, name="I am the witch") for caller in people(4)]
        table = await club.game(callers, game, players=4, language=language)
        await club.play_until(table, lambda stage: stage.kind == "talk", lambda prompt: prompt.choices[-1])
        screen = await press(club.handler, speaker, f"{table.session.id}:claim")
        for menu in screen.controls[:-2]:
            for value, _ in menu.options:
                await press(club.handler, speaker, menu.control, value)
                implied = [["claim", None, "seer"]] if value.startswith("check") else []
                assert all_of(table.log, Heard)[-1].statements == [*implied, decode(value).to_data()]
        assert len(screen.controls) >= 4

    run(scene)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_rarer_claim_brings_its_reports_to_the_menu(language):
    async def scene(club):
        board = "1 wolf, psychic, cupid, magician, doctor, crow, piper, 2 masons"
        speaker, *_ = callers = people(9)
        table = await club.game(callers, board=board, language=language)
        await club.play_until(table, lambda stage: stage.kind == "talk", lambda prompt: prompt.default)
        claim = f"{table.session.id}:claim"
        reported = {"psychic": "check", "magician": "swap", "doctor": "guard", "mason": "mason"}
        for role, kind in reported.items():
            await press(club.handler, speaker, f"{table.session.id}:state:claim", f"claim,,{role}")
            screen = await press(club.handler, speaker, claim)
            assert_fits_discord(screen)
            value, _ = screen.controls[1].options[-1]
            await press(club.handler, speaker, screen.controls[1].control, value)
            *implied, report = all_of(table.log, Heard)[-1].statements
            assert report == decode(value).to_data()
            assert report[0] == kind
            assert implied in ([], [["claim", None, role]])

    run(scene)


async def idle_until_substituted(club):
    idler, *_ = callers = people(5)
    table = await club.game(callers, board="1 wolf, seer, 3 villagers")
    seat = table.session.seat_of(idler.user)

    def abstain(prompt):
        return None if prompt.seat == seat else prompt.choices[-1]

    await club.play_until(table, lambda stage: table.session.chair(seat).brain, abstain)
    return table, idler


def test_a_player_who_comes_back_is_told_why_they_are_not_heard_and_takes_the_seat_back():
    async def scene(club):
        table, idler = await idle_until_substituted(club)
        assert sum(event.kind == "tally" for event in table.log) == 2
        with pytest.raises(Refusal, match="substituted"):
            await club.handler.overhear(table, idler.user, "sorry, I am back")
        with pytest.raises(Refusal, match="substituted"):
            await club.handler.react(table, 1, idler.user, "🚫", added=True)
        await club.press(idler, club.handler.role(idler), "Take my seat back", on_screen=True)
        await club.handler.overhear(table, idler.user, "sorry, I am back")
        assert all_of(table.log, Spoke)[-1].text == "sorry, I am back"

    run(scene)


def test_taking_over_at_night_reads_the_same_whatever_the_seat_was_asked():
    def announced_for(role):
        async def scene(club):
            callers = people(5)
            table = await club.game(callers, board="1 wolf, seer, 3 villagers")
            leaver = club.holding(table, callers, role)[0]
            before = len(club.posts())
            await club.handler.leave(leaver)
            await club.settle()
            label = table.read().words.seat(table.session.seat_of(leaver.user))
            return tuple(post.text.splitlines()[0].replace(label, "X") for post in club.posts()[before:])

        return run(scene)

    [announced] = {announced_for(role) for role in ("werewolf", "seer", "villager")}
    assert "an AI takes the seat" in announced[0]


async def lone_human_out(club):
    """Returns the table and its question. Whom the AI seats would vote out is no matter here."""
    table = await club.game([ANN], "undercover", players=8)
    seat = table.session.seat_of(ANN.user)

    def put_out(draft):
        draft.state = draft.state.copy()
        draft.state.seat(seat).alive, draft.state.seat(seat).departed = False, True

    await club.play_until(table, lambda stage: stage.kind == "talk")
    # Or the discussion would wait for a prompt that no seat has once it is out.
    await club.answer(table, ANN, DONE)
    await table.submit(put_out)
    await club.settle()
    return table, club.posts()[-1]


def test_a_lone_human_who_watches_can_still_skip_to_the_end():
    async def scene(club):
        table, question = await lone_human_out(club)
        await club.press(ANN, question, "Watch")
        await club.press(ANN, question, "Skip")
        skipped = club.now()
        await table.until(lambda: not table.session.open)
        assert club.now() - skipped < 60

    run(scene)


def test_a_lone_human_who_deals_again_is_in_the_next_game_at_once():
    async def scene(club):
        table, question = await lone_human_out(club)
        await club.press(ANN, question, "Deal again")
        await table.until(lambda: not table.session.open)
        await club.settle()
        again = club.handler.table(ANN)
        assert again.session.status == "live"
        assert set(again.session.names().values()) == set(table.session.names().values())

    run(scene)


def test_a_pass_is_confirmed_in_the_words_of_its_prompt():
    async def scene(club):
        table = await club.game(people(5), board="1 wolf, seer, 3 villagers")
        [seer] = club.holding(table, people(5), "seer")
        assert "Check nobody" in (await club.answer(table, seer, "pass")).text

    run(scene)


def test_enforce_removes_the_lines_of_a_dead_player_who_has_left():
    async def scene(club):
        await admin.change_settings(club.services, ANN, "werewolf", enforce=True)
        table = await club.game(people(6), board="1 wolf, 5 villagers")
        victim = club.holding(table, people(6), "villager")[0]
        attack = f"attack:{table.session.seat_of(victim.user)}"
        await club.play_until(
            table, lambda stage: stage.kind == "talk", lambda p: attack if attack in p.choices else p.default
        )
        await club.handler.leave(victim)
        await club.handler.overhear(table, victim.user, "it was seat 2", line := club.message_id())
        await club.settle()
        assert [delivery.target for _, _, delivery in club.sent if delivery.kind is DeliveryKind.DELETE] == [
            line
        ]

    run(scene)
