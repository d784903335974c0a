"""The true reasons for a stance: the heaviest terms of the speaker's professed beliefs, or a vote joined.

`explain` weighs everything on the record for and against a seat. Each term that pulls the way of the stance
is given its code here, which is a slot of the phrasebook: `other` is a second seat, and `day` the day of the
deed. A term has no code where a player would not say it, such as a vote for a seat of which the speaker has
no opinion. With no term left, the reason is a feeling.

A reason that rests on what somebody pointed out has that `fact` with it. Another seat's bare opinion is a
reason only where no fact weighs, and of reasons that would sound like one only the weightiest is kept.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.beliefs.explain import Ground, explain
from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.persuasion.checking import Finding
from nightcaller.agents.werewolf.persuasion.points import Point, points_in
from nightcaller.agents.werewolf.speech import rare_reasons
from nightcaller.agents.werewolf.speech.circumstances import is_over
from nightcaller.agents.werewolf.speech.citing import CONTESTS, gist
from nightcaller.agents.werewolf.speech.position import Position
from nightcaller.agents.werewolf.speech.pretence import Pretence

WORTH_SAYING = 0.04
"""In log odds."""
BEFORE_HEARSAY = 0.02
"""A fact that weighs this much is still said rather than another seat's opinion."""
FEW_UNEXPLAINED = 3
"""Elimination is a reason only among so few seats."""
_ALL = 1000
_SECOND_HAND = ("friend_accuses", "friend_trusts", "foe_trusts")
_AT_MOST = dict.fromkeys(CONTESTS, 0.2)
"""That two claims clash weighs on both alike. Only a little of it tells one from the other."""
_POINTS = ("argued_against", "argued_for", "defended")
_AT_LEAST = {"checked_wolf": 0.3}
"""A check also excuses its target for hitting back at the reporter, so a slight one may come to nothing."""
_CONTRADICTIONS = ("changed_claim", "changed_check", "too_many_checks", "voted_cleared")
_BEAR_ON_OTHERS = ("claim", "check", "attacked", "died")
"""Only these kinds can be a reason about a seat that they do not name."""
_ACCUSING, _BACKING = ("suspect", "vote"), ("trust", "back")

# By what a seat did to another, and what that other is to the speaker: the code.
_DID_AGAINST = {
    ("exile_vote", "me"): "voted_me",
    ("exile_vote", "friend"): "voted_friend",
    ("sheriff_vote", "foe"): "elected_foe",
    ("accused", "me"): "accused_me",
    ("accused", "friend"): "accused_friend",
    ("backed", "foe"): "backed_foe",
    (WOLF, "me"): "called_me_wolf",
    (WOLF, "friend"): "checked_friend",
}
_DID_IN_FAVOUR = {
    ("exile_vote", "foe"): "voted_wolf",
    ("accused", "foe"): "agrees",
    ("backed", "me"): "backed_me",
    ("backed", "friend"): "backed_friend",
    (GOOD, "me"): "cleared_me",
}
# By what another did to the seat, and what that other is to the speaker.
_GOT_AGAINST = {
    (WOLF, "friend"): "checked_wolf",
    (WOLF, "neither"): "checked_wolf",
    (GOOD, "foe"): "cleared_by_foe",
    ("badge_accuses", "friend"): "passed_over",
    ("accused", "friend"): "friend_accuses",
    ("backed", "foe"): "foe_trusts",
    ("argued_against", "friend"): "argued_against",
    ("argued_against", "neither"): "argued_against",
}
_GOT_IN_FAVOUR = {
    (GOOD, "friend"): "checked_good",
    (GOOD, "neither"): "checked_good",
    (WOLF, "foe"): "found_by_foe",
    ("badge_clears", "friend"): "heir",
    ("save", "friend"): "saved",
    ("accused", "foe"): "foe_attacked",
    ("backed", "friend"): "friend_trusts",
    ("argued_for", "friend"): "argued_for",
    ("argued_for", "neither"): "argued_for",
}


def ground(code: str, target: int, other: int | None = None, **details: object) -> Reason:
    return Reason(code, {"target": target, **({"other": other} if other else {}), **details})


