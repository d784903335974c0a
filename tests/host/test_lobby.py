"""Lobbies, seat names, and the limits on what one server or user can ask of the host."""

import asyncio
from dataclasses import replace

import pytest

from nightcaller.agents.brain import Persona
from nightcaller.engine import Refusal
from nightcaller.host import host
from nightcaller.host.messages import MOST_CHARACTERS, DeliveryKind
from nightcaller.host.requests import admin, commands
from nightcaller.host.session import deadlines
from nightcaller.host.session.record import Chair
from nightcaller.host.updates.roster import seat_name
from nightcaller.narration.words import Words
from tests.host.harness import ANN, BEN, CAT, CHANNEL, people, run


async def refusal_of(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.code


def test_nobody_starts_a_lobby_so_it_closes_and_the_channel_is_free():
    async def scene(club):
        table = await club.lobby([ANN])
        await asyncio.sleep(deadlines.LOBBY_SECONDS - 10)
        await club.press(BEN, club.pinned(), "Join")
        await asyncio.sleep(deadlines.LOBBY_SECONDS - 10)
        assert table.session.open, "a join keeps it open"
        await asyncio.sleep(20)
        assert club.pinned().text == Words("en")("lobby-closed-idle")
        assert not club.pinned().controls
        await club.lobby([CAT])

    run(scene)


def test_a_table_grows_for_a_human_only_if_its_board_can():
    async def scene(club):
        *four, fifth = people(5)
        table = await club.lobby([*four, fifth], players=4)
        assert table.session.size == 5
        assert await refusal_of(club.press(four[0], club.pinned(), "4 seats")) == "too-many-joined"
        await club.lobby([replace(caller, channel=21) for caller in four], board="starter-4")
        assert await refusal_of(club.press(fifth, club.pinned(), "Join")) == "table-full"

    run(scene)


def test_a_smaller_table_sheds_ai_seats_and_a_board_that_no_longer_fits():
    async def scene(club):
        table = await club.lobby([ANN, BEN], board="standard-9")
        await club.handler.add_ai(ANN, None)
        await club.press(ANN, club.pinned(), "5 seats")
        assert (table.session.board, len(table.session.chairs)) == ("auto", 5)
        assert len(table.session.humans()) == 2

    run(scene)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("game", "size"), [("werewolf", 18), ("undercover", 12)])
def test_the_largest_table_fills_with_distinct_ai_seats(game, size, language):
    async def scene(club):
        table = await club.lobby([ANN], game, players=size, language=language)
        await club.handler.add_ai(ANN, None)
        assert len(set(table.session.names().values())) == size

    run(scene)


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_every_house_rule_can_be_set_from_the_lobby_or_is_refused_with_the_lobby_unchanged(game):
    async def scene(club):
        table = await club.lobby([ANN], game, players=8)
        options = club.services.kits[game].rules.options
        screen = await club.press(ANN, club.pinned(), "House rules")
        assert [name for name, _ in screen.controls[0].options] == [option.name for option in options]
        refused = []
        for number, option in enumerate(options):
            screen = await club.press(ANN, screen, screen.controls[0].options[number][1])
            values = replace(screen, controls=screen.controls[1:2])
            assert len(screen.controls) <= 5
            for value, label in reversed(values.controls[0].options):
                only = replace(values.controls[0], options=((value, label),))
                try:
                    screen = await club.press(ANN, replace(values, controls=(only,)), label)
                except Refusal as refusal:
                    refused.append(refusal.code)
                    assert table.session.options.get(option.name) != value
                else:
                    assert table.session.options[option.name] == value
        assert set(refused) == ({"too-few-civilians"} if game == "undercover" else set())

    run(scene)


@pytest.mark.parametrize("humans", [9, 18])
def test_messages_that_are_edited_in_place_stay_whole_with_the_longest_names(humans):
    """A post can be split, but an edit has one message to fit into."""

    async def scene(club):
        callers = [
            replace(caller, name=chr(0x1D400 + n) + "*_" * 15) for n, caller in enumerate(people(humans))
        ]
        table = await club.game(callers, players=18, options={"ballot": "reactions", "sheriff": "off"})
        await club.play_until(table, lambda stage: stage.kind == "exile", lambda prompt: prompt.choices[-1])
        for caller in callers:
            if table.session.seat_of(caller.user) in table.state.stage.prompts:
                await club.answer(table, caller, "pass")
        await club.edits_arrive()
        edits = [delivery.message.text for _, _, delivery in club.sent if delivery.kind is DeliveryKind.EDIT]
        assert "🗳️" in edits[-1]
        assert all(text.startswith(("🐺", "🗳️")) and len(text) <= MOST_CHARACTERS for text in edits)

    run(scene)


