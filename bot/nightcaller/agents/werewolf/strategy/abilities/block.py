"""A block goes where it stops most of what the other side does at night.

A blocked wolf cancels the attack. So a wolf blocks a likely power, never a wolf that it knows, and nobody
where the risk of hitting one that it has not met is too great. Any other seat blocks the likeliest wolf.
"""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Check, Inspect, Potions, Protect, Treat
from nightcaller.games.werewolf.role import Role, all_roles

NIGHT_WORTH = {Check: 1.5, Inspect: 1.5, Potions: 1.0, Protect: 0.7, Treat: 0.7}
"""What one night's use of an ability is worth, beside 1 for the attack."""
OTHER_NIGHT_WORTH = 0.3
SHOT_WORTH = 1.0


class Blocking(Play):
    worth = 1.6

    def on_block(self, prompt: Prompt) -> Decision:
        situation = self.situation
        seats = [seat for seat in targets(prompt.choices) if seat not in (*situation.pack, *situation.dear)]
        if not seats:
            return decision(PASS, "no_choice")
        is_wolf = lineup.own_role(self.book).is_wolf
        victim = pack.best_prey(situation, situation.others) if is_wolf and self.book.dawns else None
        gains = {}
        for seat in seats:
            gain_for_wolves = sum(self._stopped(seat, victim).values()) - situation.wolfish[seat]
            gains[seat] = gain_for_wolves if is_wolf else -gain_for_wolves
        target = situation.best(gains, noise=0.02)
        if gains[target] <= 0:
            return decision(PASS, "block_too_risky")
        if not is_wolf:
            return self.aim("block", target, "most_suspect")
        if not self.book.dawns:
            return self.aim("block", target, "blocks_blind")
        stopped = self._stopped(target, victim)
        role = max(stopped, key=stopped.__getitem__)
        chance = percent(situation.holds(target, role))
        return decision(f"block:{target}", "hunts_power", target=target, role=role, percent=chance)

    def _stopped(self, seat: int, victim: int | None) -> dict[str, float]:
        """By power, what blocking a seat is likely to stop, if the pack means to attack `victim`."""
        return {
            role: self.situation.holds(seat, role) * self._night_worth(all_roles()[role], seat, victim)
            for role in self.situation.powers
        }

    def _night_worth(self, role: Role, seat: int, victim: int | None) -> float:
        worth = 0.0
        for ability in role.abilities:
            if isinstance(ability, Potions) and self.book.said("poison", seat=seat):
                continue
            # A check is of little use to a seat that does not live to report it.
            if isinstance(ability, Check) and seat == victim:
                worth += OTHER_NIGHT_WORTH
            elif ability.phase:
                worth += NIGHT_WORTH.get(type(ability), OTHER_NIGHT_WORTH)
        if role.shoots_when and seat == victim:
            worth += SHOT_WORTH
        return worth
