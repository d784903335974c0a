"""Answers about the nights of the roles that only some boards have, and about who may hold one.

Like those in `nights`, they go by what the seat claims, so that a true holder and a false one sound alike.
"""

from collections.abc import Callable

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers.cues import day_named, has_cue
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, NIGHTLY, OF_ANY_ROLE
from nightcaller.agents.werewolf.answers import nights, rare_claims, rare_facts, reads
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.speech.citing import FEELINGS
from nightcaller.games.werewolf.role import VILLAGE, all_roles
from nightcaller.games.werewolf.sides import Goal

_AGAINST_A_SEAT = ("fire", "hunt", "mark", "silence")
_CHOSEN_NIGHTLY = (*_AGAINST_A_SEAT, "dream", "swap")
STANDS_OUT = 1.5
"""How many times likelier than the average a seat must be to hold a role, to be named for it."""


def answer(reply: Reply) -> None:
    """It adds nothing to a question that any board could have."""
    if reply.act.kind in _OF_A_ROLE:
        _OF_A_ROLE[reply.act.kind](reply)
    elif reply.act.kind in _OF_A_NIGHT and (kind := _kind_asked_for(reply)):
        _OF_A_NIGHT[reply.act.kind](reply, kind)


def _kind_asked_for(reply: Reply) -> str | None:
    act, book = reply.act, reply.book
    if act.topic in FURTHER_REPORTS:
        return act.topic
    role = act.role or reply.asked.line.reading.to_role or book.claim(reply.me)
    if role is None or not book.roles[role] or act.kind == "ask_fact":
        return None
    kinds = [kind for kind in lineup.reports_of(role) if kind in FURTHER_REPORTS]
    # The reader takes any vague question about a night for one about checks.
    is_vague = act.topic is None or (act.topic == "check" and not has_cue("checking", reply.asked))
    is_inspection = act.topic == "check" and "inspect" in kinds
    if role == book.cast.growler and is_vague and act.kind == "ask_report":
        return "growl"
    return kinds[0] if kinds and (is_vague or is_inspection) else None


def _holds(reply: Reply, kind: str, news: list[Statement]) -> bool:
    role = nights.role_after(reply, news)
    return role is not None and kind in lineup.reports_of(role)


def _ask_fact(reply: Reply, kind: str) -> None:
    """What is asked of the record is asked of the seat, where it is the one that would know."""
    is_to_me = reply.me in reply.asked.line.reading.to
    if is_to_me and reply.book.day in reply.book.dawns and _holds(reply, _own_kind(kind), []):
        _ask_report(reply, _own_kind(kind))


def _own_kind(kind: str) -> str:
    return "link" if kind == "lover" else kind


def _ask_report(reply: Reply, kind: str) -> None:
    if kind == "growl":
        reply.add(rare_facts.growl(reply.act, reply.asked))
        return
    news = reply.mind.news(asked=True)
    if kind == "lover" and _holds(reply, "link", []):
        kind = "link"
    if kind in OF_ANY_ROLE:
        _of_any_role(reply, kind)
    elif _holds(reply, kind, news):
        _own_reports(reply, kind, news)
    else:
        _not_mine(reply, kind)


def _own_reports(reply: Reply, kind: str, news: list[Statement]) -> None:
    book, named_day = reply.book, day_named(reply.asked)
    told = rare_facts.reports_by(book, reply.me, kind)
    if kind in NIGHTLY:
        earlier = [said for said in told if said.day < book.day and named_day in (None, said.day)]
        told = [said for said in told if said.day == book.day]
        is_known = told or any(new.kind == kind for new in news)
        if named_day not in (None, book.day) and not earlier:
            nights.tell(reply, [new for new in news if new.kind == "claim"])
            reply.say("nothing_of_that_night")
            return
        if earlier and (named_day or not is_known):
            nights.tell(reply, news)
            reply.add(rare_facts.retold(earlier, reply.asked))
            return
    reports = list(dict.fromkeys([*(said.statement for said in told), *news]))
    nights.tell(reply, sorted(reports, key=lambda report: report.kind != "claim"))
    if all(report.kind != kind for report in reports):
        reply.say(f"no_{kind}")


def _not_mine(reply: Reply, kind: str) -> None:
    role = rare_facts.reporter(reply.book, kind)
    told = rare_facts.reports_by(reply.book, reply.asker, kind)
    if role and told and reply.book.claimants(role) == [reply.asker]:
        # Whoever has made the report asks what it means, and not whether this seat did the same.
        rare_claims.draw_conclusion(reply, [one.statement for one in told if one.day == told[-1].day])
        return
    if role and reply.me in reply.asked.line.reading.to:
        reply.say("never_claimed", role=role)
        if not reply.book.claimants(role):
            return
    reply.add(rare_facts.on_record(kind, reply.act, reply.asked))


def _of_any_role(reply: Reply, kind: str) -> None:
    """It says what it would say unasked, and no more."""
    told = [said.statement for said in rare_facts.reports_by(reply.book, reply.me, kind)]
    own = [*told, *(said for said in reply.mind.confidences() if said.kind == kind)]
    if own:
        nights.tell(reply, list(dict.fromkeys(own)))
        return
    reply.say(f"no_{kind}")
    if reply.book.said(kind):
        reply.add(rare_facts.on_record(kind, reply.act, reply.asked))


