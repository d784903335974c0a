"""A wolf talks as a good seat would in its place, leaning towards the pack, and votes to win."""

from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.persuasion import promises, weighing
from nightcaller.agents.werewolf.persuasion.points import points_of
from nightcaller.agents.werewolf.strategy import fairness, menaces, odds, pack, tells, votes
from nightcaller.agents.werewolf.strategy.abilities import growl
from nightcaller.agents.werewolf.strategy.goals.bluffing import Bluffing
from nightcaller.agents.werewolf.strategy.pack_orders import Kind
from nightcaller.agents.werewolf.strategy.play import decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Check

LEAN = 0.3
"""The log odds by which a wolf of middling loyalty shades its opinion of a partner."""
LEANINGS = {"leans": 1.0, "deep": 0.0, "charges": 6.0, "turns": -4.0}
"""By stance, how many times that."""
DEFENSIBLE = 0.5
"""How far behind the obvious suspect a seat may be for a vote against it to pass as honest."""
BETRAYAL = 0.2
"""What it costs to vote against a partner whom nobody suspects, in wolves that the table would see."""
LIKELY_MENACE = 0.35
STILL_CREDIBLE = 0.6
"""How suspect a wolf may look for the badge to be of use to it."""


class OutlastingVillage(Bluffing):
    # What it tells the table

    def plays_seer(self) -> bool:
        return self.me in (pack.faker(self.situation), pack.second_faker(self.situation))

    def may_bait(self) -> bool:
        """A person in the pack would take it for the pack's claim."""
        situation = self.situation
        return situation.company.humans.isdisjoint(situation.pack) and not self.plays_seer()

    def stance(self) -> str:
        return "leans" if self.plays_seer() else self.situation.repertoire.option("stance")

    def lean(self) -> float:
        """The log odds by which it shades its opinion of the wolves that it knows."""
        return LEANINGS[self.stance()] * LEAN * (0.5 + self.situation.persona.loyalty)

    def opinion(self) -> Mapping[int, float]:
        """As sure and as unsure as a good seat would be, so that only the names differ."""
        situation = self.situation
        known, rivals = self.pretence()
        honest = situation.supposing(known, rivals)
        favours = {seat: -self.lean() for seat in situation.pack if seat != self.me}
        leaning = situation.supposing(known, favours | rivals)
        agreed = self._agreed_standing()
        ranked = sorted(situation.others, key=lambda seat: (agreed.get(seat, 0), leaning[seat]))
        return honest | dict(zip(ranked, sorted(honest[seat] for seat in ranked), strict=True))

    def _agreed_standing(self) -> dict[int, int]:
        """By seat, whether the pack's plans put it above the other suspects or below them."""
        plans = self.situation.plans
        standing = {seat: 1 if side is Kind.SELL else -1 for seat, side in plans.sides(self.me).items()}
        order = plans.vote(self.me)
        if order and order.target:
            standing[order.target] = 2
        return standing

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        return [*self._about_itself(occasion, asked=asked), *self._support()]

    def _support(self) -> list[Statement]:
        """A word for a partner whom it has agreed to back, once that partner has claimed or is in danger."""
        situation, book = self.situation, self.book
        words = []
        for seat in situation.plans.sides(self.me):
            if self._agreed_standing()[seat] > 0 or seat not in book.living:
                continue
            stance = book.stances(self.me, book.day).get(seat)
            if lineup.claims(book, seat, Check) and stance != "back":
                words.append(Statement("back", seat))
            elif stance not in ("back", "trust") and (situation.in_danger(seat) or book.claim(seat)):
                words.append(Statement("trust", seat))
        return words

    def _about_itself(self, occasion: str, *, asked: bool) -> list[Statement]:
        claimed = self.book.claim(self.me)
        if self.plays_seer():
            return self.announce_as_seer(occasion, asked=asked)
        if self.is_baiting():
            return []
        if lineup.claims(self.book, self.me, Check):
            # A human partner has claimed it too, and two wolves on one claim would hang each other.
            return [Statement("claim", value=VILLAGER)]
        if claimed and claimed in self.book.cast.contested:
            return self.report_as(claimed)
        if claimed or self.me in self.book.exposed:
            return []
        agreed = self.situation.plans.role_for(self.me)
        if not agreed and self.is_time_for_powers():
            agreed = pack.false_power(self.situation)
        if not agreed and growl.is_time_to_claim(self.book):
            agreed = pack.false_growler(self.situation)
        if agreed and agreed in self.situation.powers and agreed not in lineup.roles_with(self.book, Check):
            return [Statement("claim", value=agreed), *self.report_as(agreed)]
        if self.pressed(occasion):
            role = self.refuge(occasion)
            return [Statement("claim", value=role), *self.report_as(role)]
        if self.volunteers(asked):
            return [Statement("claim", value=self.refuge(occasion))]
        return []

    def refuge(self, occasion: str) -> str:
        """The last wolf cannot leave a seer who has found it uncontested, however a late claim looks."""
        situation = self.situation
        is_last = all(seat == self.me or seat not in self.book.living for seat in situation.pack)
        if is_last and situation.accusers(self.me) and self.may_turn_seer() and occasion != "last_words":
            return lineup.roles_with(self.book, Check)[0]
        return super().refuge(occasion)

    def may_turn_seer(self) -> bool:
        return self.book.day <= 2 and not pack.faker(self.situation) and not pack.has_recruits(self.situation)

    # Whom it is against

    def enmity(self) -> Mapping[int, float]:
        return {seat: 1 - chance for seat, chance in self.situation.wolfish.items()}

    def aim(self, verb: str, target: int, code: str, **details: object) -> Decision:
        """A wolf's reasons give the village's suspicion, and not its own."""
        looks = percent(self.situation.looks[target])
        return decision(f"{verb}:{target}", code, target=target, percent=looks, **details)

    def strike(self, verb: str, target: int) -> Decision:
        return self.aim(verb, target, "hurts_village_most")

    def pick(self, candidates: Sequence[int]) -> Decision:
        situation = self.situation
        order = situation.plans.vote(self.me)
        if order and order.target in candidates:
            return decision(f"vote:{order.target}", "keeps_plan", other=order.giver)
        safe = situation.plans.not_to_vote(self.me)
        candidates = [seat for seat in candidates if seat not in safe]
        if not set(candidates) - {self.me}:
            return decision(PASS, "no_choice")
        push = self.push(candidates)
        if push:
            return push
        others = [seat for seat in candidates if seat != self.me]
        # A seer's story leaves it no choice.
        if self.plays_seer():
            cover = votes.village_pick(situation, self.opinion(), others, votes.POWER_RISK)
        else:
            cover = self._least_telling(others)
        if cover in situation.pack:
            return self.aim("vote", cover, "partner_is_doomed")
        return self.abstention(cover) or self.aim("vote", cover, "keeps_cover")

    def keeps_word(self, called: int, best: int) -> bool:
        """`pick` has already weighed its call."""
        return False

    def push(self, candidates: Sequence[int]) -> Decision | None:
        """Voting as one shows the pack, so it is kept for the win and for a human partner who leads it."""
        situation = self.situation
        human_wolves = situation.company.humans.intersection(situation.pack)
        for_the_win = situation.thinks_ahead and odds.is_last_chance(odds.head_count(situation))
        if not (for_the_win or human_wolves):
            return None
        push = votes.best_push(situation, candidates)
        if push is None or push.lead <= 0:
            return None
        if for_the_win and not self._would_show_pack_to_killer(push.target):
            return self.aim("vote", push.target, "pack_goes_for_win")
        calls = situation.calls()
        if any(calls.get(seat) == push.target for seat in human_wolves) and not self.plays_seer():
            return self.aim("vote", push.target, "pack_can_carry")
        return None

    def _would_show_pack_to_killer(self, target: int) -> bool:
        """Numbers win nothing while a killer lives, and he would pick off a pack that he can see."""
        situation = self.situation
        if not self.book.cast.has_killer:
            return False
        chances = {seat: menaces.immune_to_attack(situation, seat) for seat in situation.others}
        return sum(chances.values()) - chances[target] > 0.5 and chances[target] < LIKELY_MENACE

    def _least_telling(self, seats: Sequence[int]) -> int:
        """Of the votes that a good seat could defend, the one that leaves the pack least suspected."""
        situation = self.situation
        gains = votes.exile_gains(situation, self.opinion())
        seats = promises.open_to_vote(self.book, self.me, gains, seats)
        most = max(gains[seat] for seat in seats)
        defensible = [seat for seat in seats if gains[seat] >= most - DEFENSIBLE]
        called = situation.calls().get(self.me)
        if called and called in defensible:
            return self._talked_round(seats) or called
        if not situation.thinks_ahead:
            # It goes along with the table, even where a partner could have been saved.
            return votes.village_pick(situation, self.opinion(), seats, votes.POWER_RISK)
        defensible = self._within_the_contest(defensible)
        # A good seat would not pass over a case for a seat with nothing against it, or drop its seer.
        unfair = {*fairness.blank_seats(situation), fairness.side_taken(situation)}
        if set(defensible) - unfair - set(situation.pack):
            defensible = [seat for seat in defensible if seat not in unfair]
        ranked = sorted(defensible, key=lambda seat: (-round(gains[seat], 6), situation.lot(f"rank:{seat}")))
        outsiders = [seat for seat in ranked if seat not in situation.pack]
        if menace := self._known_menace(outsiders):
            return menace
        if self.stance() == "charges" and outsiders:
            return outsiders[0]
        for seat in ranked:
            if seat in situation.pack and 2 * situation.pressure().get(seat, 0) > len(situation.voters):
                return seat
        if self.stance() in ("deep", "turns"):
            return votes.village_pick(situation, self.opinion(), ranked, votes.POWER_RISK)
        options = dict.fromkeys([*ranked[:2], *outsiders[:1]])
        if len(options) == 1:
            return ranked[0]
        return min(options, key=self._cost_of_vote)

    def _known_menace(self, seats: Sequence[int]) -> int | None:
        """The pack cannot win while such a seat lives, and may have no way but the vote to be rid of it."""
        threats = menaces.threats(self.situation)
        return next((seat for seat in seats if threats.get(seat, 0) > LIKELY_MENACE), None)

    def _within_the_contest(self, seats: list[int]) -> list[int]:
        """Where a good seat would vote for a seer or for one whom a seer accuses, so must a wolf."""
        situation = self.situation
        seers = lineup.claimants(self.book, Check)
        contested = [seat for seat in seats if seat in seers or situation.accusers(seat)]
        honest = votes.village_pick(situation, self.opinion(), seats, votes.POWER_RISK)
        return contested if honest in contested else seats

    def _talked_round(self, seats: Sequence[int]) -> int | None:
        """The vote to which a person's point since its call would have moved a good seat in its place."""
        situation, book = self.situation, self.book
        if not book.citing:
            return None
        call = next(iter(book.accounts[self.me].calls[book.day].values()))
        honest = votes.village_pick(situation, self.opinion(), seats, votes.POWER_RISK)
        for point in points_of(book, book.spectator.memo):
            if point.remark.ref > call.ref and weighing.moves(point, call.target, honest):
                return honest
        return None

    def _cost_of_vote(self, seat: int) -> float:
        situation = self.situation
        # Turning on a wolf costs nothing only if that wolf is lost anyway.
        betrayal = BETRAYAL * (1 - situation.looks[seat]) * (0.5 + situation.persona.loyalty)
        backfires = votes.SEEKER_RISK * tells.exile_seekers(situation).get(seat, 0)
        return (
            situation.pack_suspicion([Statement("vote", seat)])
            + betrayal * situation.wolfish[seat]
            + backfires
        )

    # Prompts

    def on_suspect(self, prompt: Prompt) -> Decision:
        return decision(PASS, "no_choice")

    def on_sheriff(self, prompt: Prompt) -> Decision:
        standing, candidates = self._agreed_standing(), targets(prompt.choices)
        for seat in candidates:
            if standing.get(seat, 0) < 0:
                return self.aim("vote", seat, "backs_partner")
        partner = pack.faker(self.situation)
        if partner in standing or self.stance() in ("deep", "turns"):
            partner = None
        if partner and partner in candidates and self.situation.looks[partner] < STILL_CREDIBLE:
            return self.aim("vote", partner, "backs_partner")
        return decision(super().on_sheriff(prompt).choice, "votes_like_villager")

    def on_badge(self, prompt: Prompt) -> Decision:
        situation, looks = self.situation, self.situation.looks
        partners = {seat: -looks[seat] for seat in targets(prompt.choices) if seat in situation.pack}
        # A badge from a known wolf would only mark its heir.
        if partners and looks[self.me] < STILL_CREDIBLE:
            return self.aim("badge", situation.best(partners), "backs_partner")
        return decision(PASS, "denies_badge")

    def on_shot(self, prompt: Prompt) -> Decision:
        target = self.best_prey(list(targets(prompt.choices)))
        return self.strike("shoot", target) if target else decision(PASS, "no_choice")

    def best_prey(self, seats: Sequence[int]) -> int | None:
        return pack.best_prey(self.situation, seats)
