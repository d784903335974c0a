"""What a human wolf has asked of the AI partners, as far as it still stands.

A line in the pack's room gives `Order`s, and so does a human's pick of a victim. An order binds from the
moment it is given, until a later one replaces it or a partner objects. An objection is an act of the
partner's answer, so every wolf reads the same plans from its view, also after a restart.

An attack is for the coming night, and a vote or an explosion for the coming day. The others last.
"""

from nightcaller.agents.brain import Company
from nightcaller.agents.records import TEAM
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.pack_orders import AGAINST_CLAIMS, Kind, Order, Request
from nightcaller.engine.facts import NoExile, Out
from nightcaller.games.werewolf import facts

OBJECTION = "disagree"
"""The act of an answer that refuses an order. Its topic is the order's kind, and it is about who refuses."""


class PackPlans:
    """The orders that stand, the oldest first. A seat with no human partner has none."""

    def __init__(self, book: Notebook, company: Company) -> None:
        self._book, self._company = book, company
        self._conversation: Conversation | None = None
        self._orders: list[Order] = []
        self._given: dict[int, list[Order]] = {}
        self._read = 0
        self._night = self._day = 1
        """The next attack and the next exile, as of the last event read."""
        self._living: list[int] = []

    @property
    def orders(self) -> list[Order]:
        humans = self._company.humans
        if humans.isdisjoint(self._book.own.partners):
            return []
        self._catch_up()
        return [order for order in self._orders if order.giver in humans]

    def given_by(self, line: Utterance) -> list[Order]:
        """What a line asked, whether or not it stands."""
        self._catch_up()
        return self._given.get(line.ref, [])

    def latest(self, *kinds: Kind, doer: int | None = None, target: int | None = None) -> Order | None:
        for order in reversed(self.orders):
            if order.kind not in kinds or not self._is_current(order):
                continue
            if doer in (None, *order.doers) and target in (None, order.target):
                return order
        return None

    def binds(self, seat: int) -> bool:
        """Whether a wolf has agreed to something that is still to be kept."""
        return any(order.line and seat in order.doers and self._is_current(order) for order in self.orders)

    def _is_current(self, order: Order) -> bool:
        if order.kind is Kind.ATTACK:
            return order.round == self._night
        return order.round == self._day or order.kind not in (Kind.VOTE, Kind.NO_VOTE, Kind.EXPLODE)

    # What they come to

    def spared(self) -> set[int]:
        """The seats that the pack is not to attack."""
        spared = set()
        for order in self.orders:
            if order.kind is Kind.SPARE and order.target:
                spared.add(order.target)
            elif order.kind is Kind.ATTACK and order.target:
                spared.discard(order.target)
        return spared

    def victim(self) -> Order | None:
        """The order for the coming attack. One with no target is for no attack."""
        order = self.latest(Kind.ATTACK)
        return None if order is None or order.target in self.spared() else order

    def claimer(self, role: str) -> int | None:
        """The living wolf who is to claim a role."""
        for order in reversed(self.orders):
            if order.role != role or order.kind not in (Kind.OWN_CLAIM, Kind.CLAIM):
                continue
            seat = order.giver if order.kind is Kind.OWN_CLAIM else order.doers[0]
            if seat in self._book.living and (seat == order.giver or self.role_for(seat) == role):
                return seat
        return None

    def role_for(self, seat: int) -> str | None:
        """The role that an AI wolf is to claim."""
        order = self.latest(Kind.CLAIM, doer=seat)
        return order.role if order and order.role and self.may_claim(seat, order.role) else None

    def may_claim(self, seat: int, role: str) -> bool:
        for order in reversed(self.orders):
            if order.kind in AGAINST_CLAIMS and seat in order.doers and order.role in (None, role):
                return False
            if order.kind is Kind.CLAIM and order.role == role:
                return seat in order.doers
            if order.kind is Kind.OWN_CLAIM and order.role == role and order.giver in self._book.living:
                return False
        return True

    def broken_promise(self) -> Order | None:
        """A human's word to claim, once the day for it has gone by and no partner has spoken of it."""
        for order in self.orders:
            is_due = order.kind is Kind.OWN_CLAIM and order.round < self._book.day
            if is_due and self._book.claim(order.giver) != order.role:
                return order
        return None

    def sides(self, seat: int) -> dict[int, Kind]:
        """By partner, whether a wolf is to back or to sell it."""
        sides: dict[int, Kind] = {}
        for order in self.orders:
            if order.kind in (Kind.BACK, Kind.SELL) and seat in order.doers and order.target:
                sides[order.target] = order.kind
        return sides

    def vote(self, seat: int) -> Order | None:
        """The latest order that a wolf vote against a living seat in the coming exile."""
        safe = self.not_to_vote(seat)
        for order in reversed(self.orders):
            is_for_seat = seat in order.doers and self._is_current(order)
            is_open = order.target in self._book.living and order.target not in safe
            if order.kind in (Kind.VOTE, Kind.SELL) and is_for_seat and is_open:
                return order
        return None

    def not_to_vote(self, seat: int) -> set[int]:
        safe = set()
        for order in self.orders:
            if seat not in order.doers or not order.target or not self._is_current(order):
                continue
            if order.kind in (Kind.BACK, Kind.NO_VOTE):
                safe.add(order.target)
            elif order.kind in (Kind.SELL, Kind.VOTE):
                safe.discard(order.target)
        return safe

    # Reading them from the view

    def _catch_up(self) -> None:
        view = self._book.view
        if self._read == len(view.events):
            return
        self._book.update()
        self._conversation = (self._conversation or Conversation(view)).update()
        lines = {line.place: line for line in self._conversation.in_room(TEAM)}
        self._orders, self._night, self._day = [], 1, 1
        self._living = list(self._book.seats)
        for place, event in enumerate(view.events):
            self._day = max(self._day, event.round)
            match event.fact:
                case facts.Attacked() | facts.AttackCancelled() | facts.Dawn():
                    self._night = event.round + 1
                case NoExile():
                    self._day = event.round + 1
                case Out(seat=seat, cause=cause):
                    self._living.remove(seat)
                    if cause in ("exile", "explode"):
                        self._day = event.round + 1
                case facts.Named(seat=seat, target=target) if seat in self._company.humans:
                    self._orders.append(Order(Kind.ATTACK, seat, self._partners(), self._night, target))
                case _ if place in lines:
                    self._take(lines[place])
        self._read = len(view.events)

    def _partners(self) -> tuple[int, ...]:
        """The AI wolves who were alive at the event being read."""
        pack = {self._book.seat, *self._book.own.partners} - self._company.humans
        return tuple(seat for seat in self._living if seat in pack)

    def _take(self, line: Utterance) -> None:
        if line.seat in self._company.humans:
            if any(act.kind == "retract" for act in line.reading.acts):
                self._release(line.seat)
            request = Request(line, self._book, self._company, self._partners())
            self._given[line.ref] = list(request.orders(self._night, self._day))
            self._orders += self._given[line.ref]
            return
        for act in line.reading.acts:
            if act.kind == OBJECTION:
                self._drop(act, line.reading.follows)
        # A wolf's first word of its own accord after a broken promise is to say so.
        if not line.reading.to:
            for order in list(self._orders):
                if order.kind is Kind.OWN_CLAIM and order.round < line.day:
                    self._release(order.giver)

    def _release(self, giver: int) -> None:
        """Forget that a human would claim, and what the others were to leave alone for that."""
        promises = [order for order in self._orders if order.kind is Kind.OWN_CLAIM and order.giver == giver]
        lines = {order.line for order in promises if self._book.claim(giver) != order.role}
        lapsed = (Kind.OWN_CLAIM, *AGAINST_CLAIMS)
        self._orders = [
            order for order in self._orders if order.line not in lines or order.kind not in lapsed
        ]

    def _drop(self, objection: Act, line: int | None) -> None:
        kept = []
        for order in self._orders:
            doers = order.doers
            if order.line == line and order.kind == objection.topic:
                doers = tuple(seat for seat in doers if seat not in objection.about)
            if doers:
                kept.append(order._replace(doers=doers))
        self._orders = kept
