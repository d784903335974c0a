"""The reasons that a line gives, as the grounds that its listeners can check."""

from collections.abc import Iterable

from nightcaller.agents.brain import Reason
from nightcaller.agents.talk.reading import Ground

FEELINGS = ("hunch", "good_hunch")
"""The reasons that cite nothing."""
CONTESTS = ("counterclaim_of", "better_story")
"""Those that set one claim against its rival."""

_DONE_BY_TARGET = {
    "voted": (
        "voted_good",
        "voted_apart",
        "voted_friend",
        "voted_wolf",
        "voted_cleared",
        "voted_me",
        "me_voted_wolf",
    ),
    "found_by": ("checked_wolf", "found_by_foe"),
    "cleared_by": ("checked_good", "cleared_by_foe", "me_cleared"),
    "backed": ("backed_foe", "backed_friend", "backed_me"),
    "accused": ("accused_friend", "accused_me", "agrees"),
}
_DONE_BY_OTHER = {
    "accused": ("foe_attacked", "friend_accuses"),
    "backed": ("foe_trusts", "friend_trusts"),
    "found_by": ("called_me_wolf", "checked_friend"),
    "cleared_by": ("cleared_me",),
}
_OF_TARGET_ALONE = {
    "changed_claim": ("changed_claim", "changed_check"),
    "uncontested": ("uncontested",),
    "contested": ("counterclaim_of", "rival_claim"),
    "saved": ("saved",),
}
_OF_THE_MOMENT = ("uncontested", "contested")
# By code: the details that name a seat whose death or exile its wordings tell of.
_DEATHS = {
    **dict.fromkeys(("mourning", "mourning_voter", "exiled_wolf", "exiled_good"), ("other",)),
    **dict.fromkeys(("rival_died", "found_dead", "voted_out"), ("other",)),
    **dict.fromkeys(("died_at_night", "back_after_night", "back_after_exile"), ("target",)),
    **dict.fromkeys(("two_dead", "two_dead_linked", "two_dead_killer"), ("other", "second")),
    **dict.fromkeys(("followed_grief", "followed_charm"), ("other", "second")),
}


def retells(reason: Reason, others: Iterable[Reason]) -> bool:
    """Whether a reason tells of a death that one of the others tells of too."""
    return any(_deaths_in(reason) & _deaths_in(other) for other in others)


def _deaths_in(reason: Reason) -> set[int]:
    return {reason.details[key] for key in _DEATHS.get(reason.code, ())}


def gist(reason: Reason) -> object:
    """The same for reasons that a listener takes for one, as all that one seat has done to another.

    So "3 voted for 5" restates "3 went after 5", and "3 is better than 5" restates "5 is worse than 3".
    """
    target, other = reason.details.get("target"), reason.details.get("other")
    if fact := reason.details.get("fact"):
        return frozenset((fact.seat, fact.other or fact.code))
    if other is None or reason.code == "rival_died":
        return reason.code, target
    return frozenset((target, other))


def grounds_of(reasons: Iterable[Reason]) -> tuple[Ground, ...]:
    grounds = (_ground(reason) for reason in reasons)
    return tuple(dict.fromkeys(ground for ground in grounds if ground))


def _ground(reason: Reason) -> Ground | None:
    target, other, day = (reason.details.get(key) for key in ("target", "other", "day"))
    if target is None:
        return None
    for kind, codes in _OF_TARGET_ALONE.items():
        is_outdated = kind in _OF_THE_MOMENT and "as_of" in reason.details
        if reason.code in codes and not is_outdated:
            return Ground(kind, target, day=day)
    if other is None:
        return None
    for kind, codes in _DONE_BY_TARGET.items():
        if reason.code in codes:
            return Ground(kind, target, other, day=day)
    for kind, codes in _DONE_BY_OTHER.items():
        if reason.code in codes:
            return Ground(kind, other, target, day=day)
    return None