def _why_night(reply: Reply, kind: str) -> None:
    if kind == "inspect":
        nights.explain_night(reply, "check", next(iter(reply.about), None))
        return
    done = rare_facts.reports_by(reply.book, reply.me, kind)
    if not done:
        _ask_report(reply, kind)
        return
    named = [said for said in done if said.target in reply.act.about]
    deed = (named or done)[-1]
    target = deed.target or reply.me
    if kind == "swap":
        pair = [said.target for said in done if said.day == deed.day]
        reply.say("why_swap", pair[0], pair[-1])
    elif kind in (*_AGAINST_A_SEAT, "dream"):
        _why_that_seat(reply, kind, target, deed.day)
    else:
        reply.say(f"why_{kind}")


def _why_that_seat(reply: Reply, kind: str, target: int, day: int) -> None:
    death = reply.book.deaths.get(target)
    then = reply.mind.at_night(min(day, death.day) if death else day)
    if not then.book.dawns or target not in then.others:
        reply.say("why_blind", target)
    elif kind == "dream" and then.read(target) == TRUST:
        reply.say("why_shelter", target)
    elif (reason := then.reasons(target, SUSPECT)[0]).code in FEELINGS:
        reply.say("why_doubtful", target)
    else:
        reply.say("why_suspected", target, why=reply.clause(reason, as_of=then.place))


def _ask_plan(reply: Reply, kind: str) -> None:
    if kind == "inspect":
        nights.next_check(reply, is_mine=_holds(reply, kind, []))
    elif kind not in _CHOSEN_NIGHTLY:
        reply.say("no_choice_tonight")
    elif kind not in _AGAINST_A_SEAT:
        reply.say("plan_is_secret" if _holds(reply, kind, []) else "plan_is_theirs")
    else:
        vote = reply.mind.vote()
        # Whoever it votes for may be gone by then.
        target = next((seat for seat in reply.mind.suspects() if seat != vote), vote) or reply.asker
        if reply.mind.read(target) == SUSPECT:
            slot = "may_aim" if _holds(reply, kind, []) else "would_aim"
            reply.say(slot, target, why=reply.because(target, SUSPECT))
        else:
            reply.say("plan_is_open" if _holds(reply, kind, []) else "plan_is_theirs")


def _request_night(reply: Reply, kind: str) -> None:
    """It gives its opinion, and promises nothing: the choice is made on the night."""
    role = rare_facts.reporter(reply.book, kind)
    target = next((seat for seat in reply.act.about if seat in reply.book.living), None)
    if kind not in (*_CHOSEN_NIGHTLY, "inspect"):
        reply.say("no_choice_tonight")
        return
    if _holds(reply, kind, []):
        reply.say("will_weigh_it")
    elif role:
        reply.say("up_to_holder", role=role)
    if target is None or kind not in _AGAINST_A_SEAT:
        return
    if target == reply.me:
        reply.say("wasted_on_me")
    elif reply.mind.read(target) == SUSPECT:
        reply.say("idea_is_good", target, why=reply.because(target, SUSPECT))
    elif reply.mind.read(target) == TRUST:
        reply.say("idea_is_bad", target, why=reply.because(target, TRUST))
    else:
        reply.say("idea_is_early", target)


def _is_apart(reply: Reply) -> bool:
    """Whether the question names a role of this board that is neither the village's nor a wolf."""
    name = reply.act.role
    if name is None or not reply.book.roles[name]:
        return False
    return all_roles()[name].side != VILLAGE and not all_roles()[name].is_wolf


def _ask_role(reply: Reply) -> None:
    if not _is_apart(reply):
        return
    if reply.me not in reply.asked.line.reading.to:
        _ask_holder(reply)
        return
    reply.say("not_that_one", role=reply.act.role)
    if claimed := reply.book.claim(reply.me):
        nights.tell(reply, [Statement("claim", value=claimed)])


def _ask_holder(reply: Reply) -> None:
    """By the public evidence alone."""
    role = reply.act.role
    if role is None or not reply.book.roles[role]:
        return
    if not _is_apart(reply):
        _on_a_seat(reply, role)
        return
    if reply.act.topic == "dare":
        reply.say("asks_for_votes", role=role)
        return
    eye = reply.mind.play.situation.beliefs.village_eye
    chances = {seat: eye.role_probability(seat, role) for seat in reply.mind.others}
    enough = STANDS_OUT * sum(chances.values()) / len(chances)
    seat = next((seat for seat in reply.about if seat in chances), max(chances, key=chances.__getitem__))
    if chances[seat] > enough:
        reply.say("holder_may_be", seat, role=role)
    elif reply.about:
        reply.say("holder_no_sign", reply.about[0], role=role)
    else:
        reply.say("holder_unknown", role=role)
    goal = all_roles()[role].goal
    if goal in (Goal.BE_EXILED, Goal.OUTLIVE_ALL, Goal.ENCHANT_ALL) and not reply.earlier:
        reply.say(f"tip_{goal.name.lower()}")


def _on_a_seat(reply: Reply, role: str) -> None:
    """To "is Jo the cub?" and "is the crow real?" it gives its read of that seat."""
    seats = reply.about
    if reply.act.topic == "is_real":
        seats = reply.book.claimants(role)
        if reply.me in seats:
            nights.tell(reply, [Statement("claim", value=role)])
            return
    for seat in [seat for seat in seats if seat in reply.mind.others][:2]:
        if not all_roles()[role].is_wolf and reply.book.claim(seat) != role:
            reply.say("has_not_claimed_it", seat, role=role)
        reads.read_of(reply, seat)


_OF_A_ROLE: dict[str, Callable[[Reply], None]] = {"ask_role": _ask_role, "ask_holder": _ask_holder}
_OF_A_NIGHT: dict[str, Callable[[Reply, str], None]] = {
    "ask_fact": _ask_fact,
    "ask_report": _ask_report,
    "why_night": _why_night,
    "ask_plan": _ask_plan,
    "request_night": _request_night,
}
