import asyncio
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from nightcaller.errors import UserError
from nightcaller.reports.replay import replay_page
from nightcaller.reports.tournament.file import read_tournament
from nightcaller.reports.tournament.folder import Folder, find_tournaments
from nightcaller.reports.tournament.page import tournament_page
from tests.release.surface import printed_by
from tests.standins.llm import Llm

SMALL = """\
game: werewolf
board: starter-4
games: 12
seed: 3
entrants:
  - {name: one, brain: scorer}
  - {name: <i>two</i>, brain: scorer}
  - {name: broken, brain: "tests.agents.test_guests:Raises"}
"""
WITH_MODELS = """\
game: undercover
players: 4
rules: {discussion: off}
games: 6
entrants:
  - {name: first, brain: free, provider: openai, model: big}
  - {name: second, brain: llm, provider: deepseek}
  - {name: third, brain: free, provider: lab, persona: {prompt: Be brief.}}
"""


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in os.environ:
        if name.startswith(("LLM_", "OPENAI_", "DEEPSEEK_", "OPENROUTER_", "OLLAMA_")):
            monkeypatch.delenv(name)


def run(text, *flags, out="out"):
    file = Path(f"{out}.yaml")
    file.write_text(text, encoding="utf-8")
    summary = json.loads(printed_by("tournament", file, "--out", out, "--json", *flags))
    del summary["seconds"]
    return summary


def refusal(text, *flags):
    with pytest.raises(SystemExit) as stop:
        run(text, *flags)
    assert "\n" not in stop.value.code
    return stop.value.code


def rows(what, out="out"):
    return [json.loads(line) for line in printed_by("export", out, "--what", what).splitlines()]


def by_name(summary):
    return {entrant["name"]: entrant for entrant in summary["entrants"]}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out = tmp_path_factory.mktemp("tournament") / "out"
    return run(SMALL, out=out), out


@pytest.fixture
def summary(finished):
    shutil.copytree(finished[1], "out")
    return finished[0]


def test_copies_overlap_and_a_crashing_brain_is_not_ranked(summary):
    one, two, broken = map(by_name(summary).get, ("one", "<i>two</i>", "broken"))
    assert (one["rating"], one["wins"]) == (two["rating"], two["wins"])
    assert one["interval"][0] < two["rating"] < one["interval"][1]
    assert (one["fallback_rate"], one["games"], one["rank"]) == (0, 8, 1)
    assert (broken["fallback_rate"], broken["rank"], broken["unaided"]["games"]) == (1, None, 0)
    assert broken["failed"] == broken["decisions"] > 0
    assert summary["entrants"][-1] == broken


def test_the_export_agrees_with_the_standings(summary):
    games, decisions = rows("games"), rows("decisions")
    deals = {(game["deal"], tuple(seat["role"] for seat in game["seats"])) for game in games}
    assert (len(games), len(deals)) == (12, 2)
    for name, entrant in by_name(summary).items():
        assert entrant["wins"] == sum(game["entrants"].get(game["winner"]) == name for game in games)
        own = [row for row in decisions if row["entrant"] == name]
        assert entrant["decision_fallbacks"] == sum(row["fallback"] is not None for row in own)
        votes = [row for row in own if (row["prompt"], row["side"]) == ("exile", "village") and row["target"]]
        assert entrant["vote_accuracy"]["hits"] == sum(row["target"] in row["hidden"] for row in votes)
    assert all(row["text"] for row in rows("speeches"))
    assert any(row["beliefs"] for row in decisions)


def test_a_broken_run_goes_on_to_the_same_table(summary, caplog):
    games = Path("out/games")
    kept = (games / "000001.jsonl.gz").stat().st_mtime_ns
    (games / "000003.jsonl.gz").rename(games / "000003.jsonl.part")
    (games / "000012.jsonl.gz").unlink()
    (games / "000005.jsonl.gz").write_bytes((games / "000005.jsonl.gz").read_bytes()[:-20])
    Path("out/results.json").unlink()
    with pytest.raises(SystemExit, match=r"000005\.jsonl\.gz is missing or damaged"):
        rows("games")
    assert run(SMALL.replace("seed: 3", "# retyped\nSeed: 03"), "--jobs", 2) == summary
    assert (games / "000001.jsonl.gz").stat().st_mtime_ns == kept
    assert "000005" in caplog.text


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("seed: 3", "seed: 4", "seed was 3 and is 4"),
        ("one, brain: scorer", "one, brain: rules", "brain of one was scorer and is rules"),
        ("name: one", "name: uno", "the entrants were one"),
        ("seed: 3", "seed: 3\nrules: reveal=on", "reveal in the rules was off and is on"),
        ("games: 12", "games: 6", "games was 12 and is 6"),
        ("games: 12", "games: 18", "--extend"),
    ],
)
def test_a_changed_file_is_refused_and_nothing_is_touched(summary, old, new, told):
    before = {path: path.read_bytes() for path in Path("out").rglob("*.json*")}
    assert told in refusal(SMALL.replace(old, new))
    assert {path: path.read_bytes() for path in Path("out").rglob("*.json*")} == before


