"""The village's chance of winning, from head counts alone. It prices a death, a miss and a wait."""

from functools import cache
from typing import NamedTuple

from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.role import VILLAGE, WOLVES
from nightcaller.games.werewolf.victory import HeadCount, winner_by_count

SKILL = 0.4
"""The share of exiles that a village gets right by insight; the rest are as good as a lot."""


class Count(NamedTuple):
    """Who is alive. Seats that the victory rule does not tell apart are all counted as villagers."""

    victory: str
    wolves: int
    powers: int
    villagers: int
    others: int = 0
    """Neither wolf nor village."""
    by_groups: bool = False
    """Whether the wolves can win by killing all powers, or all villagers."""

    @property
    def good(self) -> int:
        return self.powers + self.villagers

    @property
    def lost(self) -> bool:
        # Of the board, the rule asks only which groups it had.
        board = HeadCount(wolves=1, specials=1 if self.by_groups else 0, villagers=1)
        living = HeadCount(self.wolves, self.powers, self.villagers, self.others)
        return winner_by_count(self.victory, board, living) == WOLVES

    def less(self, wolves: int = 0, powers: int = 0, villagers: int = 0) -> "Count":
        return self._replace(
            wolves=max(0, self.wolves - wolves),
            powers=max(0, self.powers - powers),
            villagers=max(0, self.villagers - villagers),
        )

    def losses(self) -> list["Count"]:
        """The counts that one good seat's death can leave."""
        counts = []
        if self.powers:
            counts.append(self.less(powers=1))
        if self.villagers:
            counts.append(self.less(villagers=1))
        return counts


def head_count(situation: Situation) -> Count:
    """The likeliest count, as far as this seat can tell."""
    return situation.once("head count", lambda: _likeliest_count(situation))


def _likeliest_count(situation: Situation) -> Count:
    book, wolfish = situation.book, situation.wolfish
    victory = book.options["victory"]
    wolves = max(1, round(sum(wolfish[seat] for seat in book.living)))
    rest = len(book.living) - wolves
    if victory == "parity":
        return Count(victory, wolves, 0, rest)
    others = _others_alive(situation, rest)
    good = rest - others
    board = book.cast.head_count
    if victory != "sides" or not (board.specials and board.villagers):
        return Count(victory, wolves, 0, good, others)
    dead_powers = sum(situation.beliefs.power_probability(seat) for seat in book.deaths)
    # The game goes on, so neither group has run out.
    powers = max(1, min(round(board.specials - dead_powers), good - 1))
    return Count(victory, wolves, powers, good - powers, others, by_groups=True)


def _others_alive(situation: Situation, rest: int) -> int:
    expected = 0.0
    for role in situation.book.cast.roles:
        if role.side != VILLAGE and not role.is_wolf:
            expected += sum(situation.holds(seat, role.name) for seat in situation.book.living)
    return max(0, min(round(expected), rest - 1))


@cache
def before_vote(count: Count) -> float:
    if count.lost:
        return 0.0
    if not count.wolves:
        return 1.0
    hit = SKILL + (1 - SKILL) * count.wolves / (count.wolves + count.good)
    power_share = count.powers / count.good
    after_miss = 0.0
    if count.powers:
        after_miss += power_share * before_night(count.less(powers=1))
    if count.villagers:
        after_miss += (1 - power_share) * before_night(count.less(villagers=1))
    return hit * before_night(count.less(wolves=1)) + (1 - hit) * after_miss


@cache
def before_night(count: Count) -> float:
    if count.lost:
        return 0.0
    if not count.wolves:
        return 1.0
    chances = [before_vote(after) for after in count.losses()]
    # The wolves mostly find the group that they are after.
    return 0.7 * min(chances) + 0.3 * max(chances)


@cache
def is_last_chance(count: Count) -> bool:
    """Whether the wolves can finish the game by dawn if any good seat is exiled today."""
    return all(_is_lost_by_dawn(after_exile) for after_exile in count.losses())


def _is_lost_by_dawn(count: Count) -> bool:
    return count.lost or any(after_attack.lost for after_attack in count.losses())


def certainty_to_kill(count: Count, *, vote_follows: bool) -> float:
    """How likely a wolf a seat must be for a shot or a poison to be better than none."""
    chance = before_vote if vote_follows else before_night
    power_share = count.powers / max(1, count.good)
    miss = power_share * chance(count.less(powers=1)) + (1 - power_share) * chance(count.less(villagers=1))
    return _break_even(chance(count), chance(count.less(wolves=1)), miss)


def certainty_to_risk_life(count: Count, *, takes_both: bool) -> float:
    """The same for a strike that kills the striker if it misses, and with `takes_both` its target too."""
    missed = count.less(powers=1) if count.by_groups else count.less(villagers=1)
    if takes_both:
        missed = missed.less(villagers=1)
    return _break_even(before_night(count), before_night(count.less(wolves=1)), before_night(missed))


def _break_even(now: float, hit: float, miss: float) -> float:
    return (now - miss) / (hit - miss) if hit > miss else 0.0