class Reasoner:
    """A speaker's reasons at one moment. `eye` is what the table can tell then."""

    def __init__(self, position: Position, eye: Beliefs) -> None:
        self._position, self._eye = position, eye
        self._me, self._book = position.seat, position.book

    def reasons(self, target: int, kind: str) -> list[Reason]:
        """For a stance of a kind, the weightiest first. There is always one."""
        hostile = kind in _ACCUSING
        settled = self._settled(target, hostile=hostile)
        if settled:
            return [settled]
        found = self.facts(target, hostile=hostile)
        if kind == "vote":
            if all(map(_is_bare_opinion, found)):
                found += rare_reasons.for_passing_over_seers(self._position, target)
            joins = list(islice(self._joins(target), 1))
            if joins:
                found = [reason for reason in found if not _is_bare_opinion(reason)]
            found = _distinct(found + joins)
        return found or [ground("hunch" if hostile else "good_hunch", target)]

    def facts(self, target: int, *, hostile: bool) -> list[Reason]:
        """The weightiest first, and no two alike."""
        weighed = self._weighed(target, hostile=hostile)
        weighed.sort(key=lambda entry: -min(entry[1], _AT_MOST.get(entry[0].code, math.inf)))
        opinions = [one for one, pull in weighed if one.code in _SECOND_HAND and pull >= WORTH_SAYING]
        reasons = _deeds(weighed, WORTH_SAYING)
        if self._book.signs.growls or any(account.reports for account in self._book.accounts.values()):
            reasons[:0] = rare_reasons.from_reports(self._position, self._wolfish, target, hostile=hostile)
        if hostile:
            reasons += rare_reasons.by_elimination(self._position, target)
        # Between rivals a side has to be taken, however level they stand.
        if self._position.rivals(target, self._book.claim(target)):
            claim = Ground.of(self._book.accounts[target].claims[-1])
            reasons += filter(None, [self._of_claim(claim, target, hostile=hostile)])
        if opinions and not reasons:
            reasons = _deeds(weighed, BEFORE_HEARSAY) or [self._with_its_ground(opinions[0], hostile=hostile)]
        # A contest that is over is old news.
        reasons.sort(key=lambda reason: reason.code in CONTESTS and is_over(reason, self._book))
        return _distinct(reasons)

    def _with_its_ground(self, opinion: Reason, *, hostile: bool) -> Reason:
        """Another seat's opinion, with the fact that it gave, if this speaker reads that the same way."""
        target, holder = opinion.details["target"], opinion.details["other"]
        lines = [said.ref for said in self._book.accounts[holder].said if said.target == target]
        for point in self._true_points(lines[-1], target):
            if point.is_against != hostile or point.other in (holder, self._me):
                continue
            if point.other and self._standing(point.other) != ("foe" if point.supposes_wolf else "friend"):
                continue
            fact = self._as_of_now(point)
            if fact and fact.seat == target and fact.code not in ("backed_by", "accused_by"):
                return ground(opinion.code, target, holder, fact=fact)
        return opinion

    def _true_points(self, line: int | None, subject: int) -> list[Point]:
        remark = self._book.remarks.get(line or 0)
        points = points_in(self._book, remark) if remark else []
        return [point for point in points if point.verdict.is_true and point.subject == subject]

    def _as_of_now(self, point: Point) -> Finding | None:
        """What a point has shown, as it can still be said."""
        fact = point.verdict.finding
        if fact and fact.code == "silent":
            return fact._replace(code="was_silent", day=point.remark.day)
        if fact and fact.code == "uncontested":
            return None if self._position.rivals(fact.seat, self._book.claim(fact.seat)) else fact
        return fact

    def _of_point(self, term: Ground, code: str, target: int) -> Reason | None:
        for point in self._true_points(term.line, target):
            fact = self._as_of_now(point)
            if fact and point.verdict.finding and point.verdict.finding.code == term.value:
                return ground(code, target, None if term.seat == target else term.seat, fact=fact)
        return None

    def _weighed(self, target: int, *, hostile: bool) -> list[tuple[Reason, float]]:
        """With how far each pulls the way of the stance. Terms that are worded alike are summed."""
        coded: dict[Ground, Reason | None] = {}

        def code(term: Ground) -> Reason | None:
            if term not in coded:
                coded[term] = self._coded(term, target, hostile=hostile)
            return coded[term]

        def has_code(term: Ground) -> bool:
            may_bear = target in (term.seat, term.target) or term.kind in _BEAR_ON_OTHERS
            return may_bear and code(term) is not None

        terms = explain(self._beliefs, target, _ALL, only=has_code)
        reasons: dict[tuple[object, ...], Reason] = {}
        pulls: dict[tuple[object, ...], float] = defaultdict(float)
        for term, log_odds in terms:
            if reason := code(term):
                name = (reason.code, *reason.details.values())
                reasons[name] = reason
                pulls[name] += log_odds if hostile else -log_odds
        return [(reasons[name], pull) for name, pull in pulls.items()]

    @cached_property
    def _beliefs(self) -> Beliefs:
        return Pretence(self._position, self._eye)

    @cached_property
    def _wolfish(self) -> dict[int, float]:
        return self._beliefs.wolf_probability()

    def _settled(self, target: int, *, hostile: bool) -> Reason | None:
        if self._position.checks.get(target) == (WOLF if hostile else GOOD):
            return ground("my_check" if hostile else "my_clear", target)
        if self._position.shown_wolf.get(target) is hostile:
            return ground("shown_wolf" if hostile else "shown_good", target)
        return None

    def _standing(self, seat: int) -> str:
        """What a seat is to the speaker. It is neither if its beliefs and its words disagree."""
        if seat == self._me:
            return "me"
        by_chance = self._book.wolf_count / (len(self._book.seats) - 1)
        position, wolfish = self._position, self._wolfish[seat]
        if seat in position.foes:
            return "foe" if wolfish > by_chance else "neither"
        if seat in position.friends:
            return "friend" if wolfish < 0.5 else "neither"
        if wolfish > by_chance + 0.1:
            return "foe"
        return "friend" if wolfish < by_chance - 0.02 else "neither"

    def _coded(self, term: Ground, target: int, *, hostile: bool) -> Reason | None:
        if term.kind == "claim":
            return self._of_claim(term, target, hostile=hostile)
        if term.kind in ("attacked", "died"):
            return self._of_death(term, target, hostile=hostile)
        if term.kind in ("false_ground", "retracted"):
            return ground(term.kind, target) if hostile and term.seat == target else None
        if term.kind == "defended":
            return self._of_point(term, term.kind, target) if not hostile and term.seat == target else None
        if self._is_circular(term):
            return None
        if term.seat == target:
            return self._of_own_doing(term, hostile=hostile)
        if term.target == target:
            codes = _GOT_AGAINST if hostile else _GOT_IN_FAVOUR
            standing = self._standing(term.seat)
            if term.kind == "check" and standing != "friend":
                # A doubtful seer's result counts for something, until the speaker has sided against him.
                standing = "foe" if term.seat in self._position.foes else "neither"
            code = codes.get((_deed(term), standing))
            if code in _POINTS:
                return self._of_point(term, code, target)
            if code in _SECOND_HAND and term.seat in self._book.checks(target):
                # Whoever has been given a result sides by it, so that is the reporter's own word again.
                return None
            return ground(code, target, term.seat) if code else None
        if hostile and _deed(term) == GOOD and target in self._last_unvouched:
            return ground("unvouched", target)
        return None

    def _is_circular(self, term: Ground) -> bool:
        """A claimant cannot but go for his rivals and act on his results, so that says nothing for him."""
        if not (term.seat and term.target) or term.kind in _CONTRADICTIONS:
            return False
        if term.kind != "check" and term.target in self._book.accounts[term.seat].checks:
            return True
        role = self._book.claim(term.seat)
        return role == self._book.claim(term.target) and term.target in self._position.rivals(term.seat, role)

    @cached_property
    def _last_unvouched(self) -> list[int]:
        """The seats with no result and no power to their name, once they are the exception."""
        book, vouched = self._book, set(self._position.checks)
        for seat, account in book.accounts.items():
            vouched.update(account.checks)
            if account.role in book.cast.powers:
                vouched.add(seat)
        others = [seat for seat in book.living if seat != self._me]
        left = [seat for seat in others if seat not in vouched]
        return left if len(left) <= min(FEW_UNEXPLAINED, len(others) / 2) else []

    def _of_own_doing(self, term: Ground, *, hostile: bool) -> Reason | None:
        seat, other, deed = term.seat, term.target, _deed(term)
        if term.kind in _CONTRADICTIONS:
            return ground(term.kind, seat, other, day=term.day) if hostile else None
        if other is None or other == seat:
            return None
        if term.kind == "idle_vote":
            # Against a seat that the speaker suspects too, it is nothing to hold against the voter.
            is_odd = hostile and other != self._me and self._standing(other) != "foe"
            return ground("voted_apart", seat, other, day=term.day) if is_odd else None
        shown_wolf = self._position.shown_wolf.get(other)
        if term.kind == "check" and shown_wolf is not None:
            is_right = shown_wolf == (deed == WOLF)
            if is_right == hostile:
                return None
            return ground("check_proved" if is_right else "wrong_check", seat, other)
        code = (_DID_AGAINST if hostile else _DID_IN_FAVOUR).get((deed, self._standing(other)))
        if code == "voted_friend" and shown_wolf is False:
            code = "voted_good"
        if code is None:
            return None
        return ground(code, seat, other, day=term.day) if deed == "exile_vote" else ground(code, seat, other)

    def _of_claim(self, term: Ground, target: int, *, hostile: bool) -> Reason | None:
        book, role = self._book, term.value
        if role is None or role != book.claim(target):
            return None
        if role not in book.cast.powers:
            return ground("claimed_wolf", target) if hostile and term.seat == target else None
        if role == self._position.role and book.roles[role] == 1:
            return ground("rival_claim", target, role=role) if hostile else None
        rivals = self._position.rivals(target, role)
        if not rivals:
            is_alone = book.claimants(role) == [target] and role != self._position.role
            return ground("uncontested", target, role=role) if is_alone and not hostile else None
        rival = min(rivals, key=self._wolfish.__getitem__)
        if rival in (self._position.foes if hostile else self._position.friends):
            return None
        return ground("counterclaim_of" if hostile else "better_story", target, rival, role=role)

    def _of_death(self, term: Ground, target: int, *, hostile: bool) -> Reason | None:
        role = self._book.claim(target)
        if term.seat == target and not hostile:
            return ground("died_at_night", target)
        if hostile and term.seat in self._position.rivals(target, role) and target in self._book.living:
            return ground("rival_died", target, term.seat, role=role)
        return None

    def _joins(self, target: int) -> Iterator[Reason]:
        """To join a vote is a reason only where that vote is ahead."""
        calls = {
            caller: called for caller, called in self._book.calls().items() if caller in self._book.living
        }
        votes = Counter(seat for caller, called in calls.items() if caller != self._me for seat in called)
        if any(count >= votes[target] for seat, count in votes.items() if seat != target):
            return
        for caller, called in calls.items():
            if caller == self._me and target in called:
                return
            if target in called and caller not in self._position.foes:
                yield ground("crowd", target, caller)


def _deeds(weighed: list[tuple[Reason, float]], least: float) -> list[Reason]:
    return [
        reason
        for reason, pull in weighed
        if reason.code not in _SECOND_HAND and pull >= _AT_LEAST.get(reason.code, least)
    ]


def _is_bare_opinion(reason: Reason) -> bool:
    return reason.code in _SECOND_HAND and "fact" not in reason.details


def _distinct(reasons: list[Reason]) -> list[Reason]:
    kept: list[Reason] = []
    for reason in reasons:
        if not any(reason.code == other.code or gist(reason) == gist(other) for other in kept):
            kept.append(reason)
    return kept


def _deed(term: Ground) -> str:
    """What was done: for a check, its result."""
    if term.kind in _ACCUSING:
        return "accused"
    if term.kind in _BACKING:
        return "backed"
    return (term.value or WOLF) if term.kind == "check" else term.kind
