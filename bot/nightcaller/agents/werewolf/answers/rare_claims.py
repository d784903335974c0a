"""Reactions to the claims and reports that only some boards have."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, PAIRED
from nightcaller.agents.werewolf.answers import rare_facts
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.cast import turns_into
from nightcaller.games.werewolf.abilities import FollowModel, Reveal
from nightcaller.games.werewolf.role import VILLAGE, all_roles
from nightcaller.games.werewolf.sides import Goal


def reports_in(heard: Heard) -> list[Statement]:
    return [said for said in heard.line.statements if said.kind in FURTHER_REPORTS]


def judge(heard: Heard, name: str) -> bool:
    """Answers a claim that the usual "no counterclaim, so I believe you" does not fit. True if it has."""
    role, book = all_roles()[name], heard.reply.book
    shown = [seat for seat, card in book.exposed.items() if card.role == name and seat != heard.reply.asker]
    if len(shown) >= book.roles[name] and role.ability(Reveal):
        heard.reply.say("card_is_elsewhere", shown[0], role=name)
        return True
    if role.goal is Goal.BE_EXILED:
        slot = "claims_to_seek_exile"
    elif role.side != VILLAGE:
        slot = "claims_a_wolf"
    elif name in book.cast.excuses:
        slot = "claims_an_excuse"
    elif role.knows_own_kind:
        slot = (
            "claims_with_fellows" if book.accounts[heard.reply.asker].reported("mason") else "claims_a_fellow"
        )
    elif turns_into(role) or role.ability(FollowModel):
        slot = "claims_a_loose_side"
    elif role.ability(Reveal):
        slot = "claim_is_shown" if heard.reply.asker in book.signs.votes else "claims_what_can_be_shown"
    else:
        return False
    heard.reply.say(slot, role=name)
    return True


def follow(heard: Heard, *, is_believed: bool) -> None:
    """What the line's report means. Of one that names this seat, it confirms and denies nothing."""
    reply, reports = heard.reply, reports_in(heard)
    role = reply.book.claim(reply.asker)
    if role and role == reply.book.cast.growler and is_believed and reply.book.signs.growls:
        reply.add(rare_facts.growl(Act("ask_fact"), reply.asked, briefly=True))
    if reports and is_believed:
        draw_conclusion(reply, reports)


def draw_conclusion(reply: Reply, reports: list[Statement]) -> None:
    """From the last of the asker's reports, which it takes to be true."""
    kind, value = reports[-1].kind, reports[-1].value
    seats = [said.target for said in reports if said.kind == kind and said.target]
    if kind in ("lover", "link", "mason") and reply.me in seats:
        reply.say("named_in_report")
    elif kind == "link" and any(seat in reply.book.deaths for seat in seats):
        days = {reply.book.deaths[seat].day if seat in reply.book.deaths else None for seat in seats}
        reply.say("notes_link_over" if len(days) == 1 else "notes_link_false", seats[0], seats[-1])
    elif kind in PAIRED:
        reply.say(f"notes_{kind}", seats[0], seats[-1])
    elif kind in ("mason", "enchanted"):
        reply.say(f"notes_{kind}", seats=reply.asked.whom_all(seats))
    elif kind == "grave":
        reply.say(f"notes_grave_{value}", seats[-1])
    elif kind == "dream" and seats[-1] in reply.book.dawns.get(reply.book.day, ()):
        reply.say("notes_dream_over", seats[-1])
    elif kind == "inspect":
        reply.say("notes_inspect", seats[-1], role=value)
    else:
        reply.say(f"notes_{kind}", seats[-1])
