"""The public record as it stood when a line was said."""

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF, Said
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.remarks import Remark
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import WOLVES


class Record:
    """What has been taken back since is still in it: it was said."""

    def __init__(self, book: Notebook, remark: Remark) -> None:
        self.book, self.speaker, self.day = book, remark.seat, remark.day
        self.ballots = book.ballots[: remark.ballots]
        self.deaths = dict(list(book.deaths.items())[: remark.deaths])
        self.living = [seat for seat in book.seats if seat not in self.deaths]
        self.shown_wolf = {
            seat: shown.side == WOLVES for seat, shown in list(book.exposed.items())[: remark.exposed]
        }
        self.lines = [line for line in book.lines.values() if line.ref < remark.ref]
        self.retractions = [taken for taken in book.retractions if taken.ref < remark.ref]
        dropped = [said for taken in book.retractions for said in taken.dropped]
        # "I checked her, so she is cleared" cites its own line.
        self._said = sorted(
            (said for said in (*book.said(), *dropped) if said.ref <= remark.ref), key=lambda said: said.ref
        )

    def said(self, *kinds: str, seat: int | None = None, target: int | None = None) -> list[Said]:
        """Earliest first."""
        return [
            said
            for said in self._said
            if said.kind in kinds and seat in (None, said.seat) and target in (None, said.target)
        ]

    def attacks(self, seat: int | None = None, target: int | None = None) -> list[Said]:
        """Suspicions, vote calls and checks that found a wolf."""
        aimed = self.said("suspect", "vote", "check", seat=seat, target=target)
        return [said for said in aimed if said.value != GOOD]

    def support(self, seat: int | None = None, target: int | None = None) -> list[Said]:
        aimed = self.said("trust", "back", "check", "save", "guard", seat=seat, target=target)
        return [said for said in aimed if said.value != WOLF]

    def votes(self, seat: int, kind: str | None = None) -> list[tuple[int, int | None]]:
        """The day and the target of each of a seat's ballots, the latest first."""
        return [
            (ballot.day, ballot.votes[seat])
            for ballot in reversed(self.ballots)
            if seat in ballot.votes and kind in (None, ballot.kind)
        ]

    def claimants(self, role: str | None) -> list[int]:
        """All who have ever claimed a role, earliest first."""
        return list(dict.fromkeys(said.seat for said in self.said("claim") if said.value == role))

    def power_claimed(self, seat: int) -> str | None:
        claims = [said.value for said in self.said("claim", seat=seat) if said.value in self.book.cast.powers]
        return claims[-1] if claims else None

    def checkers(self) -> list[int]:
        claimed = [seat for role in lineup.roles_with(self.book, Check) for seat in self.claimants(role)]
        return list(dict.fromkeys([*claimed, *(said.seat for said in self.said("check"))]))

    def described(self, description: str | None) -> tuple[list[int], list[int]]:
        """The seats that the speaker may well mean by a description, and those that it could at a stretch."""
        if description in ("seer", "fake_seer"):
            return self._checkers_meant(is_real=description == "seer"), self.checkers()
        is_wolf = description == "wolf"
        shown = self.shown_wolf
        possible = [seat for seat in self.book.seats if shown.get(seat, is_wolf) == is_wolf]
        if description is None:
            return list(self.book.seats), []
        likely = self._taken_for_wolves() if is_wolf else self._taken_for_good()
        return [seat for seat in possible if seat in likely or seat in shown], possible

    def _checkers_meant(self, *, is_real: bool) -> list[int]:
        checkers = self.checkers()
        believed = [self.speaker] if self.speaker in checkers else []
        believed = believed or [s.target for s in self.support(self.speaker) if s.target in checkers][-1:]
        if not believed:
            return checkers
        return [seat for seat in checkers if (seat in believed) == is_real]

    def _taken_for_wolves(self) -> set[int | None]:
        found = {said.target for said in self.said("check") if said.value == WOLF}
        return found | {said.target for said in self.attacks(self.speaker)}

    def _taken_for_good(self) -> set[int | None]:
        good = {said.target for said in self.said("check", "save") if said.value != WOLF}
        good.update(seat for seat, death in self.deaths.items() if death.cause == "night")
        good.update(seat for seat in self.book.seats if self.power_claimed(seat))
        return good | {self.speaker}
