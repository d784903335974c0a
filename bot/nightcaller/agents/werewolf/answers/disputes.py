"""Answers to somebody who disputes what a seat has said: its reason, its evidence, or its account of them.

The seat grants what is weak in the reason, and then says what else it has, or that it has nothing else.
"""

from nightcaller.agents.brain import Reason
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.understanding.kinds import is_question
from nightcaller.agents.werewolf.answers import arguments, defence, reads, whys
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST, UNSURE
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.persuasion.points import points_of
from nightcaller.agents.werewolf.speech.citing import FEELINGS, grounds_of

_SORTS = {
    "own_knowledge": ("my_check", "my_clear", "rival_claim", "called_me_wolf"),
    "order": ("claimed_first", "claimed_late"),
    "contest": ("counterclaim_of", "better_story", "rival_died"),
    "uncontested": ("uncontested",),
    "check": ("checked_wolf", "checked_good", "cleared_by_foe", "found_by_foe", "checked_friend", "saved"),
    "ballot": ("voted_good", "voted_friend", "voted_wolf", "voted_cleared", "voted_apart", "elected_foe"),
    "myself": ("accused_me", "voted_me", "backed_me", "cleared_me"),
    "company": ("backed_foe", "backed_friend", "accused_friend", "agrees", "foe_trusts", "foe_attacked"),
    "following": ("crowd", "friend_accuses", "friend_trusts"),
    "guess": (*FEELINGS, "unvouched"),
}
"""Reasons that have the same weak spot, which the slot `disputed_<sort>` owns."""


def _sort_of(reason: Reason) -> str:
    return next((sort for sort, codes in _SORTS.items() if reason.code in codes), "record")


def _seat_at_issue(reply: Reply, line: Utterance | None) -> int | None:
    """Of the seats that the disputed line took a side on, the one that is named, or else the main one."""
    stated = [said for said in line.statements if said.target and said.kind != "ask"] if line else []
    stated.sort(key=lambda said: said.kind != "vote")
    spoken_of = [said.target for said in stated if said.target and said.target != reply.me]
    with_a_stand = [seat for seat in reply.about if reply.mind.stands(seat)]
    latest = [stand.target for stand in reply.mind.stands()[-1:]]
    return next(iter([*with_a_stand, *spoken_of, *reply.about, *latest]), None)


def pushback(reply: Reply) -> None:
    heard, line = Heard(reply), whys.line_in_question(reply)
    seat = _seat_at_issue(reply, line)
    if line and reply.asker in line.reading.to and any(is_question(act.kind) for act in line.reading.acts):
        # It had asked them something, and this is their answer.
        reply.say("takes_the_answer")
        heard.tell_vote("vote_for_now")
        return
    if heard.stances.get(reply.me) and (heard.truth(reply.me) or seat is None):
        defence.defend(heard)
        return
    if seat is None:
        arguments.argue(heard)
        return
    if heard.falsehood() or heard.truth(seat):
        is_against = heard.stances.get(seat, False)
        (arguments.case_against if is_against else arguments.case_for)(heard, seat)
        return
    if heard.tell_new_vote():
        return
    read = reply.mind.read(seat)
    if read == UNSURE:
        reply.say("grants_doubt", seat)
        heard.tell_vote("vote_for_now")
        return
    reasons = reply.mind.reasons(seat, "vote" if seat == heard.vote() else read)
    disputed = _disputed(reasons, line)
    theme = heard.theme()
    if theme and _sort_of(disputed) != "own_knowledge":
        reply.say(f"theme_{theme}")
    else:
        reply.say(f"disputed_{_sort_of(disputed)}", seat)
    _what_stands(reply, seat, read, disputed, reasons)


def _disputed(reasons: list[Reason], line: Utterance | None) -> Reason:
    cited = set(line.reading.grounds) if line else set()
    return next((reason for reason in reasons if cited & set(grounds_of([reason]))), reasons[0])


def _what_stands(reply: Reply, seat: int, read: str, disputed: Reason, reasons: list[Reason]) -> None:
    others = [reason for reason in reasons if _sort_of(reason) not in (_sort_of(disputed), "guess")]
    if _sort_of(disputed) == "own_knowledge":
        reply.say("reason", why=reply.clause(disputed))
    elif others:
        reply.say(f"more_to_{read}", seat, why=reply.clause(others[0]))
    else:
        reply.say(f"no_more_to_{read}", seat)


def ask_proof(reply: Reply) -> None:
    seat = _seat_at_issue(reply, whys.line_in_question(reply))
    if seat is None:
        reply.say("nothing_to_explain")
        return
    read = reply.mind.read(seat)
    if read == UNSURE:
        reply.say("has_no_case", seat)
        return
    reason = reply.mind.reasons(seat, read)[0]
    if reason.code == "false_ground" and _quote_falsehood(reply, seat):
        return
    sort = _sort_of(reason)
    slot = {"own_knowledge": "proof_is_mine", "guess": "no_proof"}.get(sort, "evidence_is")
    reply.say(slot, seat, why=reply.clause(reason))
    reply.add_reason(seat, read)


def _quote_falsehood(reply: Reply, seat: int) -> bool:
    points = points_of(reply.book, reply.mind.play.book.spectator.memo)
    blamed = [point for point in points if point.is_blamed and point.speaker == seat]
    if blamed:
        reply.say("what_was_false", seat, fact=Heard(reply).fact(blamed[-1].verdict.finding))
    return bool(blamed)


def deny(reply: Reply) -> None:
    """The speaker says that they never said or did a thing. The seat goes by the record."""
    heard, asker = Heard(reply), reply.asker
    read = reply.mind.read(asker)
    facts = [reason for reason in reply.mind.reasons(asker, SUSPECT) if _sort_of(reason) != "guess"]
    if read == SUSPECT and facts:
        reply.say("record_against_you", asker, why=reply.clause(facts[0]))
    elif read == SUSPECT:
        reply.say("takes_the_denial")
        reply.say("only_a_feeling", asker)
    else:
        reply.say("takes_the_denial")
        if read == TRUST or not heard.vote():
            reads.read_of(reply, asker)
        else:
            heard.tell_vote("vote_is_elsewhere")
