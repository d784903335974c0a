"""The village's chance of winning, from head counts alone. It prices a death, a miss and a wait."""

from functools import cache
from typing import NamedTuple

from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.strategy.situation import Situation

SKILL = 0.4
"""The share of exiles that a village gets right by insight; the rest are as good as a lot."""


class Count(NamedTuple):
    """Who is alive. Under `sides`, a group that the board never had is counted as one that cannot run out."""

    victory: str
    wolves: int
    powers: int
    villagers: int

    @property
    def good(self) -> int:
        return self.powers + self.villagers

    @property
    def lost(self) -> bool:
        if self.victory == "parity":
            return 0 < self.wolves >= self.good
        wiped_out = self.victory == "sides" and not (self.powers and self.villagers)
        return wiped_out or not self.good or (self.victory != "all" and self.wolves > self.good)

    def less(self, wolves: int = 0, powers: int = 0, villagers: int = 0) -> "Count":
        left = (self.wolves - wolves, self.powers - powers, self.villagers - villagers)
        return Count(self.victory, *(max(0, count) for count in left))

    def losses(self) -> list["Count"]:
        """The counts that one good seat's death can leave."""
        return [self.less(powers=1)] * bool(self.powers) + [self.less(villagers=1)] * bool(self.villagers)


def head_count(now: Situation) -> Count:
    """The likeliest count, as far as this seat can tell."""
    book, wolfish = now.book, now.wolfish
    victory = book.options["victory"]
    wolves = max(1, round(sum(wolfish[seat] for seat in book.living)))
    good = len(book.living) - wolves
    if victory != "sides" or not (now.powers and book.roles[VILLAGER]):
        return Count("outnumber" if victory == "sides" else victory, wolves, 0, good)
    dead_powers = sum(now.beliefs.power_probability(seat) for seat in book.deaths)
    powers = round(sum(book.roles[role] for role in now.powers) - dead_powers)
    powers = max(1, min(powers, good - 1))
    return Count(victory, wolves, powers, good - powers)


@cache
def before_vote(count: Count) -> float:
    if count.lost or not count.wolves:
        return float(not count.lost)
    hit = SKILL + (1 - SKILL) * count.wolves / (count.wolves + count.good)
    power = count.powers / count.good
    miss = power * before_night(count.less(powers=1)) if count.powers else 0.0
    miss += (1 - power) * before_night(count.less(villagers=1)) if count.villagers else 0.0
    return hit * before_night(count.less(wolves=1)) + (1 - hit) * miss


@cache
def before_night(count: Count) -> float:
    if count.lost or not count.wolves:
        return float(not count.lost)
    chances = [before_vote(after) for after in count.losses()]
    # The wolves mostly find the group that they are after.
    return 0.7 * min(chances) + 0.3 * max(chances)


def is_last_chance(count: Count) -> bool:
    """Whether the wolves can finish the game by dawn if any good seat is exiled today."""
    return all(after.lost or any(dawn.lost for dawn in after.losses()) for after in count.losses())


def certainty_to_kill(count: Count, *, vote_follows: bool) -> float:
    """How likely a wolf a seat must be for a shot or a poison to be better than none."""
    chance = before_vote if vote_follows else before_night
    power = count.powers / max(1, count.good)
    miss = power * chance(count.less(powers=1)) + (1 - power) * chance(count.less(villagers=1))
    hit = chance(count.less(wolves=1))
    return (chance(count) - miss) / (hit - miss) if hit > miss else 0.0
