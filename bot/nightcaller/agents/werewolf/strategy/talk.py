"""What to say to the table, and how much a seat wants the floor.

Every role talks through this one routine, from its professed opinion and from public facts. So neither a
bid nor the shape of a plan can tell more about a role than the plan says aloud.
"""

from collections.abc import Mapping
from statistics import median

from nightcaller.agents.brain import Plan, Reason
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF, Said
from nightcaller.agents.werewolf.strategy.play import CAMPAIGN, Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import target_of
from nightcaller.games.werewolf.abilities import Check

LINES_A_DAY = 2
"""Answers to humans, and claims that cannot wait, come on top."""
CLEAR_LEAD = 0.04
"""How far a suspect must stand above the rest for a seat to call a vote while there is time to wait."""
BACKS_BELOW, TRUSTS_BELOW, SUSPECTS_ABOVE = 0.45, 0.15, 0.5


def bid(play: Play) -> float:
    situation = play.situation
    if situation.me not in situation.book.living:
        return 0.0
    jitter = 0.05 * situation.lot("bid")
    if _addressed(situation):
        return 0.9 + jitter
    if play.is_impatient() or play.announce("talk"):
        return 0.7 + 0.1 * situation.persona.boldness + jitter
    if situation.still_to_speak([situation.me]):
        eagerness = 0.25 + 0.25 * situation.persona.chattiness + 2 * jitter
        return eagerness + 0.1 if situation.in_danger(situation.me) else eagerness
    if _may_speak_again(situation) and _new_call(play):
        return 0.15 + jitter
    return 0.0


def plan(play: Play, occasion: str) -> Plan | None:
    situation = play.situation
    address = _addressed(situation)
    if address:
        return _reply(play, occasion, address)
    news = play.announce(occasion)
    if occasion != "talk" or situation.still_to_speak([situation.me]):
        statements = list(dict.fromkeys([*news, *_views(play, occasion, news)]))
    elif news or _may_speak_again(situation):
        statements = [*news, *_new_call(play)]
    else:
        return None
    if not statements:
        return None
    accusers = [seat for seat in situation.accusers(situation.me) if seat in situation.book.living]
    if accusers and any(statement.kind == "claim" for statement in news):
        return Plan(occasion, tuple(statements), answering=accusers[0])
    return Plan(occasion, tuple(statements))


def _may_speak_again(situation: Situation) -> bool:
    """A second line waits until every other AI seat has had its first."""
    book, humans = situation.book, situation.company.humans
    if situation.still_to_speak([seat for seat in situation.others if seat not in humans]):
        return False
    lines = book.spoken(situation.me, book.day)
    # A human's claim or check deserves a fresh verdict, even from a seat that has had its say.
    for human in humans:
        for said in book.said(seat=human, day=book.day):
            if said.kind in ("claim", "check") and said.ref > lines[-1].ref:
                return len(lines) <= LINES_A_DAY
    return len(lines) < LINES_A_DAY


def _vote(play: Play) -> int | None:
    return play.situation.once("vote", lambda: _weigh_vote(play))


def _weigh_vote(play: Play) -> int | None:
    situation = play.situation
    candidates = [seat for seat in situation.voters if seat in situation.book.tied] or situation.voters
    return target_of(play.pick(candidates).choice) if set(candidates) - {situation.me} else None


def _new_call(play: Play) -> list[Statement]:
    target = _vote(play)
    called = play.book.accounts[play.me].calls.get(play.book.day, ())
    return [Statement("vote", target)] if target and target not in called else []


def _views(play: Play, occasion: str, news: list[Statement]) -> list[Statement]:
    """Whom it believes, doubts and means to vote for, without what it has said today already."""
    situation, book = play.situation, play.book
    checked = {statement.target for statement in news} | set(book.accounts[situation.me].checks)
    found = [statement.target for statement in news if (statement.kind, statement.value) == ("check", WOLF)]
    target = found[-1] if found and found[-1] in situation.voters else _vote(play)
    opinion = _as_professed(situation, play.opinion(), target)
    views = [] if play.plays_seer() else _on_seers(situation, opinion)
    views = [view for view in views if view.target != target or view.kind != "back"]
    named = {target, *checked, *(view.target for view in views)}
    views += _reads(situation, opinion, [seat for seat in situation.others if seat not in named])
    today = book.stances(situation.me, book.day)
    views = [view for view in views if today.get(view.target or 0) != view.kind]
    if target is None:
        return views
    doubts = [opinion[seat] for seat in situation.others]
    unsure = occasion == "talk" and not found and max(doubts) < median(doubts) + CLEAR_LEAD
    if occasion not in CAMPAIGN and not unsure:
        return [*views, Statement("vote", target), *_question(situation, occasion)]
    hunch = target not in checked and today.get(target) != "suspect"
    if not news and (hunch or not views):
        views.append(Statement("suspect", target))
    return [*views, *_question(situation, occasion)]


