"""Answers about a seat's role and its nights. They go by what it has claimed, so they tell nothing more."""

from collections.abc import Sequence

from nightcaller.agents.brain import Reason
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers.cues import has_cue
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, VILLAGER
from nightcaller.agents.werewolf.answers import reads
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.speech import arguments
from nightcaller.agents.werewolf.speech.citing import FEELINGS
from nightcaller.agents.werewolf.speech.reports import deed_slot, report_slots
from nightcaller.agents.werewolf.strategy import seercraft
from nightcaller.games.werewolf.role import all_roles

REPORTS = ("check", "save", "poison", "guard")


def tell(reply: Reply, statements: Sequence[Statement]) -> None:
    """Says a claim and reports."""
    inspected = [statement.target for statement in statements if statement.kind == "inspect"]
    for statement in statements:
        kind, target, value = statement.kind, statement.target, statement.value
        reply.state(kind, target, value)
        if kind in FURTHER_REPORTS or (kind == "check" and target in inspected):
            continue
        if kind == "claim":
            again = reply.book.claim(reply.me) == value
            reply.say("i_am_still" if again else "i_am", role=value)
        elif kind == "check":
            reply.say(f"i_found_{value}", target)
        else:
            reply.say(
                f"i_{kind}_self" if target == reply.me else f"i_{deed_slot(kind, reply.claimed)}",
                target,
            )
    for slot, blanks in report_slots(statements, reply.me):
        reply.say(f"i_{slot}", blanks.target, blanks.second, role=blanks.role)


def _reports(reply: Reply, seat: int, kind: str | None = None) -> list[Statement]:
    account = reply.book.accounts[seat]
    told = [said.statement for said in (*account.checks.values(), *account.acts)]
    return [statement for statement in told if kind in (None, statement.kind)]


def role_after(reply: Reply, news: Sequence[Statement]) -> str | None:
    claims = [statement.value for statement in news if statement.kind == "claim"]
    return claims[-1] if claims else reply.book.claim(reply.me)


def _claim(reply: Reply, role: str, news: Sequence[Statement]) -> None:
    tell(reply, list(dict.fromkeys([Statement("claim", value=role), *news])))


def ask_role(reply: Reply) -> None:
    reading = reply.asked.line.reading
    wanted = reply.act.role or reading.to_role
    if wanted and all_roles()[wanted].is_wolf:
        ask_wolf(reply)
        return
    news = reply.mind.news(asked=True)
    role = role_after(reply, news)
    is_to_me = reply.me in reading.to
    if wanted and not is_to_me and has_cue("advice", reply.asked):
        is_checker = wanted == lineup.reporters(reply.book).get("check")
        reply.say("checker_should_claim" if is_checker else "power_should_wait", role=wanted)
        return
    if has_cue("counter", reply.asked) and (wanted or not is_to_me):
        wanted, is_to_me = wanted or _contestable_role(reply), False
        if wanted and wanted == reply.book.claim(reply.me):
            reply.say("claimed_by", role=wanted, seats=reply.asked.who_all(reply.book.claimants(wanted)))
            return
    if role and wanted in (None, role):
        _claim(reply, role, news)
    elif role and is_to_me:
        reply.say("not_that_role", role=wanted)
        _claim(reply, role, news)
    elif wanted:
        _point_to_claimants(reply, wanted)
    else:
        reply.say("no_claim")
        reply.state("decline")


def _contestable_role(reply: Reply) -> str | None:
    """The claim that "any counterclaim?" is about, which is one that the line names or has just heard."""
    book = reply.book
    for seat in reply.about:
        if book.claim(seat):
            return book.claim(seat)
    claims = [said for said in book.said("claim", day=book.day) if said.value != VILLAGER]
    return claims[-1].value if claims else None


def _point_to_claimants(reply: Reply, role: str) -> None:
    claimants = reply.book.claimants(role)
    if not reply.book.roles[role]:
        reply.say("role_not_dealt", role=role)
    elif claimants:
        reply.say("no_counterclaim", role=role, seats=reply.asked.who_all(claimants))
    elif reply.book.claim(reply.me):
        reply.say("nobody_claims_nor_i", role=role)
    else:
        reply.say("nobody_claims", role=role)


def ask_wolf(reply: Reply) -> None:
    reply.say("not_a_wolf")
    if claimed := reply.book.claim(reply.me):
        _claim(reply, claimed, ())
    if not _cite_defence(reply):
        first = reply.mind.suspects()[0]
        reply.say("look_at", first, why=reply.because(first, SUSPECT))
        reply.state(SUSPECT, first)


