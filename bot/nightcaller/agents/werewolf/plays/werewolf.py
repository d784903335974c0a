"""The werewolf talks as a good seat would in its place, leaning towards the pack, and votes to win."""

from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Decision, Plan
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import SEER, VILLAGER, WOLF
from nightcaller.agents.werewolf.plays import play_for
from nightcaller.agents.werewolf.strategy import odds, pack, seercraft, votes
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import Situation, percent
from nightcaller.engine import PASS, Prompt

LEAN = 0.3
"""The log odds by which a wolf of middling loyalty shades its opinion of a partner."""
RIVAL = 3.0
"""The log odds that it adds against a seat that claims the same power."""
DEFENSIBLE = 0.5
"""How far behind the obvious suspect a seat may be for a vote against it to pass as honest."""
BETRAYAL = 0.2
"""What it costs to vote against a partner whom nobody suspects, in wolves that the table would see."""
EXPOSED = 0.9


class Werewolf(Play):
    def __init__(self, now: Situation) -> None:
        super().__init__(now)
        self._story: tuple[int, list[Statement]] = (-1, [])

    # What it tells the table

    def plays_seer(self) -> bool:
        return pack.faker(self.now) == self.me

    def opinion(self) -> Mapping[int, float]:
        """As sure and as unsure as a good seat would be, so that only the names differ."""
        now, book = self.now, self.book
        sides, role = {self.me: False}, SEER if self.plays_seer() else book.claim(self.me)
        unique = role and role in now.powers and book.roles[role] == 1
        rivals = dict.fromkeys(book.claimants(role) if role and unique else (), RIVAL)
        if self.plays_seer():
            sides |= {seat: result == WOLF for seat, result in book.checks(self.me).items()}
            sides |= {s.target: s.value == WOLF for s in self._checks_due() if s.target}
        honest = now.supposing(sides, rivals)
        lean = -LEAN * (0.5 + now.persona.loyalty)
        leaning = now.supposing(sides, dict.fromkeys(book.own.partners, lean) | rivals)
        ranked = sorted(now.others, key=leaning.__getitem__)
        return honest | dict(zip(ranked, sorted(honest[seat] for seat in ranked), strict=True))

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        now, claimed = self.now, self.book.claim(self.me)
        if self.plays_seer():
            return self._as_seer(occasion, asked)
        if claimed == SEER:
            # A human partner has claimed it too, and two wolves on one claim would hang each other.
            return [Statement("claim", value=VILLAGER)]
        if claimed in now.powers:
            return play_for(claimed).bluff(now) if claimed else []
        if claimed or self.me in self.book.exposed:
            return []
        if self.pressed(occasion):
            role = self._refuge(occasion)
            return [Statement("claim", value=role), *play_for(role).bluff(now)]
        volunteers = self.is_late() or (asked and now.persona.boldness > 0.7)
        return [Statement("claim", value=self._refuge(occasion))] if volunteers else []

    def _as_seer(self, occasion: str, asked: bool) -> list[Statement]:
        now = self.now
        claimed = self.book.claim(self.me) == SEER
        if not (claimed or asked) and seercraft.waits_a_moment(now, occasion):
            return []
        news = [Statement("claim", value=SEER)] * (not claimed) + self._checks_due()
        if seercraft.needs_badge_plan(now, occasion):
            done = {*self.book.checks(self.me), *(statement.target for statement in news)}
            news += seercraft.badge_plan(now, occasion, self.opinion(), done)
        return news

    def _checks_due(self) -> list[Statement]:
        """Inventing takes thought, so it is done once for each state of the view."""
        seen = len(self.book.view.events)
        if self._story[0] != seen:
            self._story = seen, play_for(SEER).bluff(self.now)
        return list(self._story[1])

    def _refuge(self, occasion: str) -> str:
        """The claim that leaves it looking best. A power's claim at least draws the real one out."""
        now, book = self.now, self.book
        proven = {exposure.role for exposure in book.exposed.values()}
        taken = {book.claim(seat) for seat in book.own.partners}
        roles = [role for role in now.powers if role not in proven | taken]
        if pack.faker(now) or book.day > 2:
            roles = [role for role in roles if role != SEER]
        if book.roles[VILLAGER]:
            if occasion == "last_words":
                return VILLAGER
            roles.append(VILLAGER)

        def risk(role: str) -> float:
            looks = now.looks_after([Statement("claim", value=role)])[self.me]
            unopposed = role == VILLAGER or book.claimants(role)
            # A real holder who is alive and silent will object.
            objects = 0 if unopposed else min(1, sum(now.holds(seat, role) for seat in now.others))
            return looks + objects * (1 - looks) * 0.6 + 0.2 * now.lot(role)

        return min(roles, key=risk, default=VILLAGER)

    # The day's choices

    def pick(self, candidates: Sequence[int]) -> Decision:
        now = self.now
        others = [seat for seat in candidates if seat != self.me]
        opinion = self.opinion()
        # Voting as one shows the pack, so it is kept for the win and for a human partner who leads it.
        if (push := votes.best_push(now, candidates)) and push.lead > 0:
            calls = now.calls()
            if odds.is_last_chance(odds.head_count(now)):
                return self._aim("vote", push.target, "pack_goes_for_win")
            led = any(calls.get(seat) == push.target for seat in now.company.humans.intersection(now.pack))
            if led and not self.plays_seer():
                return self._aim("vote", push.target, "pack_can_carry")
        # A seer's story leaves it no choice.
        if self.plays_seer():
            cover = votes.village_pick(now, opinion, others, votes.POWER_RISK)
        else:
            cover = self._least_telling(opinion, others)
        return self._aim("vote", cover, "partner_is_doomed" if cover in now.pack else "keeps_cover")

    def _least_telling(self, opinion: Mapping[int, float], seats: Sequence[int]) -> int:
        """Of the votes that a good seat could defend, the one that leaves the pack least suspected."""
        now = self.now
        most = max(opinion[seat] for seat in seats)
        defensible = [seat for seat in seats if opinion[seat] >= most - DEFENSIBLE]
        if (called := now.calls().get(self.me)) and called in defensible:
            return called
        ranked = sorted(defensible, key=lambda seat: (-round(opinion[seat], 6), now.lot(f"rank:{seat}")))
        options = dict.fromkeys([*ranked[:2], *[seat for seat in ranked if seat not in now.pack][:1]])
        if len(options) == 1:
            return ranked[0]
        # Turning on a partner costs nothing only if the partner is lost anyway.
        betrayal = {seat: BETRAYAL * (1 - now.looks[seat]) * (0.5 + now.persona.loyalty) for seat in now.pack}
        return min(
            options, key=lambda seat: now.pack_suspicion([Statement("vote", seat)]) + betrayal.get(seat, 0)
        )

    def _aim(self, verb: str, target: int, code: str, **details: object) -> Decision:
        looks = percent(self.now.looks[target])
        return decision(f"{verb}:{target}", code, target=target, percent=looks, **details)

    def on_sheriff(self, prompt: Prompt) -> Decision:
        partner = pack.faker(self.now)
        if partner and partner in targets(prompt.choices) and self.now.looks[partner] < 0.6:
            return self._aim("vote", partner, "backs_partner")
        return decision(super().on_sheriff(prompt).choice, "votes_like_villager")

    def on_badge(self, prompt: Prompt) -> Decision:
        now, looks = self.now, self.now.looks
        partners = {seat: -looks[seat] for seat in targets(prompt.choices) if seat in now.pack}
        # A badge from a known wolf would only mark its heir.
        if partners and looks[self.me] < 0.6:
            return self._aim("badge", now.best(partners), "backs_partner")
        return decision(PASS, "denies_badge")

    def on_shot(self, prompt: Prompt) -> Decision:
        target = self.best_prey(list(targets(prompt.choices)))
        return self._aim("shoot", target, "hurts_village_most") if target else decision(PASS, "no_choice")

    def best_prey(self, seats: Sequence[int]) -> int | None:
        prey = [seat for seat in seats if seat not in self.now.pack]
        return self.now.best(pack.prey_values(self.now, prey)) if prey else None

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return ("explode" in choices and self.explode()) or super().use_power(choices)

    def explode(self) -> Decision | None:
        """A wolf that is lost anyway can still cost the village a badge, or a day's talk."""
        now, book = self.now, self.book
        if not self.has_partner() or now.looks[self.me] < EXPOSED:
            return None
        seers = [seat for seat in book.claimants(SEER) if seat in book.living and seat not in now.pack]
        if now.electing and any(seat in book.candidates for seat in seers):
            return decision("explode", "explodes_for_badge")
        if not now.electing and now.still_to_speak(seers) and self.is_doomed():
            return decision("explode", "explodes_for_silence", target=now.still_to_speak(seers)[0])
        return None

    def has_partner(self) -> bool:
        return any(seat in self.book.living for seat in self.book.own.partners)

    def is_doomed(self) -> bool:
        """Whether today's vote is going against this seat, whatever the pack does."""
        now = self.now
        good = [seat for seat in now.voters if seat not in now.pack]
        forecast = votes.forecast(now, good, now.voters)
        push = votes.best_push(now, now.voters)
        return (push is None or push.lead < 0) and max(forecast, key=forecast.__getitem__) == self.me

    # The night

    def on_attack(self, prompt: Prompt) -> Decision:
        now = self.now
        if chosen := pack.partner_choice(now):
            partner, target = chosen
            return decision(f"attack:{target}" if target else PASS, "follows_partner", other=partner)
        target = self._own_victim()
        if target is None:
            return decision(PASS, "mercy")
        role = max(now.powers, key=lambda role: now.holds(target, role), default=None)
        if role and (chance := now.holds(target, role)) > 0.4:
            return decision(
                f"attack:{target}", "hunts_power", target=target, role=role, percent=percent(chance)
            )
        return self._aim("attack", target, "hurts_village_most" if self.book.dawns else "first_victim")

    def _own_victim(self) -> int | None:
        now = self.now
        prey = [seat for seat in now.others if seat not in now.pack and not now.spared(seat)]
        vetoed = pack.spared_by_partner(now)
        return (
            pack.choose_victim(now, [seat for seat in prey if seat not in vetoed] or prey) if prey else None
        )

    def confer(self) -> Plan | None:
        """One AI wolf speaks for the pack, and again whenever a human partner has had a say."""
        now, book = self.now, self.book
        tonight = [said for said in book.own.team_talk if said.day == book.day]
        machines = [said for said in tonight if said.seat not in now.company.humans]
        statements = []
        offered = any(said.seat == self.me and said.kind == "claim" for said in book.own.team_talk)
        if not offered and book.claim(self.me) != SEER and self.plays_seer():
            statements.append(Statement("claim", value=SEER))
        last = tonight[-1] if tonight and tonight[-1].seat in now.company.humans else None
        asked = last if last and (last.kind != "ask" or last.target == self.me) else None
        partner, target = pack.partner_choice(now) or (None, self._own_victim())
        proposed = [said.target for said in machines if said.kind == "vote"]
        is_night = book.day not in book.own.victims
        if target and is_night and self.me in book.living and (asked or proposed[-1:] != [target]):
            statements.append(Statement("vote", target))
        answering = partner if partner in now.company.humans else asked and asked.seat
        return Plan("team", tuple(statements), answering=answering) if statements else None


PLAY = Werewolf