@pytest.mark.parametrize(
    ("wanted", "shown"),
    [
        ("  Mara \n the  Bold ", "Mara the Bold"),
        ("\u200b\u3164\u2800\ufe0f", "Player"),
        ("\u202eevil", "evil"),
        ("Sly 🤖", "Sly"),
        ("7", "Player(7)"),
        ("3号", "Player(3号)"),
        ("三号位", "Player(三号位)"),
        ("Seat 3", "Player(Seat 3)"),
        ("🐺", "Player(🐺)"),
        ("ＳＡＭ", "ＳＡＭ B"),
        ("Jose\u0301", "José"),
        ("क्षितिज", "क्षितिज"),
        ("น้ำผึ้ง", "น้ำผึ้ง"),
        ("x" + "\u0336" * 20, "x\u0336\u0336"),
        ("y" * 32, "y" * 24),
    ],
)
def test_seat_names_can_be_read_and_told_apart(wanted, shown):
    assert seat_name(wanted, [Chair(1, "Sam")], "Player") == shown


def test_a_user_past_the_limit_of_lobbies_is_refused_until_one_starts():
    async def scene(club):
        for number in range(host.LOBBIES_A_USER):
            await club.lobby([replace(ANN, channel=100 + number)])
        assert await refusal_of(club.handler.start(ANN, "werewolf")) == "too-many-lobbies"
        assert club.host.table_in(CHANNEL) is None
        await club.press(ANN, club.pinned(), "Fill with AI")
        await club.handler.start(ANN, "werewolf")

    run(scene)


def test_a_server_past_the_limit_of_games_is_refused_and_others_are_not():
    async def scene(club):
        for number in range(host.GAMES_A_SERVER):
            await club.handler.start(replace(BEN, user=500 + number, channel=100 + number), "undercover")
        assert await refusal_of(club.handler.start(ANN, "werewolf")) == "server-busy"
        await club.handler.start(replace(ANN, server=11, channel=21), "werewolf")

    run(scene)


def test_a_flood_of_lines_is_refused_for_a_minute_and_for_that_player_only():
    async def scene(club):
        flooder, other, *_ = callers = people(4)
        table = await club.game(callers, players=4, pace="night=600")
        for number in range(commands.LINES_A_MINUTE):
            await club.handler.overhear(table, flooder.user, f"line {number}")
        assert await refusal_of(club.handler.say(flooder, "one more")) == "too-fast"
        assert await refusal_of(club.handler.relay(table, flooder.user, "one more")) == "too-fast"
        await club.handler.say(other, "calm down")
        await asyncio.sleep(61)
        await club.handler.say(flooder, "sorry")
        assert sum(event.kind == "said" for event in table.log) == commands.LINES_A_MINUTE + 2

    run(scene)


def test_a_lobby_that_arrives_after_its_deal_loses_its_buttons():
    async def scene(club):
        club.host.outbox.online.clear()
        await club.game([ANN])
        club.host.outbox.online.set()
        await club.edits_arrive()
        (_, lobby_id, _), *later = club.sent
        [edit] = [delivery.message for _, _, delivery in later if delivery.target == lobby_id]
        assert "has been dealt" in edit.text and not edit.controls

    run(scene)


def test_server_rules_that_need_a_larger_table_open_one():
    async def scene(club):
        await admin.change_settings(club.services, ANN, "undercover", rules="blank=on, undercovers=2")
        assert (await club.lobby([ANN], "undercover")).session.size == 7

    run(scene)


def test_a_persona_whose_brain_this_game_lacks_is_not_seated():
    async def scene(club):
        await club.lobby([ANN], "undercover")
        with pytest.raises(Refusal, match="unknown-brain"):
            await club.handler.add_ai(ANN, 1, persona_name="Countess")

    run(scene, personas=(Persona("Countess", brain="scorer"),))


@pytest.mark.parametrize(("board", "warned"), [("4 wolves, seer, 4 villagers", True), ("standard-9", False)])
def test_the_lobby_warns_of_a_lopsided_board(board, warned):
    async def scene(club):
        await club.lobby([ANN], board=board)
        assert ("lopsided" in club.pinned().text) is warned

    run(scene)
