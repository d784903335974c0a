import asyncio
import json
import sys
from pathlib import Path

import pytest

from nightcaller.cli import main
from tests.standins.llm import Llm

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LLM_PROVIDER", "none")
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            main(["simulate", *line.split()])
        except SystemExit as stop:
            if stop.code:
                raise
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("game", "sides"),
    [
        ("werewolf", {"village", "wolves", "draw"}),
        ("undercover", {"civilians", "undercover", "blank", "draw"}),
    ],
)
def test_json_has_every_side(run, game, sides):
    result = json.loads(run(f"{game} --players 5 --games 3 --json"))
    assert set(result["wins"]) == sides
    assert result["games"] == sum(result["wins"].values()) == 3


def test_levels_are_set_for_the_table_a_side_or_a_seat_and_are_reported(run, tmp_path):
    run("werewolf --players 6 --games 1 --level gentle wolves=regular --level 1=expert --report out")
    first, *others = json.loads((tmp_path / "out/0-1.json").read_bytes())["seats"]
    assert first["level"] == "expert"
    assert {(seat["side"], seat["level"]) for seat in others} == {
        ("village", "gentle"),
        ("wolves", "regular"),
    }


@pytest.mark.parametrize("level", ["easy", "wolves=easy", "cats=gentle", "40=gentle", "=gentle"])
def test_a_level_that_cannot_be_set_is_refused(run, level):
    with pytest.raises(SystemExit):
        run(f"werewolf --games 1 --level {level}")


def test_tables_name_sides_roles_and_brains(run):
    shown = run("werewolf --board starter-4 --games 2 --wolves scorer --persona ingrid --rule reveal=on")
    for word in ("starter-4", "village", "seer", "scorer as wolves", "95% interval"):
        assert word in shown


def test_the_example_brain_is_found_in_the_working_folder(run, monkeypatch, caplog):
    monkeypatch.chdir(EXAMPLES)
    result = json.loads(run("werewolf --games 2 --village grudge:Grudge --json"))
    assert result["brains"]["grudge:Grudge"]["village"]["games"] == 2
    assert not caplog.records


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess --games 1", "chess"),
        ("werewolf --games 0", "--games"),
        ("werewolf --games 1 --jobs 0", "--jobs"),
        ("werewolf --games 1 --players 0", "18"),
        ("werewolf --games 1 --board standard-9 --players 7", "9"),
        ("werewolf --games 1 --wolves clever", "clever"),
        ("werewolf --games 1 --wolves missing:Brain", "missing"),
        ("werewolf --games 1 --wolves llm", "LLM_PROVIDER"),
        ("werewolf --games 1 --seat one=rules", "one"),
        ("werewolf --games 1 --seat 1", "N=BRAIN"),
        ("werewolf --games 1 --rule sheriff=maybe", "maybe"),
        ("werewolf --games 1 --persona Nobody", "Nobody"),
        ("undercover --games 1 --wolves rules", "wolves"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(run, line, cause):
    with pytest.raises(SystemExit) as stop:
        run(line)
    assert cause in stop.value.code
    assert "\n" not in stop.value.code


def test_a_brain_that_prints_leaves_the_json_whole(run):
    Path("chatty.py").write_text(
        "from nightcaller.agents.werewolf.baselines import RandomBrain\n"
        "class Chatty(RandomBrain):\n"
        "    def decide(self, prompt):\n"
        "        print('thinking')\n"
        "        return super().decide(prompt)\n"
    )
    assert json.loads(run("werewolf --board starter-4 --games 1 --brain chatty:Chatty --json"))["games"] == 1


async def test_own_personas_bring_their_models_and_fallbacks_are_counted(run, monkeypatch):
    Path("own.yaml").write_text(
        "- {name: Countess, character: Icy., brain: LLM, model: big}\n"
        "- {name: Tom, character: Loud., brain: llm, model: small}\n"
    )
    async with Llm() as llm:
        for name, value in (llm.env | {"NIGHTCALLER_PERSONAS": "own.yaml"}).items():
            monkeypatch.setenv(name, value)
        llm.misbehave("truncated", "truncated")
        line = "werewolf --board starter-4 --games 2 --persona countess tom --json"
        result = json.loads(await asyncio.to_thread(run, line))
    assert {call.body["model"] for call in llm.calls} == {"big", "small"}
    assert 0 < result["model"]["fallbacks"] < result["model"]["questions"]


def test_a_persona_with_a_misspelt_brain_is_refused(run, monkeypatch):
    Path("own.yaml").write_text("- {name: Countess, character: Icy., brain: hybird}")
    monkeypatch.setenv("NIGHTCALLER_PERSONAS", "own.yaml")
    with pytest.raises(SystemExit, match=r"own\.yaml, Countess: There is no brain 'hybird'"):
        run("werewolf --games 1 --persona Countess")


def test_a_house_rule_may_be_typed_in_chinese(run):
    line = "werewolf --board classic-6 --games 2 --json --rule "
    assert run(line + "轮数上限=1") == run(line + "max_rounds=1") != run(line + "max_rounds=6")
