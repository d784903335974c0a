"""Which slot of the phrasebook words each of the reports that only some boards have."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, PAIRED
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.games.werewolf.abilities import Shield, Treat

_TWO_AT_ONCE = (*PAIRED, "mason", "enchanted")


class Blanks(NamedTuple):
    target: int | None = None
    second: int | None = None
    role: str | None = None


def deed_slot(kind: str, claimed: str | None) -> str:
    """A doctor does not say that he stood guard."""
    is_of_another = has_ability(claimed, Treat) or has_ability(claimed, Shield)
    return "protect" if kind == "guard" and is_of_another else kind


def report_slots(statements: Sequence[Statement], speaker: int) -> Iterator[tuple[str, Blanks]]:
    for kind in FURTHER_REPORTS:
        reports = [statement for statement in statements if statement.kind == kind]
        others = [report for report in reports if report.target != speaker]
        if kind in PAIRED and len(reports) != 2:
            continue  # Somebody's own brain may plan what has no words.
        if len(others) < len(reports) and kind in (*PAIRED, "enchanted"):
            partner = others.pop(0).target if others else None
            yield f"{kind}_self_and" if partner else f"{kind}_self", Blanks(partner)
        while others:
            report = others.pop(0)
            if kind in _TWO_AT_ONCE and others:
                yield f"{kind}_two", Blanks(report.target, others.pop(0).target)
            elif kind == "inspect":
                yield kind, Blanks(report.target, role=report.value)
            else:
                yield f"{kind}_{report.value}" if report.value else kind, Blanks(report.target)
