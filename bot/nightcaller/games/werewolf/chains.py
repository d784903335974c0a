"""Who dies with whom: a lover of grief, a charmed seat with its charmer, a sleeper with its dreamweaver."""

from collections.abc import Iterable
from typing import NamedTuple

from nightcaller.engine import Game
from nightcaller.games.werewolf import causes, intents
from nightcaller.games.werewolf.intents import Intent
from nightcaller.games.werewolf.memory import memory
from nightcaller.games.werewolf.resolution import landed, landed_last_night


class Chain(NamedTuple):
    leader: int | None
    follower: int
    cause: str


def at_night(game: Game) -> list[Chain]:
    charms = _chains(landed(game, intents.CHARM), causes.CHARM)
    return [*charms, *_chains(landed(game, intents.DREAM), causes.DREAM), *_of_lovers(game)]


def by_day(game: Game) -> list[Chain]:
    """A dream ends at dawn; a charm lasts the day."""
    return [*_chains(landed_last_night(game, intents.CHARM), causes.CHARM), *_of_lovers(game)]


def _chains(bonds: Iterable[Intent], cause: str) -> list[Chain]:
    return [Chain(bond.actor, bond.target, cause) for bond in bonds]


def _of_lovers(game: Game) -> list[Chain]:
    if not memory(game).lovers:
        return []
    one, other = memory(game).lovers
    return [Chain(one, other, causes.GRIEF), Chain(other, one, causes.GRIEF)]
