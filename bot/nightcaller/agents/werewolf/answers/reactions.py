"""Picks the one reaction to a line that states or requests something, whichever acts it is made of."""

from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding.kinds import DISPUTES, is_question
from nightcaller.agents.werewolf.answers import arguments, claims, defence, requests
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.reply import Reply

_REQUESTS = {
    "request_night": requests.at_night,
    "request_vote": requests.vote_with_me,
    "request_spare": requests.spare,
    "deal": requests.deal,
    "threat": requests.threat,
}
_OTHERS = {"agree": arguments.agree, "disagree": arguments.disagree, "unsure": arguments.unsure}
_STATEMENTS = ("accuse", "vouch", "vote", "claim", "argue", "defend_self", "retract", *_OTHERS)
KINDS = (*_REQUESTS, *_STATEMENTS)


def react(reply: Reply) -> None:
    line = reply.asked.line
    acts = line.reading.acts
    requested = [act for act in acts if act.kind in _REQUESTS]
    first = [*requested, *(act for act in acts if act.kind in _STATEMENTS)][0]
    if reply.act != first:
        return
    # What it answered to an earlier line of this kind is no answer to this one.
    reply.earlier = []
    heard = Heard(reply)
    is_news = bool(heard.act("retract")) or heard.has_news
    if any(is_question(act.kind) or act.kind in DISPUTES for act in acts) and not (is_news or requested):
        return
    if heard.act("retract"):
        claims.retract(heard)
    elif requested:
        _grant_or_refuse(heard, requested)
    elif heard.act("claim") and not _is_mainly_a_case(heard):
        claims.react(heard)
    else:
        _weigh(heard)
        if not reply.has_stated("vote"):
            heard.tell_new_vote()


def _grant_or_refuse(heard: Heard, requested: list[Act]) -> None:
    """One request about the night and one about the day. A claim that comes with them is answered first."""
    by_kind = {act.kind: act for act in reversed(requested)}
    day = [by_kind[kind] for kind in _REQUESTS if kind in by_kind and kind != "request_night"]
    if heard.act("claim") and not _is_mainly_a_case(heard):
        if "threat" in by_kind:
            requests.threat(heard, by_kind["threat"])
        claims.react(heard)
        if "request_night" in by_kind and heard.reply.me in heard.line.reading.to:
            requests.at_night(heard, by_kind["request_night"])
        elif "request_vote" in by_kind and not (
            heard.reply.has_stated("vote") or heard.stances.get(heard.reply.me)
        ):
            requests.vote_with_me(heard, by_kind["request_vote"])
        return
    if "request_night" in by_kind:
        requests.at_night(heard, by_kind["request_night"])
        day = [act for act in day if act.kind.startswith("request")]
        # "Check me tonight" is also a plea to live until then.
        asker = heard.reply.asker
        if not day and asker in by_kind["request_night"].about and heard.vote() == asker:
            day = [Act("request_spare")]
    for act in day[:1]:
        _REQUESTS[act.kind](heard, act)


def _is_mainly_a_case(heard: Heard) -> bool:
    """Whether the claim in a line is a passing "I'm only a villager", or an old one beside a new point."""
    if heard.has_news:
        return False
    return bool(heard.stances or heard.points or heard.act(*_REQUESTS))


def _weigh(heard: Heard) -> None:
    reply, stances = heard.reply, heard.stances
    if stances.get(reply.me):
        defence.defend(heard)
        return
    if heard.act("agree") and not heard.points and set(stances) <= {heard.vote(), reply.me}:
        arguments.agree(heard)
        return
    others = [seat for seat in stances if seat != reply.me]
    argued = [seat for seat in others if heard.truth(seat)]
    is_defence = heard.act("defend_self") or any(point.subject == reply.asker for point in heard.points)
    if is_defence and not argued and (heard.vote() == reply.asker or not others):
        arguments.case_for(heard, reply.asker)
    elif others:
        subject = (argued or sorted(others, key=lambda seat: not stances[seat]))[0]
        _take_side(heard, subject)
    elif reply.me in stances:
        arguments.vouched_for(heard)
    else:
        _OTHERS.get(reply.act.kind, arguments.argue)(heard)


def _take_side(heard: Heard, subject: int) -> None:
    call = heard.act("vote")
    if not heard.stances[subject]:
        arguments.case_for(heard, subject)
    elif call and subject in call.about and heard.reply.me in heard.line.reading.to:
        requests.vote_with_me(heard, Act("request_vote", (subject,)))
    else:
        arguments.case_against(heard, subject)
