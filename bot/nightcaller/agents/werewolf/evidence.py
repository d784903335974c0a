"""What the public record holds against a seat or for it, the most telling first.

The codes are slots of the phrasebook. `other` is a second seat and `day` the day of the deed.
"""

from collections.abc import Iterator

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf.accounts import GOOD, SEER, VILLAGER, WOLF
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.standpoint import Standpoint


def against(view: Standpoint, target: int) -> Iterator[Reason]:
    yield from _bad_claims(view, target)
    yield from _bad_votes(view, target)
    yield from _bad_company(view, target)
    yield from _weak_signs(view, target)


def in_favour(view: Standpoint, target: int) -> Iterator[Reason]:
    book, role = view.book, view.book.claim(target)
    if view.shown_wolf.get(target) is False:
        yield ground("shown_good", target)
    for other, result in book.checks(target).items():
        if view.shown_wolf.get(other) == (result == WOLF):
            yield ground("check_proved", target, other)
        elif other == view.seat and result == GOOD:
            yield ground("cleared_me", target)
    rivals = view.rivals(target, role)
    if role and book.roles[role] == 1 and not rivals and role != view.role:
        yield ground("uncontested", target, role=role)
    for other in view.reporters(target, GOOD):
        yield ground("checked_good", target, other)
    for other, account in book.accounts.items():
        saved = any((act.kind, act.target) == ("save", target) for act in account.acts)
        if saved and other not in (view.seat, target, *view.foes):
            yield ground("saved", target, other)
    for rival in rivals:
        if rival != view.seat:
            if book.accounts[target].claims[-1].ref < book.accounts[rival].claims[-1].ref:
                yield ground("claimed_first", target, rival)
            yield ground("better_story", target, rival)
    for day, votes in exile_votes(book):
        if (choice := votes.get(target)) in view.foes:
            yield ground("voted_wolf", target, choice, day=day)
        elif choice and choice == votes.get(view.seat):
            yield ground("voted_alike", target, day=day)
    for foe in view.foes:
        if _accused(book, foe, target):
            yield ground("foe_attacked", target, foe)
        elif _accused(book, target, foe):
            yield ground("agrees", target, foe)


def in_defence(view: Standpoint) -> Iterator[Reason]:
    for other in view.reporters(view.seat, GOOD):
        yield ground("me_cleared", view.seat, other)
    for day, votes in exile_votes(view.book):
        if (choice := votes.get(view.seat)) and view.shown_wolf.get(choice):
            yield ground("me_voted_wolf", view.seat, choice, day=day)


def as_threat(book: Notebook, target: int) -> Iterator[Reason]:
    """Why the pack would want a seat dead."""
    if (role := book.claim(target)) not in (None, VILLAGER):
        yield ground("threat_claim", target, role=role)
    if book.sheriff == target:
        yield ground("threat_sheriff", target)
    if any(book.checks(other).get(target) == GOOD for other in book.seats):
        yield ground("threat_cleared", target)


def ground(code: str, target: int, other: int | None = None, **details: object) -> Reason:
    return Reason(code, {"target": target, **({"other": other} if other else {}), **details})


def exile_votes(book: Notebook) -> list[tuple[int, dict[int, int | None]]]:
    """Each day's first exile ballot, latest first. A runoff leaves no free choice."""
    return [(b.day, b.votes) for b in reversed(book.ballots) if b.kind == "exile" and not b.runoff]


def _bad_claims(view: Standpoint, target: int) -> Iterator[Reason]:
    book, role = view.book, view.book.claim(target)
    checks = book.checks(target)
    for other, result in checks.items():
        if view.shown_wolf.get(other) == (result != WOLF):
            yield ground("wrong_check", target, other)
    if target in view.rivals(view.seat, view.role):
        yield ground("rival_claim", target, role=role)
    if checks.get(view.seat) == WOLF:
        yield ground("called_me_wolf", target)
    for found in self_contradictions(book, target):
        if (about := found.details.get("target")) != view.seat:
            yield ground(found.code, target, about, day=found.day)
    for other in view.reporters(target, WOLF):
        yield ground("checked_wolf", target, other)
    for rival in view.rivals(target, role):
        if rival != view.seat and rival not in view.foes:
            died = rival in book.deaths and book.deaths[rival].cause == "night" and role == SEER
            yield ground("rival_died" if died else "counterclaim_of", target, rival, role=role)


def _bad_votes(view: Standpoint, target: int) -> Iterator[Reason]:
    book = view.book
    for day, votes in exile_votes(book):
        choice = votes.get(target)
        if choice == view.seat:
            yield ground("voted_me", target, day=day)
        elif choice and choice in view.friends:
            callers = [seat for seat, called in book.calls(day).items() if choice in called]
            if callers[:1] == [target] and book.deaths.get(choice) == (day, "exile"):
                yield ground("pushed_exile", target, choice, day=day)
            else:
                code = "voted_good" if choice in view.shown_wolf else "voted_friend"
                yield ground(code, target, choice, day=day)


def _bad_company(view: Standpoint, target: int) -> Iterator[Reason]:
    book = view.book
    for day, dead in book.dawns.items():
        for other in dead:
            if other != view.seat and _accused(book, other, target, day - 1):
                yield ground("accuser_died", target, other)
    stances = book.stances(target)
    for foe in view.foes:
        if foe == target:
            continue
        if stances.get(foe) in ("back", "trust"):
            yield ground("backed_foe", target, foe)
        elif any(b.kind == "sheriff" and b.votes.get(target) == foe for b in book.ballots):
            yield ground("elected_foe", target, foe)
        if book.checks(foe).get(target) == GOOD:
            yield ground("cleared_by_foe", target, foe)
        for day, votes in exile_votes(book)[:1]:
            if votes.get(foe) not in (None, votes.get(view.seat)) and votes[foe] == votes.get(target):
                yield ground("voted_with_foe", target, foe, day=day)


def _weak_signs(view: Standpoint, target: int) -> Iterator[Reason]:
    book = view.book
    for friend in view.friends:
        if _accused(book, target, friend):
            yield ground("accused_friend", target, friend)
    if _accused(book, target, view.seat):
        yield ground("accused_me", target)
    for day, votes in exile_votes(book)[:1]:
        if target in votes and votes[target] is None:
            yield ground("abstained", target, day=day)
    # Silence means nothing where seats speak in turn or aloud, or before most have spoken.
    speakers = {line.seat for line in book.spoken(day=book.day)}
    is_open = book.options.get("discussion") == "free"
    if is_open and target not in speakers and 2 * len(speakers) > len(book.living):
        yield ground("quiet", target)
    elif target in speakers and not book.accounts[target].said:
        yield ground("no_stance", target)
    for other, called in book.calls().items():
        if target in called and other in book.living and other not in (view.seat, *view.foes):
            yield ground("crowd", target, other)
            break
    checked = {seat for account in book.accounts.values() for seat in account.checks}
    if book.day > 1 and checked and target not in checked and book.claim(target) in (None, VILLAGER):
        yield ground("unvouched", target)


def _accused(book: Notebook, seat: int, target: int, day: int | None = None) -> bool:
    return any(
        said.target == target and said.kind in ("suspect", "vote") and day in (None, said.day)
        for said in book.accounts[seat].said
    )
