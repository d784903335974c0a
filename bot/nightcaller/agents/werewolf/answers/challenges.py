"""Answers to "you contradict yourself". The seat looks for it in its own record, and owns what it finds."""

from itertools import pairwise

from nightcaller.agents.names import mentioned
from nightcaller.agents.talk.answers.cues import has_cue
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.answers import reads
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST, Stand
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.speech.citing import FEELINGS
from nightcaller.games.werewolf.abilities import Check


def challenge(reply: Reply) -> None:
    changes = _changes(reply)
    named = [(old, new) for old, new in changes if {old.target, new.target} & set(reply.about)]
    if any(ground.kind == "spoke" for ground in reply.asked.line.reading.grounds):
        _grant_talking(reply)
    elif changed_plan := _changed_plan(reply):
        reply.say("changed_my_plan", *changed_plan)
    elif named:
        _own_change(reply, *named[-1])
    elif split := _split_from_seer(reply):
        _own_split(reply, *split)
    elif changes and not reply.about:
        _own_change(reply, *changes[-1])
    else:
        _stand_firm(reply)


def _changes(reply: Reply) -> list[tuple[Stand, Stand]]:
    """Each stand that it went back on, with the one that replaced it. The plainest and latest is last."""
    stands = reply.mind.stands()
    votes = [stand for stand in stands if stand.kind in ("vote", "ballot")]
    backings = [stand for stand in stands if stand.kind in ("back", "elected")]
    switches = [(old, new) for old, new in pairwise(votes) if old.day == new.day]
    switches = [(old, new) for old, new in (*switches, *pairwise(backings)) if old.target != new.target]
    turns = []
    for seat in reply.book.seats:
        about_seat = [stand for stand in stands if stand.target == seat]
        turns += [(old, new) for old, new in pairwise(about_seat) if old.hostile != new.hostile]
    return sorted([*switches, *turns], key=lambda change: change[1].place)


def _changed_plan(reply: Reply) -> tuple[int, int] | None:
    """The seat that it last reported a check of, and the one in question that it had said it would check."""
    checked = list(reply.book.checks(reply.me))
    if not (checked[1:] and has_cue("checking", reply.asked)):
        return None
    named = mentioned(reply.asked.line.text, reply.asked.company.names)
    planned = [seat for seat in (*reply.about, reply.asker) if seat not in checked]
    return (checked[-1], planned[0]) if planned and checked[-1] in named else None


def _own_change(reply: Reply, old: Stand, new: Stand) -> None:
    if old.target == new.target:
        reply.say("turned_against" if new.hostile else "turned_for", new.target)
    else:
        reply.say("switched_vote" if new.hostile else "switched_side", new.target, old.target)
    kind = SUSPECT if new.hostile else TRUST
    if new.kind in ("vote", "ballot"):
        kind = "vote"
    known = reply.mind.before(old.place).reasons(new.target, kind)
    for reason in reply.mind.before(new.place).reasons(new.target, kind):
        if reason not in known and reason.code not in FEELINGS:
            reply.say("what_changed", why=reply.clause(reason, as_of=new.place))
            return
    reply.say("thought_again", why=reply.because_then(new))


def _split_from_seer(reply: Reply) -> tuple[int, Stand] | None:
    """The seer whom it backs, and its vote, if that has gone to none of that seer's rivals and wolves."""
    stands, book = reply.mind.stands(), reply.book
    backed = [stand.target for stand in stands if stand.kind == "back"]
    votes = [stand for stand in stands if stand.kind in ("vote", "ballot")]
    if not (backed and votes):
        return None
    seer, vote = backed[-1], votes[-1]
    if vote.target in lineup.claimants(book, Check) or vote.target in book.calls(vote.day).get(seer, ()):
        return None
    rivals = [seat for seat in lineup.claimants(book, Check) if seat != seer and seat in book.living]
    has_foes = bool(rivals) or seer in book.calls(vote.day)
    is_in_question = not reply.about or bool({seer, vote.target} & set(reply.about))
    return (seer, vote) if has_foes and is_in_question else None


def _own_split(reply: Reply, seer: int, vote: Stand) -> None:
    reply.say("split_from_seer", vote.target, seer, why=reply.because_then(vote))
    if vote.day == reply.book.day and reply.mind.vote() != vote.target:
        reads.declare_vote(reply, "vote_moved")


def _grant_talking(reply: Reply) -> None:
    reply.say("you_have_talked")
    reads.read_of(reply, reply.asker)


def _stand_firm(reply: Reply) -> None:
    reply.say("no_contradiction" if has_cue("about_turn", reply.asked) else "stands_by_it")
    vote = reply.mind.vote()
    if vote and reply.mind.call() and has_cue("voting", reply.asked):
        reply.say("voting_because", vote, why=reply.because(vote, "vote"))
        for seat in [seat for seat in reply.about if seat != vote][-1:]:
            reads.read_of(reply, seat)
        return
    stands = reply.mind.stands()
    for seat in reply.about[:2] or [stand.target for stand in stands[-1:]]:
        reads.read_of(reply, seat)
