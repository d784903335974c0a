"""What the powers of some boards show to the whole table: a growl, a silence, a death that follows one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from nightcaller.engine import Fact
from nightcaller.games.werewolf import facts

FACTS = (facts.BearHeard, facts.Silenced, facts.Revealed, facts.Followed, facts.VillageBlocked)


class Growl(NamedTuple):
    day: int
    heard: bool
    living: tuple[int, ...]

    def neighbours(self, seat: int) -> frozenset[int]:
        """The nearest living seat on either side of a living one."""
        place = self.living.index(seat)
        return frozenset((self.living[place - 1], self.living[(place + 1) % len(self.living)])) - {seat}


@dataclass(slots=True)
class Signs:
    growls: tuple[Growl, ...] = ()
    """One for each dawn, the quiet ones too."""
    silenced: dict[int, list[int]] = field(default_factory=dict)
    """By day."""
    votes: dict[int, float] = field(default_factory=dict)
    """By seat that has revealed itself: what its exile vote counts."""
    followed: list[facts.Followed] = field(default_factory=list)
    """The deaths by day that another brought with it."""
    blocked_nights: set[int] = field(default_factory=set)
    """Those on which no village seat could act."""

    def note(self, fact: Fact, day: int, living: Sequence[int]) -> None:
        match fact:
            case facts.BearHeard():
                self.growls += (Growl(day, fact.growled, tuple(living)),)
            case facts.Silenced():
                self.silenced.setdefault(day, []).append(fact.seat)
            case facts.Revealed():
                self.votes[fact.seat] = fact.votes
            case facts.Followed():
                self.followed.append(fact)
            case facts.VillageBlocked():
                self.blocked_nights.add(day + 1)
