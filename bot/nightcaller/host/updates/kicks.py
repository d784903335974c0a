"""The host or an admin removes a player.

In a game, an AI takes the seat for good. What the table sees follows from public facts alone, and is the same
at any moment and for any role, so a kick cannot be used to ask who someone is.

Nor is it a way to pick a player's results. Before the first vote no result is in sight, and the game does not
count for them. From then on it counts however it ends, so a friend is spared no loss and a stranger is denied
no win.
"""

from nightcaller.engine import Form, Refusal, all_of
from nightcaller.engine.facts import Tally
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.updates import lobby, moves


def kick(draft: Draft, user: int, by: int) -> None:
    session, seat = draft.session, draft.session.seat_of(user)
    if user == by:
        raise Refusal("kick-self", game=session.game)
    if seat is None or session.chair(seat).kicked:
        raise Refusal("kick-stranger")
    if session.status is Status.LOBBY:
        chair = session.chair(seat)
        session.turned_away += (chair,)
        lobby.leave(draft, user)
        draft.announce(draft.words("kicked-from-lobby", name=chair.name))
    else:
        _kick_from_game(draft, seat, by)


def _kick_from_game(draft: Draft, seat: int, by: int) -> None:
    session, is_out = draft.session, draft.game.seat(seat).departed
    was_playing = not is_out and not session.chair(seat).brain
    # The dead have played their own game, and whoever had left or gone idle keeps what that costs.
    draft.update_chair(seat, left=True, kicked=True)
    if was_playing:
        is_late = _voting_has_begun(draft)
        draft.update_chair(seat, excused=not is_late, keeps_result=is_late)
    own_seat = session.seat_of(by)
    if own_seat and was_playing:
        draft.update_chair(own_seat, has_kicked=True)
    if not session.present():
        moves.stop(draft, "deserted")
    elif was_playing:
        moves.substitute(draft, seat, "seat-kicked")
    else:
        draft.update_chair(seat, brain=moves.SUBSTITUTE_BRAIN)
        draft.announce(draft.words("seat-barred", seat=seat))
        moves.pass_hosting(draft)


def _voting_has_begun(draft: Draft) -> bool:
    """Or the first day has gone by without a vote."""
    return draft.stage.form is Form.BALLOT or draft.game.round > 1 or bool(all_of(draft.log, Tally))
