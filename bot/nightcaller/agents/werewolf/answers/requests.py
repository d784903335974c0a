"""Answers to a request or a deal. A yes is a promise, which `persuasion.promises` holds the seat to.

A seat answers for a power only if it has claimed it. Any other gives its opinion of the idea in the same
words, whether or not it holds the card.
"""

from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.answers import arguments, defence
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST
from nightcaller.agents.werewolf.persuasion import promises, weighing
from nightcaller.agents.werewolf.persuasion.promises import SPARE, VOTE
from nightcaller.agents.werewolf.strategy import seercraft, votes
from nightcaller.engine import target_of
from nightcaller.games.werewolf.abilities import Protect
from nightcaller.games.werewolf.role import all_roles

GIVES_WAY = 0.06
"""How much suspicion a seat of middling openness gives up to oblige somebody."""


def _gives_way(heard: Heard, wanted: int) -> bool:
    """Whether voting for this seat is nearly as good as its best vote."""
    mind = heard.mind
    gains = votes.exile_gains(mind.play.situation, mind.opinion())
    loss = max(gains[seat] for seat in _candidates(heard)) - gains[wanted]
    return loss <= GIVES_WAY * mind.play.situation.level.sway * weighing.sway_of(
        heard.reply.asked.persona.openness
    )


def _candidates(heard: Heard) -> list[int]:
    book = heard.reply.book
    voters = [seat for seat in heard.mind.others if seat not in book.voteless]
    return [seat for seat in voters if seat in book.tied] or voters


def _promised(heard: Heard, topic: str) -> list[int]:
    reply = heard.reply
    return promises.promised(reply.book, reply.me, topic, reply.book.day)


def _owes_another(heard: Heard) -> bool:
    """Whether it has given its word today to anybody but the asker, who may let it off."""
    reply = heard.reply
    own = [
        said for said in reply.book.remarks.values() if (said.seat, said.day) == (reply.me, reply.book.day)
    ]
    given = [said for said in own if any(act.kind == promises.PROMISE for act in said.reading.acts)]
    return any(reply.asker not in said.reading.to for said in given)


def vote_with_me(heard: Heard, act: Act) -> None:
    reply, mind = heard.reply, heard.mind
    named = [seat for seat in act.about if seat not in (reply.asker, *heard.line.reading.to)]
    called = reply.book.calls().get(reply.asker, ())
    accused = [seat for seat, is_against in heard.stances.items() if is_against and seat != reply.me]
    target = next(iter([*named, *called, *accused]), None)
    if target == reply.me:
        defence.defend(heard)
    elif target is None:
        reply.say("vote_whom")
        heard.tell_vote("vote_for_now")
    elif target not in mind.others:
        reply.say("already_out", target)
    elif mind.has_voted and heard.vote():
        reply.say("voted_there_already" if heard.vote() == target else "voted_already", heard.vote())
    elif not heard.has_vote:
        arguments.case_against(heard, target)
    else:
        _on_vote(heard, target)


def _on_vote(heard: Heard, target: int) -> None:
    reply, mind, vote = heard.reply, heard.mind, heard.vote()
    is_moved = arguments.weigh_points(heard, target)
    if vote == target:
        if not (is_moved and heard.tell_new_vote()):
            heard.own_broken_word(target)
            reply.say("agrees_to_vote", target, why=reply.because(target, "vote"))
        _promise_vote(heard, target)
    elif target not in _candidates(heard):
        reply.say("not_on_ballot", target)
    elif (target in _promised(heard, SPARE) or vote in _promised(heard, VOTE)) and _owes_another(heard):
        reply.say("word_is_given", vote)
    elif mind.read(target) == TRUST and not is_moved:
        reply.say("refuses_to_vote", target, why=reply.because(target, TRUST))
    elif vote == reply.asker:
        heard.tell_suspicion("refuses_a_suspect", reply.asker)
    elif mind.read(reply.asker) != SUSPECT and not heard.falsehood() and _gives_way(heard, target):
        for earlier in promises.broken_by(reply.book, reply.me, target):
            reply.do(earlier)
        reply.say("obliges_with_vote", target, vote)
        _promise_vote(heard, target)
    else:
        reply.say("not_today", target)
        heard.tell_vote("vote_is_elsewhere")


def _promise_vote(heard: Heard, target: int) -> None:
    heard.reply.state("vote", target)
    heard.reply.do(promises.promise(VOTE, target))


def spare(heard: Heard, act: Act) -> None:
    reply, vote = heard.reply, heard.vote()
    subject = next(iter(act.about), reply.asker)
    if subject == reply.me:
        arguments.vouched_for(heard)
        return
    if vote is None or subject not in heard.mind.others:
        arguments.case_for(heard, subject)
        return
    if heard.mind.has_voted:
        reply.say("voted_already", vote)
        return
    arguments.weigh_points(heard, subject)
    if vote != subject:
        if not heard.tell_new_vote(about=subject):
            heard.own_broken_word(vote)
            reply.say("spares_anyway", subject, vote)
            reply.state("vote", vote)
        reply.do(promises.promise(SPARE, subject))
    elif other := _instead_of(heard, subject):
        reply.say("relents", subject, other)
        reply.do(promises.promise(SPARE, subject))
        _promise_vote(heard, other)
    else:
        reply.say("refuses_to_spare", subject, why=reply.because(subject, "vote"))
        reply.state("vote", subject)


