"""What the public record holds against a seat or for it, the most telling first.

The codes are slots of the phrasebook. `other` is a second seat and `day` the day of the deed.
"""

from collections.abc import Iterator

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, VILLAGER, WOLF
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.position import Position
from nightcaller.games.werewolf.abilities import Check


def against(position: Position, target: int) -> Iterator[Reason]:
    yield from _bad_claims(position, target)
    yield from _bad_votes(position, target)
    yield from _bad_company(position, target)
    yield from _weak_signs(position, target)


def in_favour(position: Position, target: int) -> Iterator[Reason]:
    book, role = position.book, position.book.claim(target)
    if position.shown_wolf.get(target) is False:
        yield ground("shown_good", target)
    for other, result in book.checks(target).items():
        if position.shown_wolf.get(other) == (result == WOLF):
            yield ground("check_proved", target, other)
        elif other == position.seat and result == GOOD:
            yield ground("cleared_me", target)
    rivals = position.rivals(target, role)
    if role and book.roles[role] == 1 and not rivals and role != position.role:
        yield ground("uncontested", target, role=role)
    for other in position.reporters(target, GOOD):
        yield ground("checked_good", target, other)
    for other, account in book.accounts.items():
        saved = any((act.kind, act.target) == ("save", target) for act in account.acts)
        if saved and other not in (position.seat, target, *position.foes):
            yield ground("saved", target, other)
    for rival in rivals:
        if rival != position.seat:
            if book.accounts[target].claims[-1].ref < book.accounts[rival].claims[-1].ref:
                yield ground("claimed_first", target, rival)
            yield ground("better_story", target, rival)
    for day, votes in exile_votes(book):
        if (choice := votes.get(target)) in position.foes:
            yield ground("voted_wolf", target, choice, day=day)
        elif choice and choice == votes.get(position.seat):
            yield ground("voted_alike", target, day=day)
    for foe in position.foes:
        if _accused(book, foe, target):
            yield ground("foe_attacked", target, foe)
        elif _accused(book, target, foe):
            yield ground("agrees", target, foe)


def in_defence(position: Position) -> Iterator[Reason]:
    for other in position.reporters(position.seat, GOOD):
        yield ground("me_cleared", position.seat, other)
    for day, votes in exile_votes(position.book):
        if (choice := votes.get(position.seat)) and position.shown_wolf.get(choice):
            yield ground("me_voted_wolf", position.seat, choice, day=day)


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


def _bad_claims(position: Position, target: int) -> Iterator[Reason]:
    book, role = position.book, position.book.claim(target)
    checks = book.checks(target)
    for other, result in checks.items():
        # Where looks can deceive, a true seer may be wrong too.
        if position.shown_wolf.get(other) == (result != WOLF) and book.cast.is_proof(result):
            yield ground("wrong_check", target, other)
    if target in position.rivals(position.seat, position.role):
        yield ground("rival_claim", target, role=role)
    if checks.get(position.seat) == WOLF:
        yield ground("called_me_wolf", target)
    for found in self_contradictions(book, target):
        if (about := found.details.get("target")) != position.seat:
            yield ground(found.code, target, about, day=found.day)
    for other in position.reporters(target, WOLF):
        yield ground("checked_wolf", target, other)
    for rival in position.rivals(target, role):
        if rival != position.seat and rival not in position.foes:
            died_at_night = rival in book.deaths and book.deaths[rival].cause == "night"
            if died_at_night and lineup.claims(book, rival, Check):
                yield ground("rival_died", target, rival, role=role)
            else:
                yield ground("counterclaim_of", target, rival, role=role)


def _bad_votes(position: Position, target: int) -> Iterator[Reason]:
    book = position.book
    for day, votes in exile_votes(book):
        choice = votes.get(target)
        if choice == position.seat:
            yield ground("voted_me", target, day=day)
        elif choice and choice in position.friends:
            callers = [seat for seat, called in book.calls(day).items() if choice in called]
            if callers[:1] == [target] and book.deaths.get(choice) == (day, "exile"):
                yield ground("pushed_exile", target, choice, day=day)
            else:
                code = "voted_good" if choice in position.shown_wolf else "voted_friend"
                yield ground(code, target, choice, day=day)


def _bad_company(position: Position, target: int) -> Iterator[Reason]:
    book = position.book
    for day, dead in book.dawns.items():
        for other in dead:
            if other != position.seat and _accused(book, other, target, day - 1):
                yield ground("accuser_died", target, other)
    stances = book.stances(target)
    for foe in position.foes:
        if foe == target:
            continue
        if stances.get(foe) in ("back", "trust"):
            yield ground("backed_foe", target, foe)
        elif any(b.kind == "sheriff" and b.votes.get(target) == foe for b in book.ballots):
            yield ground("elected_foe", target, foe)
        if book.checks(foe).get(target) == GOOD:
            yield ground("cleared_by_foe", target, foe)
        for day, votes in exile_votes(book)[:1]:
            if votes.get(foe) not in (None, votes.get(position.seat)) and votes[foe] == votes.get(target):
                yield ground("voted_with_foe", target, foe, day=day)


def _weak_signs(position: Position, target: int) -> Iterator[Reason]:
    book = position.book
    for friend in position.friends:
        if _accused(book, target, friend):
            yield ground("accused_friend", target, friend)
    if _accused(book, target, position.seat):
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
        if target in called and other in book.living and other not in (position.seat, *position.foes):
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
