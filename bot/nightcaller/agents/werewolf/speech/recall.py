"""What a speaker remembers of this game as it speaks: a count, a death, a stand of its own.

None of it is why the speaker thinks as it does. It is the setting of a reason or of a claim, read off the
public record. Each piece is a `Reason` all the same, whose code is a slot, so that it can be checked.
"""

from collections import Counter
from collections.abc import Sequence

from nightcaller.agents.brain import Plan, Reason
from nightcaller.agents.werewolf.accounts import GOOD
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.citing import CONTESTS, retells
from nightcaller.agents.werewolf.speech.reasons import ground

_BALLOTS = ("voted_me", "voted_friend", "voted_good", "voted_wolf", "voted_cleared")
_IS_HOSTILE = {"suspect": True, "vote": True, "trust": False, "back": False}
SEVERAL = 2


class Recall:
    def __init__(self, seat: int, book: Notebook, plan: Plan, given: Sequence[Reason] = ()) -> None:
        """`given` is what the line has said so far, and grows with it."""
        self._me, self.book, self._plan, self._given = seat, book, plan, given

    def if_untold(self, piece: Reason | None) -> Reason | None:
        """A line tells of a death once, and a reason has a better right to it than news or a setting."""
        grounds = [reason for reason in self._plan.reasons if "target" in reason.details]
        return None if piece and retells(piece, [*self._given, *grounds]) else piece

    # Around a reason

    def sequel(self, reason: Reason) -> Reason | None:
        """What came of the deed that a dated reason cites, or where it stood among others."""
        book, details = self.book, reason.details
        target, other = details["target"], details.get("other")
        if reason.code in _BALLOTS:
            return self._of_ballot(target, details["other"], details["day"])
        if reason.code == "rival_claim":
            first = next(seat for seat in book.claimants(details["role"]) if seat in (target, self._me))
            return ground("ahead_of_me" if first == target else "after_me", target, role=details["role"])
        if other in book.deaths and "said_on" in details:
            return self.if_untold(self._fate(details["other"], since=details["said_on"]))
        if reason.code in CONTESTS:
            claimants = book.claimants(details["role"])
            is_later = claimants.index(target) > claimants.index(details["other"])
            return ground("came_second" if is_later else "came_first", target, other, role=details["role"])
        return None

    def _of_ballot(self, voter: int, choice: int, day: int) -> Reason | None:
        count = len(self._voters(choice, day))
        if not count:
            return None
        if count == 1:
            return ground("lone_ballot", voter, choice, day=day)
        return ground("shared_ballot", voter, choice, day=day, count=count)

    def _fate(self, seat: int, since: int) -> Reason | None:
        if seat == self._me:
            return None
        day, cause = self.book.deaths[seat]
        if cause == "night" and day > since:
            return Reason("found_dead", {"other": seat, "day": day})
        count = len(self._voters(seat, day))
        if cause == "exile" and count >= SEVERAL:
            return Reason("voted_out", {"other": seat, "day": day, "count": count})
        return None

    def _voters(self, choice: int, day: int) -> list[int]:
        """Nobody, on a day with a runoff: it has two counts."""
        ballots = [ballot for ballot in self.book.ballots if (ballot.day, ballot.kind) == (day, "exile")]
        if len(ballots) != 1:
            return []
        return [voter for voter, target in ballots[0].votes.items() if target == choice]

    # Around a stance

    def own_stand(self, target: int, *, hostile: bool) -> Reason | None:
        """Its last word on a seat, or its ballot, if that was on an earlier day and went this way."""
        book = self.book
        words = [s for s in book.accounts[self._me].said if s.target == target and s.kind in _IS_HOSTILE]
        if not words or words[-1].day == book.day or _IS_HOSTILE[words[-1].kind] != hostile:
            return None
        day = words[-1].day
        if not hostile:
            return ground("i_trusted", target, day=day)
        return ground("i_voted" if self._me in self._voters(target, day) else "i_doubted", target, day=day)

    def tally(self, target: int) -> Reason | None:
        """How today's vote calls stand, once the speaker has added its own."""
        calls = self._calls()
        count = calls.pop(target, 0) + 1
        if len(calls) == 1 and self._me not in calls:
            ((other, rest),) = calls.items()
            return ground("calls_split", target, other, count=count, rest=rest)
        if count >= SEVERAL:
            return ground("calls_agree", target, count=count)
        return None if self.book.calls() else ground("calls_open", target)

    def _calls(self) -> Counter[int]:
        book = self.book
        others = [seat for seat in book.living if seat != self._me and seat not in book.voteless]
        return Counter(seat for caller, called in book.calls().items() if caller in others for seat in called)

    def in_favour(self, target: int, besides: int | None) -> Reason | None:
        """A fact that speaks for a seat on the face of it, and has nothing to do with the seat `besides`."""
        book = self.book
        others = [seat for seat in book.seats if seat not in (self._me, target, besides)]
        for seat in others:
            if book.checks(seat).get(target) == GOOD:
                return ground("granted_clear", target, seat)
        for seat in others:
            if book.stances(seat, book.day).get(target) in ("trust", "back"):
                return ground("granted_backer", target, seat)
        votes = book.votes(book.day - 1)
        if votes.get(target) and votes[target] == votes.get(self._me):
            return ground("granted_ballot", target, votes[target], day=book.day - 1)
        return None

    # In place of a plain statement: the code is a slot that states the same.

    def setting(self, slot: str, target: int | None, role: str | None) -> Reason | None:
        if slot in ("claim", "claim_villager"):
            count = self._calls()[self._me]
            return Reason("claim_pressed", {"role": role, "count": count}) if count >= SEVERAL else None
        if slot == "counterclaim" and role:
            rivals = [seat for seat in self.book.claimants(role) if seat in self.book.living]
            return Reason("claim_against", {"other": rivals[0], "role": role}) if rivals else None
        if slot == "last_words" and self.book.deaths.get(self._me) == (self.book.day, "exile"):
            count = len(self._voters(self._me, self.book.day))
            return Reason("exiled_by", {"count": count}) if count >= SEVERAL else None
        return self._setting_of_seat(slot, target) if target else None

    def _setting_of_seat(self, slot: str, target: int) -> Reason | None:
        book = self.book
        if slot in ("check_good_again", "check_werewolf_again"):
            day = book.accounts[self._me].checks[target].day
            return ground(slot.replace("again", "since"), target, day=day) if day < book.day else None
        if slot in ("back_dead", "back_dead_anew") and book.deaths[target].cause in ("night", "exile"):
            day, cause = book.deaths[target]
            return self.if_untold(ground(f"back_after_{cause}", target, day=day))
        if slot == "back" and (role := book.claim(target)) and book.roles[role] == 1:
            rivals = [seat for seat in book.claimants(role) if seat not in (target, self._me)]
            # Where the contest is to be the reason for a vote, this would say it twice.
            if len(rivals) == 1 and not any(reason.code in CONTESTS for reason in self._plan.reasons[:1]):
                return ground("back_over", target, rivals[0], role=role)
        if slot == "trust":
            backed = [said.target for said in self._plan.statements if said.kind == "back"]
            for seer in filter(None, backed):
                if book.checks(seer).get(target) == GOOD:
                    return ground("trust_cleared", target, seer, day=book.accounts[seer].checks[target].day)
        return None

    def last_ballot_of(self, dead: int) -> Reason | None:
        """Where the night's victim had voted, if that seat is still here."""
        book = self.book
        choice = book.votes(book.day - 1).get(dead)
        if choice in book.living and choice != self._me:
            return Reason("mourning_voter", {"other": dead, "second": choice})
        return None
