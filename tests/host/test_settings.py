"""Reading the house rules and paces that people type, and how long chat is kept."""

import asyncio

import pytest

from nightcaller.engine import Refusal
from nightcaller.host.durations import read_pace
from nightcaller.host.requests.admin import read_rules
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.store import archive
from tests.host.harness import ANN, run

WEREWOLF = kit_for("werewolf").narrator


@pytest.mark.parametrize(
    "typed",
    [
        "sheriff=on, max_rounds=12",
        "sheriff=on max_rounds=12",
        "Sheriff = ON; max rounds = 12",
        "sheriff on, round limit 12",
        "Sheriff · Round limit: 12",
        "警长：开，轮数上限：12",
        "警长开、轮数上限12",
        "警長＝開　輪數上限＝１２",
        "sheriff=yes and 12 rounds",
        "有警长最多十二轮",
    ],
)
def test_house_rules_are_read_however_they_are_typed(typed):
    assert read_rules(WEREWOLF, typed) == {"sheriff": "on", "max_rounds": "12"}


@pytest.mark.parametrize(
    ("game", "typed", "rules"),
    [
        ("werewolf", "sheriff, no reveal", {"sheriff": "on", "reveal": "off"}),
        ("werewolf", "sheriff no reveal", {"sheriff": "on", "reveal": "off"}),
        ("werewolf", "sheriff=no reveal", {"sheriff": "off", "reveal": "on"}),
        ("werewolf", "sheriff off reveal true", {"sheriff": "off", "reveal": "on"}),
        ("werewolf", "警长 无遗言", {"sheriff": "on", "last_words": "off"}),
        ("werewolf", "警长无 遗言", {"sheriff": "off", "last_words": "on"}),
        ("werewolf", "屠城 女巫不能自救", {"victory": "all", "self_save": "never"}),
        ("werewolf", "victory=屠邊；自爆=off", {"victory": "sides", "explode": "off"}),
        ("werewolf", "secret ballot, self-save: no", {"ballot": "secret", "self_save": "never"}),
        ("werewolf", "单爆吞警徽", {"badge_explosions": "1"}),
        ("undercover", "兩個臥底，帶白板", {"undercovers": "2", "blank": "on"}),
        ("undercover", "2 spies, no discussion", {"undercovers": "2", "discussion": "off"}),
    ],
)
def test_house_rules_are_read_as_players_say_them(game, typed, rules):
    assert read_rules(kit_for(game).narrator, typed) == rules


@pytest.mark.parametrize("read", [read_pace, lambda text: read_rules(WEREWOLF, text)])
def test_an_endless_setting_is_refused_for_its_length(read):
    with pytest.raises(Refusal, match="text-too-long"):
        read("fast " * 400)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_is_read_back_as_the_bot_words_it(game, language):
    narrator = kit_for(game).narrator
    for option in narrator.rules.options:
        for value in option.values:
            worded = plain(narrator.option(Words(language), option.name, value))
            assert read_rules(narrator, worded) == {option.name: value}


@pytest.mark.parametrize(
    ("typed", "code", "named"),
    [
        ("reveal=on, cupid=on", "unknown-option", "cupid"),
        ("reveal=on sheriff=maybe mercy=on", "bad-option", "sheriff"),
        ("Sheriff: maybe", "bad-option", "Sheriff"),
        ("警长：也许", "bad-option", "警长"),
        ("max_rounds=99", "bad-option", "max_rounds"),
        ("victory", "bad-option", "victory"),
    ],
)
def test_a_house_rule_that_cannot_be_read_is_named(typed, code, named):
    with pytest.raises(Refusal) as refused:
        read_rules(WEREWOLF, typed)
    assert (refused.value.code, refused.value.details["name"]) == (code, named)


@pytest.mark.parametrize(
    ("typed", "night", "vote"),
    [
        ("normal", 60, 45),
        ("Fast", 30, 22.5),
        ("慢", 120, 90),
        ("slow, vote=30", 120, 30),
        ("vote 30s night: 90", 90, 30),
        ("快，投票＝３０秒", 30, 30),
        ("標準 遺言＝２０ 投票３０", 60, 30),
    ],
)
def test_a_pace_is_a_name_or_single_timers(typed, night, vote):
    timers = read_pace(typed)
    assert (timers["night"], timers["vote"]) == (night, vote)


@pytest.mark.parametrize("typed", ["brisk", "vote", "vote=0", "vote=3601", "vote=-5", "vote=1.5", "fast=2"])
def test_a_pace_that_cannot_be_read_is_refused(typed):
    with pytest.raises(Refusal, match="bad-pace"):
        read_pace(typed)


def test_chat_expires_after_the_stated_time_and_the_game_stays():
    async def scene(club):
        table = await club.game([ANN], board="starter-4")
        await club.handler.say(ANN, "remember this")
        await club.play_out(table)

        now = club.services.now
        for days, kept in ((1.9, True), (2.1, False)):
            club.services.now = lambda days=days: now() + days * 24 * 3600
            await club.restart()
            await asyncio.sleep(1)
            game = await archive.read_finished(club.services.database, table.session.id)
            assert any(event.text == "remember this" for event in game.log) == kept
            assert game.log[-1].kind == table.log[-1].kind

    run(scene, chat_days=2)
