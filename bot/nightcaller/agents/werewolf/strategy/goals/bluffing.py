"""What all seats share that must pass for somebody else: they talk as the role that they claim would."""

from functools import cache

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER, WOLF
from nightcaller.agents.werewolf.strategy import abilities, menaces, seercraft
from nightcaller.agents.werewolf.strategy.assembly import combine, with_override
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check, Reveal
from nightcaller.games.werewolf.role import VILLAGE, all_roles

RIVAL = 3.0
"""The log odds that it adds against a seat that claims the same power."""


@cache
def _honest_play(role: str) -> type[Play]:
    """The play of a village role, which has no goal to add to `Play`'s."""
    return with_override(role, combine(abilities.policies_for(all_roles()[role])))


class Bluffing(Play):
    def __init__(self, now: Situation) -> None:
        super().__init__(now)
        self._bluffs: dict[str, list[Statement]] = {}
        self._events_seen = 0

    def report_as(self, role: str) -> list[Statement]:
        """Inventing takes thought, so it is done once for each state of the view."""
        if self._events_seen != len(self.book.view.events):
            self._events_seen, self._bluffs = len(self.book.view.events), {}
        if role not in self._bluffs:
            self._bluffs[role] = _honest_play(role).bluff(self.situation)
        return list(self._bluffs[role])

    def pretended_role(self) -> str | None:
        """The role that it claims, or is about to."""
        if self.plays_seer() and not lineup.claims(self.book, self.me, Check):
            return lineup.roles_with(self.book, Check)[0]
        return self.book.claim(self.me)

    def announce_as_seer(self, occasion: str, *, asked: bool) -> list[Statement]:
        role = self.pretended_role()
        assert role is not None
        return seercraft.announce(self, role, lambda: self.report_as(role), occasion, asked=asked)

    def pretence(self) -> tuple[dict[int, bool], dict[int, float]]:
        """What it would know if its claim were true: who is a wolf, and the log odds against its rivals."""
        book, role = self.book, self.pretended_role()
        known, rivals = {self.me: False}, {}
        if role and role in self.situation.powers and book.roles[role] == 1:
            rivals = dict.fromkeys(book.claimants(role), RIVAL)
        if role and self.plays_seer():
            known |= {seat: result == WOLF for seat, result in book.checks(self.me).items()}
            for report in self.report_as(role):
                if report.kind == "check" and report.target:
                    known[report.target] = report.value == WOLF
        return known, rivals

    def may_turn_seer(self) -> bool:
        """Whether a seer's claim is still open to it as a last resort."""
        return False

    def refuge(self, occasion: str) -> str:
        """The claim that leaves it looking best. A power's claim at least draws the real one out."""
        situation, book = self.situation, self.book
        if card := self._card_on_record():
            return card
        closed = {exposure.role for exposure in book.exposed.values()}
        closed |= {book.claim(seat) for seat in situation.pack}
        # A role that looks guilty excuses only a check, and only once.
        closed.update(
            role for role in book.cast.excuses if book.claimants(role) or not situation.accusers(self.me)
        )
        # Whoever claims a card that can be shown will be asked to show it.
        closed.update(lineup.roles_with(book, Reveal))
        if not self.may_turn_seer():
            closed.update(lineup.roles_with(book, Check))
        roles = [role for role in (*book.cast.contested, *book.cast.excuses) if role not in closed]
        roles = [role for role in roles if situation.plans.may_claim(self.me, role)]
        if book.roles[VILLAGER]:
            if occasion == "last_words":
                return VILLAGER
            roles.append(VILLAGER)
        return min(roles, key=self._risk_of_claim, default=VILLAGER)

    def _card_on_record(self) -> str | None:
        """The village role that an inspection is said to have shown. Any other claim would be a tell."""
        book = self.book
        if not book.cast.inspects:
            return None
        cards = [all_roles()[said.value or VILLAGER] for said in book.said("inspect", target=self.me)]
        return next((card.name for card in cards if card.side == VILLAGE), None)

    def _risk_of_claim(self, role: str) -> float:
        situation = self.situation
        claim = Statement("claim", value=role)
        looks = situation.looks_after([claim])[self.me] + menaces.feared_after(situation, claim)
        # A real holder who is alive and silent will object.
        objects = 0.0
        if role != VILLAGER and len(self.book.claimants(role)) < self.book.roles[role]:
            objects = min(1, sum(situation.holds(seat, role) for seat in situation.others))
        return looks + objects * (1 - looks) * 0.6 + 0.2 * situation.lot(role)
