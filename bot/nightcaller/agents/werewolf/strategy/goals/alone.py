"""Seats that win alone by outlasting the table. Each passes for a villager, and keeps the two sides level."""

from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy import odds, votes
from nightcaller.agents.werewolf.strategy.goals.bluffing import Bluffing
from nightcaller.agents.werewolf.strategy.play import decision
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.games.werewolf.abilities import Fire, Potions, Treat
from nightcaller.games.werewolf.role import all_roles

DEFENSIBLE = 0.25
"""How far behind the obvious suspect a seat may be for a vote against it to pass as honest."""
DANGEROUS = 0.5
"""What it adds to a killer's enmity that a seat may stop a stab or strike back."""


class PlayingAlone(Bluffing):
    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        claimed = self.book.claim(self.me)
        if claimed:
            return self.report_as(claimed) if claimed in self.book.cast.contested else []
        if self.pressed(occasion) or self.volunteers(asked):
            role = self.refuge(occasion)
            return [Statement("claim", value=role), *self.report_as(role)]
        return []

    def opinion(self) -> Mapping[int, float]:
        return self.situation.supposing(*self.pretence())

    def pick(self, candidates: Sequence[int]) -> Decision:
        others = [seat for seat in candidates if seat != self.me]
        target = votes.village_pick(
            self.situation, self.opinion(), self.worth_exiling(others), votes.POWER_RISK
        )
        return self.abstention(target) or self.aim("vote", target, "keeps_cover")

    def worth_exiling(self, seats: list[int]) -> list[int]:
        return seats


class OutlivingAll(PlayingAlone):
    def enmity(self) -> Mapping[int, float]:
        """A suspect may be exiled in its place, and a trusted seat never. But it fears a wolves' majority."""
        situation = self.situation
        count = odds.head_count(situation)
        if count.wolves > 1 and 2 * count.wolves >= len(self.book.living) - 3:
            return situation.wolfish
        enmity = {seat: 1 - look for seat, look in situation.looks.items()}
        for seat in situation.others:
            for name in situation.powers:
                role = all_roles()[name]
                if role.shoots_when:
                    enmity[seat] -= DANGEROUS * situation.holds(seat, name)
                elif any(role.ability(ability) for ability in (Fire, Potions, Treat)):
                    enmity[seat] += DANGEROUS * situation.holds(seat, name)
        return enmity

    def strike(self, verb: str, target: int) -> Decision:
        looks = self.situation.looks[target]
        if looks > 0.5:
            return self.aim(verb, target, "thins_the_pack")
        return decision(f"{verb}:{target}", "kills_the_trusted", target=target, percent=percent(looks))


class EnchantingAll(PlayingAlone):
    def worth_exiling(self, seats: list[int]) -> list[int]:
        """The exile of a seat that is not enchanted brings the end as near as half a night's work."""
        gains = votes.exile_gains(self.situation, self.opinion())
        most = max(gains[seat] for seat in seats)
        free = [seat for seat in seats if seat not in self.book.own.enchanted]
        return [seat for seat in free if gains[seat] >= most - DEFENSIBLE] or seats
