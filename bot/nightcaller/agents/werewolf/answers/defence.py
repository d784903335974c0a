"""An accused seat answers the charge that was made: it owns a true ground, and refutes a false one."""

from nightcaller.agents.werewolf.answers import nights, reads
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT, Stand
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.persuasion.checking import Finding
from nightcaller.agents.werewolf.persuasion.points import Point
from nightcaller.agents.werewolf.speech import arguments

_STANDS = {
    "voted": ("ballot",),
    "called": ("vote",),
    "accused": ("suspect", "vote", "check"),
    "turned_on": ("suspect", "vote", "check"),
    "backed": ("trust", "back", "check"),
    "elected": ("elected",),
    "broke_call": ("ballot",),
    "switched": ("vote",),
    "voted_with": ("ballot",),
    "called_with": ("vote",),
}
"""For each finding about a choice of its own, the kinds of stand in which it made that choice."""


def defend(heard: Heard) -> None:
    reply = heard.reply
    point = heard.truth(reply.me)
    is_refuted = heard.call_out()
    if point and not heard.is_discredited:
        _own(heard, point)
    elif is_refuted and not heard.is_discredited:
        reply.say("so_not_me")
    elif not is_refuted:
        _deny(heard)
    nights.tell(reply, heard.mind.news(asked=False))
    heard.tell_new_vote()


def ask_defence(reply: Reply) -> None:
    """If the question comes with a charge, that is what it answers."""
    heard = Heard(reply)
    charges = [point for point in heard.points if point.verdict.is_true and point.ground.seat == reply.me]
    if charges and charges[0].ground.kind != "found_by":
        _own(heard, charges[0])
    else:
        nights.ask_defence(reply)


def _own(heard: Heard, point: Point) -> None:
    finding = point.verdict.finding
    assert finding
    reply, fact = heard.reply, heard.fact(finding)
    if finding.seat != reply.me:
        reply.say("not_my_doing", fact=fact)
        return
    if point.is_repeat:
        reply.say("owned_already", fact=fact)
    else:
        reply.say("owns_nearly" if point.is_loose else "owns_it", fact=fact)
    stand = _stand_behind(heard, finding)
    if stand:
        slot = "own_reason_for" if finding.code.endswith("_with") or finding.third else "own_reason"
        reply.say(slot, stand.target, why=reply.because_then(stand))
    elif finding.code in ("quiet", "silent"):
        reply.say("excuse_quiet")
        reads.ask_suspects(reply)
    elif f"excuse_{finding.code}" in reply.asked.phrases.slots:
        reply.say(f"excuse_{finding.code}", other=finding.other)
    else:
        reply.say("proves_nothing")


def _stand_behind(heard: Heard, finding: Finding) -> Stand | None:
    target = None if finding.code == "voted_with" else finding.third or finding.other
    for stand in heard.mind.stands(target):
        if stand.kind in _STANDS.get(finding.code, ()) and stand.day == finding.day:
            return stand
    return None


def _deny(heard: Heard) -> None:
    reply, mind = heard.reply, heard.mind
    if heard.is_nonsense():
        reply.say("mocks_charge")
        return
    reply.say("denies")
    if any(point.verdict.finding and point.subject == reply.me for point in heard.points):
        heard.leave_unsettled()
    if theme := heard.theme():
        reply.say(f"theme_{theme}")
    defence = next(iter(arguments.in_defence(mind.position())), None)
    if defence:
        reply.say("remember_that", why=reply.clause(defence))
    elif reply.asker in mind.others and mind.read(reply.asker) == SUSPECT:
        heard.tell_suspicion("turns_it_back", reply.asker)
    elif not theme:
        reply.say("asks_for_ground")
