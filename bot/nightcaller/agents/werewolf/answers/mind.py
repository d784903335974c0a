"""What a seat professes when it is asked: its read of each seat, its vote, and the reasons for them.

A seat stands by what it has said, whoever chose those words, until news has moved its opinion since. Its
reasons come from the public view and its public claims alone, so a wolf's are those of the seat that it
pretends to be. The past is not remembered: it is worked out again from the view as it was.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from nightcaller.agents.brain import Plan, Reason, Seating
from nightcaller.agents.records import Spoke
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF, Said
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.plays import play_for, play_of
from nightcaller.agents.werewolf.speech.position import Position
from nightcaller.agents.werewolf.speech.reasons import Reasoner
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import EVERYONE, View, target_of
from nightcaller.engine.facts import StageOpened, Tally
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import WOLVES

SUSPECT, UNSURE, TRUST = "suspect", "unsure", "trust"
STANDS_OUT = 0.1
"""How far from the average of the others a seat must be for a read of it."""
MOVED = 0.15
"""How far an opinion must have moved for a seat to go back on its word."""


class Stand(NamedTuple):
    """Something that a seat has said or done for another seat, or against it."""

    kind: str
    """A statement's kind, `ballot` for an exile vote, or `elected` for a vote for sheriff."""
    target: int
    hostile: bool
    day: int
    place: int
    """Of its event in the seat's view."""


