"""The white wolf king explodes before he can be exiled, and takes the village's best seat along."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.plays.werewolf import Werewolf
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.play import decision


class WhiteWolfKing(Werewolf):
    def explode(self) -> Decision | None:
        now = self.now
        target = self.best_prey(now.others)
        if target is None:
            return None
        power = now.beliefs.power_probability(target)
        after = odds.head_count(now).less(wolves=1, powers=int(power > 0.5), villagers=int(power <= 0.5))
        sure = max(power, 1 - power) > 0.9 or after.victory != "sides"
        if sure and (after.lost or (after.wolves and odds.before_night(after) == 0)):
            return decision(f"explode:{target}", "explodes_for_win", target=target)
        if self.has_partner() and not now.electing and self.is_doomed():
            return decision(f"explode:{target}", "explodes_with_prey", target=target)
        return None


PLAY = WhiteWolfKing
