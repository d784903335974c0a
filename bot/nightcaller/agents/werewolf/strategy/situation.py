"""The game as one seat sees it now. Nothing is kept here that does not follow from the view."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from nightcaller.agents.brain import Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import SEER, VILLAGER, WOLF
from nightcaller.agents.werewolf.beliefs.inference import UNLIKELY
from nightcaller.agents.werewolf.beliefs.shared import SeatBeliefs, SeatNotebook
from nightcaller.agents.werewolf.beliefs.weights import current_weights
from nightcaller.agents.werewolf.strategy.hearsay import discounted
from nightcaller.games.werewolf.role import WOLVES

SHERIFF_VOTES = 1.5


class Situation:
    def __init__(self, seating: Seating, worth_of: Callable[[str], float]) -> None:
        self.me, self.persona, self.company = seating.seat, seating.persona, seating.company
        self.book = SeatNotebook(seating.view, seating.company)
        self._fitted = current_weights()
        self._weigh_company()
        self._seating, self._worth_of = seating, worth_of
        self._lots: dict[str, float] = {}
        self._jitters: dict[int, list[float]] = {}

    def _weigh_company(self) -> None:
        self._humans = self.company.humans
        self._weights = discounted(
            self._fitted, len(self._humans - {self.me}) / (len(self.company.names) - 1)
        )
        self.beliefs = SeatBeliefs(self.book, self._weights)

    def update(self) -> None:
        self.book.update()
        if self.company.humans != self._humans:
            self._weigh_company()

    @property
    def role(self) -> str:
        return self.book.own.role or VILLAGER

    @property
    def pack(self) -> tuple[int, ...]:
        """The wolves that a wolf knows, the dead and itself included; none for a good seat."""
        own = self.book.own
        return tuple(sorted((self.me, *own.partners, *own.allies))) if own.side == WOLVES else ()

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.book.living if seat != self.me]

    @property
    def voters(self) -> list[int]:
        return [seat for seat in self.book.living if seat not in self.book.voteless]

    @property
    def powers(self) -> list[str]:
        """The board's good roles other than the villager."""
        return self.book.cast.powers

    @property
    def wolfish(self) -> dict[int, float]:
        """By seat, how likely it is a wolf, on all that this seat knows."""
        return self.beliefs.wolf_probability()

    @property
    def looks(self) -> dict[int, float]:
        """By seat, how likely it is a wolf, on what the whole table knows."""
        return self.beliefs.village_eye.wolf_probability()

    def supposing(self, sides: Mapping[int, bool], leaning: Mapping[int, float]) -> dict[int, float]:
        """`looks`, if these seats were known to be wolves or not, and with log odds added to others."""
        return self.beliefs.village_eye.supposing(sides, leaning)

    def looks_after(self, statements: Iterable[Statement]) -> dict[int, float]:
        """`looks`, once this seat has said so."""
        return self.beliefs.after(self.me, statements).wolf_probability()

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
        return max(values, key=lambda seat: values[seat] + noise * self._jitter()[seat])

    def _jitter(self) -> list[float]:
        if self.book.day not in self._jitters:
            dice = self.dice("ties")
            self._jitters[self.book.day] = [dice.random() for _ in range(len(self.book.seats) + 1)]
        return self._jitters[self.book.day]

    def pack_dice(self, purpose: str) -> random.Random:
        """Randomness that every wolf of the pack can work out, and nobody else."""
        return random.Random(f"{purpose}:{self.pack}:{sorted(self.company.names.items())}")

    def spared(self, seat: int) -> bool:
        """Whether the mercy rule keeps this seat from killing that one tonight."""
        return self.book.day == 1 and self.book.options.get("mercy") == "on" and seat in self.company.humans

    def weight(self, voter: int) -> float:
        return SHERIFF_VOTES if voter == self.book.sheriff else 1.0

    def calls(self) -> dict[int, int]:
        """By voter, the living seat that it has called for today."""
        day, voters = self.book.day, self.voters
        called = ((seat, self.book.accounts[seat].calls.get(day)) for seat in voters)
        return {seat: target for seat, call in called if call and (target := next(iter(call))) in voters}

    def pressure(self) -> dict[int, float]:
        """By seat, the votes that are called against it today."""
        votes: defaultdict[int, float] = defaultdict(float)
        for voter, target in self.calls().items():
            votes[target] += self.weight(voter)
        return dict(votes)

    def accusers(self, seat: int) -> list[int]:
        """The seer claimants who say that they found this seat a wolf."""
        checks = ((seer, account.checks.get(seat)) for seer, account in self.book.accounts.items())
        return [
            seer for seer, said in checks if said and said.value == WOLF and self.book.claim(seer) == SEER
        ]

    def in_danger(self, seat: int) -> bool:
        """Whether a seat is heading for exile, by public facts alone."""
        if seat in self.book.tied and not self.electing:
            return True
        pressure = self.pressure()
        leads = pressure.get(seat, 0) >= max(2, *pressure.values(), 0)
        return leads or bool(self.accusers(seat))

    @property
    def electing(self) -> bool:
        """Whether it is the sheriff's election, which comes before the night's deaths are told."""
        return self.book.day not in self.book.dawns

    def still_to_speak(self, seats: Sequence[int]) -> list[int]:
        book = self.book
        last = ((seat, book.lines.get(book.last_spoke.get(seat, 0))) for seat in seats)
        return [seat for seat, line in last if line is None or line.day < book.day]


def percent(probability: float) -> int:
    return round(100 * probability)
