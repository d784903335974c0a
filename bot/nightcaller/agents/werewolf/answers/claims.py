"""Reactions to a claim, to a reported night, and to a claim that is taken back."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.answers import nights, rare_claims
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT, TRUST
from nightcaller.agents.werewolf.cast import is_plain
from nightcaller.games.werewolf.role import all_roles


def react(heard: Heard) -> None:
    reply, book = heard.reply, heard.reply.book
    role, news = book.claim(reply.asker), heard.mind.news(asked=False)
    mine = next((said.value for said in news if said.kind == "claim"), book.claim(reply.me))
    reports = [said for said in heard.line.statements if said.kind in nights.REPORTS and said.target]
    if rare_claims.reports_in(heard) and all(said.kind != "claim" for said in heard.line.statements):
        rare_claims.follow(heard, is_believed=True)
    elif role and role == mine and book.roles[role] == 1:
        reply.say("that_is_my_card" if book.claim(reply.me) == role else "counterclaims", role=role)
        reply.state("claim", value=role)
        nights.tell(reply, [said for said in news if said.kind != "claim"])
        _vote_against(heard)
    elif Statement("check", reply.me, WOLF) in reports:
        reply.say("check_on_me_is_false")
        nights.tell(reply, news)
        _vote_against(heard)
    elif role is None and not reports:
        reply.say("which_claim")
    else:
        if any(said.target == reply.me and said.kind == "check" for said in reports):
            reply.say("check_on_me_is_right")
        is_believed = _judge(heard, role)
        rare_claims.follow(heard, is_believed=is_believed)
        _follow(heard, [said for said in reports if said.target != reply.me], is_believed=is_believed)


def _vote_against(heard: Heard) -> None:
    if heard.vote() == heard.reply.asker:
        heard.reply.say("so_you_are_my_vote")
        heard.reply.state("vote", heard.reply.asker)
    else:
        heard.tell_new_vote()


def _judge(heard: Heard, role: str | None) -> bool:
    """Says whether it believes the claim."""
    reply, mind, book, asker = heard.reply, heard.mind, heard.reply.book, heard.reply.asker
    is_doubted = mind.read(asker) == SUSPECT or heard.vote() == asker
    if role is None:
        reply.say("report_without_claim")
        return not is_doubted
    if all_roles()[role].is_wolf or not book.roles[role]:
        reply.say("claims_a_wolf" if all_roles()[role].is_wolf else "claims_no_card", role=role)
        return False
    claims = book.accounts[asker].claims
    if len(claims) > 1 and claims[-1].ref == heard.line.ref and not is_plain(claims[-2].value):
        reply.say("claim_has_changed", role=claims[-2].value)
    rivals = mind.position().rivals(asker, role)
    if rivals and claims[-1].day < book.day:
        # The contest is old news.
        reply.say("still_doubts_claim" if is_doubted else "still_takes_claim", role=role)
        return not is_doubted
    if rivals:
        return _between_rivals(heard, role, rivals[0])
    if rare_claims.reports_in(heard) and claims[-1].ref != heard.line.ref and not is_doubted:
        # The claim is old news, and the report has an answer of its own.
        return True
    if rare_claims.judge(heard, role):
        return not is_doubted
    if is_plain(role):
        reply.say("plain_claim", role=role)
        if is_doubted:
            heard.tell_suspicion("charge_stands", asker)
    elif is_doubted:
        reply.say("claim_doubted", role=role, why=reply.because(asker, SUSPECT))
    else:
        reply.say("claim_taken", role=role)
    return not is_doubted


def _between_rivals(heard: Heard, role: str, rival: int) -> bool:
    reply, opinion, vote = heard.reply, heard.mind.opinion(), heard.vote()
    reply.say("two_claims", other=rival, role=role)
    believed = min((reply.asker, rival), key=lambda seat: (seat == vote, opinion[seat]))
    reply.say("sides_with", believed, why=reply.because(believed, TRUST))
    reply.state(TRUST, believed)
    return believed == reply.asker


def _follow(heard: Heard, reports: list[Statement], *, is_believed: bool) -> None:
    """What the reports mean for it, and for its vote."""
    reply, vote = heard.reply, heard.vote()
    found = [said.target for said in reports if said.value == WOLF]
    if vote and vote in found and is_believed:
        reply.say("follows_check", vote)
        reply.state("vote", vote)
        return
    for report in reports[-1:] if is_believed and not rare_claims.reports_in(heard) else ():
        if report.target != reply.asker and report.target != vote:
            reply.say(f"notes_{report.value or report.kind}", report.target)
    if not heard.tell_new_vote() and found:
        heard.tell_vote("vote_for_now")


def retract(heard: Heard) -> None:
    reply = heard.reply
    taken = [taken for taken in reply.book.retractions if taken.seat == reply.asker]
    if not taken:
        reply.say("retraction_unclear" if reply.book.claim(reply.asker) else "nothing_to_retract")
        return
    has_reports = any(said.kind in nights.REPORTS for said in taken[-1].dropped)
    reply.say("retraction_with_reports" if has_reports else "retraction_noted", role=taken[-1].role)
    reply.say("retraction_costs")
    if not heard.tell_new_vote() and heard.vote() == reply.asker:
        reply.say("still_my_vote")
        reply.state("vote", reply.asker)
