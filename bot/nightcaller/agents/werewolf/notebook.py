"""What a seat remembers. It follows from the view alone, so a restart or a substitute loses nothing.

Day N follows night N; both are the engine's round N. Call `update` before reading a notebook whose
view may have grown, and change nothing that it hands out.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self

from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import WOLF, Account, Said
from nightcaller.engine import Event, View
from nightcaller.games.werewolf.role import WOLVES, all_roles


class Death(NamedTuple):
    day: int
    cause: str
    """As told to the table: night, exile, shot, explode and so on."""


class Exposure(NamedTuple):
    side: str
    role: str | None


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


@dataclass(slots=True)
class Secrets:
    """What only this seat, or its pack, was told. Each night's entry is keyed by its round."""

    role: str | None = None
    side: str | None = None
    partners: tuple[int, ...] = ()
    checks: dict[int, str] = field(default_factory=dict)
    """By target, in order: "werewolf" or "good"."""
    checked: dict[int, int] = field(default_factory=dict)
    victims: dict[int, int | None] = field(default_factory=dict)
    """Whom the pack attacked, as a wolf or the witch knows it."""
    healed: dict[int, int] = field(default_factory=dict)
    poisoned: dict[int, int] = field(default_factory=dict)
    protected: dict[int, int] = field(default_factory=dict)
    named: dict[int, int | None] = field(default_factory=dict)
    """By wolf: its latest pick tonight."""
    team_talk: list[Said] = field(default_factory=list)


def _is_routine(event: Event) -> bool:
    return event.kind in ("stage", "named", "runoff") or (
        event.kind == "said" and event.data["room"] != TABLE
    )


