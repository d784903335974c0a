"""What a seat has promised, and what it has been asked to do at night.

A promise is an act of the seat's own line, so it follows from the view. It holds for the day on which it is
made and the night after.
"""

from collections.abc import Collection, Mapping, Sequence

from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.notebook import Notebook

PROMISE, RELEASE = "promise", "release"
VOTE, SPARE = "vote", "spare"
"""The topics of a promise, beside those of `request_night`."""

BINDS = 0.3
"""How much more suspect another seat must become for a promise about the vote to be given up."""
_WORTH_IT = {
    "check": (0.15, 0.8),
    "poison": (0.55, 1),
    "shoot": (0.45, 1),
    "guard": (0, 0.35),
    "save": (0, 0.5),
}
"""For each deed, the least and the most suspect that a seat may be for it to be done on request."""
HEEDS_BELOW = 0.4
"""How suspect the asker may be, for a seat that has promised nothing."""


def promise(topic: str, seat: int) -> Act:
    return Act(PROMISE, (seat,), topic)


def promised(book: Notebook, seat: int, topic: str, day: int) -> list[int]:
    """The seats about which one made such a promise on a day and stands by it, the latest first."""
    about: list[int] = []
    for remark in book.remarks.values():
        if (remark.seat, remark.day) != (seat, day):
            continue
        for act in remark.reading.acts:
            if (act.kind, act.topic) == (PROMISE, topic):
                about = [*act.about, *about]
            elif (act.kind, act.topic) == (RELEASE, topic):
                about = [other for other in about if other not in act.about]
    return about


def open_to_vote(
    book: Notebook, seat: int, gains: Mapping[int, float], candidates: Sequence[int]
) -> list[int]:
    """The candidates that a seat's promises leave it. `gains` is what it expects from each one's exile."""
    if not book.remarks:
        return list(candidates)
    most = max(gains[other] for other in candidates)
    for target in promised(book, seat, VOTE, book.day)[:1]:
        if target in candidates and gains[target] >= most - BINDS:
            return [target]
    spared = promised(book, seat, SPARE, book.day)
    rest = [other for other in candidates if other not in spared]
    if rest and max(gains[other] for other in rest) >= most - BINDS:
        return rest
    return list(candidates)


def is_worth_it(deed: str, suspicion: float) -> bool:
    least, most = _WORTH_IT.get(deed, (1, 0))
    return least <= suspicion <= most


def wanted(
    book: Notebook, seat: int, deed: str, day: int, options: Collection[int], suspicion: Mapping[int, float]
) -> int | None:
    """To whom a seat does a deed because of a day's talk: as it promised, or as somebody credible asked."""
    for target in promised(book, seat, deed, day)[:1]:
        if target in options:
            return target
    # One that has claimed its role has been able to answer in the open.
    if book.claim(seat) in book.cast.powers:
        return None
    for remark in reversed(book.remarks.values()):
        if remark.day != day or remark.seat == seat or suspicion[remark.seat] > HEEDS_BELOW:
            continue
        for act in remark.reading.acts:
            if (act.kind, act.topic) == ("request_night", deed) and act.about:
                target = act.about[0]
                if target in options and is_worth_it(deed, suspicion[target]):
                    return target
    return None


def broken_by(book: Notebook, seat: int, vote: int) -> list[Act]:
    """The acts by which a seat goes back on whatever it has promised today that this vote would break."""
    if vote in promised(book, seat, SPARE, book.day):
        return [Act(RELEASE, (vote,), SPARE)]
    targets = promised(book, seat, VOTE, book.day)
    return [Act(RELEASE, (targets[0],), VOTE)] if targets and vote != targets[0] else []
