"""Answers to "why?". A false premise is corrected, and a past stand is explained by what was known then."""

from nightcaller.agents.talk.answers.cues import has_cue
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.answers import nights, reads
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST, Stand
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.games.werewolf.abilities import Check

_VOTES = ("vote", "ballot")


def why(reply: Reply) -> None:
    """About the seat that is named, or else about what this seat has just said."""
    if reply.about:
        _why_that_seat(reply, reply.about[0])
        return
    line = line_in_question(reply)
    said = {statement.kind: statement for statement in reversed(line.statements)} if line else {}
    for kind in ("vote", "suspect", "back", "trust"):
        if kind in said and (target := said[kind].target):
            _why_that_seat(reply, target)
            return
    for kind in nights.REPORTS:
        if kind in said:
            nights.explain_night(reply, kind, said[kind].target)
            return
    if "decline" in said:
        reply.say("why_decline")
    elif "claim" in said:
        reply.say("why_claim")
    elif "ask" in said or (line and line.reading.acts):
        reply.say("why_ask")
    elif stands := reply.mind.stands():
        _why_that_seat(reply, stands[-1].target)
    else:
        reply.say("nothing_to_explain")


def line_in_question(reply: Reply) -> Utterance | None:
    lines, question = reply.asked.conversation.lines, reply.asked.line
    followed = lines.get(question.reading.follows or 0)
    if followed and followed.seat == reply.me:
        return followed
    mine = [line for line in lines.values() if line.seat == reply.me and line.ref < question.ref]
    return mine[-1] if mine else None


def _why_that_seat(reply: Reply, seat: int) -> None:
    stands = reply.mind.stands(seat)
    if not stands:
        reply.say("said_nothing_of", seat)
        reads.read_of(reply, seat)
    elif stands[-1].kind in (*_VOTES, "elected"):
        _explain_vote(reply, seat)
    elif stands[-1].kind == "check":
        nights.explain_night(reply, "check", seat)
    else:
        _explain_stance(reply, seat, SUSPECT if stands[-1].hostile else TRUST)


def why_vote(reply: Reply) -> None:
    votes = [stand for stand in reply.mind.stands() if stand.kind in _VOTES]
    cast = [stand for stand in votes if stand.kind == "ballot"]
    if reply.about:
        _explain_vote(reply, reply.about[0])
    elif cast and has_cue("past", reply.asked) and not _abstained_since(reply, cast[-1]):
        reply.say("voted_because", cast[-1].target, why=reply.because_then(cast[-1]))
    elif votes and not _abstained_since(reply, votes[-1]):
        _explain_vote(reply, votes[-1].target)
    elif _abstained_since(reply, None):
        reply.say("why_abstained")
    else:
        reply.say("not_voted_yet")
        reads.declare_vote(reply, "would_vote")
    for other in reply.about[1:2]:
        _why_not(reply, other)


def _abstained_since(reply: Reply, stand: Stand | None) -> bool:
    ballots = [ballot for ballot in reply.book.ballots if ballot.kind == "exile" and reply.me in ballot.votes]
    if not ballots or ballots[-1].votes[reply.me] is not None:
        return False
    return stand is None or stand.day <= ballots[-1].day


def _explain_vote(reply: Reply, seat: int) -> None:
    stands, call = reply.mind.stands(seat), reply.mind.call()
    ballots = [stand for stand in stands if stand.kind == "ballot"]
    calls = [stand for stand in stands if stand.kind == "vote"]
    if call and call.target == seat and not (ballots and ballots[-1].day == call.day):
        reply.say("voting_because", seat, why=reply.because_then(call))
        _keep_or_move(reply, seat)
    elif ballots:
        # The choice was made when it was first called.
        first = next((stand for stand in calls if stand.day == ballots[-1].day), ballots[-1])
        reply.say("voted_because", seat, why=reply.because_then(first._replace(kind="ballot")))
    elif calls:
        reply.say("called_because", seat, why=reply.because_then(calls[-1]))
        _say_actual_vote(reply, "but_voted", "but_voting")
    elif elected := [stand for stand in stands if stand.kind == "elected"]:
        reply.say("elected_because", seat, why=reply.because_then(elected[-1]))
    elif seat in reply.book.checks(reply.me):
        nights.explain_night(reply, "check", seat)
    else:
        reply.say("never_voted", seat)
        if not _say_actual_vote(reply, "voted_instead", "voting_instead"):
            reads.read_of(reply, seat)


def _keep_or_move(reply: Reply, seat: int) -> None:
    if reply.mind.vote() == seat:
        reply.add_reason(seat, "vote")
    else:
        reads.declare_vote(reply, "vote_moved")


def _say_actual_vote(reply: Reply, if_cast: str, if_called: str) -> bool:
    """False if it has neither cast a vote nor called one."""
    stands = [stand for stand in reply.mind.stands() if stand.kind == "ballot"]
    call = reply.mind.call()
    if call and not (stands and stands[-1].day == call.day):
        reply.say(if_called, call.target, why=reply.because_then(call))
    elif stands:
        reply.say(if_cast, stands[-1].target, day=stands[-1].day, why=reply.because_then(stands[-1]))
    return bool(call or stands)


def _why_not(reply: Reply, seat: int) -> None:
    if reply.mind.read(seat) == SUSPECT:
        reply.say("one_at_a_time", seat)
    else:
        reads.read_of(reply, seat)


def why_suspect(reply: Reply) -> None:
    _why_stance(reply, SUSPECT)


def why_trust(reply: Reply) -> None:
    _why_stance(reply, TRUST)


def _why_stance(reply: Reply, kind: str) -> None:
    taken = [stand.target for stand in reply.mind.stands() if stand.hostile == (kind == SUSPECT)]
    seats = reply.about or taken[-1:]
    if not seats:
        (reads.ask_suspects if kind == SUSPECT else reads.ask_trusted)(reply)
        return
    _explain_stance(reply, seats[0], kind)
    if kind == TRUST and reply.mind.read(seats[0]) == TRUST:
        reads.against_rival(reply, seats[1:])


def _explain_stance(reply: Reply, seat: int, kind: str) -> None:
    taken = [stand for stand in reply.mind.stands(seat) if stand.hostile == (kind == SUSPECT)]
    if reply.mind.read(seat) == kind:
        is_seer = kind == TRUST and lineup.claims(reply.book, seat, Check)
        slot = "believe_because" if is_seer else f"{kind}_because"
        if taken and taken[-1].kind in (SUSPECT, TRUST, "back") and taken[-1].day == reply.book.day:
            reply.say(slot, seat, why=reply.because_then(taken[-1]))
        else:
            reply.say(slot, seat, why=reply.because(seat, kind))
        reply.add_reason(seat, kind)
    elif taken:
        reply.say(f"did_{kind}", seat, why=reply.because_then(taken[-1]))
        reads.read_of(reply, seat)
    else:
        reply.say(f"never_{kind}", seat)
        reads.read_of(reply, seat)
