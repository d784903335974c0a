"""The points that people make only in Undercover: "can you eat yours?", "you copied me", "am I the odd one?".

They are known by their words, in each language's `undercover/points.yaml`. A point becomes the topic of the
line's act.
"""

from dataclasses import replace

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.undercover.understanding.heard import Heard, Understood

# The points, by whom they are about. Each has the kind of act that decides who answers it.
_OF_THE_SPEAKER = {
    **dict.fromkeys(("am_i_odd", "was_i_plain", "poor_clue", "stakes_self"), "suppose"),
    **dict.fromkeys(("my_clue", "same_word"), "ask_read"),
    **dict.fromkeys(("explains", "civilian"), "defend_self"),
}
_OF_THE_GAME = {
    **dict.fromkeys(("other_word", "tips", "rounds", "lying", "abstains", "wait", "ready"), "ask_rule"),
    **dict.fromkeys(("unknown_word", "second_clue", "help"), "ask_rule"),
    **dict.fromkeys(("all_alike", "stuck"), "argue"),
    **dict.fromkeys(("wolves", "clues"), "ask_fact"),
    "flattery": "praise",
}
_OF_ONE_WHO_IS_OUT = {"their_word": "ask_rule", "regret": "argue"}
_OF_OTHERS = {
    "either": "ask_read",
    "overlooked": "ask_read",
    "ally": "vouch",
    "who_began": "ask_fact",
    "tally": "ask_fact",
    "follows": "agree",
    "followers": "pushback",
    "whats_wrong": "ask_proof",
}
_TO_A_GIVER = {"guess": "ask_role", "meaning": "ask_clue", "more": "ask_clue", "probe": "ask_clue"}
_DISPUTES = {"groundless": "pushback", "evidence": "ask_proof", "denies": "deny"}
CHARGES = ("too_plain", "copied", "vague", "late", "quiet", "hasty", "bloc", "record", "uneven", "misfit")

_SOUND_LIKE_CALLS = ("followers", "follows", "who_began", "tally", "hear_them")
_OF_ANOTHERS_CHARGE = ("why_vote", "why_suspect", "why_trust", "pushback", "ask_proof", "deny")


def by_point(heard: Heard) -> Understood | None:
    for point in heard.points():
        found = _charge(point, heard) if point in CHARGES else _remark(point, heard)
        if found:
            return found
    return None


def _remark(point: str, heard: Heard) -> Understood | None:
    """None if the line lacks the seat that the point needs, or calls a vote, which matters more."""
    if point not in _SOUND_LIKE_CALLS and any(said.kind == "vote" for said in heard.statements):
        return None
    reading = _reading_of(point, heard)
    if reading is None:
        return None
    if point == "ally":
        return (Statement("trust", reading.acts[0].about[0]),), reading
    # "I'm a civilian, it's 3" still accuses 3.
    accuses = any(said.kind == "suspect" for said in heard.statements)
    if accuses and point in ("civilian", "explains", "stakes_self"):
        return None
    return (), reading


def _reading_of(point: str, heard: Heard) -> Reading | None:
    others = tuple(seat for seat in heard.named if seat not in heard.called)
    if point in _OF_THE_SPEAKER:
        # In "is it 3 or me?" it is not for 3 to judge.
        kind = "ask_read" if others else _OF_THE_SPEAKER[point]
        return heard.meaning(kind, point, (heard.line.seat, *others), heard.called)
    if point in _OF_THE_GAME:
        return None if others else heard.meaning(_OF_THE_GAME[point], point, (), heard.called)
    if point in _OF_ONE_WHO_IS_OUT:
        gone = [seat for seat in heard.named or reversed(heard.book.out) if seat in heard.book.out]
        return heard.meaning(_OF_ONE_WHO_IS_OUT[point], point, (gone[0],), ()) if gone else None
    if point in _OF_OTHERS:
        return _of_others(point, heard)
    if point == "rally":
        own = heard.book.accusations().get(heard.line.seat)
        if own is None or own.target is None:
            return None
        return heard.meaning("request_vote", None, (own.target,), heard.called)
    if point in _DISPUTES:
        to = heard.called or heard.reading.to or ((heard.partner,) if heard.partner else ())
        return heard.meaning(_DISPUTES[point], None, others, to) if to else None
    if point == "concedes":
        return heard.meaning("agree", point, (), (heard.partner,)) if heard.partner and not others else None
    if point == "hear_them":
        return heard.meaning("ask_clue", "more", (), heard.named[-1:]) if heard.named else None
    if point == "who_said":
        return heard.meaning("ask_fact", point, heard.quoted[:1], ()) if heard.quoted else None
    return _to_a_giver(point, heard)


