import pytest

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller.reports.simulation import Match, simulate


@pytest.mark.parametrize(("text", "language"), [("ok im the knight", "en"), ("我是骑士", "zh")])
def test_a_knights_claim_is_heard(text, language):
    assert hear(text, 1, {1: "Ann", 2: "Ben"}, language) == (Statement("claim", value="knight"),)


def test_an_ai_knight_duels_wolves_more_often_than_chance_and_each_duel_is_told():
    kit = kit_for("werewolf")
    games = simulate(kit, Match("3 wolves, seer, witch, knight, 3 villagers"), games=20, seed=1)
    duels = [event for game in games for event in game.log if event.kind == "duel"]
    assert len(duels) >= 8
    assert sum(duel.data["won"] for duel in duels) / len(duels) > 0.5
    for language in ("en", "zh"):
        assert all("⚔️" in kit.narrator.event(Words(language), duel, None) for duel in duels)
