"""A duel is saved for a likely wolf, or spent when the seat is about to be exiled anyway."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.play import Play, targets
from nightcaller.games.werewolf.abilities import Check

SURE_ENOUGH = 0.65
BETWEEN_SEERS = 0.45
"""Even a lost duel with one of two seers shows the table which is the wolf."""


class Duelling(Play):
    worth = 1.5

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        opponents = targets(choices, "duel")
        # A duel kills only a wolf or the challenger, so it serves no wolf.
        if not opponents or lineup.own_role(self.book).is_wolf:
            return super().use_power(choices)
        wolfish = self.situation.wolfish
        target = self.situation.best({seat: wolfish[seat] for seat in opponents})
        if self.me in self.book.tied:
            return self.aim("duel", target, "duels_cornered")
        # A lost duel may lose the game, where a vote would have had the same odds and more eyes.
        if odds.head_count(self.situation).less(powers=1).lost:
            return None
        if wolfish[target] >= self._certainty_to_duel(target) + self.caution():
            return self.aim("duel", target, "most_suspect")
        return None

    def _certainty_to_duel(self, target: int) -> float:
        seers = lineup.claimants(self.book, Check)
        if target in seers and len(seers) > lineup.seats_with(self.book, Check):
            return BETWEEN_SEERS
        return SURE_ENOUGH
