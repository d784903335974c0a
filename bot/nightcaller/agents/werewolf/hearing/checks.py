"""The speaker's own checks, and the checks that they plan."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.grammar import Match, cue
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech

# How far from "I checked 3" its result may stand, in characters.
_REACH, _DENSE_REACH = 70, 30
_NEXT_CLAUSE = 10
_OF_ALL = re.compile(cue("of_all"))


def hear_checks(speech: Speech, claim: Heard | None) -> list[Heard]:
    """The checks reported. A speaker who claims another role has none."""
    is_seer = claim is not None and marks.can(claim[1].value, "check")
    if claim and not is_seer:
        return []
    # Deep in a speech, a clause without "I" mostly retells what a seer has said.
    opening = speech.firsthand if is_seer else speech.firsthand[: speech.chat_length]
    acts = speech.find("checks.act", speech.unconditional) + speech.find("checks.bare_act", opening)
    reports = speech.find("checks.report", speech.asserted) + [
        match
        for match in speech.find("checks.bare_report", speech.firsthand)
        if is_seer or acts or speech.is_chat or match.start() == 1
    ]
    mentions = speech.find("checks.mention", speech.firsthand) if speech.is_chat else []
    if not (is_seer or acts or reports or mentions):
        return []

    results = speech.find("checks.result", speech.asserted)
    found = [_check(match.start("who"), seat, match) for match in reports for seat in _seats(match)]
    found += _results_of_acts(speech, acts, results)
    if speech.is_chat:
        found += _listed_results(speech, results, argued_too=not found)
        if not found and (acts or mentions or _tells_of_night(speech)):
            found += _loose_results(speech)
    elif not found:
        anchor = min([match.end() for match in acts] + ([claim[0]] if claim else []))
        found += _listed_results(
            speech, [m for m in results if 0 <= m.start() - anchor <= _NEXT_CLAUSE], False
        )
        found += _announced_results(speech, results)
    first: dict[int | None, Heard] = {}
    for check in found:
        first.setdefault(check[1].target, check)
    return list(first.values())


def hear_checking(speech: Speech) -> list[int]:
    """The places where the speaker says that they checked a seat, with or without a result."""
    rules = ("checks.act", "checks.opening_act")
    return [match.start() for rule in rules for match in speech.find(rule, speech.unconditional)]


def _tells_of_night(speech: Speech) -> bool:
    """A badge plan speaks of checks too, but of none that has a result yet."""
    is_plan = speech.find("checks.badge", speech.asserted)
    return not is_plan and bool(speech.find("checks.night_told", speech.firsthand))


def _seats(match: Match) -> list[int]:
    return marks.seats_in(match["who"])


def _check(place: int, seat: int, verdict: Match) -> Heard:
    return place, Statement("check", seat, "good" if verdict.groupdict().get("good") else "werewolf")


def _results_of_acts(speech: Speech, acts: list[Match], results: list[Match]) -> Iterator[Heard]:
    bare = speech.find("checks.bare_result", speech.asserted) if acts else []
    reach = _DENSE_REACH if speech.is_dense else _REACH
    for act in acts:
        for seat in _seats(act):
            if verdict := _result_of(seat, act, results, bare, reach):
                yield _check(act.start("who"), seat, verdict)


def _listed_results(speech: Speech, results: list[Match], argued_too: bool) -> Iterator[Heard]:
    """What a seer says flatly of a seat: "3 good, 5 wolf"."""
    for match in results:
        lead_in = speech.whole[max(0, match.start() - 8) : match.end()]
        if argued_too or not speech.find("checks.deduction", lead_in):
            yield from (_check(match.start(), seat, match) for seat in _seats(match))


def _announced_results(speech: Speech, results: list[Match]) -> Iterator[Heard]:
    """The rest of a sentence that opens with "my checks are"."""
    for opening in speech.find("checks.listing", speech.unconditional):
        for match in results:
            if match.start() >= opening.end() and "." not in speech.whole[opening.end() : match.start()]:
                yield from (_check(match.start(), seat, match) for seat in _seats(match))


def _loose_results(speech: Speech) -> Iterator[Heard]:
    """One verdict somewhere in a line about a check goes to the seats named nearest to it."""
    verdicts = speech.find("checks.any_result", speech.asserted)
    groups = speech.find("checks.any_seats", speech.asserted)
    if groups and len({bool(verdict["good"]) for verdict in verdicts}) == 1:
        group = min(groups, key=lambda seats: abs(seats.start() - verdicts[0].start()))
        yield from (_check(group.start(), seat, verdicts[0]) for seat in _seats(group))


def _result_of(seat: int, act: Match, results: list[Match], bare: list[Match], reach: int) -> Match | None:
    """The verdict nearest to a check: after it if there is one, else before it."""
    place = act.start("who")
    named = [m for m in _near(results, place, reach) if seat in marks.seats_in(m["who"])]
    of_others = {m.end() for m in _near(results, place, reach) if m not in named and not _OF_ALL.search(m[0])}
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