def _of_others(point: str, heard: Heard) -> Reading | None:
    about = heard.named or heard.quoted
    to: tuple[int, ...] = ()
    if len(about) > (2 if point == "either" else 1):
        about, to = about[1:], about[:1]
    if not about:
        return None
    calls = heard.book.accusations()
    if point == "followers":
        led = calls.get(about[0])
        if led is None or led.target is None:
            return None
        callers = [seat for seat, said in calls.items() if said.target == led.target]
        joined = [seat for seat in callers if seat not in (about[0], heard.line.seat)]
        return heard.meaning("pushback", None, (led.target,), to or tuple(joined[-1:]))
    if point == "follows":
        return heard.meaning("agree", None, about, about)
    if point == "whats_wrong":
        accusers = [seat for seat, said in calls.items() if said.target == about[0]]
        return heard.meaning("ask_proof", None, about, to or tuple(accusers[:1]))
    return heard.meaning(_OF_OTHERS[point], point, about, to)


def _to_a_giver(point: str, heard: Heard) -> Reading | None:
    giver = (*heard.named, *heard.quoted, *heard.reading.to)[:1]
    if point == "praise":
        return heard.meaning("praise", point, giver, giver) if giver else None
    if point == "meaning" and not (heard.quoted or heard.has("clue")):
        return None
    # In "3, what did 4 mean?" the one who is asked is not the giver.
    is_second_hand = heard.named and heard.quoted and heard.named[0] not in heard.quoted
    # "3, can you eat yours?" only happens to share a word with somebody's clue.
    if len(heard.named) > 1 or (is_second_hand and point != "probe"):
        return None
    return heard.meaning(_TO_A_GIVER[point], point, (), giver)


def _charge(point: str, heard: Heard) -> Understood | None:
    reading = heard.reading
    is_dispute = reading.sure and any(act.kind in _OF_ANOTHERS_CHARGE for act in reading.acts)
    is_second_hand = is_dispute and bool(heard.called or not heard.quoted)
    accused = _accused(point, heard)
    if is_second_hand or heard.has("no_charge") or accused is None or accused in heard.book.out:
        return None
    # "3 and 4 always vote together" calls no vote.
    calls = tuple(said for said in heard.statements if said.kind == "vote" and point != "bloc")
    if any(call.target != accused for call in calls):
        return None
    is_guessed = (heard.named or heard.quoted) and not set(reading.to) <= set(heard.named)
    act = Act("vote" if calls else "accuse", (accused,), point)
    reading = replace(reading, to=() if is_guessed else reading.to, acts=(act,), sure=True)
    # To say that a clue gave the word away is to tease its giver, and a question accuses nobody yet.
    suspicion = Statement("suspect", accused)
    is_meant = point == "misfit" or (point != "too_plain" and suspicion in heard.statements)
    return calls or ((suspicion,) if is_meant else ()), reading


def _accused(point: str, heard: Heard) -> int | None:
    named = heard.named
    if len(named) > 1:
        # "3, isn't 4 vague?" accuses the second; "3 copied 4" and "3, you copied 4" the first.
        is_second = named[0] in heard.reading.to and point not in ("copied", "record", "hasty", "bloc")
        return named[1] if is_second else named[0]
    if heard.quoted and not (point == "copied" and named):
        return heard.quoted[0]
    return next(iter((*named, *heard.reading.to)), None)
