"""Shares a game's model calls out among the lines that could use one.

The table, the pack and the dead each have calls of their own. So whether a public line is the model's depends
on the table's own talk and on how many are alive, and on nothing secret.

The table's calls are spread over the days that are likely to be left. Within a day the greater needs come
first: a lesser one is refused the calls that they are still expected to want, going by the day before. So at
a quiet table the model words speeches, and at a lively one it answers people.
"""

from collections import Counter

from nightcaller.agents.game_ai import Need
from nightcaller.agents.records import TABLE

_TABLE_SHARE, _ROOM_SHARE = 0.72, 0.12
"""The rest is for second calls, as when a heard claim is confirmed."""
_LEAST_DAYS_LEFT = 1.3
_EXPECTED_OF_A_PERSON = 2
"""Of each need, on the first day."""


class Ration:
    def __init__(self, calls: int, people: int) -> None:
        self._table_calls, self._room_calls = int(calls * _TABLE_SHARE), int(calls * _ROOM_SHARE)
        self._spent: Counter[str] = Counter()
        self._day: int | None = None
        self._left_today = 0
        self._expected: Counter[Need] = Counter()
        self._wanted = Counter(dict.fromkeys(Need, _EXPECTED_OF_A_PERSON * people))

    def take(self, room: str, need: Need, day: int, living: int) -> bool:
        """Whether a call may be made. If so, it is counted."""
        if room == TABLE:
            is_granted = self._take_at_the_table(need, day, living)
        else:
            # Half of a room's calls are kept for answers.
            most = self._room_calls // 2 if need is Need.SPEECH else self._room_calls
            is_granted = self._spent[room] < most
        if is_granted:
            self._spent[room] += 1
        return is_granted

    def _take_at_the_table(self, need: Need, day: int, living: int) -> bool:
        if day != self._day:
            self._begin_day(day, living)
        self._wanted[need] += 1
        kept = sum(max(1, self._expected[other] - self._wanted[other]) for other in Need if other > need)
        if self._left_today <= kept:
            return False
        self._left_today -= 1
        return True

    def _begin_day(self, day: int, living: int) -> None:
        # About two leave in a day and a night, and the last three need no more talk.
        days_left = max(_LEAST_DAYS_LEFT, (living - 3) / 2)
        self._day, self._left_today = day, round((self._table_calls - self._spent[TABLE]) / days_left)
        self._expected, self._wanted = self._wanted, Counter()
