"""Answers to a case that is made for or against a seat: the listener weighs it aloud, and moves or rebuts."""

from nightcaller.agents.werewolf.answers import reads
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST
from nightcaller.agents.werewolf.persuasion import weighing
from nightcaller.agents.werewolf.persuasion.points import Point

DISCREDITED = 0.75
"""How suspect a speaker must be for a seat to say that a true point counts little from them."""


def weigh_points(heard: Heard, subject: int) -> bool:
    """Says what it makes of the grounds that were given. True if one of them has moved it."""
    is_called_out = heard.call_out()
    point = heard.truth(subject)
    if point and not is_called_out:
        return _weigh(heard, point)
    if is_called_out:
        return False
    if theme := heard.theme():
        heard.reply.say(f"theme_{theme}")
    elif heard.is_nonsense():
        heard.reply.say("point_nonsense")
    else:
        heard.leave_unsettled()
    return False


def _weigh(heard: Heard, point: Point) -> bool:
    reply, mind, fact = heard.reply, heard.mind, heard.fact(point.verdict.finding)
    subject, other = point.subject, point.other
    assert subject
    checked = reply.book.checks(reply.me).get(subject)
    if point.is_repeat:
        reply.say("point_repeated", fact=fact)
    elif checked or not weighing.force(point):
        reply.say("point_granted", fact=fact)
    elif other and weighing.rests_on_other(point) and _doubts_premise(heard, other, point):
        slot = "premise_is_me" if other == reply.me else f"premise_{mind.read(other)}"
        reply.say(slot, other=other, fact=fact)
    elif subject != reply.asker and mind.opinion()[reply.asker] > DISCREDITED:
        reply.say("point_from_suspect", fact=fact)
    else:
        reply.say("point_near_enough" if point.is_loose else "point_taken", fact=fact)
        return True
    return False


def _doubts_premise(heard: Heard, other: int, point: Point) -> bool:
    if other == heard.reply.me:
        return bool(point.supposes_wolf)
    if point.supposes_wolf:
        return heard.mind.read(other) == TRUST
    return heard.mind.read(other) == SUSPECT and heard.mind.opinion()[other] > 0.5


def case_against(heard: Heard, subject: int) -> None:
    """A bystander's answer to an accusation or a vote call."""
    reply, mind = heard.reply, heard.mind
    is_moved = weigh_points(heard, subject)
    if heard.tell_new_vote(about=subject):
        return
    if subject not in mind.others:
        reads.read_of(reply, subject)
    elif heard.vote() == subject:
        _join(heard, subject, is_moved=is_moved)
    elif heard.is_discredited:
        return
    elif is_moved:
        reply.say("looks_worse", subject)
        heard.tell_vote("vote_stays")
    elif mind.read(subject) == SUSPECT:
        heard.tell_suspicion("shares_doubt", subject)
        if heard.act("vote"):
            heard.tell_vote("vote_stays")
    elif mind.read(subject) == TRUST:
        reply.say("speaks_up_for", subject, why=reply.because(subject, TRUST))
        reply.state(TRUST, subject)
    else:
        reply.say("not_sold" if reply.has_begun else "wants_a_reason", subject)
        heard.tell_vote("vote_is_elsewhere")


def _join(heard: Heard, subject: int, *, is_moved: bool) -> None:
    reply = heard.reply
    if not is_moved:
        slot = "votes_there_anyway" if reply.has_begun else "votes_there_too"
        reply.say(slot, subject, why=reply.because(subject, "vote"))
    elif heard.mind.call() is None and heard.mind_before().vote() != subject:
        reply.say("decided_by_point", subject)
    else:
        reply.say("surer_by_point", subject)
    reply.state("vote", subject)


def case_for(heard: Heard, subject: int) -> None:
    """The answer to a defence, the speaker's own or of another seat: it relents, or says what stands."""
    reply, mind = heard.reply, heard.mind
    is_moved = weigh_points(heard, subject)
    if heard.tell_new_vote(about=subject):
        return
    read = mind.read(subject)
    if heard.is_discredited and read != SUSPECT:
        return
    if subject not in mind.others:
        reads.read_of(reply, subject)
    elif read == SUSPECT or heard.vote() == subject:
        if not reply.has_begun:
            reply.say("word_is_not_enough" if subject == reply.asker else "vouching_is_not_enough", subject)
        heard.tell_suspicion("helps_but_stands" if is_moved else "charge_stands", subject)
    elif is_moved:
        reply.say("looks_better", subject)
    elif read == TRUST:
        reply.say("shares_trust", subject, why=reply.because(subject, TRUST))
        reply.state(TRUST, subject)
    else:
        reply.say("not_accusing" if subject == reply.asker else "not_clearing", subject)
        heard.tell_vote("vote_is_elsewhere")


def vouched_for(heard: Heard) -> None:
    heard.call_out()
    heard.reply.say("thanks_for_trust")
    if heard.mind.read(heard.reply.asker) == SUSPECT:
        heard.tell_suspicion("trust_not_returned", heard.reply.asker)
    else:
        heard.tell_vote("come_with_me")


def argue(heard: Heard) -> None:
    """Reasoning that takes no clear side."""
    reply = heard.reply
    true = [point for point in heard.points if point.verdict.is_true]
    if heard.call_out():
        heard.tell_new_vote()
        return
    if theme := heard.theme():
        reply.say(f"theme_{theme}")
    elif true:
        reply.say("point_granted", fact=heard.fact(true[0].verdict.finding))
    else:
        reply.say("point_nonsense" if heard.is_nonsense() else "only_a_theory")
    named = [seat for act in heard.line.reading.acts for seat in act.about if seat != reply.me]
    if heard.tell_new_vote():
        return
    if heard.vote() == reply.asker:
        heard.tell_suspicion("charge_stands", reply.asker)
    elif named:
        reads.read_of(reply, named[0])
    else:
        heard.tell_vote("vote_for_now")


def agree(heard: Heard) -> None:
    reply = heard.reply
    ally = next(iter(reply.about), None)
    if ally and ally != reply.asker:
        reads.read_of(reply, ally)
        return
    reply.say("glad_you_agree")
    vote = heard.vote()
    if vote and vote != reply.asker and not heard.tell_new_vote():
        reply.say("let_us_vote", vote)
        reply.state("vote", vote)


def disagree(heard: Heard) -> None:
    """It stands by the line that is disputed, with its reason, and asks for the other's."""
    reply = heard.reply
    if heard.call_out() or heard.tell_new_vote():
        return
    disputed = reply.asked.conversation.lines.get(heard.line.reading.follows or 0)
    stated = disputed.statements if disputed else []
    seats = [said.target for said in stated if said.target and said.target != reply.me]
    seat = next(iter([*seats[::-1], *reply.about]), None)
    if seat:
        reads.read_of(reply, seat)
    else:
        heard.tell_vote("vote_for_now")
    reply.say("where_am_i_wrong" if disputed and disputed.seat == reply.me else "what_is_your_view")


def unsure(heard: Heard) -> None:
    heard.reply.say("no_shame")
    if heard.vote() and heard.vote() != heard.reply.asker:
        heard.tell_vote("come_with_me")
    else:
        reads.ask_suspects(heard.reply)
