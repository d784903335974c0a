"""A wolf whom the pack does not know helps it unseen, and stays alive to carry on after it.

It cannot agree anything at night, so it leaves the seer's claim to the pack and takes its cue from the pack's
calls. If it looks good to a check, it has reason to draw one: siding with the pack puts it in doubt, which is
where a seer looks, and tells the pack whom to spare. Once it is cleared, it keeps its credit for the end.
"""

from collections.abc import Sequence

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD
from nightcaller.agents.werewolf.strategy import odds, tells, votes
from nightcaller.agents.werewolf.strategy.goals.outlast_village import OutlastingVillage
from nightcaller.games.werewolf.abilities import Check

DRAWS_A_CHECK = 3.0
"""How many times further than another wolf it leans towards the pack while it hopes to be checked."""


class OutsidePack(OutlastingVillage):
    def stance(self) -> str:
        """The pack can tell it only by its siding with them."""
        return "leans"

    def lean(self) -> float:
        if self._hopes_for_check():
            return DRAWS_A_CHECK * super().lean()
        return super().lean()

    def _hopes_for_check(self) -> bool:
        book = self.book
        if lineup.own_role(book).seen_as != GOOD:
            return False
        seers = [seat for seat in lineup.claimants(book, Check) if seat not in self.situation.pack]
        return any(seer in book.living and self.me not in book.checks(seer) for seer in seers)

    def may_turn_seer(self) -> bool:
        return not self._living_allies() and super().may_turn_seer()

    def push(self, candidates: Sequence[int]) -> Decision | None:
        """The pack counts its votes without this one, which goes where they have said that theirs will."""
        situation, calls = self.situation, self.situation.calls()
        seekers = tells.exile_seekers(situation)
        for ally in self._living_allies():
            target = calls.get(ally)
            if target is None or target not in candidates or target in situation.pack:
                continue
            if seekers.get(target, 0) < votes.LIKELY_SEEKER and odds.is_last_chance(
                odds.head_count(situation)
            ):
                return self.aim("vote", target, "joins_pack_unseen", other=ally)
        return super().push(candidates)

    def _living_allies(self) -> list[int]:
        return [seat for seat in self.book.own.allies if seat in self.book.living]
