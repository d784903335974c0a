"""A seat's play, put together from its role's declaration. No role needs a file here.

A file that is named after a role overrides its play: it defines `PLAY`, a subclass of `Play`, whose methods
come before those of the policies. The files of the first ten roles override nothing, and only keep the names
under which their plays can be imported.
"""

from functools import cache

from nightcaller.agents.werewolf.strategy import abilities, goals
from nightcaller.agents.werewolf.strategy.assembly import combine, with_override
from nightcaller.agents.werewolf.strategy.goals.devoted import Devoted, Unfaithful
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.role import Role, all_roles


def declared_play(role: str) -> type[Play]:
    """The policies for the role's goal and for each of its abilities, as one class."""
    return _declared(all_roles()[role])


@cache
def _declared(role: Role) -> type[Play]:
    return combine([*goals.policies_for(role), *abilities.policies_for(role)])


@cache
def play_for(role: str) -> type[Play]:
    return with_override(role, declared_play(role))


def play_of(situation: Situation) -> type[Play]:
    """How a seat plays now: as its role does, but for any lovers that it is bound to."""
    own = situation.book.own
    return _devoted(situation.role) if own.lover or own.couple else play_for(situation.role)


@cache
def _devoted(role: str) -> type[Play]:
    bonds = (Devoted, Unfaithful) if all_roles()[role].in_pack else (Devoted,)
    return type(f"Devoted{play_for(role).__name__}", (*bonds, play_for(role)), {})