def _instead_of(heard: Heard, subject: int) -> int | None:
    """The seat that it would vote for to spare one, if that costs little and breaks no word."""
    rest = [seat for seat in _candidates(heard) if seat not in (subject, *_promised(heard, SPARE))]
    if not rest or heard.falsehood() or subject in _promised(heard, VOTE):
        return None
    other = target_of(heard.mind.play.pick(rest).choice)
    return other if other and _gives_way(heard, other) else None


def deal(heard: Heard, act: Act) -> None:
    """Only today's vote can be traded."""
    reply = heard.reply
    targets = [seat for seat, is_against in heard.stances.items() if is_against and seat != reply.me]
    if targets:
        vote_with_me(heard, Act("request_vote", (targets[0],)))
    elif heard.vote() is None:
        reply.say("no_deal_yet")
    elif heard.vote() == reply.asker and _instead_of(heard, reply.asker):
        spare(heard, Act("request_spare"))
    elif heard.vote() == reply.asker or heard.mind.read(reply.asker) == SUSPECT:
        heard.tell_suspicion("no_deal", reply.asker)
    else:
        reply.say("deal_for_today", heard.vote())
        reply.state("vote", heard.vote())
        reply.do(promises.promise(SPARE, reply.asker))


def threat(heard: Heard, act: Act) -> None:
    reply = heard.reply
    reply.say("unmoved_by_threat")
    if heard.act("claim") or heard.tell_new_vote():
        return
    if heard.vote() == reply.asker:
        heard.tell_suspicion("charge_stands", reply.asker)
    elif heard.vote():
        reply.say("threat_is_needless", heard.vote())
        reply.state("vote", heard.vote())


def at_night(heard: Heard, act: Act) -> None:
    reply, book = heard.reply, heard.reply.book
    deed = act.topic or "check"
    roles = _roles_that(heard, deed)
    target = next(iter([*act.about, *heard.stances]), None)
    if not roles:
        reply.say("nobody_can")
    elif target is None:
        reply.say("deed_on_whom", deed=reply.asked.word(f"deed_{deed}"))
    elif target not in book.living:
        reply.say("already_out", target)
    elif book.claim(reply.me) in roles:
        _as_claimant(heard, deed, target)
    else:
        claimants = [seat for role in roles for seat in book.claimants(role) if seat in book.living]
        claimants = [seat for seat in claimants if seat != reply.asker]
        reply.say(
            "up_to_claimant" if claimants else "up_to_holder",
            other=next(iter(claimants), None),
            role=roles[0],
        )
        on_the_idea(heard, deed, target, "idea")


def _roles_that(heard: Heard, deed: str) -> list[str]:
    book = heard.reply.book
    if deed == "shoot":
        return [role for role in book.cast.powers if all_roles()[role].shoots_when]
    role = lineup.reporters(book).get(deed)
    return [role] if role else []


def _as_claimant(heard: Heard, deed: str, target: int) -> None:
    reply, book = heard.reply, heard.reply.book
    done = [said for said in book.accounts[reply.me].acts if said.kind == deed]
    checks = book.checks(reply.me)
    planned = seercraft.planned_check(heard.mind.play.situation, book.day + 1, checks)
    earlier = _promised(heard, deed)[:1]
    if deed == "check" and planned and book.sheriff == reply.me:
        earlier = [planned]
    was_last = any((said.target, said.day) == (target, book.day) for said in done)
    if deed == "check" and target in checks:
        reply.say(f"checked_already_{checks[target]}", target)
    elif deed in ("save", "poison") and done:
        reply.say("potion_is_spent")
    elif deed == "guard" and was_last and lineup.claims(book, reply.me, Protect):
        reply.say("not_twice_running", target)
    elif earlier and earlier != [target]:
        reply.say("night_is_promised", earlier[0])
    elif on_the_idea(heard, deed, target, "request", is_settled=bool(earlier)):
        reply.do(promises.promise(deed, target))


def on_the_idea(heard: Heard, deed: str, target: int, kind: str, *, is_settled: bool = False) -> bool:
    """Says whether the deed is worth doing to a seat, as an `idea` or as a `request` to itself."""
    reply, mind = heard.reply, heard.mind
    verb = reply.asked.word(f"deed_{deed}")
    if target == reply.me:
        reply.say("welcomes_it" if deed in ("check", "guard", "save") else "wasted_on_me")
        return False
    if is_settled or promises.is_worth_it(deed, mind.opinion()[target]):
        reply.say(f"agrees_to_{deed}" if kind == "request" else f"good_to_{deed}", target)
        return True
    read = mind.read(target)
    is_hostile = deed in ("poison", "shoot")
    if read == TRUST and deed not in ("guard", "save"):
        reply.say("deed_wasted", target, why=reply.because(target, TRUST), deed=verb)
    elif read == SUSPECT and not is_hostile:
        slot = "no_check_needed" if deed == "check" else "deed_wasted"
        reply.say(slot, target, why=reply.because(target, SUSPECT), deed=verb)
    else:
        reply.say("deed_too_unsure", target, deed=verb)
    return False
