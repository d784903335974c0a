"""The attack: follow a partner's sound choice, or else name the seat whose death hurts the village most."""

from nightcaller.agents.brain import Decision, Plan, Reason
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import pack, tells
from nightcaller.agents.werewolf.strategy.pack_orders import Kind, Order
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Check

WORTH_NAMING = 0.4
"""How likely a role must be for a reason to give it."""


class Attacking(Play):
    def on_attack(self, prompt: Prompt) -> Decision:
        situation = self.situation
        chosen = pack.partner_choice(situation)
        if chosen and (chosen[1] is None or chosen[1] in targets(prompt.choices)):
            partner, target = chosen
            return decision(f"attack:{target}" if target else PASS, "follows_partner", other=partner)
        target = pack.own_victim(situation)
        if pack.first_night_ruse(situation):
            if target is None:
                return decision(PASS, "feigns_antidote")
            return decision(f"attack:{target}", "draws_antidote", target=target)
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

    def on_maul(self, prompt: Prompt) -> Decision:
        """A second victim. It follows a partner's pick here too."""
        situation = self.situation
        taken = (prompt.info.get("other"), *self.book.own.named.values())
        seats = [
            seat for seat in targets(prompt.choices) if seat not in taken and pack.may_attack(situation, seat)
        ]
        for partner, target in self.book.own.named_second.items():
            if target in seats and (target not in situation.pack or partner in situation.company.humans):
                return decision(f"maul:{target}", "follows_partner", other=partner)
        target = pack.best_prey(situation, seats)
        return self.aim("maul", target, "hurts_village_most") if target else decision(PASS, "no_choice")

    def confer(self) -> Plan | None:
        """What a wolf says unasked at night. A human partner's words have their answer elsewhere."""
        situation, humans = self.situation, self.situation.company.humans
        broken = situation.plans.broken_promise()
        if broken:
            return self._after_broken_promise(broken)
        statements, reasons = self._offer_to_fake(), []
        people = [seat for seat in situation.pack if seat in humans and seat in self.book.living]
        if statements and people:
            reasons.append(Reason("team_claim_asking", {"target": people[0]}))
        partner, target = pack.partner_choice(situation) or (None, pack.own_victim(situation))
        if target and target != self.me and self._attack_is_open() and self._is_news(target):
            statements.append(Statement("vote", target))
        if not statements:
            return None
        return Plan("team", tuple(statements), tuple(reasons), partner if partner in humans else None)

    def _is_news(self, target: int) -> bool:
        """Whether the room has yet to hear of this victim, or is not about to in an answer."""
        situation = self.situation
        orders = [order for order in situation.plans.orders if order.line and order.round == self.book.day]
        if any(order.kind is Kind.ATTACK and order.target == target for order in orders):
            return False
        tonight = pack.said_tonight(situation)
        humans = situation.company.humans
        proposed = [said.target for said in tonight if said.kind == "vote" and said.seat not in humans]
        return proposed[-1:] != [target]

    def _after_broken_promise(self, promise: Order) -> Plan | None:
        """Whoever would take the claim over says so, and the others wait for that."""
        situation = self.situation
        is_seer = promise.role in lineup.roles_with(self.book, Check)
        heir = pack.volunteer(situation) if is_seer else None
        if pack.faker(situation) not in (None, promise.giver):
            heir = None
        if heir not in (None, self.me):
            return None
        statements = (Statement("claim", value=promise.role),) if heir else ()
        reason = Reason("team_lapsed", {"target": promise.giver, "role": promise.role})
        return Plan("team", statements, (reason,))

    def _offer_to_fake(self) -> list[Statement]:
        book = self.book
        offered = any(said.seat == self.me and said.kind == "claim" for said in book.own.team_talk)
        seers = lineup.roles_with(book, Check)
        if offered or not seers or lineup.claims(book, self.me, Check) or not self.plays_seer():
            return []
        if self.situation.plans.role_for(self.me):
            return []
        return [Statement("claim", value=seers[0])]

    def _attack_is_open(self) -> bool:
        night, own = self.book.day, self.book.own
        return self.me in self.book.living and night not in own.victims and night not in own.cancelled
