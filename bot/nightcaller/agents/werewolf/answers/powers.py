"""Answers about what the powers will do, who may hold one, and why one still lives. All from claims alone."""

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.answers import nights, reads, requests
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.cast import is_plain
from nightcaller.agents.werewolf.speech.citing import FEELINGS
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import all_roles


def why_plan(reply: Reply) -> None:
    if not lineup.claims(reply.book, reply.me, Check):
        nights.ask_plan(reply)
        return
    seats = reply.about or reply.book.badge_plan(reply.me)
    if not seats:
        nights.ask_plan(reply)
        return
    reason = reply.mind.reasons(seats[0], SUSPECT)[0]
    if reason.code in FEELINGS:
        reply.say("plans_to_learn", seats=reply.asked.whom_all(seats))
    else:
        reply.say("plans_because", seats[0], why=reply.clause(reason))


def why_alive(reply: Reply) -> None:
    if reply.about and reply.me not in reply.asked.line.reading.to:
        reply.say("theme_still_alive")
        reads.read_of(reply, reply.about[0])
    else:
        reply.say("why_i_live")


def why_claim(reply: Reply) -> None:
    book, role = reply.book, reply.book.claim(reply.me)
    if role is None:
        reply.say("why_decline")
        return
    mine = book.accounts[reply.me].claims[-1]
    rivals = [book.accounts[seat].claims[-1] for seat in reply.mind.position().rivals(reply.me, role)]
    if role == VILLAGER:
        reply.say("claimed_nothing_to_hide")
    elif mine.day > 1 and not is_plain(role):
        reply.say("claimed_after_hiding", role=role)
    elif any(rival.ref < mine.ref for rival in rivals):
        reply.say("claimed_second")
    else:
        reply.say("why_claim")


def ask_holder(reply: Reply) -> None:
    role = reply.act.role
    if role is None or all_roles()[role].is_wolf:
        reads.ask_suspects(reply)
    elif role in lineup.roles_with(reply.book, Check) and reply.book.claimants(role):
        reads.ask_seer(reply)
    elif not reply.book.roles[role]:
        reply.say("role_not_dealt", role=role)
    elif claimants := reply.book.claimants(role):
        reply.say("claimed_by", role=role, seats=reply.asked.who_all(claimants))
    else:
        reply.say("no_guessing_powers", role=role)


def request_hide(reply: Reply) -> None:
    role = reply.act.role
    if role and (claimants := reply.book.claimants(role)):
        reply.say("claimed_by", role=role, seats=reply.asked.who_all(claimants))
    else:
        reply.say("agrees_to_hide")


def announce(reply: Reply) -> None:
    """What it makes of the speaker's plan for the night, if nothing else in the line is answered."""
    book, claimed = reply.book, reply.book.claim(reply.asker)
    if reply.act != reply.asked.line.reading.acts[0]:
        return
    deeds = [deed for deed, role in lineup.reporters(book).items() if role == claimed and deed != "save"]
    target = next((seat for seat in reply.act.about if seat in book.living), None)
    text = reply.asked.line.text.lower()
    named = [deed for deed in lineup.reporters(book) if reply.asked.word(f"deed_{deed}") in text]
    if named and target and named[0] not in deeds and claimed:
        # "Poison 9 tonight", from a seer, is a request.
        requests.at_night(Heard(reply), reply.act._replace(topic=named[0]))
    elif deeds and target:
        requests.on_the_idea(Heard(reply), deeds[0], target, "idea")
    else:
        reply.say("hears_the_plan")
