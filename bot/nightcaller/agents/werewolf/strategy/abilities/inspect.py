"""An inspection is a check that names the role. The village's is told in full, since only that can be tested.

A wolf's is kept to itself, and goes to the seats that it knows least: any may be a partner or a power.
"""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.abilities.check import Checking
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.role import VILLAGE


class Inspecting(Checking):
    def report(self) -> list[Statement]:
        checks = super().report()
        told = [check.target for check in checks if check.kind == "check"]
        cards = [
            Statement("inspect", seat, role) for seat, role in self.nights.inspected.items() if seat in told
        ]
        return [*checks, *deeds.untold(self, cards)]

    def invent_nights(self) -> None:
        super().invent_nights()
        for seat, result in self.nights.checks.items():
            self.nights.inspected[seat] = self._invent_card(seat, is_wolf=result == WOLF)

    def _invent_card(self, seat: int, *, is_wolf: bool) -> str:
        """A good seat will know if the guess is wrong, so it is the likeliest role, give or take."""
        situation, book = self.situation, self.book
        roles = [
            role for role in book.cast.roles if role.is_wolf == is_wolf and role.name != book.claim(self.me)
        ]
        fitting = [role for role in roles if (role.in_pack if is_wolf else role.side == VILLAGE)] or roles
        names = [role.name for role in fitting or book.cast.roles]
        claimed = book.claim(seat)
        if claimed and claimed in names:
            return claimed
        if is_wolf or seat in situation.pack:
            return max(names, key=book.roles.__getitem__)
        chances = [situation.holds(seat, name) ** 2 + 1e-9 for name in names]
        return situation.dice(f"card:{seat}").choices(names, chances)[0]

    def on_inspect(self, prompt: Prompt) -> Decision:
        return self.on_check(prompt)


class Spying(Play):
    def on_inspect(self, prompt: Prompt) -> Decision:
        situation, own = self.situation, self.book.own
        known = (*own.checks, *situation.pack, *self.book.exposed, *(own.learnt or ())[:1])
        unknown = [seat for seat in targets(prompt.choices) if seat not in known]
        if not unknown:
            return decision(PASS, "no_choice")
        doubt = {}
        for seat in unknown:
            wolf, power = situation.wolfish[seat], situation.beliefs.power_probability(seat)
            doubt[seat] = wolf * (1 - wolf) + power * (1 - power)
        target = situation.best(doubt, noise=0.02)
        return decision(f"{prompt.kind}:{target}", "seeks_friend_or_power", target=target)
