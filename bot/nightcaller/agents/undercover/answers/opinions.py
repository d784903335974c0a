"""What a seat thinks, now or at an earlier moment, in the terms in which it can say so.

Its pick and the ground for it are those of its brain's own plan, so an answer agrees with its remarks and
its vote. A seat that has found itself out measures clues against the civilians' word, as it pretends to.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from nightcaller.agents.brain import Brain, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.undercover.beliefs import LEANS, WRONG, Beliefs, Verdicts
from nightcaller.agents.undercover.brains import RulesBrain
from nightcaller.agents.undercover.notebook import ACCUSING, Clue, Notebook
from nightcaller.engine import View


@dataclass(frozen=True, slots=True)
class Opinion:
    seating: Seating
    book: Notebook
    beliefs: Beliefs | None
    stance: Statement | None = None
    """Its vote call or suspicion."""
    ground: str = "hunch"
    first: "Opinion | None" = None
    """What it thought when it first spoke against its pick. That is the reason that it gave."""
    raised: tuple[Clue, ...] = ()
    """The clues that the line to be answered speaks of."""
    brain: RulesBrain | None = None
    """Whose beliefs they are."""
    arguer: int | None = None
    """Who made the case, where its ground is `argued`."""

    @property
    def pick(self) -> int | None:
        return self.stance.target if self.stance else None

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.book.living if seat != self.seating.seat]

    def second_pick(self) -> int | None:
        rest = [seat for seat in self.others if seat != self.pick]
        if not (self.brain and rest):
            return None
        return self.brain.choose(rest)[0]

    def most_trusted(self) -> int | None:
        if not self.beliefs:
            return None
        fitting = [seat for seat in self.others if seat != self.pick and self.read(seat) == "fits"]
        return max(fitting, key=self.beliefs.fit.__getitem__, default=None)

    def raised_of(self, seat: int) -> Clue | None:
        return next((clue for clue in self.raised if clue.seat == seat), None)

    def clue_of(self, seat: int) -> Clue | None:
        """The one that it doubts; of a seat whose clues fit, the best; else the latest."""
        clues = [clue for clue in reversed(self.book.clues) if clue.seat == seat]
        if self.beliefs is None or not clues:
            return next(iter(clues), None)
        leans = self.beliefs.leans
        if worst := self.beliefs.worst_clue(seat):
            return worst
        if seat != self.pick and self.beliefs.fit[seat] > LEANS:
            return max(clues, key=lambda clue: leans.get(clue, 0))
        return clues[0]

    def read(self, seat: int) -> str:
        """How a seat's clues strike this one; or the one of them that was raised."""
        clue = self.raised_of(seat) or self.clue_of(seat)
        if clue is None:
            return "no_clue"
        return self.beliefs.reads.get(clue, "unread") if self.beliefs else "unread"


class Mind:
    def __init__(self, seating: Seating, brain: Brain, verdicts: Verdicts | None) -> None:
        self.seating, self._brain, self._verdicts = seating, brain, verdicts

    @cached_property
    def _notebook(self) -> Notebook:
        return Notebook(self.seating.view)

    @cached_property
    def _rules(self) -> RulesBrain:
        return RulesBrain(self.seating, self._verdicts)

    @property
    def book(self) -> Notebook:
        return self._notebook.catch_up()

    def now(self) -> Opinion:
        if self._verdicts is None:
            return _opinion(self.seating, self.book, self._brain, None)
        if voted_at := self._ballot_opened():
            # Its vote is cast, so what it has heard since must not change the name that it gives.
            return self._as_given(self._before(voted_at))
        return self._as_given(_opinion(self.seating, self.book, self._brain, self._rules))

    def _ballot_opened(self) -> int | None:
        """The place in its view at which the open ballot began, if one is open."""
        events = self.seating.view.events
        for place in reversed(range(len(events))):
            if events[place].kind in ("stage", "tally"):
                return place if events[place].data.get("name") == "exile" else None
        return None

    def _as_given(self, opinion: Opinion) -> Opinion:
        """With the ground that it gave aloud, unless it has since found a clue that does not fit."""
        if opinion.ground in (*WRONG, "argued"):
            return opinion
        for line in Conversation(opinion.seating.view).in_room():
            is_own = (line.seat, line.day) == (self.seating.seat, opinion.book.round)
            if is_own and any(s.kind in ACCUSING and s.target == opinion.pick for s in line.statements):
                first = self._before(line.place)
                if first.pick == opinion.pick:
                    return replace(opinion, ground=first.ground, first=first)
        return opinion

    def when_voting(self, target: int | None) -> tuple[int, Opinion] | None:
        """Whom it last voted for, or last voted for `target`, with what it thought just before."""
        events, me = self.seating.view.events, self.seating.seat
        for place in reversed(range(len(events))):
            if events[place].kind == "tally":
                chosen = dict(events[place].data["ballots"]).get(me)
                if chosen and target in (None, chosen):
                    return chosen, self._as_given(self._before(place))
        return None

    def _before(self, place: int) -> Opinion:
        then = replace(self.seating, view=View(self.seating.seat, self.seating.view.events[:place]))
        if self._verdicts is None:
            return Opinion(then, Notebook(then.view), None)
        brain = RulesBrain(then, self._verdicts)
        return _opinion(then, Notebook(then.view), brain, brain)


def _opinion(seating: Seating, book: Notebook, brain: Brain, rules: RulesBrain | None) -> Opinion:
    beliefs = rules.beliefs() if rules else None
    has_heard_a_clue = any(clue.seat != seating.seat for clue in book.clues)
    plan = brain.plan("talk") if has_heard_a_clue else None
    stances = [said for said in plan.statements if said.kind in ACCUSING and said.target] if plan else []
    if not (plan and stances):
        return Opinion(seating, book, beliefs, brain=rules)
    ground = plan.reasons[0].code if plan.reasons and beliefs else "hunch"
    arguer = plan.reasons[0].details["seats"][0] if ground == "argued" else None
    return Opinion(seating, book, beliefs, stances[0], ground, brain=rules, arguer=arguer)
