"""What a human wolf asks of the AI partners in one line: of whom, about whom, and for when."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from nightcaller.agents.brain import Company
from nightcaller.agents.records import Understood
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import all_roles
from nightcaller.names import mentioned


class Kind(StrEnum):
    ATTACK = "attack"
    SPARE = "spare"
    OWN_CLAIM = "own_claim"
    """The giver will claim the role."""
    CLAIM = "claim"
    NO_CLAIM = "no_claim"
    HIDE = "hide"
    BACK = "back"
    SELL = "sell"
    VOTE = "vote"
    NO_VOTE = "no_vote"
    EXPLODE = "explode"
    NO_EXPLODE = "no_explode"


_KIND_OF_ACT = {
    "plan_attack": Kind.ATTACK,
    "plan_spare": Kind.SPARE,
    "plan_i_claim": Kind.OWN_CLAIM,
    "claim": Kind.OWN_CLAIM,
    "plan_you_claim": Kind.CLAIM,
    "plan_no_claim": Kind.NO_CLAIM,
    "plan_hide": Kind.HIDE,
    "plan_back": Kind.BACK,
    "plan_sell": Kind.SELL,
    "vote": Kind.VOTE,
    "request_vote": Kind.VOTE,
    "request_spare": Kind.NO_VOTE,
    "plan_explode": Kind.EXPLODE,
    "plan_no_explode": Kind.NO_EXPLODE,
}
_KIND_OF_STATEMENT = {
    "vote": Kind.ATTACK,
    "suspect": Kind.ATTACK,
    "trust": Kind.SPARE,
    "claim": Kind.OWN_CLAIM,
}
"""For a line that was stored without a reading."""
_AT_A_SEAT = (Kind.ATTACK, Kind.SPARE, Kind.VOTE, Kind.NO_VOTE)
_FOR_ONE_WOLF = (Kind.CLAIM, Kind.EXPLODE)
AGAINST_CLAIMS = (Kind.NO_CLAIM, Kind.HIDE)
_COMPLAINTS = ("why", "challenge")


class Order(NamedTuple):
    kind: Kind
    giver: int
    doers: tuple[int, ...]
    round: int
    """The night or the day that it is for."""
    target: int | None = None
    role: str | None = None
    line: int | None = None
    """The `ref` of the line that gave it; None for a pick, and for a line that nobody is to answer."""


def is_plan(act: Act) -> bool:
    return act.kind in _KIND_OF_ACT


class Request:
    """A human's line to the pack. `partners` are the living AI wolves."""

    def __init__(self, line: Utterance, book: Notebook, company: Company, partners: tuple[int, ...]) -> None:
        self._line, self._book, self._company, self._partners = line, book, company, partners

    def orders(self, night: int, day: int) -> Iterator[Order]:
        line = self._line
        wishes = list(dict.fromkeys(self._wishes()))
        kinds = [kind for kind, _, _ in wishes]
        ref = line.ref if line.reading.acts else None
        # In "you claim, and the rest lie low", the claim is the exception, so it comes last.
        for kind, target, role in sorted(wishes, key=lambda wish: wish[0] is Kind.CLAIM):
            doers = self._doers(kind, kinds)
            if kind not in (Kind.ATTACK, Kind.SPARE):
                doers = tuple(seat for seat in doers if seat != target)
            if doers:
                yield Order(kind, line.seat, doers, night if kind is Kind.ATTACK else day, target, role, ref)

    def _wishes(self) -> Iterator[tuple[Kind, int | None, str | None]]:
        line = self._line
        acts = line.reading.acts
        if not acts:
            for said in line.statements:
                if said.kind in _KIND_OF_STATEMENT:
                    yield _KIND_OF_STATEMENT[said.kind], said.target, said.value
        # "Why did you sell me?" asks for no more of it.
        complains = any(act.kind.startswith(_COMPLAINTS) or act.kind == "plan_back" for act in acts)
        for act in filter(is_plan, acts):
            for kind, target, role in self._wishes_of(act, line.seat):
                if not (kind is Kind.SELL and target == line.seat and complains):
                    yield kind, target, role

    def _wishes_of(self, act: Act, giver: int) -> Iterator[tuple[Kind, int | None, str | None]]:
        kind = _KIND_OF_ACT[act.kind]
        role = act.role if act.role and not all_roles()[act.role].is_wolf else None
        pack = {self._book.seat, *self._book.own.partners}
        seats = act.about or tuple(self._book.claimants(role) if role else ())
        if kind in (Kind.CLAIM, Kind.OWN_CLAIM):
            role = role or next(iter(lineup.roles_with(self._book, Check)), None)
            if role != VILLAGER:
                yield kind, None, role
            elif kind is Kind.CLAIM:
                yield Kind.NO_CLAIM, None, None
        elif kind in AGAINST_CLAIMS:
            yield kind, None, None if role == VILLAGER else role
        elif kind in (Kind.BACK, Kind.SELL):
            yield kind, next((seat for seat in act.about if seat in pack), giver), None
        elif kind in (Kind.SPARE, Kind.NO_VOTE):
            for seat in seats:
                yield (Kind.BACK if kind is Kind.NO_VOTE and seat == giver else kind), seat, None
        elif kind in _AT_A_SEAT:
            # The speaker is in "I say we kill 3" too.
            others = [seat for seat in seats if seat not in pack] or seats
            if others:
                yield kind, others[0], None
        else:
            yield kind, next((seat for seat in act.about if seat not in pack), None), None

    def _doers(self, kind: Kind, kinds: list[Kind]) -> tuple[int, ...]:
        line, partners = self._line, self._partners
        addressed = tuple(seat for seat in line.reading.to if seat in partners)
        named = tuple(seat for seat in addressed if seat in mentioned(line.text, self._company.names))
        if kind in _FOR_ONE_WOLF:
            is_second = any(other in AGAINST_CLAIMS for other in kinds[: kinds.index(kind)])
            seats = named or self._answering() or addressed or partners
            return seats[-1:] if is_second and named else seats[:1]
        # The attack is the whole pack's, and so is making way for a claim.
        if kind in (Kind.ATTACK, Kind.SPARE) or Kind.OWN_CLAIM in kinds:
            return partners
        return named or partners

    def _answering(self) -> tuple[int, ...]:
        """The partners who were to answer a line. The first of them takes on a job that names nobody."""
        after = self._line.place + 1
        for event in self._book.view.events[after : after + 1]:
            if isinstance(event.fact, Understood):
                return tuple(event.fact.answerers)
        return ()
