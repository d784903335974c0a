"""Where a speaker stands in the eyes of the table, once a plan has been spoken."""

from dataclasses import dataclass
from functools import lru_cache

from nightcaller.agents.brain import Plan
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import View
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import WOLVES


class Position:
    """It reads only the public parts of the notebook, so a wolf's is the same as a villager's."""

    def __init__(self, plan: Plan, seat: int, book: Notebook) -> None:
        self.seat, self.book = seat, book
        claims = [s.value for s in plan.statements if s.kind == "claim"]
        self.role = claims[-1] if claims else book.claim(seat)
        self.shown_wolf = {other: shown.side == WOLVES for other, shown in book.exposed.items()}

        # The latest word on each seat stands.
        stances = {s.target: s.kind for s in book.accounts[seat].said if s.target and s.kind in _STANCES}
        stances |= {s.target: s.kind for s in plan.statements if s.target and s.kind in _STANCES}
        checks = book.checks(seat)
        checks |= {s.target: s.value or WOLF for s in plan.statements if s.target and s.kind == "check"}
        self.checks = checks
        backed = [other for other, kind in stances.items() if kind == "back"]

        # From the weakest sign to the strongest, so that the later one stands.
        opposed = dict.fromkeys(self.rivals(seat, self.role), True)
        for seer in lineup.roles_with(book, Check):
            opposed |= {rival: True for other in backed for rival in self.rivals(other, seer)}
        opposed |= {other: kind in ("suspect", "vote") for other, kind in stances.items()}
        opposed |= {other: result != GOOD for other, result in checks.items()}
        opposed |= self.shown_wolf
        opposed.pop(seat, None)
        self.foes = [other for other, is_foe in opposed.items() if is_foe]
        self.friends = [other for other, is_foe in opposed.items() if not is_foe]

    def rivals(self, seat: int, role: str | None) -> list[int]:
        """The others who claim a role that only one seat can have."""
        if role is None or self.book.roles[role] != 1:
            return []
        return [other for other in self.book.claimants(role) if other != seat]

    def reporters(self, target: int, result: str) -> list[int]:
        """The others whose check of a seat the speaker can cite."""
        return [
            other
            for other, account in self.book.accounts.items()
            if target in account.checks and account.checks[target].value == result
            if other not in (self.seat, target, *self.foes)
        ]


Standpoint = Position  # Its name in release 0.1.0.

_STANCES = ("suspect", "trust", "back", "vote")


def notebook_of(view: View) -> Notebook:
    """The view's notebook, brought up to date. It is kept only to spare rereading the log for each line."""
    return _notebook(_Same(view)).update()


@dataclass(frozen=True, slots=True)
class _Same:
    """A view as a key: it grows, so it is known by its identity."""

    view: View

    def __hash__(self) -> int:
        return id(self.view)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.view is self.view


@lru_cache(maxsize=8)
def _notebook(key: _Same) -> Notebook:
    return Notebook(key.view)
