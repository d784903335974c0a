"""An AI seat's standing actions, such as exploding."""

from nightcaller.agents import records
from nightcaller.agents.brain import Decision
from nightcaller.engine import UsePower, powers_of
from nightcaller.host.session.draft import Draft


def use_power(draft: Draft, seat: int, decision: Decision) -> None:
    if decision.choice in powers_of(draft.kit.rules, draft.game, seat):
        draft.record([records.reasoned(draft.game.round, seat, "power", decision)])
        draft.act(UsePower(draft.game.round, seat, decision.choice))
