"""What to say to the table, and how much a seat wants the floor.

Every role talks through this one routine, from its professed opinion and from public facts. So neither a
bid nor the shape of a plan can tell more about a role than the plan says aloud.
"""

from collections.abc import Mapping
from statistics import median

from nightcaller.agents.brain import Plan
from nightcaller.agents.discussion import URGENT
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.strategy import bait, fairness, questions, votes
from nightcaller.agents.werewolf.strategy.play import CAMPAIGN, Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import target_of
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.facts import Dawn

LINES_A_DAY = 2
"""Answers, and claims that cannot wait, come on top."""
CLEAR_LEAD = 0.04
"""How far a suspect must stand above the rest for a seat to call a vote while there is time to wait."""
SURE_ENOUGH, FEW_TO_COME = 0.75, 2
"""A call binds. So with one turn to speak, a seat calls a vote only if it is sure or has heard nearly all."""
ROOM_FOR_A_QUESTION = 2
"""A line with more statements than this asks nothing."""
BACKS_BELOW, TRUSTS_BELOW, SUSPECTS_ABOVE = 0.45, 0.15, 0.5


def bid(play: Play) -> float:
    situation = play.situation
    if situation.me not in situation.book.living:
        return 0.0
    jitter = 0.05 * situation.lot("bid")
    baiting = _bait(play, "talk")
    if baiting == []:
        return 0.0
    if baiting or play.announce("talk"):
        return URGENT + 0.1 * situation.persona.boldness + jitter
    lines = _own_lines(situation)
    if not lines:
        eagerness = 0.25 + 0.25 * situation.persona.chattiness + 2 * jitter
        return eagerness + 0.1 if situation.in_danger(situation.me) else eagerness
    if not _may_speak_again(situation):
        return 0.0
    if _new_call(play):
        # Unless it says so it must keep its word, and a person's argument would have gone for nothing.
        return URGENT if len(lines) >= LINES_A_DAY else 0.15 + jitter
    is_with_people = not situation.company.humans.isdisjoint(situation.book.living)
    if is_with_people and len(lines) < LINES_A_DAY and questions.question(situation, after_silence=False):
        return 0.1 + jitter
    return 0.0


def plan(play: Play, occasion: str) -> Plan | None:
    situation, is_open = play.situation, occasion in ("talk", "lull")
    baiting = _bait(play, occasion)
    if baiting is not None:
        return Plan(occasion, tuple(baiting)) if baiting else None
    news = play.announce("talk" if is_open else occasion)
    if occasion == "last_words":
        news = _with_all_checks(play, news)
    if not is_open or not _own_lines(situation):
        statements = list(dict.fromkeys([*news, *play.confide(occasion), *_views(play, occasion, news)]))
    elif news or occasion == "lull" or _may_speak_again(situation):
        statements = [*news, *_new_call(play)]
    else:
        return None
    asked = None
    if is_open and not news and len(statements) <= ROOM_FOR_A_QUESTION:
        asked = questions.question(situation, after_silence=occasion == "lull")
    has_no_read_yet = occasion != "lull" and situation.book.day == 1 and not _own_lines(situation)
    if not (statements or asked or has_no_read_yet):
        return None
    accusers = [seat for seat in situation.accusers(situation.me) if seat in situation.book.living]
    if accusers and occasion != "last_words" and any(statement.kind == "claim" for statement in news):
        return Plan(occasion, tuple(statements), answering=accusers[0])
    return Plan(occasion, tuple(statements), (asked,) if asked else ())


def _bait(play: Play, occasion: str) -> list[Statement] | None:
    return bait.due(play.situation, occasion) if play.may_bait() else None


def _own_lines(situation: Situation) -> list[Utterance]:
    """What it has said today of its own accord."""
    return [line for line in situation.talk_today() if line.seat == situation.me and not line.is_answer]


def _may_speak_again(situation: Situation) -> bool:
    """A second line waits until every other AI seat has had its first."""
    book, humans = situation.book, situation.company.humans
    if situation.still_to_speak([seat for seat in situation.others if seat not in humans]):
        return False
    lines = _own_lines(situation)
    # What a person has said since deserves a fresh verdict, even from a seat that has had its say.
    if any(book.last_spoke.get(human, 0) > lines[-1].ref for human in humans):
        return len(lines) <= LINES_A_DAY
    return len(lines) < LINES_A_DAY


def _with_all_checks(play: Play, news: list[Statement]) -> list[Statement]:
    """A dying seer leaves the table all that he has found, in one place."""
    if not lineup.claims(play.book, play.me, Check) or any(new.kind == "claim" for new in news):
        return news
    retold = {new.target for new in news if new.kind == "check"}
    account = play.book.accounts[play.me]
    results = (*account.checks.values(), *account.reported("inspect"))
    told = [said.statement for said in results if said.target not in retold]
    return [Statement("claim", value=play.book.claim(play.me)), *told, *news]


def _vote(play: Play) -> int | None:
    return play.situation.once("vote", lambda: _weigh_vote(play))


def _weigh_vote(play: Play) -> int | None:
    situation = play.situation
    candidates = [seat for seat in situation.voters if seat in situation.book.tied] or situation.voters
    return target_of(play.pick(candidates).choice) if set(candidates) - {situation.me} else None


def _new_call(play: Play) -> list[Statement]:
    target = _vote(play)
    called = play.book.accounts[play.me].calls.get(play.book.day, ())
    if target is None or target in called:
        return []
    return [*_change_of_side(play, target), Statement("vote", target)]


