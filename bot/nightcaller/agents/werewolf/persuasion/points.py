"""The points that have been made: each cited ground, whether it held, and whom it was to tell on."""

from typing import NamedTuple

from nightcaller.agents.talk.reading import Ground
from nightcaller.agents.talk.understanding.kinds import is_question
from nightcaller.agents.werewolf.accounts import GOOD
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion.checking import Verdict, verdict_on
from nightcaller.agents.werewolf.persuasion.record import Record
from nightcaller.agents.werewolf.remarks import Remark

FOES, FRIENDS = "foes", "friends"
BONDS = {
    **dict.fromkeys(("voted", "called", "accused", "turned_on", "found_by", "accused_by"), FOES),
    **dict.fromkeys(("voted_with", "called_with", "backed", "elected", "cleared_by", "backed_by"), FRIENDS),
    "saved": FRIENDS,
}
"""The findings that tell something only by what their other seat is, with what they make of the two."""

_NOT_QUITE = {
    "voted": ("called", "accused"),
    "cleared_by": ("backed_by", "saved"),
    "found_by": ("accused_by",),
    "backed": ("voted_with", "called_with"),
    "accuser_died": ("accused_by",),
}
_DAMNING = ("found_by", "abstained", "quiet", "changed_vote", "changed_claim", "claimed_late", "accuser_died")
_CLEARING = ("uncontested", "claimed_first", "saved")
_AGAINST = ("accuse", "vote", "request_vote")
_IN_FAVOUR = ("vouch", "request_spare")
_REASONING = ("argue", "challenge", "accuse", "disagree", "ask_defence")


class Point(NamedTuple):
    remark: Remark
    ground: Ground
    verdict: Verdict
    subject: int | None
    """Whom it is meant to tell on. None if it was only mentioned, as in a question."""
    is_against: bool
    is_repeat: bool = False
    """Whether anyone has cited the same truth to the same end, or this speaker the same falsehood."""

    @property
    def speaker(self) -> int:
        return self.remark.seat

    @property
    def other(self) -> int | None:
        """The seat of the finding that is not the subject."""
        finding = self.verdict.finding
        if finding is None:
            return None
        return finding.other if finding.seat == self.subject else finding.seat

    @property
    def is_loose(self) -> bool:
        """Whether it is right in substance only, as "voted for" is of a seat that called for the vote."""
        finding = self.verdict.finding
        return finding is not None and finding.code in _NOT_QUITE.get(self.ground.kind, ())

    @property
    def is_blamed(self) -> bool:
        """Whether it is false in a way that is held against its speaker."""
        if self.verdict.is_true is not False or self.verdict.is_slip:
            return False
        # A question's premise is easily misread, and its maker is only asking.
        is_asking = any(is_question(act.kind) for act in self.remark.reading.acts)
        return self.remark.reading.sure and self.subject is not None and not is_asking

    @property
    def supposes_wolf(self) -> bool | None:
        """What `other` must be for the point to tell: a vote for a wolf clears, and any other damns."""
        bond = BONDS.get(self.verdict.finding.code) if self.verdict.finding else None
        if bond is None:
            return None
        return (bond == FRIENDS) == self.is_against


def points_of(book: Notebook, memo: Memo) -> list[Point]:
    """All that people have made, in the order of the lines."""
    points, made = [], set()
    for remark in book.citing:
        for point in memo.get(("points", remark.ref), (remark, book.amendments), points_in, book, remark):
            gist = _gist(point)
            points.append(point._replace(is_repeat=gist in made))
            if point.verdict.is_true or point.is_blamed:
                made.add(gist)
    return points


def points_in(book: Notebook, remark: Remark) -> list[Point]:
    record, stances = Record(book, remark), stances_in(book, remark)
    points = []
    for ground in (*remark.reading.grounds, *remark.reading.hints):
        verdict = verdict_on(ground, record)
        point = Point(remark, ground, verdict, *_aim(remark, ground, verdict, stances))
        # A hint is taken only if it is exactly true, and of a seat that the line takes a side on.
        is_borne_out = verdict.is_true and not point.is_loose and point.subject in (*stances, remark.seat)
        if is_borne_out or ground in remark.reading.grounds:
            points.append(point)
    return points


def stances_in(book: Notebook, remark: Remark) -> dict[int, bool]:
    """By seat that a line takes a side on: whether it is against that seat."""
    stances: dict[int, bool] = {}
    for act in remark.reading.acts:
        if act.kind in (*_AGAINST, *_IN_FAVOUR):
            stances |= dict.fromkeys(act.about, act.kind in _AGAINST)
    for said in book.accounts[remark.seat].said:
        if (
            said.ref == remark.ref
            and said.target
            and said.kind in ("suspect", "vote", "trust", "back", "check")
        ):
            stances[said.target] = said.kind not in ("trust", "back") and said.value != GOOD
    stances.pop(remark.seat, None)
    return stances


def _aim(
    remark: Remark, ground: Ground, verdict: Verdict, stances: dict[int, bool]
) -> tuple[int | None, bool]:
    kinds = {act.kind for act in remark.reading.acts}
    other = verdict.finding.other if verdict.is_true and verdict.finding else ground.other
    if ground.seat in stances:
        return ground.seat, stances[ground.seat]
    if "defend_self" in kinds and remark.seat in (ground.seat, other):
        return remark.seat, False
    if ground.seat == remark.seat:
        return (remark.seat if kinds.intersection((*_REASONING, *_IN_FAVOUR)) else None), False
    if other is not None and other in stances:
        return other, stances[other]
    if not kinds.intersection(_REASONING):
        return None, False
    return _plain_aim(ground)


def _plain_aim(ground: Ground) -> tuple[int | None, bool]:
    """What a ground implies when its speaker leaves the conclusion to the table."""
    if ground.described:
        is_hostile = ground.kind in ("voted", "accused", "found_by")
        return ground.seat, is_hostile == (ground.described in ("seer", "good"))
    if ground.kind in _DAMNING:
        return ground.seat, True
    return (ground.seat if ground.kind in _CLEARING else None), False


def _gist(point: Point) -> tuple[object, ...]:
    """The same for a fact however it is put: "voted the seer", "pushed Mara", "went after her"."""
    finding = point.verdict.finding
    if not (point.verdict.is_true and finding):
        return (point.speaker, finding or point.ground)
    code = "quiet" if finding.code == "silent" else BONDS.get(finding.code, finding.code)
    return (code, point.subject, point.other, point.is_against)