def _as_professed(
    situation: Situation, opinion: Mapping[int, float], target: int | None
) -> Mapping[int, float]:
    """Whoever a seat votes for is its first suspect, or a tactical vote would show as a longer speech."""
    if target is None:
        return opinion
    ranked = sorted(situation.others, key=lambda seat: (seat == target, opinion[seat]))
    return {**opinion, **dict(zip(ranked, sorted(opinion[seat] for seat in ranked), strict=True))}


def _on_seers(situation: Situation, opinion: Mapping[int, float]) -> list[Statement]:
    seers = [seat for seat in lineup.claimants(situation.book, Check) if seat != situation.me]
    if not seers:
        return []
    believed = situation.best({seat: -opinion[seat] for seat in seers})
    # Once a seer is dead, saying again whom one believed adds nothing.
    stale = (
        believed not in situation.book.living and situation.book.stances(situation.me).get(believed) == "back"
    )
    # Between rivals everyone takes a side: a wolf would otherwise be the quicker to.
    convinced = len(seers) > 1 or opinion[believed] < BACKS_BELOW
    return [Statement("back", believed)] if convinced and not stale else []


def _reads(situation: Situation, opinion: Mapping[int, float], seats: list[int]) -> list[Statement]:
    """A second suspect and a trusted seat, as far as the persona is one to go on, and if they are new."""
    if not seats:
        return []
    before, persona = situation.book.stances(situation.me), situation.persona
    worst = situation.best({seat: opinion[seat] for seat in seats})
    best = situation.best({seat: -opinion[seat] for seat in seats})
    reads = []
    if opinion[worst] > SUSPECTS_ABOVE and situation.lot("suspect") < 0.3 + 0.5 * persona.boldness:
        reads.append(Statement("suspect", worst))
    if opinion[best] < TRUSTS_BELOW and situation.lot("trust") < 0.2 + 0.5 * persona.chattiness:
        reads.append(Statement("trust", best))
    return [read for read in reads if before.get(read.target or 0) != read.kind]


def _question(situation: Situation, occasion: str) -> list[Statement]:
    """Draws a quiet human in, once a day for the whole table."""
    humans = [seat for seat in situation.others if seat in situation.company.humans]
    quiet = situation.still_to_speak(humans) if occasion == "talk" else []
    if (
        not quiet
        or situation.lot("ask") > situation.persona.chattiness
        or situation.book.said("ask", day=situation.book.day)
    ):
        return []
    return [Statement("ask", situation.best(dict.fromkeys(quiet, 0.0)), "opinion")]


def _addressed(situation: Situation) -> Said | None:
    """The oldest of today's questions and accusations from humans that this seat has not answered.

    Each of its own lines is taken to have answered whoever had then waited longest.
    """
    if not situation.company.humans:
        return None
    book = situation.book
    waiting: list[Said] = []
    for human in situation.company.humans - {situation.me}:
        today = [
            said
            for said in book.said(seat=human, target=situation.me, day=book.day)
            if _calls_for_reply(said)
        ]
        accusations = [said for said in today if said.kind != "ask"]
        # A question comes before an accusation in the same line, and one defence a day is enough.
        waiting += [said for said in today if said.kind == "ask"] + accusations[:1]
    waiting.sort(key=lambda said: said.ref)
    if not waiting:
        return None
    for line in book.spoken(situation.me, book.day):
        first = waiting[0]
        if first.ref < line.ref:
            waiting = [said for said in waiting if said.seat != first.seat or said.ref > line.ref]
        if not waiting:
            return None
    questions = [said for said in waiting if said.seat == waiting[0].seat and said.kind == "ask"]
    return (questions or waiting)[0]


def _calls_for_reply(said: Said) -> bool:
    return said.kind in ("ask", "suspect", "vote") or (said.kind, said.value) == ("check", WOLF)


def _reply(play: Play, occasion: str, address: Said) -> Plan:
    situation, book = play.situation, play.book
    topic = address.value if address.kind == "ask" else None
    statements = play.announce(occasion, asked=topic == "role")
    reasons: tuple[Reason, ...] = ()
    if topic == "role" and not any(statement.kind == "claim" for statement in statements):
        claimed = book.claim(situation.me)
        statements.insert(0, Statement("claim", value=claimed) if claimed else Statement("decline"))
    if topic == "vote":
        cast = [ballot.votes[situation.me] for ballot in book.ballots if situation.me in ballot.votes]
        if cast:
            reasons = (Reason("why_voted", {"target": cast[-1]}),)
    answered = topic == "role" or bool(reasons)
    if not answered or occasion != "talk":
        statements += [view for view in _views(play, occasion, statements) if view.kind != "ask"]
    return Plan(occasion, tuple(statements), reasons, address.seat)
