"""Where a reported swap has moved a night's choices. That holds only if its reporter is good."""

from typing import NamedTuple

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Swap


class Moved(NamedTuple):
    to: int
    says: int
    """The seat whose word it rests on."""


def reported_swaps(notebook: Notebook) -> dict[tuple[int, int], Moved]:
    """By night and seat aimed at. A disputed swapper's word moves nothing."""
    swappers = lineup.claimants(notebook, Swap) if notebook.cast.swaps else []
    if len(swappers) != 1:
        return {}
    nights: dict[int, list[int]] = {}
    for said in notebook.accounts[swappers[0]].reported("swap"):
        nights.setdefault(said.day, []).append(said.target or said.seat)
    moved: dict[tuple[int, int], Moved] = {}
    for night, pair in nights.items():
        if len(pair) == 2:
            moved |= {(night, seat): Moved(sum(pair) - seat, swappers[0]) for seat in pair}
    return moved