class Notebook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.board = ""
        self.roles: Counter[str] = Counter()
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

        self.stood: tuple[int, ...] = ()
        self.candidates: list[int] = []
        """Those who stood for sheriff and have not withdrawn."""
        self.sheriff: int | None = None
        self.badge_passes: list[BadgePass] = []

        self.lines: dict[int, Spoken] = {}
        self.accounts: dict[int, Account] = {}
        self.last_spoke: dict[int, int] = {}
        """By seat, in the order in which they first spoke: the `ref` of the latest line."""
        self.lengths: dict[int, list[int]] = {}
        """By seat: each line's length in UTF-8 bytes."""
        self.own = Secrets()

        self.revision = 0
        """Grows with each new fact or public word, so that a reader can tell when to think again."""
        self._read = 0
        self._last_ref = 0
        self._lines_before_stage = 0
        self._struck: set[tuple[int, int, Statement]] = set()
        self.update()

    def update(self) -> Self:
        """Read what has been added to the view."""
        events = self.view.events
        for event in events[self._read :]:
            if event.round > self.day:
                self.day, self.tied, self.own.named = event.round, (), {}
            if reader := self._READERS.get(event.kind):
                reader(self, event)
                self.revision += not _is_routine(event)
        self._read = len(events)
        return self

    def claim(self, seat: int) -> str | None:
        """The role that a seat claims now."""
        return self.accounts[seat].role

    def claimants(self, role: str) -> list[int]:
        """The seats, living or dead, that claim a role now, earliest first."""
        claims = [account.claims[-1] for account in self.accounts.values() if account.role == role]
        return [claim.seat for claim in sorted(claims, key=lambda claim: claim.ref)]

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
        """Whether a seat is a wolf, for those that this seat has been told about outright."""
        known = {seat: exposure.side == WOLVES for seat, exposure in self.exposed.items()}
        known |= {target: result == WOLF for target, result in self.own.checks.items()}
        if self.own.side == WOLVES:
            return {seat: seat == self.seat or seat in self.own.partners for seat in self.seats}
        return known if self.seat is None else {**known, self.seat: False}

    def _started(self, event: Event) -> None:
        self.board, self.options = event.data["board"], event.data["options"]
        self.roles = Counter(event.data["roles"])
        self.seats = tuple(range(1, self.roles.total() + 1))
        self.wolf_count = sum(count for role, count in self.roles.items() if all_roles()[role].side == WOLVES)
        self.living = list(self.seats)
        self.accounts = {seat: Account() for seat in self.seats}

    def _stage(self, event: Event) -> None:
        self.stage, self._lines_before_stage = event, self._last_ref
        # A head count waits for every shot, and a badge may be passed between two shots.
        pending = event.data["name"] in ("shot", "badge") and self.options["victory"] != "all"
        if not pending and self.living not in self.undecided[-1:]:
            self.undecided.append(self.living)
            self.revision += 1

    def _said(self, event: Event) -> None:
        data = event.data
        if data["room"] == TABLE:
            self.lines[data["id"]] = Spoken(data["id"], event.round, data["seat"], event.text or "")
            self._last_ref = self.last_spoke[data["seat"]] = data["id"]
            self.lengths.setdefault(data["seat"], []).append(len((event.text or "").encode(errors="replace")))
        elif data["room"] == TEAM:
            for kind, target, value in data["statements"]:
                self.own.team_talk.append(Said(data["seat"], kind, target, value, event.round, 0))

    def _heard(self, event: Event) -> None:
        seat, ref = event.data["seat"], event.data["ref"]
        account = self.accounts[seat]
        # A model may finish hearing a line after later lines, or on the next day.
        day = self.lines[ref].day if ref in self.lines else event.round
        late = bool(account.said) and ref <= account.said[-1].ref
        for kind, target, value in event.data["statements"]:
            denied = self._struck and (seat, ref, Statement(kind, target, value)) in self._struck
            if not denied and (target is None or target in self.accounts):
                account.add(Said(seat, kind, target, value, day, ref))
        if late:
            self.accounts[seat] = Account.of(dict.fromkeys(account.said))

    def _strike(self, event: Event) -> None:
        seat, ref, statement = event.data["seat"], event.data["ref"], Statement(*event.data["statement"])
        self._struck.add((seat, ref, statement))
        kept = (said for said in self.accounts[seat].said if (said.ref, said.statement) != (ref, statement))
        self.accounts[seat] = Account.of(kept)

    def _out(self, event: Event) -> None:
        seat = event.data["seat"]
        self.deaths[seat] = Death(event.round, event.data["cause"])
        self.living = [other for other in self.living if other != seat]
        self._withdrew(event)

    def _exposed(self, event: Event) -> None:
        seat = event.data["seat"]
        if event.data["role"] or seat not in self.exposed:
            self.exposed[seat] = Exposure(event.data["side"], event.data["role"])

    def _tally(self, event: Event) -> None:
        data = event.data
        votes = dict(data["ballots"])
        self.ballots.append(
            Ballot(event.round, data["ballot"], data["runoff"], votes, self._lines_before_stage)
        )
        self.tied = ()

    def _candidates(self, event: Event) -> None:
        self.stood, self.candidates = tuple(event.data["seats"]), list(event.data["seats"])

    def _withdrew(self, event: Event) -> None:
        self.candidates = [seat for seat in self.candidates if seat != event.data["seat"]]

    def _election_over(self, event: Event) -> None:
        self.sheriff, self.tied = event.data.get("seat"), ()

    def _badge_passed(self, event: Event) -> None:
        self.sheriff = event.data["target"]
        self.badge_passes.append(BadgePass(event.round, event.data["seat"], self.sheriff))

    def _dealt(self, event: Event) -> None:
        self.own.role, self.own.side = event.data["role"], event.data["side"]
        self.own.partners = tuple(event.data["partners"])

    def _checked(self, event: Event) -> None:
        self.own.checks[event.data["target"]] = event.data["result"]
        self.own.checked[event.round] = event.data["target"]

    def _victim(self, event: Event) -> None:
        self.own.victims[event.round] = event.data["target"]

    def _night_act(self, event: Event) -> None:
        getattr(self.own, event.kind)[event.round] = event.data["target"]

    def _named(self, event: Event) -> None:
        self.own.named[event.data["seat"]] = event.data["target"]

    def _dawn(self, event: Event) -> None:
        self.dawns[event.round] = tuple(event.data["dead"])

    def _shot(self, event: Event) -> None:
        self.shots.append(Shot(event.round, event.data["seat"], event.data["target"]))

    def _spared(self, event: Event) -> None:
        self.voteless.add(event.data["seat"])

    def _runoff(self, event: Event) -> None:
        self.tied = tuple(event.data["seats"])

    def _ended(self, event: Event) -> None:
        self.winner, self.stage = event.data["winner"], None

    _READERS: ClassVar[dict[str, Callable[["Notebook", Event], None]]] = {
        "started": _started,
        "stage": _stage,
        "said": _said,
        "heard": _heard,
        "struck": _strike,
        "out": _out,
        "exposed": _exposed,
        "tally": _tally,
        "candidates": _candidates,
        "withdrew": _withdrew,
        "elected": _election_over,
        "badge_lost": _election_over,
        "badge_passed": _badge_passed,
        "dealt": _dealt,
        "checked": _checked,
        "victim_shown": _victim,
        "attacked": _victim,
        "healed": _night_act,
        "poisoned": _night_act,
        "protected": _night_act,
        "named": _named,
        "dawn": _dawn,
        "shot": _shot,
        "spared": _spared,
        "runoff": _runoff,
        "ended": _ended,
    }
