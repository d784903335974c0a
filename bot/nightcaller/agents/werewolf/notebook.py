"""What a seat remembers. It follows from the view alone, so a restart or a substitute loses nothing.

Day N follows night N; both are the engine's round N. Call `update` before reading a notebook whose
view may have grown, and change nothing that it hands out.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from typing import Any, ClassVar, NamedTuple, Self

from nightcaller.agents.records import TABLE, Heard, Spoke, Struck, Understood
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import signs
from nightcaller.agents.werewolf.accounts import WOLF, Account, Said
from nightcaller.agents.werewolf.cast import Cast, cast_of
from nightcaller.agents.werewolf.remarks import Remark, Retraction, retraction_in
from nightcaller.agents.werewolf.secrets import Secrets as Secrets
from nightcaller.engine import EVERYONE, Event, Fact, View
from nightcaller.engine.facts import Ended, Out, Runoff, StageOpened, Started, Tally
from nightcaller.games.werewolf import facts
from nightcaller.games.werewolf.role import WOLVES, all_roles


class Death(NamedTuple):
    day: int
    cause: str
    """As told to the table: night, exile, shot, explode and so on."""


class Exposure(NamedTuple):
    side: str
    role: str | None

    @property
    def is_wolf(self) -> bool:
        return all_roles()[self.role].is_wolf if self.role else self.side == WOLVES


class Shot(NamedTuple):
    day: int
    seat: int
    target: int


class BadgePass(NamedTuple):
    day: int
    seat: int
    target: int | None
    """None if the badge was torn up."""


class Ballot(NamedTuple):
    day: int
    kind: str
    """exile or sheriff."""
    runoff: bool
    votes: dict[int, int | None]
    """By voter; None is an abstention."""
    lines_before: int
    """The `ref` of the last line spoken before it opened."""


class Spoken(NamedTuple):
    ref: int
    day: int
    seat: int
    text: str


class Notebook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.board = ""
        self.roles: Counter[str] = Counter()
        self.cast: Cast = cast_of(())
        self.options: dict[str, str] = {}
        self.seats: tuple[int, ...] = ()
        self.wolf_count = 0
        self.day = 0
        self.stage: Event | None = None
        """The `stage` event of what the table is doing now."""
        self.winner: str | None = None

        self.living: list[int] = []
        self.undecided: list[list[int]] = []
        """Each set of living seats with which the game is known to have gone on."""
        self.deaths: dict[int, Death] = {}
        self.dawns: dict[int, tuple[int, ...]] = {}
        """By day: the night's dead, once told."""
        self.shots: list[Shot] = []
        self.exposed: dict[int, Exposure] = {}
        self.voteless: set[int] = set()
        self.ballots: list[Ballot] = []
        self.tied: tuple[int, ...] = ()
        """The seats in the runoff that is under way."""
        self.signs = signs.Signs()

        self.stood: tuple[int, ...] = ()
        self.candidates: list[int] = []
        """Those who stood for sheriff and have not withdrawn."""
        self.sheriff: int | None = None
        self.badge_passes: list[BadgePass] = []

        self.lines: dict[int, Spoken] = {}
        self.accounts: dict[int, Account] = {}
        self.last_spoke: dict[int, int] = {}
        """By seat, in the order in which they first spoke: the `ref` of the latest line."""
        self.remarks: dict[int, Remark] = {}
        """By `ref`: what each line was understood to do."""
        self.citing: list[Remark] = []
        """Those that cite a ground. An AI seat's are left out: all have weighed what they come from."""
        self.retractions: list[Retraction] = []
        self.amendments = 0
        """How often what a line states has been changed afterwards."""
        self.own = Secrets()

        self.revision = 0
        """Grows with each new fact or public word, so that a reader can tell when to think again."""
        self._read = 0
        self._claimants: dict[str | None, list[int]] = {}
        self._last_ref = 0
        self._lines_before_stage = 0
        self._planned: set[int] = set()
        self._struck: set[tuple[int, int, Statement]] = set()
        self.update()

    def update(self) -> Self:
        """Read what has been added to the view."""
        events = self.view.events
        if self._read == len(events):
            return self
        for event in events[self._read :]:
            if event.round > self.day:
                self.day, self.tied = event.round, ()
                self.own.begin_round(event.round)
            if event.audience != EVERYONE:
                before = self.own.revision
                self.own.read(event, self.seat)
                self.revision += self.own.revision - before
            elif reader := self._READERS.get(type(event.fact)):
                reader(self, event.fact, event)
        self._read = len(events)
        return self

    def claim(self, seat: int) -> str | None:
        """The role that a seat claims now."""
        return self.accounts[seat].role

    def claimants(self, role: str) -> list[int]:
        """The seats, living or dead, that claim a role now, earliest first."""
        return list(self._claimants.get(role, ()))

    def __copy__(self) -> Self:
        """The same as the default, in a fifth of the time."""
        book = object.__new__(type(self))
        book.__dict__ = vars(self).copy()
        return book

    def imagining(self, seat: int, statements: Iterable[Statement]) -> Self:
        """The notebook as it would be if a seat said so now. It must not be updated after its view grows."""
        book, ref = copy(self), self._last_ref + 1
        said = [Said(seat, one.kind, one.target, one.value, self.day, ref) for one in statements]
        book.accounts = {**self.accounts, seat: Account.of([*self.accounts[seat].said, *said])}
        book.last_spoke = {**self.last_spoke, seat: ref}
        book._sort_claimants()
        return book

    def _sort_claimants(self) -> None:
        claims = [account.claims[-1] for account in self.accounts.values() if account.claims]
        self._claimants = {}
        for claim in sorted(claims, key=lambda claim: claim.ref):
            self._claimants.setdefault(claim.value, []).append(claim.seat)

    def checks(self, seat: int) -> dict[int, str]:
        """The results that a seat has reported, by target."""
        return {target: said.value or WOLF for target, said in self.accounts[seat].checks.items()}

    def stances(self, seat: int, day: int | None = None) -> dict[int, str]:
        """By target, a seat's latest of suspect, trust and back: on one day, or on any."""
        days = self.accounts[seat].stances
        chosen = days.values() if day is None else [days.get(day, {})]
        return {target: said.kind for stances in chosen for target, said in stances.items()}

    def calls(self, day: int | None = None) -> dict[int, tuple[int, ...]]:
        """By caller, earliest first, the vote calls that stand on a day (today, unless told)."""
        day = self.day if day is None else day
        calls = {seat: account.calls[day] for seat, account in self.accounts.items() if day in account.calls}
        order = sorted(calls, key=lambda seat: next(iter(calls[seat].values())).ref)
        return {seat: tuple(calls[seat]) for seat in order}

    def badge_plan(self, seat: int) -> tuple[int, ...]:
        return tuple(self.accounts[seat].badge_plan)

    def said(
        self,
        kind: str | None = None,
        *,
        seat: int | None = None,
        target: int | None = None,
        day: int | None = None,
    ) -> list[Said]:
        """Every standing statement that fits, repeats included, in the order of the lines."""
        accounts = self.accounts.values() if seat is None else [self.accounts[seat]]
        found = [
            said
            for account in accounts
            for said in account.said
            if kind in (None, said.kind) and target in (None, said.target) and day in (None, said.day)
        ]
        return sorted(found, key=lambda said: said.ref)

    def spoken(self, seat: int | None = None, day: int | None = None) -> list[Spoken]:
        return [line for line in self.lines.values() if seat in (None, line.seat) and day in (None, line.day)]

    def open_questions(self, seat: int) -> list[Said]:
        """Today's questions to a seat that it has not spoken since."""
        answered = max((line.ref for line in self.spoken(seat, self.day)), default=0)
        return [said for said in self.said("ask", target=seat, day=self.day) if said.ref > answered]

    def votes(self, day: int, kind: str = "exile") -> dict[int, int | None]:
        """By voter, the last vote cast on a day: a runoff's replaces the first."""
        ballots = [ballot for ballot in self.ballots if (ballot.day, ballot.kind) == (day, kind)]
        return {voter: target for ballot in ballots for voter, target in ballot.votes.items()}

    def known_sides(self) -> dict[int, bool]:
        """Whether a seat is a wolf now, for those of which this seat has been told enough to be sure."""
        own, cast = self.own, self.cast
        known = {seat: exposure.is_wolf for seat, exposure in self.exposed.items()}
        known |= dict.fromkeys(own.fellows, False)
        for target, result in own.checks.items():
            if cast.is_proof(result) and target not in known:
                known[target] = result == WOLF
        if cast.turncoats:
            known = {seat: wolf for seat, wolf in known.items() if wolf or self._cannot_turn(seat)}
        is_wolf = own.role is not None and all_roles()[own.role].is_wolf
        if own.side == WOLVES:
            wolves = {self.seat if is_wolf else None, *own.partners, *own.allies} - {None}
            if len(wolves) == self.wolf_count + cast.turncoats or self._knows_every_wolf():
                return {seat: seat in wolves for seat in self.seats}
            known |= dict.fromkeys((*own.partners, *own.allies), True)
        if self.seat is not None:
            known[self.seat] = is_wolf
        return known

    def _cannot_turn(self, seat: int) -> bool:
        exposure = self.exposed.get(seat)
        return exposure is not None and exposure.role is not None

    def _knows_every_wolf(self) -> bool:
        """Whoever joins the pack is introduced to it, so only a wolf that was dealt can be unknown."""
        if self.cast.outsiders:
            return False
        return len(self.own.partners) + 1 >= self.wolf_count

    def _started(self, fact: Started, event: Event) -> None:
        self.board, self.options = fact.board, dict(fact.options)
        self.roles = Counter(fact.roles)
        self.cast = cast_of(tuple(fact.roles))
        self.seats = tuple(range(1, len(fact.roles) + 1))
        self.wolf_count = self.cast.head_count.wolves
        self.living = list(self.seats)
        self.accounts = {seat: Account() for seat in self.seats}
        self.revision += 1

    def _stage(self, fact: StageOpened, event: Event) -> None:
        self.stage, self._lines_before_stage = event, self._last_ref
        # A head count waits for every shot, and a badge may be passed between two shots.
        pending = fact.name in ("shot", "badge") and self.options["victory"] != "all"
        if not pending and self.living not in self.undecided[-1:]:
            self.undecided.append(self.living)
            self.revision += 1

    def _spoke(self, fact: Spoke, event: Event) -> None:
        if fact.room == TABLE and fact.id is not None:
            text = fact.text or ""
            self.lines[fact.id] = Spoken(fact.id, event.round, fact.seat, text)
            self._last_ref = self.last_spoke[fact.seat] = fact.id
            self.revision += 1

    def _heard(self, fact: Heard, event: Event) -> None:
        seat, ref = fact.seat, fact.ref
        account = self.accounts[seat]
        # A model may finish hearing a line after later lines, or on the next day.
        day = self.lines[ref].day if ref in self.lines else event.round
        claims = len(account.claims)
        late = bool(account.said) and ref <= account.said[-1].ref
        for kind, target, value in fact.statements:
            denied = self._struck and (seat, ref, Statement(kind, target, value)) in self._struck
            if not denied and (target is None or target in self.accounts):
                account.add(Said(seat, kind, target, value, day, ref))
        if late:
            self.accounts[seat] = Account.of(dict.fromkeys(account.said))
        if late or len(account.claims) > claims:
            self._sort_claimants()
        if fact.source == "plan":
            self._planned.add(ref)
        if ref in self.remarks:
            self._settle_retraction(self.remarks[ref])
            self.amendments += 1
        self.revision += 1

    def _understood(self, fact: Understood, event: Event) -> None:
        if fact.ref is None or fact.ref not in self.lines:
            return
        ref, reading = fact.ref, fact.meaning
        earlier = self.remarks.get(ref)
        if earlier:
            remark = earlier._replace(reading=reading)
        else:
            known = (len(self.ballots), len(self.deaths), len(self.exposed))
            remark = Remark(ref, fact.seat, self.lines[ref].day, reading, *known)
        self.remarks[ref] = remark
        is_cited = bool(reading.grounds or reading.hints) and not fact.answers and ref not in self._planned
        if is_cited or earlier:
            others = [other for other in self.citing if other.ref != ref]
            self.citing = sorted([*others, remark], key=lambda one: one.ref) if is_cited else others
            self.revision += 1
        self._settle_retraction(remark)

    def _settle_retraction(self, remark: Remark) -> None:
        """Drop what a line takes back. What an earlier reading of the same line dropped is restored first."""
        undone = [taken for taken in self.retractions if taken.ref == remark.ref]
        said = [*self.accounts[remark.seat].said, *(one for taken in undone for one in taken.dropped)]
        retraction = retraction_in(remark, said)
        if not (retraction or undone):
            return
        self.retractions = [taken for taken in self.retractions if taken not in undone]
        if retraction:
            self.retractions.append(retraction)
            said = [one for one in said if one not in retraction.dropped]
        self.accounts[remark.seat] = Account.of(said)
        self._sort_claimants()
        self.amendments += 1
        self.revision += 1

    def _strike(self, fact: Struck, event: Event) -> None:
        denied = (fact.ref, Statement(*fact.statement))
        self._struck.add((fact.seat, *denied))
        kept = (said for said in self.accounts[fact.seat].said if (said.ref, said.statement) != denied)
        self.accounts[fact.seat] = Account.of(kept)
        self.amendments += 1
        self._sort_claimants()
        self.revision += 1

    def _out(self, fact: Out, event: Event) -> None:
        self.deaths[fact.seat] = Death(event.round, fact.cause or "")
        self.living = [seat for seat in self.living if seat != fact.seat]
        self._withdrew(fact, event)

    def _exposed(self, fact: facts.Exposed, event: Event) -> None:
        earlier = self.exposed.get(fact.seat)
        if fact.role or earlier is None or earlier.role is None:
            self.exposed[fact.seat] = Exposure(fact.side, fact.role)
        self.revision += 1

    def _tally(self, fact: Tally, event: Event) -> None:
        votes = {ballot[0]: ballot[1] for ballot in fact.ballots}
        self.ballots.append(Ballot(event.round, fact.ballot, fact.runoff, votes, self._lines_before_stage))
        self.tied = ()
        self.revision += 1

    def _runoff(self, fact: Runoff, event: Event) -> None:
        self.tied = tuple(fact.seats)

    def _candidates(self, fact: facts.Candidates, event: Event) -> None:
        self.stood, self.candidates = tuple(fact.seats), list(fact.seats)
        self.revision += 1

    def _withdrew(self, fact: facts.Withdrew | Out, event: Event) -> None:
        self.candidates = [seat for seat in self.candidates if seat != fact.seat]
        self.revision += 1

    def _elected(self, fact: facts.Elected, event: Event) -> None:
        self.sheriff, self.tied = fact.seat, ()
        self.revision += 1

    def _badge_lost(self, fact: facts.BadgeLost, event: Event) -> None:
        self.sheriff, self.tied = None, ()
        self.revision += 1

    def _badge_passed(self, fact: facts.BadgePassed, event: Event) -> None:
        self.sheriff = fact.target
        self.badge_passes.append(BadgePass(event.round, fact.seat, fact.target))
        self.revision += 1

    def _dawn(self, fact: facts.Dawn, event: Event) -> None:
        self.dawns[event.round] = tuple(fact.dead)
        self.revision += 1

    def _shot(self, fact: facts.ShotFired, event: Event) -> None:
        self.shots.append(Shot(event.round, fact.seat, fact.target))
        self.revision += 1

    def _spared(self, fact: facts.Spared, event: Event) -> None:
        self.voteless.add(fact.seat)
        self.revision += 1

    def _sign(self, fact: Fact, event: Event) -> None:
        self.signs.note(fact, event.round, self.living)
        self.revision += 1

    def _ended(self, fact: Ended, event: Event) -> None:
        self.winner, self.stage = fact.winner, None
        self.revision += 1

    _READERS: ClassVar[dict[type, Callable[["Notebook", Any, Event], None]]] = {
        Started: _started,
        StageOpened: _stage,
        Spoke: _spoke,
        Heard: _heard,
        Struck: _strike,
        Understood: _understood,
        Out: _out,
        Tally: _tally,
        Runoff: _runoff,
        Ended: _ended,
        facts.Exposed: _exposed,
        facts.Candidates: _candidates,
        facts.Withdrew: _withdrew,
        facts.Elected: _elected,
        facts.BadgeLost: _badge_lost,
        facts.BadgePassed: _badge_passed,
        facts.Dawn: _dawn,
        facts.ShotFired: _shot,
        facts.Spared: _spared,
        **dict.fromkeys(signs.FACTS, _sign),
    }