def _change_of_side(play: Play, target: int) -> list[Statement]:
    """To turn on the seer whom it backed, or to vote on another's result, is to take a side. It says so."""
    seers, stances = lineup.claimants(play.book, Check), play.book.stances(play.me)
    if play.me in seers:
        return []
    if stances.get(target) == "back":
        others = [seat for seat in _believable_seers(play.situation) if seat != target]
    else:
        others = [seat for seat in play.situation.accusers(target) if play.opinion()[seat] < BACKS_BELOW]
    if len(others) != 1 or stances.get(others[0]) == "back":
        return []
    return [Statement("back", others[0])]


def _views(play: Play, occasion: str, news: list[Statement]) -> list[Statement]:
    """Whom it believes, doubts and means to vote for, without what it has said today already."""
    situation, book = play.situation, play.book
    checked = {statement.target for statement in news} | set(book.accounts[situation.me].checks)
    found = [statement.target for statement in news if (statement.kind, statement.value) == ("check", WOLF)]
    target = found[-1] if found and found[-1] in situation.voters else _vote(play)
    opinion = _as_professed(situation, play.opinion(), target)
    views = [] if play.plays_seer() else _on_seers(situation, opinion)
    views = [view for view in views if not _goes_against(situation, view, target)]
    named = {target, *checked, *(view.target for view in views)}
    if play.plays_seer():
        # A rival is no second suspect: the claim has said what he is.
        named.update(lineup.claimants(book, Check))
    reads = _reads(situation, opinion, [seat for seat in situation.others if seat not in named])
    views += [read for read in reads if all(_fits_side(situation, read, backing) for backing in views)]
    today = book.stances(situation.me, book.day)
    views = [view for view in views if today.get(view.target or 0) != view.kind]
    if target is None or (not found and _is_too_early_for(situation, target, occasion)):
        return views
    if occasion not in CAMPAIGN and (found or _is_ready_to_call(situation, opinion, occasion)):
        return [*views, Statement("vote", target)]
    hunch = target not in checked and today.get(target) != "suspect"
    if not news and (hunch or not views):
        views.append(Statement("suspect", target))
    return views


def _is_too_early_for(situation: Situation, target: int, occasion: str) -> bool:
    """With nothing against a seat, it is not named before the table has been heard."""
    if target not in fairness.blank_seats(situation) or occasion == "last_words":
        return False
    return occasion in CAMPAIGN or len(situation.still_to_speak(situation.others)) > FEW_TO_COME


def _goes_against(situation: Situation, backing: Statement, target: int | None) -> bool:
    """Whether a vote is for that seer, for a seat that he has cleared, or on his rival's word alone."""
    assert backing.target is not None
    if target is None:
        return False
    result = situation.book.checks(backing.target).get(target)
    is_on_rivals_word = bool(situation.accusers(target)) and result != WOLF
    is_rival = lineup.claims(situation.book, target, Check)
    return target == backing.target or result == GOOD or (is_on_rivals_word and not is_rival)


def _fits_side(situation: Situation, read: Statement, backing: Statement) -> bool:
    """Whoever backs a seer doubts no seat that he has cleared or his rival has accused, and trusts no foe."""
    assert read.target is not None
    assert backing.target is not None
    if read.kind == "suspect":
        return not _goes_against(situation, backing, read.target)
    is_rival = lineup.claims(situation.book, read.target, Check)
    return not is_rival and backing.target not in situation.accusers(read.target)


def _is_ready_to_call(situation: Situation, opinion: Mapping[int, float], occasion: str) -> bool:
    doubts = [opinion[seat] for seat in situation.others]
    if occasion in ("talk", "lull"):
        return max(doubts) >= median(doubts) + CLEAR_LEAD
    if occasion != "discussion":
        return True
    # The speeches of the sheriff's election come before the dawn is told, and are not turns.
    dawn = _dawn_place(situation)
    turns = [line.seat for line in situation.talk_today() if line.place > dawn and not line.is_answer]
    turns += situation.book.signs.silenced.get(situation.book.day, [])
    to_come = [seat for seat in situation.others if seat not in turns]
    return max(doubts) >= SURE_ENOUGH or len(to_come) <= FEW_TO_COME


def _dawn_place(situation: Situation) -> int:
    events = situation.book.spectator.notebook.view.events
    return next((place for place in reversed(range(len(events))) if isinstance(events[place].fact, Dawn)), 0)


def _as_professed(
    situation: Situation, opinion: Mapping[int, float], target: int | None
) -> Mapping[int, float]:
    """Whoever a seat votes for is its first suspect, or a tactical vote would show as a longer speech."""
    if target is None:
        return opinion
    ranked = sorted(situation.others, key=lambda seat: (seat == target, opinion[seat]))
    return {**opinion, **dict(zip(ranked, sorted(opinion[seat] for seat in ranked), strict=True))}


def _believable_seers(situation: Situation) -> list[int]:
    """No seat can side with a seer who has found it a wolf, however that would suit its pack."""
    book, me = situation.book, situation.me
    return [
        seat for seat in lineup.claimants(book, Check) if seat != me and book.checks(seat).get(me) != WOLF
    ]


def _on_seers(situation: Situation, opinion: Mapping[int, float]) -> list[Statement]:
    seers = _believable_seers(situation)
    if not seers:
        return []
    credit = {seat: -opinion[seat] for seat in seers}
    if (chosen := fairness.side_taken(situation)) in credit:
        credit[chosen] += votes.STANDS_BY
    believed = situation.best(credit)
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
    has_case = opinion[worst] > SUSPECTS_ABOVE and worst not in fairness.blank_seats(situation)
    if has_case and situation.lot("suspect") < 0.3 + 0.5 * persona.boldness:
        reads.append(Statement("suspect", worst))
    if opinion[best] < TRUSTS_BELOW and situation.lot("trust") < 0.2 + 0.5 * persona.chattiness:
        reads.append(Statement("trust", best))
    return [read for read in reads if before.get(read.target or 0) != read.kind]