def ask_defence(reply: Reply) -> None:
    book = reply.book
    against = [said for said in book.said(target=reply.me, day=book.day) if said.kind in ("suspect", "vote")]
    if not against and not book.spoken(reply.me, book.day):
        reply.say("speaking_up")
        reads.ask_suspects(reply)
        return
    reply.say("i_am_good")
    news = reply.mind.news(asked=True)
    if role := role_after(reply, news):
        _claim(reply, role, news)
    first = reply.mind.suspects()[0]
    if not _cite_defence(reply):
        _say_side(reply, first)
    reply.say("look_at", first, why=reply.because(first, SUSPECT))
    reply.state(SUSPECT, first)


def _say_side(reply: Reply, suspect: int) -> None:
    """Not for a seer who is part of its case against the suspect, which may rest on doubting him."""
    seer = reply.mind.seer()
    in_the_case = [reason.details.get("other") for reason in reply.mind.reasons(suspect, SUSPECT)]
    if seer and seer not in (reply.me, *in_the_case):
        reply.say("my_side", seer)
        reply.state("back", seer)


def _cite_defence(reply: Reply) -> bool:
    for reason in arguments.in_defence(reply.mind.position()):
        reply.say("reason", why=reply.clause(reason))
        return True
    return False


def _power_asked_for(reply: Reply) -> tuple[str | None, str | None]:
    """The kind of report that a question is about, and the board's role that makes it."""
    reporters = lineup.reporters(reply.book)
    role = reply.act.role or reply.asked.line.reading.to_role or reply.book.claim(reply.me)
    # The reader takes any vague question about a night for one about checks.
    is_guessed = reply.act.topic == "check" and not has_cue("checking", reply.asked) and not reply.act.role
    topic = None if is_guessed and reply.me in reply.asked.line.reading.to else reply.act.topic
    kind = topic or next((kind for kind in reporters if reporters[kind] == role), None)
    return kind, reporters.get(kind or "")


def ask_report(reply: Reply) -> None:
    kind, role = _power_asked_for(reply)
    news = reply.mind.news(asked=True)
    if kind is None or role is None:
        reply.say("nothing_to_report")
    elif role_after(reply, news) == role:
        reports = [*_reports(reply, reply.me, kind), *news]
        tell(reply, sorted(dict.fromkeys(reports), key=lambda report: report.kind != "claim"))
        if not any(report.kind == kind for report in reports):
            reply.say(f"no_{kind}")
        _tell_other_power(reply, role, kind, reports)
    else:
        _not_my_power(reply, role, kind)


def _tell_other_power(reply: Reply, role: str, kind: str, told: Sequence[Statement]) -> None:
    """A witch who is asked about one potion accounts for both, unless the other is asked about too."""
    asked = {act.topic for act in reply.asked.line.reading.acts if act.kind == "ask_report"}
    for other, reporter in lineup.reporters(reply.book).items():
        if reporter == role and other not in (kind, *asked) and all(said.kind != other for said in told):
            reports = _reports(reply, reply.me, other)
            tell(reply, reports)
            if not reports:
                reply.say(f"no_{other}")


def _not_my_power(reply: Reply, role: str, kind: str) -> None:
    dropped = [taken.role for taken in reply.book.retractions if taken.seat == reply.me]
    if role in (*dropped, *(said.value for said in reply.book.accounts[reply.me].claims)):
        reply.say("took_it_back", role=role)
    else:
        is_to_me = reply.me in reply.asked.line.reading.to
        reply.say("never_claimed" if is_to_me else "only_holder_knows", role=role)
    for claimant in [seat for seat in reply.book.claimants(role) if seat != reply.me][:2]:
        reports = _reports(reply, claimant, kind)
        if reports:
            slot = f"they_found_{reports[-1].value}" if kind == "check" else f"they_{kind}"
            reply.say(slot, reports[-1].target, claimant)
        else:
            reply.say("ask_claimant", claimant)
    if not reply.book.claimants(role):
        reply.say("nobody_has_yet")


