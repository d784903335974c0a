"""Company for a human who is out, in either game.

The dead may know what the table knows, and no more. So a seat in their room is handed the public view and
the room's own lines, and never its brain: its opinions are those that it gave at the table. Nothing here
can depend on a role or a word, neither what is said nor whether it is.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from nightcaller.agents.names import mentioned
from nightcaller.agents.records import DEAD, TABLE, Heard, Spoke, Understood
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.answers.cues import cued
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.engine import EVERYONE, Event, View
from nightcaller.engine.facts import Departed, NoExile, Out, Runoff, Tally
from nightcaller_data.role_texts import spoken_forms

REMARK = "remark"
"""An act that no line has. A seat is handed it to say something unasked, and its topic says about what."""
REMARKS_A_DAY = 3
"""Beside the welcome, which every human gets."""

_OWN_SECRETS = ("ask_role", "ask_wolf")
_SECRETS = ("ask_report", "why_night", "ask_clue", "ask_plan", "ask_attack", "ask_holder")
_REASONS = (
    *("why", "why_vote", "why_suspect", "why_trust", "challenge", "ask_defence", "ask_convince"),
    *("pushback", "ask_proof"),
)
_ABOUT_A_SEAT = ("ask_read", "accuse", "vouch", "vote", "argue", "suppose")
_AGAINST, _FOR = ("vote", "suspect"), ("trust", "back")
_SLOTS = {
    **dict.fromkeys(("greet", "presence"), "dead_greet"),
    **dict.fromkeys(("insult", "defend_self"), "dead_sympathy"),
    **dict.fromkeys(("claim", "retract"), "dead_told_role"),
    **dict.fromkeys(("request_vote", "request_spare", "request_night", "request_lead"), "dead_powerless"),
    **dict.fromkeys(("deal", "threat", "hurry"), "dead_powerless"),
}


class Remark(NamedTuple):
    seat: int
    cue: Utterance
    """What the seat is to answer."""


def remark_due(view: View, ai: Sequence[int], humans: Collection[int]) -> Remark | None:
    """`ai` and `humans` are in the room. `view` is that of one of them, the longer there the better."""
    news: tuple[int | None, Act] | None = None
    made: Counter[int] = Counter()
    has_host = False
    for event in view.events:
        match event.fact:
            case Spoke(room=room) if room == DEAD:
                news = None
            case Understood(ref=None, seat=seat, answers=False) if seat in ai and _is_remark(event):
                made[event.round] += 1
            case Departed(seat=seat) if seat in ai and not has_host:
                has_host = True
                news = seat, Act(REMARK, topic="arrival")
            case Departed(seat=seat) if seat in humans and has_host:
                news = None, Act(REMARK, (seat,), "welcome")
            case _ if event.audience == EVERYONE and (news is None or news[1].topic != "welcome"):
                news = _worth_a_word(event, ai) or news
    day = view.events[-1].round
    if news is None or (news[1].topic != "welcome" and made[day] >= REMARKS_A_DAY):
        return None
    speaker, act = news
    listener = act.about[0] if act.topic == "welcome" else min(humans)
    cue = Utterance(0, listener, day, DEAD, "", len(view.events), reading=Reading(acts=(act,)))
    return Remark(speaker or ai[made.total() % len(ai)], cue)


def _is_remark(event: Event) -> bool:
    return any(act.kind == REMARK for act in Reading.from_data(event.data["reading"]).acts)


def _worth_a_word(event: Event, ai: Sequence[int]) -> tuple[int | None, Act] | None:
    """What to remark on, and who does if it is not just anybody."""
    match event.fact:
        case Departed(seat=seat) if seat in ai:
            return seat, Act(REMARK, topic="arrival")
        case NoExile():
            return None, Act(REMARK, topic="no_exile")
        case Runoff(seats=seats):
            return None, Act(REMARK, tuple(seats), "tie")
        case Heard(seat=seat, statements=statements) if seat not in ai:
            for said in (Statement(*data) for data in statements):
                if said.kind == "claim":
                    return None, Act(REMARK, (seat,), "claim", said.value)
    return None


def dead_answer(act: Act, asked: Asked) -> str | None:
    if act.kind == REMARK:
        return _remark(act, asked)
    topic = "winner" if act.kind == "ask_chances" else cued("dead_room", asked)
    # "Why did you vote me?" has the words of "why am I out?".
    is_personal = topic == "my_exit" and act.kind in _REASONS and _is_asked_by_name(asked)
    if topic and not is_personal and act not in asked.line.reading.acts[1:]:
        return _as_onlooker(topic, asked)
    if act.kind == "ask_report" and (reports := _reports(asked)):
        return reports
    if act.kind in (*_OWN_SECRETS, "ask_read") and set(act.about) - {asked.seat}:
        return _on_seat(act.about[0], asked)
    if act.kind in _OWN_SECRETS or (act.kind in _ABOUT_A_SEAT and act.about == (asked.seat,)):
        return _on_itself(asked)
    if act.kind in _SECRETS:
        return asked.say("dead_secret")
    if act.kind in _REASONS:
        return _why(act, asked)
    if act.kind in _ABOUT_A_SEAT and act.about:
        return _on_seat(act.about[0], asked)
    if act.kind in ("ask_suspects", "ask_vote", "ask_read"):
        return _named(_AGAINST, "dead_suspects", asked)
    if act.kind in ("ask_trusted", "ask_seer"):
        return _named(("back",) if act.kind == "ask_seer" else _FOR, "dead_trusts", asked)
    return asked.say(_SLOTS[act.kind]) if act.kind in _SLOTS else None


def _is_asked_by_name(asked: Asked) -> bool:
    return asked.seat in mentioned(asked.line.text, asked.company.names)


def _remark(act: Act, asked: Asked) -> str:
    if act.topic == "arrival":
        was_exiled = _exit(asked.seat, asked).cause == "exile"
        return asked.say("dead_arrival_exiled" if was_exiled else "dead_arrival")
    if act.topic == "claim" and act.role:
        role = spoken_forms(asked.company.language, act.role)[0]
        return asked.say("dead_claim", t=asked.name(act.about[0]), role=role)
    if act.topic == "tie":
        return asked.say("dead_tie", seats=asked.whom_all(act.about))
    return asked.say(f"dead_{act.topic}")


def _as_onlooker(topic: str, asked: Asked) -> str:
    """What the dead ask each other, and the living never do."""
    if topic == "my_exit":
        return _on_exit(asked.asker, "dead_you", asked)
    if topic == "your_exit":
        return _on_exit(asked.seat, "dead_i", asked)
    if topic == "next_out":
        return _where_votes_stand(asked) or asked.say("dead_no_calls")
    if topic == "winner":
        left = asked.say("dead_still_open", count=len(asked.conversation.living))
        return asked.sentences(left, _where_votes_stand(asked), asked.say("dead_your_bet"))
    return asked.say(f"dead_{topic}")


def _on_exit(seat: int, slot: str, asked: Asked) -> str:
    voters: list[int] = []
    for event in asked.public.events:
        if isinstance(event.fact, Tally):
            voters = [voter for voter, target in event.fact.ballots if target == seat]
        elif isinstance(event.fact, Out) and event.fact.seat == seat:
            break
    if voters and _exit(seat, asked).cause == "exile":
        return asked.say(f"{slot}_got_votes", seats=asked.whom_all(voters))
    return asked.say(f"{slot}_fell")


def _where_votes_stand(asked: Asked) -> str | None:
    talk = asked.conversation
    calls = {}
    for line in talk.in_room(TABLE):
        for said in line.statements:
            if said.kind == "vote" and line.day == talk.day and line.seat in talk.living:
                calls[line.seat] = said.target
    is_decided = any(day == talk.day and out.cause == "exile" for day, out in asked.told(Out))
    votes = Counter(seat for seat in calls.values() if seat and seat in talk.living)
    if is_decided or not votes:
        return None
    leaders = [seat for seat, count in votes.items() if count == max(votes.values())]
    return asked.say("dead_leaning", seats=asked.whom_all(leaders))


def _reports(asked: Asked) -> str | None:
    """The results that it gave at the table, true or not."""
    results = {said.target: said.value for said in _said(asked) if said.kind == "check" and said.target}
    told = [asked.word(f"dead_reported_{result}", t=asked.whom(seat)) for seat, result in results.items()]
    return asked.say("dead_reported", results=asked.listed(told)) if told else None


def _exit(seat: int, asked: Asked) -> Out:
    return next((out for _, out in asked.told(Out) if out.seat == seat), Out(seat))


def _said(asked: Asked) -> list[Statement]:
    lines = asked.conversation.in_room(TABLE)
    return [said for line in lines if line.seat == asked.seat for said in line.statements]


def _stances(asked: Asked) -> dict[int, str]:
    """By seat, the last stance that this one took at the table, the latest last."""
    stances: dict[int, str] = {}
    for said in _said(asked):
        if said.target and said.kind in (*_AGAINST, *_FOR):
            stances.pop(said.target, None)
            stances[said.target] = said.kind
    return stances


def _on_itself(asked: Asked) -> str:
    out = _exit(asked.seat, asked)
    if out.role or out.side:
        return asked.say("dead_was_shown")
    claims = [said.value for said in _said(asked) if said.kind == "claim" and said.value]
    if claims:
        return asked.say("dead_claimed", role=spoken_forms(asked.company.language, claims[-1])[0])
    return asked.say("dead_own_secret")


def _on_seat(seat: int, asked: Asked) -> str:
    stance = _stances(asked).get(seat)
    if stance is None:
        return asked.say("dead_no_stance", t=asked.whom(seat))
    return asked.say("dead_was_against" if stance in _AGAINST else "dead_was_for", t=asked.whom(seat))


def _named(kinds: Collection[str], slot: str, asked: Asked) -> str:
    seats = [seat for seat, stance in _stances(asked).items() if stance in kinds]
    living = [seat for seat in seats if seat in asked.conversation.living]
    if not seats:
        return asked.say("dead_no_opinion")
    return asked.say(slot, seats=asked.whom_all((living or seats)[-2:]))


def _why(act: Act, asked: Asked) -> str:
    """It gives again what it said in the open. Its true reasons could tell its side."""
    seat = act.about[0] if act.about else asked.asker
    stance = _stances(asked).get(seat)
    if stance is None:
        return asked.say("dead_reasons_wait")
    return asked.say("dead_why_against" if stance in _AGAINST else "dead_why_for", t=asked.whom(seat))
