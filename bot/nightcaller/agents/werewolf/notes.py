"""A human's notebook: what was said and done in the open, each entry with the line that it was heard in."""

from collections.abc import Iterator
from typing import Any

from nightcaller.agents.brain import Reason
from nightcaller.agents.game_ai import Note
from nightcaller.agents.werewolf.answers.rare_facts import as_one
from nightcaller.agents.werewolf.contradictions import contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.reports import deed_slot
from nightcaller.engine import View
from nightcaller.engine.facts import Tally


def notes(view: View) -> list[Note]:
    """The same for every seat: a seat's own results are shown with its card."""
    notebook = Notebook(view)
    sections = (_claims, _reports, _signs, _votes, _contradictions)
    return [note for section in sections for note in section(notebook)]


def _note(notebook: Notebook, section: str, code: str, ref: int | None, **details: Any) -> Note:
    line = notebook.lines.get(ref or 0)
    return Note(section, Reason(code, details), line.text if line and line.text else None)


def _claims(notebook: Notebook) -> Iterator[Note]:
    for seat, account in notebook.accounts.items():
        if account.claims:
            said, out = account.claims[-1], seat in notebook.deaths
            yield _note(
                notebook, "claims", "claim", said.ref, seat=seat, role=said.value, day=said.day, out=out
            )
        for taken in notebook.retractions:
            if taken.seat == seat:
                yield _note(
                    notebook, "claims", "retracted", taken.ref, seat=seat, role=taken.role, day=taken.day
                )
        if exposure := notebook.exposed.get(seat):
            code = "shown_role" if exposure.role else "shown_side"
            yield _note(notebook, "claims", code, None, seat=seat, role=exposure.role, side=exposure.side)


def _reports(notebook: Notebook) -> Iterator[Note]:
    for seat, account in notebook.accounts.items():
        inspected = [said.target for said in account.reported("inspect")]
        checks = [said for said in account.checks.values() if said.target not in inspected]
        for said in sorted([*checks, *account.acts], key=lambda said: said.ref):
            details = {"seat": seat, "target": said.target, "result": said.value, "day": said.day}
            yield _note(notebook, "checks", deed_slot(said.kind, account.role), said.ref, **details)
        for group in as_one(account.reports):
            first, seats = group[0], [said.target for said in group]
            role = first.value if first.kind == "inspect" else None
            told = {"seat": seat, "seats": seats, "result": first.value, "role": role, "day": first.day}
            yield _note(notebook, "checks", first.kind, first.ref, **told)
        if plan := list(account.badge_plan.values()):
            targets = list(account.badge_plan)
            yield _note(
                notebook, "checks", "badge_plan", plan[0].ref, seat=seat, seats=targets, day=plan[0].day
            )
    for day, seat, heir in notebook.badge_passes:
        code = "badge_passed" if heir else "badge_torn"
        yield _note(notebook, "checks", code, None, seat=seat, target=heir, day=day)


def _signs(notebook: Notebook) -> Iterator[Note]:
    signs = notebook.signs
    for growl in signs.growls:
        yield _note(notebook, "signs", "growl", None, day=growl.day, heard=growl.heard)
        for seat in notebook.claimants(notebook.cast.growler or ""):
            if seat in growl.living:
                yield _note(
                    notebook, "signs", "beside", None, seat=seat, seats=sorted(growl.neighbours(seat))
                )
    for day, seats in signs.silenced.items():
        yield _note(notebook, "signs", "silenced", None, day=day, seats=seats)
    for death in signs.followed:
        day = notebook.deaths[death.seat].day
        yield _note(notebook, "signs", death.cause, None, day=day, seat=death.seat, after=death.after)
    for night in sorted(signs.blocked_nights):
        yield _note(notebook, "signs", "no_powers", None, day=night)
    for event in notebook.view.events:
        if isinstance(event.fact, Tally) and event.fact.marked:
            yield _note(notebook, "signs", "marked", None, day=event.round, seats=list(event.fact.marked))


def _votes(notebook: Notebook) -> Iterator[Note]:
    for ballot in notebook.ballots:
        voters: dict[int | None, list[int]] = {}
        for voter, target in ballot.votes.items():
            voters.setdefault(target, []).append(voter)
        occasion = f"{ballot.kind}_runoff" if ballot.runoff else ballot.kind
        for target in sorted(voters, key=lambda target: (target is None, -len(voters[target]), target)):
            details = {"day": ballot.day, "occasion": occasion, "target": target, "seats": voters[target]}
            yield _note(notebook, "votes", "voted" if target else "abstained", None, **details)


def _contradictions(notebook: Notebook) -> Iterator[Note]:
    for found in contradictions(notebook):
        # Rivals share one entry, which quotes the claim that was one too many.
        if found.code != "rival_claims" or found.seat == found.details["seats"][-1]:
            yield _note(notebook, "contradictions", found.code, found.ref, **found.reason.details)
