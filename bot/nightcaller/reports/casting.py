"""Seats a match's brains at a table of the host, for a game that is watched in real time."""

from collections.abc import Sequence

from nightcaller.agents import records
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.levels import EXPERT
from nightcaller.engine import Card
from nightcaller.host.session.draft import Draft
from nightcaller.host.updates import lobby
from nightcaller.reports.matches import Match


def deal_match(draft: Draft, match: Match, deck: Sequence[Card], by: int) -> None:
    """Fill the lobby with AI seats, and deal. `by` is the user who is told of trouble with a model."""
    session = draft.session
    for persona in match.personas[: session.size - len(session.chairs)]:
        lobby.add_ai(draft, 1, match.brain, by, persona)
    lobby.add_ai(draft, None, match.brain, by)
    # Sides are known only after the deal, and the top level leaves no record to be overruled.
    session.level = EXPERT.name if match.side_levels or match.seat_levels else match.level
    lobby.deal(draft, deck)
    levels = {}
    for seat, chair in enumerate(session.chairs, 1):
        side = draft.game.seat(seat).side
        levels[seat] = match.level_of(seat, side)
        if chair.persona:
            draft.update_chair(seat, brain=match.brain_of(seat, side, chair.persona))
    if match.side_levels or match.seat_levels:
        draft.record(records.played_at(draft.game.round, levels))
    if match.brains.intersection(MODEL_BRAINS):
        session.sponsor = by
