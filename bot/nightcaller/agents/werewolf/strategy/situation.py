"""The game as one seat sees it now. Nothing is kept here that does not follow from the view.

Call `update` after the view has grown, and change nothing that is handed out.
"""

import random
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from nightcaller.agents.brain import Company, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.beliefs.casual import at_level
from nightcaller.agents.werewolf.beliefs.inference import UNLIKELY
from nightcaller.agents.werewolf.beliefs.shared import SeatBeliefs, SeatNotebook
from nightcaller.agents.werewolf.beliefs.weights import current_weights
from nightcaller.agents.werewolf.persuasion.weighing import sway_of
from nightcaller.agents.werewolf.strategy.hearsay import discounted
from nightcaller.agents.werewolf.strategy.pack_plans import PackPlans
from nightcaller.agents.werewolf.strategy.repertoire import Repertoire
from nightcaller.agents.werewolf.strategy.standing import Standing
from nightcaller.games.werewolf.role import WOLVES

T = TypeVar("T")


class Situation:
    def __init__(self, seating: Seating, worth_of: Callable[[str], float]) -> None:
        self.me, self.persona, self.company = seating.seat, seating.persona, seating.company
        self.level = seating.level
        self.book = SeatNotebook(seating.view, seating.company)
        self.plans = PackPlans(self.book, seating.company)
        self.repertoire = Repertoire(seating, self.book, partial(_pack_dice, self.book, seating.company))
        self._fitted = current_weights()
        self._weigh_company()
        self._seating, self._worth_of = seating, worth_of
        self._lots: dict[str, float] = {}
        self._jitters: dict[int, list[float]] = {}
        self._orders: dict[Hashable, list[int]] = {}
        self._events_seen = -1
        self._thoughts: dict[Hashable, Any] = {}
        self.update()

    def _weigh_company(self) -> None:
        self._humans = self.company.humans
        self._weights = discounted(
            self._fitted, len(self._humans - {self.me}) / (len(self.company.names) - 1)
        )
        self.beliefs = SeatBeliefs(self.book, at_level(self._weights, self.level))
        self.beliefs.sway = sway_of(self.persona.openness)

    def update(self) -> None:
        book = self.book.update()
        if self.company.humans != self._humans:
            self._weigh_company()
            self._thoughts = {}
        if self._events_seen == len(book.view.events):
            return
        self._events_seen, self._thoughts = len(book.view.events), {}
        public = book.spectator.notebook
        self._standing = book.spectator.memo.get(Standing, len(public.view.events), Standing, public)
        self.others = [seat for seat in book.living if seat != self.me]
        self.voters = self._standing.voters
        self.pack = _pack_of(book)
        """The wolves that a wolf knows, the dead and itself included; none for a good seat."""

    def once(self, name: Hashable, think: Callable[[], T]) -> T:
        """`think()`, unless this seat has thought about the same since it last had news."""
        if name not in self._thoughts:
            self._thoughts[name] = think()
        thought: T = self._thoughts[name]
        return thought

    @property
    def role(self) -> str:
        return self.book.own.role or VILLAGER

    @property
    def powers(self) -> list[str]:
        """The board's good roles other than the villager."""
        return self.book.cast.powers

    @property
    def dear(self) -> tuple[int, ...]:
        """The other living seats whose death would be this one's too, or would lose it the game."""
        own = self.book.own
        if own.lover:
            return (own.lover,) if own.lover in self.book.living else ()
        # Two wolves are no couple of its own: they win with their side, and their maker with his.
        if not own.couple or all(self.wolfish[seat] > 0.5 for seat in own.couple):
            return ()
        return tuple(seat for seat in own.couple if seat in self.others)

    @property
    def wolfish(self) -> dict[int, float]:
        """By seat, how likely it is a wolf, on all that this seat knows."""
        return self.once("wolfish", self.beliefs.wolf_probability)

    @property
    def looks(self) -> dict[int, float]:
        """By seat, how likely it is a wolf, on what the whole table knows."""
        return self.once("looks", lambda: self.beliefs.village_eye.wolf_probability())

    def supposing(self, sides: Mapping[int, bool], leaning: Mapping[int, float]) -> dict[int, float]:
        """`looks`, if these seats were known to be wolves or not, and with log odds added to others."""
        name = (tuple(sides.items()), tuple(leaning.items()))
        return self.once(name, lambda: self.beliefs.village_eye.supposing(sides, leaning, self.beliefs.sway))

    @property
    def thinks_ahead(self) -> bool:
        """Whether it works out, this round, how its words will look and what the pack could do as one."""
        return self.level.craft == 1 or self.lot("craft") < self.level.craft

    def looks_after(self, statements: Iterable[Statement]) -> dict[int, float]:
        """`looks`, once this seat has said so, as far as it thinks ahead."""
        if not self.thinks_ahead:
            return self.looks
        said = tuple(statements)
        return self.once(said, lambda: self.beliefs.after(self.me, said).wolf_probability())

    def pack_suspicion(self, statements: Iterable[Statement]) -> float:
        """How many wolves the table would see in this seat and its living partners, once it has said so."""
        looks = self.looks_after(statements)
        return sum(looks[seat] for seat in self.pack if seat in self.book.living or seat == self.me)

    def holds(self, seat: int, role: str) -> float:
        return self.beliefs.role_probability(seat, role)

    def worth(self, seat: int) -> float:
        """What the village loses with this seat if it is good; a villager is 1."""
        good = 1 - self.wolfish[seat]
        if good < UNLIKELY:
            return 1.0
        return 1 + sum(self.holds(seat, role) * (self._worth_of(role) - 1) for role in self.powers) / good

    def dice(self, purpose: str) -> random.Random:
        return self._seating.dice(f"{purpose}:{self.book.day}")

    def lot(self, purpose: str) -> float:
        """A number from 0 to 1 that stays the same for the round."""
        key = f"{purpose}:{self.book.day}"
        if key not in self._lots:
            self._lots[key] = self._seating.dice(key).random()
        return self._lots[key]

    def best(self, values: Mapping[int, float], noise: float = 1e-6) -> int:
        """The seat with the highest value, give or take `noise`. Ties fall the same way all round."""
        jitter = self._jitter()
        return max(values, key=lambda seat: values[seat] + noise * jitter[seat])

    def _jitter(self) -> list[float]:
        if self.book.day not in self._jitters:
            dice = self.dice("ties")
            self._jitters[self.book.day] = [dice.random() for _ in range(len(self.book.seats) + 1)]
        return self._jitters[self.book.day]

    def pack_order(self, purpose: str, count: int) -> list[int]:
        """The places up to `count`, as `pack_dice` shuffles them."""
        key = (purpose, count, self.pack)
        if key not in self._orders:
            self._orders[key] = list(range(count))
            self.pack_dice(purpose).shuffle(self._orders[key])
        return self._orders[key]

    def pack_dice(self, purpose: str) -> random.Random:
        """Randomness that every wolf of the pack can work out, and nobody else."""
        return _pack_dice(self.book, self.company, purpose)

    def spared(self, seat: int) -> bool:
        """Whether the mercy rule keeps this seat from killing that one tonight."""
        return self.book.day == 1 and self.book.options.get("mercy") == "on" and seat in self.company.humans

    def weight(self, voter: int) -> float:
        return self._standing.weights[voter]

    def calls(self) -> dict[int, int]:
        """By voter, the living seat that it has called for today."""
        return self._standing.calls

    def pressure(self) -> dict[int, float]:
        """By seat, the votes that are called against it today."""
        return self._standing.pressure

    def accusers(self, seat: int) -> list[int]:
        """The seer claimants who say that they found this seat a wolf."""
        return self._standing.accusers.get(seat, [])

    def in_danger(self, seat: int) -> bool:
        """Whether a seat is heading for exile, by public facts alone."""
        return seat in self._standing.endangered

    @property
    def electing(self) -> bool:
        """Whether it is the sheriff's election, which comes before the night's deaths are told."""
        return self.book.day not in self.book.dawns

    def talk_today(self) -> list[Utterance]:
        """Today's lines at the table, with what each does."""
        memo, public = self.book.spectator.memo, self.book.spectator.notebook.view
        talk = memo.get(Conversation, None, Conversation, public)
        return memo.get("talk today", len(public.events), _today_of, talk)

    def still_to_speak(self, seats: Sequence[int]) -> list[int]:
        return [seat for seat in seats if seat not in self._standing.have_spoken]


def _pack_of(book: SeatNotebook) -> tuple[int, ...]:
    if book.seat is None or book.own.side != WOLVES:
        return ()
    return tuple(sorted((book.seat, *book.own.partners, *book.own.allies)))


def _pack_dice(book: SeatNotebook, company: Company, purpose: str) -> random.Random:
    """It needs no `Situation`, so a repertoire and its situation make no cycle, and are freed at once."""
    return random.Random(f"{purpose}:{_pack_of(book)}:{sorted(company.names.items())}")


def _today_of(talk: Conversation) -> list[Utterance]:
    return [line for line in talk.update().lines.values() if line.day == talk.day]


def percent(probability: float) -> int:
    return round(100 * probability)
