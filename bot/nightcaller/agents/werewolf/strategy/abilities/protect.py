"""A seat that protects stands where it would attack if it were a wolf."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt, target_of
from nightcaller.games.werewolf.abilities import Potions


def needs_of_cover(play: Play, seats: list[int]) -> dict[int, float]:
    """By seat, how likely it is to be a friend and tonight's victim, on a scale of its own."""
    values = pack.prey_values(play.situation, seats)
    if play.me in values and not play.book.claim(play.me):
        # The wolves do not know what it is.
        values[play.me] -= (play.worth - 1) * (1 - play.situation.looks[play.me])
    lowest, enmity = min(values.values()), play.enmity()
    return {seat: (value - lowest + 0.1) * (1 - enmity[seat]) for seat, value in values.items()}


def gains_of_cover(play: Play, seats: list[int]) -> dict[int, float]:
    """The same, weighted by what would be kept. A doubtful seer thus comes before a sure villager."""
    return {
        seat: need * play.situation.worth(seat) ** 2 for seat, need in needs_of_cover(play, seats).items()
    }


class Protecting(Play):
    worth = 1.7
    clashes_with_antidote = True

    def report(self) -> list[Statement]:
        protected = self.nights.protected.get(self.book.day)
        if protected and not self._guarded_on(self.book.day):
            return [Statement("guard", protected), *super().report()]
        return super().report()

    def invent_nights(self) -> None:
        super().invent_nights()
        situation, book = self.situation, self.book
        if self._leaves_night_to_witch():
            return
        last_night = self._guarded_on(book.day - 1)
        trust = {seat: -situation.looks[seat] for seat in book.living if seat not in last_night}
        victim = book.own.victims.get(book.day)
        if victim and victim in trust and not situation.electing:
            self.nights.protected[book.day] = victim
        elif trust:
            self.nights.protected[book.day] = situation.best(trust)

    def on_protect(self, prompt: Prompt) -> Decision:
        if self._leaves_night_to_witch():
            return decision(PASS, "leaves_night_to_witch")
        return self.cover(prompt)

    def cover(self, prompt: Prompt) -> Decision:
        seats = list(targets(prompt.choices))
        if not seats:
            return decision(PASS, "no_choice")
        asked = self.wanted("guard", seats)
        if asked:
            return self.aim(prompt.kind, asked, "was_asked")
        ward = self.situation.best(self.needs(seats), noise=0.3)
        return self.aim(prompt.kind, ward, "likeliest_victim")

    def needs(self, seats: list[int]) -> dict[int, float]:
        return needs_of_cover(self, seats)

    def _leaves_night_to_witch(self) -> bool:
        if self.book.day > 1 or not self.clashes_with_antidote or not lineup.roles_with(self.book, Potions):
            return False
        return self.situation.repertoire.option("first_guard") == "stays_home"

    def _guarded_on(self, day: int) -> list[int | None]:
        """The seats that it has told the table of on a day."""
        return [act.target for act in self.book.accounts[self.me].acts if act.day == day]


class Treating(Protecting):
    """For a protection that is for others alone, and may stay with one seat."""

    worth = 1.8
    clashes_with_antidote = False

    def invent_nights(self) -> None:
        super().invent_nights()
        situation, tonight = self.situation, self.book.day
        if self.nights.protected.get(tonight) == self.me:
            self.nights.protected[tonight] = situation.best(
                {seat: -situation.looks[seat] for seat in situation.others}
            )

    def needs(self, seats: list[int]) -> dict[int, float]:
        return gains_of_cover(self, seats)

    def on_treat(self, prompt: Prompt) -> Decision:
        return self.cover(prompt)


class Shielding(Treating):
    """It dies in its ward's place, so it stands only before a seat that the village needs more."""

    worth = 1.2

    def on_shield(self, prompt: Prompt) -> Decision:
        situation = self.situation
        chosen = self.cover(prompt)
        ward = target_of(chosen.choice)
        if ward is None or ward in situation.dear or self.wanted("guard", [ward]):
            return chosen
        is_needed = situation.worth(ward) > self.worth or situation.looks[ward] < situation.looks[self.me]
        return chosen if is_needed else decision(PASS, "nobody_to_die_for")