class Mind:
    def __init__(self, seating: Seating, *, has_beliefs: bool = True) -> None:
        """A brain without beliefs is given the table's opinion, and claims nothing that it has not said."""
        self.seat = seating.seat
        self._seating, self._has_beliefs = seating, has_beliefs
        self._memo = Memo()

    @cached_property
    def _situation(self) -> Situation:
        return Situation(self._seating, lambda role: play_for(role).worth)

    @property
    def book(self) -> Notebook:
        """The public notebook."""
        return self.play.situation.beliefs.village_eye.notebook

    @property
    def play(self) -> Play:
        """It knows the seat's secrets: only a stance may be taken from it, never a fact or a wording."""
        situation = self._situation
        situation.update()
        # Not among the situation's thoughts: a cycle would keep both until a full collection of garbage.
        moment = (len(situation.book.view.events), situation.company.humans)
        return self._memo.get("play", moment, lambda: play_of(situation)(situation))

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.book.living if seat != self.seat]

    @property
    def place(self) -> int:
        """How far its view goes."""
        return len(self._seating.view.events)

    def before(self, place: int) -> "Mind":
        """This mind as it was before an event of its view."""
        return self.play.situation.once(("before", place), lambda: self._before(place))

    def _before(self, place: int) -> "Mind":
        seating = self._seating
        then = View(self.seat, seating.view.events[:place])
        company = replace(seating.company, common={})
        return Mind(replace(seating, view=then, company=company), has_beliefs=self._has_beliefs)

    def at_night(self, night: int) -> "Mind":
        """This mind as a night began. Before the first there is only the deal."""
        events = self._seating.view.events
        stages = [place for place, event in enumerate(events) if isinstance(event.fact, StageOpened)]
        return self.before(next((place for place in stages if events[place].round >= night), len(events)))

    def public_place(self, place: int) -> int:
        """How many public events came before an event of its view."""
        return sum(event.audience == EVERYONE for event in self._seating.view.events[:place])

    def opinion(self) -> dict[int, float]:
        """By seat, how likely a wolf it makes it out to be."""
        play = self.play
        if self._has_beliefs:
            return dict(play.situation.once("professed", play.opinion))
        checks = {seat: result == WOLF for seat, result in self.book.checks(self.seat).items()}
        return play.situation.supposing({**checks, self.seat: False}, {})

    def news(self, *, asked: bool) -> list[Statement]:
        """The claim and the reports that it would make now. `asked`: somebody wants its role."""
        if not self._has_beliefs:
            return []
        return [news for news in self.play.announce("talk", asked=asked) if news.kind != "badge"]

    def confidences(self) -> list[Statement]:
        """What it would add to a speech now that is secret, but claims no role."""
        return self.play.confide("talk") if self._has_beliefs else []

    # What it has said

    def stands(self, target: int | None = None) -> list[Stand]:
        """All that it has said or done about a seat, or about any, the latest last."""
        stands = self.play.situation.once("stands", self._stands)
        return [stand for stand in stands if target in (None, stand.target) and stand.target != self.seat]

    def _stands(self) -> list[Stand]:
        lines, tallies = {}, []
        for place, event in enumerate(self._seating.view.events):
            if isinstance(event.fact, Spoke):
                lines[event.fact.id] = place
            elif isinstance(event.fact, Tally):
                tallies.append(place)
        found = []
        for said in self.book.accounts[self.seat].said:
            if said.target and said.kind in ("suspect", "vote", "trust", "back", "check"):
                found.append(Stand(said.kind, said.target, _is_hostile(said), said.day, lines[said.ref]))
        for ballot, place in zip(self.book.ballots, tallies, strict=True):
            choice = ballot.votes.get(self.seat)
            if choice and ballot.kind == "exile":
                found.append(Stand("ballot", choice, True, ballot.day, place))
            elif choice:
                found.append(Stand("elected", choice, False, ballot.day, place))
        return sorted(found, key=lambda stand: stand.place)

    def call(self) -> Stand | None:
        """The vote that it has called today, since it first did so."""
        called = [seat for seat in self.book.calls().get(self.seat, ()) if seat in self.others]
        if not called:
            return None
        return next(s for s in self.stands(called[0]) if (s.kind, s.day) == ("vote", self.book.day))

    # What it holds now

    def vote(self) -> int | None:
        """Whom it would vote for now."""
        return self.play.situation.once("professed vote", self._vote)

    @property
    def has_voted(self) -> bool:
        """An AI seat votes as soon as the ballot opens, so nothing said after that can move it."""
        stage = self.book.stage.fact if self.book.stage else None
        return isinstance(stage, StageOpened) and stage.name == "exile" and self.seat in stage.actors

    def _vote(self) -> int | None:
        if self.has_voted:
            events = self._seating.view.events
            opened = max(place for place, event in enumerate(events) if isinstance(event.fact, StageOpened))
            return self.before(opened)._pick()
        pick, call = self._pick(), self.call()
        if call is None or call.target == pick:
            return pick
        if self.book.tied and call.target not in self.book.tied:
            return pick
        if self._has_beliefs and self.before(call.place)._pick() == call.target:
            return pick
        return call.target

    def _pick(self) -> int | None:
        voters = [seat for seat in self.others if seat not in self.book.voteless]
        candidates = [seat for seat in voters if seat in self.book.tied] or voters
        if not candidates:
            return None
        if self._has_beliefs:
            return target_of(self.play.pick(candidates).choice)
        return max(candidates, key=self.opinion().__getitem__)

    def read(self, seat: int) -> str:
        """SUSPECT, UNSURE or TRUST."""
        book = self.book
        if seat in book.exposed:
            return SUSPECT if book.exposed[seat].side == WOLVES else TRUST
        if seat in book.checks(self.seat):
            return SUSPECT if book.checks(self.seat)[seat] == WOLF else TRUST
        call = self.call()
        if call and seat == call.target == self.vote():
            return SUSPECT
        words = [stand for stand in self.stands(seat) if stand.kind != "elected"]
        if self._is_rival_of_vote(seat) and not (words and words[-1].hostile and words[-1].day == book.day):
            return TRUST
        if words and not self._has_moved(words[-1]):
            return SUSPECT if words[-1].hostile else TRUST
        if self.is_opposed(seat):
            return SUSPECT
        if self._lean(seat) > STANDS_OUT:
            return SUSPECT
        return TRUST if self._lean(seat) < -STANDS_OUT and seat != self.vote() else UNSURE

    def is_opposed(self, seat: int) -> bool:
        """Whether a seat claims the one card that this seat claims, or that the seer whom it backs does."""
        position = self.position()
        backed = [stand.target for stand in self.stands() if stand.kind == "back"][-1:]
        backed = [seer for seer in backed if not self.stands(seer)[-1].hostile]
        return any(seat in position.rivals(other, self.book.claim(other)) for other in (self.seat, *backed))

    def _is_rival_of_vote(self, seat: int) -> bool:
        """To vote for one of two who claim a card is to side with the other."""
        vote = self.vote()
        return vote is not None and self.position().rivals(vote, self.book.claim(vote)) == [seat]

    def _lean(self, seat: int) -> float:
        opinion = self.opinion()
        return opinion[seat] - sum(opinion[other] for other in self.others) / len(self.others)

    def _has_moved(self, stand: Stand) -> bool:
        towards_good = 1 if stand.hostile else -1
        if towards_good * self._lean(stand.target) >= 0:
            return False
        then = self.before(stand.place).opinion()[stand.target]
        return towards_good * (then - self.opinion()[stand.target]) > MOVED

    def suspects(self) -> list[int]:
        """The living others, from the first suspect to the most trusted."""
        opinion, vote = self.opinion(), self.vote()
        ranks = {SUSPECT: 2, UNSURE: 1, TRUST: 0}
        today = self.book.stances(self.seat, self.book.day)
        if "suspect" in today.values() and not self.call():
            # A suspect that it has named comes before a vote that it has not.
            vote = None

        def suspicion(seat: int) -> tuple[bool, int, bool, float]:
            return seat == vote, ranks[self.read(seat)], today.get(seat) == "suspect", opinion[seat]

        return sorted(self.others, key=suspicion, reverse=True)

    def seer(self) -> int | None:
        """The claimant whom it believes, if any. It may be this seat."""
        claimants = lineup.claimants(self.book, Check)
        if self.seat in claimants:
            return self.seat
        opinion, vote = self.opinion(), self.vote()
        credible = [seat for seat in claimants if self.read(seat) != SUSPECT and seat != vote]
        return min(credible, key=lambda seat: (self.read(seat) != TRUST, opinion[seat]), default=None)

    # Why

    def position(self, *statements: Statement) -> Position:
        return Position(Plan("talk", statements), self.seat, self.book)

    def reasons(self, target: int, kind: str) -> list[Reason]:
        """For a vote, a suspicion or a trust, the weightiest first. There is always one."""
        situation = self.play.situation
        reasoner = Reasoner(self.position(Statement(kind, target)), situation.beliefs.village_eye)
        return situation.once(("reasons", target, kind), lambda: reasoner.reasons(target, kind))


def _is_hostile(said: Said) -> bool:
    return said.kind in ("suspect", "vote") or said.value == WOLF
