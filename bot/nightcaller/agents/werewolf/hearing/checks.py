"""The speaker's own checks, and the checks that they plan."""

from bisect import bisect_left
from collections.abc import Iterator

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.grammar import Match
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech

# How far from "I checked 3" its result may stand, in characters.
_REACH = {"en": 70, "zh": 30}
# In a line this short, what a seer says flatly of a seat is a result; in a speech it is a deduction.
_CHAT_LINE = {"en": 90, "zh": 36}


def hear_checks(speech: Speech, claim: Heard | None) -> tuple[list[Heard], int | None]:
    """The checks reported, and the place where the speaker first says that they checked anyone."""
    claimed = claim[1].value if claim else None
    is_seer = claimed == marks.role_that_can("check")
    if claimed and not is_seer:
        return [], None
    acts = speech.find("checks.act", speech.asserted) + speech.find("checks.bare_act", speech.firsthand)
    reports = speech.find("checks.report", speech.asserted)
    script = speech.languages[-1]
    is_chat = len(speech.whole) <= _CHAT_LINE[script]
    for match in speech.find("checks.bare_report", speech.firsthand):
        # Deep in a speech, "3号是金水" mostly repeats what a seer has said.
        if is_seer or acts or is_chat or match.start() == 1:
            reports.append(match)
    if not (is_seer or acts or reports):
        return [], None

    checks: dict[int, Heard] = {}

    def note(place: int, seat: int, verdict: Match) -> None:
        value = "good" if verdict.groupdict().get("good") else "werewolf"
        checks.setdefault(seat, (place, Statement("check", seat, value)))

    for match in reports:
        for seat in marks.seats_in(match["who"]):
            note(match.start("who"), seat, match)
    results = speech.find("checks.result", speech.asserted)
    bare_results = speech.find("checks.bare_result", speech.asserted) if acts else []
    for act in acts:
        for seat in marks.seats_in(act["who"]):
            if verdict := _result_of(seat, act, results, bare_results, _REACH[script]):
                note(act.start("who"), seat, verdict)
    if is_chat or not checks:
        anchors = [match.end() for match in acts + reports] + ([claim[0]] if claim else [])
        for match in results:
            if is_chat or 0 <= match.start() - min(anchors) <= _REACH[script] // 3:
                for seat in marks.seats_in(match["who"]) if _is_result(match, bool(checks), speech) else ():
                    note(match.start(), seat, match)
    own = [match.start() for match in speech.find("checks.act", speech.asserted)] if acts else []
    own += [place for place, _ in checks.values()]
    return list(checks.values()), min(own, default=None)


def _is_result(match: Match, has_checks: bool, speech: Speech) -> bool:
    """Once a check is reported, only a verdict listed like one is another: "3 good, 5 wolf"."""
    return not has_checks or not speech.find(
        "checks.deduction", speech.whole[max(0, match.start() - 8) : match.end()]
    )


def _result_of(seat: int, act: Match, results: list[Match], bare: list[Match], reach: int) -> Match | None:
    """The verdict nearest to a check: after it if there is one, else before it."""
    place = act.start("who")
    named = [m for m in _near(results, place, reach) if seat in marks.seats_in(m["who"])]
    of_others = {m.end() for m in _near(results, place, reach) if m not in named}
    unnamed = [m for m in _near(bare, place, reach) if m.end() not in of_others or m.start() <= act.end()]
    after = [m for m in named + unnamed if m.end() > act.end("who")]
    return min(after, key=Match.end) if after else max(named or unnamed, key=Match.end, default=None)


def _near(matches: list[Match], place: int, reach: int) -> list[Match]:
    low, high = (bisect_left(matches, edge, key=Match.start) for edge in (place - reach, place + reach))
    return matches[low:high]


def hear_badge_plan(speech: Speech) -> Iterator[Heard]:
    for match in speech.find("checks.badge", speech.asserted):
        for seat in marks.seats_in(match["who"]):
            yield match.start(), Statement("badge", seat)
