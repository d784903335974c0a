"""The attack: follow a partner's sound choice, or else name the seat whose death hurts the village most."""

from nightcaller.agents.brain import Decision, Plan
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.strategy import pack, tells
from nightcaller.agents.werewolf.strategy.play import Play, decision
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Check

WORTH_NAMING = 0.4
"""How likely a role must be for a reason to give it."""


class Attacking(Play):
    def on_attack(self, prompt: Prompt) -> Decision:
        situation = self.situation
        chosen = pack.partner_choice(situation)
        if chosen:
            partner, target = chosen
            return decision(f"attack:{target}" if target else PASS, "follows_partner", other=partner)
        target = self._own_victim()
        if target is None:
            return decision(PASS, "mercy")
        choice = f"attack:{target}"
        role = max(situation.powers, key=lambda role: situation.holds(target, role), default=None)
        if role and situation.holds(target, role) > WORTH_NAMING:
            chance = percent(situation.holds(target, role))
            return decision(choice, "hunts_power", target=target, role=role, percent=chance)
        seeker = tells.exile_seekers(situation).get(target, 0)
        if seeker > WORTH_NAMING:
            return decision(choice, "kills_exile_seeker", target=target, percent=percent(seeker))
        if not self.book.dawns:
            return self.aim("attack", target, "first_victim")
        return self.aim("attack", target, "hurts_village_most")

    def _own_victim(self) -> int | None:
        situation = self.situation
        prey = [
            seat for seat in situation.others if seat not in situation.pack and not situation.spared(seat)
        ]
        if not prey:
            return None
        vetoed = pack.spared_by_partner(situation)
        return pack.choose_victim(situation, [seat for seat in prey if seat not in vetoed] or prey)

    def confer(self) -> Plan | None:
        """One AI wolf speaks for the pack, and again whenever a human partner has had a say."""
        situation, humans = self.situation, self.situation.company.humans
        statements = self._offer_to_fake()
        asked = self._unanswered_word()
        partner, target = pack.partner_choice(situation) or (None, self._own_victim())
        proposed = [
            said.target
            for said in pack.said_tonight(situation)
            if said.kind == "vote" and said.seat not in humans
        ]
        is_news = proposed[-1:] != [target]
        if target and self._attack_is_open() and (asked or is_news):
            statements.append(Statement("vote", target))
        if not statements:
            return None
        if partner in humans:
            return Plan("team", tuple(statements), answering=partner)
        return Plan("team", tuple(statements), answering=asked.seat if asked else None)

    def _offer_to_fake(self) -> list[Statement]:
        book = self.book
        offered = any(said.seat == self.me and said.kind == "claim" for said in book.own.team_talk)
        seers = lineup.roles_with(book, Check)
        if offered or not seers or lineup.claims(book, self.me, Check) or not self.plays_seer():
            return []
        return [Statement("claim", value=seers[0])]

    def _unanswered_word(self) -> Said | None:
        """Tonight's last word, if it is a human's and no question to somebody else."""
        tonight = pack.said_tonight(self.situation)
        if not tonight or tonight[-1].seat not in self.situation.company.humans:
            return None
        last = tonight[-1]
        return last if last.kind != "ask" or last.target == self.me else None

    def _attack_is_open(self) -> bool:
        night, own = self.book.day, self.book.own
        return self.me in self.book.living and night not in own.victims and night not in own.cancelled