def test_a_tournament_can_be_extended_and_nothing_else(summary):
    longer = SMALL.replace("games: 12", "games: 14")
    assert "seed was" in refusal(longer.replace("seed: 3", "seed: 4"), "--extend")
    assert run(longer, "--extend")["games"] == 14


def test_a_changed_brain_is_refused():
    text = "game: undercover\nplayers: 3\ngames: 2\nentrants: [random, 'edited:Own']"
    Path("edited.py").write_text("from tests.agents.test_guests import Idle\nclass Own(Idle): pass\n")
    run(text)
    Path("edited.py").write_text("# Better now.\n" + Path("edited.py").read_text())
    assert "the code of edited:Own is different" in refusal(text)


def test_one_run_at_a_time(summary):
    with Folder(Path("out")).held():
        assert "Another run" in refusal(SMALL)


def test_the_folder_serves_the_pages(summary):
    assert find_tournaments(Path()) == [Path("out")]
    stored = Folder(Path("out")).summary()
    assert "&lt;i&gt;two" in Path("out/tournament.html").read_text(encoding="utf-8")
    assert "不参与排名" in tournament_page(stored, "zh")
    assert "<html" in replay_page(Folder(Path("out")).game(1).finished)
    Path("small.yaml").write_text(SMALL)
    assert "100.0%" in printed_by("tournament", "small.yaml", "--out", "out")


def test_a_surprise_board_is_drawn_for_each_deal():
    summary = run("game: werewolf\nboard: surprise\nplayers: 8\ngames: 6\nentrants: [scorer, random]")
    boards = [sorted(seat["role"] for seat in game["seats"]) for game in rows("games")]
    assert boards[::2] == boards[1::2]
    assert len(set(map(tuple, boards))) > 1
    assert summary["roles"] == {}


