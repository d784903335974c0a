"""The antidote is for a likely friend, and the poison for when the head count makes it worth the risk."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Potions

HEALS_BELOW = 0.6
POISON_CERTAINTY = (0.4, 0.65)
PATIENCE = 0.15
"""The extra certainty that she asks for while she can count on another night."""


class UsingPotions(Play):
    worth = 2.0

    def comes_out(self, asked: bool) -> bool:
        """With the poison gone she has nothing to hide, and her word can clear the seat that she saved."""
        own = self.book.own
        saved = [seat for seat in own.healed.values() if seat != self.me and seat in self.book.living]
        spent = bool(own.poisoned) and not self.situation.electing
        return spent or any(map(self.situation.in_danger, saved)) or super().comes_out(asked)

    def report(self) -> list[Statement]:
        told = [act.statement for act in self.book.accounts[self.me].acts]
        acts = [Statement("save", seat) for seat in self.nights.healed.values()]
        acts += [Statement("poison", seat) for seat in self.nights.poisoned.values()]
        return [act for act in acts if act not in told] + super().report()

    def invent_nights(self) -> None:
        """A wolf knows whom the pack attacked, so the dawns tell it what the real witch has done."""
        super().invent_nights()
        book, nights = self.book, self.nights
        told = {act.kind for act in book.accounts[self.me].acts}
        for day, dead in book.dawns.items():
            victim = book.own.victims.get(day)
            if victim and victim not in dead and "save" not in told and not nights.healed:
                nights.healed[day] = victim
            # Without knowing the victim, only a second death can pass for the poison's.
            if day not in book.own.victims and len(dead) < 2:
                continue
            poisoned = [seat for seat in dead if seat not in (victim, self.me)]
            if poisoned and "poison" not in told and not nights.poisoned:
                nights.poisoned[day] = poisoned[0]

    def on_potion(self, prompt: Prompt) -> Decision:
        situation, enmity = self.situation, self.enmity()
        victim = next(iter(targets(prompt.choices, "heal")), None)
        if victim == self.me:
            return decision(f"heal:{victim}", "saves_self")
        if victim and self.wanted("save", [victim]):
            return self.aim("heal", victim, "was_asked")
        if victim and victim in situation.dear:
            return decision(f"heal:{victim}", "saves_lover", target=victim)
        if victim and self._keeps_antidote(victim):
            return decision(PASS, "keeps_antidote", target=victim)
        if victim and enmity[victim] < HEALS_BELOW:
            return self.aim("heal", victim, "likely_good")
        foes = {
            seat: enmity[seat]
            for seat in targets(prompt.choices, "poison")
            if not situation.spared(seat) and seat not in situation.dear
        }
        if not foes or not self.book.dawns:
            return decision(PASS, "keeps_potions")
        asked = self.wanted("poison", foes)
        if asked:
            return self.aim("poison", asked, "was_asked")
        target = situation.best(foes)
        if enmity[target] >= self._certainty_to_poison():
            return self.strike("poison", target)
        return decision(PASS, "too_unsure", target=target, percent=percent(situation.wolfish[target]))

    def _keeps_antidote(self, victim: int) -> bool:
        """A witch who always healed on the first night could be played by a pack that attacks its own."""
        situation = self.situation
        if self.book.dawns or victim in situation.company.humans:
            return False
        return situation.repertoire.option("first_antidote") == "keeps"

    def _certainty_to_poison(self) -> float:
        book, count = self.book, odds.head_count(self.situation)
        # Tonight's victim is as good as dead.
        count = count.less(powers=1) if count.powers > count.villagers else count.less(villagers=1)
        least, most = POISON_CERTAINTY
        if count.lost:
            return 0.0 if count.victory == "parity" else least
        needed = min(max(odds.certainty_to_kill(count, vote_follows=True), least), most)
        hunted = lineup.claims(book, self.me, Potions) or book.own.victims.get(book.day) == self.me
        if not hunted and self.situation.repertoire.option("poison") == "patient":
            needed += PATIENCE
        return needed + self.caution()
