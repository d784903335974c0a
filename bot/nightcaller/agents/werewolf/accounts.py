"""What one seat has told the table. Saying a thing twice leaves the account as saying it once did."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from nightcaller.agents.statements import FURTHER_REPORTS as FURTHER_REPORTS
from nightcaller.agents.statements import Statement

WOLF, GOOD = "werewolf", "good"
"""The two results of a check."""

VILLAGER, SEER, WITCH, GUARD = "villager", "seer", "witch", "guard"

NIGHTLY = ("guard", "dream", "mark", "silence", "swap")
"""The kinds of report that are about last night, and so can be news again on a later day."""
OF_ANY_ROLE = ("lover", "enchanted")
"""Those that claim no role."""
PAIRED = ("swap", "link")


class Said(NamedTuple):
    """A statement, with who made it, on which day and in which line."""

    seat: int
    kind: str
    target: int | None
    value: str | None
    day: int
    ref: int

    @property
    def statement(self) -> Statement:
        return Statement(self.kind, self.target, self.value)


@dataclass(slots=True)
class Account:
    said: list[Said] = field(default_factory=list)
    """Everything that stands, repeats included, in the order of the lines."""
    claims: list[Said] = field(default_factory=list)
    """The first claim and each change of it."""
    role: str | None = None
    """The role that the seat claims now."""
    checks: dict[int, Said] = field(default_factory=dict)
    """By target, in the order first reported: where the present result was first given."""
    changed_checks: dict[int, Said] = field(default_factory=dict)
    """By target: the report that the present one replaced."""
    acts: list[Said] = field(default_factory=list)
    """Reported saves, poisons and guards. Only a guard can be news again on a later day."""
    stances: dict[int, dict[int, Said]] = field(default_factory=dict)
    """By day and target: the last of suspect, trust and back."""
    calls: dict[int, dict[int, Said]] = field(default_factory=dict)
    """By day and target: the vote call of the last line that made one."""
    badge_plan: dict[int, Said] = field(default_factory=dict)
    """By target, in order: the last line's plan."""
    named: list[int] = field(default_factory=list)
    """Every seat that it has made a statement about."""
    reports: tuple[Said, ...] = ()
    """Those of the kinds in `FURTHER_REPORTS`, each once."""

    @classmethod
    def of(cls, statements: Iterable[Said]) -> "Account":
        account = cls()
        for said in sorted(statements, key=lambda said: said.ref):
            account.add(said)
        return account

    def add(self, said: Said) -> None:
        self.said.append(said)
        kind, target = said.kind, said.target
        if target is not None and target not in self.named:
            self.named.append(target)
        if kind == "claim" and said.value != self.role:
            self.claims.append(said)
            self.role = said.value
        elif target is None:
            return
        elif kind in ("suspect", "trust", "back"):
            today = self.stances.setdefault(said.day, {})
            # Backing a seer already includes trusting them.
            if not (kind == "trust" and target in today and today[target].kind == "back"):
                today[target] = said
        elif kind == "vote":
            self.calls[said.day] = _of_one_line(self.calls.get(said.day, {}), target, said)
        elif kind == "badge":
            self.badge_plan = _of_one_line(self.badge_plan, target, said)
        elif kind == "check":
            self._add_check(target, said)
        elif kind in ("save", "poison", "guard") and not any(_same_act(act, said) for act in self.acts):
            self.acts.append(said)
        elif kind in FURTHER_REPORTS:
            self._add_report(said)

    def reported(self, kind: str) -> list[Said]:
        return [said for said in self.reports if said.kind == kind]

    def _add_report(self, said: Said) -> None:
        """Another result for the same seat replaces the earlier one."""
        earlier = next((report for report in self.reports if _same_act(report, said)), None)
        if earlier is None or earlier.value != said.value:
            self.reports = (*(report for report in self.reports if report is not earlier), said)

    def _add_check(self, target: int, said: Said) -> None:
        earlier = self.checks.setdefault(target, said)
        if earlier.value != said.value:
            self.changed_checks[target] = earlier
            self.checks[target] = said


def _of_one_line(earlier: dict[int, Said], target: int, said: Said) -> dict[int, Said]:
    return {**{seat: old for seat, old in earlier.items() if old.ref == said.ref}, target: said}


def _same_act(one: Said, other: Said) -> bool:
    same_night = one.kind not in NIGHTLY or one.day == other.day
    return (one.kind, one.target) == (other.kind, other.target) and same_night
