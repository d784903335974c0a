"""AI seats talk on the host as they do in the simulation, so what is measured there is what people play."""

import pytest

from nightcaller import engine
from nightcaller.agents.brain import Decision, Plan
from nightcaller.agents.records import TABLE, TEAM, Spoke
from nightcaller.agents.statements import Statement
from nightcaller.engine.events import all_of
from nightcaller.engine.facts import Ended
from nightcaller.host.session.record import Chair
from nightcaller.host.updates import lobby
from nightcaller.kits import kit_for
from nightcaller.reports import simulated_table, simulation
from tests.host.harness import ANN, CHANNEL, SERVER, run


class Chatterbox:
    """Always has something to say, with bids that tie, so only the rule decides who speaks.

    It chooses at random, so a pack of these splits and is asked again.
    """

    def __init__(self, seating):
        self.seating = seating

    def decide(self, prompt):
        return Decision(self.seating.dice(f"{prompt.step}:{prompt.info}").choice(prompt.choices))

    def use_power(self, choices):
        return None

    def bid(self):
        return 0.8 if self.seating.seat <= 2 else 0.4

    def plan(self, occasion):
        return Plan(occasion, (Statement("claim", value="villager"),))


def simulated(game, match, monkeypatch):
    """A simulated game's log, with the deal and the seatings that it was played from."""
    ai, deals, seatings = kit_for(game).ai, [], []
    seat_player = type(ai).player

    def deal(*arguments):
        deals.append(arguments)
        return engine.start(*arguments)

    def player(self, brain, seating, model):
        seatings.append(seating)
        return seat_player(self, brain, seating, model)

    with monkeypatch.context() as patch:
        patch.setattr(simulated_table, "start", deal)
        patch.setattr(type(ai), "player", player)
        [played] = simulation.simulate(kit_for(game), match, 1, seed=3)
    return played.log, deals[0], seatings


def hosted(game, match, deal, seatings, monkeypatch):
    """The log of the same deal, with the same seats, on the host."""
    monkeypatch.setattr(lobby, "start", lambda *_: engine.start(*deal))
    chairs = [Chair(None, seating.persona.name, match.brain, seating.persona) for seating in seatings]

    def seat_and_deal(draft):
        draft.session.chairs = list(chairs)
        lobby.deal(draft, ())
        draft.session.chairs = chairs  # Dealing has shuffled them.

    async def scene(club):
        session = club.host.new_session(game, SERVER, CHANNEL, ANN.user, "en")
        session.board, session.seed = match.board or session.board, seatings[0].seed
        table = await club.host.open(session, seat_and_deal)
        await table.until(lambda: not table.session.open)
        return table.log

    return run(scene)


@pytest.mark.parametrize(
    ("game", "match", "rooms"),
    [
        ("werewolf", simulation.Match("standard-9"), {TABLE, TEAM}),
        ("werewolf", simulation.Match("standard-9", brain=f"{__name__}:Chatterbox"), {TABLE, TEAM}),
        ("werewolf", simulation.Match("classic-6", brain="tests.agents.test_guests:Talks"), {TABLE, TEAM}),
        ("undercover", simulation.Match(players=6), {TABLE}),
    ],
)
def test_the_same_seats_say_the_same_in_the_same_order(game, match, rooms, monkeypatch):
    in_simulation, deal, seatings = simulated(game, match, monkeypatch)
    on_host = hosted(game, match, deal, seatings, monkeypatch)
    assert {line.room for line in all_of(on_host, Spoke)} == rooms
    assert all_of(on_host, Spoke) == all_of(in_simulation, Spoke)
    assert all_of(on_host, Ended) == all_of(in_simulation, Ended)
