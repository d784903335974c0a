"""What the rules remember about the table and about each seat, typed. The names are the stored keys.

A state is copied shallowly, so replace a value and never change one in place.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from nightcaller.engine import Game, Seat
from nightcaller.engine.stored import Key, Store


class Memory(Store):
    tonight = Key[Mapping[str, Any] | None](None)
    """From dusk until the dawn is told. `intents` reads and writes it."""
    last_night = Key[Sequence[Mapping[str, Any]]](())
    fallen = Key[Sequence[int]](())
    """The dead whose aftermath has yet to begin."""
    is_morning = Key(False)
    """The dawn has been told, and its aftermath has yet to begin."""
    last_death = Key[int | None](None)
    sheriff = Key[int | None](None)
    candidates = Key[Sequence[int]](())
    stood = Key[Sequence[int]](())
    explosions = Key(0)
    two_attacks_on = Key[int | None](None)
    """The night."""
    village_blocked_on = Key[int | None](None)
    lovers = Key[Sequence[int]](())
    matchmaker = Key[int | None](None)

    @property
    def election_is_over(self) -> bool:
        """A badge that is lost is stored as a sheriff of None."""
        return "sheriff" in self.values


class Marks(Store):
    causes = Key[Sequence[str]](())
    public_causes = Key[Sequence[str]](())
    disarmed = Key(False)
    """Died while blocked, and so has no shot."""
    voteless = Key(False)
    votes = Key(1)
    """What its vote counts in an exile, without the badge."""
    heal = Key(False)
    """The antidote is spent; likewise `poison` and `duelled`."""
    poison = Key(False)
    duelled = Key(False)
    exiled_on = Key[int | None](None)
    """The day."""
    doomed = Key(False)
    """Exiled, but alive until the next dawn."""
    enchanted = Key(False)
    follows = Key[int | None](None)
    """The seat whose victory is this one's."""
    learnt = Key[str | None](None)
    """The role that it passes for, and borrows from."""
    struck_back = Key(False)
    swapped = Key[Sequence[int]](())
    """The seats that this one has swapped."""
    model = Key[int | None](None)
    dealt_role = Key[str | None](None)
    """Set when the seat changes its role."""
    stranger = Key(False)
    """Belongs to the pack, but has not met it yet."""


def memory(game: Game) -> Memory:
    return Memory(game.memory)


def marks(seat: Seat) -> Marks:
    return Marks(seat.marks)