def why_night(reply: Reply) -> None:
    planned = reply.book.badge_plan(reply.me)
    if reply.about and reply.about[0] in planned and reply.about[0] not in reply.book.checks(reply.me):
        reply.say("plans_to_learn", seats=reply.asked.whom_all(reply.about))
        return
    shots = [shot for shot in reply.book.shots if shot.seat == reply.me]
    if reply.act.topic != "shoot":
        explain_night(reply, _power_asked_for(reply)[0] or "check", next(iter(reply.about), None))
    elif shots:
        reply.say("shot_because", shots[-1].target, why=reply.because(shots[-1].target, SUSPECT))
    elif reply.book.shots and reply.me not in reply.asked.line.reading.to:
        reply.say("guesses_at_shot", reply.book.shots[-1].target, reply.book.shots[-1].seat)
    else:
        reply.say("never_shot")


def explain_night(reply: Reply, kind: str, seat: int | None) -> None:
    role = lineup.reporters(reply.book).get(kind)
    done = [report.target for report in _reports(reply, reply.me, kind) if report.target]
    if role is None:
        reply.say("nothing_to_report")
    elif not done and reply.book.claim(reply.me) == role:
        reply.say(f"no_{kind}")
        if kind in ("save", "poison"):
            reply.say("potion_held_back")
    elif not done:
        _not_my_power(reply, role, kind)
    else:
        if seat is not None and seat not in done:
            reply.say("not_that_seat", seat, done[-1])
        _WHY_DONE[kind](reply, seat if seat in done and seat else done[-1])


def _why_checked(reply: Reply, seat: int) -> None:
    book = reply.book
    excused = {said.day for said in book.said("blocked", seat=reply.me)}
    nights = [night for night in range(1, book.day + 1) if night not in excused]
    night = dict(zip(book.checks(reply.me), nights, strict=False)).get(seat, book.day)
    if night == 1:
        reply.say("checked_blind", seat)
        return
    then = reply.mind.at_night(night)
    reason = then.reasons(seat, SUSPECT)[0]
    if seat in then.book.badge_plan(reply.me):
        reply.say("checked_by_plan", seat)
    elif reason.code in FEELINGS:
        reply.say("checked_in_doubt", seat)
    else:
        reply.say("checked_because", seat, why=reply.clause(reason, as_of=then.place))


def _why_poisoned(reply: Reply, seat: int) -> None:
    death = reply.book.deaths.get(seat)
    then = reply.mind.at_night(death.day if death else reply.book.day)
    reason = then.reasons(seat, SUSPECT)[0] if then.book.dawns else Reason("hunch", {"target": seat})
    reply.say("poisoned_because", seat, why=reply.clause(reason, as_of=then.place))


def _why_saved(reply: Reply, seat: int) -> None:
    reply.say("saved_self_because" if seat == reply.me else "saved_because", seat)


def _why_guarded(reply: Reply, seat: int) -> None:
    reply.say("guarded_self_because" if seat == reply.me else "guarded_because", seat)


_WHY_DONE = {"check": _why_checked, "poison": _why_poisoned, "save": _why_saved, "guard": _why_guarded}


def ask_plan(reply: Reply) -> None:
    book, claimed = reply.book, reply.book.claim(reply.me)
    kind, role = _power_asked_for(reply)
    if kind == "shoot":
        first = reply.mind.suspects()[0]
        can_shoot = claimed is not None and bool(all_roles()[claimed].shoots_when)
        reply.say("will_shoot" if can_shoot else "would_aim", first, why=reply.because(first, SUSPECT))
    elif role is None:
        reads.declare_vote(reply, "plan_for_day")
    elif kind == "check":
        next_check(reply, is_mine=claimed == role)
    elif kind == "guard":
        best = reply.mind.suspects()[-1]
        reply.say("guard_is_secret" if claimed == role else "would_guard", best)
    elif claimed == role and any(act.kind == "poison" for act in book.accounts[reply.me].acts):
        reply.say("poison_is_gone")
    else:
        ranked = reply.mind.suspects()
        target = ranked[1] if ranked[1:] and reply.mind.read(ranked[1]) != TRUST else ranked[0]
        reply.say(
            "may_poison" if claimed == role else "would_aim", target, why=reply.because(target, SUSPECT)
        )


def next_check(reply: Reply, *, is_mine: bool) -> None:
    mind, book = reply.mind, reply.book
    situation, done = mind.play.situation, book.checks(reply.me)
    planned = seercraft.planned_check(situation, book.day + 1, done)
    doubtful = seercraft.worth_checking(situation, mind.opinion(), [*done, mind.vote()])
    if is_mine and planned and book.sheriff == reply.me:
        reply.say("will_check_by_plan", planned)
    elif doubtful:
        reply.say("will_check" if is_mine else "would_check", doubtful[0])
    else:
        reply.say("nobody_to_check")
