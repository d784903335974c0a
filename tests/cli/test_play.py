import asyncio
import os
import re
import subprocess
import sys

import pytest

from nightcaller.cli import main

COMMAND = [sys.executable, "-m", "nightcaller"]


@pytest.fixture(autouse=True)
def clean_slate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "LLM_")) or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)


def watch(capsys, *arguments):
    with pytest.raises(SystemExit) as ending:
        main(["play", *arguments, "--watch"])
        sys.exit(0)
    assert not ending.value.code
    return re.sub(r"\w{8}\n$", "", capsys.readouterr().out)


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_a_watched_game_ends_and_its_seed_repeats_it(capsys, game):
    first = watch(capsys, game, "--players", "6", "--seed", "4", "--language", "zh")
    assert "🏆" in first
    assert first == watch(capsys, game, "--players", "6", "--seed", "4", "--language", "zh")


def test_a_config_file_gives_the_size_names_and_words(capsys, tmp_path):
    config = "game: {player_count: 4, vocabulary: [[quince, medlar]], player_names: ['[/wolf]', Bo, Cy, Di]}"
    (tmp_path / "config.yaml").write_text(config)
    shown = watch(capsys, "undercover", "--config", "config.yaml", "--seed", "1")
    assert all(text in shown for text in ("4 seats", "[/wolf]", "Di", "quince", "medlar"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "no game called"),
        (["play", "--players", "3"], "4"),
        (["play", "--board", "5 villagers"], "wolf"),
        (["play", "--rule", "sherif=on"], "sherif"),
        (["play", "--language", "fr"], "fr"),
        (["run"], "Reset Token"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    with pytest.raises(SystemExit) as ending:
        main(arguments)
    assert cause in ending.value.code
    assert "\n" not in ending.value.code


async def test_a_person_plays_a_game_by_typing_what_is_offered():
    game = await asyncio.create_subprocess_exec(
        *(*COMMAND, "play", "--board", "classic-6", "--seed", "2"),
        *("--pace", "night=3600 discussion=3600 vote=3600 last_words=3600 choice=3600"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "NIGHTCALLER_TIME_SCALE": "0.01"},
    )
    shown = previous = ""
    async with asyncio.timeout(90):
        async for line in game.stdout:
            shown += (line := line.decode())
            if line.startswith("[Enter]"):
                game.stdin.write(b"[/wolf] I am a villager\n/notebook\n\n")
            elif (offered := re.match(r"\[(\w?\d+|/watch)\]", line)) and not previous.startswith("["):
                game.stdin.write(f"{offered[1]}\n".encode())
            previous = line
    assert await game.wait() == 0
    assert all(text in shown for text in ("Your role", "✅ Your vote", "“[/wolf] I am a villager”", "🏆 The"))
    assert "Traceback" not in shown


def test_a_reader_who_has_seen_enough_ends_a_watched_game_quietly():
    command = [*COMMAND, "play", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        assert b"Your card" not in game.stdout.readline() + game.stdout.readline()
        game.stdout.close()
        assert game.stderr.read() == b""


def test_a_first_run_without_a_keyboard_says_how_to_get_a_token_and_deals_a_game():
    done = subprocess.run(
        [*COMMAND, "run", "--welcome"], stdin=subprocess.DEVNULL, capture_output=True, timeout=90
    )
    assert done.returncode == 0
    assert "Reset Token" in done.stdout.decode()
    assert "🏆" in done.stdout.decode()


def test_a_flag_wins_over_the_config_file_whose_other_keys_are_ignored(capsys, tmp_path):
    (tmp_path / "c.yaml").write_text("games: 100\ngame:\n  player_count: 6\n")
    assert "4 seats (starter-4)" in watch(capsys, "--board", "starter-4", "--config", "c.yaml")


@pytest.mark.parametrize("command", [["play", "--watch"], ["simulate", "werewolf", "--games", "1"]])
def test_a_lopsided_board_is_played_after_a_warning(capsys, command):
    with pytest.raises(SystemExit) as ending:
        main([*command, "--board", "2 wolves, 3 villagers", "--seed", "1"])
        sys.exit(0)
    assert not ending.value.code
    assert "the wolves will win most games" in capsys.readouterr().err


def test_watching_takes_the_brain_flags_of_simulate(capsys):
    flags = "--board starter-4 --seed 1 --rule max_rounds=2 --brain random --persona Ingrid --level 1=gentle"
    shown = watch(capsys, *flags.split(), "--wolves", "tests.agents.test_guests:Talks")
    talkers = set(re.findall(r"(\d) \w+.*I'm the seer", shown))
    assert talkers == set(re.findall(r"(\d) \w+.*Werewolf", shown.rpartition("🏆 The")[2])) != set()
    assert "Ingrid" in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--wolves scorer", "needs --watch"),
        ("--watch --brain free", "needs a model"),
        ("--watch --brain clever", "no brain 'clever'"),
        ("--watch --seat 30=rules", "no seat 30"),
    ],
)
def test_a_brain_that_cannot_be_seated_is_refused(flags, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["play", *flags.split()])
