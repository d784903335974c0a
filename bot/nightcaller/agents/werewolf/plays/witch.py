"""The witch heals whoever is likely good, and poisons when the head count makes it worth the risk."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import WITCH
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import Situation, percent
from nightcaller.engine import PASS, Prompt

HEALS_BELOW = 0.6
POISON_CERTAINTY = (0.4, 0.65)
PATIENCE = 0.15
"""The extra certainty that she asks for while she can count on another night."""


class Witch(Play):
    worth = 2.0

    def comes_out(self, asked: bool) -> bool:
        """With the poison gone she has nothing to hide, and her word can clear the seat that she saved."""
        own = self.book.own
        saved = [seat for seat in own.healed.values() if seat != self.me and seat in self.book.living]
        spent = bool(own.poisoned) and not self.now.electing
        return spent or any(map(self.now.in_danger, saved)) or super().comes_out(asked)

    def report(self) -> list[Statement]:
        own, told = self.book.own, [act.statement for act in self.book.accounts[self.me].acts]
        acts = [Statement("save", seat) for seat in own.healed.values()]
        acts += [Statement("poison", seat) for seat in own.poisoned.values()]
        return [act for act in acts if act not in told]

    @classmethod
    def bluff(cls, now: Situation) -> list[Statement]:
        """A wolf knows whom the pack attacked, so the dawns tell it what the real witch has done."""
        book, acts = now.book, {}
        for day, dead in reversed(book.dawns.items()):
            victim = book.own.victims.get(day)
            if victim and victim not in dead:
                acts["save"] = victim
            if poisoned := [seat for seat in dead if seat not in (victim, now.me)]:
                acts["poison"] = poisoned[0]
        told = {act.kind for act in book.accounts[now.me].acts}
        return [Statement(kind, acts[kind]) for kind in ("save", "poison") if kind in acts.keys() - told]

    def on_potion(self, prompt: Prompt) -> Decision:
        now, wolfish = self.now, self.now.wolfish
        victim = next(iter(targets(prompt.choices, "heal")), None)
        if victim == self.me:
            return decision(f"heal:{victim}", "saves_self")
        if victim and wolfish[victim] < HEALS_BELOW:
            return self.aim("heal", victim, "likely_good")
        suspects = {seat: wolfish[seat] for seat in targets(prompt.choices, "poison") if not now.spared(seat)}
        if not suspects or not self.book.dawns:
            return decision(PASS, "keeps_potions")
        target = now.best(suspects)
        if wolfish[target] >= self._certainty_needed():
            return self.aim("poison", target, "most_suspect")
        return decision(PASS, "too_unsure", target=target, percent=percent(wolfish[target]))

    def _certainty_needed(self) -> float:
        now, count = self.now, odds.head_count(self.now)
        # Tonight's victim is as good as dead.
        count = count.less(powers=1) if count.powers > count.villagers else count.less(villagers=1)
        least, most = POISON_CERTAINTY
        if count.lost:
            return 0.0 if count.victory == "parity" else least
        needed = min(max(odds.certainty_to_kill(count, vote_follows=True), least), most)
        hunted = self.book.claim(self.me) == WITCH or self.book.own.victims.get(self.book.day) == self.me
        return needed + (0 if hunted else PATIENCE) + 0.1 * (0.5 - now.persona.boldness)


PLAY = Witch
