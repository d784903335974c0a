"""The seats of one table share what is public, and believe what each would alone."""

import pytest

from nightcaller.agents.brain import Company
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs import Beliefs
from nightcaller.agents.werewolf.beliefs.shared import SeatBeliefs, SeatNotebook
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import View, view_of
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from tests.agents.werewolf.scenes import check, claim, first_day


def seated(views):
    company = Company("en", {})
    return [SeatBeliefs(SeatNotebook(view, company)) for view in views]


@pytest.mark.parametrize("board", ["guard-9", "wolf-king-12"])
def test_a_seat_at_a_table_believes_what_it_would_alone_and_afresh(board):
    [game] = simulate(kit_for("werewolf"), Match(board), 1, seed=3)
    table = seated([View(seat) for seat in game.names])
    for number, event in enumerate(game.log):
        for beliefs in table:
            beliefs.notebook.view.extend([event])
        if event.kind in ("heard", "stage"):
            believed = [beliefs.wolf_probability() for beliefs in table]
            seat = number % len(table) + 1
            alone = Beliefs(Notebook(view_of(game.log[: number + 1], seat)))
            assert believed[seat - 1] == pytest.approx(alone.wolf_probability())
            assert table[seat - 1].role_probability(1, "seer") == pytest.approx(
                alone.role_probability(1, "seer")
            )


def test_neither_a_secret_nor_a_thought_reaches_what_is_shared():
    scene = first_day()
    scene.tell(4, "checked", target=1, result="werewolf")
    scene.say(2, Statement("suspect", 4))
    seer, wolf, villager = seated([scene.view(4), scene.view(1), scene.view(9)])
    assert seer.wolf_probability()[1] == 1
    wolf.after(1, [claim("seer"), check(4, "werewolf")]).wolf_probability()
    shared = villager.village_eye
    assert shared is seer.village_eye is wolf.village_eye
    assert (shared.notebook.view.events, shared.notebook.own.role) == (scene.view().events, None)
    assert shared.wolf_probability() == scene.odds()
    assert villager.wolf_probability() == scene.odds(9)


def test_a_seat_whose_view_is_behind_is_not_told_what_comes_later():
    scene = first_day()
    before = scene.odds(9)
    behind, ahead = seated([scene.view(9), scene.view(8)])
    scene.say(4, claim("seer"), check(1, "werewolf"))
    ahead.notebook.view.extend(scene.log[-2:])
    assert ahead.wolf_probability() == scene.odds(8)
    assert behind.wolf_probability() == before
