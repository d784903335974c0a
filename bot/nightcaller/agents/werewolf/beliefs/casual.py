"""How a seat below the top level weighs the evidence.

It keeps the plain things in mind: who claimed what, what the seers reported, and who died. It makes little
of the fine points, loses the details of earlier days, and leans on the last call and on the loudest. All of
that is ordinary terms with their grounds, so `explain` tells it as it is.
"""

from collections.abc import Iterator
from functools import lru_cache

from nightcaller.agents.levels import EXPERT, Level
from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Section
from nightcaller.agents.werewolf.beliefs.terms import FATES, Ground, Term, Terms
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.notebook import Notebook

FOLLOWED = "followed_call"
FOLLOWED_WEIGHT = 0.4
"""The log odds that a call just made adds against its target, if the caller is good."""
DROWNED = 0.5
"""The share of that which a call keeps with each other seat that speaks after it."""
PER_REPEAT, MOST_REPEATS = 0.5, 2
"""The share that it gains with each further line in which its speaker presses it."""

# Weights, by the first part of their names. Any that is not listed is a fine point.
_PLAIN = (
    *("claims", "good_liar", "holder_hidden", "holder_hidden_room", "unclaimed_room", "wolves_share_claim"),
    *("changed_claim", "changed_check", "false_ground", "retracted", "attacked", "died_alone", "no_shot"),
)
_AT_FACE_VALUE = (
    "call/good",
    "suspect/good",
    "trust/good",
    "back/good",
    "check_wolf/good",
    "check_good/good",
)
_ARGUMENTS = ("argued", "argued_bond", "defended")

_UNFORGOTTEN = ("claim", "check", "shot", "no_shot", *FATES)
"""Kinds of ground."""


@lru_cache(maxsize=64)
def at_level(weights: Weights, level: Level) -> Weights:
    """The same object for the same table, so that its seats can share what is scored with it."""
    if level == EXPERT:
        return weights
    named = {name: weight * _share(name, level) for name, weight in weights.named.items()}
    named[f"{FOLLOWED}/good"] = FOLLOWED_WEIGHT * level.following
    return Weights(named, level)


def _share(name: str, level: Level) -> float:
    family = name.partition("/")[0].partition(":")[0]
    if family in _ARGUMENTS:
        return level.sway
    if family in _PLAIN or name in _AT_FACE_VALUE:
        return 1.0
    return level.attention


def as_recalled(evidence: Evidence, notebook: Notebook, level: Level) -> Evidence:
    """Adds the terms that take back what has faded, and those of the calls that the seat leans on."""
    if level == EXPERT:
        return evidence
    # A day is remembered through the night that follows it.
    today = max(notebook.dawns, default=1)
    terms = Terms()
    terms.marks = _faded(evidence.marks, today, level.memory)
    terms.ties = _faded(evidence.ties, today, level.memory)
    for call, amount in _followed_calls(notebook, today, evidence.owner):
        terms.tie(FOLLOWED, Ground.of(call), amount)
    evidence.sections.append(Section(terms, []))
    return evidence


def _faded(terms: list[Term], today: int, memory: float) -> list[Term]:
    lost = []
    for name, ground, amount in terms:
        if ground.day and ground.day < today and ground.kind not in _UNFORGOTTEN:
            kept = memory ** (today - ground.day)
            lost.append((name, ground, amount * (kept - 1)))
    return lost


def _followed_calls(notebook: Notebook, today: int, listener: int | None) -> Iterator[tuple[Said, float]]:
    """The others' calls of today, each with how much it rings in the listener's ears."""
    calls: list[Said] = []
    for seat, account in notebook.accounts.items():
        if seat != listener:
            calls += account.calls.get(today, {}).values()
    for call in calls:
        since = [seat for seat, ref in notebook.last_spoke.items() if ref > call.ref and seat != call.seat]
        repeats = min(_lines_against(notebook, call) - 1, MOST_REPEATS)
        yield call, DROWNED ** len(since) + PER_REPEAT * repeats


def _lines_against(notebook: Notebook, call: Said) -> int:
    """In how many lines its speaker has gone for its target that day."""
    lines = set()
    for said in notebook.accounts[call.seat].said:
        if said.kind in ("vote", "suspect") and (said.target, said.day) == (call.target, call.day):
            lines.add(said.ref)
    return len(lines)
