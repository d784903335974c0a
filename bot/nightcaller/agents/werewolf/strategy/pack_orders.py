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
_OUTRANKED_BY = {Kind.ATTACK: Kind.SPARE, Kind.VOTE: Kind.ATTACK, Kind.SELL: Kind.BACK}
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


class _Wish(NamedTuple):
    kind: Kind
    target: int | None = None
    role: str | None = None
    called: tuple[int, ...] = ()
    """The seats that its own clause is addressed to."""


def is_plan(act: Act) -> bool:
    return act.kind in _KIND_OF_ACT


class Request:
    """A human's line to the pack. `partners` are the living AI wolves."""

    def __init__(self, line: Utterance, book: Notebook, company: Company, partners: tuple[int, ...]) -> None:
        self._line, self._book, self._company, self._partners = line, book, company, partners

    def orders(self, night: int, day: int) -> Iterator[Order]:
        line = self._line
        wishes = _without_clashes(list(dict.fromkeys(self._wishes())))
        ref = line.ref if line.reading.acts else None
        # In "you claim, and the rest lie low", the claim is the exception, so it comes last.
        for wish in sorted(wishes, key=lambda wish: wish.kind is Kind.CLAIM):
            doers = self._doers(wish, wishes)
            due = night if wish.kind is Kind.ATTACK else day
            if doers:
                yield Order(wish.kind, line.seat, doers, due, wish.target, wish.role, ref)

    def _wishes(self) -> Iterator[_Wish]:
        line, acts = self._line, self._line.reading.acts
        if not acts:
            for said in line.statements:
                if said.kind in _KIND_OF_STATEMENT:
                    yield _Wish(_KIND_OF_STATEMENT[said.kind], said.target, said.value)
        # "Why did you sell me?" asks for no more of it.
        complains = any(act.kind.startswith(_COMPLAINTS) for act in acts)
        for act in filter(is_plan, acts):
            for wish in self._wishes_of(act):
                is_complaint = complains and wish.kind is Kind.SELL
                is_rash = wish.kind is Kind.EXPLODE and not line.reading.sure
                if not (is_complaint or is_rash):
                    called = [seat for seat in act.about if seat in line.reading.to and seat != wish.target]
                    yield wish._replace(called=tuple(called))

    def _wishes_of(self, act: Act) -> Iterator[_Wish]:
        kind, giver = _KIND_OF_ACT[act.kind], self._line.seat
        role = act.role if act.role and not all_roles()[act.role].is_wolf else None
        pack = {self._book.seat, *self._book.own.partners}
        seats = act.about or tuple(self._book.claimants(role) if role else ())
        outsiders = [seat for seat in seats if seat not in pack]
        if kind in (Kind.CLAIM, Kind.OWN_CLAIM):
            role = role or next(iter(lineup.roles_with(self._book, Check)), None)
            if role != VILLAGER:
                yield _Wish(kind, role=role)
            elif kind is Kind.CLAIM:
                yield _Wish(Kind.HIDE)
        elif kind is Kind.HIDE:
            yield _Wish(kind)
        elif kind is Kind.NO_CLAIM:
            yield _Wish(kind, role=None if role == VILLAGER else role)
        elif kind is Kind.BACK:
            yield _Wish(kind, next(iter(act.about), giver))
        elif kind is Kind.SELL:
            yield _Wish(kind, next((seat for seat in act.about if seat in pack), giver))
        elif kind is Kind.NO_VOTE and seats[:1] == (giver,):
            yield _Wish(Kind.BACK, giver)
        elif kind in (Kind.SPARE, Kind.NO_VOTE):
            for seat in outsiders or seats:
                yield _Wish(kind, seat)
        elif kind in (Kind.ATTACK, Kind.VOTE):
            # The speaker is in "I say we kill 3" too.
            for seat in (outsiders or seats)[:1]:
                yield _Wish(kind, seat)
        else:
            yield _Wish(kind, next(iter(outsiders), None))

    def _doers(self, wish: _Wish, wishes: list[_Wish]) -> tuple[int, ...]:
        line = self._line
        # The attack is the whole pack's, and so is making way for a claim.
        if wish.kind in (Kind.ATTACK, Kind.SPARE, Kind.OWN_CLAIM):
            return self._partners
        partners = tuple(seat for seat in self._partners if seat != wish.target)
        called = tuple(seat for seat in wish.called if seat in partners)
        named = mentioned(line.text, self._company.names)
        addressed = tuple(seat for seat in line.reading.to if seat in partners and seat in named)
        if wish.kind in _FOR_ONE_WOLF:
            answering = tuple(seat for seat in self._answering() if seat in partners)
            return (called or addressed or answering or partners)[:1]
        if any(other.kind is Kind.OWN_CLAIM for other in wishes) and wish.kind in AGAINST_CLAIMS:
            return partners
        # Where one clause has a name and another has none, that one is for all.
        if any(other.called for other in wishes):
            return called or partners
        return addressed or partners

    def _answering(self) -> tuple[int, ...]:
        """The partners who were to answer a line. The first of them takes on a job that names nobody."""
        after = self._line.place + 1
        for event in self._book.view.events[after : after + 1]:
            if isinstance(event.fact, Understood):
                return tuple(event.fact.answerers)
        return ()


def _without_clashes(wishes: list[_Wish]) -> list[_Wish]:
    """Where the reader gives two acts for one seat, the one that does less harm if it is wrong."""
    held = {(wish.kind, wish.target) for wish in wishes}
    return [wish for wish in wishes if (_OUTRANKED_BY.get(wish.kind), wish.target) not in held]