def test_a_third_side_goes_round():
    text = "game: undercover\nrules: [blank, discussion=off]\ngames: 4\nentrants: [rules, random]"
    for entrant in run(text)["entrants"]:
        assert [side["games"] for side in entrant["sides"].values()] == [2, 2, 2]
        assert entrant["games"] == 4


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("game: werewolf", "game: chess", "line 1: game must be one of"),
        ("starter-4", "starter-5", "line 2: "),
        ("games: 12", "games: 1.000", "line 3: games must be a whole number"),
        ("games: 12", "games: 3", "at least 4"),
        ("games: 12", "", "`games:` is missing"),
        ("seed: 3", "sead: 3", "line 4: there is no setting 'sead'; write seed"),
        ("seed: 3", "rules: sheriff=maybe", "line 4: "),
        ("seed: 3", "time_limit: 0", "line 4: time_limit"),
        ("one, brain: scorer", "one, brain: clever", "line 6: There is no brain 'clever'"),
        ("one, brain: scorer", "one", "line 6: this entrant has no brain"),
        ("one, brain: scorer", "one, brain: scorer, model: big", "uses no provider or model"),
        ("one, brain: scorer", "one, brain: rules, persona: Nobody", "no persona 'Nobody'"),
        ("one, brain: scorer", "one, brain: free", "The entrant one cannot play"),
        ("one, brain: scorer", "one, brain: llm, provider: deepseek", "DEEPSEEK_API_KEY"),
        ("one, brain: scorer", "one, brain: llm, provider: nowhere", "NOWHERE_BASE_URL"),
        ("name: one", "name: BROKEN", "line 8: two entrants are called broken"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(old, new, told):
    assert told in refusal(SMALL.replace(old, new))
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("\n", "\r\n", "utf-16"),
        ("games: 12", "Games: １２.0", "utf-8-sig"),
        ("werewolf", "“Werewolf”", "utf-8"),
        ("brain: scorer}", "brain: Scorer, provider: , model: null, persona: ~}", "utf-8"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_tournament(old, new, encoding):
    Path("clean.yaml").write_text(SMALL)
    Path("typed.yaml").write_bytes(SMALL.replace(old, new).encode(encoding))
    assert read_tournament(Path("typed.yaml")) == read_tournament(Path("clean.yaml"))


def test_a_folder_that_is_no_tournaments_is_refused():
    with pytest.raises(SystemExit, match="not a tournament's folder"):
        rows("games", ".")
    Path("out").mkdir()
    Path("out/tournament.json").write_text("[]")
    assert "is not Nightcaller's" in refusal(SMALL)
    with pytest.raises(UserError, match="Cannot read"):
        Folder(Path("out")).summary()


@pytest.fixture
async def providers(monkeypatch):
    async with Llm() as first, Llm() as second, Llm() as third:
        for name, llm in {"OPENAI": first, "DEEPSEEK": second, "LAB": third}.items():
            monkeypatch.setenv(f"{name}_BASE_URL", llm.url)
            monkeypatch.setenv(f"{name}_API_KEY", f"sk-{name}")
        monkeypatch.setenv("LAB_MODEL", "tiny")
        yield {"first": first, "second": second, "third": third}


async def test_providers_play_at_once_and_a_spent_budget_stops_the_run(providers, monkeypatch):
    monkeypatch.setenv("LLM_SERVER_BUDGET", "40000")
    assert "LLM_SERVER_BUDGET" in await asyncio.to_thread(refusal, WITH_MODELS)
    assert 0 < len(rows("games")) < 6
    assert sum(call.used for llm in providers.values() for call in llm.calls) <= 40000
    monkeypatch.delenv("LLM_SERVER_BUDGET")
    entrants = by_name(await asyncio.to_thread(run, WITH_MODELS, "--jobs", 2))
    prompts = rows("prompts")
    assert not [row for row in prompts if "budget" in row["outcome"]]
    wanted = {"first": ("big", "OPENAI"), "second": ("deepseek-flash", "DEEPSEEK"), "third": ("tiny", "LAB")}
    for name, (model, key) in wanted.items():
        calls, own = providers[name].calls, [row for row in prompts if row["entrant"] == name]
        assert {(call.body["model"], call.headers["authorization"]) for call in calls} == {
            (model, f"Bearer sk-{key}")
        }
        assert entrants[name]["model"] == model
        assert entrants[name]["tokens"] == sum(row["tokens"] for row in own) > 0
        assert entrants[name]["illegal"] == sum(row["outcome"] != "accepted" for row in own)
        assert all(row["reply"] for row in own)
    assert {row["messages"][0]["content"] for row in prompts if row["entrant"] == "third"} == {"Be brief."}
    assert "sk-" not in Path("out/tournament.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("fault", "told"), [("quota", "out of credit"), ("http-404", "failing (not-found)")])
async def test_no_game_is_kept_that_a_dead_provider_left_to_the_fallback(providers, fault, told):
    providers["first"].chaos([fault], share=1)
    assert told in await asyncio.to_thread(refusal, WITH_MODELS)
    assert rows("games") == []


async def test_simulate_keeps_models_apart_and_stops_at_a_budget(providers, monkeypatch):
    Path("own.yaml").write_text("- {name: A, character: Icy., brain: llm, model: big}")
    for name, value in {"LLM_PROVIDER": "openai", "NIGHTCALLER_PERSONAS": "own.yaml"}.items():
        monkeypatch.setenv(name, value)
    line = [
        "simulate",
        "werewolf",
        "--board",
        "starter-4",
        "--games",
        "1",
        "--brain",
        "llm",
        "--persona",
        "A",
        "--json",
    ]
    players = json.loads(await asyncio.to_thread(printed_by, *line))["players"]
    assert set(players) == {"llm (big)", "llm (gpt-6-luna)"}
    monkeypatch.setenv("LLM_GAME_BUDGET", "100")

    def stopped():
        with pytest.raises(SystemExit, match="LLM_GAME_BUDGET"):
            printed_by(*line)

    await asyncio.to_thread(stopped)


def test_simulate_says_when_a_fallback_played(capsys):
    line = [
        "simulate",
        "werewolf",
        "--board",
        "starter-4",
        "--games",
        "2",
        "--wolves",
        "tests.agents.test_guests:Raises",
    ]
    assert json.loads(printed_by(*line, "--json"))["players"][line[-1]]["fallback_rate"] == 1
    assert "Fallbacks" in printed_by(*line)
    assert f"A fallback played in the name of {line[-1]}" in capsys.readouterr().err
