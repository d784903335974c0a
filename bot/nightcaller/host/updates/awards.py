"""Awards achievements in the transaction that ends a game, so that each is announced exactly once."""

from itertools import takewhile

from nightcaller.achievements import Career, catalogue, performance_of
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Chair, Status
from nightcaller.store import achievements, standings

_LONGEST_STREAK = 20


async def award(draft: Draft) -> None:
    """Does nothing unless the draft has just ended its game."""
    session = draft.session
    # The terminal has no server, and keeps nothing.
    if session.status is not Status.LIVE or not draft.game.winner or not session.server:
        return
    for seat, chair in enumerate(session.chairs, 1):
        if chair.user and _has_played_it_out(chair):
            await _award_seat(draft, seat, chair.user)


def _has_played_it_out(chair: Chair) -> bool:
    """Someone who leaves after their death gets a brain but no persona."""
    return not (chair.excused or chair.gave_up or chair.persona)


async def _award_seat(draft: Draft, seat: int, user: int) -> None:
    session = draft.session
    had = await achievements.earned(draft.services.database, session.game, session.server, user)
    guessed = next((guess.seats for guess in session.guesses if guess.user == user), ())
    career, may_win = await _career(draft, user), not session.chair(seat).has_kicked
    performance = performance_of(draft.kit.rules, draft.log, seat, career, guessed, may_win=may_win)
    new = [one.name for one in catalogue(session.game) if one.name not in had and one.is_met_by(performance)]
    draft.more.append(achievements.award(session.game, session.server, user, new))
    for name in new:
        draft.awards.setdefault(name, []).append(seat)


async def _career(draft: Draft, user: int) -> Career:
    """The standings count a game only after its end, so they do not have this one yet."""
    database, session = draft.services.database, draft.session
    standing = await standings.read_standing(database, session.game, session.server, user)
    if standing is None:
        return Career()
    latest = await standings.latest_results(database, session.game, session.server, user, _LONGEST_STREAK)
    streak = list(takewhile(lambda result: result.outcome == "won" and not result.substituted, latest))
    roles_won = frozenset(role for role, (_, wins) in standing.roles.items() if wins)
    return Career(standing.games, standing.wins, len(streak), roles_won)
