"""`report`, `replay`, and the flags of `simulate` that go with them."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest

from nightcaller.cli import main
from nightcaller.store.database import open_database
from tests.reports.games import keep, played, written
from tests.standins.llm import Llm


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LLM_PROVIDER", "none")
    monkeypatch.setenv("NIGHTCALLER_DATABASE", "games.db")
    monkeypatch.delenv("NIGHTCALLER_REPORTS", raising=False)


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            main(line.split())
        except SystemExit as stop:
            if stop.code:
                raise
        return capsys.readouterr()

    return run


@pytest.fixture
def running_bot():
    """A database that its writer holds open, with two finished games, a damaged one and a live one."""
    games = played("werewolf", "en"), played("undercover", "zh")
    with asyncio.Runner() as runner:
        opening = open_database(Path("games.db"))
        database = runner.run(opening.__aenter__())
        runner.run(keep(database, *games, replace(written("village"), id="damaged", log=[])))
        runner.run(keep(database, replace(written("village"), id="live"), status="live"))
        yield
        runner.run(opening.__aexit__(None, None, None))


def read(path):
    return json.loads(Path(path).read_bytes())


def names_in(folder):
    return {path.name for path in Path(folder).iterdir()}


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_simulate_reports_the_games_that_it_counts(run, game):
    printed = json.loads(run(f"simulate {game} --games 3 --seed 4 --report a/b --json").out)
    assert names_in("a/b") == {"4-1.json", "4-2.json", "4-3.json", "overall.json", "overview.html"}
    assert (read("a/b/overall.json")["games"], read("a/b/overall.json")["wins"]) == (3, printed["wins"])
    assert printed["wins"][read("a/b/4-2.json")["winner"]]


async def test_simulate_plays_the_config_and_the_judge_sees_its_words(run, monkeypatch):
    Path("c.yaml").write_text(
        "game: {player_count: 4, vocabulary: [[no, 007]], player_names: [A, B, C, D, E]}"
    )
    async with Llm() as llm:
        for name, value in llm.env.items():
            monkeypatch.setenv(name, value)
        said = await asyncio.to_thread(
            run, "simulate undercover --games 2 --config c.yaml --report r --judge"
        )
    report = read("r/0-2.json")
    assert len(report["seats"]) == 4 and 1 <= report["judge"]["score"] <= 10
    assert '"007"' in llm.calls[-1].task and "lack a word in 1 of the 1 pairs" in said.err


@pytest.mark.parametrize("flags", ["--players 7", "--board 2werewolf,1seer,4villager"])
def test_flags_win_over_the_config(run, flags):
    Path("c.yaml").write_text("game: {player_count: 9, vocabulary: [[sun, moon]]}")
    run(f"simulate werewolf --games 1 --config c.yaml --report r {flags}")
    assert len(read("r/0-1.json")["seats"]) == 7


def test_report_covers_the_finished_games_while_the_bot_runs(run, running_bot, caplog):
    assert "Finished games: 2." in run("report").out
    assert names_in("reports") == {"werewolf-en.json", "undercover-zh.json", "overall.json", "overview.html"}
    assert set(read("reports/overall.json")["by_game"]) == {"werewolf", "undercover"}
    assert "Game damaged is damaged" in caplog.text


def test_replay_writes_the_page_in_the_games_language(run, running_bot):
    run("replay undercover-zh")
    run("replay werewolf-en --out pages/w.html")
    assert "谁是卧底复盘" in Path("replay-undercover-zh.html").read_text(encoding="utf-8")
    assert "Replay: Werewolf" in Path("pages/w.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("replay live", "no finished game 'live'"),
        ("replay nonsense", "no finished game 'nonsense'"),
        ("replay damaged", "damaged"),
        ("replay werewolf-en --out .", "it is a folder"),
        ("replay werewolf-en --out games.db", "is the database"),
        ("report games.db", "it is a file"),
        ("report --judge", "--judge needs a model"),
        ("simulate werewolf --games 1 --judge", "--report DIR"),
        ("simulate werewolf --games 1 --report games.db", "it is a file"),
    ],
)
def test_a_mistake_gets_one_line(run, running_bot, line, message):
    with pytest.raises(SystemExit, match=message):
        run(line)


@pytest.mark.parametrize("line", ["report", "replay abc"])
def test_a_missing_database_is_named_and_nothing_is_written(run, line):
    with pytest.raises(SystemExit, match="no database at"):
        run(line)
    assert not names_in(".")
