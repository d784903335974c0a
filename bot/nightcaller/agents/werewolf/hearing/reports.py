"""The reports that only some boards have: a swap, a grave, an inspection, a lover.

Each kind is listened for only where a role can make it. Its rule `reports.<kind>` has words that are plain
enough to claim that role. `reports.<kind>_after_claim` has those that mean it only from whoever claims it, in
this line or an earlier one.
"""

from collections.abc import Iterator
from functools import lru_cache

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GOOD, OF_ANY_ROLE, PAIRED, SEER, VILLAGER, WOLF
from nightcaller.agents.werewolf.cast import cast_of, is_plain
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.grammar import Match
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech
from nightcaller.games.werewolf.abilities import Enchant, Link

_OF_ONE_SEAT = ("guard", "dream", "hunt", "fire", "mark", "silence", "model")
"""Those that "I picked Jo" may stand for."""
_BROUGHT_BY = {"lover": Link, "enchanted": Enchant}


@lru_cache(maxsize=64)
def kinds_on(board: tuple[str, ...]) -> tuple[str, ...]:
    """The kinds of report that a board's rarer roles bring."""
    rare = marks.rare_roles(board)
    if not rare:
        return ()
    kinds = [kind for role in rare for kind in role.acts if kind != "check"]
    kinds += [kind for kind, ability in _BROUGHT_BY.items() if cast_of(board).has(ability)]
    return tuple(dict.fromkeys(kinds))


def hear_reports(speech: Speech, speaker: int, claim: Heard | None) -> tuple[Heard | None, list[Heard]]:
    """The line's claim, which a report may have implied, and its reports."""
    setting = speech.setting
    heard: list[Heard] = []
    kinds = kinds_on(setting.roles)
    if claim and "inspect" in kinds:
        # In "I inspected 3, card: guard" the role is that seat's.
        inspections = speech.find("reports.inspect", speech.unconditional)
        if any(match.start() < claim[0] < match.end() for match in inspections):
            claim = None
    for kind in kinds:
        role = claim[1].value if claim else setting.claimed
        if kind in OF_ANY_ROLE:
            heard += _of_any_role(kind, speech, speaker)
            continue
        is_holder = marks.can(role, kind)
        # Nobody changes their claim in passing, but a villager's may have been a cover.
        if role and not is_holder and (claim or not is_plain(role)):
            continue
        reports = [
            (match.start(), statement)
            for match in _matches(kind, speech, is_holder=is_holder)
            for statement in _statements(kind, match, speech, speaker)
        ]
        if kind in PAIRED:
            reports = reports[-2:]
        if reports and not claim:
            claim = reports[0][0], Statement("claim", value=marks.role_that_can(kind, setting))
        heard += reports
    return claim, heard


def _matches(kind: str, speech: Speech, *, is_holder: bool) -> list[Match]:
    matches = speech.find(f"reports.{kind}", speech.unconditional)
    if kind == "guard" and marks.role_that_can("save", speech.setting) not in speech.setting.roles:
        # With no antidote in the game, whoever has saved somebody has guarded them.
        matches += speech.find("nights.save", speech.firsthand)
    if kind == "inspect" and not is_holder and marks.role_that_can("check", speech.setting) == SEER:
        # A side is all that a seer's report names.
        matches = [match for match in matches if marks.role_of(match["what"]) not in (WOLF, VILLAGER)]
    if not is_holder:
        # In "3 claims magician, swapped 4 and 5" the report is 3's.
        return [match for match in matches if speech.firsthand[match.start()] != "_"]
    matches += speech.find(f"reports.{kind}_after_claim", speech.unconditional)
    if kind in _OF_ONE_SEAT and not matches:
        return speech.find("reports.deed_after_claim", speech.firsthand)
    return matches


def _statements(kind: str, match: Match, speech: Speech, speaker: int) -> Iterator[Statement]:
    seats = marks.seats_in(match.groupdict().get("who") or "")
    if kind == "grave":
        exiled = speech.setting.exiled
        for seat in seats or exiled[-1:]:
            if seat in exiled:
                yield Statement(kind, seat, GOOD if match["good"] else WOLF)
    elif kind == "inspect":
        role = marks.role_named(marks.role_of(match["what"]))
        yield Statement("check", seats[0], WOLF if role.wolves else GOOD)
        # "A wolf" names a side, and not a card.
        if role.id != WOLF:
            yield Statement(kind, seats[0], role.id)
    elif kind in PAIRED:
        # Where a pair's pattern has found one seat, the other is "me".
        pair = list(dict.fromkeys([*seats, speaker]))[:2]
        if len(pair) == 2:
            yield from (Statement(kind, seat) for seat in pair)
    else:
        yield from (Statement(kind, seat) for seat in seats)


def _of_any_role(kind: str, speech: Speech, speaker: int) -> Iterator[Heard]:
    for match in speech.find(f"reports.{kind}_self", speech.unconditional):
        yield match.start(), Statement(kind, speaker)
    for match in speech.find(f"reports.{kind}", speech.unconditional):
        yield from ((match.start(), Statement(kind, seat)) for seat in marks.seats_in(match["who"]))
