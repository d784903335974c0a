"""Each rule of Werewolf, from the files in scenarios/, and the few that compare two games."""

from collections import Counter
from pathlib import Path

import pytest

from nightcaller.engine import EarlyEnd, view_of
from nightcaller.games.werewolf import WEREWOLF
from tests.games.werewolf.notation import Table, read_scenarios

FILES = sorted((Path(__file__).parent / "scenarios").glob("*.txt"))
SCENARIOS = [
    pytest.param(path, scenario, id=f"{path.stem}: {scenario.title}")
    for path in FILES
    for scenario in read_scenarios(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize(("path", "scenario"), SCENARIOS)
def test_scenario(path, scenario):
    assert scenario.lines
    table = Table(scenario.table, scenario.rules)
    for number, line in scenario.lines:
        try:
            table.play(line)
        except AssertionError as error:
            pytest.fail(f"{path.name}:{number}: {line}\n{error}", pytrace=False)
    deaths = Counter(event.data["seat"] for event in table.log if event.kind == "out")
    assert set(deaths.values()) <= {1}


def test_every_role_has_its_scenarios():
    assert set(WEREWOLF.role_sides) - {"villager"} <= {path.stem for path in FILES}


@pytest.mark.parametrize(
    "wrong",
    [
        "then talk, night",
        "now talk",
        "dead: seer",
        "seer cannot check wolf",
        "seer checks seer",
        "seer checks wolf; all learn checked",
        "seer checks wolf; seer learns checked result=good",
        "seer checks wolf; nobody learns checked",
        "skip to witch",
    ],
)
def test_the_notation_fails_on_what_is_not_so(wrong):
    with pytest.raises(AssertionError):
        Table("wolf seer villager1 villager2").play(wrong)


def test_the_wolves_tie_is_drawn_by_lot():
    def victim(seed):
        table = Table("wolf1 wolf2 seer villager1 villager2 villager3", seed=seed)
        table.play("wolf1 attacks seer; wolf2 attacks villager1; skip to talk")
        return next(table.names[seat.number] for seat in table.state.seats if not seat.alive)

    assert {victim(seed) for seed in range(20)} == {"seer", "villager1"}


def watched(table, script):
    """All that a bystander can observe: the public events, and how each wait is timed."""
    waits = []
    for line in script:
        stage = table.play(line).state.stage
        waits.append((stage.kind, stage.form, stage.timer, stage.early_end, stage.actors))
    return view_of(table.log, None).events, waits


@pytest.mark.parametrize(
    ("night", "shot"),
    [
        ("wolves attack hunter; then witch", "hunter passes"),
        ("wolves attack hunter; then witch", ""),
        ("then witch; witch poisons hunter", ""),
    ],
    ids=["holds his fire", "never answers", "was poisoned"],
)
def test_a_hunter_who_does_not_shoot_dies_like_a_villager(night, shot):
    def game(fifth, sixth, night, shot):
        table = Table(f"wolf1 wolf2 seer witch {fifth} {sixth} villager2 villager3 villager4")
        return watched(table, [night, f"then shot {fifth}", shot, f"then last words {fifth}", "then talk"])

    villagers = game("villager1", "hunter", "wolves attack villager1; then witch", "")
    assert game("hunter", "villager1", night, shot) == villagers
    assert villagers[1][1][3] is EarlyEnd.HIDDEN_POWER


def test_the_hunter_and_the_wolf_king_shoot_alike():
    def game(first, second):
        table = Table(f"{first} {second} wolf seer villager1 villager2 villager3 villager4 villager5")
        script = [f"skip to vote; all vote {first}", f"then shot {first}", f"{first} shoots villager1"]
        return watched(table, [*script, "skip to night"])

    assert game("hunter", "wolf_king") == game("wolf_king", "hunter")


def test_the_witchs_stage_is_the_same_whether_she_lives():
    def game(first, second):
        table = Table(f"{first} {second} wolf seer villager2 villager3")
        return watched(table, [f"wolves attack {first}", "skip to night", "then witch", "then talk"])

    assert game("witch", "villager1") == game("villager1", "witch")
    assert game("witch", "villager1")[1][2][3] is EarlyEnd.HIDDEN_ACTOR
