"""What a line at the table was understood to do, and what it takes back."""

from collections.abc import Sequence
from typing import NamedTuple

from nightcaller.agents.talk.reading import Reading
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, OF_ANY_ROLE, Said
from nightcaller.agents.werewolf.cast import is_plain

_OF_A_CLAIM = {"claim", "check", "save", "poison", "guard", "badge", "blocked", *FURTHER_REPORTS} - {
    *OF_ANY_ROLE
}


class Remark(NamedTuple):
    ref: int
    seat: int
    day: int
    reading: Reading
    ballots: int
    """How many the notebook held when the line was said; likewise `deaths` and `exposed`."""
    deaths: int
    exposed: int


class Retraction(NamedTuple):
    """A claim that its maker has openly taken back."""

    ref: int
    seat: int
    day: int
    role: str
    dropped: tuple[Said, ...]
    """The claim and the reports that rested on it."""


def retraction_in(remark: Remark, said: Sequence[Said]) -> Retraction | None:
    """`said` is all that the speaker has stated. A new claim in the same line stands."""
    if not remark.reading.sure or all(act.kind != "retract" for act in remark.reading.acts):
        return None
    earlier = sorted((one for one in said if one.ref < remark.ref), key=lambda one: one.ref)
    roles = [one.value for one in earlier if one.kind == "claim" and one.value and not is_plain(one.value)]
    if not roles:
        return None
    dropped = [one for one in earlier if one.kind in _OF_A_CLAIM]
    in_line = [one for one in said if one.ref == remark.ref and one.kind in _OF_A_CLAIM]
    # "I said I was the seer and had checked her" retells what it takes back.
    claims_anew = any(one.kind == "claim" and one.value != roles[-1] for one in in_line)
    retold = {one.statement for one in dropped if one.kind != "claim" or one.value == roles[-1]}
    dropped += [one for one in in_line if one.statement in retold or not claims_anew]
    return Retraction(remark.ref, remark.seat, remark.day, roles[-1], tuple(dropped))
