"""The knight saves his duel for a likely wolf, or spends it when he is about to be exiled anyway."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.accounts import SEER
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.play import Play, targets

SURE_ENOUGH = 0.65
BETWEEN_SEERS = 0.45
"""Even a lost duel with one of two seers shows the table which is the wolf."""


class Knight(Play):
    worth = 1.5

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        now, wolfish = self.now, self.now.wolfish
        if not (open_to := targets(choices, "duel")):
            return super().use_power(choices)
        target = now.best({seat: wolfish[seat] for seat in open_to})
        if self.me in self.book.tied:
            return self.aim("duel", target, "duels_cornered")
        # A lost duel may lose the game, where a vote would have had the same odds and more eyes.
        if odds.head_count(now).less(powers=1).lost:
            return None
        seers = self.book.claimants(SEER)
        needed = BETWEEN_SEERS if target in seers and len(seers) > self.book.roles[SEER] else SURE_ENOUGH
        if wolfish[target] >= needed + 0.1 * (0.5 - now.persona.boldness):
            return self.aim("duel", target, "most_suspect")
        return None


PLAY = Knight
