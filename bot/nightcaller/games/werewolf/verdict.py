"""Whether the game is over, and who has won it. The first of these that holds decides:

1. A seat that wanted to be exiled has been.
2. A mixed couple lives, and nobody else but perhaps its matchmaker.
3. A seat has enchanted all the living.
4. A killer lives, with at most one other.
5. The head count (`victory`), but not while a killer or a mixed couple lives.

Pending shots are fired before 2 to 4, and before the wolves win by numbers alone.
"""

from collections.abc import Sequence

from nightcaller.engine import Game
from nightcaller.games.werewolf import victory
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.role import dealt_role, role_of, roles_in_play, sides_in_play
from nightcaller.games.werewolf.sides import LOVERS, MAIN_SIDES, VILLAGE, WOLVES, Goal
from nightcaller.games.werewolf.victory import HeadCount


def winner(game: Game, *, shots_pending: bool) -> str | None:
    if exiled := _side_that_reached(game, Goal.BE_EXILED):
        return exiled
    if last_standing := _last_standing(game):
        return None if shots_pending else last_standing
    return _by_head_count(game, shots_pending=shots_pending)


def winners(game: Game, side: str) -> list[int]:
    """The seats that win when this side does. The dead win with their side."""
    trio = _trio(game)
    if side == LOVERS:
        won = trio
    else:
        members = next(found for found in (*MAIN_SIDES.values(), *sides_in_play(game)) if found.name == side)
        won = set(members.winners(game))
        if side in MAIN_SIDES:
            won -= trio
    return [seat.number for seat in game.state.seats if _stands_or_falls_with(game, seat.number, trio) in won]


def _side_that_reached(game: Game, goal: Goal) -> str | None:
    for side in sides_in_play(game):
        if side.goal is goal and side.has_won_alone(game):
            return side.name
    return None


def _last_standing(game: Game) -> str | None:
    if _mixed_couple_lives(game) and set(game.state.living()) <= _trio(game):
        return LOVERS
    return _side_that_reached(game, Goal.ENCHANT_ALL) or _side_that_reached(game, Goal.OUTLIVE_ALL)


def _by_head_count(game: Game, *, shots_pending: bool) -> str | None:
    killers = [seat for seat in game.state.seats if role_of(seat).goal is Goal.OUTLIVE_ALL]
    if _mixed_couple_lives(game) or any(killer.alive for killer in killers):
        return None
    rule, board = game.option("victory"), HeadCount.of(roles_in_play(game))
    living = HeadCount.of(role_of(seat) for seat in game.state.seats if seat.alive)
    # The game may have gone on past the loss of a group, and dead wolves cannot claim that now.
    if not living.wolves and (killers or _couple_was_ever_mixed(game)):
        return VILLAGE
    side = victory.winner_by_count(rule, board, living)
    if shots_pending and side == WOLVES and not victory.is_wiped_out(rule, board, living):
        return None
    return side


def are_mixed(sides: Sequence[str]) -> bool:
    """A seat that plays for itself is on nobody's side, not even on that of another like it."""
    return len(set(sides)) > 1 or not set(sides) <= MAIN_SIDES.keys()


def _couple_is_mixed(game: Game) -> bool:
    return are_mixed([game.state.seat(lover).side for lover in memory(game).lovers])


def _couple_was_ever_mixed(game: Game) -> bool:
    dealt = [dealt_role(game.state.seat(lover)).side for lover in memory(game).lovers]
    return are_mixed(dealt) or _couple_is_mixed(game)


def _mixed_couple_lives(game: Game) -> bool:
    return _couple_is_mixed(game) and all(game.state.seat(lover).alive for lover in memory(game).lovers)


def _trio(game: Game) -> set[int]:
    """A mixed couple and its matchmaker, who have left the two main sides. Nobody, if there is none."""
    matchmaker = memory(game).matchmaker
    if matchmaker is None or not _couple_is_mixed(game):
        return set()
    return {*memory(game).lovers, matchmaker}


def _stands_or_falls_with(game: Game, number: int, trio: set[int]) -> int:
    """The seat whose result is this one's. Love comes before a model; a circle keeps its own side."""
    visited = set()
    while number not in visited and number not in trio:
        visited.add(number)
        number = marks(game.state.seat(number)).follows or number
    return number
