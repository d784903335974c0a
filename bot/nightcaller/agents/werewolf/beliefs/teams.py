"""The table of wolf teams, as they were dealt."""

from functools import lru_cache
from itertools import combinations, product

import numpy as np

from nightcaller.agents.werewolf.beliefs.terms import Array
from nightcaller.agents.werewolf.cast import Cast
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.victory import HeadCount, winner_by_count

FITTED_SEATS = 9
"""The size of the tables that the weights were fitted on."""


@lru_cache(maxsize=8)
def all_teams(seats: int, wolves: int) -> Array:
    """A row for each team; column `seat - 1` is 1 for a wolf. All tables of one size share it."""
    members = np.array(list(combinations(range(seats), wolves)), dtype=np.intp)
    teams = np.zeros((len(members), seats), order="F")  # It is read by column.
    np.put_along_axis(teams, members, 1.0, axis=1)
    teams.flags.writeable = False
    return teams


def wolves_among(teams: Array, seats: list[int] | tuple[int, ...]) -> Array:
    """For each team, how many of these seats it holds."""
    chosen = [0.0] * teams.shape[1]
    for seat in seats:
        chosen[seat - 1] = 1.0
    wolves: Array = teams.dot(chosen)
    return wolves


def endings_missed(notebook: Notebook, teams: Array) -> Array:
    """For each team, how often the game went on although it would have been over."""
    missed = np.zeros(len(teams))
    for living in notebook.undecided:
        is_over = _is_over(notebook.options["victory"], notebook.cast, len(living))
        missed += is_over[wolves_among(teams, living).astype(np.intp)]
    return missed


@lru_cache(maxsize=512)
def _is_over(rule: str, cast: Cast, living: int) -> Array:
    """By the number of dealt wolves alive: 1 if the game is over, whoever the other living seats are."""
    board = cast.head_count
    over = np.ones(board.wolves + 1)
    if cast.has_killer or cast.links:
        # A killer or a mixed couple keeps the game going. Such a couple is not all village.
        over[:] = 0
        over[0] = 0 if board.others or cast.turncoats else 1
        return over
    for wolves, turned, specials, others in product(
        range(board.wolves + 1), range(cast.turncoats + 1), range(board.specials + 1), range(board.others + 1)
    ):
        villagers = living - wolves - turned - specials - others
        count = HeadCount(wolves + turned, specials, villagers, others)
        if 0 <= villagers <= board.villagers and winner_by_count(rule, board, count) is None:
            over[wolves] = 0
    return over
