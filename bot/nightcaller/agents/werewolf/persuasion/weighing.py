"""What the points that people have made add to the beliefs.

A true point counts for the teams under which its speaker is good, since a wolf can find something true to say
against anybody. One that rests on another seat ("she voted the seer") also binds the two, so it tells as far
as the listener shares the speaker's view of that seat. These are odds: they never overrule what a seat knows.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.terms import Ground, Terms
from nightcaller.agents.werewolf.cast import is_plain
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion.points import BONDS, FRIENDS, Point, points_of

_DAMNS = {
    **dict.fromkeys(("broke_call", "changed_claim", "changed_check"), 1.0),
    **dict.fromkeys(("switched", "accuser_died"), 0.7),
    **dict.fromkeys(("abstained", "silent", "quiet"), 0.5),
    # A wolf can claim first as easily as a seer can, so the order of claims tells little.
    "claimed_late": 0.3,
    "claimed_first": 0.2,
}
_CLEARS = {"uncontested": 0.9, "claimed_first": 0.25, "spoke": 0.25, "claimed_late": 0.2}
_OF_A_BOND = {False: 0.8, True: 0.45}
"""By `supposes_wolf`. Most seats are good, so a point that needs a wolf has more weight in the bond."""
_BOND = 0.8
_OPINIONS = ("backed_by", "accused_by")
_OF_AN_OPINION = 0.3
"""What others have said of a seat tells less than what it has done."""
FURTHER = 0.5
"""Each further point to the same end counts so much of the one before, as does each further falsehood."""
FADES = 0.5
"""What a true point keeps from one day to the next."""
RECLAIMED = 3.0
"""To claim a power again after taking one back is worse than a silent change."""


def sway_of(openness: float) -> float:
    """How much the true points weigh with a persona, beside 1 for the table as a whole."""
    return 0.4 + 1.2 * openness


def force(point: Point) -> float:
    """How telling a point is, from 0 to 1, if it is new."""
    finding = point.verdict.finding
    if not (point.verdict.is_true and finding and point.subject):
        return 0.0
    if rests_on_other(point):
        return _OF_A_BOND[bool(point.supposes_wolf)]
    if finding.seat != point.subject or finding.code in _OPINIONS:
        return _OF_AN_OPINION if finding.code in BONDS else 0.0
    return (_DAMNS if point.is_against else _CLEARS).get(finding.code, 0.0)


def rests_on_other(point: Point) -> bool:
    """Whether a point tells only by what its other seat is."""
    finding = point.verdict.finding
    if finding is None or finding.seat != point.subject:
        return False
    return finding.code in BONDS and finding.code not in _OPINIONS


def moves(point: Point, away_from: int | None, towards: int | None) -> bool:
    """Whether a point is one that could take a vote from one seat to another."""
    if point.is_repeat:
        return False
    if point.is_blamed:
        return point.speaker == towards
    return force(point) > 0 and point.subject == (towards if point.is_against else away_from)


def persuasion(book: Notebook, memo: Memo) -> tuple[Terms, Terms]:
    """The terms of the true points, which a persona scales, and of what has cost a speaker trust."""
    points = [point for point in points_of(book, memo) if not point.is_repeat]
    true, costly = Terms(), Terms()
    _add_true(book, [point for point in points if force(point)], true)
    falsehoods: Counter[int] = Counter()
    for point in points:
        if point.is_blamed:
            costly.mark("false_ground", _ground("false_ground", point), FURTHER ** falsehoods[point.speaker])
            falsehoods[point.speaker] += 1
    for taken in book.retractions:
        role = book.claim(taken.seat)
        ground = Ground("retracted", taken.seat, None, taken.role, taken.day, taken.ref)
        costly.mark("retracted", ground, 1.0 if role is None or is_plain(role) else RECLAIMED)
    return true, costly


def _add_true(book: Notebook, points: Iterable[Point], terms: Terms) -> None:
    by_end: dict[tuple[int | None, bool], list[tuple[float, Point]]] = defaultdict(list)
    for point in points:
        by_end[point.subject, point.is_against].append((FADES ** (book.day - point.remark.day), point))
    for made in by_end.values():
        made.sort(key=lambda entry: -entry[0] * force(entry[1]))
        for rank, (freshness, point) in enumerate(made):
            _add_point(point, freshness * FURTHER**rank, terms)


def _add_point(point: Point, share: float, terms: Terms) -> None:
    finding, amount = point.verdict.finding, share * force(point)
    assert finding and point.subject
    if point.subject == point.speaker:
        terms.mark("defended", _ground("defended", point), amount)
    elif point.is_against:
        terms.tie("argued", _ground("argued_against", point), amount)
    else:
        terms.tie("argued", _ground("argued_for", point), -amount)
    if rests_on_other(point):
        bond, remark = BONDS[finding.code], point.remark
        ground = Ground(f"argued_{bond}", point.subject, point.other, finding.code, remark.day, remark.ref)
        terms.tie("argued_bond", ground, share * (_BOND if bond == FRIENDS else -_BOND))


def _ground(kind: str, point: Point) -> Ground:
    code = point.verdict.finding.code if point.verdict.finding else None
    return Ground(kind, point.speaker, point.subject, code, point.remark.day, point.remark.ref)


def scaled(true: Terms, factor: float, owner: int | None) -> Terms:
    """So many times the true points, without those of what `owner` said or did."""
    terms = Terms()
    terms.marks = [(name, ground, factor * size) for name, ground, size in true.marks if ground.seat != owner]
    terms.ties = [(name, ground, factor * size) for name, ground, size in true.ties if ground.seat != owner]
    return terms
